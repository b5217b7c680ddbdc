package glassay.report.html;

import glassay.report.CaseTimes;
import glassay.report.LinkedFiles;
import glassay.report.Templates;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.RuleCoverage;
import glassay.report.gate.BaselineOutcome;
import glassay.report.result.CaseResult;
import glassay.report.run.Notices;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.UnjudgedCases;
import glassay.report.run.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;

/** Writes the reports from the results file of a folder and the files that it links to. */
public final class ReportWriter {
    public static final String INDEX = "index.html";
    public static final String JUNIT = "junit.xml";
    public static final String SUMMARY = "summary.md";
    public static final String CERTIFICATE = "certificate.html";
    private static final String JUNIT_TEMPLATE = "junit.ftlx";
    private static final String INDEX_TEMPLATE = "index.ftlh";
    private static final String SUMMARY_TEMPLATE = "summary.md.ftl";
    private static final String CERTIFICATE_TEMPLATE = "certificate.ftlh";

    private ReportWriter() {}

    /** Where a reader finds the report of an output folder. */
    public static Path indexIn(Path folder) {
        return folder.resolve(INDEX).toAbsolutePath().normalize();
    }

    /**
     * Loads on another thread what {@link #write} will need, which takes longer than a short run's cases. Whatever goes
     * wrong there does so again in {@code write}.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void loadAhead() {
        ForkJoinPool.commonPool()
                .submit(() -> List.of(
                        Templates.template(JUNIT_TEMPLATE),
                        Templates.template(INDEX_TEMPLATE),
                        Templates.template(SUMMARY_TEMPLATE),
                        Templates.template(CERTIFICATE_TEMPLATE),
                        ResultsReader.JSON.writerFor(CaseResult.class),
                        ResultsReader.JSON.readerFor(CaseResult.class)));
    }

    /** Of the cases, {@code results} need hold only what a {@code BoundedResults} keeps. The rest is read from the file. */
    public static void write(Results results, Path folder) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        Optional<BaselineOutcome> outcome = BaselineOutcome.of(results);
        Map<String, Object> model = new HashMap<>(Map.of("results", results));
        outcome.ifPresent(known -> model.put("baseline", known));
        try (ResultsReader lines = new ResultsReader(file)) {
            model.put("times", CaseTimes.read(folder));
            model.put("cases", lines.cases().iterator());
            Templates.write(JUNIT_TEMPLATE, model, folder.resolve(JUNIT));
        }

        LinkedFiles files = new LinkedFiles(folder);
        DetailFiles details = new DetailFiles(folder);
        Coverage coverage = new Coverage();
        Map<Integer, String> scenes = new TreeMap<>();
        try (ResultsReader lines = new ResultsReader(file)) {
            int position = 0;
            for (CaseResult result = lines.next(); result != null; result = lines.next(), position++) {
                coverage.add(result);
                details.add(CaseDetails.of(result, results.run(), files));
                if (result.scene() != null) {
                    scenes.put(position, result.scene());
                }
            }
        }
        for (RuleCoverage rule : coverage.rules()) {
            details.add(rule.cases().toByteArray());
        }
        Positions positions = new Positions(results.cases());
        List<Verdict> verdicts = results.verdicts();
        for (Verdict verdict : verdicts) {
            details.add(positions.of(verdict.caseIds()).toByteArray());
        }
        RunMarks marks = new RunMarks(results, outcome);
        marks.changes().ifPresent(changes -> model.put("changes", changes));
        ReportIndex index = ReportIndex.of(results, verdicts, positions, marks, coverage, scenes, details.finish());
        model.putAll(Map.of(
                "bugRows",
                index.bugs(),
                "verdicts",
                verdicts,
                "notices",
                Notices.of(results),
                "index",
                PageJson.of(index)));
        Templates.write(INDEX_TEMPLATE, model, folder.resolve(INDEX));
        Templates.write(SUMMARY_TEMPLATE, model, folder.resolve(SUMMARY));
        if (!verdicts.isEmpty()) {
            model.put("omissions", UnjudgedCases.of(results));
            Templates.write(CERTIFICATE_TEMPLATE, model, folder.resolve(CERTIFICATE));
        }
    }
}
