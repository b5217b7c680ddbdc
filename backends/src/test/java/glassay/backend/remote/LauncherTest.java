package glassay.backend.remote;

import static glassay.backend.remote.Harness.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import example.port.FaultyPort;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The agent's jar, in real processes. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherTest {
    private static final Script THREE_CALLS = script("glFlush(); glFinish(); glFlush()");

    @TempDir
    Path folder;

    @Test
    void itSeesWhatThisProcessSeesOutlivesAKillAndEndsWithTheRun() throws IOException, InterruptedException {
        Script gl = script(
                "glEnable(GL_NEAREST); glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[16]))");
        Script egl = script("eglGetCurrentContext(); eglWaitGL()");
        try (Harness harness = new Harness();
                Host local = new LocalHost(new ReferenceBackend())) {
            Process launcher = harness.launch(folder, "reference");
            Host host = harness.sharingHost();
            assertThat(host.replay(gl)).isEqualTo(local.replay(gl));
            assertThat(host.isThirdParty()).isFalse();

            launcher.children().forEach(ProcessHandle::destroyForcibly);
            assertThat(host.replay(gl)).isEqualTo(local.replay(gl));

            List<ProcessHandle> forGl = launcher.children().toList();
            assertThat(host.replay(egl)).isEqualTo(local.replay(egl));
            assertThat(launcher.children()).hasSize(1).doesNotContainAnyElementsOf(forGl);
            assertThat(host.constants()).isEqualTo(local.constants());

            harness.endRun();
            assertThat(launcher.waitFor()).isZero();
        }
        try (var left = Files.list(folder)) {
            assertThat(left).containsExactly(folder.resolve("agent.jar"));
        }
    }

    @Test
    void aCrashNamesItsCallAndBringsItsLog() throws IOException {
        try (Harness harness = new Harness()) {
            harness.launch(folder, FaultyPort.class.getName(), "-DglFinish=segfault");
            Host host = harness.host();

            Replay replay = host.replay(THREE_CALLS);

            assertThat(replay.ending()).isEqualTo(Replay.Ending.CRASHED);
            assertThat(replay.observations()).hasSize(1);
            assertThat(replay.detail()).contains("SIGSEGV");
            assertThat(replay.diagnostic().orElseThrow().log()).contains("writeToPageZero");
            assertThat(host.replay(script("glFlush()")).ending()).isEqualTo(Replay.Ending.FINISHED);
        }
    }

    @Test
    void aHangNamesItsCallAndBringsItsThreads() throws IOException, InterruptedException {
        try (Harness harness = new Harness()) {
            harness.launch(folder, FaultyPort.class.getName(), "-DglFinish=deadlock");
            var workers = harness.agents.get();

            Replay replay = workers.replay(
                    THREE_CALLS, step -> Duration.ofMillis(step == 1 ? 500 : 60_000), (took, step) -> {});
            workers.close();

            assertThat(replay.ending()).isEqualTo(Replay.Ending.TIMED_OUT);
            assertThat(replay.observations()).hasSize(1);
            assertThat(replay.diagnostic().orElseThrow().trace()).contains("FaultyPort.deadlock");
        }
    }

    @Test
    void aWorkerThatHangsAsItExitsIsKilled() throws IOException, InterruptedException {
        try (Harness harness = new Harness()) {
            Process launcher = harness.launch(
                    folder,
                    "reference",
                    "--add-opens=java.base/java.lang=ALL-UNNAMED",
                    "-Dglassay.bootstrap=" + BlockedHalt.class.getName());
            assertThat(harness.host().replay(THREE_CALLS).ending()).isEqualTo(Replay.Ending.FINISHED);
            List<ProcessHandle> workers = launcher.children().toList();

            harness.endRun();

            assertThat(launcher.waitFor()).isZero();
            assertThat(workers).hasSize(1).noneMatch(ProcessHandle::isAlive);
        }
    }

    /** Stands for a driver whose destructor never returns. */
    public static final class BlockedHalt implements Runnable {
        @Override
        public void run() {
            Object lock;
            try {
                Field field = Class.forName("java.lang.Shutdown").getDeclaredField("haltLock");
                field.setAccessible(true);
                lock = field.get(null);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("This JDK halts in another way.", e);
            }
            Semaphore isHeld = new Semaphore(0);
            new Thread(() -> {
                        synchronized (lock) {
                            isHeld.release();
                            new Semaphore(0).acquireUninterruptibly();
                        }
                    })
                    .start();
            isHeld.acquireUninterruptibly();
        }
    }

    @Test
    void aScriptThatOutgrowsEightMegabytesIsUnsupported() throws IOException {
        try (Harness harness = new Harness()) {
            harness.launch(folder, FaultyPort.class.getName(), "-Xmx8m");
            Host host = harness.host();
            String read = "glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[%d]))";

            Replay tooLarge = host.replay(script(read.formatted(9 << 20)));

            assertThat(tooLarge.ending()).isEqualTo(Replay.Ending.UNSUPPORTED);
            assertThat(tooLarge.detail()).isEqualTo("it needs more than the agent's heap of 8 MB");
            assertThat(host.replay(script(read.formatted(512 * 512 * 4))).ending())
                    .isEqualTo(Replay.Ending.FINISHED);
        }
    }

    @Test
    void anAgentWithoutAnImplementationSaysSoAtBothEnds() throws IOException, InterruptedException {
        try (Harness harness = new Harness()) {
            Process launcher = harness.launch(folder, "no.such.Backend");

            assertThatThrownBy(() -> harness.host().replay(THREE_CALLS)).hasMessageContaining("Unknown backend");
            assertThat(launcher.waitFor()).isEqualTo(2);
        }
    }
}
