package glassay.harness;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Version;
import glassay.backend.BackendException;
import glassay.backend.worker.Replay;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Es10Subset;
import glassay.script.Observation;
import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.script.ScriptText;
import glassay.state.Limit;
import glassay.state.Profile;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Asks an implementation what it has. It judges nothing and goes on with whatever it could read: the cases find the
 * faults, by the same queries.
 */
final class Probe {
    /** How many queries may end the worker before the implementation is given up. */
    private static final int MOST_DEATHS = 3;

    private static final List<Integer> STRINGS = List.of(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS);

    /** Legal calls of the methods of each extension that has some. */
    private static final Map<Extension, Consumer<Recording>> METHODS = new EnumMap<>(Map.of(
            Extension.BLEND_SUBTRACT, gl -> gl.glBlendEquation(GL_FUNC_SUBTRACT),
            Extension.BLEND_FUNC_SEPARATE, gl -> gl.glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ONE),
            Extension.BLEND_EQUATION_SEPARATE, gl -> gl.glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD),
            Extension.TEXTURE_CUBE_MAP,
                    gl -> {
                        gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
                        gl.glGetTexGeniv(GL_STR, GL_TEXTURE_GEN_MODE, new int[1], 0);
                    },
            Extension.FRAMEBUFFER_OBJECT,
                    gl -> {
                        gl.glGenFramebuffersOES(1, new int[1], 0);
                        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 0);
                        gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
                    },
            Extension.MATRIX_PALETTE,
                    gl -> {
                        gl.glCurrentPaletteMatrixOES(0);
                        gl.glLoadPaletteFromModelViewMatrixOES();
                    },
            Extension.DRAW_TEXTURE, gl -> gl.glDrawTexiOES(0, 0, 0, 1, 1),
            Extension.QUERY_MATRIX, gl -> gl.glQueryMatrixxOES(new int[16], 0, new int[16], 0)));

    private final Bench bench;
    private final SurfaceFormat wanted;
    private final Map<Call, Observation> answers = new HashMap<>();
    private int deaths;

    /** The backend has no context on the surface. */
    static final class NoContext extends Exception {
        NoContext(String reason) {
            super(reason, null, false, false);
        }
    }

    Probe(Bench bench, SurfaceFormat wanted) {
        this.bench = bench;
        this.wanted = wanted;
    }

    /** All that does not depend on the surface: a profile without limits. */
    Profile identity() throws NoContext {
        ask(record(gl -> STRINGS.forEach(gl::glGetString)).calls());
        List<String> strings = STRINGS.stream()
                .map(name -> answer(gl -> gl.glGetString(name))
                        .flatMap(Observation::text)
                        .orElse(""))
                .toList();
        if (strings.get(2).startsWith("OpenGL ES-CL")) {
            throw new BackendException(
                    "The engine has the Common-Lite profile, and glassay models only the Common profile. Certify a build whose GL_VERSION is \"OpenGL ES-CM 1.1\".");
        }
        Set<String> advertised = Profile.parseExtensions(strings.get(3));
        Set<Extension> unadvertised = METHODS.keySet().stream()
                .filter(extension -> !Profile.advertises(advertised, extension) && answers(extension))
                .collect(Collectors.toSet());
        return new Profile(
                strings.get(0),
                strings.get(1),
                strings.get(2),
                advertised,
                unadvertised,
                Map.of(),
                bench.api(),
                wanted,
                0);
    }

    private boolean answers(Extension extension) {
        Script script = record(Objects.requireNonNull(METHODS.get(extension)));
        if (!script.calls().stream().map(Call::signature).allMatch(bench.api()::isImplemented)) {
            return false;
        }
        Replay replay = bench.replay(script);
        return replay.ending() == Replay.Ending.FINISHED
                && replay.observations().stream().allMatch(Probe::succeeded);
    }

    /** The implementation with its limits and its bit depths on the surface. */
    Profile measure(Profile identity) throws NoContext {
        Map<Limit, Consumer<Recording>> queries = new EnumMap<>(Limit.class);
        boolean floats = identity.esVersion() == Version.ES11;
        for (Limit limit : Limit.values()) {
            if (identity.meets(limit.extension())) {
                queries.put(
                        limit,
                        limit.isRange() && floats
                                ? gl -> gl.glGetFloatv(limit.pname(), new float[limit.count()], 0)
                                : integers(limit.pname(), limit.count()));
            }
        }
        ask(record(gl -> {
                    queries.values().forEach(query -> query.accept(gl));
                    Arrays.stream(Channel.values())
                            .forEach(channel ->
                                    integers(channel.framebufferQuery(), 1).accept(gl));
                    integers(GL_SAMPLES, 1).accept(gl);
                })
                .calls()
                .stream()
                // ES 1.0 lists GL_SAMPLES in table 6.29, though GL10 does not declare it.
                .filter(call -> floats
                        || Es10Subset.has(call)
                        || (wanted.samples() > 0 && call.arguments().contains(new Argument.Scalar(GL_SAMPLES))))
                .toList());
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        queries.forEach(
                (limit, query) -> numbers(query, limit.isRange() && floats ? NumberFormat.FLOAT : NumberFormat.INT)
                        .ifPresent(values -> limits.put(limit, values)));
        if (!floats && count(GL_SAMPLES, 0) < wanted.samples()) {
            throw new NoContext("its context does not report " + wanted.samples() + " samples");
        }
        BitDepths bits = BitDepths.of(
                channel -> count(channel.framebufferQuery(), wanted.bits().get(channel)));
        return identity.with(
                limits, new SurfaceFormat(wanted.width(), wanted.height(), bits, count(GL_SAMPLES, wanted.samples())));
    }

    /** Makes some queries, and again without any that ends the worker. */
    private void ask(List<Call> queries) throws NoContext {
        List<Call> calls = new ArrayList<>(queries);
        Replay replay = bench.replay(new Script(wanted, Script.Errors.POLLED, List.copyOf(calls)));
        if (replay.ending() == Replay.Ending.FINISHED) {
            IntStream.range(0, calls.size())
                    .forEach(step ->
                            answers.put(calls.get(step), replay.observations().get(step)));
            return;
        } else if (replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new NoContext(replay.detail());
        }
        String where = replay.inCall()
                ? " in " + ScriptText.of(calls.remove(replay.observations().size()))
                : "";
        if (!replay.inCall() || ++deaths > MOST_DEATHS) {
            throw new BackendException(("The backend did not survive its first queries: " + replay.detail() + where
                            + ".\n" + replay.output())
                    .strip());
        }
        ask(calls);
    }

    /** A number of bits or samples. One that cannot be true is taken as asked for, and a case then finds it wrong. */
    private int count(int pname, int asked) {
        return numbers(integers(pname, 1), NumberFormat.INT)
                .map(values -> values.get(0).intValue())
                .filter(count -> count >= asked && count <= Integer.SIZE)
                .orElse(asked);
    }

    private Optional<List<Float>> numbers(Consumer<Recording> query, NumberFormat format) {
        return answer(query)
                .filter(Probe::succeeded)
                .map(seen -> ElementType.memory(
                                seen.memories().values().iterator().next().content())
                        .asIntBuffer())
                .map(words -> IntStream.range(0, words.capacity())
                        .mapToObj(i -> (float) format.unscaled(words.get(i)))
                        .toList());
    }

    private Optional<Observation> answer(Consumer<Recording> query) {
        return Optional.ofNullable(answers.get(record(query).calls().get(0)));
    }

    private Script record(Consumer<Recording> calls) {
        return Recorder.record(Profile.reference(Set.of(), wanted), Recording.class, calls);
    }

    private static Consumer<Recording> integers(int pname, int count) {
        return gl -> gl.glGetIntegerv(pname, new int[count], 0);
    }

    private static boolean succeeded(Observation seen) {
        return seen.thrown().isEmpty() && seen.errors().isEmpty();
    }
}
