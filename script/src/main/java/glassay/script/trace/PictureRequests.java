package glassay.script.trace;

import glassay.api.Command;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A trace to be replayed. In place of its own pictures it has an empty one at the end of each frame that has drawn. */
public final class PictureRequests extends ForwardingTrace {
    private Event.Current current = Event.Current.NOWHERE;

    /** Where the last draw or clear went, unless a picture has been asked for since. */
    private Event.@Nullable Current drawn;

    /** The same for each surface, since a program may draw to several windows before it swaps any. */
    private final Map<Integer, Event.Current> unread = new HashMap<>();

    public PictureRequests(Trace source) {
        super(source);
    }

    @Override
    protected boolean fill() throws IOException {
        Event event = source.next().orElse(null);
        if (event instanceof Event.FrameEnd end) {
            request(unread.getOrDefault(end.posted() == Event.NONE ? current.draw() : end.posted(), drawn));
        } else if (event == null || (drawn != null && ends(event, drawn))) {
            request(drawn);
        } else if (event instanceof Event.Current next) {
            current = next;
        } else if (event instanceof Event.Made made
                && current.context() != Event.NONE
                && made.call().isGl(Command::paints)) {
            drawn = current;
            unread.put(current.draw(), current);
        }
        if (event instanceof Event.Destroyed) {
            unread.values().removeIf(place -> ends(event, place));
        }
        if (event != null && !(event instanceof Event.Picture)) {
            ready.add(event);
        }
        return event != null;
    }

    private static boolean ends(Event event, Event.Current place) {
        return event instanceof Event.Destroyed gone
                && (gone.context() == place.context() || gone.surface() == place.draw());
    }

    private void request(Event.@Nullable Current place) {
        if (place != null) {
            Event.Current reading = new Event.Current(place.context(), place.draw(), place.draw());
            Event picture = new Event.Picture(new byte[0]);
            ready.addAll(reading.equals(current) ? List.of(picture) : List.of(reading, picture, current));
            unread.remove(place.draw());
            drawn = place.equals(drawn) ? null : drawn;
        }
    }
}
