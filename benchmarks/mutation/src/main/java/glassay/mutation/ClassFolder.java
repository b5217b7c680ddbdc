package glassay.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassName;

/** A temporary folder of altered classes. It is never on the class path of this JVM. */
record ClassFolder(Path path) implements AutoCloseable {
    ClassFolder() throws IOException {
        this(Files.createTempDirectory("mutation"));
    }

    void add(ClassName name, byte[] bytes) throws IOException {
        Path file = file(name);
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    byte[] read(ClassName name) throws IOException {
        return Files.readAllBytes(file(name));
    }

    private Path file(ClassName name) {
        return path.resolve(name.asInternalName() + ".class");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
