package glassay.harness.stranger;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.Supervisor;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What a port finds in its worker. This module has the class path of a user's project, whereas {@code backends} has LWJGL on its own. */
class PortSurroundingsTest {
    private static final Script SCRIPT =
            ScriptParser.parse("a.gls", "glFlush()").script();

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
}
