package glassay.speed;

import glassay.speed.frame.FramesCommand;
import glassay.speed.frame.RecordingCommand;
import glassay.speed.process.ProcessesCommand;
import picocli.CommandLine;

/** The main class of {@code speed.jar}. */
@CommandLine.Command(
        name = "speed",
        description = "Times glassay, and prints Markdown tables of the figures against their targets.",
        subcommands = {FramesCommand.class, ProcessesCommand.class, RecordingCommand.class})
public final class Speed {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Speed())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }
}
