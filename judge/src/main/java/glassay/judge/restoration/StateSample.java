package glassay.judge.restoration;

import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_LOGIC_OP;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT1;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_SAMPLES;

import glassay.api.Command;
import glassay.api.Version;
import glassay.judge.experiment.StateScripts;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.VertexArray;
import glassay.state.variable.Variable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a worker that has run nothing answers to a script which shows its state, and then undoes its own changes. The answers
 * need not be right. A context that gives the same again is taken to be as good as new.
 *
 * @param laterCopies how many calls at its start ask about the lights, planes, texture targets and units after the first
 */
public record StateSample(Script script, List<Observation> answers, int laterCopies) {
    private static final int SIDE = 16;

    /** The queries that describe a vertex array. No call gives those of the matrix palette their initial size of 0. */
    private static final Set<Integer> OF_ARRAYS = StateTable.all().stream()
            .filter(variable -> variable.initial() instanceof VertexArray)
            .map(Variable::pname)
            .collect(Collectors.toSet());

    /** Each lets some state reach a picture, which is all that ES 1.0 shows of it. */
    private static final List<List<Integer>> FEATURES = List.of(
            List.of(GL_SCISSOR_TEST, GL_ALPHA_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_BLEND, GL_CULL_FACE),
            List.of(GL_COLOR_LOGIC_OP, GL_FOG),
            List.of(GL_LIGHTING, GL_LIGHT0, GL_LIGHT1));

    /**
     * Empty if the worker does not survive it.
     *
     * @param allowed the calls that may be made
     * @param replay runs a script in a worker that has run nothing
     */
    public static Optional<StateSample> take(
            DeviceCapabilities capabilities,
            SurfaceFormat surface,
            Predicate<Call> allowed,
            Function<Script, List<Observation>> replay) {
        List<List<Call>> later =
                capabilities.esVersion() == Version.ES11 ? StateScripts.queriesOfLaterCopies(capabilities) : List.of();
        long callsOfLater = later.stream().flatMap(List::stream).filter(allowed).count();
        List<List<Call>> questions = Stream.concat(later.stream(), questions(capabilities).stream())
                .map(forms -> forms.stream().filter(allowed).toList())
                .toList();
        Script pictures = new Script(
                surface, Script.Errors.POLLED, UndoScript.record(capabilities, gl -> drawPictures(gl, surface)));
        List<Call> rest = Stream.of(
                        pictures.calls(),
                        UndoScript.of(capabilities, pictures, List.of()).calls(),
                        UndoScript.record(capabilities, StateSample::clear))
                .flatMap(List::stream)
                .filter(allowed)
                .toList();
        List<Call> calls = Stream.concat(questions.stream().flatMap(List::stream), rest.stream())
                .toList();
        List<Observation> seen = replay.apply(pictures.with(calls));
        if (seen.size() < calls.size()) {
            return Optional.empty();
        }
        // One form that works is enough for each question.
        List<Integer> kept = new ArrayList<>();
        int first = 0;
        for (List<Call> forms : questions) {
            IntStream.range(first, first + forms.size())
                    .filter(step -> seen.get(step).succeeded())
                    .findFirst()
                    .ifPresent(kept::add);
            first += forms.size();
        }
        IntStream.range(first, calls.size()).forEach(kept::add);
        return Optional.of(new StateSample(
                ScriptEdits.keeping(pictures.with(calls), kept),
                kept.stream().map(seen::get).toList(),
                (int) kept.stream().filter(step -> step < callsOfLater).count()));
    }

    /** A shorter one, for a context in which only the first light, plane, texture target and unit have been used. */
    public StateSample ofFirstCopies() {
        return new StateSample(
                script.with(script.calls().subList(laterCopies, answers.size())),
                answers.subList(laterCopies, answers.size()),
                0);
    }

    /** Whether the script has now had the same answers, as far as the next one could tell. */
    public boolean isRepeatedBy(List<Observation> seen, Script next) {
        return seen.size() == answers.size()
                && IntStream.range(0, seen.size())
                        .filter(step -> !seen.get(step).equals(answers.get(step)))
                        .mapToObj(script.calls()::get)
                        .allMatch(call -> asksOfAnArray(call)
                                && next.calls().stream()
                                        .noneMatch(other -> asksOfAnArray(other) && other.word(0) == call.word(0)));
    }

    private static boolean asksOfAnArray(Call call) {
        return call.is(Command.GET) && OF_ARRAYS.contains(call.word(0));
    }

    /** Each in all its forms. */
    private static List<List<Call>> questions(DeviceCapabilities capabilities) {
        Stream<Call> others = UndoScript.record(capabilities, gl -> {
                    Stream.of(Channel.values())
                            .forEach(channel -> gl.glGetIntegerv(channel.framebufferQuery(), new int[1], 0));
                    gl.glGetIntegerv(GL_SAMPLES, new int[1], 0);
                })
                .stream();
        return Stream.concat(
                        capabilities.esVersion() == Version.ES11
                                ? StateScripts.queries(capabilities).stream()
                                : Stream.empty(),
                        others.map(List::of))
                .toList();
    }

    /** A triangle, a line and a point in the middle of the surface, with one group of features after another. */
    private static void drawPictures(Recording gl, SurfaceFormat surface) {
        float x = (float) SIDE / surface.width();
        float y = (float) SIDE / surface.height();
        Runnable picture = () -> {
            gl.glDrawArrays(GL_TRIANGLES, 0, 3);
            gl.glReadPixels(
                    (surface.width() - SIDE) / 2,
                    (surface.height() - SIDE) / 2,
                    SIDE,
                    SIDE,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    ByteBuffer.allocateDirect(SIDE * SIDE * Integer.BYTES));
        };
        clear(gl);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(
                3,
                GL_FLOAT,
                0,
                floats(-x * .9f, -y * .9f, -.5f, x * .8f, -y * .7f, .1f, -x * .6f, y * .8f, .7f, x * .5f, y * .6f, 0));
        gl.glDrawArrays(GL_LINES, 1, 2);
        gl.glDrawArrays(GL_POINTS, 3, 1);
        picture.run();
        gl.glEnableClientState(GL_COLOR_ARRAY);
        gl.glColorPointer(4, GL_FLOAT, 0, floats(.9f, .2f, .4f, .3f, .1f, .8f, .6f, .6f, .5f, .3f, .9f, .9f));
        for (List<Integer> features : FEATURES) {
            features.forEach(gl::glEnable);
            picture.run();
            features.forEach(gl::glDisable);
        }
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        picture.run();
        // The object has no image yet, unless the last one of its name has not been deleted.
        gl.glBindTexture(GL_TEXTURE_2D, 1);
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        picture.run();
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * Integer.BYTES);
        texels.asIntBuffer().put(new int[] {0x4080C0A0, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF});
        gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        picture.run();
    }

    private static void clear(Recording gl) {
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    private static FloatBuffer floats(float... values) {
        return ByteBuffer.allocateDirect(values.length * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .put(values)
                .flip();
    }
}
