package glassay.cli;

import glassay.backend.record.RecorderArchive;
import glassay.harness.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay recorder}. */
@CommandLine.Command(
        name = "recorder",
        description = "Writes the recorder as a library, for a program that record cannot start.")
final class RecorderCommand extends Subcommand {
    private static final String NAME = "glassay-recorder.jar";

    @Parameters(paramLabel = "FORM", description = "jar for Java 8 or later, android, or midlet for Java ME.")
    String form = "";

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "The jar, or a folder for it. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of(NAME);

    @Override
    public Integer call() {
        Path jar = Files.isDirectory(out) ? out.resolve(NAME) : out;
        try {
            switch (form) {
                case "jar", "android" -> RecorderArchive.writeForJavaSe(jar);
                case "midlet" -> RecorderArchive.writeForJavaMe(jar);
                default ->
                    throw new UsageException("There is no recorder '" + form + "'. Choose jar, midlet or android.");
            }
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot write " + jar + ": " + UsageException.of(e).getMessage(), e);
        }
        out().println("Wrote " + jar + ". Add it to the program, and wrap its EGL:");
        out().println("  GlRecorder recorder = "
                + (form.equals("midlet")
                        ? "glassay.agent.midp.MidletRecordings.toStream(stream);"
                        : "glassay.agent.javase.record.Recordings.toFile(file);"));
        out().println("  EGL10 egl = (EGL10) recorder.wrap(EGLContext.getEGL());");
        return 0;
    }
}
