package glassay.report.html;

import glassay.report.bug.Bug;
import glassay.report.result.Cause;
import java.util.List;

/**
 * A bug as the pages have it. Its cases are not here: each names its bugs.
 *
 * @param evidence why the methods are held to blame
 * @param baseline this, {@code change} and {@code owner} are its {@link RunMarks}
 */
public record BugRow(
        int number,
        String title,
        boolean fails,
        String kind,
        List<String> methods,
        String evidence,
        List<String> rules,
        String statement,
        String source,
        Positions.Place example,
        List<Share> causes,
        List<String> subjects,
        List<String> holdsBack,
        String baseline,
        String change,
        String owner) {

    /** A cause, and in how many cases it belongs to this bug. */
    public record Share(String id, int cases) {}

    static BugRow of(Bug bug, Positions positions, RunMarks marks) {
        return new BugRow(
                bug.number(),
                bug.title(),
                bug.fails(),
                bug.kind(),
                bug.methods(),
                bug.evidence().explanation(),
                bug.rules(),
                bug.statement(),
                bug.source(),
                positions.of(bug.example()),
                bug.causes().stream().map(BugRow::share).toList(),
                bug.subjects(),
                bug.holdsBack(),
                marks.baseline(bug),
                marks.change(bug),
                marks.owner(bug));
    }

    private static Share share(Cause cause) {
        return new Share(cause.id(), cause.occurrences().size());
    }
}
