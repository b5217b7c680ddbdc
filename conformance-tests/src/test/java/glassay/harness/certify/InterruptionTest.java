package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.Glassay;
import glassay.harness.MisbehavingBackend;
import glassay.judge.finding.Status;
import glassay.report.folder.StaleMark;
import glassay.report.html.ReportWriter;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line as a process of its own, stopped while one of its workers hangs. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("slow")
class InterruptionTest {
    private static final String CASES = "texgen.mode.glTexGenf,texgen.mode.glTexGeni,texgen.mode.glTexGenx";

    @TempDir
    Path folder;

    private Path out;
    private Path temporary;
    private final List<ProcessHandle> started = new ArrayList<>();

    @BeforeEach
    void makeFolders() throws IOException {
        out = Files.createDirectory(folder.resolve("out"));
        temporary = Files.createDirectory(folder.resolve("tmp"));
        Files.writeString(out.resolve("notes.txt"), "mine");
    }

    @AfterEach
    void endProcesses() {
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void ctrlCLeavesAReportOfTheFinishedCasesAndNothingElse() throws Exception {
        Process glassay = hanging();
        List<ProcessHandle> workers = glassay.descendants().toList();

        // A terminal signals every process of the group, and a worker may be the first to go.
        for (ProcessHandle worker : workers) {
            interrupt(worker);
        }
        interrupt(glassay.toHandle());

        assertThat(glassay.waitFor()).isEqualTo(130);
        assertThat(workers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertUnfinished();
        assertThat(out.resolve(ReportWriter.JUNIT)).content().contains("The run did not finish.");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aKillLeavesTheFinishedResultsAndNoWorkerOrOldReport() throws Exception {
        Files.writeString(out.resolve(ResultsFile.NAME), "{\"format\":1}\n{}\n");
        Files.writeString(out.resolve(ReportWriter.INDEX), "an earlier run");
        Process glassay = hanging();
        List<ProcessHandle> workers = glassay.descendants().toList();

        glassay.destroyForcibly().waitFor();

        assertThat(workers).isNotEmpty();
        // A process that has ended has no command, even while nobody has collected its status.
        while (workers.stream().anyMatch(worker -> worker.info().command().isPresent())) {
            Thread.sleep(20);
        }
        assertUnfinished();
        assertThat(out.resolve(ReportWriter.INDEX)).doesNotExist();
        assertThat(out.resolve(ReportWriter.JUNIT)).doesNotExist();

        Path foreign = Files.createDirectory(temporary.resolve("glassay-1-2"));
        assertThat(start().waitFor()).isZero();
        try (Stream<Path> left = Files.list(temporary)) {
            assertThat(left).containsExactly(foreign);
        }
        assertThat(out.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void aSecondRunIntoAFolderInUseIsRefused() throws Exception {
        hanging();

        assertThat(start().waitFor()).isEqualTo(2);
        assertThat(start("--fuzz=long").waitFor()).isEqualTo(2);

        assertUnfinished();
        assertThat(out.resolve(StaleMark.NAME)).doesNotExist();
    }

    /** The limit is in blocks of 512 bytes: too small for the first line, and for the reports. */
    @ParameterizedTest
    @ValueSource(ints = {1, 16})
    void aDiskThatFillsUpLeavesTheFolderUsable(int blocks) throws Exception {
        List<String> limited = List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh");

        assertThat(start(limited, "--backend=reference").waitFor()).isEqualTo(2);

        assertThat(out.resolve(".glassay-lock"))
                .as("the run came to its folder")
                .exists();
        assertThat(out.resolve(ReportWriter.INDEX)).doesNotExist();
        assertThat(start().waitFor()).isZero();
    }

    private void assertUnfinished() throws IOException {
        Results results = ResultsFile.read(out.resolve(ResultsFile.NAME));
        assertThat(results.counts()).isEqualTo(Map.of(Status.PASS, 2));
        assertThat(results.isFinished()).isFalse();
        assertThat(out.resolve("notes.txt")).hasContent("mine");
    }

    private Process hanging() throws Exception {
        Process glassay = start(
                "--timeout=10m", "--jvm-arg=" + MisbehavingBackend.always("glTexGenx", MisbehavingBackend.DEADLOCK));
        Path results = out.resolve(ResultsFile.NAME);
        while (results.toFile().length() == 0 || lines(results) < 3) {
            assertThat(glassay.isAlive()).isTrue();
            Thread.sleep(20);
        }
        glassay.descendants().forEach(started::add);
        return glassay;
    }

    private static int lines(Path file) {
        try {
            return Files.readAllLines(file).size();
        } catch (IOException beingReplaced) {
            return 0;
        }
    }

    private Process start(String... options) throws IOException {
        List<String> all = new ArrayList<>(List.of(options));
        all.add("--backend=" + MisbehavingBackend.class.getName());
        return start(List.of(), all.toArray(String[]::new));
    }

    private Process start(List<String> wrapper, String... options) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        // A build that runs in the background of a shell ignores SIGINT, and its children would too.
        command.addAll(List.of(
                "env",
                "--default-signal=INT",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Glassay.class.getName(),
                "certify",
                "--jobs=1",
                "--include=" + CASES,
                "--out=" + out));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(process.toHandle());
        return process;
    }

    private static void interrupt(ProcessHandle process) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -INT " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }
}
