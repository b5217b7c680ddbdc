package glassay.agent.record;

import java.nio.ByteBuffer;
import java.util.Enumeration;
import java.util.Hashtable;

/**
 * One recording. It wraps a program's EGL, or a GL without its EGL, and the wrappers behave as the originals do. A failure to
 * record is told on standard error, and never reaches the program.
 */
public final class GlRecorder {
    private static final int PATIENCE_MILLIS = 2000;

    final RecorderPlatform platform;

    /** Also the lock of all that the threads share. No thread holds it while it is in a call of the program's. */
    final RecordWriter out;

    final ClientBuffers buffers;
    final CallWriter calls;

    private final FrameChoice pictures;
    private final Hashtable threads = new Hashtable();
    private final Hashtable glDeclarations = new Hashtable();
    private volatile CallingThread lastCaller;
    private CallingThread lastWriter;
    private EglObjects eglObjects;
    private Object egl;
    private Object eglWrapper;
    private GlInterceptor loneGl;
    private Object loneGlWrapper;
    private ByteBuffer pixels;
    private int threadCount;
    private int contexts;
    private int surfaces;
    private int frames;

    public GlRecorder(RecorderPlatform platform, Sink sink, FrameChoice pictures) {
        this.platform = platform;
        this.pictures = pictures;
        out = new RecordWriter(
                sink, platform.agent.isBigEndian(), platform.agent.heapSize() > 32 << 20 ? 1 << 16 : 1 << 9);
        buffers = new ClientBuffers(platform, out);
        calls = new CallWriter(platform, out, buffers);
    }

    /**
     * Wraps an EGL, and with it the GL of each context that it makes. Or wraps a GL whose context is new, in which case the
     * program calls {@link #endFrame}.
     */
    public Object wrap(Object eglOrGl) {
        if (eglOrGl == null || thread().isInCall) {
            return eglOrGl;
        } else if (platform.agent.implementsGl10(eglOrGl)) {
            return wrap(eglOrGl, 0, 0);
        }
        synchronized (out) {
            if (eglOrGl != egl && eglOrGl != eglWrapper) {
                // Reading the API's constants may run code of the implementation that asks for its EGL.
                thread().isInCall = true;
                try {
                    if (eglObjects == null) {
                        eglObjects = new EglObjects(this, eglOrGl);
                        Hashtable declarations = platform.agent.declarations(eglOrGl, true);
                        GlQueries.putDeclarations(out.begin(RecordingFormat.EGL_DECLARATIONS), declarations);
                        out.end();
                    }
                    eglWrapper = platform.wrapper(new EglInterceptor(this, eglOrGl, eglObjects));
                    egl = eglOrGl;
                } finally {
                    thread().isInCall = false;
                }
            }
            return eglWrapper;
        }
    }

    /** Wraps a GL and gives the size of its surface, which ES 1.0 has no way to tell. */
    public Object wrap(Object gl, int width, int height) {
        synchronized (out) {
            if (loneGl == null || (gl != loneGl.target && gl != loneGlWrapper)) {
                loneGl = new GlInterceptor(this, gl, newContext(), newSurface());
                loneGl.ownSurface.width = width;
                loneGl.ownSurface.height = height;
                loneGlWrapper = platform.wrapper(loneGl);
            }
            return loneGlWrapper;
        }
    }

    /** Tells the new size of the surface of the GL that this thread uses without its EGL. */
    public void resize(int width, int height) {
        CallingThread thread = thread();
        synchronized (out) {
            if (thread.draw != null) {
                writeSurface(thread, thread.draw, width, height);
            } else if (loneGl != null) {
                loneGl.ownSurface.width = width;
                loneGl.ownSurface.height = height;
            }
        }
    }

    /** Ends a frame of the GL that this thread uses without its EGL. The buffers are about to be swapped. */
    public void endFrame() {
        endFrame(true);
    }

    /** The same, on a surface that keeps its pixels unless {@code isSwapped}. */
    public void endFrame(boolean isSwapped) {
        finishFrame(isSwapped, false);
    }

    /** Ends the recording, with a last picture if this thread has drawn since its last frame. The wrappers stay usable. */
    public void close() {
        CallingThread thread = thread();
        if (thread.draw != null && thread.draw.isPainted) {
            finishFrame(false, true);
        }
        boolean isStuck = isAnyCallStuck();
        synchronized (out) {
            out.close(!isStuck);
        }
    }

    /** Whether a call in progress outlasts a short wait. The file is then left cut off, which names the call. */
    private boolean isAnyCallStuck() {
        long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
        for (Enumeration all = threads.elements(); all.hasMoreElements(); ) {
            CallingThread each = (CallingThread) all.nextElement();
            for (int call = each.callCount; each.isInCall && each.callCount == call; ) {
                if (System.currentTimeMillis() > deadline) {
                    return true;
                }
                Thread.yield();
            }
        }
        return false;
    }

    private void finishFrame(boolean isSwapped, boolean isLast) {
        CallingThread thread = thread();
        synchronized (out) {
            try {
                thread.isInCall = true;
                if (thread.draw != null && out.isOpen()) {
                    switchTo(thread, true);
                    writePicture(thread, isLast);
                    writeFrameEnd(thread.draw, isSwapped);
                }
            } catch (Throwable e) {
                out.fail(e);
            }
            thread.isInCall = false;
        }
    }

    CallingThread thread() {
        CallingThread thread = lastCaller;
        if (thread == null || thread.thread != Thread.currentThread()) {
            synchronized (threads) {
                thread = (CallingThread) threads.get(Thread.currentThread());
                if (thread == null) {
                    forgetEndedThreads();
                    thread = new CallingThread(++threadCount);
                    threads.put(thread.thread, thread);
                }
            }
            lastCaller = thread;
        }
        return thread;
    }

    private void forgetEndedThreads() {
        for (Enumeration all = threads.keys(); all.hasMoreElements(); ) {
            Thread each = (Thread) all.nextElement();
            if (!each.isAlive()) {
                threads.remove(each);
            }
        }
    }

    void fail(Throwable cause) {
        synchronized (out) {
            out.fail(cause);
        }
    }

    TrackedContext newContext() {
        return new TrackedContext(++contexts);
    }

    TrackedSurface newSurface() {
        return new TrackedSurface(++surfaces);
    }

    /** Says whose records follow, and where its calls go. They go nowhere if they are for another context than its own. */
    void switchTo(CallingThread thread, boolean isOwnContext) {
        int context = isOwnContext && thread.context != null ? thread.context.number : 0;
        int draw = context == 0 || thread.draw == null ? 0 : thread.draw.number;
        int read = context == 0 || thread.read == null ? 0 : thread.read.number;
        int[] written = thread.written;
        if (thread != lastWriter || context != written[0] || draw != written[1] || read != written[2]) {
            lastWriter = thread;
            written[0] = context;
            written[1] = draw;
            written[2] = read;
            out.begin(RecordingFormat.THREAD)
                    .put(thread.number)
                    .put(context)
                    .put(draw)
                    .put(read)
                    .end();
        }
    }

    /** Prepares a context that is current for the first time. */
    void start(TrackedContext context, Object gl) {
        if (gl == null) {
            return;
        } else if (!glDeclarations.containsKey(gl.getClass())) {
            glDeclarations.put(gl.getClass(), platform.agent.declarations(gl, false));
        }
        context.queries = new GlQueries(platform, gl, (Hashtable) glDeclarations.get(gl.getClass()));
        context.arrays = new VertexArrays(context.queries);
        int[] earlier = new int[ErrorFlags.MOST];
        for (int i = 0, count = context.queries.poll(earlier); i < count; i++) {
            context.errors.raise(earlier[i], context.queries);
        }
    }

    /** Takes a GL that has no EGL to be current on a thread. */
    void adopt(CallingThread thread, GlInterceptor gl) {
        TrackedSurface surface = gl.ownSurface;
        if (gl.context.queries == null) {
            start(gl.context, gl.target);
            int[] box = surface.width > 0 ? null : gl.context.queries.scissorBox();
            if (box != null) {
                surface.width = box[2];
                surface.height = box[3];
            }
        }
        makeCurrent(thread, gl.context, surface, surface, null);
    }

    /** {@code measurer} is null for a GL that has no EGL. */
    void makeCurrent(
            CallingThread thread,
            TrackedContext context,
            TrackedSurface draw,
            TrackedSurface read,
            EglInterceptor measurer) {
        TrackedHandle[] before = {thread.context, thread.draw, thread.read};
        TrackedHandle[] now = {context, draw, read};
        thread.context = context;
        thread.draw = draw;
        thread.read = read;
        if (measurer != null) {
            measurer.measure(thread, draw);
            measurer.measure(thread, read == draw ? null : read);
        } else {
            writeSurface(thread, draw, draw.width, draw.height);
        }
        if (context != null && !context.isWritten) {
            context.isWritten = true;
            out.begin(RecordingFormat.CONTEXT)
                    .put(context.number)
                    .put(context.shareGroup)
                    .put(draw == null ? 0 : draw.number);
            if (context.queries != null) {
                context.queries.describe(out);
            }
            out.end();
        }
        switchTo(thread, true);
        for (int i = 0; i < now.length; i++) {
            if (now[i] != null) {
                now[i].uses++;
            }
        }
        for (int i = 0; i < before.length; i++) {
            if (before[i] != null && --before[i].uses == 0 && before[i].isDestroyed) {
                destroy(before[i]);
            }
        }
    }

    void destroy(TrackedHandle handle) {
        handle.isDestroyed = true;
        if (handle.uses == 0 && handle.isWritten) {
            handle.isWritten = false;
            boolean isContext = handle instanceof TrackedContext;
            if (isContext && ((TrackedContext) handle).arrays != null) {
                ((TrackedContext) handle).arrays.releaseAll();
            }
            out.begin(RecordingFormat.DESTROYED)
                    .put(isContext ? handle.number : 0)
                    .put(isContext ? 0 : handle.number)
                    .end();
        }
    }

    /** Describes a surface that is current, unless the file knows it at this size. */
    void writeSurface(CallingThread thread, TrackedSurface surface, int width, int height) {
        if (surface.isWritten && width == surface.width && height == surface.height) {
            return;
        } else if (surface.depths == null) {
            // The surfaces of one context have the same depths, so those of the draw surface also do for the read
            // surface.
            surface.depths = thread.context.queries == null ? new int[7] : thread.context.queries.depths();
        }
        surface.isWritten = true;
        surface.width = width;
        surface.height = height;
        out.begin(RecordingFormat.SURFACE).put(surface.number).put(width).put(height);
        for (int i = 0; i < surface.depths.length; i++) {
            out.put(surface.depths[i]);
        }
        out.end();
    }

    /** Reads the thread's draw surface if this frame has been chosen. It cannot while another is the read surface. */
    void writePicture(CallingThread thread, boolean isLast) {
        TrackedSurface surface = thread.draw;
        if ((isLast ? pictures.isEmpty() : !pictures.contains(frames + 1))
                || surface != thread.read
                || thread.context.queries == null
                || surface.width <= 0
                || surface.height <= 0) {
            return;
        }
        try {
            int room = 4 * (surface.width + 1) * surface.height;
            if (pixels == null || pixels.capacity() < room) {
                pixels = ByteBuffer.allocateDirect(room);
            }
            int[] picture = thread.context.queries.picture(pixels, surface.width, surface.height);
            if (picture != null) {
                out.begin(RecordingFormat.PICTURE)
                        .putData(picture, 0, 4 * surface.width * surface.height)
                        .end();
            }
        } catch (OutOfMemoryError e) {
            System.err.println("glassay has no memory for the picture of frame " + (frames + 1) + ".");
        }
    }

    void writeFrameEnd(TrackedSurface surface, boolean isPosted) {
        frames++;
        surface.isPainted = false;
        out.begin(RecordingFormat.FRAME).put(isPosted ? surface.number : 0).end();
        out.flush();
    }
}
