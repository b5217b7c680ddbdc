package glassay.backend.lwjgl;

import glassay.agent.InexpressibleException;
import glassay.backend.BackendException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.SharedLibrary;

/** The X display that {@code DISPLAY} names, with one window at a time. The offsets are those of Xlib's 64-bit structures. */
final class X11Windows {
    private static final int VISUAL_ID_MASK = 1;
    private static final int VISUAL_INFO_BYTES = 64;
    private static final int VISUAL_INFO_ID = 8;
    private static final int VISUAL_INFO_DEPTH = 20;
    private static final List<Integer> VISUAL_INFO_COLOR_MASKS = List.of(32, 40, 48);

    /** CWBackPixel, CWBorderPixel, CWBackingStore, CWOverrideRedirect and CWColormap. */
    private static final int ATTRIBUTE_MASK = 1 << 1 | 1 << 3 | 1 << 6 | 1 << 9 | 1 << 13;

    private static final int ATTRIBUTE_BYTES = 112;
    private static final int ATTRIBUTE_BACKING_STORE = 40;
    private static final int ATTRIBUTE_OVERRIDE_REDIRECT = 88;
    private static final int ATTRIBUTE_COLORMAP = 96;
    private static final int WHEN_MAPPED = 1;
    private static final int INPUT_OUTPUT = 1;
    private static final int Z_PIXMAP = 2;

    private final SharedLibrary xlib = load();
    private final long display;
    private final long screen;
    private long window;
    private long colormap;
    private List<Long> colorMasks = List.of();
    private int width;
    private int height;

    X11Windows() {
        call("XInitThreads");
        display = call("XOpenDisplay", MemoryUtil.NULL);
        if (display == MemoryUtil.NULL) {
            throw new BackendException("Cannot open the X display '" + Objects.toString(System.getenv("DISPLAY"), "")
                    + "'. Set DISPLAY to a running X server, such as Xvfb, or choose another --egl-platform.");
        }
        screen = call("XDefaultScreenOfDisplay", display);
    }

    long display() {
        return display;
    }

    /** Drops the last window. The next is made when its config is known. */
    synchronized void prepare(int nextWidth, int nextHeight) {
        if (window != 0) {
            call("XDestroyWindow", display, window);
            call("XFreeColormap", display, colormap);
        }
        window = 0;
        width = nextWidth;
        height = nextHeight;
    }

    /** The window. If it is new it gets the given visual, or for 0 the screen's. */
    synchronized long window(int visualId) {
        if (window == 0) {
            try (NativeCall memory = new NativeCall()) {
                create(
                        visualId != 0 ? visualId : call("XVisualIDFromVisual", call("XDefaultVisualOfScreen", screen)),
                        memory);
            }
        }
        return window;
    }

    /** See {@link WindowSource#colorAt}. Xlib would end the process for a place outside the window or the screen. */
    synchronized int colorAt(int x, int y) {
        int row = height - 1 - y;
        if (window == 0
                || x < 0
                || y < 0
                || row < 0
                || x >= Math.min(width, (int) call("XWidthOfScreen", screen))
                || row >= (int) call("XHeightOfScreen", screen)) {
            throw new InexpressibleException("the window has no such pixel on the screen");
        } else if ((int) call("XDoesBackingStore", screen) == 0) {
            throw new InexpressibleException("the X server has no backing store, so another window may hide this one");
        }
        long image = call("XGetImage", display, window, x, row, 1, 1, -1, Z_PIXMAP);
        if (image == MemoryUtil.NULL) {
            throw new InexpressibleException("the X server gives no image of the window");
        }
        long pixel = call("XGetPixel", image, 0, 0);
        call("XDestroyImage", image);
        int color = 0;
        for (long mask : colorMasks) {
            color = color << Byte.SIZE | (int) Math.round(0xFF * (double) (pixel & mask) / mask);
        }
        return color;
    }

    private void create(long visualId, NativeCall memory) {
        ByteBuffer template = memory.allocate(VISUAL_INFO_BYTES).putLong(VISUAL_INFO_ID, visualId);
        long info = call(
                "XGetVisualInfo",
                display,
                VISUAL_ID_MASK,
                MemoryUtil.memAddress(template),
                MemoryUtil.memAddress(memory.allocate(Integer.BYTES)));
        if (info == MemoryUtil.NULL) {
            throw new BackendException("The X display has no visual " + visualId + ", which the config names.");
        }
        long visual = MemoryUtil.memGetAddress(info);
        int depth = MemoryUtil.memGetInt(info + VISUAL_INFO_DEPTH);
        colorMasks = VISUAL_INFO_COLOR_MASKS.stream()
                .map(offset -> MemoryUtil.memGetLong(info + offset))
                .toList();
        call("XFree", info);
        long root = call("XRootWindowOfScreen", screen);
        colormap = call("XCreateColormap", display, root, visual, 0);
        // No window manager may resize it, and it keeps its pixels under the windows of other workers.
        ByteBuffer attributes = memory.allocate(ATTRIBUTE_BYTES)
                .putInt(ATTRIBUTE_BACKING_STORE, WHEN_MAPPED)
                .putInt(ATTRIBUTE_OVERRIDE_REDIRECT, 1)
                .putLong(ATTRIBUTE_COLORMAP, colormap);
        window = call(
                "XCreateWindow",
                display,
                root,
                0,
                0,
                width,
                height,
                0,
                depth,
                INPUT_OUTPUT,
                visual,
                ATTRIBUTE_MASK,
                MemoryUtil.memAddress(attributes));
        call("XMapWindow", display, window);
        call("XSync", display, 0);
    }

    /** On the 64-bit Unix systems, each argument has a whole register or stack slot whatever its type. */
    private long call(String function, long... arguments) {
        try (NativeCall call = new NativeCall()) {
            Arrays.stream(arguments).forEach(call::addPointer);
            return call.invoke(APIUtil.apiGetFunctionAddress(xlib, function), Object.class);
        }
    }

    private static SharedLibrary load() {
        if (!Pointer.BITS64) {
            throw new BackendException("The EGL platform 'x11' needs a 64-bit JVM. Choose another --egl-platform.");
        }
        try {
            return APIUtil.apiCreateLibrary("libX11.so.6");
        } catch (LinkageError e) {
            throw new BackendException(
                    "Cannot load libX11.so.6, which the EGL platform 'x11' needs: " + e.getMessage(), e);
        }
    }
}
