package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a worker needs of the machine, and what a port finds in it. */
class WorkerSurroundingsTest {
    private static final Script SCRIPT = Recorder.record(
            DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), Recording.class, Recording::glFlush);
    private static final BackendOptions PORT = BackendOptions.of("jsr239");

    @TempDir
    Path folder;

    /** Refuses to start, with what it finds for a reason. */
    public static final class Onlooker implements Backend {
        public Onlooker() throws IOException {
            throw new BackendException("LWJGL " + ClassLoader.getSystemResource("org/lwjgl/Version.class")
                    + ", its properties "
                    + System.getProperties().stringPropertyNames().stream()
                            .filter(name -> name.startsWith("org.lwjgl"))
                            .toList()
                    // This waits for ever if another thread is reading.
                    + ", input " + System.in.read());
        }

        @Override
        public Context open(Surface surface) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void aPortFindsNothingOfOurLwjglAndNobodyWaitsForStandardInput() {
        try (Host host = new Supervisor(BackendOptions.of(Onlooker.class.getName()))) {
            assertThatThrownBy(() -> host.replay(SCRIPT)).hasMessage("LWJGL null, its properties [], input -1");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "its folder for sockets is the temporary one")
    void aLongTemporaryFolderWillDo() throws IOException {
        Path deep = Files.createDirectory(folder.resolve("long".repeat(30)));
        String before = System.setProperty("java.io.tmpdir", deep.toString());
        try (Host host = new Supervisor(BackendOptions.of("reference"))) {
            assertThat(host.replay(SCRIPT).ending()).isEqualTo(Replay.Ending.FINISHED);
            assertThat(deep).isNotEmptyDirectory();
        } finally {
            System.setProperty("java.io.tmpdir", before);
        }
        assertThat(deep).isEmptyDirectory();
    }

    @Test
    void aPortGetsTheStandAloneJarWithoutItsLibraries() throws IOException {
        File jar = jar("all.jar", WorkerClasspath.WORKER_ENTRIES, "glassay/", "glassay/Own.class", "picocli/A.class");

        try (ZipFile given = new ZipFile(WorkerClasspath.of(PORT, jar.getPath(), Set.of(jar)))) {
            assertThat(given.stream()).map(ZipEntry::getName).containsExactly("glassay/Own.class");
            assertThat(given.getInputStream(given.getEntry("glassay/Own.class")))
                    .hasContent("glassay/Own.class");
        }
    }

    @Test
    void aPortGoesFirstEvenFromAJarThatListsTheClassPath() throws IOException {
        File own = jar("own.jar", "Built-For", "tests");
        File port = jar("a port.jar", "Built-For", "tests");
        File list = jar("list.jar", "Class-Path", "own.jar a%20port.jar");

        assertThat(entries(PORT, list, own)).containsExactly(port, list, own);
        assertThat(entries(BackendOptions.of("reference"), list, own)).startsWith(own);
    }

    private static List<File> entries(BackendOptions options, File inherited, File own) throws IOException {
        return List.of(WorkerClasspath.of(options, inherited.getPath(), Set.of(own))
                        .split(File.pathSeparator))
                .stream()
                .map(File::new)
                .toList();
    }

    private File jar(String name, String attribute, String value, String... entries) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue(attribute, value);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(folder.resolve(name)), manifest)) {
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(entry.getBytes());
            }
        }
        return folder.resolve(name).toFile().getCanonicalFile();
    }
}
