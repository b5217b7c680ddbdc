package glassay.harness;

import glassay.judge.Status;
import glassay.report.CaseResult;
import glassay.report.Fuzzing;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands out further cases until the time is up, and says which of their results are worth keeping. */
final class Fuzzer {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final Plan plan;
    private final Predicate<Case> wanted;
    private final Iterator<Case> source;
    private final Set<String> selected;
    private final Set<String> recorded = new HashSet<>();
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private OptionalLong began = OptionalLong.empty();
    private long position;
    private boolean finished;

    Fuzzer(Plan plan, Agenda agenda, Suite suite) {
        this.plan = plan;
        this.wanted = plan.selection().fuzzes(agenda.families());
        this.source = agenda.families().isEmpty()
                ? Collections.emptyIterator()
                : suite.further().get();
        this.selected = agenda.cases().stream().map(Case::id).collect(Collectors.toSet());
    }

    /** The next case. The clock starts with the first. */
    Optional<Case> next() {
        if (began.isEmpty()) {
            began = OptionalLong.of(System.nanoTime());
        }

        while (!isTimeUp() && source.hasNext()) {
            Case next = source.next();
            if (wanted.test(next) && plan.shard().takes(position++) && !selected.contains(next.id())) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    boolean isTimeUp() {
        return elapsed().compareTo(plan.fuzz()) >= 0;
    }

    Duration elapsed() {
        return began.isEmpty() ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - began.getAsLong());
    }

    /** Notes the causes of a result, and says whether any is new. Faults of our own count as one cause for each place. */
    boolean isNews(CaseResult result) {
        Stream<String> causes = result.findings().stream()
                .map(finding -> finding.severity() + " " + finding.rule() + " " + finding.entryPoint());
        Stream<String> error = result.status() == Status.ERROR ? Stream.of(place(result.note())) : Stream.empty();
        return recorded.addAll(Stream.concat(causes, error).toList());
    }

    /** The first of our frames in a stack trace, or else a message without its numbers. */
    private static String place(String note) {
        return note.lines()
                .filter(line -> line.startsWith("\tat glassay."))
                .findFirst()
                .orElseGet(() ->
                        NUMBER.matcher(note.lines().findFirst().orElse("")).replaceAll(""));
    }

    void count(Status status) {
        counts.merge(status, 1L, Long::sum);
    }

    void finish() {
        finished = true;
    }

    Fuzzing state() {
        return new Fuzzing(plan.fuzz().toMillis(), finished, counts);
    }
}
