package glassay.cli;

import glassay.backend.BackendException;
import glassay.backend.remote.AgentArchive;
import glassay.backend.remote.AndroidDevices;
import glassay.cli.option.TokenOption;
import glassay.harness.UsageException;
import glassay.report.run.RerunCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay agent}. */
@CommandLine.Command(
        name = "agent",
        description = "Writes an agent, which runs scripts on another machine or a device for --backend agent.")
final class AgentCommand extends Subcommand {
    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+|\\[[\\w:.%]+]):([1-9]\\d{0,4})");
    private static final String ON_ANDROID = "/data/local/tmp/glassay-agent.jar";

    @Parameters(paramLabel = "FORM", description = "jar for Java 8 or later, midlet for Java ME, or android.")
    String form = "";

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            required = true,
            description = "The address at which the agent finds this machine.")
    String connect = "";

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "The archive, or a folder for it. A MIDlet's JAD goes beside it. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("glassay-agent.jar");

    @Mixin
    TokenOption token = new TokenOption();

    @Override
    public Integer call() {
        AgentArchive archive = Stream.of(AgentArchive.values())
                .filter(each -> each.label().equals(form))
                .findFirst()
                .orElseThrow(
                        () -> new UsageException("There is no agent '" + form + "'. Choose jar, midlet or android."));
        Matcher address = ADDRESS.matcher(connect);
        if (!address.matches() || Integer.parseInt(address.group(2)) > 0xFFFF) {
            throw new UsageException("--connect is '" + connect + "'. Give HOST:PORT, such as 192.168.1.10:2390.");
        }
        Path jar = Files.isDirectory(out) ? out.resolve("glassay-agent.jar") : out;
        if (archive == AgentArchive.MIDLET) {
            jar = jar.resolveSibling(String.valueOf(jar.getFileName()).replaceFirst("\\.ja[rd]$", "") + ".jar");
        }
        List<Path> files;
        try {
            files = archive.write(jar, connect, token.token());
        } catch (BackendException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot write " + jar + ": " + UsageException.of(e).getMessage(), e);
        }
        String port = address.group(2);
        boolean isLoopback = address.group(1).matches("localhost|127\\.0\\.0\\.1");
        out().println("Wrote "
                + String.join(" and ", files.stream().map(Path::toString).toList()) + ".");
        out().println("There:");
        howToStart(archive, RerunCommand.quoted(Stream.of(jar.toString())), port, isLoopback)
                .forEach(line -> out().println("  " + line));
        out().println("Here:\n  glassay certify --backend agent --listen " + (isLoopback ? port : connect)
                + token.asArguments());
        return 0;
    }

    private static List<String> howToStart(AgentArchive archive, String file, String port, boolean isLoopback) {
        return switch (archive) {
            case JAR -> List.of("java -jar " + file + " --classpath YOUR_JARS");
            case MIDLET -> List.of("Install the JAD, start glassay, and allow it to connect.");
            case ANDROID ->
                Stream.of(
                                "adb push " + file + " " + ON_ANDROID,
                                isLoopback ? "adb reverse tcp:" + port + " tcp:" + port : "",
                                "adb shell " + AndroidDevices.shellCommand(ON_ANDROID))
                        .filter(line -> !line.isEmpty())
                        .toList();
        };
    }
}
