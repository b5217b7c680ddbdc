package glassay.harness.check;

import glassay.judge.finding.Finding;
import glassay.judge.finding.PixelError;
import glassay.judge.program.PixelShare;
import glassay.judge.program.ProgramListener;
import glassay.report.run.ProgramReport;
import glassay.rule.Rule;
import glassay.script.trace.Place;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one pass over a trace finds about the implementation. It keeps pixels for a few frames only. */
final class Findings implements ProgramListener {
    /** The frames that begin a run of wrong ones are examined, up to this many for each cause. */
    static final int MOST_EXAMINED = 4;

    /** Beyond so many, wrong calls are told apart by their cause alone. */
    private static final int MOST_WRONG_CALLS = 200;

    private static final int MOST_UNJUDGED = 100;

    final Map<String, WrongCall> calls = new LinkedHashMap<>();
    final SortedMap<Integer, Frame> frames = new TreeMap<>();
    final Map<String, ProgramReport.Unjudged> unjudged = new LinkedHashMap<>();

    /** Where the model first lost a whole context. */
    Optional<Place> lostAt = Optional.empty();

    private final Map<String, Integer> examined = new HashMap<>();

    /** The first finding of a cause in calls with the same tokens, and how many there are. */
    record WrongCall(Place place, String features, Finding finding, long count) {}

    /**
     * The pictures of one frame.
     *
     * @param faults the first of each cause, with the extent of all, and where it was read. Only those to be examined have their
     *     pixels.
     * @param open the rules that leave some of its pixels open
     * @param doubt why it shows nothing even if its share is enough, or empty
     */
    record Frame(Map<Finding, Place> faults, PixelShare share, Set<Rule> open, String doubt) {
        boolean fails() {
            return faults.keySet().stream().anyMatch(finding -> finding.kind() == Finding.Kind.FAILURE);
        }

        /** Whether it is no more wrong than another judgement of the same frame, and as fit to be examined. */
        boolean isAsNearAs(Frame other) {
            return wrongness() <= other.wrongness() && (hasPixels() || !other.hasPixels());
        }

        private long wrongness() {
            return faults.keySet().stream()
                    .flatMap(finding -> finding.extent().stream())
                    .mapToLong(PixelError::pixels)
                    .sum();
        }

        private boolean hasPixels() {
            return faults.keySet().stream()
                    .anyMatch(finding -> finding.picture().isPresent());
        }

        private boolean has(String cause) {
            return faults.keySet().stream().map(Finding::cause).anyMatch(cause::equals);
        }
    }

    @Override
    public void wrongCall(Place place, String features, Finding finding) {
        String key = finding.cause() + " " + features;
        calls.merge(
                calls.size() < MOST_WRONG_CALLS || calls.containsKey(key) ? key : finding.cause(),
                new WrongCall(place, features, finding, 1),
                (first, later) -> new WrongCall(first.place, first.features, first.finding, first.count + 1));
    }

    @Override
    public void picture(Place place, List<Finding> faults, PixelShare share, Set<Rule> open) {
        Frame soFar = frames.getOrDefault(place.frame(), new Frame(Map.of(), PixelShare.NONE, Set.of(), ""));
        SortedMap<Integer, Frame> before = frames.headMap(place.frame());
        Map<Finding, Place> all = new LinkedHashMap<>();
        soFar.faults.forEach((first, read) -> all.put(enlarged(first, faults), read));
        for (Finding finding : faults) {
            String cause = finding.cause();
            if (!soFar.has(cause)) {
                boolean begins = before.isEmpty()
                        || !Objects.requireNonNull(before.get(before.lastKey())).has(cause);
                all.put(
                        begins && examined.merge(cause, 1, Integer::sum) <= MOST_EXAMINED
                                ? finding
                                : finding.withoutPixels(),
                        place);
            }
        }
        frames.put(
                place.frame(),
                new Frame(
                        all.isEmpty() ? Map.of() : all,
                        soFar.share.plus(share),
                        Stream.concat(soFar.open.stream(), open.stream()).collect(Collectors.toUnmodifiableSet()),
                        ""));
    }

    private static Finding enlarged(Finding first, List<Finding> later) {
        return first.measuring(Stream.concat(Stream.of(first), later.stream())
                .filter(finding -> finding.cause().equals(first.cause()))
                .flatMap(finding -> finding.extent().stream())
                .reduce(PixelError.NONE, PixelError::plus));
    }

    @Override
    public void unjudged(Place place, String method, String reason, boolean isFinal) {
        if (isFinal && lostAt.isEmpty()) {
            lostAt = Optional.of(place);
        }
        if (isFinal || unjudged.size() < MOST_UNJUDGED || unjudged.containsKey(method)) {
            unjudged.merge(
                    method,
                    new ProgramReport.Unjudged(method, reason, 1, place),
                    (first, later) ->
                            new ProgramReport.Unjudged(method, first.reason(), first.count() + 1, first.first()));
        }
    }

    BitSet framesWhere(Predicate<Frame> condition) {
        BitSet numbers = new BitSet();
        frames.forEach((number, frame) -> numbers.set(number, condition.test(frame)));
        return numbers;
    }
}
