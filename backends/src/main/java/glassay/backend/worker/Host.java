package glassay.backend.worker;

import glassay.script.Script;
import java.util.Map;

/** Somewhere to run scripts. */
public interface Host extends AutoCloseable {
    /** Runs a script in a fresh context. */
    Replay replay(Script script);

    /** The constants that the implementation's GL interfaces declare. Known once a context has been opened. */
    Map<String, Integer> constants();

    /** Forgets whatever earlier scripts may have left behind. */
    void reset();

    @Override
    void close();
}
