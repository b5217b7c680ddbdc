package glassay.report.coverage;

import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.result.CallRecord;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an implementation did in a dispute, by the case that runs the dispute's script.
 *
 * @param seen the case's findings, then its choices under the dispute's rules
 * @param answers the calls whose outcome the script is about
 * @param reason why the case came to no verdict, or empty
 * @param caseId empty if the results have no such case
 */
public record DisputeResult(Badge badge, List<String> seen, List<CallRecord> answers, String reason, String caseId) {
    private static final String SILENT = "no error";
    private static final int LONGEST_TEXT = 200;

    private static final Badge AGAINST = new Badge("fail", "breaks the ruling");
    /** Under a rule that does not settle the dispute, so perhaps before the script came to the point. */
    private static final Badge OTHER_FAULT = new Badge("inconclusive", "other fault");

    private static final Badge TOLERATED = new Badge("warn", "tolerated");

    private static final Badge FOLLOWS = new Badge("pass", "follows the ruling");
    private static final Badge BLOCKED = new Badge("blocked", "blocked");
    private static final Badge NOT_SEEN = new Badge("untested", "not seen");

    static final DisputeResult NO_CASE = new DisputeResult(NOT_SEEN, List.of(), List.of(), "", "");

    /** From the result of a dispute's case, and the ids of the rules that settle the dispute. */
    static DisputeResult of(CaseResult result, List<String> rules) {
        // A script has no tiles, so its wrong pixel is not put down to the rule about the picture.
        boolean isAboutPixels = rules.stream().anyMatch(rule -> rule.startsWith("picture."));
        Predicate<FindingRecord> settles =
                entry -> rules.contains(entry.rule()) || (isAboutPixels && entry.picture() != null);
        List<FindingRecord> own = result.findings().stream().filter(settles).toList();
        List<FindingRecord> choices = result.choices().stream().filter(settles).toList();
        boolean passed = result.status() == Status.PASS || result.status() == Status.WARN;
        Badge badge;
        if (own.stream().anyMatch(FindingRecord::fails)) {
            badge = AGAINST;
        } else if (!own.isEmpty()) {
            badge = TOLERATED;
        } else if (result.status().isFailure()) {
            badge = OTHER_FAULT;
        } else if (result.status() == Status.BLOCKED) {
            badge = BLOCKED;
        } else if (!choices.isEmpty()) {
            badge = Badge.CHOSEN;
        } else {
            badge = passed ? FOLLOWS : NOT_SEEN;
        }
        List<String> seen = Stream.concat(
                        result.findings().stream()
                                .map(finding -> finding.entryPoint() + ": " + finding.observed()
                                        + (settles.test(finding) ? "" : " [" + finding.rule() + "]")),
                        choices.stream().map(choice -> "chose " + choice.observed()))
                .toList();
        return new DisputeResult(badge, seen, answers(result.transcript()), passed ? "" : result.note(), result.id());
    }

    private static List<CallRecord> answers(List<CallRecord> calls) {
        // The script's own glGetError only repeats an error, but shows that the call before it is in question.
        IntPredicate asks =
                step -> step < calls.size() && calls.get(step).call().equals("glGetError()");
        return IntStream.range(0, calls.size())
                .filter(step -> !asks.test(step))
                .filter(step ->
                        !calls.get(step).observed().equals(SILENT) || asks.test(step + 1) || step == calls.size() - 1)
                .mapToObj(calls::get)
                .map(call -> new CallRecord(
                        Printable.cut(call.call(), LONGEST_TEXT), Printable.cut(call.observed(), LONGEST_TEXT)))
                .toList();
    }
}
