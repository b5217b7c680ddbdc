package glassay.script.recording;

import glassay.api.EntryPoint;
import glassay.egl.state.EglCapabilities;
import glassay.script.EglCalls;
import glassay.state.DeviceCapabilities;
import java.nio.Buffer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The methods of a {@link Recording} that address the recorder itself. */
public interface RecordingControls {
    /** What the GL under test says of itself. */
    DeviceCapabilities capabilities();

    /** What the EGL under test says of itself. Only a script about EGL may ask. */
    EglCapabilities eglCapabilities();

    /** Leaves the error flags alone throughout the script, so that only its own {@code glGetError} clears them. */
    void holdErrors();

    /** See {@link EglCalls#READ_WINDOW}. */
    void readWindow(int x, int y);

    /** See {@link EglCalls#ON_THREAD}. */
    void onThread(int number);

    /**
     * Keeps a buffer in a variable of the script. Each call that takes it gets the same object, and what the caller later does to
     * it happens in the script too. Any other buffer is copied by the call that takes it.
     */
    <B extends Buffer> B live(B buffer);

    /** The same, for a caller that counts its writes. The buffer then need not be compared with its last state before every call. */
    <B extends Buffer> B live(B buffer, IntSupplier writes);

    /** Records a call of an overload that is chosen at run time. */
    void call(EntryPoint entry, @Nullable Object... arguments);
}
