package glassay.raster;

import static glassay.state.StateTable.*;

import glassay.api.ClientMemory;
import glassay.api.Extension;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderTarget;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Pointer;
import glassay.state.object.SharedObjects;
import glassay.state.object.Texture;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.StencilAction;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Box;
import glassay.state.value.EyeVector;
import glassay.state.value.Matrix;
import glassay.state.value.MatrixStack;
import glassay.state.value.Vec4;
import glassay.state.variable.Variable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A context set up directly. Its projection makes x and y window coordinates, and z from 0 to 1 the depth. */
public final class Scene {
    public static final BitDepths FULL = new BitDepths(8, 8, 8, 8, 16, 8);

    public final ContextState state;
    public final Rasterizer rasterizer;
    public final int size;

    public Scene(int size) {
        this(size, FULL, 0);
    }

    /** A square surface. A size that is a power of two keeps the projection exact. */
    public Scene(int size, BitDepths bits, int samples) {
        SurfaceFormat surface = new SurfaceFormat(size, size, bits, samples);
        this.size = size;
        state = new ContextState(
                DeviceCapabilities.reference(EnumSet.allOf(Extension.class), surface),
                new SharedObjects(),
                RenderTarget.of(surface));
        rasterizer = new Rasterizer(state);
        double scale = 2.0 / size;
        matrix(PROJECTION, scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, 2, 0, -1, -1, -1, 1);
    }

    public <T> Scene set(Variable<T> variable, T value) {
        state.set(variable, value);
        return this;
    }

    public Scene enable(Variable<Boolean> capability) {
        return set(capability, true);
    }

    public Scene matrix(Variable<MatrixStack> stack, double... columnMajor) {
        return set(stack, MatrixStack.INITIAL.withTop(Matrix.exact(columnMajor)));
    }

    public Scene color(double red, double green, double blue, double alpha) {
        return set(CURRENT_COLOR, vector(red, green, blue, alpha));
    }

    public static Vec4 vector(double x, double y, double z, double w) {
        return new Vec4((float) x, (float) y, (float) z, (float) w);
    }

    public static ByteBuffer memory(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }

    public static ByteBuffer bytes(int... values) {
        ByteBuffer memory = memory(values.length);
        Arrays.stream(values).forEach(value -> memory.put((byte) value));
        return memory.rewind();
    }

    public Scene array(Attribute attribute, int components, ComponentType type, int stride, ByteBuffer memory) {
        Pointer pointer = new Pointer.Client(new ClientMemory(memory));
        return enable(attribute.enabled()).set(attribute.array(), new VertexArray(components, type, stride, pointer));
    }

    public Scene array(Attribute attribute, int components, double... values) {
        ByteBuffer memory = memory(4 * values.length);
        Arrays.stream(values).forEach(value -> memory.putFloat((float) value));
        return array(attribute, components, ComponentType.FLOAT, 0, memory.rewind());
    }

    public Scene clipPlane(int index, Vec4 plane) {
        state.clipPlane(index).set(CLIP_PLANE, new EyeVector(plane, 0));
        state.clipPlane(index).set(CLIP_PLANE_ENABLED, true);
        return this;
    }

    public Scene draw(PrimitiveMode mode, int components, double... positions) {
        array(Attribute.VERTEX, components, positions);
        rasterizer.drawArrays(mode, 0, positions.length / components);
        return this;
    }

    /** Covers the surface at a depth, with a strip whose corners are in reading order from the bottom left. */
    public Scene fill(double z) {
        return draw(PrimitiveMode.TRIANGLE_STRIP, 3, 0, 0, z, size, 0, z, 0, size, z, size, size, z);
    }

    /** Covers the surface with texture coordinates that run from (s0, t0) to (s1, t1). */
    public Scene fill(double s0, double t0, double s1, double t1) {
        return array(Attribute.TEXTURE_COORD, 2, s0, t0, s1, t0, s0, t1, s1, t1).fill(0);
    }

    public Scene clear(Vec4 color) {
        set(CLEAR_COLOR, color).rasterizer.clear(true, true, true);
        return this;
    }

    /** Makes the stencil buffer count fragments. */
    public Scene counting() {
        return enable(STENCIL_TEST).set(STENCIL_DEPTH_PASS, StencilAction.INCR);
    }

    public static Image image(PixelFormat format, int width, int height, int level) {
        return new Image(new Image.Layout(format, width, height, level), format.nominalBits(), 1);
    }

    /** An image from unpadded client bytes. */
    public static Image upload(PixelFormat format, int width, int level, int... data) {
        Image image = image(format, width, data.length / format.bytesPerPixel() / width, level);
        PixelTransfer.unpack(bytes(data), format, 1, image, new Box(0, 0, width, image.height()));
        return image;
    }

    /** Enables 2D texturing on the active unit with a new texture of these levels. */
    public Texture texture(MinFilter min, MagFilter mag, Image... levels) {
        Texture texture = texture(TextureKind.TEXTURE_2D, min, mag);
        Arrays.stream(levels).forEach(level -> texture.setImage(ImageTarget.TEXTURE_2D, level));
        return texture;
    }

    public Texture texture(TextureKind kind, MinFilter min, MagFilter mag) {
        Texture texture = new Texture(1, kind);
        texture.parameters().set(MIN_FILTER, min);
        texture.parameters().set(MAG_FILTER, mag);
        enable(kind == TextureKind.CUBE_MAP ? TEXTURE_CUBE_MAP : TEXTURE_2D);
        set(ContextState.binding(kind), Optional.of(texture));
        return texture;
    }

    /** Gives the active unit a texture of one texel. */
    public Scene texel(PixelFormat format, int... data) {
        texture(MinFilter.NEAREST, MagFilter.NEAREST, upload(format, 1, 0, data));
        return this;
    }

    /** The bytes of a whole image, read back as RGBA. */
    public static int[] read(Image image) {
        ByteBuffer memory = memory(4 * image.width() * image.height());
        PixelTransfer.pack(image, new Box(0, 0, image.width(), image.height()), PixelFormat.RGBA_8888, 1, memory);
        return unsigned(memory);
    }

    public static int[] unsigned(ByteBuffer memory) {
        return IntStream.range(0, memory.capacity())
                .map(i -> memory.get(i) & 0xFF)
                .toArray();
    }

    public int[] pixel(int x, int y) {
        int at = 4 * (y * size + x);
        return Arrays.copyOfRange(read(buffer(Channel.RED)), at, at + 4);
    }

    /** One component of every pixel. */
    public int[] plane(int channel) {
        int[] bytes = read(buffer(Channel.RED));
        return IntStream.range(0, size * size).map(i -> bytes[4 * i + channel]).toArray();
    }

    /** The red of a row. */
    public int[] reds(int y) {
        return Arrays.copyOfRange(plane(0), y * size, (y + 1) * size);
    }

    public int[] depths() {
        return buffer(Channel.DEPTH).values();
    }

    public int[] stencils() {
        return buffer(Channel.STENCIL).values();
    }

    public Image buffer(Channel channel) {
        return state.drawTarget().buffer(channel).orElseThrow();
    }

    /** The stencil counts as text, top row first, with a space between rows and a dot for 0. */
    public String counts() {
        StringJoiner rows = new StringJoiner(" ");
        for (int y = size - 1; y >= 0; y--) {
            rows.add(Arrays.stream(stencils(), y * size, (y + 1) * size)
                    .mapToObj(count -> count == 0 ? "." : Integer.toString(count))
                    .collect(Collectors.joining()));
        }
        return rows.toString();
    }
}
