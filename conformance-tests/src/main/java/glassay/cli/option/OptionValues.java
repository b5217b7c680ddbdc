package glassay.cli.option;

import glassay.harness.UsageException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Option values that come from a short list. */
final class OptionValues {
    private OptionValues() {}

    static <T> T pick(String what, String given, T[] choices, Function<T, String> label) {
        return Arrays.stream(choices)
                .filter(choice -> label.apply(choice).equalsIgnoreCase(given.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException(what + " is '" + given + "'. Choose from: "
                        + Arrays.stream(choices).map(label).collect(Collectors.joining(", ")) + "."));
    }
}
