package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.DefaultSurface;
import glassay.harness.UsageException;
import glassay.judge.picture.ImageComparison;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs on 565, with real worker processes. */
@Tag("slow")
class DefaultSurfaceTest {
    @TempDir
    Path out;

    private final Cases cases = new Cases().under("test");

    /** Gives 8888 whatever it is asked for, as the contract of a backend lets it. */
    public static final class Deep implements Backend {
        @Override
        public Context open(Surface surface) {
            return new ReferenceBackend().open(Surface.of(SurfaceFormat.DEFAULT));
        }
    }

    /** Refuses the surface. */
    public static final class Refusing implements Backend {
        @Override
        public Context open(Surface surface) {
            throw new BackendException("no such config");
        }
    }

    /** Ends its worker when it is asked for a context. */
    public static final class Exiting implements Backend {
        @Override
        public Context open(Surface surface) {
            System.exit(3);
            throw new AssertionError();
        }
    }

    @Test
    void onlyTheCasesThatNameNoSurfaceMove() {
        Map<String, BitDepths> seen = new ConcurrentHashMap<>();
        cases.add(
                "default", gl -> seen.put("default", gl.capabilities().surface().bits()));
        cases.on(SurfaceFormat.DEFAULT)
                .add("own", gl -> seen.put("own", gl.capabilities().surface().bits()));

        certify("reference");

        assertThat(seen)
                .isEqualTo(
                        Map.of("default", new BitDepths(5, 6, 5, 0, 16, 8), "own", new BitDepths(8, 8, 8, 8, 16, 8)));
        assertThat(out.resolve("results.jsonl")).content().contains("\"surface\":\"565\",\"images\":\"exact\"");
    }

    @Test
    void aBackendWithoutTheSurfaceDoesNotStart() {
        cases.add("any", ScriptBuilder::glFlush);

        assertThatThrownBy(() -> certify(Deep.class.getName()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("has no 565 surface: asked for one, it gave 8, 8, 8 and 8 bits");
        assertThatThrownBy(() -> certify(Refusing.class.getName()))
                .isInstanceOf(UsageException.class)
                .hasMessage("The backend gives no context on the 565 surface: no such config");
    }

    @Test
    void aCrashOnTheFirstSurfaceLeavesItsLog() {
        cases.add("any", ScriptBuilder::glFlush);
        Path log = out.resolve("logs/failed-start.log");

        assertThatThrownBy(() -> certify(Exiting.class.getName()))
                .hasMessageContainingAll("status 3", "Exiting.open(DefaultSurfaceTest.java:")
                .hasMessageEndingWith("Log: " + log);
        assertThat(log).content().contains("System.exit");
    }

    private void certify(String backend) {
        RunOptions options = SampleOptions.plain(
                new BackendOptions(backend, List.of(), List.of(), BackendOptions.DEFAULT_TIMEOUT),
                new CaseFilter(List.of(), List.of()),
                DefaultSurface.RGB_565,
                ImageComparison.EXACT,
                out,
                1,
                false);
        try (Certification run = Certification.start(options, cases.toList())) {
            IntStream.range(0, run.cases().size()).forEach(run::result);
            run.finish();
        }
    }
}
