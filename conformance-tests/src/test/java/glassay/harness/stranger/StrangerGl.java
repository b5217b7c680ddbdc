package glassay.harness.stranger;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.binding.Binding;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.microedition.khronos.opengles.GL;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** The reference's GL, with some quirks. */
final class StrangerGl implements InvocationHandler {
    private static final int NO_TOKEN = 0x7A5B;

    /** The tokens that ES 1.0 takes where ES 1.1 takes more, from its sections 2.8 to 6.1. */
    private static final Map<String, Set<Integer>> ES10_TOKENS = Map.of(
            "gl(En|Dis)able",
            Set.of(
                    GL_RESCALE_NORMAL,
                    GL_NORMALIZE,
                    GL_LIGHTING,
                    GL_LIGHT0,
                    GL_LIGHT1,
                    GL_LIGHT2,
                    GL_LIGHT3,
                    GL_LIGHT4,
                    GL_LIGHT5,
                    GL_LIGHT6,
                    GL_LIGHT7,
                    GL_COLOR_MATERIAL,
                    GL_MULTISAMPLE,
                    GL_POINT_SMOOTH,
                    GL_LINE_SMOOTH,
                    GL_CULL_FACE,
                    GL_POLYGON_OFFSET_FILL,
                    GL_TEXTURE_2D,
                    GL_FOG,
                    GL_SCISSOR_TEST,
                    GL_SAMPLE_COVERAGE,
                    GL_SAMPLE_ALPHA_TO_COVERAGE,
                    GL_SAMPLE_ALPHA_TO_ONE,
                    GL_ALPHA_TEST,
                    GL_STENCIL_TEST,
                    GL_DEPTH_TEST,
                    GL_BLEND,
                    GL_DITHER,
                    GL_COLOR_LOGIC_OP),
            "gl(En|Dis)ableClientState",
            Set.of(GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY),
            "glHint",
            Set.of(GL_PERSPECTIVE_CORRECTION_HINT, GL_POINT_SMOOTH_HINT, GL_LINE_SMOOTH_HINT, GL_FOG_HINT),
            "glGetIntegerv",
            Set.of(
                    GL_MAX_LIGHTS,
                    GL_MAX_MODELVIEW_STACK_DEPTH,
                    GL_MAX_PROJECTION_STACK_DEPTH,
                    GL_MAX_TEXTURE_STACK_DEPTH,
                    GL_SUBPIXEL_BITS,
                    GL_MAX_TEXTURE_SIZE,
                    GL_MAX_VIEWPORT_DIMS,
                    GL_ALIASED_POINT_SIZE_RANGE,
                    GL_SMOOTH_POINT_SIZE_RANGE,
                    GL_ALIASED_LINE_WIDTH_RANGE,
                    GL_SMOOTH_LINE_WIDTH_RANGE,
                    GL_MAX_TEXTURE_UNITS,
                    GL_SAMPLE_BUFFERS,
                    GL_SAMPLES,
                    GL_COMPRESSED_TEXTURE_FORMATS,
                    GL_NUM_COMPRESSED_TEXTURE_FORMATS,
                    GL_RED_BITS,
                    GL_GREEN_BITS,
                    GL_BLUE_BITS,
                    GL_ALPHA_BITS,
                    GL_DEPTH_BITS,
                    GL_STENCIL_BITS,
                    GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES,
                    GL_IMPLEMENTATION_COLOR_READ_TYPE_OES),
            "glTex(Parameter|Env).*",
            Set.of(
                    GL_TEXTURE_MIN_FILTER,
                    GL_TEXTURE_MAG_FILTER,
                    GL_TEXTURE_WRAP_S,
                    GL_TEXTURE_WRAP_T,
                    GL_TEXTURE_ENV_MODE,
                    GL_TEXTURE_ENV_COLOR));

    private final Set<Quirk> quirks;
    private final Gles real;

    /** Khronos's number for each of its own. */
    private final Map<Integer, Integer> numbers = new HashMap<>();

    private StrangerGl(SurfaceFormat surface, Set<Quirk> quirks) {
        this.quirks = quirks;
        boolean es10 = quirks.contains(Quirk.ES10);
        DeviceCapabilities usual = DeviceCapabilities.reference(
                es10 || quirks.contains(Quirk.GL10_ALONE) || quirks.contains(Quirk.IDLE_EXTENSIONS)
                        ? Set.of()
                        : Extension.PACK,
                surface);
        Map<Limit, List<Float>> limits = new EnumMap<>(usual.limits());
        if (es10) {
            limits.put(Limit.MAX_TEXTURE_UNITS, List.of(1f));
        }
        real = Binding.over(new ReferenceEngine(usual.with(limits, surface)));
        if (quirks.contains(Quirk.SUN_FACES)) {
            IntStream.range(0, 6).forEach(face -> numbers.put(0x207D + face, 0x8515 + face));
        }
        if (quirks.contains(Quirk.ODD_NUMBERS)) {
            numbers.putAll(Map.of(0x7777, GL_EXP2, 0x7778, GL_INVALID_VALUE));
        }
    }

    static GL of(SurfaceFormat surface, Set<Quirk> quirks) {
        Class<?>[] types = quirks.contains(Quirk.GL10_ALONE)
                ? new Class<?>[] {GL10.class}
                : new Class<?>[] {GL11.class, GL10Ext.class, GL11Ext.class, GL11ExtensionPack.class};
        return (GL) Proxy.newProxyInstance(GL.class.getClassLoader(), types, new StrangerGl(surface, quirks));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
        Object[] arguments = given == null ? new Object[0] : given;
        String name = method.getName();
        int first = arguments.length > 0 && arguments[0] instanceof Integer token ? token : 0;
        if (name.equals("glGetString")) {
            return string(first);
        } else if ((first == GL_MAX_LIGHTS && quirks.contains(Quirk.DEADLY_LIMIT))
                || (name.equals("glDrawArrays") && quirks.contains(Quirk.DEADLY_DRAW))) {
            Runtime.getRuntime().halt(9);
        } else if (first == GL_MAX_TEXTURE_SIZE
                && name.equals("glGetIntegerv")
                && arguments[1] instanceof int[] room
                && quirks.contains(Quirk.SILENT_LIMIT)) {
            arguments[1] = room.clone();
        } else if (first == GL_FOG && name.equals("glEnable") && quirks.contains(Quirk.NO_FOG)) {
            return null;
        } else if (quirks.contains(Quirk.ES10) && name.startsWith("gl")) {
            keepToEs10(method, arguments);
        } else if (quirks.contains(Quirk.NO_COMBINE) && name.equals("glTexEnvi") && arguments[2].equals(GL_COMBINE)) {
            arguments[2] = GL_MODULATE;
        }
        Arrays.setAll(arguments, index -> taken(arguments[index]));
        try {
            Object result = method.invoke(real, arguments);
            if (name.startsWith("glGet")
                    && arguments.length > 1
                    && arguments[arguments.length - 2] instanceof int[] room) {
                Arrays.setAll(room, index -> given(room[index]));
            }
            return result instanceof Integer code ? Integer.valueOf(given(code)) : result;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof UnsupportedOperationException
                    && quirks.contains(Quirk.IDLE_EXTENSIONS)
                    && method.getReturnType() == void.class) {
                return null;
            }
            throw e.getCause();
        }
    }

    private String string(int name) {
        if (name == GL_VERSION && quirks.contains(Quirk.DESKTOP_VERSION)) {
            return "2.1 Desktop 7.0";
        } else if (quirks.contains(Quirk.ES10) && (name == GL_VERSION || name == GL_EXTENSIONS)) {
            return name == GL_VERSION ? "OpenGL ES-CM 1.0" : "GL_OES_read_format GL_OES_compressed_paletted_texture";
        }
        String text = real.glGetString(name);
        return text != null && quirks.contains(Quirk.HIDDEN_FRAMEBUFFERS)
                ? text.replace("GL_OES_framebuffer_object", "")
                : text;
    }

    private static void keepToEs10(Method method, Object[] arguments) {
        if (Arrays.stream(GL10.class.getMethods()).map(Signature::of).noneMatch(Signature.of(method)::equals)) {
            throw new UnsupportedOperationException(method.getName());
        }
        ES10_TOKENS.forEach((methods, tokens) -> {
            int index = methods.startsWith("glTex") ? 1 : 0;
            if (method.getName().matches(methods) && !tokens.contains(arguments[index])) {
                arguments[index] = NO_TOKEN;
            }
        });
        if (method.getName().matches("glTexEnv[fx]") && ((Number) arguments[2]).intValue() == GL_COMBINE) {
            arguments[1] = NO_TOKEN;
        }
    }

    /** Where it has a number of its own, Khronos's means nothing to it. */
    private Object taken(Object argument) {
        if (argument instanceof Float value) {
            return taken(value.intValue()) instanceof Integer token && token != value.intValue()
                    ? Float.valueOf(token)
                    : value;
        }
        return argument instanceof Integer token
                ? numbers.getOrDefault(token, numbers.containsValue(token) ? NO_TOKEN : token)
                : argument;
    }

    private int given(int token) {
        return numbers.entrySet().stream()
                .filter(each -> each.getValue() == token)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(token);
    }
}
