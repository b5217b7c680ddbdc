package glassay.cli.option;

import glassay.backend.remote.AgentToken;
import glassay.report.run.RerunCommand;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the token is that agents are made with, and admitted by. */
public final class TokenOption {
    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description =
                    "For agent: the file with the token, which is made if it is missing. Default: ~/.glassay/agent-token.")
    @Nullable
    Path file;

    /** What another command needs for the same token. */
    public String asArguments() {
        return file == null ? "" : " " + RerunCommand.quoted(Stream.of("--token-file", file.toString()));
    }

    public String token() {
        return AgentToken.in(file == null ? AgentToken.usualFile() : file);
    }
}
