package glassay.backend.remote;

import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.Supervisor;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The harness's end on a free port of loopback, with the agents that a test starts for it. */
final class Harness implements AutoCloseable {
    static final String TOKEN = "0123456789abcdef";

    final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    final RemoteAgents agents;
    private final BackendOptions options;
    private final List<Host> hosts = new ArrayList<>();
    private final List<Process> launchers = new ArrayList<>();

    Harness() {
        this(BackendOptions.DEFAULT_TIMEOUT, RemoteAgents.Settings.USUAL_GRACE, Duration.ofMinutes(1));
    }

    Harness(Duration timeout, Duration grace, Duration longestAbsence) {
        agents = new RemoteAgents(new RemoteAgents.Settings(
                new InetSocketAddress("127.0.0.1", 0),
                () -> TOKEN,
                Optional.empty(),
                longestAbsence,
                grace,
                notices::add));
        options = BackendOptions.ofAgents("agent", timeout, agents);
        // The port stays open until the last host is closed.
        host();
    }

    static Script script(String text) {
        return ScriptParser.parse("test.gls", text).script();
    }

    Host host() {
        hosts.add(new Supervisor(options));
        return hosts.get(hosts.size() - 1);
    }

    Host sharingHost() {
        Host host = host();
        host.share();
        return host;
    }

    /** Writes the agent's jar and starts it as a user does. */
    Process launch(Path folder, String backend, String... jvmArguments) throws IOException {
        Path jar = folder.resolve("agent.jar");
        AgentArchive.JAR.write(jar, "127.0.0.1:" + agents.open(), TOKEN);
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        command.add("-Djava.io.tmpdir=" + folder);
        command.addAll(List.of(jvmArguments));
        command.addAll(List.of("-jar", jar.toString(), "--backend", backend));
        command.addAll(List.of("--classpath", System.getProperty("java.class.path")));
        Process launcher = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        launchers.add(launcher);
        return launcher;
    }

    /** Waits for a notice. */
    String notice(String part) throws InterruptedException {
        while (true) {
            String notice = notices.take();
            if (notice.contains(part)) {
                return notice;
            }
        }
    }

    void endRun() {
        hosts.forEach(Host::close);
    }

    @Override
    public void close() {
        endRun();
        for (Process launcher : launchers) {
            List<ProcessHandle> workers = launcher.descendants().toList();
            launcher.destroyForcibly().onExit().join();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
