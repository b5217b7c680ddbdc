package glassay.report.compare;

import static glassay.report.Printable.oneLine;

import glassay.report.Printable;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import glassay.report.run.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison for a terminal: a line for each row, and below it what was seen, if the runs differ in that. */
public final class MatrixText {

    private static final String GAP = "  ";

    private MatrixText() {}

    public static String of(RunMatrix comparison, boolean onlyDifferences) {
        List<String> lines = new ArrayList<>();
        for (Column column : comparison.columns()) {
            Results results = column.results();
            lines.add(oneLine(Stream.of(
                            column.letter(),
                            column.name(),
                            results.run().implementation().version(),
                            "(" + column.folder() + ")")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(GAP))));
            lines.add("   " + results.tally());
            column.notices().forEach(notice -> lines.add("   " + oneLine(notice)));
        }
        lines.addAll(comparison.caveats());
        for (RunMatrix.Section section : comparison.sections()) {
            lines.add("");
            lines.addAll(table(section, comparison.columns(), onlyDifferences));
        }
        for (int later = 1; later < comparison.columns().size(); later++) {
            lines.add((later == 1 ? "\n" : "") + changes(comparison, later));
        }
        return Printable.of(String.join("\n", lines));
    }

    /** A case that the later run lacks has no change, which must not read as good news. */
    private static String changes(RunMatrix comparison, int later) {
        Column before = comparison.columns().get(later - 1);
        String letter = comparison.columns().get(later).letter();
        Changes changes = comparison.changes().get(later - 1);
        long lacking = before.results().cases().stream()
                .filter(result -> changes.ofCase(result.id()).isEmpty())
                .count();
        return "From " + before.letter() + " to " + letter + ": " + changes.tally()
                + (lacking == 0 ? "." : "; not run in " + letter + ": " + lacking + ".");
    }

    private static List<String> table(RunMatrix.Section section, List<Column> columns, boolean onlyDifferences) {
        String title = section.title() + ": " + section.differences() + " of "
                + section.rows().size() + " differ";
        List<Row> rows = section.rows().stream()
                .filter(row -> !onlyDifferences || row.differs())
                .toList();
        if (rows.isEmpty()) {
            return List.of(title);
        }
        int first = Math.max(
                title.length(),
                rows.stream().mapToInt(row -> label(row).length()).max().orElseThrow());
        int other = rows.stream()
                .flatMap(row -> row.cells().stream())
                .mapToInt(cell -> label(cell).length())
                .max()
                .orElseThrow();
        List<String> lines = new ArrayList<>();
        lines.add(line(title, first, columns.stream().map(Column::letter), other));
        for (Row row : rows) {
            lines.add(line(label(row), first, row.cells().stream().map(MatrixText::label), other));
            for (int position = 0; row.differs() && position < columns.size(); position++) {
                List<String> seen = row.cells().get(position).seen();
                if (!seen.isEmpty()) {
                    lines.add("      " + columns.get(position).letter() + ": " + oneLine(String.join("; ", seen)));
                }
            }
        }
        return lines;
    }

    private static String label(Row row) {
        return (row.differs() ? "* " : GAP) + oneLine(row.id());
    }

    private static String label(Row.Cell cell) {
        Change change = cell.change();
        return cell.badge().label() + (change == null || change == Change.BLOCKED ? "" : ", " + change.label());
    }

    private static String line(String label, int labelWidth, Stream<String> cells, int cellWidth) {
        return (padded(label, labelWidth)
                        + cells.map(cell -> padded(cell, cellWidth)).collect(Collectors.joining()))
                .stripTrailing();
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length())) + GAP;
    }
}
