package glassay.cli.option;

import glassay.harness.UsageException;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the values of options. A wrong one is a {@link UsageException} that says what to give. */
final class OptionValues {
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|h|)");

    private OptionValues() {}

    /** A positive time, such as 30, 30s, 500ms, 2m or 1.5h. {@code advice} says the longest in words, with examples. */
    static Duration time(String option, String given, Duration longest, String advice) {
        Matcher parts = TIME.matcher(given.strip());
        if (parts.matches()) {
            Duration unit = switch (parts.group(2)) {
                case "ms" -> Duration.ofMillis(1);
                case "m" -> Duration.ofMinutes(1);
                case "h" -> Duration.ofHours(1);
                default -> Duration.ofSeconds(1);
            };
            long millis = Math.round(Double.parseDouble(parts.group(1)) * unit.toMillis());
            if (millis > 0 && millis <= longest.toMillis()) {
                return Duration.ofMillis(millis);
            }
        }
        throw new UsageException(option + " is '" + given + "'. Give a time of at most " + advice + ".");
    }

    static <T> T pick(String what, String given, T[] choices, Function<T, String> label) {
        return Arrays.stream(choices)
                .filter(choice -> label.apply(choice).equalsIgnoreCase(given.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException(what + " is '" + given + "'. Choose from: "
                        + Arrays.stream(choices).map(label).collect(Collectors.joining(", ")) + "."));
    }
}
