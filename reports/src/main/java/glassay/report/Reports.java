package glassay.report;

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
final class Reports {
    private static final String JUNIT_TEMPLATE = "junit.ftlx";
    private static final String INDEX_TEMPLATE = "index.ftlh";

    private Reports() {}

    /**
     * Loads on another thread what {@link #write} will need, which takes longer than a short run's cases. Whatever goes
     * wrong there does so again in {@code write}.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void loadAhead() {
        ForkJoinPool.commonPool()
                .submit(() -> List.of(
                        Pages.template(JUNIT_TEMPLATE),
                        Pages.template(INDEX_TEMPLATE),
                        ResultLines.JSON.writerFor(CaseResult.class),
                        ResultLines.JSON.readerFor(CaseResult.class)));
    }

    /** Of the cases, {@code results} need hold only what a {@link Digest} keeps. The rest is read from the file. */
    static void write(Results results, Path folder) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        Set<String> expected = results.cases().stream()
                .filter(results::isExpected)
                .map(CaseResult::id)
                .collect(Collectors.toSet());
        Map<String, Object> model = new HashMap<>(Map.of(
                "results", results, "expected", expected.stream().collect(Collectors.toMap(id -> id, id -> true))));
        Optional.ofNullable(results.baselineOutcome()).ifPresent(outcome -> model.put("baseline", outcome));
        try (ResultLines lines = new ResultLines(file)) {
            model.put("cases", lines.cases().iterator());
            Pages.write(JUNIT_TEMPLATE, model, folder.resolve(ReportFolder.JUNIT));
        }

        LinkedFiles files = new LinkedFiles(folder);
        DetailFiles details = new DetailFiles(folder);
        Coverage coverage = new Coverage();
        Map<Integer, String> scenes = new TreeMap<>();
        try (ResultLines lines = new ResultLines(file)) {
            int position = 0;
            for (CaseResult result = lines.next(); result != null; result = lines.next(), position++) {
                coverage.add(result);
                details.add(CaseDetails.of(result, results.run(), files));
                if (result.scene() != null) {
                    scenes.put(position, result.scene());
                }
            }
        }
        for (RuleRecord rule : coverage.rules()) {
            details.add(rule.cases().toByteArray());
        }
        List<Cause> causes = results.causes();
        ReportIndex index = ReportIndex.of(results, expected, causes, coverage, scenes, details.finish());
        model.putAll(Map.of("causes", causes, "notices", Notices.of(results), "index", PageJson.of(index)));
        Pages.write(INDEX_TEMPLATE, model, folder.resolve(ReportFolder.INDEX));
    }
}
