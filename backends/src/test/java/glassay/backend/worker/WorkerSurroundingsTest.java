package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a worker needs of the machine. */
class WorkerSurroundingsTest {
    private static final Script SCRIPT =
            ScriptParser.parse("a.gls", "glFlush()").script();

    @TempDir
    Path folder;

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
