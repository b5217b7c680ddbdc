package glassay.catalogue.generated.picture;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.vec4;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.judge.execution.Execution;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.ReadFrame;
import glassay.judge.frames.Segment;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** What an implementation's own pictures of a random scene must have in common. No envelope has a say in these. */
record InvarianceCases(Capabilities implementation, RandomSource random) {
    private static final int SEGMENTS = 6;

    /** Longer than 3 pixels. Without an ideal fragment to be near, rule 1 would forbid the one that rule 2 allows. */
    private static final Arbitrary<float[]> ENDS = vec4(real(2, PixelChecks.SIDE - 2)
                    .map(CallWriter::exact))
            .map(ends -> new float[] {ends.x(), ends.y(), ends.z(), ends.w()})
            .filter(ends -> Math.hypot(ends[2] - ends[0], ends[3] - ends[1]) > 3);

    /** The same draw on the same background, twice in one context. */
    Procedure again() {
        return withScene(this::again);
    }

    Procedure again(Scene scene) {
        List<Runnable> pass = new ArrayList<>();
        Consumer<ScriptBuilder> first = gl -> {
            SceneBuilder builder = scene.setUp(gl, FormChooser.PLAIN, Optional.empty());
            // Clearing the background sets the scissor box, and both passes must find it the same.
            scene.clearBackground(builder);
            pass.addAll(List.of(() -> scene.clearBackground(builder), builder.draw(), builder::read));
            pass.forEach(Runnable::run);
        };
        return FrameRelations.judge(
                implementation,
                List.of(Invariance.REPEATABLE),
                checks -> checks.compare(scene.label(), first, gl -> pass.forEach(Runnable::run)));
    }

    /** The same calls in two fresh contexts. */
    Procedure anew() {
        return withScene(scene -> FrameRelations.sameFrames(
                implementation, VertexPictureRules.ANY_CONTEXT, scene.label(), plain(scene), plain(scene)));
    }

    /** The same values in other overloads. A difference is traced to one command if it can be. */
    Procedure forms() {
        long seed = random.next(SEED);
        return withScene(scene -> FrameRelations.withFrame(
                implementation, scene.label(), plain(scene), plain -> inOtherForms(scene, seed, plain)));
    }

    private Procedure inOtherForms(Scene scene, long seed, ReadFrame plain) {
        BiFunction<String, Predicate<Command>, Procedure> varying = (name, commands) -> FrameRelations.sameAs(
                implementation,
                VertexPictureRules.ANY_FORM,
                scene.label() + ", with other forms of " + name,
                gl -> scene.draw(gl, FormChooser.varying(commands, new RandomSource(seed))),
                plain);
        return varying.apply("each command", command -> true).then(all -> {
            if (!breaksForms(all)) {
                return Procedure.done(all);
            }
            List<Command> used = all.script().orElseThrow().calls().stream()
                    .map(call -> EntryPoint.of(call.signature()).command())
                    .distinct()
                    .toList();
            return firstToBreakForms(used, command -> varying.apply(command.stem(), command::equals), all);
        });
    }

    private static Procedure firstToBreakForms(
            List<Command> commands, Function<Command, Procedure> varying, Execution otherwise) {
        return commands.isEmpty()
                ? Procedure.done(otherwise)
                : varying.apply(commands.get(0))
                        .then(result -> breaksForms(result)
                                ? Procedure.done(result)
                                : firstToBreakForms(commands.subList(1, commands.size()), varying, otherwise));
    }

    /** Lines of width 1 between any two places, whose fragments the envelope can neither count nor demand. */
    Procedure segments() {
        int bits = implementation.gl().limit(Limit.SUBPIXEL_BITS);
        return PixelChecks.procedure(
                implementation, List.of(LineRules.DEVIATION, LineRules.COUNT, LineRules.THINNESS), checks -> {
                    for (int left = SEGMENTS; left > 0; left--) {

                        float[] ends = random.next(ENDS);
                        Segment segment = new Segment(ends[0], ends[1], ends[2], ends[3]);
                        checks.count(
                                Arrays.toString(ends),
                                gl -> gl.draw(GL_LINES, 2, ends),
                                frame -> LineRules.judge(frame, segment, bits));
                    }
                });
    }

    private static boolean breaksForms(Execution result) {
        return result.judgement().findings().stream()
                .anyMatch(finding -> finding.rule().equals(VertexPictureRules.ANY_FORM));
    }

    private Procedure withScene(Function<Scene, Procedure> relation) {
        DeviceCapabilities capabilities = implementation.gl();
        Feature subject = random.next(Arbitraries.of(Features.ALL.stream()
                .filter(feature -> feature.appliesTo(capabilities) && !feature.is(Feature.Trait.MULTISAMPLED))
                .toList()));
        return SensitiveScene.find(subject, capabilities, random)
                .map(found -> relation.apply(found.scene()))
                .orElseGet(SensitiveScene::noneFound);
    }

    private static Consumer<ScriptBuilder> plain(Scene scene) {
        return gl -> scene.draw(gl, FormChooser.PLAIN);
    }
}
