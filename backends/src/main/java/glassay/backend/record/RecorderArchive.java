package glassay.backend.record;

import glassay.agent.javase.record.RecordingAgent;
import glassay.backend.IsolatingClassLoader;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The recorder's classes as a jar, with no copy of the API. */
public final class RecorderArchive {
    private static final String PACKAGE = "glassay/agent";

    private RecorderArchive() {}

    /** For Java 8 or later and for Android. It is also the Java agent. */
    public static void writeForJavaSe(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", RecordingAgent.class.getName());
        Path home = home();
        try (FileSystem zip = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home);
                JarOutputStream out =
                        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)), manifest)) {
            Path root = zip == null ? home : zip.getPath("/");
            try (Stream<Path> files = Files.walk(root.resolve(PACKAGE))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    out.putNextEntry(
                            new ZipEntry(root.relativize(file).toString().replace('\\', '/')));
                    Files.copy(file, out);
                }
            }
        }
    }

    /** Preverified for CLDC 1.1. */
    public static void writeForJavaMe(Path jar) throws IOException {
        try (InputStream code =
                RecorderArchive.class.getResourceAsStream("/glassay/backend/remote/midlet-recorder.zip")) {
            if (code == null) {
                throw new IOException("this build of glassay lacks the recorder for Java ME. Build it with Maven.");
            }
            Files.copy(code, jar, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static Path home() throws IOException {
        try {
            return Path.of(IsolatingClassLoader.homeOf(RecordingAgent.class).toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
