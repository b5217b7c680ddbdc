package glassay.script.trace;

/** Counts the frames and the calls of a trace. */
public final class Cursor {
    private final int lastFrame;
    private int frame = 1;
    private int calls;
    private boolean frameHasEnded;
    private String site = "";

    /** What follows the end of {@code lastFrame} belongs to it, such as the calls that shut EGL down. */
    Cursor(int lastFrame) {
        this.lastFrame = lastFrame;
    }

    /** Moves to the next event. The end of a frame still belongs to that frame. */
    public void advance(Event event) {
        frame += frameHasEnded && frame < lastFrame ? 1 : 0;
        frameHasEnded = event instanceof Event.FrameEnd;
        if (event instanceof Event.Made made) {
            calls++;
            site = made.site();
        } else if (event instanceof Event.Foreign foreign) {
            calls++;
            site = foreign.site();
        } else {
            site = "";
        }
    }

    public int frame() {
        return frame;
    }

    /** So far, with the current one. */
    public int calls() {
        return calls;
    }

    public Place place() {
        return new Place(frame, calls, site);
    }
}
