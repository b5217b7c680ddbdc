package glassay.catalogue.generated.picture;

import glassay.catalogue.generated.feature.ShapeFeatures;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.kit.Easel;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.ReferencePicture;
import glassay.harness.runner.CaseRunner;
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
    private static final int SAMPLES = 4;

    private final CaseRunner bench;
    private final Feature subject;
    private final SurfaceFormat surface;

    private SceneCase(CaseRunner bench, Feature subject) {
        this.bench = bench;
        this.subject = subject;
        SurfaceFormat usual = subject.is(Feature.Trait.OPAQUE) ? DefaultSurface.RGB_565.surface() : bench.surface();
        surface = subject.is(Feature.Trait.MULTISAMPLED)
                ? new SurfaceFormat(usual.width(), usual.height(), usual.bits(), SAMPLES)
                : usual;
    }

    static Execution run(Feature subject, CaseRunner bench, RandomSource dice) {
        return new SceneCase(bench, subject).run(dice);
    }

    private Execution run(RandomSource dice) {
        DeviceCapabilities profile = bench.profile(surface);
        if (!subject.appliesTo(profile)
                || (surface.samples() > 0 && profile.surface().samples() == 0)) {
            throw new Case.Unsupported(
                    "the implementation lacks an extension, a limit or a buffer that these scenes need");
        }
        return SensitiveScene.find(subject, profile, dice).map(this::run).orElseGet(SensitiveScene::noneFound);
    }

    private Execution run(SensitiveScene take) {
        DeviceCapabilities profile = bench.profile(surface);
        Scene scene = take.scene();

        Execution trial =
                run(scene, take.right().reference(), Map.of(subject.fault().words(), take.wrong()));
        if (!hasWrongPicture(trial)) {
            return trial;
        }
        List<Feature> suspects = new ArrayList<>(scene.features());
        Collections.reverse(suspects);
        suspects.sort(Comparator.comparing(suspect -> subject.withNeeds().anyMatch(suspect::equals)));
        for (Feature suspect : suspects) {
            Scene smaller = scene.without(suspect);
            if (smaller.features().size() < scene.features().size()) {
                Execution other = run(smaller, ReferencePicture.of(profile, smaller.script(profile)), Map.of());
                if (hasWrongPicture(other)) {
                    scene = smaller;
                    trial = other;
                }
            }
        }
        return trial;
    }

    private Execution run(Scene scene, int[] right, Map<String, int[]> faults) {
        List<Feature> features = scene.features();
        Feature bare = surface.samples() > 0 ? ShapeFeatures.MULTISAMPLED_TRIANGLES : ShapeFeatures.TRIANGLES;
        Feature blamed = subject.withNeeds()
                .filter(features::contains)
                .findFirst()
                .orElseGet(() -> features.isEmpty() ? bare : features.get(features.size() - 1));
        Tile tile = new Tile(
                features.isEmpty() ? bare.name() : scene.label(), SceneBuilder.FRAME, blamed.rule(), right, faults);
        return bench.run(surface, Easel.class, gl -> scene.draw(gl, FormChooser.PLAIN), List.of(tile));
    }

    private static boolean hasWrongPicture(Execution trial) {
        return trial.judgement().findings().stream().anyMatch(Finding::isWrongPicture);
    }
}
