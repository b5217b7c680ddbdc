package glassay.harness.check;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.history.PortFault;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import glassay.report.result.ReducedScript;
import glassay.report.run.Results;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault that needs a history is found in a game of 1,000 frames, and reduced. {@code -Dassurance.history=REGEX} picks others. */
@Tag("slow")
class HistoryFaultsTest {
    private static final String MET_BY_THE_GAME = String.join(
            "|",
            "alpha-mask-blocks-stencil-writes",
            "points-and-lines-have-no-fog",
            "arrays-read-buffer-bound-at-draw",
            "current-color-waits-for-other-uniform",
            "sub-image-counts-its-offset-twice",
            "large-texture-is-black",
            "clear-stays-inside-viewport",
            "units-share-one-texture-switch",
            "long-strip-restarts",
            "array-enabled-after-its-pointer-is-not-read");
    private static final int WIDTH = 48;
    private static final int HEIGHT = 64;

    @TempDir
    Path folder;

    static Stream<Named<PortFault>> faults() {
        return PortFault.all().stream()
                .filter(fault -> fault.id().matches(System.getProperty("assurance.history", MET_BY_THE_GAME)))
                .map(fault -> Named.of(fault.id(), fault));
    }

    private Path record(Backend backend) throws Exception {
        return Checks.record(
                folder.resolve("game.glt"),
                backend,
                WIDTH,
                HEIGHT,
                1000,
                "1-/250",
                gl -> new Game(gl, WIDTH, HEIGHT)::draw);
    }

    @Test
    void theGameItselfHasNoFault() throws Exception {
        Results results = Checks.asRecorded(record(new ReferenceBackend()));
        assertThat(results.cases())
                .hasSize(5)
                .noneMatch(result -> result.status().isFailure());
        assertThat(results.run().program().faults()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isFoundAndReduced(PortFault fault) throws Exception {
        Backend port = fault.plantedIn(new ReferenceBackend());
        Path file = record(port);
        Results recorded = Checks.asRecorded(file);
        assertThat(recorded.run().program().faults()).isEmpty();
        assertThat(recorded.bugs()).isNotEmpty();
        int frame =
                Integer.parseInt(recorded.bugs().get(0).example().result().id().replaceFirst(".*\\.", ""));

        ReducedScript reduced = Checks.replayed(file, port, frame, frame, 1)
                .bugs()
                .get(0)
                .example()
                .finding()
                .minimal();
        assertThat(reduced.calls()).isLessThanOrEqualTo(40);
        Script script = ScriptParser.parse(
                        "reduced", Files.readString(Checks.folderOf(file).resolve(reduced.script())))
                .script();
        assertThat(Stream.of(port, new ReferenceBackend()))
                .extracting(backend -> new CaseRunner(new LocalHost(backend))
                        .run(script, List.of())
                        .judgement()
                        .status())
                .containsExactly(Status.FAIL, Status.PASS);
    }
}
