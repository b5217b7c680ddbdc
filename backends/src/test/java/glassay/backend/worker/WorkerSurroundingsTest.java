package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a worker needs of the machine, and what a port finds in it. */
class WorkerSurroundingsTest {
    private static final Script SCRIPT =
            ScriptParser.parse("a.gls", "glFlush()").script();

    @TempDir
    Path folder;

    /** Refuses to start, with what it finds for a reason. */
    public static final class Onlooker implements Backend {
        public Onlooker() throws IOException {
            throw new BackendException("LWJGL " + ClassLoader.getSystemResource("org/lwjgl/Version.class")
                    + ", scripts " + ClassLoader.getSystemResource("glassay/script/Script.class")
                    + ", properties of LWJGL "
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
    void aPortFindsNeitherOurLwjglNorOurScriptsAndNobodyWaitsForStandardInput() {
        try (Host host = new Supervisor(BackendOptions.of(Onlooker.class.getName()))) {
            assertThatThrownBy(() -> host.replay(SCRIPT))
                    .hasMessage("LWJGL null, scripts null, properties of LWJGL [], input -1");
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
}
