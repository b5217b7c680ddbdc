package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Script;
import glassay.script.parser.ParsedScript;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RoundTripTest {
    @Test
    void theScriptsOfEveryAreaComeBackFromTheirText() {
        List<Script> scripts = CatalogueScripts.sample(7, Integer.getInteger("glassay.round-trips", 8));
        assertThat(scripts).anyMatch(Script::isAboutEgl).anyMatch(script -> !script.isAboutEgl());
        for (Script script : scripts) {
            String text = ScriptText.of(script);
            ParsedScript parsed = ScriptParser.parse("case.gls", text);
            assertThat(parsed.script().equals(script)).as(text).isTrue();
            assertThat(parsed.expectations()).isEmpty();
        }
    }
}
