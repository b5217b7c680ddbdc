package glassay.cli.option;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time, as options spell them. */
final class Times {
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|h|)");

    private Times() {}

    /** Empty unless the text is a positive time, such as 30, 30s, 500ms, 2m or 1.5h. */
    static Optional<Duration> parse(String text) {
        Matcher parts = TIME.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        Duration unit = switch (parts.group(2)) {
            case "ms" -> Duration.ofMillis(1);
            case "m" -> Duration.ofMinutes(1);
            case "h" -> Duration.ofHours(1);
            default -> Duration.ofSeconds(1);
        };
        return Optional.of(Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * unit.toMillis())))
                .filter(time -> !time.isZero());
    }
}
