package glassay.report;

import glassay.api.Extension;
import glassay.judge.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** What a run shows about one subject. */
public record Verdict(String subject, boolean inPack, Grade grade, Map<Status, Integer> cases) {
    /** Only the first two say that the subject conforms. */
    public enum Grade {
        PASS("pass"),
        WARN("pass with warnings"),
        FAIL("fail"),
        /** No fault was found, but some cases were left out or could not be judged, or the model has only a part. */
        PARTIAL("partly judged"),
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
        List<CaseResult> own = results.cases().stream()
                .filter(result -> result.subject().equals(subject.name()))
                .toList();
        List<CaseResult.Entry> charged = results.cases().stream()
                .flatMap(result -> result.findings().stream())
                .filter(finding -> finding.subject().equals(subject.name()))
                .toList();
        Map<Status, Integer> cases = Results.count(own);
        Grade grade;
        if (charged.stream().anyMatch(CaseResult.Entry::fails)) {
            grade = Grade.FAIL;
        } else if (!cases.containsKey(Status.PASS) && !cases.containsKey(Status.WARN)) {
            boolean absent = results.run().problem().isEmpty()
                    && subject.extension()
                            .filter(extension ->
                                    !results.run().implementation().extensions().contains(extension.glName()))
                            .isPresent();
            grade = absent ? Grade.NOT_ADVERTISED : Grade.NOT_JUDGED;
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
                grade,
                cases);
    }

    /** The counts in words, such as "12 pass, 1 fail". */
    public String tally() {
        return Results.tally(cases);
    }
}
