package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import example.port.FaultyPort;
import glassay.script.Diagnostic;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What real workers tell of an exception, a crash and a hang. */
class DiagnosticsTest {
    private static final String PORT = FaultyPort.class.getName();
    private static final Script SCRIPT =
            ScriptParser.parse("a.gls", "glFlush(); glFinish()").script();

    /** Takes the core file of an abort, on a system that writes one. */
    @TempDir
    Path folder;

    @Test
    void anExceptionHasItsWholeTraceAndPointsAtItsInnermostCause() {
        Replay replay = replay(options("-DglFlush=throw", "-Dclose=throw"));

        Observation.Thrown thrown = replay.observations().get(0).thrown().orElseThrow();
        Diagnostic diagnostic = thrown.diagnostic().orElseThrow();
        assertThat(diagnostic.summary())
                .isEqualTo(
                        "java.lang.IllegalStateException: no shader, caused by java.lang.NumberFormatException: For input string: \"one\"");
        assertThat(diagnostic.frames().get(0)).startsWith(PORT + ".parseVersion(FaultyPort.java:");
        assertThat(diagnostic.frames()).allMatch(frame -> frame.startsWith(PORT));
        assertThat(diagnostic.trace())
                .containsSubsequence("\tat " + PORT + ".loadShader", "Caused by: ", "\tat java.lang.Integer.parseInt")
                .doesNotContain("glassay.");
        Observation.Thrown bare = new Observation.Thrown(thrown.types(), thrown.message());
        assertThat(thrown).isEqualTo(bare).hasSameHashCodeAs(bare);

        assertThat(replay.detail()).endsWith("while the context was being closed");
        assertThat(replay.diagnostic().orElseThrow().trace()).contains(PORT + "$1.close(");
    }

    @Test
    void aFailedStartHasItsTraceAndWhatWasPrinted() {
        assertThat(failedStart(options("-Dstart=throw")).getMessage())
                .containsSubsequence(
                        "cannot start: java.lang.IllegalStateException: no shader",
                        "\tat " + PORT + ".<init>",
                        "Caused by: java.lang.NumberFormatException",
                        "The worker printed:\nshader log");
    }

    @Test
    void aRefusedContextHasItsTrace() {
        Replay replay = replay(options("-Dopen=throw"));

        assertThat(replay.ending()).isEqualTo(Replay.Ending.NO_CONTEXT);
        assertThat(replay.diagnostic().orElseThrow().trace()).contains(PORT + ".open(");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCrashHasItsSignalFramesAndLogButNothingOfTheEnvironment() {
        Replay replay = replay(options("-DglFinish=segfault", "-Dkey=secret1")
                .with(Map.of("JAVA_TOOL_OPTIONS", "-Dpassword=secret2", "CLASSPATH", "one\n\nsecret3")));

        Diagnostic diagnostic = replay.diagnostic().orElseThrow();
        assertThat(replay.detail()).isEqualTo("the process ended with SIGSEGV");
        assertThat(diagnostic.summary()).isEqualTo("SIGSEGV (SEGV_MAPERR) at address 0x8");
        assertThat(diagnostic.frames().get(0)).contains("libjvm.so+0x");
        assertThat(diagnostic.frames()).contains(PORT + ".writeToPageZero");
        assertThat(diagnostic.log()).contains("Registers:", "Dynamic libraries:", "Signal Handlers:");
        assertThat(diagnostic + replay.output()).doesNotContain("secret", "is saved as");
    }

    @Test
    void aCrashAtTheStartKeepsItsLog() {
        FailedStartException failure = failedStart(options("-Dstart=segfault"));

        assertThat(failure.getMessage()).containsSubsequence("did not start", "Java frames:", PORT + ".<init>");
        assertThat(failure.crashLog().orElseThrow()).contains("Dynamic libraries:");
    }

    @Test
    void aCrashOnAnotherThreadIsNotLeftToTheNextScript() {
        Replay replay = replay(options("-DglFinish=segfault-aside"));

        assertThat(replay.ending()).isEqualTo(Replay.Ending.CRASHED);
        assertThat(replay.diagnostic().orElseThrow().frames()).contains(PORT + ".writeToPageZero");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anAbortOfTheCLibraryHasItsSignalAndMessage() {
        Replay replay = replay(options("-DglFinish=abort"));

        assertThat(replay.detail()).isEqualTo("the process ended with SIGABRT (status 134)");
        assertThat(replay.diagnostic().orElseThrow().summary()).matches("SIGABRT after printing \".*invalid pointer\"");
    }

    @Test
    void aFatalErrorOfJniHasTheFramesThatTheJvmPrinted() {
        WorkerDeath death = WorkerDeath.ofExit(134, "", """
                FATAL ERROR in native method: Bad array
                \tat example.Gl.glFlush(Native Method)
                \tat glassay.agent.javase.Worker.main(Worker.java:1)
                """);

        assertThat(death.how()).contains("SIGABRT");
        assertThat(death.diagnostic().summary()).endsWith("Bad array");
        assertThat(death.diagnostic().frames()).containsExactly("example.Gl.glFlush(Native Method)");
    }

    @Test
    void anExitIsNoSignalAndNamesItsCaller() {
        Replay replay = replay(options("-DglFinish=exit"));

        assertThat(replay.detail()).isEqualTo("the process ended with status 134");
        assertThat(replay.diagnostic().orElseThrow().frames().get(0)).startsWith(PORT + ".reach(");
    }

    @Test
    void aHangHasTheStackAndLocksOfEveryThread() throws Exception {
        BackendOptions options = options("-DglFinish=deadlock");
        Replay replay;
        try (WorkerProcess worker = new WorkerProcess(options, new WorkerArchive())) {
            replay = worker.replay(
                    SCRIPT,
                    new ReplayCollector(SCRIPT, new HashMap<>()),
                    step -> step == 1 ? Duration.ofSeconds(1) : options.timeout(),
                    (took, step) -> {});
        }

        Diagnostic diagnostic = replay.diagnostic().orElseThrow();
        assertThat(replay.ending()).isEqualTo(Replay.Ending.TIMED_OUT);
        assertThat(diagnostic.summary()).matches("\"main\" BLOCKED on java.lang.Object@\\w+, held by \"renderer\"");
        assertThat(diagnostic.frames().get(0)).startsWith(PORT + ".deadlock(");
        assertThat(diagnostic.trace())
                .containsSubsequence(
                        "\n\"renderer\" WAITING", PORT + ".render(", "- locked java.lang.Object@", "\n\"Finalizer\"");
    }

    private BackendOptions options(String... jvmArguments) {
        return new BackendOptions(
                PORT, List.of(), List.of(jvmArguments), BackendOptions.DEFAULT_TIMEOUT, Optional.of(folder));
    }

    private static Replay replay(BackendOptions options) {
        try (Host host = new Supervisor(options)) {
            return host.replay(SCRIPT);
        }
    }

    private static FailedStartException failedStart(BackendOptions options) {
        return catchThrowableOfType(FailedStartException.class, () -> replay(options));
    }
}
