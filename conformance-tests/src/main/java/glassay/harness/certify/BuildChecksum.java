package glassay.harness.certify;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Tells one build of an implementation from the next, which says the same of itself. */
final class BuildChecksum {
    private BuildChecksum() {}

    /** Of the jars and classes on the class path of a run, which under Maven has the project's folders too. Empty if it has none. */
    static Optional<String> of(RunOptions options) throws IOException {
        List<String> classpath = new ArrayList<>(options.backend().classpath());
        if (options.command().isMaven()) {
            Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .filter(entry -> new File(entry).isDirectory())
                    .forEach(classpath::add);
        }
        CRC32 checksum = new CRC32();
        boolean found = false;
        for (String entry : classpath) {
            for (Path file : entry.endsWith("*")
                    ? files(Path.of(entry.replaceFirst("\\*$", ".")), 1, ".jar")
                    : files(Path.of(entry), Integer.MAX_VALUE, Files.isDirectory(Path.of(entry)) ? ".class" : "")) {
                try (InputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
                    in.transferTo(OutputStream.nullOutputStream());
                    found = true;
                }
            }
        }
        return found ? Optional.of(Long.toHexString(checksum.getValue())) : Optional.empty();
    }

    /** What cannot be read is no part of the build, because the worker cannot load it either. */
    private static SortedSet<Path> files(Path root, int depth, String ending) throws IOException {
        SortedSet<Path> files = new TreeSet<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && file.toString().endsWith(ending) && Files.isReadable(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }
}
