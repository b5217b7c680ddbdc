package glassay.cli;

import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.report.Printable;
import java.util.OptionalInt;
import picocli.CommandLine;

/** The main class of {@code glassay.jar}. */
@CommandLine.Command(
        name = "glassay",
        description = "A conformance suite for JSR 239, the Java binding for OpenGL ES 1.1.",
        subcommands = {
            CertifyCommand.class,
            ListCommand.class,
            RunCommand.class,
            ExplainCommand.class,
            CompareCommand.class,
            MergeCommand.class,
            CheckImageCommand.class,
            RecordCommand.class,
            RecorderCommand.class,
            AgentCommand.class
        },
        synopsisSubcommandLabel = "COMMAND",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:No failure.",
            "1:Failures.",
            "2:Wrong usage, a backend that cannot start, nothing judged, or an error of glassay's own."
        })
public final class Glassay {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) throws InterruptedException {
        OptionalInt elsewhere = TunedJvm.run(arguments);
        System.exit(elsewhere.isPresent() ? elsewhere.getAsInt() : commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Glassay())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, arguments) -> {
                    CommandLine command = problem.getCommandLine();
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
