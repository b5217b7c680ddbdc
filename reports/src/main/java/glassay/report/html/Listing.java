package glassay.report.html;

import glassay.report.Printable;
import glassay.script.text.JavaText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Lines of a linked script or Java file, for a page, which cannot read a file itself.
 *
 * @param first the number in the file of the first of the lines, from 1
 * @param marked the number of the offending call's line, or 0
 * @param isWhole whether nothing is left out
 */
public record Listing(String link, int first, List<String> lines, int marked, boolean isWhole) {
    private static final int LINES_AFTER_THE_MARK = 5;
    private static final Pattern NO_CALL =
            Pattern.compile("\\s*(//.*|surface\\(.*|holdErrors\\(.*|var .*|\\w+\\.clear\\(\\).*)?");

    /** How much a listing holds. */
    public enum Size {
        /** Every case with findings has one of these, so they must be small. */
        EXCERPT(24, 400),
        FULL(1000, 20_000);

        private final int lines;
        private final int lineLength;

        Size(int lines, int lineLength) {
            this.lines = lines;
            this.lineLength = lineLength;
        }
    }

    /** The mark goes on the call with that number, or else on the last with that text: a case may run several scripts. */
    public static Listing ofScript(String link, List<String> lines, int step, String call, Size size) {
        int marked = IntStream.range(0, lines.size())
                .filter(index -> !NO_CALL.matcher(lines.get(index)).matches())
                .skip(Math.max(0, step - 1))
                .limit(1)
                .filter(index -> lines.get(index).equals(call))
                .findFirst()
                .orElseGet(() -> lines.lastIndexOf(call));
        return around(link, lines, marked, size);
    }

    /** The mark goes on the first call of the method after the comment that announces the offending call. */
    static Listing ofJava(String link, List<String> lines, String call) {
        String method = "." + call.substring(0, call.indexOf('(') + 1);
        int marked = IntStream.range(0, lines.size())
                .dropWhile(index -> !lines.get(index).contains(JavaText.OFFENDING_CALL))
                .filter(index -> lines.get(index).contains(method))
                .findFirst()
                .orElse(-1);
        return around(link, lines, marked, Size.FULL);
    }

    private static Listing around(String link, List<String> lines, int marked, Size size) {
        int end = marked < 0
                ? lines.size()
                : Math.min(lines.size(), Math.max(size.lines, marked + 1 + LINES_AFTER_THE_MARK));
        int start = Math.max(0, end - size.lines);
        List<String> shown = lines.subList(start, end).stream()
                .map(line -> Printable.cut(line, size.lineLength))
                .toList();
        return new Listing(link, start + 1, shown, marked + 1, shown.equals(lines));
    }
}
