package glassay.catalogue.generated.scene;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.generated.Dice;
import glassay.catalogue.kit.Easel;
import glassay.harness.Bench;
import glassay.harness.DefaultSurface;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.model.pixel.Readout;
import glassay.raster.variant.Liberty;
import glassay.raster.variant.Variant;
import glassay.state.Profile;
import glassay.state.image.SurfaceFormat;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** The envelope on scenes that are more crowded than any case, whether they are able to fail or not. */
class EnvelopePropertiesTest {
    private static final Set<Extension> EXTENSIONS = EnumSet.allOf(Extension.class);
    private static final Arbitrary<DefaultSurface> DEPTHS = Arbitraries.of(DefaultSurface.class);
    private static final Arbitrary<Variant> VARIANTS = Arbitraries.subsetOf(Liberty.values())
            .filter(taken ->
                    !taken.containsAll(Set.of(Liberty.LOWEST_LEVEL_OF_DETAIL, Liberty.HIGHEST_LEVEL_OF_DETAIL)))
            .map(Variant::new);

    private static void assertInside(Variant variant, Dice dice) {
        SurfaceFormat surface = new SurfaceFormat(
                Draft.SIDE, Draft.SIDE, dice.draw(DEPTHS).surface().bits(), dice.oneIn(3) ? 4 : 0);
        Bench bench = new Bench(new LocalHost(new ReferenceBackend(EXTENSIONS, variant)));
        Profile profile = bench.profile(surface);
        List<Feature> features = Features.ALL.stream()
                .filter(feature -> feature.appliesTo(profile))
                .toList();
        Scene scene = Scene.around(dice.pick(features), features, dice.between(2, 10), dice);

        Judgement judgement = bench.run(surface, Easel.class, gl -> scene.draw(gl, Forms.PLAIN))
                .judgement();

        assertThat(judgement.findings())
                .as("%s with %s", scene.label(), variant)
                .allMatch(finding -> finding.kind() == Finding.Kind.CHOICE);
        assertThat(judgement.status()).isIn(Status.PASS, Status.INCONCLUSIVE);
    }

    @Test
    void theReferenceLiesInsideItsEnvelope() {
        LongStream.range(0, 100).mapToObj(Dice::new).forEach(dice -> assertInside(Variant.REFERENCE, dice));
    }

    @Test
    void everyVariantLiesInsideTheEnvelope() {
        LongStream.range(100, 500).mapToObj(Dice::new).forEach(dice -> assertInside(dice.draw(VARIANTS), dice));
    }

    /** Each of these stages adds a few steps at most. Only pixels on an edge, of a triangle or a texel, can have a wider range. */
    @Test
    void theEnvelopeOfACalmSceneIsTight() {
        LongStream.range(0, 150).mapToObj(Dice::new).forEach(EnvelopePropertiesTest::assertTight);
    }

    private static void assertTight(Dice dice) {
        Set<String> names = Set.of(
                "lights", "texture", "texture-function", "fog", "blend", "blend-subtract", "stencil-test", "dither");
        List<Feature> calm = Features.ALL.stream()
                .filter(feature -> names.contains(feature.name()))
                .toList();
        Scene scene = Scene.around(dice.pick(calm), calm, 3, dice);
        Profile profile = Profile.reference(EXTENSIONS, SurfaceFormat.DEFAULT);

        Readout pixels = Rehearsal.of(profile, scene.script(profile));

        int[] widths = pixels.within(pixels.area())
                .map(index -> Rehearsal.width(pixels, index))
                .sorted()
                .toArray();
        assertThat(calm).hasSameSizeAs(names);
        assertThat(widths[widths.length * 95 / 100])
                .as("the 95th percentile of the widths in %s", scene.label())
                .isLessThan(32);
    }
}
