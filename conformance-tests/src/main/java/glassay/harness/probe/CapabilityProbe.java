package glassay.harness.probe;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Version;
import glassay.backend.worker.FailedStartException;
import glassay.backend.worker.Replay;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Diagnostic;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recording;
import glassay.script.rewrite.Es10Subset;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks an implementation what it has. It judges nothing and goes on with whatever it could read: the cases find the
 * faults, by the same queries.
 */
final class CapabilityProbe {
    /** How many queries may end the worker before the implementation is given up. */
    private static final int MOST_DEATHS = 3;

    private static final List<Integer> STRINGS = List.of(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS);

    private final Connection connection;

    private final SurfaceFormat wanted;
    private final Map<Call, Observation> answers = new HashMap<>();
    private CallProbe probe;
    private int deaths;
    private boolean es11;

    /** A call of {@code glGetFloatv} or {@code glGetIntegerv}. */
    private record Query(int pname, int count, boolean floats) implements Consumer<Recording> {
        @Override
        public void accept(Recording gl) {
            if (floats) {
                gl.glGetFloatv(pname, new float[count], 0);
            } else {
                gl.glGetIntegerv(pname, new int[count], 0);
            }
        }

        /** For Common-Lite, {@code glGetFloatv} is recorded as {@code glGetFixedv}. */
        List<Float> decode(ByteBuffer memory, boolean commonLite) {
            NumberFormat format = !floats ? NumberFormat.INT : commonLite ? NumberFormat.FIXED : NumberFormat.FLOAT;
            return IntStream.range(0, count)
                    .mapToObj(i -> (float) format.quantity(memory.asIntBuffer().get(i)))
                    .toList();
        }
    }

    /** The backend has no context on the surface. */
    static final class NoContext extends Exception {
        final Optional<Diagnostic> diagnostic;
        final String output;

        NoContext(String reason) {
            this(reason, Optional.empty(), "");
        }

        NoContext(String reason, Optional<Diagnostic> diagnostic, String output) {
            super(reason, null, false, false);
            this.diagnostic = diagnostic;
            this.output = output;
        }
    }

    CapabilityProbe(Connection connection, SurfaceFormat wanted) {
        this.connection = connection;
        this.wanted = wanted;
        this.probe = new CallProbe(connection, wanted);
    }

    /** All that does not depend on the surface: capabilities without limits. */
    DeviceCapabilities identity() throws NoContext {
        ask(probe.record(gl -> STRINGS.forEach(gl::glGetString)).calls());
        List<String> strings = STRINGS.stream()
                .map(name -> answer(gl -> gl.glGetString(name))
                        .flatMap(Observation::text)
                        .orElse(""))
                .toList();
        probe = probe.on(strings.get(2));
        Set<String> advertised = DeviceCapabilities.parseExtensions(strings.get(3));
        Set<Extension> unadvertised = ExtensionProbe.unadvertised(advertised, probe);
        return new DeviceCapabilities(
                strings.get(0),
                strings.get(1),
                strings.get(2),
                advertised,
                unadvertised,
                Map.of(),
                connection.api(),
                wanted,
                ImplementationChoices.REFERENCE,
                0);
    }

    /**
     * The implementation with its limits and its bit depths on the surface.
     *
     * @param tried the limits that no query gave on an earlier surface, to which this one's are added
     */
    DeviceCapabilities measure(DeviceCapabilities identity, Map<Limit, List<Float>> tried) throws NoContext {
        es11 = identity.esVersion() == Version.ES11;
        probe = probe.on(identity.version());
        List<Limit> asked = Arrays.stream(Limit.values())
                .filter(limit -> identity.meets(limit.extension()))
                .toList();
        ask(Stream.of(
                        asked.stream().map(this::usualQuery),
                        Arrays.stream(Channel.values()).map(channel -> new Query(channel.framebufferQuery(), 1, false)),
                        Stream.of(new Query(GL_SAMPLES, 1, false)))
                .flatMap(Function.identity())
                .map(this::call)
                // ES 1.0 lists GL_SAMPLES in table 6.29, though GL10 does not declare it.
                .filter(call -> es11
                        || Es10Subset.has(call)
                        || (wanted.samples() > 0 && call.arguments().contains(new Argument.Scalar(GL_SAMPLES))))
                .toList());
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        for (Limit limit : asked) {
            if (es11 || Es10Subset.has(call(usualQuery(limit)))) {
                limits.put(limit, limit(limit, limit.minimum(identity.esVersion()), tried));
            }
        }
        if (!es11 && count(GL_SAMPLES, 0) < wanted.samples()) {
            throw new NoContext("its context does not report " + wanted.samples() + " samples");
        }
        Map<Channel, Integer> bits = new EnumMap<>(Channel.class);
        for (Channel channel : Channel.values()) {
            bits.put(channel, count(channel.framebufferQuery(), wanted.bits().get(channel)));
        }
        return identity.with(
                limits,
                new SurfaceFormat(
                        wanted.width(), wanted.height(), BitDepths.of(bits::get), count(GL_SAMPLES, wanted.samples())));
    }

    /** What a query gives, if that is legal. Otherwise what an experiment shows, the illegal answer, or the reference's value. */
    private List<Float> limit(Limit limit, int least, Map<Limit, List<Float>> tried) {
        Query usual = usualQuery(limit);
        return credible(usual, values -> values.get(limit.count() - 1) >= least)
                .orElseGet(() -> tried.computeIfAbsent(
                        limit,
                        unused -> new LimitProbe(probe)
                                .find(limit)
                                .or(() -> numbers(usual).filter(values -> values.get(limit.count() - 1) > 0))
                                .orElse(limit.reference())));
    }

    private Query usualQuery(Limit limit) {
        return new Query(limit.pname(), limit.count(), limit.isRange() && es11);
    }

    /** Makes some queries, and again without any that ends the worker. */
    private void ask(List<Call> queries) throws NoContext {
        List<Call> calls = new ArrayList<>(queries);
        Replay replay = connection.replay(new Script(wanted, Script.Errors.POLLED, List.copyOf(calls)));
        if (replay.ending() == Replay.Ending.FINISHED) {
            IntStream.range(0, calls.size())
                    .forEach(step ->
                            answers.put(calls.get(step), replay.observations().get(step)));
            return;
        } else if (replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new NoContext(replay.detail(), replay.diagnostic(), replay.output());
        }
        String where = replay.inCall()
                ? " in " + ScriptText.of(calls.remove(replay.observations().size()))
                : "";
        if (!replay.inCall() || ++deaths > MOST_DEATHS) {
            throw new FailedStartException(
                    "The backend did not survive its first queries: " + replay.detail() + where + ".",
                    replay.diagnostic(),
                    replay.output());
        }
        ask(calls);
    }

    /** A number of bits or samples. One that cannot be true is taken as asked for, and a case then finds it wrong. */
    private int count(int pname, int asked) {
        return credible(new Query(pname, 1, false), values -> values.get(0) >= asked && values.get(0) <= Integer.SIZE)
                .map(values -> values.get(0).intValue())
                .orElse(asked);
    }

    /** The answer to a query that has been made or, if that cannot be true, the other getter's. */
    private Optional<List<Float>> credible(Query query, Predicate<List<Float>> possible) {
        Query other = new Query(query.pname(), query.count(), !query.floats());
        return numbers(query)
                .filter(possible)
                .or(() -> es11
                        ? probe.result(other)
                                .map(memory ->
                                        other.decode(memory, probe.assumed().isCommonLite()))
                                .filter(possible)
                        : Optional.empty());
    }

    private Optional<List<Float>> numbers(Query query) {
        return answer(query)
                .filter(Observation::succeeded)
                .map(CallProbe::memory)
                .map(memory -> query.decode(memory, probe.assumed().isCommonLite()));
    }

    private Optional<Observation> answer(Consumer<Recording> query) {
        return Optional.ofNullable(answers.get(call(query)));
    }

    private Call call(Consumer<Recording> query) {
        return probe.record(query).calls().get(0);
    }
}
