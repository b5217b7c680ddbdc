package glassay.report.folder;

import glassay.report.result.CaseIds;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the first line of a saved script says of the case that made it.
 *
 * @param seed that of the run, for a generated case
 */
public record ScriptHeader(String id, Optional<Long> seed) {
    static final String REDUCED = "Reduced from ";

    private static final Pattern LINE =
            Pattern.compile("\\W*+(?:" + REDUCED + ")?(\\w[\\w-]*+\\.[\\w.-]++)(?:, seed (-?\\d{1,19}))?\\s*+");

    public static ScriptHeader of(String id, @Nullable Long seed) {
        return new ScriptHeader(id, Optional.ofNullable(seed).filter(unused -> CaseIds.isSeeded(id)));
    }

    /** Nothing if the script starts in any other way. */
    public static Optional<ScriptHeader> in(String script) {
        Matcher line = LINE.matcher(script.lines().findFirst().orElse(""));
        try {
            return line.matches()
                    ? Optional.of(new ScriptHeader(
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
