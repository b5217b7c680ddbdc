package glassay.report;

import java.util.Locale;
import java.util.regex.Pattern;

/** Text from an implementation, made safe for XML and for a terminal. */
public final class Printable {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

    private static final int LONGEST_LINE = 200;

    private Printable() {}

    /** Spells out control characters other than line feed and tab. */
    public static String of(String text) {
        // The pattern is slow, and the pages of a large run have hundreds of megabytes of plain ASCII.
        if (text.chars().allMatch(character -> (character >= ' ' && character <= '~') || character == '\n')) {
            return text;
        }
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(match ->
                        String.format(Locale.ROOT, "\\\\u%04X", match.group().codePointAt(0)));
    }

    /** One line of a terminal's listing, however long the text. */
    public static String oneLine(String text) {
        return cut(text.replace('\n', ' '), LONGEST_LINE);
    }

    /** A constant as files and options spell it. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Such as "1 case" or "2 cases". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** At most so many characters, and then an ellipsis. */
    public static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length) + "...";
    }
}
