package glassay.speed.process;

import glassay.speed.output.MarkdownTable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The rows about the default run of the reference through an agent, against that in local workers. */
record AgentRows(Jar glassay, Launcher launcher, String shard, MarkdownTable table) {
    private static final Duration ROUND_TRIP = Duration.ofMillis(20);

    void add(Launcher.Exit local) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        certify("agent", port, port)
                .against(local, table, "The same through an agent on loopback", 1.3, "the local run");
        try (DelayedLink link = new DelayedLink(port, ROUND_TRIP)) {
            certify("slow-agent", link.port(), port)
                    .against(
                            local,
                            table,
                            "The same with round trips of " + ROUND_TRIP.toMillis() + " ms",
                            2,
                            "the local run");
        }
    }

    /** The processor time includes the agent's. */
    private Launcher.Exit certify(String name, int dialled, int listened) throws IOException, InterruptedException {
        String token = "--token-file=" + glassay.out().resolve("agent-token");
        String jar = glassay.out().resolve(name + ".jar").toString();
        launcher.succeeding(
                name + "-jar",
                Map.of(),
                glassay.command("agent", "jar", "--connect=127.0.0.1:" + dialled, "--out=" + jar, token));
        double before = Launcher.childSeconds();
        Process agent = new ProcessBuilder(
                        Launcher.java(), "-jar", jar, "--backend=reference", "--classpath=" + glassay.file())
                .redirectErrorStream(true)
                .redirectOutput(launcher.log(name + "-side").toFile())
                .start();
        try {
            Launcher.Exit exit = launcher.succeeding(
                    name, Map.of(), glassay.on("agent", name, "--listen=" + listened, token, "--shard=" + shard));
            agent.waitFor(10, TimeUnit.SECONDS);
            return new Launcher.Exit(exit.seconds(), Launcher.childSeconds() - before, exit.status());
        } finally {
            agent.destroyForcibly().waitFor();
        }
    }
}
