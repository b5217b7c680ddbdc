package glassay.cli.option;

import glassay.backend.remote.AgentStarter;
import glassay.backend.remote.AgentToken;
import glassay.backend.remote.AndroidDevices;
import glassay.backend.remote.RemoteAgents;
import glassay.harness.UsageException;
import glassay.report.Printable;
import java.io.File;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the backends that run elsewhere. */
final class RemoteOptions {
    private static final String AGENT = "agent";
    private static final String ANDROID = "android";
    private static final String LOOPBACK = "127.0.0.1";
    private static final String ANY_PORT = "0";
    private static final String USUAL_WAIT = "10m";
    private static final Pattern ADDRESS = Pattern.compile("(?:(.+):)?(\\d{1,5})");

    @Option(
            names = "--listen",
            paramLabel = "[HOST:]PORT",
            description = "For agent: where to wait for agents. The host defaults to loopback.")
    @Nullable
    String listen;

    @Mixin
    TokenOption token = new TokenOption();

    @Option(
            names = "--serial",
            paramLabel = "ID",
            description =
                    "For android: a device, as 'adb devices' names it. Several share the run. Default: the only one.")
    List<String> serials = new ArrayList<>();

    @Option(
            names = "--adb",
            paramLabel = "FILE",
            description = "For android: the adb program. Default: that on PATH or in ANDROID_HOME.")
    @Nullable
    String adb;

    @Option(
            names = "--agent-wait",
            paramLabel = "TIME",
            description =
                    "For agent and android: how long the run may be without an agent. Default: " + USUAL_WAIT + ".")
    @Nullable
    String wait;

    /** Empty for a backend that runs here. */
    Optional<RemoteAgents> agents(String backend) {
        requireOwner(listen != null, "--listen", backend, AGENT);
        requireOwner(token.file != null, "--token-file", backend, AGENT);
        requireOwner(!serials.isEmpty(), "--serial", backend, ANDROID);
        requireOwner(adb != null, "--adb", backend, ANDROID);
        requireOwner(wait != null && !backend.equals(ANDROID), "--agent-wait", backend, AGENT);
        if (!backend.equals(AGENT) && !backend.equals(ANDROID)) {
            return Optional.empty();
        }
        Optional<AgentStarter> devices = backend.equals(ANDROID)
                ? Optional.of(
                        new AndroidDevices(adb(), serials.stream().distinct().toList(), RemoteOptions::tell))
                : Optional.empty();
        return Optional.of(new RemoteAgents(new RemoteAgents.Settings(
                address(devices.isPresent() ? ANY_PORT : listen),
                devices.isPresent() ? AgentToken::random : token::token,
                devices,
                OptionValues.time(
                        "--agent-wait",
                        wait == null ? USUAL_WAIT : wait,
                        Duration.ofDays(7),
                        "a week, such as 30s or 2h"),
                RemoteAgents.Settings.USUAL_GRACE,
                RemoteOptions::tell)));
    }

    private static void requireOwner(boolean isGiven, String option, String backend, String owner) {
        if (isGiven && !backend.equals(owner)) {
            throw new UsageException(option + " has no effect on the backend " + backend + ". Use --backend " + owner
                    + ", or leave the option out.");
        }
    }

    private static InetSocketAddress address(@Nullable String listen) {
        if (listen == null) {
            throw new UsageException(
                    "--backend agent needs --listen [HOST:]PORT, with the port that the agent was made for.");
        }
        Matcher parts = ADDRESS.matcher(listen.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 0xFFFF) {
            throw new UsageException("--listen is '" + listen + "'. Give a port up to 65535, or HOST:PORT.");
        }
        InetSocketAddress address = new InetSocketAddress(
                parts.group(1) == null ? LOOPBACK : parts.group(1), Integer.parseInt(parts.group(2)));
        if (address.isUnresolved()) {
            throw new UsageException(
                    "--listen names the unknown host " + parts.group(1) + ". Give an address of this machine.");
        }
        return address;
    }

    private String adb() {
        if (adb != null) {
            return adb;
        }
        Stream<Path> onPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(Path::of);
        Stream<Path> inSdk =
                Stream.ofNullable(System.getenv("ANDROID_HOME")).map(sdk -> Path.of(sdk, "platform-tools"));
        return Stream.concat(onPath, inSdk)
                .flatMap(folder -> Stream.of(folder.resolve("adb"), folder.resolve("adb.exe")))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(file -> file.toAbsolutePath().toString())
                .findFirst()
                .orElse("adb");
    }

    /** A notice may hold an agent's own words. */
    private static void tell(String notice) {
        System.err.println("glassay: " + Printable.of(notice));
    }
}
