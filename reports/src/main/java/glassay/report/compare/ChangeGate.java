package glassay.report.compare;

import glassay.judge.finding.Status;
import glassay.report.change.Change;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The changes from one run to the next that fail a comparison. With none, every comparison passes. */
public record ChangeGate(Set<Change> unwanted) {
    private static final String ANY = "any";

    /**
     * From the {@linkplain Change#id names} of changes, or {@code any} for all the adverse ones.
     *
     * @throws IOException if a name is neither
     */
    public static ChangeGate of(List<String> names) throws IOException {
        List<Change> choices =
                Arrays.stream(Change.values()).filter(Change::isNotable).toList();
        Set<Change> unwanted = EnumSet.noneOf(Change.class);
        for (String name : names) {
            List<Change> named = choices.stream()
                    .filter(change -> name.strip().equalsIgnoreCase(ANY)
                            ? change.isAdverse()
                            : name.strip().equalsIgnoreCase(change.id()))
                    .toList();
            if (named.isEmpty()) {
                throw new IOException("--fail-on is '" + name + "'. Choose from: " + ANY + ", "
                        + choices.stream().map(Change::id).collect(Collectors.joining(", ")) + ".");
            }
            unwanted.addAll(named);
        }
        return new ChangeGate(unwanted);
    }

    /**
     * A gate must not pass for want of results.
     *
     * @throws IOException that says what is wanting
     */
    public void requireComparable(RunMatrix comparison) throws IOException {
        List<Column> columns = comparison.columns();
        if (unwanted.isEmpty()) {
            return;
        } else if (columns.size() < 2) {
            throw new IOException("--fail-on needs two runs, the earlier one first.");
        }
        for (int position = 1; position < columns.size(); position++) {
            Column later = columns.get(position);
            Set<String> earlier = columns.get(position - 1).standings().cases().keySet();
            String cannot = "--fail-on cannot judge the run in " + later.folder();
            if (later.stale().isPresent()) {
                throw new IOException(cannot + ". " + later.stale().get());
            } else if (!later.results().isFinished()) {
                throw new IOException(cannot + ", which is unfinished.");
            } else if (later.results().counts().containsKey(Status.ERROR)) {
                throw new IOException(cannot + ", in which glassay itself went wrong.");
            } else if (later.results().cases().stream().noneMatch(result -> earlier.contains(result.id()))) {
                throw new IOException(cannot + ", which has no case in common with the run before it.");
            }
        }
    }

    /** How many times a case has changed in an unwanted way. */
    public int rejected(RunMatrix comparison) {
        return comparison.changes().stream()
                .flatMap(changes -> unwanted.stream().map(changes::cases))
                .mapToInt(List::size)
                .sum();
    }

    /** In words, if there is a gate. */
    public Optional<String> outcome(RunMatrix comparison) {
        int rejected = rejected(comparison);
        return Optional.of("The gate is " + (rejected == 0 ? "met" : "NOT met") + ". Cases that are "
                        + unwanted.stream().map(Change::label).collect(Collectors.joining(" or ")) + ": " + rejected
                        + ".")
                .filter(unused -> !unwanted.isEmpty());
    }
}
