package glassay.cli.output;

import glassay.report.Printable;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The part of a rerun's summary that says what has become of its cases. */
final class ChangeListing {
    private static final int MOST_ADVERSE = 20;
    private static final int MOST_OTHERS = 5;

    private ChangeListing() {}

    /** Some cases for each change, with the most alarming last, beside the counts. */
    static List<String> of(Changes changes) {
        List<String> lines = new ArrayList<>();
        for (Change change : changes.counts().keySet()) {
            List<CaseChange> cases = changes.cases(change);
            String label = String.format(Locale.ROOT, "%-17s", change.label().toUpperCase(Locale.ROOT));
            int most = change.isAdverse() ? MOST_ADVERSE : MOST_OTHERS;
            List<String> own = new ArrayList<>();
            cases.stream()
                    .limit(most)
                    .forEach(each -> own.add(label + each.result().id() + " " + Printable.oneLine(each.description())));
            if (cases.size() > most) {
                own.add(label + "and " + (cases.size() - most) + " more");
            }
            lines.addAll(0, own);
        }
        int others = changes.cases(Change.NOT_COMPARED).size();
        lines.add("Since the run in " + Printable.oneLine(changes.since()) + ": " + changes.tally()
                + (others == 0
                        ? "."
                        : "; not compared, because they did not run then or had other scripts: " + others + "."));
        return lines;
    }
}
