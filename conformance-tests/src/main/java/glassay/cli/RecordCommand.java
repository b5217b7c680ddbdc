package glassay.cli;

import glassay.agent.record.FrameChoice;
import glassay.backend.record.RecordedProcess;
import glassay.backend.worker.BackendOptions;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.report.run.RerunCommand;
import glassay.script.trace.Traces;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay record}. Standard output is the program's alone. */
@CommandLine.Command(
        name = "record",
        description = "Runs a Java program and records its JSR 239 calls, for check. The exit status is the program's.",
        showEndOfOptionsDelimiterInUsageHelp = true)
final class RecordCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The recording, such as game.glt.")
    Path out = Path.of("");

    @Option(
            names = "--pictures",
            paramLabel = "FRAMES",
            description = "The frames whose pictures are kept: all, none, or a list of frames and ranges, with /N for"
                    + " every Nth. Default: ${DEFAULT-VALUE}.")
    String pictures = FrameChoice.DEFAULT;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description =
                    "For a program that runs on glassay.jar: lwjgl or a Backend class, in place of the reference.")
    @Nullable
    String backend;

    @Parameters(paramLabel = "COMMAND", arity = "1..*", description = "The command that starts the program.")
    List<String> command = List.of();

    @Override
    public Integer call() throws InterruptedException {
        try {
            new FrameChoice(pictures);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--pictures: " + e.getMessage(), e);
        }
        Optional<String> other = Optional.ofNullable(backend)
                .filter(name -> !name.equals("jsr239"))
                .map(name -> BackendOptions.of(name).fullName());
        PrintWriter err = spec().commandLine().getErr();
        try (RecordedProcess program = new RecordedProcess(checkedOut(), pictures, other)) {
            int status = program.run(command);
            if (!program.hasRecorded()) {
                err.println("glassay: Nothing was recorded: the program got no EGL from EGLContext.getEGL().");
                return status == 0 ? Summary.NO_VERDICT : status;
            }
            err.println("glassay: Judge the recording with: glassay check "
                    + RerunCommand.quoted(Stream.of(out.toString())));
            return status;
        } catch (IOException e) {
            throw UsageException.of(e);
        }
    }

    /** A slip in the command must not cost a file that is no recording. */
    private Path checkedOut() throws IOException {
        if (Files.exists(out) && !(Files.isRegularFile(out) && (Files.size(out) == 0 || Traces.isRecording(out)))) {
            throw new UsageException("--out " + out + " exists, and is no recording. Give another name.");
        }
        Path folder = Files.createDirectories(
                out.toFile().getCanonicalFile().getParentFile().toPath());
        if (!Files.isWritable(Files.exists(out) ? out : folder)) {
            throw new UsageException("Cannot write --out " + out + ": permission denied.");
        }
        return out;
    }
}
