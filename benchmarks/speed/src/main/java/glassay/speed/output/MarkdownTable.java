package glassay.speed.output;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A Markdown table under a heading. */
public final class MarkdownTable {
    /** Stands in a cell that was not measured. */
    public static final String NOTHING = "–";

    private final String heading;
    private final List<String> columns;
    private final List<List<String>> rows = new ArrayList<>();

    public MarkdownTable(String heading, String... columns) {
        this.heading = heading;
        this.columns = List.of(columns);
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** A table without rows prints nothing. */
    public void print(PrintStream out) {
        if (!rows.isEmpty()) {
            out.printf("### %s%n%n%s%n|%s%n", heading, line(columns), "---|".repeat(columns.size()));
            rows.forEach(row -> out.println(line(row)));
            out.println();
        }
    }

    /** Three significant digits. NaN stands for a figure that was not measured. */
    public static String figure(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(3)).toPlainString()
                : NOTHING;
    }

    public static String verdict(boolean met) {
        return met ? "met" : "**not met**";
    }

    private static String line(List<String> cells) {
        return cells.stream().collect(Collectors.joining(" | ", "| ", " |"));
    }
}
