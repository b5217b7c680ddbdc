package glassay.catalogue.generated.picture;

import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Procedure;
import glassay.harness.ReferencePicture;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.model.pixel.Readout;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * A scene that is able to fail.
 *
 * @param right the reference's picture, with its envelope
 * @param wrong the picture of an implementation with the {@link Feature.Fault} of the feature that the scene is about
 */
@SuppressWarnings("ArrayRecordComponent")
record SensitiveScene(Scene scene, Readout right, int[] wrong) {
    /** How many pixels must tell the two apart. */
    static final int LEAST_FAILING_PIXELS = 24;

    private static final int MOST_TRIES = 100;

    /** The first of some random scenes around a feature that is able to fail. */
    static Optional<SensitiveScene> find(Feature subject, DeviceCapabilities capabilities, RandomSource random) {
        List<Feature> others = Features.ALL.stream()
                .filter(other -> !other.is(Feature.Trait.OPAQUE)
                        && !other.is(Feature.Trait.MULTISAMPLED)
                        && other.appliesTo(capabilities))
                .toList();
        Arbitrary<Scene> scenes = Scene.around(subject, others, Arbitraries.of(0, 1, 1, 2, 2, 2));
        return Stream.generate(() -> of(random.next(scenes), subject, capabilities))
                .limit(MOST_TRIES)
                .filter(found -> EnvelopePreview.failingPixels(found.right, found.wrong) >= LEAST_FAILING_PIXELS)
                .findFirst();
    }

    /** The verdict where there is none. */
    static Procedure noneFound() {
        return Procedure.done(Judgement.of(
                Status.INCONCLUSIVE,
                "none of " + MOST_TRIES + " random scenes had " + LEAST_FAILING_PIXELS
                        + " pixels that would show a fault"));
    }

    private static SensitiveScene of(Scene scene, Feature subject, DeviceCapabilities capabilities) {
        return new SensitiveScene(
                scene,
                EnvelopePreview.of(capabilities, scene.script(capabilities)),
                ReferencePicture.of(
                        capabilities,
                        Recorder.record(capabilities, ScriptBuilder.class, gl -> scene.drawFaulty(gl, subject))));
    }
}
