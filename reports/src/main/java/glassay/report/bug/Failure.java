package glassay.report.bug;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.judge.Judge;
import glassay.judge.blame.CallFeatures;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.picture.LastWrites;
import glassay.model.fragment.FragmentPictureRules;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.rule.Rule;
import glassay.state.Attribute;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The findings of one cause that have the same blame. A bug is a group of these.
 *
 * @param isUnderAnyRule whether the calls that it needs also spoil the pictures of cases about many other rules
 */
record Failure(Cause cause, Blame blame, boolean isUnderAnyRule) {
    private static final Map<String, String> STEMS = EntryPoint.all().stream()
            .collect(Collectors.toMap(EntryPoint::name, entry -> entry.command().stem(), (one, same) -> one));

    /** In the order of their causes. */
    static List<Failure> of(List<CaseResult> results) {
        return Cause.group(results, CaseResult::findings, finding -> finding.entryPoint() + " " + finding.blame())
                .stream()
                .map(cause -> new Failure(
                        cause, Objects.requireNonNullElseGet(cause.first().blame(), () -> unexamined(cause)), false))
                .toList();
    }

    /** Without experiments, all that is known is the call that showed it. */
    private static Blame unexamined(Cause cause) {
        FindingRecord finding = cause.first();
        Symptom symptom = finding.symptom();
        if (symptom == null) {
            symptom = finding.rule().equals(Judge.SURVIVES.id())
                    ? cause.occurrences().get(0).result().status() == Status.TIMEOUT ? Symptom.HANG : Symptom.CRASH
                    : finding.isAboutPixels() ? Symptom.PICTURE : Symptom.VALUE;
        }
        String method = finding.isAboutPixels() ? "" : finding.entryPoint();
        return new Blame(method, stemOf(method), Evidence.NONE, symptom, finding.rule(), finding.expected());
    }

    /** What all the forms of a method's command have in common. */
    static String stemOf(String method) {
        return STEMS.getOrDefault(method, method);
    }

    Failure underAnyRule() {
        Rule general =
                blame.feature().startsWith(Command.CLEAR.stem()) ? FragmentPictureRules.CLEAR : LastWrites.DRAWING;
        return new Failure(cause, blame.under(general.id()), true);
    }

    /** Whether it is a wrong picture whose blame is only the best of several suspects. */
    boolean isUnsurePicture() {
        return blame.symptom() == Symptom.PICTURE && !blame.evidence().isSure() && blame.evidence() != Evidence.NONE;
    }

    boolean blamesAPointer() {
        return Stream.of(Attribute.values())
                .anyMatch(array -> array.pointerCommand().stem().equals(stem()));
    }

    String stem() {
        return stemOf(blame.method());
    }

    /** The command that is to blame, with its token if it is a switch. */
    String command() {
        return CallFeatures.coarse(blame.feature());
    }

    /** That command, and those of the other calls that it needs. */
    Set<String> needs() {
        return Stream.concat(Stream.of(blame.feature()), blame.context().stream())
                .map(CallFeatures::coarse)
                .collect(Collectors.toSet());
    }

    /** The commands of all its calls. */
    Set<String> commands() {
        return Stream.concat(needs().stream(), blame.setting().stream()).collect(Collectors.toSet());
    }

    /** Whether only generated cases show it. */
    boolean isSeeded() {
        return caseIds().allMatch(CaseIds::isSeeded);
    }

    FindingRecord finding() {
        return cause.first();
    }

    Stream<String> caseIds() {
        return cause.occurrences().stream()
                .map(occurrence -> occurrence.result().id());
    }
}
