package glassay.agent.record;

import java.nio.ByteBuffer;
import java.util.Enumeration;
import java.util.Hashtable;

/**
 * The calls that the recorder makes of its own accord, on a context that is current and whose flags are clear. They leave it
 * as it was. One that fails gives no answer, and throws nothing.
 */
final class GlQueries {
    private static final String[] STRINGS = {"VENDOR", "RENDERER", "VERSION", "EXTENSIONS"};
    private static final int FIRST_STRING = 0x1F00;

    /** The name of each limit, its code, and the part of the version or of the extensions without which it is not asked for. */
    private static final String[] LIMITS = {
        "MAX_LIGHTS", "0D31", "",
        "MAX_CLIP_PLANES", "0D32", " 1.1",
        "MAX_MODELVIEW_STACK_DEPTH", "0D36", "",
        "MAX_PROJECTION_STACK_DEPTH", "0D38", "",
        "MAX_TEXTURE_STACK_DEPTH", "0D39", "",
        "SUBPIXEL_BITS", "0D50", "",
        "MAX_TEXTURE_SIZE", "0D33", "",
        "MAX_VIEWPORT_DIMS", "0D3A", "",
        "ALIASED_POINT_SIZE_RANGE", "846D", "",
        "SMOOTH_POINT_SIZE_RANGE", "0B12", "",
        "ALIASED_LINE_WIDTH_RANGE", "846E", "",
        "SMOOTH_LINE_WIDTH_RANGE", "0B22", "",
        "MAX_TEXTURE_UNITS", "84E2", "",
        "NUM_COMPRESSED_TEXTURE_FORMATS", "86A2", "",
        "MAX_CUBE_MAP_TEXTURE_SIZE", "851C", "_texture_cube_map",
        "MAX_RENDERBUFFER_SIZE_OES", "84E8", "_framebuffer_object",
        "MAX_COLOR_ATTACHMENTS_OES", "8CDF", "_framebuffer_object",
        "MAX_PALETTE_MATRICES_OES", "8842", "_matrix_palette",
        "MAX_VERTEX_UNITS_OES", "86A4", "_matrix_palette"
    };

    private static final String[] BITS = {"RED", "GREEN", "BLUE", "ALPHA", "DEPTH", "STENCIL"};
    private static final int FIRST_BITS = 0x0D52;
    private static final String[] TYPES = {"GL10.GL_", "GL11.GL_", "GL11Ext.GL_", "GL11ExtensionPack.GL_"};
    private static final String BIND_FRAMEBUFFER = "glBindFramebufferOES(int, int)";

    /** What a call gives that threw or raised an error. */
    private static final Object FAILED = new Object();

    private final RecorderPlatform platform;
    private final RecordedMethod getError;
    private final Object gl;
    private final Hashtable declarations;
    private final int[] drained = new int[ErrorFlags.MOST];

    /** What the program has set. ES 1.0 has no query for either. */
    boolean usesFramebuffers;

    int packAlignment = 4;

    GlQueries(RecorderPlatform platform, Object gl, Hashtable declarations) {
        getError = platform.method(gl, "glGetError()");
        this.platform = platform;
        this.gl = gl;
        this.declarations = declarations;
    }

    /** The number that the GL's copy of the API declares for a token, or Khronos's. */
    int token(String name, int khronos) {
        for (int i = 0; i < TYPES.length; i++) {
            Integer declared = (Integer) declarations.get(TYPES[i] + name);
            if (declared != null) {
                return declared.intValue();
            }
        }
        return khronos;
    }

    /** Clears the flags, and gives how many were set. */
    int poll(int[] codes) {
        int count = 0;
        try {
            for (; count < codes.length; count++) {
                codes[count] = ((Integer) getError.invoke(gl, Interceptor.NO_ARGUMENTS)).intValue();
                if (codes[count] == 0) {
                    break;
                }
            }
        } catch (Throwable e) {
            // The program's own glGetError would throw too.
        }
        return count;
    }

    /** Makes two calls that only raise an error. For each error that the context then gives, whether it is the second. */
    boolean[] raiseTwoErrors(boolean isLowerFirst) {
        for (int i = 0; i < 2; i++) {
            boolean isLower = isLowerFirst == (i == 0);
            invoke(isLower ? "glShadeModel(int)" : "glLineWidthx(int)", new Object[] {new Integer(-1)});
        }
        boolean[] areSecond = new boolean[poll(drained)];
        for (int i = 0; i < areSecond.length; i++) {
            areSecond[i] = (drained[i] == token("INVALID_ENUM", 0x500)) != isLowerFirst;
        }
        return areSecond;
    }

    /** Adds the declarations, the strings and the limits to the record of a context. */
    void describe(RecordWriter out) {
        putDeclarations(out, declarations);
        String claims = "";
        for (int i = 0; i < STRINGS.length; i++) {
            Object text = call("glGetString(int)", new Object[] {new Integer(token(STRINGS[i], FIRST_STRING + i))});
            out.putText(text instanceof String ? (String) text : "");
            claims = i < 2 ? "" : claims + text + " ";
        }
        boolean hasFloats = claims.startsWith("OpenGL ES-CM 1.1");
        for (int i = 0; i < LIMITS.length; i += 3) {
            int khronos = Integer.parseInt(LIMITS[i + 1], 16);
            int pname = token(LIMITS[i], khronos);
            float[] values = claims.indexOf(LIMITS[i + 2]) < 0
                    ? null
                    : numbers(pname, hasFloats && LIMITS[i].endsWith("_RANGE"));
            if (values != null) {
                out.put(khronos).put(Float.floatToIntBits(values[0])).put(Float.floatToIntBits(values[1]));
            }
        }
    }

    static void putDeclarations(RecordWriter out, Hashtable declarations) {
        StringBuffer text = new StringBuffer();
        for (Enumeration names = declarations.keys(); names.hasMoreElements(); ) {
            Object name = names.nextElement();
            text.append(name).append('=').append(declarations.get(name)).append('\n');
        }
        out.putText(text.toString());
    }

    /** The bits of the draw surface's six channels, and its samples. */
    int[] depths() {
        Object[] framebuffer = unbindFramebuffer();
        int[] depths = new int[BITS.length + 1];
        for (int i = 0; i < depths.length; i++) {
            int[] answer =
                    integers(i < BITS.length ? token(BITS[i] + "_BITS", FIRST_BITS + i) : token("SAMPLES", 0x80A9));
            depths[i] = answer == null ? 0 : answer[0];
        }
        rebind(framebuffer);
        return depths;
    }

    /** In a new context it is the whole surface. Null on ES 1.0. */
    int[] scissorBox() {
        return integers(token("SCISSOR_BOX", 0x0C10));
    }

    /** The pixels of the read surface, one word each, or null. */
    int[] picture(ByteBuffer room, int width, int height) {
        Object[] framebuffer = unbindFramebuffer();
        Object[] arguments = {
            new Integer(0),
            new Integer(0),
            new Integer(width),
            new Integer(height),
            new Integer(token("RGBA", 0x1908)),
            new Integer(token("UNSIGNED_BYTE", 0x1401)),
            room.clear()
        };
        Object result = call("glReadPixels(int, int, int, int, int, int, Buffer)", arguments);
        rebind(framebuffer);
        if (result == FAILED) {
            return null;
        }
        int stride = packAlignment == 8 ? width + (width & 1) : width;
        int[] pixels = new int[stride * height];
        platform.read(room, 0, 4 * pixels.length, pixels);
        for (int row = 1; row < height && stride > width; row++) {
            System.arraycopy(pixels, row * stride, pixels, row * width, width);
        }
        return pixels;
    }

    /** Gives the arguments that bind it again, or null if none is bound. */
    private Object[] unbindFramebuffer() {
        int[] bound = usesFramebuffers ? integers(token("FRAMEBUFFER_BINDING_OES", 0x8CA6)) : null;
        if (bound == null || bound[0] == 0) {
            return null;
        }
        Integer target = new Integer(token("FRAMEBUFFER_OES", 0x8D40));
        call(BIND_FRAMEBUFFER, new Object[] {target, new Integer(0)});
        return new Object[] {target, new Integer(bound[0])};
    }

    private void rebind(Object[] framebuffer) {
        if (framebuffer != null) {
            call(BIND_FRAMEBUFFER, framebuffer);
        }
    }

    private float[] numbers(int pname, boolean asFloats) {
        float[] values = new float[4];
        if (asFloats && get("glGetFloatv(int, float[], int)", pname, values)) {
            return values;
        }
        int[] integers = integers(pname);
        return integers == null ? null : new float[] {integers[0], integers[1]};
    }

    private int[] integers(int pname) {
        int[] values = new int[4];
        return get("glGetIntegerv(int, int[], int)", pname, values) ? values : null;
    }

    private boolean get(String getter, int pname, Object values) {
        return call(getter, new Object[] {new Integer(pname), values, new Integer(0)}) != FAILED;
    }

    private Object call(String signature, Object[] arguments) {
        Object result = invoke(signature, arguments);
        return poll(drained) == 0 ? result : FAILED;
    }

    private Object invoke(String signature, Object[] arguments) {
        try {
            return platform.agent.invoke(gl, signature, arguments);
        } catch (Throwable e) {
            return FAILED;
        }
    }
}
