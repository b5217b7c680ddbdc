package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A few features, and the seed that decides all their values. Each feature has dice of its own, so it keeps its values when
 * another is taken out.
 *
 * @param features in the order of their slots
 */
public record Scene(List<Feature> features, long seed) {
    private static final int PATCHES = 3;

    /** A feature with what it needs, and at most some number of others that can go with it. */
    public static Scene around(Feature subject, List<Feature> others, int most, RandomSource dice) {
        List<Feature> chosen = new ArrayList<>(subject.withNeeds().toList());
        for (int left = most; left > 0; left--) {
            List<Feature> fitting = others.stream()
                    .filter(other ->
                            other.withNeeds().allMatch(part -> chosen.stream().allMatch(part::goesWith)))
                    .toList();
            dice.pick(fitting).withNeeds().forEach(chosen::add);
        }
        return new Scene(
                chosen.stream()
                        .distinct()
                        .sorted(Comparator.comparing(Feature::slot))
                        .toList(),
                dice.draw(SceneValues.SEEDS));
    }

    public String label() {
        return features.stream().map(Feature::name).collect(Collectors.joining(" + "));
    }

    /** The scene without a feature and all that builds on it. */
    public Scene without(Feature feature) {
        return new Scene(
                features.stream()
                        .filter(each -> each.withNeeds().noneMatch(feature::equals))
                        .toList(),
                seed);
    }

    public Script script(DeviceCapabilities profile) {
        return Recorder.record(profile, ScriptBuilder.class, gl -> draw(gl, FormChooser.PLAIN));
    }

    public void draw(ScriptBuilder gl, FormChooser forms) {
        setUp(gl, forms, Optional.empty()).finish();
    }

    /** Draws what an implementation would that has the fault which a feature's scenes must show. */
    public void drawFaulty(ScriptBuilder gl, Feature feature) {
        SceneBuilder draft = setUp(
                gl, FormChooser.PLAIN, Optional.of(feature).filter(each -> each.fault() == Feature.Fault.IGNORED));
        if (feature.fault() == Feature.Fault.UNDRAWN) {
            draft.drawing = columns -> {};
        } else if (feature.fault() == Feature.Fault.TURNED) {
            draft.mesh = draft.mesh.turned();
        }
        draft.finish();
    }

    public SceneBuilder setUp(ScriptBuilder gl, FormChooser forms, Optional<Feature> ignored) {
        SceneBuilder draft = new SceneBuilder(new CallWriter(gl, forms), new RandomSource(seed));
        features.forEach(feature -> draft.slots.add(feature.slot()));
        Consumer<Feature> apply = feature -> {
            Runnable steps = () -> feature.setUp()
                    .accept(draft, new RandomSource(seed + feature.name().hashCode()));
            if (ignored.equals(Optional.of(feature))) {
                draft.pen.muted(steps);
            } else {
                steps.run();
            }
        };
        features.stream().filter(feature -> feature.slot() == Stage.TARGET).forEach(apply);
        ground(draft);
        features.stream().filter(feature -> feature.slot() != Stage.TARGET).forEach(apply);
        return draft;
    }

    /** Clears the buffers, in patches of different values if a feature reads them. */
    public void ground(SceneBuilder draft) {
        RandomSource dice = new RandomSource(seed - 1);
        boolean read = features.stream().anyMatch(feature -> feature.slot().readsBuffers());
        clear(draft, dice, read);
        if (read) {
            draft.gl().glEnable(GL_SCISSOR_TEST);
            for (int patch = 0; patch < PATCHES; patch++) {
                Box box = SceneValues.box(dice);
                draft.gl().glScissor(box.x(), box.y(), box.width(), box.height());
                clear(draft, dice, true);
            }
            draft.gl().glDisable(GL_SCISSOR_TEST);
        }
    }

    private static void clear(SceneBuilder draft, RandomSource dice, boolean all) {
        draft.pen.set(Command.CLEAR_COLOR, SceneBuilder.numbers(SceneBuilder.color(dice)));
        if (all) {
            draft.pen.set(Command.CLEAR_DEPTH, CallWriter.numbers(dice.real(0.2f, 0.9f)));
            draft.gl().glClearStencil(dice.draw(SceneValues.STENCIL_VALUES));
        }
        draft.gl().glClear(GL_COLOR_BUFFER_BIT | (all ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0));
    }
}
