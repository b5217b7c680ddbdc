package glassay.report.coverage;

import glassay.report.Printable;
import glassay.report.run.Verdict;

/**
 * A status as pages show it.
 *
 * @param kind picks its sign and colour
 */
public record Badge(String kind, String label) {
    // What a run shows about a rule, the gravest first.
    static final Badge BROKEN = new Badge("fail", "broken");
    static final Badge WARNED = new Badge("warn", "warned");
    static final Badge CHOSEN = new Badge("choice", "legal choice");
    public static final Badge PASSED = new Badge("pass", "passed");

    /** Passed or untested: the first release did not record which rules a case tested. */
    public static final Badge UNRECORDED = new Badge("unrecorded", "no finding");

    public static final Badge UNTESTED = new Badge("untested", "untested");

    public static Badge of(Verdict.Grade grade) {
        return new Badge(Printable.label(grade), grade.label());
    }
}
