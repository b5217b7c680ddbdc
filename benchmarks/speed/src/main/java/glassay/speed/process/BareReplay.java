package glassay.speed.process;

import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.Catalogue;
import glassay.harness.Bench;
import glassay.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs the default cases on the native driver in this process, and writes to a file the seconds spent replaying. */
public final class BareReplay implements Host {
    private final Host host = new LocalHost(new LwjglBackend());
    private long nanos;

    public static void main(String[] arguments) throws IOException {
        try (BareReplay replay = new BareReplay()) {
            Bench bench = new Bench(replay);
            Catalogue.all().forEach(each -> each.run(bench));
            Files.writeString(Path.of(arguments[0]), String.valueOf(replay.nanos / 1e9));
        }
    }

    @Override
    public Replay replay(Script script) {
        long start = System.nanoTime();
        Replay replay = host.replay(script);
        nanos += System.nanoTime() - start;
        return replay;
    }

    @Override
    public Map<String, Integer> constants() {
        return host.constants();
    }

    @Override
    public void reset() {
        host.reset();
    }

    @Override
    public void close() {
        host.close();
    }
}
