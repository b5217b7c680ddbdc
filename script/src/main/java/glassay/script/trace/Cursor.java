package glassay.script.trace;

/** Counts the frames and the calls of a trace. */
public final class Cursor {
    private int frame = 1;
    private int calls;
    private boolean frameHasEnded;
    private String site = "";

    /** Moves to the next event. The end of a frame still belongs to that frame. */
    public void advance(Event event) {
        frame += frameHasEnded ? 1 : 0;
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
