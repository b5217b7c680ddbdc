package glassay.report.run;

import glassay.api.Extension;
import glassay.judge.Es10Programs;
import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import glassay.state.DeviceCapabilities;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a run shows about one subject.
 *
 * @param inPack whether the subject is the Extension Pack or one of its nine extensions
 * @param claim whether the implementation says that it has the subject
 * @param grade whether it works
 */
public record Verdict(String subject, boolean inPack, Claim claim, Grade grade, Map<Status, Integer> cases) {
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
        List<FindingRecord> charged = bearing.stream()
                // A pass may carry a warning about what ran before it, on which no verdict may depend.
                .filter(result -> result.status() != Status.PASS)
                .flatMap(result -> result.findings().stream())
                .filter(finding -> finding.subject().equals(name))
                .toList();
        Claim claim = claim(subject, results.run());
        Grade grade;
        if (charged.stream().anyMatch(FindingRecord::fails)) {
            grade = Grade.FAIL;
        } else if (!cases.containsKey(Status.PASS) && !cases.containsKey(Status.WARN)) {
            grade = claim == Claim.NOT_ADVERTISED ? Grade.NOT_ADVERTISED : Grade.NOT_JUDGED;
        } else if (!results.isWhole()
                || !subject.extension().map(Extension.IMPLEMENTED::contains).orElse(true)
                || !EnumSet.of(Status.PASS, Status.WARN, Status.UNSUPPORTED).containsAll(cases.keySet())) {
            grade = Grade.PARTIAL;
        } else {
            grade = charged.isEmpty() ? Grade.PASS : Grade.WARN;
        }
        return new Verdict(
                subject.name(),
                subject.extension().filter(Extension.PACK::contains).isPresent(),
                claim,
                grade,
                cases);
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
        return new Verdict(Subject.PACK.name(), true, claim, grade, cases);
    }

    /** The counts in words, such as "12 pass, 1 fail". */
    public String tally() {
        return Results.tally(cases);
    }
}
