package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunedJvmTest {
    @TempDir
    Path folder;

    @Test
    void aCommandStaysInThisJvmIfASecondCouldChangeWhatItDoes() {
        assertThat(TunedJvm.suits("certify", "--backend", "reference")).isTrue();
        assertThat(TunedJvm.suits("certify", "--baseline", "/dev/fd/63")).isFalse();
        assertThat(TunedJvm.suits("certify", "--fuzz=1m")).isFalse();
        assertThat(TunedJvm.suits()).isFalse();
        assertThat(List.of("-Xmx512m", "-Djava.io.tmpdir=x")).allMatch(TunedJvm::isPassedOn);
        assertThat(List.of("-agentlib:jdwp=server=y", "-XX:+UseG1GC", "-Dcom.sun.management.jmxremote.port=1"))
                .noneMatch(TunedJvm::isPassedOn);
    }

    @Test
    void theStatusAndTheOutputAreTheChilds() throws Exception {
        Process parent = start("merge", "no such * folder");

        assertThat(parent.waitFor()).isEqualTo(2);
        assertThat(folder.resolve("log")).content().contains("no such * folder");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noProcessOutlivesTheFirst(boolean killed) throws Exception {
        Process parent = start("certify", "--backend", "reference", "--jobs", "1");
        while (parent.isAlive() && !Files.exists(folder.resolve("target/conformance/pictures"))) {
            Thread.sleep(20);
        }
        List<ProcessHandle> others = parent.descendants().toList();
        assertThat(parent.children()).isNotEmpty();

        (killed ? (Runnable) parent::destroyForcibly : (Runnable) parent::destroy).run();

        parent.waitFor();
        for (ProcessHandle other : others) {
            while (other.info().command().isPresent()) {
                Thread.sleep(20);
            }
        }
        String log = Files.readString(folder.resolve("log"));
        assertThat(log.contains("interrupted after")).isEqualTo(!killed);
        assertThat(log).doesNotContain("PASS");
    }

    private Process start(String... arguments) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Glassay.class.getName());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> new File(entry).toURI().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("glassay.jar")), manifest).close();
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", "glassay.jar"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return builder.start();
    }
}
