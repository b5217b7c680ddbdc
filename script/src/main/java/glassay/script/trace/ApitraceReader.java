package glassay.script.trace;

import glassay.api.Command;
import glassay.script.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** The events of an apitrace file of a program for OpenGL ES 1 and EGL. It has no pictures, and tells no capabilities. */
final class ApitraceReader implements Trace {
    private static final int MOST_HANDLES = 1 << 16;

    /** They change pixels or textures behind the GL's back. */
    private static final Set<String> EGL_EFFECTS = Set.of("eglBindTexImage", "eglReleaseTexImage");

    private final Path file;
    private final Apitrace calls;
    private final Queue<Event> events = new ArrayDeque<>();
    private final TracedEgl egl = new TracedEgl(events);
    private final TracedGlCalls gl = new TracedGlCalls();
    private boolean hasEnded;
    private boolean hasUnreturnedCall;

    /** Reads up to the first event, so that a file of another API is refused here. */
    ApitraceReader(List<String> tool, Path file, Duration patience) throws IOException {
        this.file = file;
        calls = new Apitrace(tool, file, patience);
        try {
            fill();
        } catch (IOException e) {
            calls.close();
            throw e;
        }
    }

    @Override
    public Script.Errors errors() {
        return Script.Errors.HELD;
    }

    @Override
    public boolean isJava() {
        return false;
    }

    @Override
    public Optional<Event> next() throws IOException {
        fill();
        return Optional.ofNullable(events.poll());
    }

    @Override
    public boolean isCutOff() {
        return hasUnreturnedCall || calls.isCutOff();
    }

    @Override
    public void close() {
        calls.close();
    }

    private void fill() throws IOException {
        while (events.isEmpty() && !hasEnded) {
            Optional<TracedCall> call = calls.next();
            hasEnded = call.isEmpty();
            if (call.isPresent()) {
                hasUnreturnedCall |= !call.get().hasReturned();
                read(call.get());
            } else {
                requireEs1(calls.isCutOff() ? "ends before it makes a context" : "makes no context for OpenGL ES 1");
            }
        }
    }

    private void read(TracedCall call) throws IOException {
        String name = call.name();
        Optional<TracedEgl.Context> context = egl.contextOf(call);
        Optional<String> otherApi = context.flatMap(each -> each.otherApi);
        if (name.startsWith("egl")) {
            readEgl(call, otherApi.isEmpty());
        } else if (otherApi.isPresent()) {
            requireEs1("is a trace of " + otherApi.get());
        } else if (name.startsWith("gl") && !name.startsWith("glX")) {
            readGl(call, context.map(each -> each.buffers).orElseGet(TracedBindings::new));
        } else if (!call.isMadeUp()) {
            requireEs1("is a trace of another API, which has " + name);
        }
    }

    private void readEgl(TracedCall call, boolean isEs1) throws IOException {
        if (isEs1 && (!call.hasReturned() || EGL_EFFECTS.contains(call.name()))) {
            egl.enter(call);
            events.add(new Event.Foreign(call.name(), call.site()));
        }
        egl.follow(call);
        if (egl.size() > MOST_HANDLES) {
            throw new IOException(file + " has more than " + MOST_HANDLES + " handles of EGL at a time.");
        }
    }

    private void readGl(TracedCall call, TracedBindings buffers) {
        Command command = TracedGlCalls.command(call).orElse(null);
        if (call.isMadeUp() && (command == Command.VIEWPORT || command == Command.SCISSOR)) {
            egl.takeSize(call);
            return;
        }
        egl.enter(call);
        // The trace lacks what these two gave. A program that reads a pbuffer has finished a picture.
        if (call.hasReturned() && (command == Command.READ_PIXELS || command == Command.GET_POINTER)) {
            if (command == Command.READ_PIXELS && egl.drawsOffScreen(call)) {
                events.add(new Event.FrameEnd(Event.NONE));
            }
            return;
        }
        buffers.repair(call).ifPresent(bind -> events.add(gl.translate(bind, false)));
        events.add(gl.translate(call, command != null && buffers.isOffset(command)));
        if (command != null) {
            buffers.follow(command, call);
        }
    }

    private void requireEs1(String otherwise) throws IOException {
        if (!egl.hasEs1()) {
            throw new IOException(file + " " + otherwise + ". glassay judges OpenGL ES 1 on EGL, as"
                    + " 'apitrace trace --api egl' records it.");
        }
    }
}
