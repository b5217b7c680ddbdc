package glassay.backend.worker;

import glassay.api.ApiDeclarations;
import glassay.script.Script;
import java.util.Map;
import java.util.Optional;

/** Somewhere to run scripts. */
public interface Host extends AutoCloseable {
    /** Runs a script in a fresh context, or one about EGL on the backend's EGL. */
    Replay replay(Script script);

    /** The entries for {@link ApiDeclarations#of} of the implementation's API: those of GL or EGL once a script has run on it. */
    Map<String, Integer> constants();

    /** Whether the binding and its contexts are someone else's work. glassay's own reformat no image and share no state. */
    boolean isThirdParty();

    /** Says that a script is about to come, so that what it needs can start while the caller does something else. */
    default void prepare() {}

    /**
     * Says that until the next {@link #reset}, scripts may run in a worker that other hosts use too. A device has only one, which
     * a host keeps to itself from its first script or a reset until this call.
     *
     * @return whether they will
     */
    default boolean share() {
        return false;
    }

    /** How many hosts can each keep a worker to themselves at once. */
    default int mostWorkers() {
        return Integer.MAX_VALUE;
    }

    /** A host for the same implementation whose workers run beside this one's, if there can be one. The caller closes it. */
    default Optional<Host> another() {
        return Optional.empty();
    }

    /** Forgets whatever earlier scripts may have left behind. */
    void reset();

    @Override
    void close();
}
