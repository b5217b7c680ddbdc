package glassay.backend.record;

import glassay.agent.javase.record.RecordingAgent;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A command that runs with the {@link RecordingAgent}, and with this process's input and output. */
public final class RecordedProcess implements Closeable {
    private static final String OPTIONS_VARIABLE = "JAVA_TOOL_OPTIONS";

    private final Path folder = Files.createTempDirectory("glassay-record");
    private final Thread onShutdown = new Thread(this::end, "glassay-stop-program");
    private volatile @Nullable Process process;

    /** @param backend the class of a backend whose EGL the program gets in place of its own */
    public RecordedProcess(Path out, String pictures, Optional<String> backend) throws IOException {
        Runtime.getRuntime().addShutdownHook(onShutdown);
        RecorderArchive.writeForJavaSe(folder.resolve(RecordingAgent.JAR));
        Properties settings = new Properties();
        settings.setProperty(RecordingAgent.OUT, out.toAbsolutePath().toString());
        settings.setProperty(RecordingAgent.PICTURES, pictures);
        backend.ifPresent(name -> settings.setProperty(RecordingAgent.BACKEND, name));
        try (OutputStream file = Files.newOutputStream(folder.resolve(RecordingAgent.SETTINGS))) {
            settings.store(file, null);
        }
    }

    /** Gives the exit status. A script or a launcher gets the agent through the environment, which Java remarks on. */
    public int run(List<String> command) throws IOException, InterruptedException {
        String agent = "-javaagent:" + folder.resolve(RecordingAgent.JAR) + "=" + folder;
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).inheritIO();
        if (command.get(0).matches("(?i)(.*[/\\\\])?javaw?(\\.exe)?")) {
            builder.command().add(1, agent);
        } else {
            builder.environment().merge(OPTIONS_VARIABLE, '"' + agent + '"', (theirs, ours) -> theirs + " " + ours);
        }
        Process started = builder.start();
        process = started;
        return started.waitFor();
    }

    /** Whether the program has asked for its EGL. */
    public boolean hasRecorded() {
        return Files.exists(folder.resolve(RecordingAgent.CLAIM));
    }

    @Override
    public void close() {
        end();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException alreadyEnding) {
            // The hook does no harm.
        }
    }

    private void end() {
        Process running = process;
        if (running != null) {
            running.destroy();
            running.onExit().join();
        }
        for (String name : List.of(RecordingAgent.JAR, RecordingAgent.SETTINGS, RecordingAgent.CLAIM, "")) {
            folder.resolve(name).toFile().delete();
        }
    }
}
