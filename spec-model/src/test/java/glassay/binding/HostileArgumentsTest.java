package glassay.binding;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.model.InspectedGl;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Whatever it is given, the reference throws only what the contract names, and a call that fails changes nothing. */
class HostileArgumentsTest {
    /** None of these is between a few hundred and the largest integer, so every store is small or cannot be made. */
    private static final int[] INTEGERS = {
        0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 4, 8, 32, 33, 255, -1, -2, Integer.MIN_VALUE, Integer.MAX_VALUE
    };

    private static final float[] FLOATS = {
        0,
        -0f,
        1,
        1,
        -1,
        0.5f,
        2,
        90,
        1e-30f,
        1e20f,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        -Float.MAX_VALUE,
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY
    };

    private static final List<Integer> TOKENS = Arrays.stream(Gles.class.getFields())
            .map(field -> TokenNames.code(field.getName()).orElseThrow())
            .distinct()
            .sorted()
            .toList();

    private static final Set<Class<?>> CONTRACT =
            Set.of(IllegalArgumentException.class, IllegalStateException.class, ArrayIndexOutOfBoundsException.class);

    /** The tokens that fit some command's parameter, by its name. They take the calls past the first check. */
    private static final Map<String, List<Integer>> LIKELY = Map.of(
            "target",
                    List.of(
                            GL_TEXTURE_2D,
                            GL_TEXTURE_2D,
                            GL_TEXTURE_CUBE_MAP,
                            GL_TEXTURE_CUBE_MAP_POSITIVE_X,
                            GL_TEXTURE_ENV,
                            GL_ARRAY_BUFFER,
                            GL_ELEMENT_ARRAY_BUFFER,
                            GL_FRAMEBUFFER_OES,
                            GL_RENDERBUFFER_OES,
                            GL_TEXTURE1),
            "mode",
                    List.of(
                            GL_POINTS,
                            GL_LINE_LOOP,
                            GL_TRIANGLES,
                            GL_TRIANGLE_STRIP,
                            GL_PROJECTION,
                            GL_MATRIX_PALETTE_OES),
            "type",
                    List.of(
                            GL_UNSIGNED_BYTE,
                            GL_UNSIGNED_BYTE,
                            GL_FLOAT,
                            GL_FIXED,
                            GL_UNSIGNED_SHORT,
                            GL_UNSIGNED_SHORT_5_6_5),
            "format", List.of(GL_RGB, GL_RGBA),
            "internalformat", List.of(GL_RGB, GL_RGBA, GL_RGBA4, GL_PALETTE4_RGBA4_OES),
            "attachment", List.of(GL_COLOR_ATTACHMENT0_OES, GL_DEPTH_ATTACHMENT_OES),
            "light", List.of(GL_LIGHT0),
            "plane", List.of(GL_CLIP_PLANE0),
            "usage", List.of(GL_STATIC_DRAW),
            "cap",
                    List.of(
                            GL_TEXTURE_2D,
                            GL_LIGHTING,
                            GL_LIGHT0,
                            GL_CLIP_PLANE0,
                            GL_FOG,
                            GL_POINT_SMOOTH,
                            GL_LINE_SMOOTH,
                            GL_SCISSOR_TEST));

    @Property(seed = "239", tries = 15, shrinking = ShrinkingMode.OFF)
    void everyEntryPointSurvivesInAnyOrder(@ForAll long seed) throws ReflectiveOperationException {
        Random random = new Random(seed);
        InspectedGl context = new InspectedGl(DeviceCapabilities.reference(
                EnumSet.allOf(Extension.class), new SurfaceFormat(8, 8, SurfaceFormat.DEFAULT.bits(), 0)));
        Gles gl = context.gl;
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        gl.glBindTexture(GL_TEXTURE_2D, 1);
        InspectedGl.image(gl, GL_TEXTURE_2D, 0, GL_RGBA, 4, 4);
        gl.glVertexPointer(4, GL_FLOAT, 0, fill(ElementType.FLOAT, 64, true, random));
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        List<EntryPoint> entries = new ArrayList<>(EntryPoint.all());
        entries.addAll(EntryPoint.all());
        Collections.shuffle(entries, random);

        for (EntryPoint entry : entries) {
            Object[] arguments = arguments(entry, random);
            List<Object> before = random.nextInt(8) == 0 ? context.snapshot() : null;
            boolean threw = throwsByContract(gl, entry, arguments);
            int error = gl.glGetError();
            Supplier<String> call = () -> entry + " with " + Arrays.deepToString(arguments);
            assertThat(threw && error != GL_NO_ERROR).as(call).isFalse();
            if (before != null && (threw || error != GL_NO_ERROR)) {
                assertThat(context.snapshot()).as(call).isEqualTo(before);
            }
        }
    }

    private static boolean throwsByContract(Gles gl, EntryPoint entry, Object[] arguments)
            throws ReflectiveOperationException {
        try {
            Gles.class
                    .getMethod(entry.name(), entry.signature().parameterTypes().toArray(Class<?>[]::new))
                    .invoke(gl, arguments);
            return false;
        } catch (InvocationTargetException e) {
            // The same types could escape from inside, but only the contract's messages begin with the method.
            Throwable thrown = e.getCause();
            if (!CONTRACT.contains(thrown.getClass())
                    || !String.valueOf(thrown.getMessage()).startsWith(entry.name() + ": ")) {
                throw new AssertionError(entry + " with " + Arrays.deepToString(arguments), thrown);
            }
            return true;
        }
    }

    private static Object[] arguments(EntryPoint entry, Random random) {
        List<Class<?>> types = entry.signature().parameterTypes();
        Object[] arguments = new Object[types.size()];
        for (EntryPoint.Slot slot : entry.slots()) {
            for (int i = slot.index(); i < slot.index() + slot.width(); i++) {
                Class<?> type = types.get(i);
                if (slot.parameter().role() == Parameter.Role.TOKEN) {
                    List<Integer> tokens = random.nextInt(8) == 0
                            ? TOKENS
                            : LIKELY.getOrDefault(slot.parameter().name(), TOKENS);
                    arguments[i] = random.nextInt(20) == 0
                            ? word(ElementType.INT, random)
                            : tokens.get(random.nextInt(tokens.size()));
                } else if (type.isPrimitive()) {
                    boolean usuallyZero = slot.form() == EntryPoint.Form.ARRAY
                            || Set.of("border", "level")
                                    .contains(slot.parameter().name());
                    arguments[i] = ElementType.of(type)
                            .box(usuallyZero && random.nextInt(4) > 0 ? 0 : word(ElementType.of(type), random));
                } else if (random.nextInt(12) > 0) {
                    arguments[i] = memory(type, new int[] {0, 1, 4, 16, 64, 64}[random.nextInt(6)], random);
                }
            }
        }
        return arguments;
    }

    private static Object memory(Class<?> type, int length, Random random) {
        if (type == Buffer[].class) {
            return new Buffer[length];
        }
        ElementType element = type == Buffer.class ? ElementType.values()[1 + random.nextInt(4)] : ElementType.of(type);
        if (!type.isArray()) {
            return fill(element, length, random.nextInt(4) > 0, random).position(Math.min(length, random.nextInt(2)));
        }
        Object array = Array.newInstance(element.primitive(), length);
        IntStream.range(0, length).forEach(i -> Array.set(array, i, element.box(word(element, random))));
        return array;
    }

    private static Buffer fill(ElementType type, int length, boolean direct, Random random) {
        ByteBuffer bytes = direct
                ? InspectedGl.direct(length * type.bytes())
                : ElementType.memory(new byte[length * type.bytes()]);
        IntStream.range(0, length).forEach(i -> type.put(bytes, i, word(type, random)));
        return type.view(bytes);
    }

    private static int word(ElementType type, Random random) {
        return type == ElementType.FLOAT
                ? Float.floatToIntBits(FLOATS[random.nextInt(FLOATS.length)])
                : INTEGERS[random.nextInt(INTEGERS.length)];
    }
}
