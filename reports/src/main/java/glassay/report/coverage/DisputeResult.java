package glassay.report.coverage;

import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The side that an implementation took in a dispute, by the case that runs the dispute's script.
 *
 * @param seen the case's findings, then its choices under the dispute's rules
 * @param reason why the case came to no verdict, or empty
 * @param caseId empty if the results have no such case
 */
public record DisputeResult(Badge badge, List<String> seen, String reason, String caseId) {
    private static final Badge AGAINST = new Badge("fail", "breaks the ruling");
    /** Under a rule that does not settle the dispute, so perhaps before the script came to the point. */
    private static final Badge OTHER_FAULT = new Badge("inconclusive", "other fault");

    private static final Badge TOLERATED = new Badge("warn", "tolerated side");
    private static final Badge CHOSEN = new Badge("choice", "legal choice");
    private static final Badge KEPT = new Badge("pass", "keeps the ruling");
    private static final Badge NOT_SEEN = new Badge("untested", "not seen");

    static final DisputeResult NO_CASE = new DisputeResult(NOT_SEEN, List.of(), "", "");

    /** From the result of a dispute's case, and the ids of the rules that settle the dispute. */
    static DisputeResult of(CaseResult result, List<String> rules) {
        // A script has no tiles, so its wrong pixel is not put down to the rule about the picture.
        boolean isAboutPixels = rules.stream().anyMatch(rule -> rule.startsWith("picture."));
        Predicate<CaseResult.Entry> settles =
                entry -> rules.contains(entry.rule()) || (isAboutPixels && entry.picture() != null);
        List<CaseResult.Entry> own = result.findings().stream().filter(settles).toList();
        List<CaseResult.Entry> choices =
                result.choices().stream().filter(settles).toList();
        boolean passed = result.status() == Status.PASS || result.status() == Status.WARN;
        Badge badge;
        if (own.stream().anyMatch(CaseResult.Entry::fails)) {
            badge = AGAINST;
        } else if (!own.isEmpty()) {
            badge = TOLERATED;
        } else if (result.status().isFailure()) {
            badge = OTHER_FAULT;
        } else if (!choices.isEmpty()) {
            badge = CHOSEN;
        } else {
            badge = passed ? KEPT : NOT_SEEN;
        }
        List<String> seen = Stream.concat(
                        result.findings().stream()
                                .map(finding -> finding.entryPoint() + ": " + finding.observed()
                                        + (settles.test(finding) ? "" : " [" + finding.rule() + "]")),
                        choices.stream().map(choice -> "chose " + choice.observed()))
                .toList();
        return new DisputeResult(badge, seen, passed ? "" : result.note(), result.id());
    }
}
