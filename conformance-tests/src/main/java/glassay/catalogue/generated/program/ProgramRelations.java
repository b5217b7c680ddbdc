package glassay.catalogue.generated.program;

import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.bytes;
import static glassay.catalogue.generated.random.RandomValues.real;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.api.Version;
import glassay.catalogue.generated.picture.FrameRelations;
import glassay.catalogue.generated.program.setting.ArraySettings;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.judge.frames.Invariance;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Pairs of scripts that must give the same bits. They show faults that are too small to leave the envelope. */
final class ProgramRelations {
    static final List<CaseFamily> ALL = List.of(
            relation("finish", ProgramRelations::finish), relation("buffers", ProgramRelations::buffers),
            relation("return", ProgramRelations::elsewhereAndBack), relation("parts", ProgramRelations::parts));

    private static final int COUNT = 4;

    /** The settings whose values can be put back exactly. Those of the other topics give objects new data, or multiply matrices. */
    private static final List<Setting> REVERSIBLE = Topics.ALL.stream()
            .filter(topic -> List.of("colors", "depth-stencil", "blending", "fog", "lighting", "primitives")
                    .contains(topic.name()))
            .flatMap(topic -> topic.settings().stream())
            .toList();

    private ProgramRelations() {}

    private static CaseFamily relation(String name, BiFunction<Capabilities, RandomSource, Procedure> body) {
        return new CaseFamily("relation." + name, Subject.CORE, COUNT, body);
    }

    private static Procedure finish(Capabilities implementation, RandomSource random) {
        List<Step> steps = walk(random, CoveringArray.STAGES);
        List<Step> finished = new Program(steps).finishingEachDraw().steps();
        return compare(implementation, Invariance.WITHOUT_FINISH, "no glFinish between draws", finished, steps);
    }

    private static Procedure buffers(Capabilities implementation, RandomSource random) {
        if (implementation.gl().esVersion() == Version.ES10) {
            throw new Case.Unsupported("OpenGL ES 1.0 has no buffer objects");
        }
        List<Step> steps = walk(random, CoveringArray.STAGES, ArraySettings.STORAGE, ArraySettings.INDICES);
        int layout = random.next(between(0, 1));
        int type = random.next(between(1, 2));
        // The values for buffer objects come two after those for client memory.
        IntFunction<List<Step>> from = stored -> join(
                List.of(ArraySettings.STORAGE.at(layout + stored), ArraySettings.INDICES.at(type + stored)), steps);
        return compare(
                implementation,
                Invariance.ANY_SOURCE,
                "buffer objects in place of client memory",
                from.apply(0),
                from.apply(2));
    }

    /** Both scripts set every value back, so that they hold the same state when the visible draws start. */
    private static Procedure elsewhereAndBack(Capabilities implementation, RandomSource random) {
        List<Step> elsewhere = walk(random, REVERSIBLE, ArraySettings.STORAGE).stream()
                .map(step -> step instanceof Step.Draw ? Step.Draw.OUTSIDE : step)
                .toList();
        List<Step> reset = new Program(join(
                        elsewhere,
                        REVERSIBLE.stream().map(setting -> setting.at(0)).toList()))
                .settings().stream().<Step>map(setting -> setting.at(0)).toList();
        List<Step> back = join(join(reset, reset), List.of(Step.Draw.OUTSIDE));
        List<Step> steps = join(back, walk(random, REVERSIBLE, ArraySettings.STORAGE));
        return compare(
                implementation,
                Invariance.ANY_HISTORY,
                "after other draws, and a return to the same state",
                steps,
                join(elsewhere, steps));
    }

    /** Thousands of small, blended primitives in one draw, and in draws of a few. */
    private static Procedure parts(Capabilities implementation, RandomSource random) {
        int mode = random.next(Arbitraries.of(GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES, GL_POINTS));
        int count = 6 * random.next(between(200, 800));
        int part = 6 * random.next(between(1, 40));
        float[] positions = new float[2 * count];
        byte[] colors = random.next(bytes(4L * count, SEED));
        Arbitrary<Float> jitter = real(0, 4);
        for (int vertex = 0; vertex < count; vertex++) {
            double angle = vertex / 24.0;
            double radius = 4 + 24.0 * vertex / count;
            positions[2 * vertex] = (float) (30 + radius * StrictMath.cos(angle)) + random.next(jitter);
            positions[2 * vertex + 1] = (float) (30 + radius * StrictMath.sin(angle)) + random.next(jitter);
        }
        IntFunction<Consumer<ScriptBuilder>> inPartsOf = most -> gl -> {
            int side = ProgramWriter.FRAME.width();
            gl.glViewport(0, 0, side, side);
            gl.countPixels(side);
            gl.clear(Colors.BLUE);
            gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            gl.positions(2, positions);
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, ScriptBuilder.direct(colors));
            int overlap = mode == GL_TRIANGLE_STRIP ? 2 : 0;
            for (int first = 0; first < count; first += most) {
                gl.glDrawArrays(mode, first, Math.min(most + overlap, count - first));
            }
            gl.readPixels(0, 0, side, side);
        };
        return FrameRelations.sameFrames(
                implementation,
                Invariance.ANY_SPLIT,
                count + " vertices in one draw",
                inPartsOf.apply(part),
                inPartsOf.apply(count));
    }

    private static Procedure compare(
            Capabilities implementation, Rule rule, String label, List<Step> first, List<Step> second) {
        Predicate<OffscreenTarget> accepted = Program.targetsOf(implementation);
        return FrameRelations.sameFrames(
                implementation,
                rule,
                label,
                gl -> new Program(first).write(gl, accepted),
                gl -> new Program(second).write(gl, accepted));
    }

    /** A random walk over some settings, which leaves others alone that it would otherwise choose as habits. */
    private static List<Step> walk(RandomSource random, List<Setting> settings, Setting... untouched) {
        Program walk = new Program(random.next(RandomWalks.over(List.of(settings))));
        return walk.only(setting -> !List.of(untouched).contains(setting)).steps();
    }

    private static List<Step> join(List<? extends Step> first, List<? extends Step> second) {
        return Stream.<Step>concat(first.stream(), second.stream()).toList();
    }
}
