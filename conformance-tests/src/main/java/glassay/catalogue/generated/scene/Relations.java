package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.catalogue.generated.Dice;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.picture.Album;
import glassay.harness.Bench;
import glassay.harness.Trial;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.ReadFrame;
import glassay.judge.frames.Segment;
import glassay.model.pixel.SceneRules;
import glassay.rule.Rule;
import glassay.state.Limit;
import glassay.state.Profile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** What an implementation's own pictures of a random scene must have in common. No envelope has a say in these. */
final class Relations {
    private static final int SEGMENTS = 6;

    private Relations() {}

    /** The same draw on the same ground, twice in one context. */
    static Trial again(Bench bench, Dice dice) {
        return withScene(bench, dice, scene -> {
            List<Runnable> pass = new ArrayList<>();
            Consumer<Easel> first = gl -> {
                Draft draft = scene.setUp(gl, Forms.PLAIN, Optional.empty());
                // The ground sets the scissor box, and both passes must find it the same.
                scene.ground(draft);
                pass.addAll(List.of(() -> scene.ground(draft), draft.draw(), draft::read));
                pass.forEach(Runnable::run);
            };
            return judge(
                    bench,
                    List.of(Invariance.REPEATABLE),
                    album -> album.compare(
                            scene.label(), Invariance.REPEATABLE, first, gl -> pass.forEach(Runnable::run)));
        });
    }

    /** The same calls in two fresh contexts. */
    static Trial anew(Bench bench, Dice dice) {
        return withScene(
                bench,
                dice,
                scene -> besides(
                        bench,
                        scene,
                        plain -> compare(
                                bench,
                                SceneRules.ANY_CONTEXT,
                                scene.label(),
                                gl -> scene.draw(gl, Forms.PLAIN),
                                plain)));
    }

    /** The same values in other overloads. A difference is traced to one command if it can be. */
    static Trial forms(Bench bench, Dice dice) {
        long seed = dice.draw(Chances.SEEDS);
        return withScene(
                bench,
                dice,
                scene -> besides(bench, scene, plain -> {
                    BiFunction<String, Predicate<Command>, Trial> varying = (name, commands) -> compare(
                            bench,
                            SceneRules.ANY_FORM,
                            scene.label() + ", with other forms of " + name,
                            gl -> scene.draw(gl, Forms.varying(commands, new Dice(seed))),
                            plain);
                    Trial all = varying.apply("each command", command -> true);
                    return !breaksForms(all)
                            ? all
                            : all.script().orElseThrow().calls().stream()
                                    .map(call -> EntryPoint.of(call.signature()).command())
                                    .distinct()
                                    .map(command -> varying.apply(command.stem(), command::equals))
                                    .filter(Relations::breaksForms)
                                    .findFirst()
                                    .orElse(all);
                }));
    }

    /** Lines of width 1 between any two places, whose fragments the envelope can neither count nor demand. */
    static Trial segments(Bench bench, Dice dice) {
        int bits = bench.profile().limit(Limit.SUBPIXEL_BITS);
        return Album.run(bench, List.of(LineRules.DEVIATION, LineRules.COUNT, LineRules.THINNESS), album -> {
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
    static Trial judge(Bench bench, List<Rule> rules, Consumer<Album> figures) {
        Trial trial = Album.run(bench, rules, figures);
        Judgement whole = trial.judgement();
        List<Finding> findings = whole.findings().stream()
                .filter(finding -> finding.picture().isEmpty())
                .toList();
        boolean byFindings = whole.status() == Status.FAIL || whole.status() == Status.WARN;
        return trial.with(
                Judgement.of(findings, byFindings ? Status.PASS : whole.status(), whole.note(), whole.exercised()));
    }

    private static float end(Dice dice) {
        return Pen.exact(dice.real(2, Album.SIDE - 2));
    }

    private static boolean breaksForms(Trial trial) {
        return trial.judgement().findings().stream()
                .anyMatch(finding -> finding.rule().equals(SceneRules.ANY_FORM));
    }

    private static Trial withScene(Bench bench, Dice dice, Function<Scene, Trial> relation) {
        Profile profile = bench.profile();
        Feature subject = dice.pick(Features.ALL.stream()
                .filter(feature -> feature.appliesTo(profile) && !feature.is(Feature.Trait.MULTISAMPLED))
                .toList());
        return Take.find(subject, profile, dice)
                .map(take -> relation.apply(take.scene()))
                .orElseGet(Take::noneFound);
    }

    /** Draws a scene in the plain forms and, unless a call goes wrong, hands its frame on. */
    private static Trial besides(Bench bench, Scene scene, Function<ReadFrame, Trial> next) {
        List<ReadFrame> frames = new ArrayList<>();
        Trial first = judge(
                bench,
                List.of(),
                album -> album.add(scene.label(), gl -> scene.draw(gl, Forms.PLAIN), frame -> {
                    frames.add(frame);
                    return List.of();
                }));
        return frames.isEmpty() ? first : next.apply(frames.get(0));
    }

    private static Trial compare(Bench bench, Rule rule, String label, Consumer<Easel> drawing, ReadFrame earlier) {
        return judge(
                bench,
                List.of(rule),
                album -> album.add(label, drawing, frame -> Invariance.judge(rule, earlier, frame)));
    }
}
