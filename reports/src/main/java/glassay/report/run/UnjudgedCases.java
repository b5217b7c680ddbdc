package glassay.report.run;

import static glassay.report.Printable.counted;

import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The cases on which a run has no verdict, in a few short sentences. */
public final class UnjudgedCases {
    private static final int MOST_REASONS = 2;
    private static final int LONGEST_REASON = 80;

    private UnjudgedCases() {}

    public static List<String> of(Results results) {
        List<String> omissions = new ArrayList<>();
        Run run = results.run();
        long notRun = run.catalogue()
                - results.cases().stream()
                        .filter(result -> !result.id().startsWith(CaseIds.FUZZ))
                        .count();
        if (!results.isWhole() && notRun > 0) {
            omissions.add("Not run: " + counted(notRun, "case") + " of " + run.catalogue() + ".");
        }
        results.counts().forEach((status, count) -> {
            if (!status.isJudged()) {
                omissions.add(heading(status) + ": " + counted(count, "case") + reasons(results, status) + ".");
            }
        });
        return omissions;
    }

    private static String heading(Status status) {
        return switch (status) {
            case BLOCKED -> "Blocked by a bug";
            case UNSUPPORTED -> "Not supported";
            case INCONCLUSIVE -> "Inconclusive";
            default -> "Lost to an error of glassay's own";
        };
    }

    private static String reasons(Results results, Status status) {
        String commonest = results.cases().stream()
                .filter(result -> result.status() == status && !result.note().isBlank())
                .collect(Collectors.groupingBy(CaseResult::note, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_REASONS)
                .map(reason -> reason.getValue() + " with “" + Printable.cut(reason.getKey(), LONGEST_REASON) + "”")
                .collect(Collectors.joining(" and "));
        return commonest.isEmpty() ? "" : ", among them " + commonest;
    }
}
