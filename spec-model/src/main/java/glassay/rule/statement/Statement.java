package glassay.rule.statement;

import glassay.rule.Citation;
import java.util.List;

/**
 * One thing that a text requires, in our own words. It has either rules or a reason.
 *
 * @param rules the ids of the rules that a breach would break
 * @param cases the ids, or their first parts, of the cases that would show it; empty if any case of those rules may
 * @param whyUntestable why no test through JSR 239 can tell, or empty
 */
public record Statement(Citation source, String text, List<String> rules, List<String> cases, String whyUntestable) {
    public Statement {
        if (rules.isEmpty() == whyUntestable.isBlank() || (rules.isEmpty() && !cases.isEmpty())) {
            throw new IllegalArgumentException(
                    "a statement needs either rules or the reason why it is untestable: " + text);
        }
    }

    /** Whether a case that tests one of the rules speaks for this statement. */
    public boolean isShownBy(String caseId) {
        return cases.isEmpty() || cases.stream().anyMatch(id -> caseId.equals(id) || caseId.startsWith(id + "."));
    }
}
