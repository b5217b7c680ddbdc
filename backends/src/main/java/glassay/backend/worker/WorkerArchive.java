package glassay.backend.worker;

import glassay.agent.javase.Worker;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's archive of the classes that the workers of one implementation load. Early workers list theirs. Once several have been
 * replaced, many more will be, so a JVM in the background makes the archive for those. A worker needs none.
 */
final class WorkerArchive {
    private static final int ENDINGS_BEFORE = 8;

    /** With these the user has chosen how classes are shared, or has them changed as they load. */
    private static final String CHOSEN = "-Xshare|-XX:[+-]?\\w*(Shared|Archive|AOT|ClassList)|-(java)?agent|-Xrun";

    /** Java 8 lacks some of the options, and hides one. */
    private static final List<String> ON_ANY_JAVA =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions");

    private static final String ARCHIVE = "worker.jsa";

    private final List<Path> lists = new ArrayList<>();
    private @Nullable Path folder;
    private @Nullable Process dump;
    private int starts;
    private int endings;

    /**
     * The options for the next worker. The first gets none, since it is often the only one.
     *
     * @param jvm its command up to the class path
     */
    synchronized List<String> nextOptions(BackendOptions options, List<String> jvm, List<File> classpath) {
        try {
            return starts++ == 0 || Worker.mayHave(CHOSEN, options.givenToJvm())
                    ? List.of()
                    : advance(options, jvm, classpath);
        } catch (IOException noArchive) {
            return List.of();
        }
    }

    private List<String> advance(BackendOptions options, List<String> jvm, List<File> classpath) throws IOException {
        folder = folder == null ? ShutdownHook.lastingFolder() : folder;
        List<String> more = new ArrayList<>(ON_ANY_JAVA);
        if (dump == null && endings < ENDINGS_BEFORE) {
            Path list = Files.createTempFile(folder, "classes", ".txt");
            lists.add(list);
            more.add("-XX:DumpLoadedClassList=" + list);
        } else if (dump == null) {
            dump = ShutdownHook.start(dumping(folder, jvm, classpath)
                    .directory(options.workingDirectory().map(Path::toFile).orElse(null)));
        } else if (!dump.isAlive() && dump.exitValue() == 0 && Files.exists(folder.resolve(ARCHIVE))) {
            more.add("-Xshare:auto");
            more.addAll(BackendOptions.usingArchive(folder.resolve(ARCHIVE).toString()));
        }
        return more;
    }

    synchronized void noteEnding() {
        endings++;
    }

    /** The JVM only loads the classes, and runs none. It cannot take any from a folder, or from a jar that follows one. */
    private ProcessBuilder dumping(Path in, List<String> jvm, List<File> classpath) throws IOException {
        List<String> command = new ArrayList<>(jvm);
        command.addAll(ON_ANY_JAVA);
        command.addAll(List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + Files.write(in.resolve("all.txt"), listed(), StandardCharsets.ISO_8859_1),
                "-XX:SharedArchiveFile=" + in.resolve(ARCHIVE),
                "-Djava.class.path="
                        + classpath.stream()
                                .takeWhile(File::isFile)
                                .map(File::getPath)
                                .collect(Collectors.joining(File.pathSeparator))));
        return new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    /** A list's last line may be cut short. Its ids mean nothing in another, and only classes of other loaders need them. */
    private Set<String> listed() throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        for (Path list : lists) {
            String text = Files.readString(list, StandardCharsets.ISO_8859_1);
            text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .filter(line -> !line.contains(" source: "))
                    .forEach(line -> classes.add(line.replaceFirst(" id: \\d+", "")));
        }
        return classes;
    }
}
