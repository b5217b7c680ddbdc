package glassay.report.baseline;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import glassay.judge.finding.Status;
import glassay.report.Printable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a baseline that says how a group of cases ended, such as {@code was pass texgen 212}.
 *
 * @param group the id of a case, or the start of some. A case belongs to the longest group that a line names.
 * @param cases how many belonged to it, which tells whether glassay has gained some since
 */
public record StatusRecord(Level level, String group, int cases) {
    public static final String WORD = "was";

    private static final Pattern TEXT = Pattern.compile("(?i)was (\\S+) ([\\w-]+(?:\\.[\\w-]+)*) (\\d{1,9})");

    /** What a case has reached. */
    public enum Level {
        PASS,
        WARN,
        /** Also a crash or a time-out. */
        FAIL,
        /** Not judged because of a bug that a basic case shows. */
        BLOCKED,
        /** Unsupported, inconclusive or not run. */
        UNJUDGED;

        public static Level of(Status status) {
            return switch (status) {
                case PASS -> PASS;
                case WARN -> WARN;
                case FAIL, CRASH, TIMEOUT -> FAIL;
                case BLOCKED -> BLOCKED;
                case UNSUPPORTED, INCONCLUSIVE, ERROR -> UNJUDGED;
            };
        }

        /** Whether a case at this level broke no rule, which it must keep to. */
        public boolean isHeld() {
            return this == PASS || this == WARN;
        }
    }

    /**
     * Reads a line without its comment, its words separated by single spaces.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    @JsonCreator
    public static StatusRecord parse(String text) {
        Matcher words = TEXT.matcher(text);
        if (!words.matches()) {
            throw new IllegalArgumentException(
                    "After 'was' come a status, a group of cases and their number, such as 'was pass texgen 212'.");
        }
        return new StatusRecord(
                Expectation.pick(Level.values(), words.group(1), "second"),
                words.group(2),
                Integer.parseInt(words.group(3)));
    }

    @JsonValue
    @Override
    public String toString() {
        return String.join(" ", WORD, Printable.label(level), group, String.valueOf(cases));
    }
}
