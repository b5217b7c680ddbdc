package glassay.report.baseline;

import glassay.judge.finding.PixelError;
import glassay.report.result.FindingRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How much of one cause a case shows. An entry of a baseline excuses no more than it records. */
public sealed interface FailureSize {
    /** Whether this is no worse than another. */
    boolean isWithin(FailureSize bound);

    /** How many calls break the rule. */
    record Calls(long count) implements FailureSize {
        private static final Pattern TEXT = Pattern.compile("calls=(\\d{1,18})");

        @Override
        public boolean isWithin(FailureSize bound) {
            return bound instanceof Calls most && count <= most.count;
        }

        @Override
        public String toString() {
            return "calls=" + count;
        }
    }

    /** How wrong the pictures are. */
    record Pixels(PixelError extent) implements FailureSize {
        private static final Pattern TEXT =
                Pattern.compile("pixels=(\\d{1,15}) worst=(\\d{1,3}) sum=(\\d{1,18}) where=(\\p{XDigit}{1,16})");

        @Override
        public boolean isWithin(FailureSize bound) {
            return bound instanceof Pixels most && extent.isWithin(most.extent);
        }

        @Override
        public String toString() {
            return "pixels=" + extent.pixels() + " worst=" + extent.worst() + " sum=" + extent.sum() + " where="
                    + Long.toHexString(extent.where());
        }
    }

    /** Of the findings of one cause in one case. */
    static FailureSize of(List<FindingRecord> findings) {
        return findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.extent()))
                .reduce(PixelError::plus)
                .<FailureSize>map(Pixels::new)
                .orElseGet(() -> new Calls(findings.stream()
                        .mapToLong(finding -> Objects.requireNonNullElse(finding.times(), 1L))
                        .sum()));
    }

    /**
     * Takes a size off the end of an entry's words, if there is one.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    static Optional<FailureSize> takeFrom(Deque<String> words) {
        Deque<String> own = new ArrayDeque<>();
        while (!words.isEmpty() && words.getLast().contains("=")) {
            own.addFirst(words.removeLast().toLowerCase(Locale.ROOT));
        }
        Matcher calls = Calls.TEXT.matcher(String.join(" ", own));
        Matcher pixels = Pixels.TEXT.matcher(String.join(" ", own));
        if (calls.matches()) {
            return Optional.of(new Calls(Long.parseLong(calls.group(1))));
        } else if (pixels.matches()) {
            return Optional.of(new Pixels(new PixelError(
                    Long.parseLong(pixels.group(1)),
                    Integer.parseInt(pixels.group(2)),
                    Long.parseLong(pixels.group(3)),
                    Long.parseUnsignedLong(pixels.group(4), 16))));
        } else if (!own.isEmpty()) {
            throw new IllegalArgumentException("A size is 'calls=N', or 'pixels=N worst=N sum=N where=HEX'.");
        }
        return Optional.empty();
    }
}
