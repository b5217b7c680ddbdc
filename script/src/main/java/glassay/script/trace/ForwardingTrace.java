package glassay.script.trace;

import glassay.script.Script;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The base of a trace that gives other events for those of another. */
public abstract class ForwardingTrace implements Trace {
    protected final Trace source;
    protected final Deque<Event> ready = new ArrayDeque<>();
    private boolean hasMore = true;

    protected ForwardingTrace(Trace source) {
        this.source = source;
    }

    /** Reads on, adds any number of events to {@link #ready}, and says whether more may follow. */
    protected abstract boolean fill() throws IOException;

    @Override
    public Optional<Event> next() throws IOException {
        while (ready.isEmpty() && hasMore) {
            hasMore = fill();
        }
        return Optional.ofNullable(ready.poll());
    }

    @Override
    public Script.Errors errors() {
        return source.errors();
    }

    @Override
    public boolean isJava() {
        return source.isJava();
    }

    @Override
    public boolean isCutOff() {
        return source.isCutOff();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
