package glassay.script.recording;

import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.state.DeviceCapabilities;
import org.jspecify.annotations.Nullable;

/** The GL as a case sees it while its script is being written. No call is executed, and every query returns zero. */
public interface Recording extends Gles {
    /** What the implementation under test says of itself. */
    DeviceCapabilities profile();

    /** Leaves the error flags alone throughout the script, so that only its own {@code glGetError} clears them. */
    void holdErrors();

    /** Records a call of an overload that is chosen at run time. */
    void call(EntryPoint entry, @Nullable Object... arguments);
}
