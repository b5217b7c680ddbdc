package glassay.cli.output;

import static glassay.report.Printable.oneLine;

import glassay.report.run.ProgramReport;
import java.util.ArrayList;
import java.util.List;

/** What a check says of a program, as the terminal shows it. */
final class ProgramText {
    private static final int MOST_FAULTS = 20;

    private ProgramText() {}

    /** The lines that come before the implementation's bugs. */
    static List<String> lines(ProgramReport program, boolean bugsFollow) {
        List<String> lines = new ArrayList<>(List.of(oneLine(program.scope())));
        if (!program.faults().isEmpty()) {
            lines.addAll(List.of("", "THE PROGRAM'S FAULTS"));
        }
        for (ProgramReport.Fault fault :
                program.faults().stream().limit(MOST_FAULTS).toList()) {
            lines.addAll(List.of(
                    "",
                    (fault.fails() ? "Fault (" : "Warning (") + fault.kind() + "): " + oneLine(fault.call()),
                    "  problem   " + oneLine(fault.problem()),
                    "  rule      " + fault.rule() + " (" + fault.source() + ")",
                    "  where     " + oneLine(fault.occurrences())));
        }
        if (program.faults().size() > MOST_FAULTS) {
            lines.add("The report has " + (program.faults().size() - MOST_FAULTS) + " more.");
        }
        if (!program.unjudged().isEmpty()) {
            lines.addAll(List.of("", "NOT JUDGED"));
        }
        program.unjudged().stream()
                .limit(MOST_FAULTS)
                .forEach(call -> lines.add(
                        oneLine(call.method()) + ", " + oneLine(call.occurrences()) + ". " + oneLine(call.reason())));
        if (bugsFollow) {
            lines.addAll(List.of("", "THE IMPLEMENTATION'S FAULTS"));
        }
        return lines;
    }
}
