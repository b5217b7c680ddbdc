package glassay.script.trace;

import glassay.script.Call;
import glassay.script.Observation;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.Optional;

/** One thing that a program did. The events of all its threads come in one order. Contexts and surfaces count from 1. */
public sealed interface Event {
    /** In place of a context or a surface. */
    int NONE = 0;

    /**
     * A context, before it is first current.
     *
     * @param shareGroup the first of the contexts that have their objects in common with it, which may be itself
     * @param capabilities what it says of itself, if the trace tells. Its surface is the first that it was current on.
     */
    record Context(int id, int shareGroup, Optional<DeviceCapabilities> capabilities) implements Event {}

    /** A surface, before it is first current, and again when its size has changed. */
    record Surface(int id, SurfaceFormat format) implements Event {}

    /**
     * Where the GL calls from here on go. The context is {@link #NONE} for those on a thread that has no current context, or
     * through the GL object of another context than the current one.
     */
    record Current(int context, int draw, int read) implements Event {
        public static final Current NOWHERE = new Current(NONE, NONE, NONE);
    }

    /**
     * A call of GL or EGL. GL objects go by their numbers, and EGL's handles by names. A buffer that is given to a pointer
     * method is in a variable, and a draw has as its {@code writes} those of the enabled arrays that have changed. Memory that
     * is the same as before has the very same array of bytes, in the call and in the observation.
     *
     * <p>Tokens have Khronos's numbers. A pointer method always has its variable whole, so one that no array points into can be
     * forgotten. The index that {@code glGetPointerv} gives counts these events from 0.
     *
     * @param seen empty if the call did not return
     * @param site the line of the program that made it, or empty
     */
    record Made(Call call, Optional<Observation> seen, String site) implements Event {}

    /** A call of a method that is not in JSR 239, such as one of an extension outside the model. */
    record Foreign(String method, String site) implements Event {}

    /**
     * The next call is given a direct buffer whose byte order is not the platform's. The call has the elements as Java sees them,
     * and a native engine may see them otherwise.
     */
    record SwappedBuffer() implements Event {}

    /** The whole of the current draw surface, as {@code glReadPixels} gave it in RGBA bytes, with no padding. */
    record Picture(byte[] rgba) implements Event {}

    /** The end of a frame. {@code posted} is the window whose buffers were swapped, or {@link #NONE}. */
    record FrameEnd(int posted) implements Event {}

    /** A context or a surface that no later event uses. The other is {@link #NONE}. */
    record Destroyed(int context, int surface) implements Event {}
}
