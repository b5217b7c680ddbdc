package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.harness.UsageException;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.result.Subject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFilterTest {
    private static final List<Case> CATALOGUE =
            cases("tex.env", "texgen.mode.glTexGenx", "texgen.mode.glTexGenxv.array", "blend.add");
    private static final List<Case> WITH_GENERATED = cases("tex.env", "blend.add", "generated.forms.000");

    private static List<Case> cases(String... ids) {
        return Stream.of(ids)
                .map(id -> new Case(id, Subject.CORE, runner -> Procedure.done(Judgement.of(Status.PASS, ""))))
                .toList();
    }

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
        assertThat(new CaseFilter(List.of(pattern), List.of()).of(CATALOGUE))
                .extracting(Case::id)
                .containsExactly(ids.split(" "));
    }

    @Test
    void onePatternThatSelectsNothingIsAnErrorEvenBesideOneThatDoes() {
        assertThatThrownBy(() -> new CaseFilter(List.of("blend", "blend[.]add"), List.of()).of(CATALOGUE))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'blend[.]add' selects no case")
                .hasMessageContaining("blend, tex, texgen");
    }

    @ParameterizedTest
    @CsvSource({"blnd", "tex.env.7", "fuzz.nothing.7"})
    void anExclusionThatMatchesNothingIsAnError(String pattern) {
        assertThatThrownBy(() -> new CaseFilter(List.of(), List.of("blend", pattern)).of(WITH_GENERATED))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--exclude '" + pattern + "' matches no case");
    }

    @ParameterizedTest
    @CsvSource({"blend", "fuzz.forms", "fuzz.forms.12345", "''"})
    void anExclusionNeedNotMatchWhatIsIncluded(String pattern) {
        assertThat(new CaseFilter(List.of("tex"), List.of(pattern)).of(WITH_GENERATED))
                .extracting(Case::id)
                .containsExactly("tex.env");
    }

    @Test
    void excludingWins() {
        assertThat(new CaseFilter(List.of("texgen"), List.of("*.array")).of(CATALOGUE))
                .extracting(Case::id)
                .containsExactly("texgen.mode.glTexGenx");
    }
}
