package glassay.script.parser;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what a misspelt word may have meant, by the pairs of letters that words have in common, whatever their case and underscores. */
public final class Suggestions {
    /** Of 0.5 for equal words. Below this, a word has little more in common than a prefix. */
    private static final double LEAST_LIKENESS = 0.25;

    private Suggestions() {}

    /** The known words that are most like a word, however little that is, the nearest first. */
    public static List<String> nearest(String word, Collection<String> known, int most) {
        Set<String> wanted = letterPairs(word);
        return known.stream()
                .distinct()
                .map(each -> Map.entry(each, -likeness(wanted, letterPairs(each))))
                .sorted(Map.Entry.comparingByValue())
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Those of the nearest words that are near enough to be worth suggesting. */
    public static List<String> near(String word, Collection<String> known, int most) {
        return nearest(word, known, most).stream()
                .filter(each -> likeness(letterPairs(word), letterPairs(each)) >= LEAST_LIKENESS)
                .toList();
    }

    private static Set<String> letterPairs(String text) {
        String lower = text.toLowerCase(Locale.ROOT).replace("_", "");
        return IntStream.range(1, lower.length())
                .mapToObj(end -> lower.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }

    private static double likeness(Set<String> one, Set<String> other) {
        return (double) one.stream().filter(other::contains).count() / Math.max(1, one.size() + other.size());
    }
}
