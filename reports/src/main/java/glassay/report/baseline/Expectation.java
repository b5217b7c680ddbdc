package glassay.report.baseline;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import glassay.judge.Judge;
import glassay.model.pixel.Reads;
import glassay.report.Printable;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a baseline, such as {@code fail case texgen.mode.glTexGenx texgen.mode glTexGenx}.
 *
 * @param where the id of a case, or a seed; empty in the other scopes
 * @param cause a rule and a method, or a rule and the word {@code picture}; empty in an entry about a whole case
 * @param size how much of the failure its case showed. Without one it stands for any amount.
 */
public record Expectation(Kind kind, Scope scope, String where, String cause, Optional<FailureSize> size) {
    private static final String PICTURE = " " + FindingRecord.PICTURE;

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
        Optional<FailureSize> size = FailureSize.takeFrom(words);
        if (size.isPresent() && (scope != Scope.CASE || kind != Kind.FAIL)) {
            throw new IllegalArgumentException("Only a 'fail case' entry can say how large its failure is.");
        }
        // A failing case always names its causes, so that it cannot hide a new one.
        boolean wholeCase = words.isEmpty() && scope == Scope.CASE && kind != Kind.FAIL;
        if (!wholeCase && (words.size() != 2 || !ID.matcher(words.element()).matches())) {
            throw new IllegalArgumentException(
                    "It must end in a rule and a method, such as 'texgen.mode glTexGenx'. A comment starts with '#'.");
        }
        String cause = String.join(" ", words);
        if (size.filter(given -> given instanceof FailureSize.Pixels != cause.endsWith(PICTURE))
                .isPresent()) {
            throw new IllegalArgumentException(
                    "A size in pixels goes with the word 'picture', and one in calls with a method.");
        }
        return new Expectation(kind, scope, where, cause, size);
    }

    static <T extends Enum<T>> T pick(T[] choices, @Nullable String word, String place) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The " + place + " word must be one of: "
                        + Arrays.stream(choices).map(Printable::label).collect(Collectors.joining(", ")) + "."));
    }

    /** The narrowest entry for each way in which a case failed. */
    public static List<Expectation> of(CaseResult result) {
        Map<Expectation, List<FindingRecord>> byCause = result.findings().stream()
                .filter(FindingRecord::fails)
                .collect(
                        Collectors.groupingBy(finding -> of(result, finding), LinkedHashMap::new, Collectors.toList()));
        return byCause.entrySet().stream()
                .map(each -> each.getKey().kind == Kind.FAIL
                        ? each.getKey().sized(Optional.of(FailureSize.of(each.getValue())))
                        : each.getKey())
                .toList();
    }

    /** The entry for one finding, without a size. */
    public static Expectation of(CaseResult result, FindingRecord finding) {
        Kind kind = !finding.rule().equals(Judge.SURVIVES.id())
                ? Kind.FAIL
                : switch (result.status()) {
                    case CRASH -> Kind.CRASH;
                    case TIMEOUT -> Kind.TIMEOUT;
                    default -> Kind.FAIL;
                };
        String method = finding.entryPoint().replaceAll("[\\P{Graph}#]", "_");
        String cause = finding.rule() + (finding.isAboutPixels() ? PICTURE : " " + (method.isEmpty() ? "-" : method));
        return new Expectation(kind, Scope.CASE, result.id(), cause, Optional.empty());
    }

    /**
     * The ways to write this cause. A picture's may name the read that showed it, unless the rule is the read's own: stored
     * baselines have that cause for wrong pictures of every kind.
     */
    public List<String> spellings() {
        return isAboutAPicture() && !rule().equals(Reads.PIXELS.id())
                ? List.of(cause, rule() + " glReadPixels")
                : List.of(cause);
    }

    /** Whether this entry is for a failure of that kind and cause, in whatever case and of whatever size. */
    public boolean names(Expectation failure) {
        return (kind == Kind.FLAKY || kind == failure.kind)
                && (cause.isEmpty()
                        ? where.equals(failure.where)
                        : failure.spellings().contains(cause));
    }

    /** Whether this entry is for a failure, given as its narrowest entry, of whatever size. */
    public boolean covers(Expectation failure) {
        // The seed decides which generated cases meet a fault, so there any entry for the cause will do.
        return names(failure)
                && (scope == Scope.CAUSE || failure.isAboutAGeneratedCase() || where.equals(failure.where));
    }

    /** Whether a failure is no larger than this entry allows. */
    public boolean bounds(Expectation failure) {
        return size.isEmpty()
                || failure.size.filter(seen -> seen.isWithin(size.get())).isPresent();
    }

    public String rule() {
        return cause.split(" ", 2)[0];
    }

    public String method() {
        return cause.substring(cause.indexOf(' ') + 1);
    }

    public boolean isAboutAPicture() {
        return cause.endsWith(PICTURE);
    }

    Expectation sized(Optional<FailureSize> other) {
        return new Expectation(kind, scope, where, cause, other);
    }

    public boolean isAboutAGeneratedCase() {
        return scope == Scope.CASE && CaseIds.isSeeded(where);
    }

    public Expectation in(Scope other, String place) {
        return new Expectation(kind, other, place, cause, Optional.empty());
    }

    @JsonValue
    @Override
    public String toString() {
        return Stream.of(
                        Printable.label(kind),
                        Printable.label(scope),
                        where,
                        cause,
                        size.map(FailureSize::toString).orElse(""))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
