package glassay.speed.process;

import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.Catalogue;
import glassay.harness.runner.CaseRunner;
import glassay.report.result.CaseResult;
import glassay.report.run.ResultsFile;
import glassay.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs the cases of a certification on the native driver in this process, and writes to a file the seconds spent replaying. Its
 * arguments are its results, whose crashes and hangs it leaves out, and that file.
 */
public final class BareReplay extends ForwardingHost {
    private long nanos;

    private BareReplay() {
        super(new LocalHost(new LwjglBackend()));
    }

    public static void main(String[] arguments) throws IOException {
        Set<String> ids = ResultsFile.read(Path.of(arguments[0])).cases().stream()
                .filter(result -> !result.status().isFatal())
                .map(CaseResult::id)
                .collect(Collectors.toSet());
        try (BareReplay replay = new BareReplay()) {
            CaseRunner caseRunner = new CaseRunner(replay);
            Catalogue.all().stream().filter(each -> ids.contains(each.id())).forEach(each -> caseRunner.run(each));
            Files.writeString(Path.of(arguments[1]), String.valueOf(replay.nanos / 1e9));
        }
    }

    @Override
    public Replay replay(Script script) {
        long start = System.nanoTime();
        Replay replay = super.replay(script);
        nanos += System.nanoTime() - start;
        return replay;
    }
}
