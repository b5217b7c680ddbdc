package glassay.outcome;

import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.engine.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Numbers written to an output parameter, each within one of its intervals.
 *
 * @param format how the words are to be read: fixed point stays scaled
 * @param tokens whether to show them by name
 */
public record Numbers(NumberFormat format, boolean tokens, List<Element> elements) implements Answer {
    /** The numbers from one bound to the other, both included. */
    public record Interval(double low, double high) {
        public static final Interval ALL = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        public static Interval of(double value) {
            return new Interval(value, value);
        }

        boolean contains(double value) {
            return equals(ALL) || (value >= low && value <= high);
        }
    }

    /** One number: the reference's, and all that are legal. */
    public record Element(double preferred, List<Interval> legal) {}

    @Override
    public Reply preferred() {
        return Reply.ofWords(elements.stream()
                .mapToInt(element -> format.word(element.preferred()))
                .toArray());
    }

    @Override
    public boolean admits(Reply observed) {
        int[] words = observed.words();
        return words.length >= elements.size()
                && IntStream.range(0, elements.size()).allMatch(i -> admits(i, words[i]));
    }

    private boolean admits(int index, int word) {
        return elements.get(index).legal().stream().anyMatch(interval -> interval.contains(format.unscaled(word)));
    }

    /** Gives the reference's number where the observed one is fine, and the whole range where it is not. */
    @Override
    public String describe(Reply observed) {
        int[] words = observed.words();
        return IntStream.range(0, elements.size())
                .mapToObj(i -> elements.size() > 1 && i < words.length && admits(i, words[i])
                        ? text(format.unscaled(format.word(elements.get(i).preferred())))
                        : text(elements.get(i)))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    @Override
    public String show(Reply observed) {
        return Arrays.stream(observed.words())
                .mapToObj(word -> text(format.unscaled(word)))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private String text(Element element) {
        List<String> choices =
                element.legal().stream().map(this::text).distinct().toList();
        return choices.size() <= 3 ? String.join(" or ", choices) : choices.get(0) + " or the same in fewer bits";
    }

    private String text(Interval interval) {
        if (interval.equals(Interval.ALL)) {
            return "any value";
        }
        return interval.low() == interval.high()
                ? text(interval.low())
                : text(interval.low()) + " to " + text(interval.high());
    }

    private String text(double number) {
        if (number != (int) number) {
            return Float.toString((float) number);
        }
        return tokens ? TokenNames.name((int) number) : Integer.toString((int) number);
    }
}
