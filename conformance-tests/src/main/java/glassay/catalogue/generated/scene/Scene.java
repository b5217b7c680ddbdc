package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.BOX;
import static glassay.catalogue.generated.scene.SceneValues.COLOR;
import static glassay.catalogue.generated.scene.SceneValues.STENCIL_VALUE;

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
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * A few features, and the seed that decides all their values. Each feature has a random source of its own, so it keeps its values when
 * another is taken out.
 *
 * @param features in the order of their stages
 */
public record Scene(List<Feature> features, long seed) {
    private static final int PATCHES = 3;

    /** A feature with what it needs, and at most some number of others that can go with it. */
    public static Arbitrary<Scene> around(Feature subject, List<Feature> others, Arbitrary<Integer> most) {
        return composite(random -> {
            List<Feature> chosen = new ArrayList<>(subject.withRequired().toList());
            for (int left = random.next(most); left > 0; left--) {
                List<Feature> fitting = others.stream()
                        .filter(other -> other.withRequired()
                                .allMatch(part -> chosen.stream().allMatch(part::isCompatibleWith)))
                        .toList();
                random.next(Arbitraries.of(fitting)).withRequired().forEach(chosen::add);
            }
            chosen.sort(Comparator.comparing(Feature::stage));
            return new Scene(chosen.stream().distinct().toList(), random.next(SEED));
        });
    }

    public String label() {
        return features.stream().map(Feature::name).collect(Collectors.joining(" + "));
    }

    /** The scene without a feature and all that builds on it. */
    public Scene without(Feature feature) {
        return new Scene(
                features.stream()
                        .filter(each -> each.withRequired().noneMatch(feature::equals))
                        .toList(),
                seed);
    }

    public Script script(DeviceCapabilities capabilities) {
        return Recorder.record(capabilities, ScriptBuilder.class, gl -> draw(gl, FormChooser.PLAIN));
    }

    public void draw(ScriptBuilder gl, FormChooser forms) {
        setUp(gl, forms, Optional.empty()).finish();
    }

    /** Draws the scene as an implementation would if it had the feature's {@link Feature.Fault}. */
    public void drawFaulty(ScriptBuilder gl, Feature feature) {
        SceneBuilder builder = setUp(
                gl, FormChooser.PLAIN, Optional.of(feature).filter(each -> each.fault() == Feature.Fault.IGNORED));
        if (feature.fault() == Feature.Fault.UNDRAWN) {
            builder.drawing = arrays -> {};
        } else if (feature.fault() == Feature.Fault.ROTATED) {
            builder.mesh = builder.mesh.rotated();
        }
        builder.finish();
    }

    public SceneBuilder setUp(ScriptBuilder gl, FormChooser forms, Optional<Feature> ignored) {
        SceneBuilder builder = new SceneBuilder(new CallWriter(gl, forms), new RandomSource(seed));
        features.forEach(feature -> builder.stages.add(feature.stage()));
        Consumer<Feature> apply = feature -> {
            builder.useRandom(seed + feature.name().hashCode());
            Runnable steps = () -> feature.setUp().accept(builder);
            if (ignored.equals(Optional.of(feature))) {
                builder.writer.muted(steps);
            } else {
                steps.run();
            }
        };
        features.stream().filter(feature -> feature.stage() == Stage.TARGET).forEach(apply);
        clearBackground(builder);
        features.stream().filter(feature -> feature.stage() != Stage.TARGET).forEach(apply);
        return builder;
    }

    /** Clears the buffers, in patches of different values if a feature reads them. */
    public void clearBackground(SceneBuilder builder) {
        builder.useRandom(seed - 1);
        boolean read = features.stream().anyMatch(feature -> feature.stage().readsBuffers());
        clear(builder, read);
        if (read) {
            builder.gl().glEnable(GL_SCISSOR_TEST);
            for (int patch = 0; patch < PATCHES; patch++) {
                Box box = builder.next(BOX);
                builder.gl().glScissor(box.x(), box.y(), box.width(), box.height());
                clear(builder, true);
            }
            builder.gl().glDisable(GL_SCISSOR_TEST);
        }
    }

    private static void clear(SceneBuilder builder, boolean all) {
        builder.set(Command.CLEAR_COLOR, COLOR.map(SceneValues::operand));
        if (all) {
            builder.set(Command.CLEAR_DEPTH, numbers(real(0.2f, 0.9f)));
            builder.gl().glClearStencil(builder.next(STENCIL_VALUE));
        }
        builder.gl().glClear(GL_COLOR_BUFFER_BIT | (all ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0));
    }
}
