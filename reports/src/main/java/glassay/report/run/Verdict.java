package glassay.report.run;

import glassay.api.Extension;
import glassay.judge.Es10Programs;
import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.bug.Bug;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.state.DeviceCapabilities;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a run shows about one subject.
 *
 * @param inPack whether the subject is the Extension Pack or one of its nine extensions
 * @param claim whether the implementation says that it has the subject
 * @param grade whether it works
 * @param reason for the grade, in a sentence; empty where the grade says all
 * @param bugs the numbers of its own bugs
 * @param heldBackBy the numbers of other bugs that fail or block some of its cases
 * @param caseIds those of its cases, and of the cases about other subjects that show its bugs
 */
public record Verdict(
        String subject,
        boolean inPack,
        Claim claim,
        Grade grade,
        Map<Status, Integer> cases,
        String reason,
        List<Integer> bugs,
        List<Integer> heldBackBy,
        Set<String> caseIds) {
    private static final int MOST_BUGS_NAMED = 6;

    /** What the implementation advertises, whether or not it works. */
    public enum Claim {
        ADVERTISED,
        /** Some of the Pack's extensions are advertised. */
        PARTLY_ADVERTISED,
        NOT_ADVERTISED,
        /** The subject is no matter of advertising, or the implementation did not start. */
        NONE;

        public String label() {
            return this == NONE ? "" : Printable.label(this).replace('_', ' ');
        }
    }

    /** Only the first two say that the subject works. */
    public enum Grade {
        PASS("pass"),
        WARN("pass with warnings"),
        FAIL("fail"),
        /** No fault was found, but some cases were left out or could not be judged, or the model has only a part. */
        PARTIAL("partly judged"),
        /** No fault was found in the Pack's extensions, but not all nine are advertised. */
        INCOMPLETE("incomplete"),
        NOT_ADVERTISED("not advertised"),
        NOT_JUDGED("not judged");

        private final String label;

        Grade(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    static Verdict of(Subject subject, Results results) {
        if (subject.equals(Subject.PACK)) {
            return ofPack(results);
        }
        String name = (subject.equals(Subject.ES10) ? Subject.CORE : subject).name();
        List<CaseResult> bearing = results.cases().stream()
                .filter(result -> bearsOn(subject, result, results.run().implementation()))
                .toList();
        Map<Status, Integer> cases = Results.count(
                bearing.stream().filter(result -> result.subject().equals(name)).toList());
        Set<String> ids = bearing.stream().map(CaseResult::id).collect(Collectors.toSet());
        List<Bug> met = results.bugs().stream()
                .filter(bug -> bug.cases().stream().anyMatch(ids::contains))
                .toList();
        List<Bug> own = met.stream()
                .filter(bug ->
                        bug.subjects().contains(name) && bug.shownBy().stream().anyMatch(ids::contains))
                .toList();
        List<Bug> others = met.stream()
                .filter(bug -> !own.contains(bug)
                        && (bug.holdsBack().contains(name) || bug.subjects().contains(name)))
                .toList();
        Claim claim = claim(subject, results.run());
        Optional<String> gap = gap(
                subject,
                results,
                Results.count(bearing.stream()
                        .filter(result -> result.subject().equals(name) && !result.isBesideItsSubject())
                        .toList()),
                others);
        Grade grade;
        String reason;
        if (own.stream().anyMatch(Bug::fails)) {
            grade = Grade.FAIL;
            reason = "It has " + named(own.stream().filter(Bug::fails).toList())
                    + (cases.keySet().stream().anyMatch(Status::isFailure)
                            ? "."
                            : ", seen in cases about other subjects.");
        } else if (!cases.containsKey(Status.PASS) && !cases.containsKey(Status.WARN)) {
            grade = claim == Claim.NOT_ADVERTISED ? Grade.NOT_ADVERTISED : Grade.NOT_JUDGED;
            reason = claim == Claim.NOT_ADVERTISED ? "" : gap.orElse("None of its cases came to a verdict.");
        } else {
            grade = gap.isPresent() ? Grade.PARTIAL : own.isEmpty() ? Grade.PASS : Grade.WARN;
            reason = gap.orElse(((own.isEmpty() ? "" : "See " + named(own).replace("bug", "warning") + ". ")
                            + (cases.containsKey(Status.FAIL)
                                    ? "The cases that fail are generated ones, whose reduced scripts do not use it."
                                    : ""))
                    .strip());
        }
        return new Verdict(
                subject.name(),
                subject.extension().filter(Extension.PACK::contains).isPresent(),
                claim,
                grade,
                cases,
                reason,
                own.stream().map(Bug::number).toList(),
                others.stream().map(Bug::number).toList(),
                Stream.concat(
                                bearing.stream()
                                        .filter(result -> result.subject().equals(name))
                                        .map(CaseResult::id),
                                own.stream()
                                        .flatMap(bug -> bug.shownBy().stream())
                                        .filter(ids::contains))
                        .collect(Collectors.toSet()));
    }

    /** Why a subject that has no bug of its own cannot be said to work. */
    private static Optional<String> gap(
            Subject subject, Results results, Map<Status, Integer> cases, List<Bug> others) {
        if (!others.isEmpty()) {
            return Optional.of("No bug of its own was found, but " + named(others)
                    + " kept some of its cases from a verdict on it.");
        } else if (!EnumSet.of(Status.PASS, Status.WARN, Status.UNSUPPORTED).containsAll(cases.keySet())) {
            return Optional.of("Some of its cases could not be judged to their end.");
        } else if (!results.isWhole()) {
            return Optional.of("The run did not do every case of the catalogue.");
        }
        return subject.extension()
                .filter(extension -> !Extension.IMPLEMENTED.contains(extension))
                .map(unused -> "glassay tests only a part of it.");
    }

    private static String named(List<Bug> bugs) {
        return bugs.size() > MOST_BUGS_NAMED
                ? bugs.size() + " bugs"
                : (bugs.size() == 1 ? "bug " : "bugs ")
                        + bugs.stream().map(bug -> String.valueOf(bug.number())).collect(Collectors.joining(", "));
    }

    /** ES 1.1 holds ES 1.0. Of an implementation that has only ES 1.0, all that was judged is about that version. */
    private static boolean bearsOn(Subject subject, CaseResult result, Run.Implementation implementation) {
        if (!subject.equals(Subject.ES10) && !subject.equals(Subject.CORE)) {
            return true;
        }
        if (implementation.hasOnlyEs10()) {
            return subject.equals(Subject.CORE) == (result.status() == Status.UNSUPPORTED);
        }
        String[] id = Es10Programs.RULE.id().split("\\.", 2);
        return subject.equals(Subject.CORE)
                || result.status() == Status.ERROR
                || result.exercised().getOrDefault(id[0], List.of()).contains(id[1]);
    }

    private static Claim claim(Subject subject, Run run) {
        Run.Implementation implementation = run.implementation();
        if (!run.problem().isEmpty() || subject.equals(Subject.BINDING) || subject.equals(Subject.EGL)) {
            return Claim.NONE;
        }
        boolean advertised = subject.extension()
                .map(extension -> DeviceCapabilities.advertises(implementation.extensions(), extension))
                .orElse(subject.equals(Subject.ES10) || !implementation.hasOnlyEs10());
        return advertised ? Claim.ADVERTISED : Claim.NOT_ADVERTISED;
    }

    private static Verdict ofPack(Results results) {
        List<Verdict> nine = Extension.PACK.stream()
                .map(extension -> of(Subject.of(extension), results))
                .toList();
        Set<Grade> grades = nine.stream().map(Verdict::grade).collect(Collectors.toSet());
        List<Claim> claims = nine.stream().map(Verdict::claim).distinct().toList();
        Claim claim = claims.size() == 1 ? claims.get(0) : Claim.PARTLY_ADVERTISED;
        Grade grade;
        if (grades.contains(Grade.FAIL)) {
            grade = Grade.FAIL;
        } else if (EnumSet.of(Grade.NOT_ADVERTISED, Grade.NOT_JUDGED).containsAll(grades)) {
            grade = grades.contains(Grade.NOT_JUDGED) ? Grade.NOT_JUDGED : Grade.NOT_ADVERTISED;
        } else if (grades.contains(Grade.PARTIAL) || grades.contains(Grade.NOT_JUDGED)) {
            grade = Grade.PARTIAL;
        } else if (claim != Claim.ADVERTISED) {
            grade = Grade.INCOMPLETE;
        } else {
            grade = grades.contains(Grade.WARN) ? Grade.WARN : Grade.PASS;
        }
        Map<Status, Integer> cases = new EnumMap<>(Status.class);
        nine.forEach(verdict -> verdict.cases.forEach((status, count) -> cases.merge(status, count, Integer::sum)));
        String reason = switch (grade) {
            case FAIL -> "Failed: " + subjectsWith(nine, Set.of(Grade.FAIL));
            case PARTIAL -> "Not judged in full: " + subjectsWith(nine, Set.of(Grade.PARTIAL, Grade.NOT_JUDGED));
            case INCOMPLETE -> "No bug was found, but not all nine extensions are advertised.";
            default -> "";
        };
        return new Verdict(
                Subject.PACK.name(),
                true,
                claim,
                grade,
                cases,
                reason,
                nine.stream()
                        .flatMap(verdict -> verdict.bugs.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                nine.stream()
                        .flatMap(verdict -> verdict.heldBackBy.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                nine.stream().flatMap(verdict -> verdict.caseIds.stream()).collect(Collectors.toSet()));
    }

    private static String subjectsWith(List<Verdict> verdicts, Set<Grade> grades) {
        return verdicts.stream()
                .filter(verdict -> grades.contains(verdict.grade))
                .map(Verdict::subject)
                .collect(Collectors.joining(", ", "", "."));
    }

    /** The counts in words, such as "12 pass, 1 fail". */
    public String tally() {
        return Results.tally(cases);
    }
}
