package glassay.model;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.binding.Binding;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Renderbuffer;
import glassay.state.object.Texture;
import glassay.state.token.BufferTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A context of the reference, with the means to read it and to see that a call left it alone. */
public final class InspectedGl {
    /** Every extension whose tokens and commands the model has, but none of those that lift a restriction. */
    public static final Set<Extension> USUAL =
            Set.copyOf(EnumSet.range(Extension.TEXTURE_ENV_CROSSBAR, Extension.STENCIL8));

    private static final int UNTOUCHED = 0x5EED5EED;
    private static final int ROOM = 40;

    public final Gles gl;
    private final ContextState state;

    public InspectedGl() {
        this(capabilities(USUAL));
    }

    public InspectedGl(DeviceCapabilities capabilities) {
        ReferenceEngine engine = new ReferenceEngine(capabilities);
        gl = Binding.over(engine);
        state = engine.clientState();
    }

    public static DeviceCapabilities capabilities(Set<Extension> extensions) {
        return DeviceCapabilities.reference(extensions, SurfaceFormat.DEFAULT);
    }

    public static DeviceCapabilities usualAnd(Extension more) {
        Set<Extension> extensions = EnumSet.copyOf(USUAL);
        extensions.add(more);
        return capabilities(extensions);
    }

    /** The usual capabilities with other values for some limits. */
    public static DeviceCapabilities limitedTo(Map<Limit, Integer> values) {
        DeviceCapabilities usual = capabilities(USUAL);
        Map<Limit, List<Float>> limits = new EnumMap<>(usual.limits());
        values.forEach((limit, value) -> limits.put(limit, Collections.nCopies(limit.count(), (float) value)));
        return new DeviceCapabilities("", "", usual.version(), usual.advertised(), limits, Map.of(), usual.surface());
    }

    public static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    /** Specifies a black image with an unpacked type. */
    public static void image(Gles gl, int target, int level, int format, int width, int height) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * width * height);
        gl.glTexImage2D(target, level, format, width, height, 0, format, GL_UNSIGNED_BYTE, pixels);
    }

    public static void cube(Gles gl, int format, int size) {
        for (int face = 0; face < 6; face++) {
            image(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, size, size);
        }
    }

    /** Gives a renderbuffer storage and attaches it to the bound framebuffer. */
    public static void attach(Gles gl, int point, int name, int format, int width, int height) {
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format, width, height);
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, point, GL_RENDERBUFFER_OES, name);
    }

    /** Exactly the values that a query writes. */
    public static int[] integers(Consumer<int[]> query) {
        int[] room = new int[ROOM];
        Arrays.fill(room, UNTOUCHED);
        query.accept(room);
        return Arrays.stream(room).takeWhile(value -> value != UNTOUCHED).toArray();
    }

    public static float[] floats(Consumer<float[]> query) {
        float[] room = new float[ROOM];
        Arrays.fill(room, UNTOUCHED);
        query.accept(room);
        return Arrays.copyOf(room, (int)
                IntStream.range(0, ROOM).takeWhile(i -> room[i] != UNTOUCHED).count());
    }

    public int[] integers(int pname) {
        return integers(out -> gl.glGetIntegerv(pname, out, 0));
    }

    public int[] fixed(int pname) {
        return integers(out -> gl.glGetFixedv(pname, out, 0));
    }

    public float[] floats(int pname) {
        return floats(out -> gl.glGetFloatv(pname, out, 0));
    }

    /** The red, green, blue and alpha bytes of a pixel, as one number. */
    public int pixel(int x, int y) {
        ByteBuffer pixel = ByteBuffer.allocate(4);
        accepts(() -> gl.glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel));
        return pixel.getInt(0);
    }

    /** Neither these calls nor those before them gave an error. */
    public void accepts(Runnable calls) {
        calls.run();
        assertError(GL_NO_ERROR);
    }

    /** The call gives this error alone, and changes nothing (ES 1.1 §2.5). */
    public void refuses(int error, Runnable call) {
        changesNothing(() -> {
            call.run();
            assertError(error);
        });
    }

    public void refusesQuery(int error, Consumer<int[]> query) {
        refuses(error, () -> assertThat(integers(query)).isEmpty());
    }

    /** The call throws exactly this, sets no flag and changes nothing. */
    public void throwsOnly(Class<? extends RuntimeException> type, Runnable call) {
        changesNothing(() -> assertThatThrownBy(call::run).isExactlyInstanceOf(type));
    }

    private void changesNothing(Runnable call) {
        assertError(GL_NO_ERROR);
        List<Object> before = snapshot();
        call.run();
        assertError(GL_NO_ERROR);
        assertThat(snapshot()).isEqualTo(before);
    }

    private void assertError(int expected) {
        assertThat(TokenNames.name(gl.glGetError())).isEqualTo(TokenNames.name(expected));
    }

    /** Every variable, and the contents of every bound object and of the colour buffer. */
    public List<Object> snapshot() {
        List<Object> values = new ArrayList<>();
        List<StateVector> named = new ArrayList<>();
        IntStream.range(0, 8).forEach(i -> named.addAll(List.of(state.light(i), state.clipPlane(i))));
        for (StateVector unit : state.units()) {
            for (TextureKind kind : TextureKind.values()) {
                Texture texture = state.texture(unit, kind);
                named.add(texture.parameters());
                texture.targets()
                        .forEach(face -> IntStream.range(0, 3)
                                .forEach(level -> values.add(contents(texture.image(face, level)))));
            }
        }
        for (Variable<?> variable : StateTable.all()) {
            (variable.group().scope() == QueryGroup.Scope.NAMED ? named : state.vectorsOf(variable))
                    .forEach(vector -> values.add(vector.get(variable)));
        }
        for (BufferTarget target : BufferTarget.values()) {
            values.add(state.get(ContextState.binding(target))
                    .map(buffer -> List.of(buffer.usage(), buffer.bytesFrom(0).hashCode())));
        }
        values.add(state.get(StateTable.RENDERBUFFER).flatMap(Renderbuffer::image));
        values.add(state.get(StateTable.FRAMEBUFFER).map(framebuffer -> Map.copyOf(framebuffer.attachments())));
        values.add(contents(state.drawTarget().color()));
        return values;
    }

    private static Object contents(Optional<Image> image) {
        return image.map(each -> List.of(each, Arrays.hashCode(each.values())));
    }
}
