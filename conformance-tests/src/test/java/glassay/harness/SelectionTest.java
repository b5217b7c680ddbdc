package glassay.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.report.Subject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
    private static final List<Case> CATALOGUE = Stream.of(
                    "tex.env", "texgen.mode.glTexGenx", "texgen.mode.glTexGenxv.array", "blend.add")
            .map(id -> new Case(id, Subject.CORE, bench -> Trial.of(Judgement.of(Status.PASS, ""))))
            .toList();

    @ParameterizedTest
    @CsvSource({
        "tex, tex.env",
        "tex*, tex.env texgen.mode.glTexGenx texgen.mode.glTexGenxv.array",
        "texgen.mode.glTexGenx, texgen.mode.glTexGenx",
        "*.glTexGenx?, texgen.mode.glTexGenxv.array",
        "*e*e*y, texgen.mode.glTexGenxv.array",
        "' blend.** ', blend.add"
    })
    void aPatternMatchesWholeIdsAndWholeAreas(String pattern, String ids) {
        assertThat(new Selection(List.of(pattern), List.of()).of(CATALOGUE))
                .extracting(Case::id)
                .containsExactly(ids.split(" "));
    }

    @Test
    void onePatternThatSelectsNothingIsAnErrorEvenBesideOneThatDoes() {
        assertThatThrownBy(() -> new Selection(List.of("blend", "blend[.]add"), List.of()).of(CATALOGUE))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'blend[.]add' selects no case")
                .hasMessageContaining("blend, tex, texgen");
    }

    @Test
    void excludingWins() {
        assertThat(new Selection(List.of("texgen"), List.of("*.array")).of(CATALOGUE))
                .extracting(Case::id)
                .containsExactly("texgen.mode.glTexGenx");
    }
}
