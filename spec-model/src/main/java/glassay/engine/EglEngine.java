package glassay.engine;

import java.util.Optional;

/** Executes EGL commands whose arguments the binding has checked, from any thread. Handles are positive numbers. */
public interface EglEngine {
    /**
     * The reply's value is the flag, the error or the handle that is returned. Its words are the version, the value, or
     * the number of configs followed by those that fit. A call that fails has no words.
     */
    Reply execute(EglRequest request);

    /** The GL engine of a context, if that context is current to the calling thread. */
    Optional<Engine> current(int context);
}
