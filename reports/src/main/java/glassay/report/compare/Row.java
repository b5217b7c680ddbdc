package glassay.report.compare;

import glassay.report.change.Change;
import glassay.report.coverage.Badge;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One subject, rule, dispute or case, with a cell for each run.
 *
 * @param text its statement or question
 */
public record Row(String id, String text, List<Cell> cells) {
    /**
     * A status, and what was seen beyond it.
     *
     * @param caseId the one case that it comes from, or empty
     * @param change for a case, what has become of it since the run in the column before. Null in the first column, in other
     *     rows, and where there is nothing {@linkplain Change#isNotable to say}.
     */
    public record Cell(
            Badge badge,
            List<String> seen,
            String caseId,
            @Nullable Change change) {
        Cell(Badge badge, List<String> seen, String caseId) {
            this(badge, seen, caseId, null);
        }

        Cell(Badge badge, List<String> seen) {
            this(badge, seen, "");
        }
    }

    /** Results that do not record what they tested agree with both a passed and an untested rule. */
    public boolean differs() {
        if (cells.stream().anyMatch(cell -> cell.change() == Change.WORSE)) {
            return true;
        }
        Set<Cell> distinct = cells.stream()
                .map(cell -> new Cell(cell.badge(), cell.seen()))
                .collect(Collectors.toCollection(HashSet::new));
        if (distinct.removeIf(cell -> is(cell, Badge.UNRECORDED))
                && distinct.stream().anyMatch(cell -> !is(cell, Badge.PASSED) && !is(cell, Badge.UNTESTED))) {
            return true;
        }
        return distinct.size() > 1;
    }

    private static boolean is(Cell cell, Badge status) {
        return cell.badge().kind().equals(status.kind());
    }
}
