package glassay.report.html;

import glassay.report.LinkedFiles;
import glassay.report.Templates;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.RuleCoverage;
import glassay.report.folder.ReportFolder;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.run.Notices;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;

/** Writes {@code index.html} and {@code junit.xml} from the results file of a folder and the files that it links to. */
public final class ReportWriter {
    private static final String JUNIT_TEMPLATE = "junit.ftlx";
    private static final String INDEX_TEMPLATE = "index.ftlh";

    private ReportWriter() {}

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
                        ResultsReader.JSON.writerFor(CaseResult.class),
                        ResultsReader.JSON.readerFor(CaseResult.class)));
    }

    /** Of the cases, {@code results} need hold only what a {@code BoundedResults} keeps. The rest is read from the file. */
    public static void write(Results results, Path folder) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        Set<String> expected = results.cases().stream()
                .filter(results::isExpected)
                .map(CaseResult::id)
                .collect(Collectors.toSet());
        Map<String, Object> model = new HashMap<>(Map.of(
                "results", results, "expected", expected.stream().collect(Collectors.toMap(id -> id, id -> true))));
        Optional.ofNullable(results.baselineOutcome()).ifPresent(outcome -> model.put("baseline", outcome));
        try (ResultsReader lines = new ResultsReader(file)) {
            model.put("cases", lines.cases().iterator());
            Templates.write(JUNIT_TEMPLATE, model, folder.resolve(ReportFolder.JUNIT));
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
        List<Cause> causes = results.causes();
        ReportIndex index = ReportIndex.of(results, expected, causes, coverage, scenes, details.finish());
        model.putAll(Map.of("causes", causes, "notices", Notices.of(results), "index", PageJson.of(index)));
        Templates.write(INDEX_TEMPLATE, model, folder.resolve(ReportFolder.INDEX));
    }
}
