package glassay.report.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.Status;
import glassay.rule.Rule;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
 * @param exercised the rules that were put to the test: the rest of each id, by its first word
 * @param scene the path of the picture that the case drew and read
 */
public record CaseResult(
        String id,
        Status status,
        String subject,
        List<Entry> findings,
        List<Entry> choices,
        String note,
        String output,
        String reproducer,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, List<String>> exercised,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        String scene) {
    /**
     * A finding.
     *
     * @param entryPoint the method, or {@code picture}
     * @param step the number of the call in its script, from 1
     * @param subject whose verdict it counts against
     * @param inference why the rule follows from its source, or empty if the source states it
     * @param extent how wrong the pixels are, in a finding about some
     * @param picture only in a finding about pixels
     * @param minimal only in the first finding of a cause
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

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            String inference,

            @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
            PixelError extent,

            @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
            PictureRecord picture,

            @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
            ReducedScript minimal) {
        public static final String PICTURE = "picture";

        public Entry {
            // Stored results may have the picture alone.
            extent = extent == null && picture != null ? picture.greatestExtent() : extent;
        }

        static Entry of(Finding finding, Subject subject) {
            Rule rule = finding.rule();
            return new Entry(
                    rule.id(),
                    finding.call(),
                    finding.expected(),
                    finding.observed(),
                    finding.kind().label(),
                    methodOf(finding),
                    finding.step() + 1,
                    label(rule.layer()),
                    subject.chargedFor(rule).name(),
                    rule.statement(),
                    rule.source().toString(),
                    rule.source().inference(),
                    finding.extent().orElse(null),
                    null,
                    null);
        }

        /** A wrong picture is not the fault of the read that showed it. */
        public static String methodOf(Finding finding) {
            return finding.extent().isPresent() ? PICTURE : finding.entryPoint();
        }

        public boolean is(Finding finding) {
            return rule.equals(finding.rule().id())
                    && step == finding.step() + 1
                    && call.equals(finding.call())
                    && observed.equals(finding.observed());
        }

        public Entry showing(@Nullable PictureRecord figure, @Nullable ReducedScript reduced) {
            return new Entry(
                    rule,
                    call,
                    expected,
                    observed,
                    severity,
                    entryPoint,
                    step,
                    layer,
                    subject,
                    statement,
                    source,
                    inference,
                    extent,
                    figure,
                    reduced);
        }

        /** What all the findings of a cause have in common, with the given extent. */
        public Entry bare(@Nullable PixelError size) {
            return new Entry(
                    rule,
                    "",
                    "",
                    "",
                    severity,
                    entryPoint,
                    0,
                    layer,
                    subject,
                    statement,
                    source,
                    inference,
                    size,
                    null,
                    null);
        }

        /** Whether the finding is about what a read showed, and not about the read. */
        public boolean isAboutPixels() {
            return extent != null;
        }

        private Entry relinked(UnaryOperator<String> link) {
            return showing(
                    picture == null ? null : picture.relinked(link), minimal == null ? null : minimal.relinked(link));
        }

        public boolean fails() {
            return severity.equals(Finding.Kind.FAILURE.label());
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
                        Collectors.mapping(finding -> Entry.of(finding, subject), Collectors.toList())));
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
                null);
    }

    public static Map<String, List<String>> byFirstWord(Stream<Rule> rules) {
        return rules.map(Rule::id)
                .distinct()
                .sorted()
                .map(id -> id.split("\\.", 2))
                .collect(Collectors.groupingBy(
                        words -> words[0], TreeMap::new, Collectors.mapping(words -> words[1], Collectors.toList())));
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
    public CaseResult withoutReductions(Predicate<Entry> dropped) {
        return with(
                findings.stream()
                        .map(entry -> dropped.test(entry) ? entry.showing(entry.picture(), null) : entry)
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

    public CaseResult with(List<Entry> entries, String script, @Nullable String picture) {
        return new CaseResult(id, status, subject, entries, choices, note, output, script, exercised, picture);
    }

    public CaseResult abridged(
            List<Entry> fewerFindings,
            List<Entry> fewerChoices,
            String shorterNote,
            Map<String, List<String>> fewerRules) {
        return new CaseResult(id, status, subject, fewerFindings, fewerChoices, shorterNote, "", "", fewerRules, null);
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
                                .map(finding -> (finding.summary() + " " + finding.statement() + " (" + finding.source()
                                                + ") " + finding.inference())
                                        .strip()),
                        Stream.of(note).filter(text -> !text.isEmpty()))
                .collect(Collectors.joining("\n"));
    }
}
