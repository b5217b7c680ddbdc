package glassay.report.bug;

import static glassay.report.Printable.counted;

import glassay.judge.finding.Evidence;
import glassay.judge.finding.Symptom;
import glassay.report.Printable;
import glassay.report.result.Cause;
import glassay.report.result.ReducedScript;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing for a maintainer to fix, with all the findings that it accounts for.
 *
 * @param number its rank in the run, from 1. It changes from run to run.
 * @param fails whether it is a failure, and not only a warning
 * @param evidence why {@code methods} are held to blame
 * @param methods none if that is not known
 * @param rules the ids of those that it breaks, the one that says most first
 * @param statement of the first rule, with its {@code source}
 * @param example the finding that shows it best, with the reproducer if there is one
 * @param causes each with only those occurrences that belong to this bug
 * @param shownBy the ids of the cases that have a finding of it
 * @param blocks the ids of those that could not be judged because of it
 * @param avoidedBy the ids of those that went round it
 * @param subjects those whose verdicts it counts against
 * @param holdsBack the other subjects, of which it fails or blocks some cases
 */
public record Bug(
        int number,
        String title,
        boolean fails,
        Symptom symptom,
        Evidence evidence,
        List<String> methods,
        List<String> rules,
        String statement,
        String source,
        Cause.Occurrence example,
        List<Cause> causes,
        List<String> shownBy,
        List<String> blocks,
        List<String> avoidedBy,
        List<String> subjects,
        List<String> holdsBack) {

    /** The ids of the cases that show it, and then of those that it blocks. */
    public List<String> cases() {
        return Stream.concat(shownBy.stream(), blocks.stream()).distinct().toList();
    }

    /** A word or two for its rank: crash, hang, legal program, illegal call or warning. */
    public String kind() {
        if (!fails) {
            return "warning";
        }
        return symptom.isFatal()
                ? Printable.label(symptom)
                : symptom.needsIllegalCall() ? "illegal call" : "legal program";
    }

    /** Such as "fails 3 cases, blocks 12". */
    public String reach() {
        return (fails ? "fails " : "shows in ")
                + counted(shownBy.size(), "case")
                + (blocks.isEmpty() ? "" : ", blocks " + blocks.size())
                + (avoidedBy.isEmpty() ? "" : "; " + avoidedBy.size() + " went round it");
    }

    /** The path within the output folder of its shortest script, or empty. */
    public String reproducer() {
        ReducedScript minimal = example.finding().minimal();
        return minimal == null ? example.result().reproducer() : minimal.script();
    }
}
