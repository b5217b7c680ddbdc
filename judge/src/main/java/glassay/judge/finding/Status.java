package glassay.judge.finding;

import java.util.Locale;

/** How a case ended. */
public enum Status {
    PASS,
    /** Passed, but only by something that the binding text forbids and another text backs. */
    WARN,
    FAIL,
    CRASH,
    TIMEOUT,
    /** The case could not be judged because of a bug that a basic case shows. */
    BLOCKED,
    /** The implementation lacks, or legally declined, what the case is about. */
    UNSUPPORTED,
    /** Nothing was wrong, but the case could not be judged to its end. */
    INCONCLUSIVE,
    /** A fault of glassay's own. */
    ERROR;

    /** Whether the implementation is at fault. */
    public boolean isFailure() {
        return this == FAIL || this == CRASH || this == TIMEOUT;
    }

    /** Whether the worker died, or had to be killed. */
    public boolean isFatal() {
        return this == CRASH || this == TIMEOUT;
    }

    /** Whether the case came to a verdict, good or bad. */
    public boolean isJudged() {
        return this == PASS || this == WARN || isFailure();
    }

    /** The name in results files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
