package glassay.harness;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which cases to run. In a pattern, {@code *} is any text and {@code ?} any character; a whole area needs neither. */
public record Selection(List<String> includes, List<String> excludes) {
    private static final int SUGGESTIONS = 3;

    /** The case with exactly this id. Otherwise it is a usage error, which names the ids that are most like it. */
    static Case named(String id, List<Case> catalogue) {
        return catalogue.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> {
                    Set<String> wanted = letterPairs(id);
                    String nearest = catalogue.stream()
                            .map(each -> Map.entry(each.id(), -likeness(wanted, letterPairs(each.id()))))
                            .sorted(Map.Entry.comparingByValue())
                            .limit(SUGGESTIONS)
                            .map(Map.Entry::getKey)
                            .collect(Collectors.joining(", "));
                    return new UsageException("There is no case '" + id + "'. The nearest ids are " + nearest
                            + ". 'list --pictures' prints the cases that have a final picture.");
                });
    }

    private static Set<String> letterPairs(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return IntStream.range(1, lower.length())
                .mapToObj(end -> lower.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }

    private static double likeness(Set<String> one, Set<String> other) {
        return (double) one.stream().filter(other::contains).count() / (one.size() + other.size());
    }

    /** The chosen cases. It is a usage error if an including pattern matches none, or none is left. */
    public List<Case> of(List<Case> catalogue) {
        List<Predicate<Case>> wanted = includes.stream().map(Selection::matcher).toList();
        List<Predicate<Case>> unwanted =
                excludes.stream().map(Selection::matcher).toList();
        for (int i = 0; i < wanted.size(); i++) {
            if (catalogue.stream().noneMatch(wanted.get(i))) {
                String areas = catalogue.stream()
                        .map(each -> each.id().substring(0, each.id().indexOf('.')))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
                throw new UsageException("--include '" + includes.get(i)
                        + "' selects no case. The command 'list' prints every id; the areas are " + areas + ".");
            }
        }
        List<Case> selected = catalogue.stream()
                .filter(each -> (wanted.isEmpty() || wanted.stream().anyMatch(pattern -> pattern.test(each)))
                        && unwanted.stream().noneMatch(pattern -> pattern.test(each)))
                .toList();
        if (selected.isEmpty()) {
            throw new UsageException(
                    "--exclude leaves no case. Exclude less; the command 'list' shows what is selected.");
        }
        return selected;
    }

    /** The options that made this selection. */
    List<String> asOptions() {
        return Stream.concat(
                        includes.stream().map(glob -> "--include " + glob),
                        excludes.stream().map(glob -> "--exclude " + glob))
                .toList();
    }

    private static Predicate<Case> matcher(String glob) {
        // Each star but the last takes the shortest match and keeps it, so that no pattern takes exponential time.
        List<String> pieces = Arrays.stream(glob.strip().split("\\*+", -1))
                .map(piece -> Arrays.stream(piece.split("\\?", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".")))
                .toList();
        StringBuilder regex = new StringBuilder(pieces.get(0));
        for (int i = 1; i < pieces.size(); i++) {
            regex.append(i < pieces.size() - 1 ? "(?>.*?" + pieces.get(i) + ")" : ".*" + pieces.get(i));
        }
        Predicate<String> matches = Pattern.compile(regex + "(\\..*)?").asMatchPredicate();
        return each -> matches.test(each.id());
    }
}
