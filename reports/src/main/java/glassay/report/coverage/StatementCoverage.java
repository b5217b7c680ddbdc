package glassay.report.coverage;

import glassay.report.result.FindingRecord;
import glassay.rule.statement.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the cases of a run show about one normative statement. */
public final class StatementCoverage {
    private static final Badge FAILED = new Badge("fail", "failed");
    private static final Badge NOT_REACHED = new Badge("untested", "not reached");
    private static final Badge UNTESTABLE = new Badge("untestable", "untestable");

    private final Statement statement;
    private final Set<String> tested = new HashSet<>();
    private boolean hasFailed;
    private boolean hasWarned;

    StatementCoverage(Statement statement) {
        this.statement = statement;
    }

    /** Records a case that tested one of its rules, with the findings under that rule. */
    void add(String caseId, String rule, List<FindingRecord> findings) {
        if (statement.isShownBy(caseId)) {
            tested.add(rule);
            hasFailed |= findings.stream().anyMatch(FindingRecord::fails);
            hasWarned |= !findings.isEmpty();
        }
    }

    public Statement statement() {
        return statement;
    }

    /** It has passed only if every one of its rules was tested. */
    public Badge status() {
        if (statement.rules().isEmpty()) {
            return UNTESTABLE;
        } else if (hasFailed) {
            return FAILED;
        } else if (hasWarned) {
            return Badge.WARNED;
        }
        return tested.containsAll(statement.rules()) ? Badge.PASSED : NOT_REACHED;
    }
}
