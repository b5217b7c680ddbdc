package glassay.report.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import glassay.judge.finding.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResultsFileTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void aFileOfTheFirstReleaseOpensWhole() throws Exception {
        Path file = Path.of(getClass().getResource("first-release.jsonl").toURI());
        List<String> lines = Files.readAllLines(file);

        Results results = ResultsFile.read(file);

        assertThat(results.isFinished()).isTrue();
        assertThat(results.counts()).isEqualTo(Map.of(Status.PASS, 1, Status.FAIL, 2, Status.UNSUPPORTED, 1));
        assertKeeps(JSON.readTree(lines.get(0)), JSON.readTree(ResultsFile.line(results.run())));
        for (int i = 1; i < lines.size(); i++) {
            assertKeeps(
                    JSON.readTree(lines.get(i)),
                    JSON.readTree(ResultsFile.line(results.cases().get(i - 1))));
        }
        assertThat(results.run().rerun("a.b"))
                .isEqualTo("java -jar glassay.jar certify --backend=lwjgl --surface=8888 --images=envelope"
                        + " --include=a.b --out=target/rerun");
    }

    @Test
    void aShellGivesBackEachWordOfARerunAsItWas() throws Exception {
        String hostile = "jvm-arg=-Dx=it's $(echo no) `echo no` \"a b\" \\ * ; !";
        String command = new RerunCommand(List.of("printf", "%s\\n"), List.of(hostile, "classpath=lib/*")).rerun("a.b");

        Process shell = new ProcessBuilder("sh", "-c", command).start();

        assertThat(shell.inputReader().lines())
                .containsExactly("--" + hostile, "--classpath=lib/*", "--include=a.b", "--out=target/rerun");
    }

    @Test
    void underMavenARerunIsMadeOfProperties() {
        assertThat(new RerunCommand(RerunCommand.MAVEN, List.of("backend=lwjgl")).rerun("a.b"))
                .isEqualTo("mvn verify -Dglassay.backend=lwjgl -Dglassay.include=a.b -Dglassay.out=target/rerun");
    }

    /** Later fields may stand beside the old ones. */
    private static void assertKeeps(JsonNode old, JsonNode read) {
        if (old.isObject()) {
            old.fieldNames().forEachRemaining(name -> assertKeeps(old.get(name), read.path(name)));
        } else if (old.isArray()) {
            assertThat(read).hasSameSizeAs(old);
            IntStream.range(0, old.size()).forEach(i -> assertKeeps(old.get(i), read.get(i)));
        } else {
            assertThat(read).isEqualTo(old);
        }
    }
}
