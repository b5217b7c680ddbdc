package glassay.cli;

import glassay.cli.output.ConsoleEncoding;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.report.Printable;
import glassay.report.SuiteVersion;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine;

/** The main class of {@code glassay.jar}. */
@CommandLine.Command(
        name = "glassay",
        description = "A conformance suite for JSR 239, the Java binding for OpenGL ES 1.1.",
        synopsisSubcommandLabel = "COMMAND",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:No failure.",
            "1:Failures.",
            "2:Wrong usage, a backend that cannot start, nothing judged, or an error of glassay's own."
        })
public final class Glassay {
    private static final List<Class<?>> COMMANDS = List.of(
            CertifyCommand.class,
            ListCommand.class,
            RunCommand.class,
            ExplainCommand.class,
            CompareCommand.class,
            MergeCommand.class,
            CheckCommand.class,
            CheckImageCommand.class,
            RecordCommand.class,
            RecorderCommand.class,
            AgentCommand.class,
            CompletionCommand.class);

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    public static void main(String[] arguments) throws InterruptedException {
        OptionalInt elsewhere = TunedJvm.run(arguments);
        System.exit(
                elsewhere.isPresent()
                        ? elsewhere.getAsInt()
                        : onConsole(arguments).execute(arguments));
    }

    /** Reading the options of the other commands would delay a short certification. */
    private static CommandLine onConsole(String[] arguments) {
        boolean certifies = arguments.length > 0 && arguments[0].equals("certify");
        return commandLine(certifies ? List.of(CertifyCommand.class) : COMMANDS)
                .setOut(ConsoleEncoding.writer(System.out, "stdout"))
                .setErr(ConsoleEncoding.writer(System.err, "stderr"));
    }

    public static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        CommandLine root = new CommandLine(new Glassay());
        commands.forEach(root::addSubcommand);
        root.getCommandSpec().version("glassay " + SuiteVersion.CURRENT);
        return root.setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, arguments) -> {
                    CommandLine command = problem.getCommandLine();
                    if (arguments.length == 0) {
                        command.usage(command.getErr());
                        return Summary.NO_VERDICT;
                    }
                    command.getErr().println("glassay: " + Printable.of(String.valueOf(problem.getMessage())));
                    CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
                    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
                    return Summary.NO_VERDICT;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof UsageException) {
                        command.getErr().println("glassay: " + Printable.of(String.valueOf(problem.getMessage())));
                    } else {
                        problem.printStackTrace(command.getErr());
                    }
                    return Summary.NO_VERDICT;
                });
    }
}
