package glassay.script.trace;

import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_EXTENSIONS;

import glassay.api.Command;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.state.DeviceCapabilities;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What must be known of a trace before it is judged. It costs one reading, and a few bits for each frame. */
public final class Survey {
    /** More calls that differ in their scalars tell nothing new about how an implementation stores textures. */
    private static final int MOST_SAMPLES = 256;

    private final Cursor cursor = new Cursor(Integer.MAX_VALUE);
    private final BitSet reads = new BitSet();
    private final BitSet copies = new BitSet();

    /** The frames that clear nothing less than the frame before, and the colours too, before they draw. */
    private final BitSet startsAfresh = new BitSet();

    private final Set<Event.Surface> surfaces = new LinkedHashSet<>();
    private final Map<List<Object>, Call> samples = new LinkedHashMap<>();
    private final Map<Integer, Integer> groupSizes = new HashMap<>();
    private Set<String> extensions = Set.of();
    private Optional<DeviceCapabilities> capabilities = Optional.empty();
    private boolean knowsCapabilities = true;

    private int frames;
    private int glCalls;
    private boolean isCutOff;

    private boolean hasDrawn;
    private int cleared;
    private int clearedBefore;

    private Survey() {}

    public static Survey of(Trace trace) throws IOException {
        Survey survey = new Survey();
        for (Optional<Event> next = trace.next(); next.isPresent(); next = trace.next()) {
            survey.add(next.get());
        }
        survey.isCutOff = trace.isCutOff();
        return survey;
    }

    private void add(Event event) {
        cursor.advance(event);
        if (event instanceof Event.Made made) {
            made.call().command().ifPresent(command -> add(command, made.call()));
            if (made.call().is(Command.GET_STRING) && made.call().word(0) == GL_EXTENSIONS) {
                made.seen()
                        .flatMap(Observation::text)
                        .ifPresent(text -> extensions = DeviceCapabilities.parseExtensions(text));
            }
        } else if (event instanceof Event.Picture) {
            reads.set(cursor.frame());
            frames = cursor.frame();
        } else if (event instanceof Event.FrameEnd end) {
            frames = cursor.frame();
            if (end.posted() != Event.NONE) {
                startsAfresh.set(frames + 1);
            }
            clearedBefore = cleared;
            cleared = 0;
            hasDrawn = false;
        } else if (event instanceof Event.Surface surface) {
            surfaces.add(surface);
        } else if (event instanceof Event.Context context) {
            groupSizes.merge(context.shareGroup(), 1, Integer::sum);
            knowsCapabilities &= context.capabilities().isPresent();
            capabilities = capabilities.or(context::capabilities);
        }
    }

    private void add(Command command, Call call) {
        glCalls++;
        frames = cursor.frame();
        hasDrawn |= command.draws();
        switch (command) {
            case READ_PIXELS -> reads.set(frames);
            case CLEAR -> {
                cleared |= hasDrawn ? 0 : call.word(0);
                if (((clearedBefore | GL_COLOR_BUFFER_BIT) & ~cleared) == 0) {
                    startsAfresh.set(frames);
                }
            }
            case COPY_TEX_SUB_IMAGE -> copies.set(frames);
            case COPY_TEX_IMAGE -> {
                copies.set(frames);
                sample(call, call.arguments());
            }
            case TEX_IMAGE, COMPRESSED_TEX_IMAGE ->
                sample(call, call.arguments().subList(0, call.arguments().size() - 1));
            case POINT_SIZE, POINT_SIZE_POINTER, POINT_PARAMETER -> sample(call, List.of());
            default -> {}
        }
    }

    private void sample(Call call, List<Argument> scalars) {
        if (samples.size() < MOST_SAMPLES || scalars.isEmpty()) {
            samples.computeIfAbsent(List.of(call.name(), List.copyOf(scalars)), unused -> call.with(scalars));
        }
    }

    /** The calls after the end of the last frame count as one more, if any is GL's. */
    public int frames() {
        return frames;
    }

    /** For another reading of the trace. */
    public Cursor cursor() {
        return new Cursor(frames);
    }

    public int calls() {
        return cursor.calls();
    }

    public boolean hasGlCalls() {
        return glCalls > 0;
    }

    public boolean isCutOff() {
        return isCutOff;
    }

    /** The frames that have a picture, or in which the program reads pixels. */
    public BitSet reads() {
        return (BitSet) reads.clone();
    }

    /**
     * The frames that must be drawn for the pictures of some. A wrong guess is safe, since a frame that is left out makes its
     * surface undefined.
     */
    public BitSet framesBehind(BitSet pictured) {
        BitSet needed = new BitSet();
        for (int frame = pictured.length() - 1; frame > 0; frame--) {
            needed.set(
                    frame,
                    pictured.get(frame)
                            || copies.get(frame)
                            || (needed.get(frame + 1) && !startsAfresh.get(frame + 1)));
        }
        return needed;
    }

    /** Each surface, once for each size that it had. */
    public List<Event.Surface> surfaces() {
        return List.copyOf(surfaces);
    }

    public int contexts() {
        return groupSizes.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Its objects last until all these are destroyed, even where one is first current after the others have gone. */
    public int contextsOf(int shareGroup) {
        return groupSizes.getOrDefault(shareGroup, 0);
    }

    /** Those that the program was told of when it last asked. */
    public Set<String> extensions() {
        return extensions;
    }

    /** Those of the first context, if the trace has those of all. */
    public Optional<DeviceCapabilities> capabilities() {
        return capabilities.filter(unused -> knowsCapabilities);
    }

    /** One call of each kind that makes a texture image or sizes points, with no argument but those that describe the image. */
    public List<Call> samples() {
        return List.copyOf(samples.values());
    }
}
