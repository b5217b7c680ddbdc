package glassay.script;

import glassay.agent.Protocol;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.Signature;
import glassay.engine.EglRequest;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGLContext;

/** The calls that only a script about EGL has. Its handles are symbolic names, as generated GL names are. */
public final class EglCalls {
    /** Makes the calls that follow on the thread with a number. A script starts on thread 0. */
    public static final Signature ON_THREAD = new Signature("onThread", List.of(int.class));

    /** Sends the GL calls that follow to the GL of a context. */
    public static final Signature GET_GL = new Signature("getGL", List.of(EGLContext.class));

    /** Gives the colour that the native window shows at a place, counted from its lower left, as 0xRRGGBB. */
    public static final Signature READ_WINDOW = new Signature("readWindow", List.of(int.class, int.class));

    /** The platform's native window. A script has one, and is unsupported without it. */
    public static final String NATIVE_WINDOW = Protocol.NATIVE_WINDOW;

    /** In the observed contents of an array of configs: an element that is still null. The others are ids. */
    public static final int NO_CONFIG = Protocol.NULL_CONFIG;

    public static final String DEFAULT_DISPLAY = "EGL_DEFAULT_DISPLAY";

    /** A native object that stands for nothing on any platform. */
    public static final String OTHER_OBJECT = "new Object()";

    public static final List<EglRole> WITH_NONE = List.of(EglRole.DISPLAY, EglRole.SURFACE, EglRole.CONTEXT);

    private EglCalls() {}

    /** The numbers of the names that no call has to define. */
    public static Map<String, Integer> constants() {
        Map<String, Integer> names = new HashMap<>(Map.of(
                DEFAULT_DISPLAY,
                EglRequest.DEFAULT_DISPLAY,
                OTHER_OBJECT,
                EglRequest.NONE,
                NATIVE_WINDOW,
                EglRequest.WINDOW));
        WITH_NONE.forEach(role -> names.put(role.none(), EglRequest.NONE));
        return names;
    }

    /** The elements of an array of integers. */
    public static int[] integers(MemoryState state) {
        IntBuffer elements = ElementType.memory(state.content()).asIntBuffer();
        return IntStream.range(0, elements.capacity()).map(elements::get).toArray();
    }
}
