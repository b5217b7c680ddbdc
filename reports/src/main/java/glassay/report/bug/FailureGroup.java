package glassay.report.bug;

import glassay.judge.blame.CallFeatures;
import glassay.judge.blame.PictureTopics;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Symptom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Failures that are taken for one bug. */
final class FailureGroup {
    /** A bug with so many examined failures is likely to account for a few that could not be examined. */
    static final int WIDE = 3;

    /** Those that have a key in common, the most telling first. They alone say what the bug is. */
    private final List<Failure> own;

    private final List<Failure> all;
    private final Set<String> cases;

    FailureGroup(List<Failure> own) {
        this.own = own;
        this.all = new ArrayList<>(own);
        this.cases = own.stream().flatMap(Failure::caseIds).collect(Collectors.toCollection(HashSet::new));
    }

    Failure lead() {
        return own.get(0);
    }

    /** The most telling first. */
    List<Failure> failures() {
        return List.copyOf(all);
    }

    int reach() {
        return cases.size();
    }

    /** Those that the failures with a key in common blame, and other forms of their commands that the rest blame. */
    List<String> methods() {
        Set<String> stems = own.stream().map(Failure::stem).collect(Collectors.toSet());
        boolean ofOneForm = lead().blame().evidence().isAboutForm();
        return (ofOneForm ? own : all)
                .stream()
                        .filter(failure -> stems.contains(failure.stem()))
                        .map(failure -> failure.blame().method())
                        .filter(method -> !method.isEmpty())
                        .distinct()
                        .toList();
    }

    boolean isUnsure() {
        return lead().finding().fails()
                && !lead().blame().evidence().isSure()
                && lead().blame().evidence() != Evidence.NONE;
    }

    void absorb(FailureGroup other) {
        all.addAll(other.all);
        cases.addAll(other.cases);
    }

    /** Whether the other's failures are in the very methods that are to blame here. */
    boolean blamesTheSameAs(FailureGroup other) {
        Blame mine = lead().blame();
        Blame theirs = other.lead().blame();
        if (theirs.method().isEmpty()
                || theirs.symptom().isFatal()
                || mine.symptom().isFatal()) {
            return false;
        } else if (theirs.evidence().isSure()) {
            return (mine.evidence().isSure()
                            || mine.symptom() != Symptom.PICTURE
                            || mine.evidence() == Evidence.IGNORED)
                    && methods().containsAll(other.methods());
        } else if (isWrongInItself()) {
            return methods().contains(theirs.method())
                    || (!mine.evidence().isAboutForm()
                            && lead().command().equals(other.lead().command()));
        }
        return mine.evidence() != Evidence.STATE
                && lead().command().equals(other.lead().command())
                && (hasRule(theirs.rule())
                        || (theirs.symptom() == mine.symptom()
                                && (other.lead().isSeeded() || theirs.symptom() != Symptom.PICTURE)));
    }

    /** Whether the other's script holds all that one of these needs, so that it had to fail. */
    boolean isPartOf(FailureGroup other) {
        Blame mine = lead().blame();
        Blame theirs = other.lead().blame();
        Set<String> needed = other.lead().needs();
        if (!needed.contains(lead().command())
                || theirs.evidence() == Evidence.NONE
                || theirs.symptom().isFatal()
                || theirs.evidence().compareTo(Evidence.ITSELF) < 0) {
            return false;
        } else if (isWrongInItself()) {
            // The other's calls have been swapped for other forms, and that did not help. But not every array can be.
            return mine.evidence() != Evidence.OTHER_FORM
                    || (lead().blamesAPointer() && theirs.context().contains(mine.feature()));
        }
        return isUnsure()
                && other.isUnsure()
                && (other.lead().isSeeded() || hasRule(theirs.rule()))
                && all.stream().anyMatch(failure -> needed.containsAll(failure.needs()));
    }

    /** Whether these spoil pictures about any rule, and the other's script makes all the calls that one of them does. */
    boolean underlies(FailureGroup other) {
        return other.lead().isUnsurePicture()
                && own.stream()
                        .anyMatch(failure -> failure.isUnderAnyRule()
                                && other.lead().commands().containsAll(failure.commands()));
    }

    /** Whether the other shows a cause of these again, and adds nothing sure. */
    boolean hasCauseOf(FailureGroup other) {
        Failure theirs = other.lead();
        boolean addsNothing = theirs.blame().evidence() == Evidence.NONE
                || (other.isUnsure()
                        && theirs.isSeeded()
                        && !PictureTopics.isTopic(theirs.blame().rule()));
        return addsNothing
                && (theirs.blame().evidence() == Evidence.NONE ? all : own)
                        .stream()
                                .anyMatch(failure -> failure.cause()
                                        .id()
                                        .equals(theirs.cause().id()));
    }

    /** Whether these show in every case that has some failures which no experiment explains. */
    boolean showsWith(FailureGroup other) {
        return other.isUnexplained()
                && lead().blame().symptom() == other.lead().blame().symptom()
                && cases.containsAll(other.cases);
    }

    /** Whether this is a wide bug in a call that such failures make. Generated cases only repeat what others try. */
    boolean isCalledBy(FailureGroup other) {
        Blame mine = lead().blame();
        Symptom symptom = other.lead().blame().symptom();
        long alike = all.stream()
                .filter(failure ->
                        failure.blame().symptom() == symptom && failure.blame().evidence() != Evidence.NONE)
                .count();
        return other.isUnexplained()
                && !mine.symptom().needsIllegalCall()
                && (other.lead().isSeeded() ? alike > 0 : alike >= WIDE && !isUnsure())
                && other.lead().blame().context().stream()
                        .anyMatch(command -> isUnsure()
                                ? command.equals(lead().command())
                                : CallFeatures.stem(command).equals(lead().stem()));
    }

    /** Whether a legal call is wrong in a way that no query shows, so that the audit of other scripts has missed it. */
    private boolean isWrongInItself() {
        Blame blame = lead().blame();
        return !blame.symptom().isFatal()
                && !blame.symptom().needsIllegalCall()
                && (blame.evidence().isAboutForm()
                        || blame.evidence() == Evidence.ITSELF
                        || (blame.symptom() == Symptom.REFUSAL && blame.evidence() != Evidence.STATE));
    }

    private boolean isUnexplained() {
        return lead().blame().evidence() == Evidence.NONE
                && !lead().blame().context().isEmpty();
    }

    private boolean hasRule(String rule) {
        return own.stream().anyMatch(failure -> failure.blame().rule().equals(rule));
    }
}
