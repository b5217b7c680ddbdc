package glassay.report.html;

import glassay.report.LinkedFiles;
import glassay.report.Templates;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The details of cases, rules and verdicts, in scripts that a page loads when it needs them. Their first line tells them from
 * anyone else's files, which are neither overwritten nor removed.
 */
public final class DetailFiles {
    private static final String FOLDER = "details";
    private static final String MARK = "// Details for the glassay report in ../index.html\n";

    /** In characters. A browser loads this much in a few milliseconds. */
    private static final int PART_SIZE = 500_000;

    private final LinkedFiles files;
    private final String folder;
    private final List<Part> parts = new ArrayList<>();
    private final StringBuilder pending = new StringBuilder();
    private int first;
    private int count;

    /** A file, and the number of the first item in it. */
    record Part(String link, int first) {}

    /** Replaces the details that are in an output folder. */
    DetailFiles(Path out) throws IOException {
        remove(out);
        this.files = new LinkedFiles(out);
        this.folder = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? FOLDER : FOLDER + "-" + number)
                .filter(name ->
                        isFolder(out.resolve(name)) || !Files.exists(out.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    public static void remove(Path out) throws IOException {
        for (Path folder : list(out, FOLDER + "*")) {
            if (isFolder(folder) && folder.getFileName().toString().matches(FOLDER + "(-\\d+)?")) {
                for (Path file : list(folder, "*.js")) {
                    if (Templates.startsWith(file, MARK)) {
                        Files.delete(file);
                    }
                }
            }
        }
    }

    void add(Object item) throws IOException {
        pending.append(PageJson.of(item)).append(",\n");
        count++;
        if (pending.length() >= PART_SIZE) {
            flush();
        }
    }

    List<Part> finish() throws IOException {
        if (count > first) {
            flush();
        }
        return parts;
    }

    private void flush() throws IOException {
        String link =
                files.add(folder + "/" + (parts.size() + 1) + ".js", MARK + "glassayDetails([\n" + pending + "]);\n");
        parts.add(new Part(link, first));
        first = count;
        pending.setLength(0);
    }

    private static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(paths::add);
        }
        return paths;
    }
}
