package glassay.catalogue.generated.picture;

import glassay.catalogue.generated.feature.ShapeFeatures;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.harness.ReferencePicture;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.picture.Tile;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Runs a random scene about one feature. A wrong picture is blamed on the fewest of its features that still give one. */
final class SceneCase {

    private final Capabilities implementation;
    private final Feature subject;
    private final SurfaceFormat surface;

    private SceneCase(Capabilities implementation, Feature subject) {
        this.implementation = implementation;
        this.subject = subject;
        SurfaceKind kind = subject.is(Feature.Trait.OPAQUE) ? SurfaceKind.RGB_565 : SurfaceKind.USUAL;
        surface = (subject.is(Feature.Trait.MULTISAMPLED) ? SurfaceKind.MULTISAMPLED : kind).of(implementation);
    }

    static Procedure run(Feature subject, Capabilities implementation, RandomSource random) {
        return new SceneCase(implementation, subject).run(random);
    }

    private Procedure run(RandomSource random) {
        DeviceCapabilities capabilities = implementation.gl(surface);
        if (!subject.appliesTo(capabilities)
                || (surface.samples() > 0 && capabilities.surface().samples() == 0)) {
            throw new Case.Unsupported(
                    "the implementation lacks an extension, a limit or a buffer that these scenes need");
        }
        return SensitiveScene.find(subject, capabilities, random).map(this::run).orElseGet(SensitiveScene::noneFound);
    }

    private Procedure run(SensitiveScene found) {
        Scene scene = found.scene();
        List<Feature> suspects = new ArrayList<>(scene.features());
        Collections.reverse(suspects);
        suspects.sort(Comparator.comparing(suspect -> subject.withRequired().anyMatch(suspect::equals)));
        return run(scene, found.right().reference(), Map.of(subject.fault().description(), found.wrong()))
                .then(result -> hasWrongPicture(result) ? without(suspects, scene, result) : Procedure.done(result));
    }

    /** Takes each suspect out of a scene in turn, and leaves it out if the picture stays wrong. */
    private Procedure without(List<Feature> suspects, Scene scene, Execution wrong) {
        if (suspects.isEmpty()) {
            return Procedure.done(wrong);
        }
        List<Feature> rest = suspects.subList(1, suspects.size());
        Scene smaller = scene.without(suspects.get(0));
        if (smaller.features().size() == scene.features().size()) {
            return without(rest, scene, wrong);
        }
        DeviceCapabilities capabilities = implementation.gl(surface);
        return run(smaller, ReferencePicture.of(capabilities, smaller.script(capabilities)), Map.of())
                .then(result -> hasWrongPicture(result) ? without(rest, smaller, result) : without(rest, scene, wrong));
    }

    private Procedure run(Scene scene, int[] right, Map<String, int[]> faults) {
        List<Feature> features = scene.features();
        Feature bare = surface.samples() > 0 ? ShapeFeatures.MULTISAMPLED_TRIANGLES : ShapeFeatures.TRIANGLES;
        Feature blamed = subject.withRequired()
                .filter(features::contains)
                .findFirst()
                .orElseGet(() -> features.isEmpty() ? bare : features.get(features.size() - 1));
        Tile tile = new Tile(
                features.isEmpty() ? bare.name() : scene.label(), SceneBuilder.FRAME, blamed.rule(), right, faults);
        return Procedure.record(
                implementation, surface, ScriptBuilder.class, gl -> scene.draw(gl, FormChooser.PLAIN), List.of(tile));
    }

    private static boolean hasWrongPicture(Execution result) {
        return result.judgement().findings().stream().anyMatch(Finding::isWrongPicture);
    }
}
