package glassay.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes {@code index.html} and {@code junit.xml} from the results file of a folder and the files that it links to. */
final class Reports {
    private Reports() {}

    /** Of the cases, {@code results} need hold only what a {@link Digest} keeps. The rest is read from the file. */
    static void write(Results results, Path folder) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        try (ResultLines lines = new ResultLines(file)) {
            Pages.write(
                    "junit.ftlx",
                    Map.of("results", results, "cases", lines.cases().iterator()),
                    folder.resolve(ReportFolder.JUNIT));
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
        ReportIndex index = ReportIndex.of(results, causes, coverage, scenes, details.finish());
        Pages.write(
                "index.ftlh",
                Map.of(
                        "results",
                        results,
                        "causes",
                        causes,
                        "notices",
                        Notices.of(results),
                        "index",
                        PageJson.of(index)),
                folder.resolve(ReportFolder.INDEX));
    }
}
