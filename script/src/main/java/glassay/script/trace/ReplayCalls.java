package glassay.script.trace;

import static javax.microedition.khronos.egl.EGL10.EGL_CONFIG_ID;
import static javax.microedition.khronos.egl.EGL10.EGL_HEIGHT;
import static javax.microedition.khronos.egl.EGL10.EGL_NONE;
import static javax.microedition.khronos.egl.EGL10.EGL_WIDTH;
import static javax.microedition.khronos.opengles.GL10.GL_PACK_ALIGNMENT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.parser.ScriptLimits;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the events of a trace into the calls that do the same on another implementation, on one thread and on pbuffers. The
 * program's own calls of EGL are not among them.
 */
public final class ReplayCalls {
    private static final Argument DISPLAY = new Argument.Name("display1");
    private static final Argument NO_SURFACE = new Argument.Name(EglRole.SURFACE.none());
    private static final Argument NO_CONTEXT = new Argument.Name(EglRole.CONTEXT.none());
    private static final Argument ZERO = new Argument.Scalar(0);

    private final Optional<ToIntFunction<SurfaceFormat>> configIds;
    private final boolean isJava;
    private final Survey survey;
    private final ObjectNames names;
    private final VariableNames variables = new VariableNames();
    private final Map<Integer, Context> contexts = new HashMap<>();
    private final Map<Integer, ShareGroup> groups = new HashMap<>();
    private final Map<Integer, SurfaceFormat> formats = new HashMap<>();
    private final Map<Integer, Argument> surfaces = new HashMap<>();
    private final Map<Integer, Argument> configs = new HashMap<>();
    private final List<Call> calls = new ArrayList<>();
    private Event.Current current = Event.Current.NOWHERE;
    private int handles;

    /** Its first context is destroyed last, so that there is always one to share with. */
    private static final class ShareGroup {
        Argument first = NO_CONTEXT;
        int destroyed;
    }

    /** With what a picture must put back. */
    private static final class Context {
        final int shareGroup;

        @Nullable
        Argument handle;

        Argument framebuffer = ZERO;
        /** Its number in the trace. */
        int framebufferNumber;

        int packAlignment = Integer.BYTES;

        Context(int shareGroup) {
            this.shareGroup = shareGroup;
        }
    }

    /**
     * The calls for one event.
     *
     * @param own the index of the one that stands for the event's call or reads its picture, or -1
     */
    public record Step(List<Call> calls, int own) {}

    /** The symbolic names of the objects that the program generates. */
    public enum Names {
        /** Each has its own, as the text of a script needs. */
        DISTINCT,
        /** A new object may get that of one that is gone, so that an agent and a judge need not keep ever more. */
        REUSED
    }

    /** Without {@code configIds} the calls are GL's alone, for a program with one context and one surface. */
    public ReplayCalls(Optional<ToIntFunction<SurfaceFormat>> configIds, boolean isJava, Survey survey, Names naming) {
        names = new ObjectNames(naming == Names.REUSED);
        this.survey = survey;
        this.configIds = configIds;
        this.isJava = isJava;
    }

    /** Those that come before all others. */
    public List<Call> start() {
        return configIds.isEmpty()
                ? List.of()
                : List.of(
                        new Call(
                                EglCommand.GET_DISPLAY.signature(),
                                List.of(new Argument.Name(EglCalls.DEFAULT_DISPLAY)),
                                List.of("display1")),
                        new Call(EglCommand.INITIALIZE.signature(), List.of(DISPLAY, integers(0, 0))));
    }

    public Step of(Event event) {
        calls.clear();
        int own = -1;
        Context context = contexts.get(current.context());
        if (event instanceof Event.Made made && context != null && !made.call().isEgl()) {
            own = 0;
            calls.add(replayed(context, made));
        } else if (event instanceof Event.Made made
                && context != null
                && made.call().is(EglCommand.WAIT_GL)) {
            // It may be what orders the work of two contexts.
            gl(Command.FINISH);
        } else if (event instanceof Event.Picture && context != null) {
            own = read(context);
        } else if (event instanceof Event.FrameEnd && context != null) {
            // A swap flushes, which is when a port that batches draws them.
            gl(Command.FLUSH);
        } else if (event instanceof Event.Context created) {
            contexts.put(created.id(), new Context(created.shareGroup()));
        } else if (event instanceof Event.Surface surface) {
            formats.put(surface.id(), surface.format());
            destroy(EglCommand.DESTROY_SURFACE, surfaces.remove(surface.id()));
            if (surface.id() == current.draw() || surface.id() == current.read()) {
                makeCurrent(current);
            }
        } else if (event instanceof Event.Current next) {
            makeCurrent(next);
        } else if (event instanceof Event.Destroyed gone) {
            destroy(EglCommand.DESTROY_SURFACE, surfaces.remove(gone.surface()));
            Optional.ofNullable(contexts.remove(gone.context())).ifPresent(this::destroy);
        }
        return new Step(List.copyOf(calls), own);
    }

    private ShareGroup groupOf(Context context) {
        return groups.computeIfAbsent(context.shareGroup, unused -> new ShareGroup());
    }

    private Call replayed(Context context, Event.Made made) {
        Call call = variables.renamed(current.context(), names.named(context.shareGroup, made.call(), made.seen()));
        if (call.is(Command.BIND_FRAMEBUFFER) && call.word(0) == GL_FRAMEBUFFER_OES) {
            context.framebuffer = call.arguments().get(1);
            context.framebufferNumber = made.call().word(1);
        } else if (call.is(Command.DELETE_FRAMEBUFFERS) && lists(made.call(), context.framebufferNumber)) {
            context.framebuffer = ZERO;
        } else if (call.is(Command.PIXEL_STORE)
                && call.word(0) == GL_PACK_ALIGNMENT
                && List.of(1, 2, 4, 8).contains(call.word(1))) {
            context.packAlignment = call.word(1);
        }
        return !isJava && call.is(Command.TEX_IMAGE) ? withPixels(call) : call;
    }

    private static boolean lists(Call deletion, int number) {
        return deletion.arguments().get(1) instanceof Memory list
                && ObjectNames.indices(deletion, 1, list)
                        .map(index -> list.state().word(list.type(), index))
                        .anyMatch(listed -> listed == number);
    }

    /** C may pass null for an image whose texels are undefined, and JSR 239 may not. */
    private static Call withPixels(Call upload) {
        int place = Command.TEX_IMAGE.indexOf("pixels");
        long bytes = PixelFormat.RGBA_8888.byteSize(upload.word(3), upload.word(4), Long.BYTES);
        if (!(upload.arguments().get(place) instanceof Argument.Null) || bytes > ScriptLimits.ALLOCATION) {
            return upload;
        }
        List<Argument> arguments = new ArrayList<>(upload.arguments());
        arguments.set(
                place,
                new Memory(Memory.Carrier.DIRECT_BUFFER, ElementType.BYTE, MemoryState.of(new byte[(int) bytes])));
        return upload.with(arguments);
    }

    private int read(Context context) {
        SurfaceFormat surface = Objects.requireNonNull(formats.get(current.draw()));
        boolean pads = context.packAlignment > Integer.BYTES;
        boolean isOffscreen = !context.framebuffer.equals(ZERO);
        if (isOffscreen) {
            gl(Command.BIND_FRAMEBUFFER, new Argument.Scalar(GL_FRAMEBUFFER_OES), ZERO);
        }
        if (pads) {
            gl(Command.PIXEL_STORE, new Argument.Scalar(GL_PACK_ALIGNMENT), new Argument.Scalar(Integer.BYTES));
        }
        int own = calls.size();
        calls.add(Call.reading(new Box(0, 0, surface.width(), surface.height()), Memory.Carrier.DIRECT_BUFFER));
        if (pads) {
            gl(Command.PIXEL_STORE, new Argument.Scalar(GL_PACK_ALIGNMENT), new Argument.Scalar(context.packAlignment));
        }
        if (isOffscreen) {
            gl(Command.BIND_FRAMEBUFFER, new Argument.Scalar(GL_FRAMEBUFFER_OES), context.framebuffer);
        }
        return own;
    }

    private void gl(Command command, Argument... arguments) {
        calls.add(new Call(EntryPoint.of(command).get(0).signature(), List.of(arguments)));
    }

    private void makeCurrent(Event.Current next) {
        current = next;
        Context context = contexts.get(next.context());
        if (configIds.isEmpty()) {
            return;
        } else if (context == null) {
            egl(EglCommand.MAKE_CURRENT, NO_SURFACE, NO_SURFACE, NO_CONTEXT);
            return;
        }
        if (context.handle == null) {
            ShareGroup group = groupOf(context);
            context.handle =
                    create(EglCommand.CREATE_CONTEXT, "context", config(next.draw()), group.first, integers(EGL_NONE));
            group.first = group.first.equals(NO_CONTEXT) ? context.handle : group.first;
        }
        egl(EglCommand.MAKE_CURRENT, surface(next.draw()), surface(next.read()), context.handle);
        calls.add(new Call(EglCalls.GET_GL, List.of(context.handle)));
    }

    private Argument surface(int id) {
        SurfaceFormat format = Objects.requireNonNull(formats.get(id));
        return surfaces.computeIfAbsent(
                id,
                unused -> create(
                        EglCommand.CREATE_PBUFFER_SURFACE,
                        "surface",
                        config(id),
                        integers(EGL_WIDTH, format.width(), EGL_HEIGHT, format.height(), EGL_NONE)));
    }

    private Argument config(int surface) {
        return configs.computeIfAbsent(
                configIds.orElseThrow().applyAsInt(Objects.requireNonNull(formats.get(surface))),
                id -> create(
                        EglCommand.CHOOSE_CONFIG,
                        "config",
                        integers(EGL_CONFIG_ID, id, EGL_NONE),
                        new Argument.Configs(1),
                        new Argument.Scalar(1),
                        integers(0)));
    }

    private Argument create(EglCommand command, String kind, Argument... afterDisplay) {
        String name = kind + ++handles;
        calls.add(new Call(command.signature(), onDisplay(afterDisplay), List.of(name)));
        return new Argument.Name(name);
    }

    private void destroy(Context context) {
        ShareGroup group = groupOf(context);
        if (!group.first.equals(context.handle)) {
            destroy(EglCommand.DESTROY_CONTEXT, context.handle);
        }
        if (++group.destroyed == survey.contextsOf(context.shareGroup) && !group.first.equals(NO_CONTEXT)) {
            destroy(EglCommand.DESTROY_CONTEXT, group.first);
        }
    }

    private void destroy(EglCommand command, @Nullable Argument handle) {
        if (handle != null) {
            egl(command, handle);
        }
    }

    private void egl(EglCommand command, Argument... afterDisplay) {
        calls.add(new Call(command.signature(), onDisplay(afterDisplay)));
    }

    private static List<Argument> onDisplay(Argument... others) {
        return Stream.concat(Stream.of(DISPLAY), Stream.of(others)).toList();
    }

    private static Memory integers(int... values) {
        return Memory.of(values);
    }
}
