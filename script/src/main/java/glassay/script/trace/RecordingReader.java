package glassay.script.trace;

import glassay.agent.record.RecordingFormat;
import glassay.api.ApiDeclarations;
import glassay.script.Script;
import glassay.script.rewrite.DeclaredConstants;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events of a {@code .glt} file. A call takes its place among them when it returns. */
final class RecordingReader implements Trace {
    /** Of contexts, of surfaces, and of threads in a call, at one time. */
    private static final int MOST = 1 << 14;

    static final int LONGEST_SIDE = 1 << 16;

    private final RecordFile in;
    private final RecordedVariables variables;
    private final RecordedCalls calls;
    private final Queue<Event> events = new ArrayDeque<>();
    private final Map<Integer, SurfaceFormat> surfaces = new HashMap<>();
    private final Map<Integer, DeclaredConstants> contexts = new HashMap<>();

    /** The other threads that are in a call, by their numbers. */
    private final Map<Integer, Suspended> suspended = new LinkedHashMap<>();

    private Map<String, Integer> eglEntries = Map.of();
    private DeclaredConstants eglConstants = new DeclaredConstants(ApiDeclarations.of(Map.of()));

    /** The GL's copy of the API that was read last. The contexts of a program nearly always have the same. */
    private @Nullable Api api;

    private int thread;
    private Event.Current current = Event.Current.NOWHERE;
    private DeclaredConstants constants = eglConstants;
    private RecordedCalls.@Nullable Pending pending;
    private boolean hasEnded;
    private boolean isCutOff;

    private record Suspended(RecordedCalls.Pending call, Event.Current current) {}

    private record Api(String text, ApiDeclarations declarations, DeclaredConstants constants) {}

    RecordingReader(RecordFile in) {
        this.in = in;
        variables = new RecordedVariables(in);
        calls = new RecordedCalls(in, variables);
    }

    @Override
    public Script.Errors errors() {
        return Script.Errors.POLLED;
    }

    @Override
    public boolean isJava() {
        return true;
    }

    @Override
    public Optional<Event> next() throws IOException {
        while (events.isEmpty() && !hasEnded) {
            read();
        }
        return Optional.ofNullable(events.poll());
    }

    @Override
    public boolean isCutOff() {
        return isCutOff;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void read() throws IOException {
        int kind = in.next();
        switch (kind) {
            case RecordingFormat.CALL -> {
                require(pending == null, "a call begins before the last has returned");
                pending = calls.begin(current.context());
            }
            case RecordingFormat.RETURN -> {
                if (pending == null) {
                    throw in.damaged("a call returns that has not begun");
                }
                calls.finish(pending, pending.isEgl() ? eglConstants : constants, events);
                pending = null;
            }
            case RecordingFormat.METHOD -> calls.declareMethod();
            case RecordingFormat.VARIABLE -> variables.declare();
            case RecordingFormat.PATCH -> variables.patch();
            case RecordingFormat.FORGET -> variables.forget();
            case RecordingFormat.THREAD -> switchThread();
            case RecordingFormat.CONTEXT -> readContext();
            case RecordingFormat.SURFACE -> readSurface();
            case RecordingFormat.PICTURE -> {
                SurfaceFormat surface = surfaces.get(current.draw());
                require(
                        surface != null && 4L * surface.width() * surface.height() == in.peek(),
                        "a picture does not fit its surface");
                events.add(new Event.Picture(in.data()));
            }
            case RecordingFormat.FRAME -> events.add(new Event.FrameEnd(known(surfaces)));
            case RecordingFormat.DESTROYED -> {
                Event.Destroyed destroyed = new Event.Destroyed(known(contexts), known(surfaces));
                contexts.remove(destroyed.context());
                surfaces.remove(destroyed.surface());
                events.add(destroyed);
            }
            case RecordingFormat.EGL_DECLARATIONS -> {
                eglEntries = entries(in.text());
                eglConstants = new DeclaredConstants(ApiDeclarations.of(eglEntries));
            }
            case RecordingFormat.END -> hasEnded = true;
            case RecordFile.CUT_OFF -> cutOff();
            default -> throw in.damaged("a record is of no known kind");
        }
    }

    private void switchThread() throws IOException {
        suspend();
        thread = in.word();
        Suspended resumed = suspended.remove(thread);
        pending = resumed == null ? null : resumed.call();
        require(suspended.size() < MOST, "too many threads are in a call");
        moveTo(new Event.Current(known(contexts), known(surfaces), known(surfaces)));
    }

    private void suspend() {
        if (pending != null) {
            suspended.put(thread, new Suspended(pending, current));
        }
    }

    private void moveTo(Event.Current place) {
        if (!place.equals(current)) {
            current = place;
            constants = contexts.getOrDefault(place.context(), api == null ? eglConstants : api.constants());
            events.add(place);
        }
    }

    /** A thread that is in a call when the program ends in good order is not at fault, so only here are such calls told. */
    private void cutOff() {
        hasEnded = true;
        isCutOff = true;
        suspend();
        for (Suspended each : suspended.values()) {
            moveTo(contexts.containsKey(each.current().context()) ? each.current() : Event.Current.NOWHERE);
            calls.add(each.call(), Optional.empty(), each.call().isEgl() ? eglConstants : constants, events);
        }
    }

    private void readContext() throws IOException {
        int id = in.word();
        int shareGroup = in.word();
        require(shareGroup > 0 && id >= shareGroup && contexts.size() < MOST, "there can be no such context");
        SurfaceFormat surface = surfaces.getOrDefault(known(surfaces), SurfaceFormat.DEFAULT);
        Optional<DeviceCapabilities> capabilities = Optional.empty();
        if (in.hasMore()) {
            String text = in.text();
            if (api == null || !api.text().equals(text)) {
                Map<String, Integer> entries = entries(text);
                entries.putAll(eglEntries);
                ApiDeclarations declarations = ApiDeclarations.of(entries);
                api = new Api(text, declarations, new DeclaredConstants(declarations));
            }
            // Nothing could be tried on the context, so it has no unadvertised extensions and no known choices.
            capabilities = Optional.of(new DeviceCapabilities(
                    in.text(),
                    in.text(),
                    in.text(),
                    DeviceCapabilities.parseExtensions(in.text()),
                    Set.of(),
                    limits(),
                    api.declarations(),
                    surface,
                    ImplementationChoices.REFERENCE,
                    0));
        }
        contexts.put(id, api == null ? eglConstants : api.constants());
        events.add(new Event.Context(id, shareGroup, capabilities));
    }

    private Map<Limit, List<Float>> limits() throws IOException {
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        while (in.hasMore()) {
            Limit limit = Limit.of(in.word()).orElseThrow(() -> in.damaged("there is no such limit"));
            List<Float> values = List.of(Float.intBitsToFloat(in.word()), Float.intBitsToFloat(in.word()));
            limits.put(limit, values.subList(0, limit.count()));
        }
        return limits;
    }

    private void readSurface() throws IOException {
        int id = in.word();
        require(id > 0 && surfaces.size() < MOST, "there can be no such surface");
        SurfaceFormat format = new SurfaceFormat(
                upTo(LONGEST_SIDE),
                upTo(LONGEST_SIDE),
                new BitDepths(bits(), bits(), bits(), bits(), bits(), bits()),
                bits());
        surfaces.put(id, format);
        events.add(new Event.Surface(id, format));
    }

    private int bits() throws IOException {
        return upTo(Integer.SIZE);
    }

    /** An implementation's wrong answer is no damage. */
    private int upTo(int most) throws IOException {
        return Math.max(0, Math.min(in.word(), most));
    }

    /** Reads the number of a context or a surface that has been described, or {@link Event#NONE}. */
    private int known(Map<Integer, ?> described) throws IOException {
        int id = in.word();
        require(id == Event.NONE || described.containsKey(id), "a context or a surface is used that is not there");
        return id;
    }

    private Map<String, Integer> entries(String text) throws IOException {
        Map<String, Integer> entries = new HashMap<>();
        try {
            text.lines().forEach(line -> {
                int sign = line.lastIndexOf('=');
                entries.put(line.substring(0, Math.max(0, sign)), Integer.valueOf(line.substring(sign + 1)));
            });
        } catch (NumberFormatException e) {
            throw in.damaged("a constant of the API has no number");
        }
        return entries;
    }

    private void require(boolean condition, String problem) throws IOException {
        if (!condition) {
            throw in.damaged(problem);
        }
    }
}
