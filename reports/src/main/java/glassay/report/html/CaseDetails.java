package glassay.report.html;

import glassay.report.LinkedFiles;
import glassay.report.result.CallRecord;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.PictureRecord;
import glassay.report.result.ReducedScript;
import glassay.report.run.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the report shows of one case, with the content of its linked files.
 *
 * @param leftOut how many further findings and choices it has
 * @param values the pixels of each figure in Base64, by its link
 */
public record CaseDetails(
        String note,
        String output,
        String rerun,
        List<Shown> findings,
        List<FindingRecord> choices,
        List<CallRecord> transcript,
        int leftOut,
        Set<String> rules,
        Map<String, String> values) {
    /** Beyond this many, a finding is shown only if it adds a cause. */
    private static final int MOST_ENTRIES = 20;

    /**
     * A finding with the listings of its case's script, its reduced script and that as Java, where they exist.
     *
     * @param position among all the findings of its case
     */
    public record Shown(
            int position,
            FindingRecord entry,
            @Nullable Listing script,
            @Nullable Listing minimal,
            @Nullable Listing java) {}

    public static CaseDetails of(CaseResult result, Run run, LinkedFiles files) throws IOException {
        Optional<List<String>> script = files.lines(result.reproducer());
        List<Shown> findings = new ArrayList<>();
        Map<String, String> values = new TreeMap<>();
        for (FindingRecord entry : shown(result.findings())) {
            int position = result.findings().indexOf(entry);
            Listing own = script.map(lines -> Listing.ofScript(
                            result.reproducer(), lines, entry.step(), entry.call(), Listing.Size.EXCERPT))
                    .orElse(null);
            addValues(entry.picture(), files, values);
            ReducedScript minimal = entry.minimal();
            if (minimal == null) {
                findings.add(new Shown(position, entry, own, null, null));
                continue;
            }
            addValues(minimal.picture(), files, values);
            findings.add(new Shown(
                    position,
                    entry,
                    own,
                    files.lines(minimal.script())
                            .map(lines -> Listing.ofScript(
                                    minimal.script(), lines, minimal.step(), minimal.call(), Listing.Size.FULL))
                            .orElse(null),
                    files.lines(minimal.java())
                            .map(lines -> Listing.ofJava(minimal.java(), lines, minimal.call()))
                            .orElse(null)));
        }
        List<FindingRecord> choices = shown(result.choices());
        int leftOut = result.findings().size() + result.choices().size() - findings.size() - choices.size();
        return new CaseDetails(
                result.note(),
                result.output(),
                run.rerun(result.id()),
                findings,
                choices,
                result.transcript(),
                leftOut,
                result.rules(),
                values);
    }

    private static List<FindingRecord> shown(List<FindingRecord> entries) {
        Set<FindingRecord> causes = new HashSet<>();
        List<FindingRecord> shown = new ArrayList<>();
        for (FindingRecord entry : entries) {
            if (causes.add(entry.withoutDetails(null)) || shown.size() < MOST_ENTRIES || entry.minimal() != null) {
                shown.add(entry);
            }
        }
        return shown;
    }

    private static void addValues(@Nullable PictureRecord figure, LinkedFiles files, Map<String, String> values)
            throws IOException {
        String link = figure == null ? null : figure.values();
        if (link != null && !values.containsKey(link)) {
            files.read(link)
                    .ifPresent(bytes -> values.put(link, Base64.getEncoder().encodeToString(bytes)));
        }
    }
}
