package glassay.report.run;

import static glassay.report.Printable.counted;

import glassay.judge.program.PixelShare;
import glassay.judge.program.ProgramFault;
import glassay.report.Printable;
import glassay.script.trace.Place;
import java.util.List;

/**
 * What a check says of a trace beside its cases, which are about the implementation.
 *
 * @param replayed whether a backend was judged, and not what the trace holds
 * @param cutOff whether the trace ends before its program did
 * @param calls in the whole trace, as are its {@code frames}
 * @param pictures the number of frames whose pictures were judged, and {@code pixels} theirs
 * @param faults those of the program, the gravest first
 */
public record ProgramReport(
        String file,
        boolean replayed,
        boolean cutOff,
        int calls,
        int frames,
        int firstFrame,
        int lastFrame,
        int pictures,
        PixelShare pixels,
        List<Fault> faults,
        List<Unjudged> unjudged) {
    /** A {@link ProgramFault}, with the text of its rule. */
    public record Fault(
            String kind,
            boolean fails,
            String rule,
            String statement,
            String source,
            String call,
            String problem,
            long count,
            Place first) {
        public static Fault of(ProgramFault fault) {
            return new Fault(
                    Printable.label(fault.kind()),
                    fault.kind().fails(),
                    fault.rule().id(),
                    fault.rule().statement(),
                    fault.rule().source().toString(),
                    fault.call(),
                    fault.problem(),
                    fault.count(),
                    fault.first());
        }

        /** Such as "60 times, first in frame 2, call 14". */
        public String occurrences() {
            return ProgramReport.occurrences(count, first);
        }
    }

    /** A method whose calls are not judged, or leave something unjudged. */
    public record Unjudged(String method, String reason, long count, Place first) {
        public String occurrences() {
            return ProgramReport.occurrences(count, first);
        }
    }

    private static String occurrences(long count, Place first) {
        return (count == 1 ? "once, in " : count + " times, first in ") + first;
    }

    /** How many of the faults make the program wrong wherever it runs. */
    public long failures() {
        return faults.stream().filter(Fault::fails).count();
    }

    /** The verdict on the program, in a sentence. */
    public String verdict() {
        long warnings = faults.size() - failures();
        return "The program has " + (failures() == 0 ? "no fault" : counted(failures(), "fault"))
                + (warnings == 0 ? "." : ", and " + counted(warnings, "warning") + ".");
    }

    /** What was judged, in a few sentences. */
    public String scope() {
        return file + " has " + counted(calls, "call") + " in " + counted(frames, "frame")
                + (cutOff ? ", and is cut off. " : ". ")
                + (firstFrame == 1 && lastFrame == frames
                        ? ""
                        : "Frames " + firstFrame + " to " + lastFrame + " were chosen. ")
                + (pictures == 0
                        ? "No picture was judged." + (replayed ? "" : " A replay with --backend takes its own.")
                        : "In the pictures of " + counted(pictures, "frame") + ", " + pixels + " are judged to within "
                                + PixelShare.WIDEST + " steps.");
    }
}
