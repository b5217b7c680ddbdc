package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerClasspathTest {
    private static final String EGL_CONTEXT = "javax/microedition/khronos/egl/EGLContext.class";
    private static final BackendOptions JSR239 = BackendOptions.of("jsr239");
    private static final BackendOptions CLASS = BackendOptions.of("example.PortBackend");

    @TempDir
    Path folder;

    @Test
    void underMavenAWorkerGetsNoModuleAndNoLibraryOfOursThatItDoesNotNeed() throws IOException {
        File agent = plain("agent.jar");
        File model = plain("spec-model.jar", EGL_CONTEXT);
        File backends = plain("backends.jar");
        File judge = plain("judge.jar");
        File math = plain("commons-math3-3.6.1.jar");
        File ours = plain("picocli-4.7.7.jar");
        File theirs = plain("picocli-4.0.0.jar");
        File port = plain("port.jar", EGL_CONTEXT);
        WorkerClasspath maven = new WorkerClasspath(
                List.of(agent, model, backends), List.of(judge), Set.of(math.getName(), ours.getName()));
        String withoutPort = path(judge, backends, model, math, agent, ours, theirs);

        assertThat(maven.entries(JSR239, withoutPort + File.pathSeparator + port))
                .containsExactly(theirs, port, agent);
        assertThat(maven.entries(JSR239, withoutPort)).containsExactly(math, theirs, agent, model, backends);
        assertThat(maven.entries(CLASS, withoutPort)).containsExactly(math, theirs, agent, model, backends);
        assertThat(maven.entries(BackendOptions.of("reference"), withoutPort))
                .containsExactly(agent, model, backends, math, theirs);
    }

    @Test
    void aPortGetsOnlyItsPartOfTheStandAloneJar() throws IOException {
        File jar = jar(
                "all.jar",
                WorkerClasspath.WORKER_ENTRIES,
                "glassay/",
                "glassay/agent/Agent.class",
                "glassay/model/Model.class",
                "glassay/judge/Judge.class",
                "picocli/A.class");
        WorkerClasspath alone = new WorkerClasspath(List.of(jar, jar, jar), List.of(jar), Set.of());
        Files.createDirectory(folder.resolve("lib"));
        File all = new File(plain("lib/port.jar", EGL_CONTEXT).getParentFile(), "*");
        BackendOptions port =
                new BackendOptions("jsr239", List.of(all.getPath()), List.of(), BackendOptions.DEFAULT_TIMEOUT);

        assertThat(alone.entries(CLASS, jar.getPath()))
                .map(WorkerClasspathTest::contents)
                .containsExactly(List.of("glassay/agent/Agent.class", "glassay/model/Model.class"));
        List<File> entries = alone.entries(port, jar.getPath());
        assertThat(entries).hasSize(2).startsWith(all);
        assertThat(contents(entries.get(1))).containsExactly("glassay/agent/Agent.class");
    }

    @Test
    void aPortGoesFirstEvenFromAJarThatListsTheClassPath() throws IOException {
        File own = plain("own.jar");
        File port = plain("a port.jar");
        File list = jar("list.jar", "Class-Path", "own.jar a%20port.jar");
        WorkerClasspath shortened = new WorkerClasspath(List.of(own), List.of(), Set.of());

        assertThat(shortened.entries(JSR239, list.getPath())).containsExactly(port, list, own);
        assertThat(shortened.entries(BackendOptions.of("reference"), list.getPath()))
                .startsWith(own);
    }

    /** Each entry holds its own name. */
    private static List<String> contents(File jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                assertThat(zip.getInputStream(entry)).hasContent(entry.getName());
            }
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static String path(File... entries) {
        return Stream.of(entries).map(File::getPath).collect(Collectors.joining(File.pathSeparator));
    }

    private File plain(String name, String... entries) throws IOException {
        return jar(name, "Built-For", "tests", entries);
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
