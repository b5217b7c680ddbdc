package glassay.report;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferredRuleTest {
    @TempDir
    Path folder;

    @Test
    void aFindingSaysThatItsRuleIsInferredAndWhy() throws IOException {
        CaseResult result =
                ResultsFile.read(resultsOfBreaking(Judge.SURVIVES.id())).cases().get(0);

        String reason = Judge.SURVIVES.source().inference();
        assertThat(result.findings().get(0).source()).startsWith("inferred from OpenGL ES");
        assertThat(result.findings().get(0).inference()).isNotBlank().isEqualTo(reason);
        assertThat(result.explanation()).contains("(inferred from ").endsWith(reason);
    }

    @Test
    void aStatedRuleHasNoSuchField() throws IOException {
        Path file = resultsOfBreaking("texgen.coord");

        assertThat(Files.readString(file)).doesNotContain("infer");
        assertThat(ResultsFile.read(file).cases().get(0).findings().get(0).inference())
                .isEmpty();
    }

    private Path resultsOfBreaking(String rule) throws IOException {
        Finding finding = Samples.finding(Finding.Kind.FAILURE, rule, "something else");
        return Samples.write(folder, "renderer", Samples.judgement(Status.PASS, List.of(), finding))
                .resolve("results.jsonl");
    }
}
