package glassay.judge.execution;

import glassay.judge.finding.Finding;
import glassay.script.Script;

/**
 * A short script that breaks the same rule as a longer one did.
 *
 * @param finding what the judge makes of the short script
 * @param isMinimal whether no single call can be taken out, apart from the clears of a picture. It is not if the budget ran out first.
 */
public record Reduction(Script script, Finding finding, boolean isMinimal) {}
