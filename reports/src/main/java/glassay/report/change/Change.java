package glassay.report.change;

import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.StatusRecord.Level;
import glassay.report.result.CaseResult;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What has become of a case, the most alarming first. A rerun, a baseline's gate and {@code compare} all go by it. */
public enum Change {
    /** It passed before. Also a pass that is now a warning, and either that is now blocked or not judged. */
    NEWLY_BROKEN,
    /** It failed, crashed or was blocked before, and now shows another cause. */
    UNCOVERED,
    /** It fails, and was not judged before or did not run. */
    NEW_FAILURE,
    /** It shows the same causes as before, in more calls or pixels. */
    WORSE,
    STILL_FAILING,
    /** It did not pass before, and another bug keeps it from being judged. */
    BLOCKED,
    /** It failed or was blocked before and is now unsupported or inconclusive, or it met an error of glassay's own. */
    NO_LONGER_JUDGED,
    /** It did not pass before, and now does. */
    FIXED,
    UNCHANGED,
    /** It does not fail, and did not run before, or not with the same script. */
    NOT_COMPARED;

    /**
     * Classifies a case.
     *
     * @param before how it ended before, or null if that is not known
     * @param known whether it had a failure's cause before
     * @param within whether it had at least as much of that failure
     */
    public static Change of(
            @Nullable Level before, CaseResult now, Predicate<Expectation> known, Predicate<Expectation> within) {
        Level level = Level.of(now.status());
        if (before != null && now.status() == Status.ERROR) {
            return before == Level.UNJUDGED ? UNCHANGED : NO_LONGER_JUDGED;
        } else if (before != null && before.isHeld() && level.compareTo(before) > 0) {
            return NEWLY_BROKEN;
        } else if (level == Level.FAIL) {
            List<Expectation> failures = Expectation.of(now);
            if (failures.stream().allMatch(within.or(known))) {
                return failures.stream().allMatch(within) ? STILL_FAILING : WORSE;
            }
            return before == null || before == Level.UNJUDGED ? NEW_FAILURE : UNCOVERED;
        } else if (before == null) {
            return NOT_COMPARED;
        } else if (level == Level.BLOCKED) {
            return BLOCKED;
        }
        return level == before ? UNCHANGED : level.isHeld() ? FIXED : NO_LONGER_JUDGED;
    }

    /** Whether the case shows something bad that it did not show before. */
    public boolean isAdverse() {
        return compareTo(WORSE) <= 0;
    }

    /** Whether there is anything to say of the case. */
    public boolean isNotable() {
        return this != UNCHANGED && this != NOT_COMPARED;
    }

    /** In words, such as {@code newly broken}. */
    public String label() {
        return Printable.label(this).replace('_', ' ');
    }

    /** As an option's value or in an address, such as {@code newly-broken}. */
    public String id() {
        return label().replace(' ', '-');
    }
}
