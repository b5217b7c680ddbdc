package glassay.harness.certify;

import glassay.harness.Case;
import glassay.judge.finding.Status;
import glassay.report.run.Fuzzing;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Hands out fuzz cases until the time is up, and counts how they end. */
final class Fuzzer {

    private final RunOptions options;
    private final Predicate<Case> wanted;
    private final Iterator<Case> source;
    private final Set<String> selected;

    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private OptionalLong began = OptionalLong.empty();
    private long position;
    private boolean finished;

    Fuzzer(RunOptions options, Schedule schedule, CaseSource caseSource) {
        this.options = options;
        this.wanted = options.filter().fuzzFilter(schedule.families());
        this.source = schedule.families().isEmpty()
                ? Collections.emptyIterator()
                : caseSource.fuzzCases().get();
        this.selected = schedule.cases().stream().map(Case::id).collect(Collectors.toSet());
    }

    /** The next case. The clock starts with the first. */
    Optional<Case> next() {
        if (began.isEmpty()) {
            began = OptionalLong.of(System.nanoTime());
        }

        while (System.nanoTime() - began.getAsLong() < options.fuzz().toNanos() && source.hasNext()) {
            Case next = source.next();
            if (wanted.test(next) && options.shard().takes(position++) && !selected.contains(next.id())) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    synchronized void count(Status status) {
        counts.merge(status, 1L, Long::sum);
    }

    synchronized void finish() {
        finished = true;
    }

    synchronized Fuzzing state() {
        return new Fuzzing(options.fuzz().toMillis(), finished, counts);
    }
}
