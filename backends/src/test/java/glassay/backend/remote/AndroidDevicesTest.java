package glassay.backend.remote;

import static glassay.backend.remote.Harness.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.backend.worker.Supervisor;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in for {@code adb}, which starts the agent on a JVM. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AndroidDevicesTest {
    @TempDir
    Path sdk;

    @BeforeEach
    void install() throws IOException {
        for (String name : List.of("adb", "app_process")) {
            try (InputStream in = getClass().getResourceAsStream("/android/" + name)) {
                program(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        program("getprop", """
                #!/bin/sh
                # Booting ends once it has been asked about.
                if [ "$1" != sys.boot_completed ]; then echo 34; elif [ -e "$0.asked" ]; then echo 1; else touch "$0.asked"; echo; fi
                """);
        Files.writeString(
                sdk.resolve("java"),
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Files.writeString(sdk.resolve("classpath"), System.getProperty("java.class.path"));
    }

    private void program(String name, String text) throws IOException {
        assertThat(Files.writeString(sdk.resolve(name), text).toFile().setExecutable(true))
                .isTrue();
    }

    private Path plugIn(String serial) throws IOException {
        return Files.createDirectories(sdk.resolve("devices").resolve(serial));
    }

    private Host host(String... serials) {
        AgentStarter devices = new AndroidDevices(sdk.resolve("adb").toString(), List.of(serials), notice -> {});
        return new Supervisor(BackendOptions.ofAgents(
                "android",
                BackendOptions.DEFAULT_TIMEOUT,
                new RemoteAgents(new RemoteAgents.Settings(
                        new InetSocketAddress("127.0.0.1", 0),
                        AgentToken::random,
                        Optional.of(devices),
                        Duration.ofMinutes(1),
                        RemoteAgents.Settings.USUAL_GRACE,
                        notice -> {}))));
    }

    private List<ProcessHandle> shells() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(sdk.toString()))
                .toList();
    }

    @Test
    void itPushesReversesStartsAgainAndCleansUp() throws IOException {
        Path phone = plugIn("phone");
        List<ProcessHandle> workers;
        try (Host host = host()) {
            assertThat(host.replay(script("glFlush()")).ending()).isEqualTo(Replay.Ending.FINISHED);

            // The cable is pulled, and the worker follows its launcher.
            assertThat(shells()).hasSize(1);
            workers = shells().get(0).children().toList();
            shells().forEach(ProcessHandle::destroyForcibly);
            workers.forEach(worker -> worker.onExit().join());

            host.reset();
            assertThat(host.replay(script("glFinish()")).ending()).isEqualTo(Replay.Ending.FINISHED);
        }

        assertThat(workers).hasSize(1);
        assertThat(shells()).isEmpty();
        assertThat(phone).isEmptyDirectory();
        String push = "-s phone push \\S+ /data/local/tmp/glassay-\\w+/agent.jar";
        String reverse = "-s phone reverse tcp:(\\d+) tcp:\\1";
        String booted = "-s phone shell getprop sys.boot_completed";
        String start =
                "-s phone shell CLASSPATH=\\S+/agent.jar app_process /system/bin glassay.agent.javase.Launcher.*";
        assertLinesMatch(
                List.of(
                        "devices",
                        "-s phone shell getprop ro.build.version.sdk",
                        push,
                        reverse,
                        start,
                        booted,
                        booted,
                        push,
                        reverse,
                        start,
                        "-s phone shell rm -rf /data/local/tmp/glassay-\\w+",
                        "-s phone reverse --remove tcp:\\d+"),
                Files.readAllLines(sdk.resolve("log")));
    }

    @Test
    void aDeviceThatCannotServeIsNamed() throws IOException {
        assertRefused("no device that is ready");
        plugIn("one");
        plugIn("two");
        assertRefused("several devices: one, two");
        assertRefused("device 'three' not found", "one", "three");
        program("getprop", "#!/bin/sh\necho 23");
        Files.delete(sdk.resolve("server"));
        assertRefused("two has API level 23", "two");
    }

    @Test
    void aWorkerThatCannotStartEndsTheRunWithItsWords() throws IOException {
        plugIn("phone");
        program("worker", "#!/bin/sh\necho no runtime\nkill -KILL $$");

        assertRefused("no runtime");

        assertThat(Files.readAllLines(sdk.resolve("log")))
                .filteredOn(line -> line.contains("app_process"))
                .hasSize(1);
    }

    @Test
    void byHandTheClassPathMayHaveSeveralArchives() throws IOException, InterruptedException {
        Path archive = sdk.resolve("agent.jar");
        AgentArchive.ANDROID.write(archive, "127.0.0.1:2390", Harness.TOKEN);
        program("worker", "#!/bin/sh\necho \"$CLASSPATH\"");
        Path first = Files.createFile(sdk.resolve("first.jar"));
        ProcessBuilder shell = new ProcessBuilder(
                "sh", "-c", AndroidDevices.shellCommand(archive + ":/more/second.jar") + " --classpath " + first);
        shell.environment().merge("PATH", sdk.toString(), (path, more) -> more + ":" + path);

        Process launcher = shell.redirectErrorStream(true).start();

        assertThat(new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(first + ":" + archive + ":/more/second.jar", "it ends with status 0 as it starts");
        assertThat(launcher.waitFor()).isEqualTo(2);
    }

    private void assertRefused(String reason, String... serials) {
        try (Host host = host(serials)) {
            assertThatThrownBy(() -> host.replay(script("glFlush()"))).hasMessageContaining(reason);
        }
    }

    @Test
    void dexdumpAcceptsTheArchive() throws IOException, InterruptedException {
        assumeTrue(
                System.getenv("CI") != null || Files.exists(Path.of("/usr/bin/dexdump")), "dexdump is not installed");
        Path archive = sdk.resolve("agent.jar");
        AgentArchive.ANDROID.write(archive, "127.0.0.1:2390", Harness.TOKEN);

        Process dexdump = new ProcessBuilder("dexdump", archive.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(dexdump.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Lglassay/agent/javase/Launcher;", "Lglassay/agent/RemoteAgent;");
        assertThat(dexdump.waitFor()).isZero();
    }
}
