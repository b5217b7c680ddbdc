package glassay.cli;

import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.WorkerFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's archive of the classes that a certification loads, which halves the time in which it starts. A small run of the
 * reference makes it, once for each jar and JVM. The JVM ignores an archive that does not fit, and a run needs none.
 */
final class ClassArchive implements AutoCloseable {
    /** Each has about 40 MB. */
    private static final int MOST_KEPT = 3;

    private static final long LONGEST_TRAINING_SECONDS = 60;
    private static final String ENDING = ".jsa";

    private final File jar;
    private final File folder;
    private final File file;
    private @Nullable Process training;

    ClassArchive(File jar, File folder) {
        this.jar = jar;
        this.folder = folder;
        List<Object> identity = List.of(
                jar.getPath(),
                jar.length(),
                jar.lastModified(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
        file = new File(folder, Integer.toHexString(identity.hashCode()).concat(ENDING));
    }

    /** An archive is code, so it stays out of the temporary folder, where other users write. */
    static File usualFolder() {
        String cache = System.getenv("XDG_CACHE_HOME");
        return cache != null && new File(cache).isAbsolute()
                ? new File(cache, "glassay")
                : new File(System.getProperty("user.home"), ".cache/glassay");
    }

    /** For a JVM that is to use it. */
    List<String> options() {
        List<String> options = new ArrayList<>();
        if (folder.isAbsolute() && file.length() > 0) {
            options.addAll(BackendOptions.usingArchive(file.getPath()));
            options.add(String.join("", "-D", BackendOptions.ARCHIVE_PROPERTY, "=", file.getPath()));
        }
        return options;
    }

    /** Starts the training run beside the command. */
    void makeIfMissing(List<String> java) {
        if (file.exists() || !folder.isAbsolute()) {
            return;
        }
        try {
            Path scratch = Files.createDirectories(scratch());
            List<String> command = new ArrayList<>(java);
            command.addAll(List.of(
                    "-XX:ArchiveClassesAtExit=" + scratch.resolve(file.getName()),
                    "-cp",
                    jar.getPath(),
                    ClassArchive.class.getName()));
            training = new ProcessBuilder(command)
                    .directory(scratch.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException notWritable) {
            // Then each run starts slowly.
        }
    }

    private Path scratch() {
        return folder.toPath().resolve(ProcessHandle.current().pid() + ".training");
    }

    /** The training run, in a folder of its own. */
    public static void main(String[] arguments) throws IOException {
        TunedJvm.endWithParent();
        Files.writeString(Path.of("a.gls"), "glClear(GL_COLOR_BUFFER_BIT)");
        for (String command : List.of(
                "certify --backend reference --jobs 1 --out a --include basics.texture,picture.lighting.clamping",
                "certify --rerun a --out b",
                "run a.gls")) {
            Glassay.commandLine().execute(command.split(" ", -1));
        }
        System.exit(0);
    }

    /** Waits for the training run. One that fails leaves an empty archive, so that not every command waits for another. */
    void keep() throws InterruptedException {
        if (training == null) {
            return;
        }
        Path made = scratch().resolve(file.getName());
        try {
            if (training.waitFor(LONGEST_TRAINING_SECONDS, TimeUnit.SECONDS)
                    && training.exitValue() == 0
                    && Files.exists(made)) {
                Files.move(made, file.toPath(), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.createFile(file.toPath());
            }
        } catch (IOException madeMeanwhileOrNoRoom) {
            // Either way there is nothing to do.
        }
    }

    @Override
    public void close() {
        if (training != null) {
            training.destroyForcibly().onExit().join();
            removeOld();
        }
    }

    /** With what the training runs of ended processes have left. */
    private void removeOld() {
        List<File> all =
                Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).toList();
        all.stream()
                .filter(each -> each.getName().endsWith(ENDING))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(MOST_KEPT)
                .forEach(File::delete);
        all.stream()
                .filter(each -> each.getName().matches("\\d{1,18}\\.training"))
                .filter(each -> each.toPath().equals(scratch())
                        || ProcessHandle.of(Long.parseLong(each.getName().replace(".training", "")))
                                .isEmpty())
                .forEach(each -> WorkerFolder.remove(each.toPath()));
    }
}
