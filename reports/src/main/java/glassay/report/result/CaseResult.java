package glassay.report.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Obstacle;
import glassay.judge.finding.Status;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a results file. It carries the text of its rules, so that it reads the same under a later glassay.
 *
 * @param findings failures and warnings
 * @param choices the outcomes that were seen where several are legal
 * @param output what the worker printed, kept for failures
 * @param reproducer the path of the script within the output folder, or empty
 * @param exercised the rules that were put to the test: the rest of each id, by its first word
 * @param transcript what each call did, in the case of a dispute
 * @param obstacles the bugs of basic cases that block it if it is blocked, and otherwise those that it went round
 * @param scene the path of the picture that the case drew and read
 */
public record CaseResult(
        String id,
        Status status,
        String subject,
        List<FindingRecord> findings,
        List<FindingRecord> choices,
        String note,
        String output,
        String reproducer,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, List<String>> exercised,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<CallRecord> transcript,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Obstacle> obstacles,

        @JsonSetter(nulls = Nulls.SET) @Nullable String scene) {
    public static CaseResult of(String id, Subject subject, Judgement judgement, String output) {
        return of(id, subject, Execution.of(judgement), output);
    }

    public static CaseResult of(String id, Subject subject, Execution execution) {
        return of(id, subject, execution, execution.output());
    }

    private static CaseResult of(String id, Subject subject, Execution execution, String output) {
        Judgement judgement = execution.judgement();
        Map<Boolean, List<FindingRecord>> byChoice = judgement.findings().stream()
                .collect(Collectors.partitioningBy(
                        finding -> finding.kind() == Finding.Kind.CHOICE,
                        Collectors.mapping(
                                finding -> FindingRecord.of(
                                        finding, subject, execution.blames().get(finding)),
                                Collectors.toList())));
        return new CaseResult(
                id,
                judgement.status(),
                subject.name(),
                byChoice.getOrDefault(false, List.of()),
                byChoice.getOrDefault(true, List.of()),
                judgement.note(),
                judgement.status().isFailure() ? output : "",
                "",
                byFirstWord(judgement.exercised().values().stream().flatMap(Set::stream)),
                List.of(),
                execution.obstacles(),
                null);
    }

    public static Map<String, List<String>> byFirstWord(Stream<Rule> rules) {
        Map<String, List<String>> grouped = new TreeMap<>();
        for (String id : new TreeSet<>(rules.map(Rule::id).collect(Collectors.toSet()))) {
            int dot = id.indexOf('.');
            grouped.computeIfAbsent(id.substring(0, dot), unused -> new ArrayList<>())
                    .add(id.substring(dot + 1));
        }
        return grouped;
    }

    /** The ids of the rules that the case put to the test, broken ones too. */
    public Set<String> rules() {
        Set<String> rules = new TreeSet<>();
        exercised.forEach((area, names) -> names.forEach(name -> rules.add(area + "." + name)));
        Stream.concat(findings.stream(), choices.stream()).forEach(entry -> rules.add(entry.rule()));
        return rules;
    }

    /** The path within the output folder of every file that this result links to. */
    public List<String> links() {
        Set<String> links = new LinkedHashSet<>();
        relinked(link -> {
            links.add(link);
            return link;
        });
        links.remove("");
        return List.copyOf(links);
    }

    /** The same result without the reductions of some findings, such as those whose cause another shard met first. */
    public CaseResult withoutReductions(Predicate<FindingRecord> dropped) {
        return with(
                findings.stream()
                        .map(entry -> dropped.test(entry) ? entry.withFiles(entry.picture(), null) : entry)
                        .toList(),
                reproducer,
                scene);
    }

    public CaseResult relinked(UnaryOperator<String> link) {
        return with(
                findings.stream().map(entry -> entry.relinked(link)).toList(),
                link.apply(reproducer),
                scene == null ? null : link.apply(scene));
    }

    public CaseResult with(List<FindingRecord> entries, String script, @Nullable String picture) {
        return new CaseResult(
                id, status, subject, entries, choices, note, output, script, exercised, transcript, obstacles, picture);
    }

    public CaseResult withTranscript(List<CallRecord> calls) {
        return new CaseResult(
                id, status, subject, findings, choices, note, output, reproducer, exercised, calls, obstacles, scene);
    }

    public CaseResult abridged(
            List<FindingRecord> fewerFindings,
            List<FindingRecord> fewerChoices,
            String shorterNote,
            Map<String, List<String>> fewerRules) {
        return new CaseResult(
                id,
                status,
                subject,
                fewerFindings,
                fewerChoices,
                shorterNote,
                "",
                "",
                fewerRules,
                List.of(),
                obstacles,
                null);
    }

    /**
     * Whether it is a generated case that is shown to fail for no reason of its extension's. Such a case is one draw of many,
     * and the extension is judged by the others.
     */
    @JsonIgnore
    public boolean isBesideItsSubject() {
        return status == Status.FAIL
                && CaseIds.isSeeded(id)
                && Subject.isExtension(subject)
                && findings.stream().filter(FindingRecord::fails).allMatch(this::isShownFreeOfSubject);
    }

    private boolean isShownFreeOfSubject(FindingRecord finding) {
        Blame blame = finding.blame();
        return finding.minimal() != null && blame != null && blame.isFreeOf(subject);
    }

    /** The first reason why the case did not simply pass. */
    public String headline() {
        return findings.stream()
                .max(Comparator.comparing(FindingRecord::fails))
                .map(FindingRecord::summary)
                .orElse(note);
    }

    /** Every reason, a line for each, with the text of its rule. The stack traces follow. */
    public String explanation() {
        Stream<String> reasons = findings.stream()
                .map(finding -> (finding.summary() + " " + finding.statement() + " (" + finding.source() + ") "
                                + finding.inference())
                        .strip());
        Stream<String> traces = findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.diagnostic())
                        .map(diagnostic -> "\nIn " + finding.call() + ":\n" + diagnostic.text()));
        return Stream.of(reasons, Stream.of(note).filter(text -> !text.isEmpty()), traces)
                .flatMap(Function.identity())
                .collect(Collectors.joining("\n"));
    }
}
