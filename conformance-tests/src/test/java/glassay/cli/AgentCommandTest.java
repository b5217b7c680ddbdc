package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.report.run.ResultsFile;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code glassay agent}, and runs through what it writes. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AgentCommandTest {
    private static final String CLASSPATH = System.getProperty("java.class.path");
    private static final String LOG = "agent.log";
    private static final int POLL_MILLIS = 5;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<Process> agents = new ArrayList<>();
    private int port;

    /** It says when a process has loaded it. */
    public static final class OneContextPort implements Backend {
        private static final String LOADED = "the port is loaded";

        private final Map<Surface, Context> contexts = new HashMap<>();

        public OneContextPort() {
            System.out.println(LOADED);
        }

        @Override
        public Context open(Surface surface) {
            return Context.of(
                    contexts.computeIfAbsent(surface, new ReferenceBackend()::open)
                            .gl(),
                    () -> {});
        }
    }

    @BeforeEach
    void findAFreePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    @AfterEach
    void endAgents() {
        for (Process agent : agents) {
            List<ProcessHandle> workers = agent.descendants().toList();
            agent.destroyForcibly().onExit().join();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    @Tag("slow")
    void theMidletCompletesAShardInMicroEmulator() throws IOException {
        Path jad = write("midlet", "agent.jad");
        assertThat(jad).content().contains("MIDlet-Jar-Size: " + Files.size(folder.resolve("agent.jar")));
        java(
                "-Duser.home=" + folder,
                "-cp",
                Path.of("target", "tools", "microemulator.jar") + File.pathSeparator + CLASSPATH,
                "org.microemu.app.Headless",
                jad.toString());

        assertThat(certify("--shard", "1/64")).as("%s%s", out, err).isZero();

        assertThat(out.toString()).containsPattern("shard 1/64: \\d{2,} pass(, \\d unsupported)?\\.");
    }

    @Test
    @Tag("slow")
    void aRunThatLosesItsAgentKeepsItsResultsAndIsResumed() throws IOException, InterruptedException {
        Path jar = write("jar", "agent.jar");
        Path results = folder.resolve("report").resolve(ResultsFile.NAME);
        String[] launch = {"-jar", jar.toString(), "--backend", "reference", "--classpath", CLASSPATH};
        java(launch);
        while (!Files.readString(folder.resolve(LOG)).contains("Waiting for glassay")) {
            Thread.sleep(POLL_MILLIS);
        }
        CompletableFuture<Integer> run = CompletableFuture.supplyAsync(
                () -> certify("--include", "binding.extension,texgen", "--agent-wait", "3s"),
                work -> new Thread(work).start());
        while (!run.isDone()
                && (!Files.exists(results) || Files.readAllLines(results).size() < 3)) {
            Thread.sleep(POLL_MILLIS);
        }
        endAgents();

        assertThat(run.join()).isEqualTo(2);
        assertThat(err.toString()).contains("No agent has connected", "cases are kept", "--resume");
        List<String> kept = Files.readAllLines(results);

        java(launch);
        assertThat(certify("--resume", "--agent-wait", "2m")).as("%s", err).isZero();
        assertThat(out.toString()).containsPattern(": \\d+ pass\\.");
        assertThat(Files.readAllLines(results)).containsAll(kept.subList(1, kept.size()));
    }

    @Test
    @Tag("slow")
    void aPortWithOneContextIsNotRestartedForEachCase() throws IOException {
        Path jar = write("jar", "agent.jar");
        java("-jar", jar.toString(), "--backend", OneContextPort.class.getName(), "--classpath", CLASSPATH);

        assertThat(certify("--include", "enable")).as("%s%s", out, err).isZero();

        assertThat(out.toString()).containsPattern(": [3-9]\\d pass\\.");
        assertThat(Files.readAllLines(folder.resolve(LOG)))
                .filteredOn(OneContextPort.LOADED::equals)
                .hasSizeBetween(2, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            agent apk --connect host:1                          | Choose jar, midlet or android
            agent jar --connect 2390                            | Give HOST:PORT
            agent jar --connect host:65536                      | Give HOST:PORT
            agent jar --connect host:1 --token-file pom.xml     | holds no token
            certify --backend agent                             | needs --listen
            certify --backend agent --listen 70000              | Give a port up to 65535
            certify --backend agent --listen 1 --jvm-arg=-Xmx8m | leave out --jvm-arg
            certify --backend reference --listen 1              | Use --backend agent
            certify --backend agent --listen 1 --serial x       | Use --backend android
            certify --backend jsr239 --java pom.xml             | neither a program nor a folder
            """)
    void wrongUsageSaysWhy(String arguments, String message) {
        assertThat(run(Stream.concat(Stream.of(arguments.split(" ", -1)), Stream.of("--out", folder.toString()))))
                .isEqualTo(2);
        assertThat(err.toString()).startsWith("glassay: ").contains(message);
    }

    private Path write(String form, String name) {
        Path file = folder.resolve(name);
        assertThat(run(Stream.of(
                        "agent", form, "--connect=127.0.0.1:" + port, "--out=" + file, "--token-file=" + token())))
                .isZero();
        return file;
    }

    private Path token() {
        return folder.resolve("token");
    }

    private Process java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder));
        command.addAll(List.of(arguments));
        agents.add(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(LOG).toFile())
                .start());
        return agents.get(agents.size() - 1);
    }

    private int certify(String... options) {
        return run(Stream.concat(
                Stream.of(
                        "certify",
                        "--backend=agent",
                        "--listen=" + port,
                        "--token-file=" + token(),
                        "--out=" + folder.resolve("report")),
                Stream.of(options)));
    }

    private int run(Stream<String> arguments) {
        return Glassay.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments.toArray(String[]::new));
    }
}
