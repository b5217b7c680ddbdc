package glassay.agent.record;

import glassay.agent.Protocol;

/** A method of a GL or an EGL object, with what its signature tells the recorder. */
public abstract class RecordedMethod {
    // The kinds of parameter beside the primitives, configs and pointers of the Protocol.
    static final char MEMORY = 'M';
    static final char DISPLAY = 'd';
    static final char CONFIG = 'g';
    static final char SURFACE = 's';
    static final char CONTEXT = 'c';
    static final char NATIVE = 'o';

    // The GL methods that the recorder must follow.
    static final int PLAIN = 0;
    static final int GET_ERROR = 1;
    static final int DRAW_ARRAYS = 2;
    static final int DRAW_ELEMENTS = 3;
    static final int ENABLE_ARRAY = 4;
    static final int DISABLE_ARRAY = 5;
    static final int CLIENT_TEXTURE = 6;
    static final int BIND_FRAMEBUFFER = 7;
    static final int PIXEL_STORE = 8;
    static final int POINTER = 9;
    static final int PAINT = 10;

    /** By their numbers. */
    private static final String[] FOLLOWED = {
        "",
        "glGetError()",
        "glDrawArrays(int, int, int)",
        "glDrawElements(int, int, int, ",
        "glEnableClientState(int)",
        "glDisableClientState(int)",
        "glClientActiveTexture(int)",
        "glBindFramebufferOES(int, int)",
        "glPixelStorei(int, int)"
    };

    private static final String[] TYPES = {
        "boolean",
        "byte",
        "short",
        "int",
        "float",
        "EGLConfig[]",
        "Buffer[]",
        "EGLDisplay",
        "EGLConfig",
        "EGLSurface",
        "EGLContext",
        "Object"
    };
    private static final String KINDS = "" + Protocol.BOOLEAN + Protocol.BYTE + Protocol.SHORT + Protocol.INT
            + Protocol.FLOAT + Protocol.CONFIGS + Protocol.POINTERS + DISPLAY + CONFIG + SURFACE + CONTEXT + NATIVE;

    /** A matrix is the most that a call reads, and the list of compressed formats the most that a getter writes. */
    private static final int MOST_INPUTS = 16;

    private static final int MOST_OUTPUTS = 1024;

    protected final String signature;
    final String name;
    final char[] parameters;
    final int role;

    /** The index of the array that it points at, or -1. */
    final int array;

    final boolean hasOutput;

    /** How many elements of an array or a buffer it can use. */
    final int reach;

    /** Whether its integers are coordinates or colours, and so say nothing about which call of the program it is. */
    final boolean takesNumbers;

    /** Its number in the file, or 0 before its first call. */
    int number;

    int siteCredit = CallSites.MOST_CREDIT;

    protected RecordedMethod(String signature) {
        this.signature = signature;
        name = signature.substring(0, signature.indexOf('('));
        parameters = parameters(signature.substring(name.length() + 1, signature.length() - 1));
        array = VertexArrays.indexOf(name, parameters);
        int followed = FOLLOWED.length - 1;
        while (!signature.startsWith(FOLLOWED[followed])) {
            followed--;
        }
        role = array >= 0 ? POINTER : name.equals("glClear") || name.startsWith("glDrawTex") ? PAINT : followed;
        boolean isEgl = name.startsWith("egl");
        boolean isQuery = name.startsWith("glGet") || name.startsWith("glQuery");
        hasOutput = isEgl || isQuery || name.startsWith("glGen") || name.equals("glReadPixels");
        boolean isUnbounded =
                isEgl || name.startsWith("glGen") || name.startsWith("glDelete") || signature.indexOf(" Buffer") >= 0;
        reach = isUnbounded ? Integer.MAX_VALUE : isQuery ? MOST_OUTPUTS : MOST_INPUTS;
        takesNumbers = (name.endsWith("x") && parameters.length > 2 && !name.startsWith("glTex"))
                || name.startsWith("glDrawTex");
    }

    /** No fewer bytes than a call uses of untyped data. A program may pass a small part of a large buffer. */
    long mostBytes(CallingThread call) {
        if (signature.startsWith("glBufferData(int, int, ")
                || signature.startsWith("glBufferSubData(int, int, int, ")) {
            return call.integer(name.equals("glBufferData") ? 1 : 2);
        }
        int width = name.equals("glReadPixels")
                ? 2
                : name.equals("glTexImage2D") ? 3 : name.equals("glTexSubImage2D") ? 4 : -1;
        // Four bytes a pixel, and rows that are aligned to eight.
        return width < 0
                ? Integer.MAX_VALUE
                : 4L
                        * (Math.max(0, call.integer(width)) + 1L)
                        * Math.min(Math.max(0, call.integer(width + 1)), 1 << 20);
    }

    /** Throws what the method throws. */
    protected abstract Object invoke(Object target, Object[] arguments) throws Throwable;

    boolean draws() {
        return role == DRAW_ARRAYS || role == DRAW_ELEMENTS;
    }

    private static char[] parameters(String list) {
        StringBuffer kinds = new StringBuffer();
        for (int start = 0, end; start < list.length(); start = end + 2) {
            end = (list + ",").indexOf(',', start);
            String type = list.substring(start, end);
            char kind = type.endsWith("[]") || type.endsWith("Buffer") ? MEMORY : RecordingFormat.OTHER;
            for (int i = 0; i < TYPES.length; i++) {
                kind = type.equals(TYPES[i]) ? KINDS.charAt(i) : kind;
            }
            kinds.append(kind);
        }
        return kinds.toString().toCharArray();
    }
}
