package glassay.report;

import java.util.List;

/**
 * The failures that a project knows of. It decides the exit status of a run, and never a verdict.
 *
 * @param file where it was read from
 */
public record Baseline(String file, List<Expectation> entries) {
    /** Whether a case failed, and only in ways that are listed. */
    public boolean expects(CaseResult result) {
        return !Expectation.of(result).isEmpty() && surprises(result).isEmpty();
    }

    /** The findings of a case that are failures and are not listed. */
    public List<CaseResult.Entry> surprises(CaseResult result) {
        return result.findings().stream()
                .filter(finding -> finding.fails() && !covers(Expectation.of(result, finding)))
                .toList();
    }

    boolean covers(Expectation failure) {
        return entries.stream().anyMatch(entry -> entry.covers(failure));
    }
}
