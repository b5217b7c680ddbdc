package glassay.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class MarkdownTest {
    /** As CommonMark has it: a run of backticks, up to the next run of the same length. */
    public static final Pattern CODE_SPAN = Pattern.compile("(?<![`\\\\])(`++)(.*?[^`\\n])\\1(?!`)");

    @Property(seed = "239", tries = 300)
    void anyTextIsOneWholeCodeSpan(
            @ForAll @Chars({'`', ' ', 'a', '\\', '\n', '\r', '<'}) @StringLength(max = 12) String text) {
        String written = Markdown.code(text);

        Matcher span = CODE_SPAN.matcher(written);
        assertThat(span.lookingAt()).isTrue();
        assertThat(span.end()).isEqualTo(written.length());
        assertThat(span.group(2).strip())
                .isEqualTo(text.replaceAll("\r\n|[\r\n]", " ").strip());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@all",
                "#1",
                "!2",
                "a@b.org",
                "WWW.example.org",
                "https://example.org",
                ":tada:",
                "*a*",
                "_a_",
                "~~a~~",
                "$a$",
                "[a](b)",
                "<b>",
                "&amp;",
                "a|b",
                "a\\"
            })
    void whatAForgeWouldActOnBecomesCode(String text) {
        assertThat(Markdown.text("It has " + text)).isEqualTo("`It has " + text + "`");
    }

    @Test
    void aPlainSentenceStaysOne() {
        String sentence = "llvmpipe (LLVM 15.0.6, 128 bits) fails: GL_OES_draw_texture, §3.7.";

        assertThat(Markdown.text(sentence)).isEqualTo(sentence);
    }
}
