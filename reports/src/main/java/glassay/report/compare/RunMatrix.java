package glassay.report.compare;

import static glassay.report.Printable.counted;

import glassay.judge.finding.Status;
import glassay.report.Templates;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import glassay.report.change.Standing;
import glassay.report.coverage.Badge;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.RuleCoverage;
import glassay.report.result.CaseResult;
import glassay.report.run.Run;
import glassay.report.run.Verdict;
import glassay.rule.dispute.Disputes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A matrix of runs: of several implementations, or of several versions of one.
 *
 * @param changes for each run but the first, what has become of its cases since the run before it
 */
public record RunMatrix(List<Column> columns, List<Section> sections, List<Changes> changes) {
    public static final String PAGE = "compare.html";

    private static final String MARK = "<!DOCTYPE html>\n<!-- A comparison by glassay -->";

    /**
     * A table of the matrix.
     *
     * @param view what a report calls the view of one row, or empty if it has none
     */
    public record Section(String title, String view, List<Row> rows) {
        public long differences() {
            return rows.stream().filter(Row::differs).count();
        }
    }

    /** Reads output folders, or results files. */
    public static RunMatrix of(List<Path> runs) throws IOException {
        List<Column> columns = new ArrayList<>();
        for (Path run : runs) {
            columns.add(Column.read(columns.size(), run));
        }
        List<Coverage> coverages = columns.stream().map(Column::coverage).toList();
        List<Changes> changes = IntStream.range(1, columns.size())
                .mapToObj(later -> columns.get(later - 1)
                        .standings()
                        .changesIn(columns.get(later).results()))
                .toList();
        return new RunMatrix(
                columns,
                List.of(
                        new Section("Verdicts", "verdict", verdicts(columns)),
                        new Section("Rules", "rule", rules(coverages)),
                        new Section("Disputes", "dispute", disputes(coverages)),
                        new Section("Cases", "case", cases(columns, changes))),
                changes);
    }

    /** Why some differences may not be the implementations' own. */
    public List<String> caveats() {
        Map<String, Function<Run, Object>> settings = new LinkedHashMap<>();
        settings.put("default surfaces", Run::surface);
        settings.put("values of --images", Run::images);
        settings.put("seeds", run -> Optional.ofNullable(run.seed()));
        settings.put(
                "sets of cases",
                run -> List.of(run.selected(), run.catalogue(), run.filters(), Optional.ofNullable(run.shard())));
        return settings.entrySet().stream()
                .filter(setting -> columns.stream()
                                .map(column -> column.results().run())
                                .map(setting.getValue())
                                .distinct()
                                .count()
                        > 1)
                .map(setting ->
                        "The runs have different " + setting.getKey() + ", which may account for some differences.")
                .toList();
    }

    /** Writes the page into a folder, unless that would overwrite someone else's file. */
    public Path writePage(Path folder, boolean onlyDifferences) throws IOException {
        Path page = folder.resolve(PAGE);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, not a folder.");
        } else if (Files.exists(page) && !Templates.startsWith(page, MARK)) {
            throw new IOException(page + " is not from glassay, and would be overwritten.");
        }
        Files.createDirectories(folder);
        List<String> reports =
                columns.stream().map(column -> column.reportFrom(folder)).toList();
        Templates.write(
                "compare.ftlh",
                Map.of("comparison", this, "reports", reports, "onlyDifferences", onlyDifferences),
                page);
        return page;
    }

    /** For a comparison that was refused: gives the page of an earlier one another name, so that it cannot pass for new. */
    public static void setPageAside(Path folder) throws IOException {
        if (Templates.startsWith(folder.resolve(PAGE), MARK)) {
            Files.move(folder.resolve(PAGE), folder.resolve("compare.stale.html"), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static List<Row> verdicts(List<Column> columns) {
        Row.Cell absent = new Row.Cell(Badge.of(Verdict.Grade.NOT_JUDGED), List.of());
        Map<String, List<Row.Cell>> cells = new LinkedHashMap<>();
        for (int position = 0; position < columns.size(); position++) {
            for (Verdict verdict : columns.get(position).results().verdicts()) {
                cells.computeIfAbsent(
                                verdict.subject(),
                                unused -> new ArrayList<>(Collections.nCopies(columns.size(), absent)))
                        .set(position, new Row.Cell(Badge.of(verdict.grade()), List.of()));
            }
        }
        return cells.entrySet().stream()
                .map(row -> new Row(row.getKey(), "", row.getValue()))
                .toList();
    }

    private static List<Row> rules(List<Coverage> coverages) {
        Map<String, String> statements = new TreeMap<>();
        coverages.forEach(coverage -> coverage.rules()
                .forEach(rule ->
                        statements.putIfAbsent(rule.text().id(), rule.text().statement())));
        return statements.entrySet().stream()
                .map(rule -> new Row(
                        rule.getKey(),
                        rule.getValue(),
                        coverages.stream()
                                .map(coverage -> cell(coverage, coverage.rule(rule.getKey())))
                                .toList()))
                .toList();
    }

    /** The counts show a fault that was partly mended, or that spread. */
    private static Row.Cell cell(Coverage coverage, RuleCoverage rule) {
        return new Row.Cell(
                coverage.status(rule),
                Stream.concat(
                                rule.faults().stream()
                                        .map(fault -> fault.entryPoint() + " in " + counted(fault.cases(), "case")),
                                rule.choices().stream().map(choice -> "chose " + choice.observed()))
                        .toList());
    }

    /** Only those that fail or are blocked in some run, or that have changed. */
    private static List<Row> cases(List<Column> columns, List<Changes> changes) {
        Row.Cell absent = new Row.Cell(new Badge(Badge.UNTESTED.kind(), "not run"), List.of());
        Map<String, List<Row.Cell>> cells = new TreeMap<>();
        Set<String> notable = new HashSet<>();
        for (int position = 0; position < columns.size(); position++) {
            for (CaseResult result : columns.get(position).results().cases()) {
                Optional<Change> change = position == 0
                        ? Optional.empty()
                        : changes.get(position - 1)
                                .ofCase(result.id())
                                .map(CaseChange::change)
                                .filter(Change::isNotable);
                Status status = result.status();
                cells.computeIfAbsent(
                                result.id(), unused -> new ArrayList<>(Collections.nCopies(columns.size(), absent)))
                        .set(
                                position,
                                new Row.Cell(
                                        new Badge(status.label(), status.label()),
                                        Standing.of(result).causes(),
                                        result.id(),
                                        change.orElse(null)));
                if (change.isPresent() || status.isFailure() || status == Status.BLOCKED) {
                    notable.add(result.id());
                }
            }
        }
        return cells.entrySet().stream()
                .filter(row -> notable.contains(row.getKey()))
                .map(row -> new Row(row.getKey(), "", row.getValue()))
                .toList();
    }

    private static List<Row> disputes(List<Coverage> coverages) {
        return Disputes.all().stream()
                .map(dispute -> new Row(
                        dispute.id(),
                        dispute.question(),
                        coverages.stream()
                                .map(coverage -> coverage.result(dispute))
                                .map(result -> new Row.Cell(result.badge(), result.seen(), result.caseId()))
                                .toList()))
                .toList();
    }
}
