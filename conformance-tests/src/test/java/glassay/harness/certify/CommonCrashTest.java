package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.worker.BackendOptions;
import glassay.catalogue.Catalogue;
import glassay.harness.DefaultSurface;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A crash in a common call costs a few workers, and not one for each case. */
@Tag("slow")
class CommonCrashTest {
    @TempDir
    Path folder;

    /** Dies in each call with a heap buffer, or in each call of one method, and leaves a byte in a file each time. */
    public static final class Port implements Backend {
        @Override
        public Context open(Surface surface) {
            String fatal = System.getProperty("fatal");
            return new AlteredReference(Extension.IMPLEMENTED, method -> true, call -> {
                        if (fatal.equals("heap")
                                ? Stream.of(call.arguments())
                                        .anyMatch(argument -> argument instanceof Buffer buffer && !buffer.isDirect())
                                : call.method().getName().equals(fatal)) {
                            Files.writeString(
                                    Path.of(System.getProperty("deaths")),
                                    "x",
                                    StandardOpenOption.CREATE,
                                    StandardOpenOption.APPEND);
                            Runtime.getRuntime().halt(3);
                        }
                        return call.proceed();
                    })
                    .open(surface);
        }
    }

    @Test
    void casesGoRoundAHeapBufferThatCrashes() throws IOException {
        Results results = certify("heap", "basics", "fog.form", "light.form", "material.form");

        assertThat(results.bugs()).singleElement().satisfies(bug -> {
            assertThat(bug.title()).startsWith("Crash in ").endsWith(" with a heap buffer");
            assertThat(bug.avoidedBy()).hasSizeGreaterThan(20);
        });
        assertThat(results.counts()).containsOnlyKeys(Status.PASS, Status.CRASH);
        assertThat(Files.size(folder.resolve("deaths"))).isLessThanOrEqualTo(10);
    }

    @Test
    void aCallWithNoOtherFormBlocksAndItsBasicCaseJoinsTheRun() throws IOException {
        Results results = certify("glPushMatrix", "matrix.modelview", "matrix.projection");

        assertThat(results.cases())
                .filteredOn(result -> result.status() == Status.CRASH)
                .map(CaseResult::id)
                .containsExactly("basics.draw.matrices");
        assertThat(results.bugs())
                .singleElement()
                .satisfies(bug -> assertThat(bug.blocks()).hasSizeGreaterThan(3));
        assertThat(results.isFinished()).isTrue();
        assertThat(folder.resolve("out/bugs.json"))
                .content()
                .contains(
                        "Crash in glPushMatrix", results.bugs().get(0).blocks().get(0));
        assertThat(Files.size(folder.resolve("deaths"))).isLessThanOrEqualTo(10);
    }

    private Results certify(String fatal, String... includes) {
        BackendOptions backend =
                BackendOptions.of(Port.class.getName(), "-Dfatal=" + fatal, "-Ddeaths=" + folder.resolve("deaths"));
        RunOptions options = SampleOptions.plain(
                backend,
                new CaseFilter(List.of(includes), List.of()),
                DefaultSurface.RGBA_8888,
                ImageComparison.ENVELOPE,
                folder.resolve("out"),
                1,
                false);
        try (Certification run = Certification.start(options, Catalogue.all())) {
            run.complete(result -> {});
            return run.finish();
        }
    }
}
