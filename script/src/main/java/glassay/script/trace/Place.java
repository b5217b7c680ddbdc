package glassay.script.trace;

/**
 * Where a call stands in a trace.
 *
 * @param frame from 1
 * @param call from 1, among all the calls of the trace
 * @param site the line of the program, or empty
 */
public record Place(int frame, int call, String site) {
    @Override
    public String toString() {
        return "frame " + frame + ", call " + call + (site.isEmpty() ? "" : ", at " + site);
    }
}
