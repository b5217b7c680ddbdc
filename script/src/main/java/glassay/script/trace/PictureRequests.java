package glassay.script.trace;

import glassay.api.Command;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trace to be replayed. In place of its own pictures it has an empty one at the end of each frame that has drawn. */
public final class PictureRequests extends ForwardingTrace {
    private Event.Current current = new Event.Current(Event.NONE, Event.NONE, Event.NONE);

    /** Where the last draw or clear went, unless a picture has been asked for since. */
    private Event.@Nullable Current drawn;

    public PictureRequests(Trace source) {
        super(source);
    }

    @Override
    protected boolean fill() throws IOException {
        Event event = source.next().orElse(null);
        if (event == null || event instanceof Event.FrameEnd || endsDrawing(event)) {
            request();
        } else if (event instanceof Event.Current next) {
            current = next;
        } else if (event instanceof Event.Made made
                && current.context() != Event.NONE
                && made.call().isGl(command -> command.draws() || command == Command.CLEAR)) {
            drawn = current;
        }
        if (event != null && !(event instanceof Event.Picture)) {
            ready.add(event);
        }
        return event != null;
    }

    private boolean endsDrawing(Event event) {
        return drawn != null
                && event instanceof Event.Destroyed gone
                && (gone.context() == drawn.context() || gone.surface() == drawn.draw());
    }

    private void request() {
        if (drawn != null) {
            Event.Current reading = new Event.Current(drawn.context(), drawn.draw(), drawn.draw());
            Event picture = new Event.Picture(new byte[0]);
            ready.addAll(reading.equals(current) ? List.of(picture) : List.of(reading, picture, current));
            drawn = null;
        }
    }
}
