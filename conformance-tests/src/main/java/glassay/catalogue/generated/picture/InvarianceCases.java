package glassay.catalogue.generated.picture;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.ReadFrame;
import glassay.judge.frames.Segment;
import glassay.model.vertex.VertexPictureRules;
import glassay.rule.Rule;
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

/** What an implementation's own pictures of a random scene must have in common. No envelope has a say in these. */
final class InvarianceCases {
    private static final int SEGMENTS = 6;

    private InvarianceCases() {}

    /** The same draw on the same ground, twice in one context. */
    static Procedure again(Capabilities implementation, RandomSource dice) {
        return withScene(implementation, dice, scene -> {
            List<Runnable> pass = new ArrayList<>();
            Consumer<ScriptBuilder> first = gl -> {
                SceneBuilder draft = scene.setUp(gl, FormChooser.PLAIN, Optional.empty());
                // The ground sets the scissor box, and both passes must find it the same.
                scene.ground(draft);
                pass.addAll(List.of(() -> scene.ground(draft), draft.draw(), draft::read));
                pass.forEach(Runnable::run);
            };
            return judge(
                    implementation,
                    List.of(Invariance.REPEATABLE),
                    album -> album.compare(
                            scene.label(), Invariance.REPEATABLE, first, gl -> pass.forEach(Runnable::run)));
        });
    }

    /** The same calls in two fresh contexts. */
    static Procedure anew(Capabilities implementation, RandomSource dice) {
        return withScene(
                implementation,
                dice,
                scene -> besides(
                        implementation,
                        scene,
                        plain -> compare(
                                implementation,
                                VertexPictureRules.ANY_CONTEXT,
                                scene.label(),
                                gl -> scene.draw(gl, FormChooser.PLAIN),
                                plain)));
    }

    /** The same values in other overloads. A difference is traced to one command if it can be. */
    static Procedure forms(Capabilities implementation, RandomSource dice) {
        long seed = dice.draw(SceneValues.SEEDS);
        return withScene(
                implementation,
                dice,
                scene -> besides(implementation, scene, plain -> {
                    BiFunction<String, Predicate<Command>, Procedure> varying = (name, commands) -> compare(
                            implementation,
                            VertexPictureRules.ANY_FORM,
                            scene.label() + ", with other forms of " + name,
                            gl -> scene.draw(gl, FormChooser.varying(commands, new RandomSource(seed))),
                            plain);
                    return varying.apply("each command", command -> true)
                            .then(all -> !breaksForms(all)
                                    ? Procedure.done(all)
                                    : firstToBreakForms(
                                            all.script().orElseThrow().calls().stream()
                                                    .map(call -> EntryPoint.of(call.signature())
                                                            .command())
                                                    .distinct()
                                                    .toList(),
                                            command -> varying.apply(command.stem(), command::equals),
                                            all));
                }));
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
    static Procedure segments(Capabilities implementation, RandomSource dice) {
        int bits = implementation.gl().limit(Limit.SUBPIXEL_BITS);
        return PixelChecks.procedure(
                implementation, List.of(LineRules.DEVIATION, LineRules.COUNT, LineRules.THINNESS), album -> {
                    for (int left = SEGMENTS; left > 0; left--) {
                        // Without an ideal fragment to be near, rule 1 would forbid the one that rule 2 allows.
                        float[] ends = Mesh.clearOf(
                                () -> new float[] {end(dice), end(dice), end(dice), end(dice)},
                                each -> Math.hypot(each[2] - each[0], each[3] - each[1]) > 3);
                        Segment segment = new Segment(ends[0], ends[1], ends[2], ends[3]);
                        album.count(
                                Arrays.toString(ends),
                                gl -> gl.draw(GL_LINES, 2, ends),
                                frame -> LineRules.judge(frame, segment, bits));
                    }
                });
    }

    /** Runs figures about a relation. Whether their pixels are right in themselves is left to the scenes, which say why not. */
    static Procedure judge(Capabilities implementation, List<Rule> rules, Consumer<PixelChecks> figures) {
        return PixelChecks.procedure(implementation, rules, figures).map(trial -> {
            Judgement whole = trial.judgement();
            List<Finding> findings = whole.findings().stream()
                    .filter(finding -> finding.picture().isEmpty())
                    .toList();
            boolean byFindings = whole.status() == Status.FAIL || whole.status() == Status.WARN;
            return trial.with(
                    Judgement.of(findings, byFindings ? Status.PASS : whole.status(), whole.note(), whole.exercised()));
        });
    }

    private static float end(RandomSource dice) {
        return CallWriter.exact(dice.real(2, PixelChecks.SIDE - 2));
    }

    private static boolean breaksForms(Execution trial) {
        return trial.judgement().findings().stream()
                .anyMatch(finding -> finding.rule().equals(VertexPictureRules.ANY_FORM));
    }

    private static Procedure withScene(
            Capabilities implementation, RandomSource dice, Function<Scene, Procedure> relation) {
        DeviceCapabilities profile = implementation.gl();
        Feature subject = dice.pick(Features.ALL.stream()
                .filter(feature -> feature.appliesTo(profile) && !feature.is(Feature.Trait.MULTISAMPLED))
                .toList());
        return SensitiveScene.find(subject, profile, dice)
                .map(take -> relation.apply(take.scene()))
                .orElseGet(SensitiveScene::noneFound);
    }

    /** Draws a scene in the plain forms and, unless a call goes wrong, hands its frame on. */
    private static Procedure besides(Capabilities implementation, Scene scene, Function<ReadFrame, Procedure> next) {
        List<ReadFrame> frames = new ArrayList<>();
        return judge(
                        implementation,
                        List.of(),
                        album -> album.add(scene.label(), gl -> scene.draw(gl, FormChooser.PLAIN), frame -> {
                            frames.add(frame);
                            return List.of();
                        }))
                .then(first -> frames.isEmpty() ? Procedure.done(first) : next.apply(frames.get(0)));
    }

    private static Procedure compare(
            Capabilities implementation, Rule rule, String label, Consumer<ScriptBuilder> drawing, ReadFrame earlier) {
        return judge(
                implementation,
                List.of(rule),
                album -> album.add(label, drawing, frame -> Invariance.judge(rule, earlier, frame)));
    }
}
