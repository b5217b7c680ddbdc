package glassay.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.rule.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a results file. It carries the text of its rules, so that it reads the same under a later glassay.
 *
 * @param findings failures and warnings
 * @param choices the sides taken where several are legal
 * @param output what the worker printed, kept for failures
 * @param reproducer the path of the script within the output folder, or empty
 */
public record CaseResult(
        String id,
        Status status,
        String subject,
        List<Entry> findings,
        List<Entry> choices,
        String note,
        String output,
        String reproducer) {
    /**
     * A finding.
     *
     * @param step the number of the call in its script, from 1
     * @param subject whose verdict it counts against
     * @param picture only in a finding about pixels
     */
    public record Entry(
            String rule,
            String call,
            String expected,
            String observed,
            String severity,
            String entryPoint,
            int step,
            String layer,
            String subject,
            String statement,
            String source,

            @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
            Figure picture) {
        static Entry of(String id, Finding finding, Subject subject) {
            Rule rule = finding.rule();
            return new Entry(
                    rule.id(),
                    finding.call(),
                    finding.expected(),
                    finding.observed(),
                    label(finding.kind()),
                    finding.entryPoint(),
                    finding.step() + 1,
                    label(rule.layer()),
                    subject.chargedFor(rule).name(),
                    rule.statement(),
                    rule.source().toString(),
                    finding.picture()
                            .map(pixels -> Figure.of(id, finding.step(), pixels))
                            .orElse(null));
        }

        public boolean fails() {
            return severity.equals(label(Finding.Kind.FAILURE));
        }

        /** One line: the call, what was allowed, what happened, and the rule. */
        public String summary() {
            return call + ": allowed " + expected + "; observed " + observed + " [" + rule + "]";
        }

        private static String label(Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
    }

    public static CaseResult of(String id, Subject subject, Judgement judgement, String output) {
        Map<Boolean, List<Entry>> byChoice = judgement.findings().stream()
                .collect(Collectors.partitioningBy(
                        finding -> finding.kind() == Finding.Kind.CHOICE,
                        Collectors.mapping(finding -> Entry.of(id, finding, subject), Collectors.toList())));
        return new CaseResult(
                id,
                judgement.status(),
                subject.name(),
                byChoice.getOrDefault(false, List.of()),
                byChoice.getOrDefault(true, List.of()),
                judgement.note(),
                judgement.status().isFailure() ? output : "",
                "");
    }

    CaseResult withReproducer(String path) {
        return new CaseResult(id, status, subject, findings, choices, note, output, path);
    }

    /** The first reason why the case did not simply pass. */
    public String headline() {
        return findings.stream()
                .max(Comparator.comparing(Entry::fails))
                .map(Entry::summary)
                .orElse(note);
    }

    /** Every reason, a line for each, with the text of its rule. */
    public String explanation() {
        return Stream.concat(
                        findings.stream()
                                .map(finding ->
                                        finding.summary() + " " + finding.statement() + " (" + finding.source() + ")"),
                        Stream.of(note).filter(text -> !text.isEmpty()))
                .collect(Collectors.joining("\n"));
    }
}
