package glassay.report;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import glassay.judge.Judge;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a baseline, such as {@code fail case texgen.mode.glTexGenx texgen.mode glTexGenx}.
 *
 * @param where the id of a case, or a seed; empty in the other scopes
 * @param cause a rule and a method; empty in an entry about a whole case
 */
public record Expectation(Kind kind, Scope scope, String where, String cause) {
    private static final Pattern ID = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");
    private static final Pattern SEED = Pattern.compile("0|-?[1-9]\\d*");

    /** How a case goes wrong. */
    public enum Kind {
        FAIL,
        CRASH,
        TIMEOUT,
        /** In any of those ways, or not at all. */
        FLAKY
    }

    /** In which cases it does. */
    public enum Scope {
        /** In any. */
        CAUSE,
        CASE,
        /** In generated ones only, which a whole run with a certain seed shows. */
        SEED,
        /** In generated ones only, which no run is sure to show. */
        FUZZ
    }

    /**
     * Reads an entry without its comment.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    @JsonCreator
    public static Expectation parse(String text) {
        Deque<String> words = Pattern.compile("\\h+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toCollection(ArrayDeque::new));
        Kind kind = pick(Kind.values(), words.poll(), "first");
        Scope scope = pick(Scope.values(), words.poll(), "second");
        String where = scope == Scope.CASE || scope == Scope.SEED ? Objects.toString(words.poll(), "") : "";
        if (scope == Scope.CASE && !ID.matcher(where).matches()) {
            throw new IllegalArgumentException("After 'case' comes the whole id of one case.");
        }
        if (scope == Scope.SEED && !SEED.matcher(where).matches()) {
            throw new IllegalArgumentException("After 'seed' comes a whole number.");
        }
        // A failing case always names its causes, so that it cannot hide a new one.
        boolean wholeCase = words.isEmpty() && scope == Scope.CASE && kind != Kind.FAIL;
        if (!wholeCase && (words.size() != 2 || !ID.matcher(words.element()).matches())) {
            throw new IllegalArgumentException(
                    "It must end in a rule and a method, such as 'texgen.mode glTexGenx'. A comment starts with '#'.");
        }
        return new Expectation(kind, scope, where, String.join(" ", words));
    }

    private static <T extends Enum<T>> T pick(T[] choices, @Nullable String word, String place) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The " + place + " word must be one of: "
                        + Arrays.stream(choices).map(Expectation::label).collect(Collectors.joining(", ")) + "."));
    }

    /** The narrowest entry for each way in which a case failed. */
    static List<Expectation> of(CaseResult result) {
        return result.findings().stream()
                .filter(CaseResult.Entry::fails)
                .map(finding -> of(result, finding))
                .distinct()
                .toList();
    }

    static Expectation of(CaseResult result, CaseResult.Entry finding) {
        Kind kind = !finding.rule().equals(Judge.SURVIVES.id())
                ? Kind.FAIL
                : switch (result.status()) {
                    case CRASH -> Kind.CRASH;
                    case TIMEOUT -> Kind.TIMEOUT;
                    default -> Kind.FAIL;
                };
        String method = finding.entryPoint().replaceAll("[\\P{Graph}#]", "_");
        return new Expectation(kind, Scope.CASE, result.id(), finding.rule() + " " + (method.isEmpty() ? "-" : method));
    }

    /** Whether this entry foresees a failure, given as its narrowest entry. */
    boolean covers(Expectation failure) {
        if (kind != Kind.FLAKY && kind != failure.kind) {
            return false;
        }
        if (cause.isEmpty()) {
            return where.equals(failure.where);
        }
        // The seed decides which generated cases meet a fault, so there any entry for the cause will do.
        return cause.equals(failure.cause)
                && (scope == Scope.CAUSE || failure.isAboutAGeneratedCase() || where.equals(failure.where));
    }

    boolean isAboutAGeneratedCase() {
        return scope == Scope.CASE && Fuzzing.isSeeded(where);
    }

    Expectation in(Scope other, String place) {
        return new Expectation(kind, other, place, cause);
    }

    @JsonValue
    @Override
    public String toString() {
        return Stream.of(label(kind), label(scope), where, cause)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
