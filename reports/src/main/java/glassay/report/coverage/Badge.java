package glassay.report.coverage;

import glassay.report.run.Verdict;
import java.util.Locale;

/**
 * A status as pages show it.
 *
 * @param kind picks its sign and colour
 */
public record Badge(String kind, String label) {
    public static Badge of(Verdict.Grade grade) {
        return new Badge(grade.name().toLowerCase(Locale.ROOT), grade.label());
    }
}
