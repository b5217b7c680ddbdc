package glassay.report;

import java.util.regex.Pattern;

/**
 * Text that stays text in Markdown, within a line and outside tables. GitHub and GitLab make links and mentions even of
 * escaped characters, so only a code span is safe.
 */
final class Markdown {
    /** Words and the punctuation of a sentence. An underscore within a word is no emphasis. */
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?:(?!www\\.)[a-z0-9 ,.;()'’§-]|:(?= )|(?<=[a-z0-9])_(?=[a-z0-9]))*");

    private static final Pattern BACKTICKS = Pattern.compile("`+");
    private static final Pattern LINE_END = Pattern.compile("\\R");

    private Markdown() {}

    /** One line of at most 200 characters: as it is if it is plain, and otherwise as code. It must not start a line. */
    static String text(String text) {
        String line = Printable.oneLine(text);
        return PLAIN.matcher(line).matches() ? line : code(line);
    }

    /** A code span, whose delimiter is longer than any run of backticks in it. */
    static String code(String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
        String delimiter = "`".repeat(longest + 1);
        String padding = longest > 0 || text.isEmpty() ? " " : "";
        return delimiter + padding + LINE_END.matcher(text).replaceAll(" ") + padding + delimiter;
    }
}
