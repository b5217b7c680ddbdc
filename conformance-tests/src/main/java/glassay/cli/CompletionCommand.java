package glassay.cli;

import glassay.cli.output.Summary;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code glassay completion}. */
@CommandLine.Command(
        name = "completion",
        description = "Prints a completion script for bash and zsh: source <(glassay completion).")
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash(spec().root().name(), spec().root().commandLine()));
        out().flush();
        return Summary.NO_FAILURE;
    }
}
