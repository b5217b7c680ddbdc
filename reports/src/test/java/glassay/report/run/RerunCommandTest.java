package glassay.report.run;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.report.baseline.Baseline;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RerunCommandTest {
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

    @Test
    void aWholeRunIsRepeatedWithItsSelectionAndItsBaseline() {
        Run run = new Run(
                Run.FORMAT,
                "lwjgl",
                "",
                "8888",
                "envelope",
                List.of("--include fog", "--include *.glHint", "--exclude fog.a"),
                1,
                9,
                Run.Implementation.UNKNOWN,
                "",
                1L,
                new RerunCommand(RerunCommand.MAVEN, List.of("backend=lwjgl")),
                null,
                new Shard(1, 2),
                new Fuzzing(1500, true, Map.of()),
                new Baseline("known.txt", List.of()),
                null,
                null,
                null,
                null,
                null);

        assertThat(run.repeat())
                .isEqualTo(
                        "mvn verify -Dglassay.backend=lwjgl '-Dglassay.include=fog,*.glHint' -Dglassay.exclude=fog.a"
                                + " -Dglassay.shard=1/2 -Dglassay.fuzz=1500ms -Dglassay.baseline=known.txt -Dglassay.out=target/rerun");
    }
}
