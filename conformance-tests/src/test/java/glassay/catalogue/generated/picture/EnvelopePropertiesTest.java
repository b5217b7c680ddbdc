package glassay.catalogue.generated.picture;

import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.catalogue.CatalogueSample;
import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.random.RandomValues;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.Procedure;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.model.pixel.Readout;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The envelope on scenes that are more crowded than any case, whether they are able to fail or not. */
@Tag("slow")
class EnvelopePropertiesTest {
    private static final int ONE_CASE_IN = 8;
    private static final Set<Extension> EXTENSIONS = EnumSet.allOf(Extension.class);
    private static final Arbitrary<DefaultSurface> DEPTHS = Arbitraries.of(DefaultSurface.class);
    private static final Arbitrary<Variant> VARIANTS = Arbitraries.subsetOf(Deviation.values())
            .filter(taken ->
                    !taken.containsAll(Set.of(Deviation.LOWEST_LEVEL_OF_DETAIL, Deviation.HIGHEST_LEVEL_OF_DETAIL)))
            .map(Variant::new);

    private static void assertInside(Variant variant, RandomSource random) {
        SurfaceFormat surface = new SurfaceFormat(
                SceneBuilder.SIDE,
                SceneBuilder.SIDE,
                random.next(DEPTHS).surface().bits(),
                random.next(oneIn(3)) ? 4 : 0);
        CaseRunner runner = new CaseRunner(new LocalHost(variant.backend(EXTENSIONS)));
        DeviceCapabilities glCapabilities = runner.capabilities().gl(surface);
        List<Feature> features = Features.ALL.stream()
                .filter(feature -> feature.appliesTo(glCapabilities))
                .toList();
        Scene scene = random.next(Scene.around(random.next(Arbitraries.of(features)), features, between(2, 10)));

        Judgement judgement = runner.run(Procedure.record(
                        runner.capabilities(), surface, ScriptBuilder.class, gl -> scene.draw(gl, FormChooser.PLAIN)))
                .judgement();

        assertThat(judgement.findings())
                .as("%s with %s", scene.label(), variant)
                .allMatch(finding -> finding.kind() == Finding.Kind.CHOICE);
        assertThat(judgement.status()).isIn(Status.PASS, Status.INCONCLUSIVE);
        // The judge takes the reference's own pixels on trust.
        if (variant.equals(Variant.REFERENCE)) {
            assertThat(EnvelopePreview.of(glCapabilities, scene.script(glCapabilities))
                            .largestExcess())
                    .as(scene.label())
                    .isZero();
        }
    }

    @Test
    void theReferenceLiesInsideItsEnvelope() {
        LongStream.range(0, 100).mapToObj(RandomSource::new).forEach(random -> assertInside(Variant.REFERENCE, random));
    }

    /** The judge finds the ranges of a read with tiles in any case. */
    @Test
    void soDoItsReadsWithoutTilesInTheCatalogue() {
        Capabilities capabilities = new CaseRunner(new LocalHost(new ReferenceBackend())).capabilities();
        int reads = 0;
        for (Case each : Catalogue.all()) {
            if (!each.id().startsWith("size.") && CatalogueSample.takes(each, ONE_CASE_IN)) {
                for (Readout read : untiledReads(each, capabilities)) {
                    assertThat(read.largestExcess()).as(each.id()).isZero();
                    reads++;
                }
            }
        }
        assertThat(reads).isGreaterThan(50);
    }

    /** Those of a case's first script. */
    private static List<Readout> untiledReads(Case each, Capabilities capabilities) {
        try {
            Procedure procedure = each.procedureFor(capabilities);
            while (procedure instanceof Procedure.Sequence sequence) {
                procedure = sequence.first();
            }
            return procedure instanceof Procedure.Single single
                            && single.tiles().isEmpty()
                            && !single.script().isAboutEgl()
                    ? EnvelopePreview.ofEachRead(capabilities.gl(single.surface()), single.script())
                    : List.of();
        } catch (Case.Unsupported e) {
            return List.of();
        }
    }

    @Test
    void everyVariantLiesInsideTheEnvelope() {
        LongStream.range(100, 500)
                .mapToObj(RandomSource::new)
                .forEach(random -> assertInside(random.next(RandomValues.inSession(VARIANTS)), random));
    }

    /** Each of these stages adds a few steps at most. Only pixels on an edge, of a triangle or a texel, can have a wider range. */
    @Test
    void theEnvelopeOfACalmSceneIsTight() {
        LongStream.range(0, 150).mapToObj(RandomSource::new).forEach(EnvelopePropertiesTest::assertTight);
    }

    private static void assertTight(RandomSource random) {
        Set<String> names = Set.of(
                "lights", "texture", "texture-function", "fog", "blend", "blend-subtract", "stencil-test", "dither");
        List<Feature> calm = Features.ALL.stream()
                .filter(feature -> names.contains(feature.name()))
                .toList();
        Scene scene = random.next(Scene.around(random.next(Arbitraries.of(calm)), calm, Arbitraries.just(3)));
        DeviceCapabilities glCapabilities = DeviceCapabilities.reference(EXTENSIONS, SurfaceFormat.DEFAULT);

        Readout pixels = EnvelopePreview.of(glCapabilities, scene.script(glCapabilities));

        int[] widths = pixels.within(pixels.area())
                .map(index -> EnvelopePreview.width(pixels, index))
                .sorted()
                .toArray();
        assertThat(calm).hasSameSizeAs(names);
        assertThat(widths[widths.length * 95 / 100])
                .as("the 95th percentile of the widths in %s", scene.label())
                .isLessThan(32);
    }
}
