package glassay.report;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the first line of a saved script says of the case that made it.
 *
 * @param seed that of the run, for a generated case
 */
public record Heading(String id, Optional<Long> seed) {
    static final String REDUCED = "Reduced from ";

    private static final Pattern LINE =
            Pattern.compile("\\W*+(?:" + REDUCED + ")?(\\w[\\w-]*+\\.[\\w.-]++)(?:, seed (-?\\d{1,19}))?\\s*+");

    public static Heading of(String id, @Nullable Long seed) {
        return new Heading(id, Optional.ofNullable(seed).filter(unused -> Fuzzing.isSeeded(id)));
    }

    /** Nothing if the script starts in any other way. */
    public static Optional<Heading> in(String script) {
        Matcher line = LINE.matcher(script.lines().findFirst().orElse(""));
        try {
            return line.matches()
                    ? Optional.of(new Heading(
                            line.group(1), Optional.ofNullable(line.group(2)).map(Long::valueOf)))
                    : Optional.empty();
        } catch (NumberFormatException noSeedOfOurs) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return id + seed.map(number -> ", seed " + number).orElse("");
    }
}
