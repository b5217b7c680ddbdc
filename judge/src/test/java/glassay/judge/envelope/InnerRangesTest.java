package glassay.judge.envelope;

import static javax.microedition.khronos.opengles.GL10.GL_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_CLAMP_TO_EDGE;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_DST_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_EQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_EXP;
import static javax.microedition.khronos.opengles.GL10.GL_EXP2;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_GREATER;
import static javax.microedition.khronos.opengles.GL10.GL_INCR;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_MIPMAP_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_LUMINANCE_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_MODULATE;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST_MIPMAP_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_NOTEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_REPEAT;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_RGB;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA_SATURATE;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_T;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_FAN;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT_5_6_5;
import static javax.microedition.khronos.opengles.GL10.GL_ZERO;
import static javax.microedition.khronos.opengles.GL11.GL_ADD_SIGNED;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_COORD_REPLACE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_DOT3_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_INTERPOLATE;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_ADD;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_REVERSE_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_MIRRORED_REPEAT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.PixelSet;
import glassay.model.pixel.Readout;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.SurfaceFormat;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Inner ranges lie within the whole ones and leave no trace, so screening changes no verdict. */
class InnerRangesTest {
    private static final int VERTICES = 6;

    /** Far less than the slack with which a value is taken to a level. */
    private static final double ROUNDING = 1e-12;

    private static final int[] CAPABILITIES = {
        GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_FOG, GL_DITHER, GL_ALPHA_TEST, GL_POINT_SPRITE_OES, GL_LINE_SMOOTH
    };
    private static final float[] EXTREMES = {0, 1, -1, 1e-30f, 1e30f, Float.NaN, 4096.3f, -2047.7f, 65536.5f, -3e6f};

    @Property(seed = "1", tries = 400)
    void eachLiesWithinTheWholeRange(@ForAll long seed) {
        EnvelopeRenderer renderer = new RandomFrame(seed, 20).renderer;
        Image image = renderer.clientState().readTarget().color().orElseThrow();
        RangeImage ranges = renderer.contents.of(image);
        Supplier<double[]> ends = () -> IntStream.range(0, ranges.height())
                .mapToObj(y -> ranges.row(y).ends())
                .flatMapToDouble(Arrays::stream)
                .toArray();

        List<double[]> found = new ArrayList<>();
        renderer.pending.withInner(PixelSet.ALL, renderer.contents, () -> found.add(ends.get()));
        double[] inner = found.get(0);
        renderer.pending.finish();
        double[] whole = ends.get();

        assertThat(IntStream.range(0, whole.length)
                        .filter(i -> !((i % 2 == 0 ? 1 : -1) * (inner[i] - whole[i]) >= -ROUNDING)))
                .isEmpty();
    }

    /** The larger side takes more than one band of rows. */
    @Property(seed = "2", tries = 60)
    void screeningLeavesEveryWrongPixelAndTheSameLimits(@ForAll long seed) {
        Random random = new Random(seed);
        int side = random.nextInt(10) == 0 ? 140 : 24;
        Readout unscreened = new RandomFrame(seed, side).renderer.read();
        EnvelopeRenderer renderer = new RandomFrame(seed, side).renderer;
        int[] colors = new int[side * side];
        Arrays.setAll(colors, i -> {
            int step = 1 << (Byte.SIZE * random.nextInt(4));
            int limit = random.nextBoolean()
                    ? unscreened.high()[i] + step
                    : unscreened.low()[i] - step;
            return random.nextBoolean()
                    ? unscreened.reference()[i]
                    : (unscreened.reference()[i] & ~(0xFF * step)) | (limit & 0xFF * step);
        });

        BitSet doubtful = renderer.doubtful(colors);

        assertThat(IntStream.range(0, colors.length)
                        .filter(i -> unscreened.excess(i, colors[i]) > 0 && !doubtful.get(i)))
                .isEmpty();
        assertThat(renderer.read().low()).isEqualTo(unscreened.low());
        assertThat(renderer.read().high()).isEqualTo(unscreened.high());
    }

    @Test
    void aFilteredColourThatIsTwoStepsOffNeedsNoLimits() {
        EnvelopeRenderer renderer = EnvelopeRenderer.of(140, EnvelopeRenderer.RGBA8888, 0);
        renderer.clear(0, 1);
        EnvelopeRenderer.texels(renderer.gl, GL_TEXTURE_2D, 0, 2, 0x400000FF, 0x800000FF);
        renderer.texture(GL_LINEAR, GL_LINEAR);
        renderer.fill(0, 0, 1, 1);
        int[] colors = renderer.clientState()
                .readTarget()
                .color()
                .orElseThrow()
                .values()
                .clone();
        Arrays.setAll(colors, i -> colors[i] + (i == 19_000 ? 5 : 2));

        assertThat(renderer.doubtful(colors).stream()).containsExactly(19_000);
    }

    /** The draw still holds the ranges that the depth buffer had, so a trial that wrote to them would make it fail its own test. */
    @Test
    void aDrawWhoseDepthBufferBecameUndefinedKeepsItsLimits() {
        EnvelopeRenderer renderer = EnvelopeRenderer.of(16, EnvelopeRenderer.RGBA8888, 0);
        renderer.clear(0, 1);
        EnvelopeRenderer.texels(renderer.gl, GL_TEXTURE_2D, 0, 1, 0xFF0000FF);
        renderer.texture(GL_LINEAR, GL_LINEAR);
        renderer.gl.glEnable(GL_DEPTH_TEST);
        renderer.fill(0);
        renderer.shared.forget(renderer.clientState().drawTarget().depth().orElseThrow());

        renderer.doubtful(new int[16 * 16]);

        assertThat(renderer.red(3, 9)).containsExactly(255, 255);
    }

    /** A few draws with random textures and state, whose ranges are still to be found. */
    private static final class RandomFrame {
        final EnvelopeRenderer renderer;
        private final Random random;
        private final Gles gl;
        private final boolean extreme;

        RandomFrame(long seed, int side) {
            random = new Random(new SplittableRandom(seed).nextLong());
            extreme = random.nextInt(4) == 0;
            DeviceCapabilities device = DeviceCapabilities.reference(
                    Extension.IMPLEMENTED,
                    new SurfaceFormat(
                            side,
                            side,
                            random.nextInt(4) == 0 ? EnvelopeRenderer.RGB565 : EnvelopeRenderer.RGBA8888,
                            any(0, 0, 0, 4)));
            renderer = new EnvelopeRenderer(random.nextInt(6) == 0 ? device.withVersion("OpenGL ES-CL 1.1") : device);
            gl = renderer.gl;
            renderer.clear(0.3f, 0.6f);
            for (int draw = random.nextInt(3); draw >= 0; draw--) {
                state();
                texture(0, true);
                texture(1, random.nextInt(3) == 0);
                float[] positions = numbers(4 * VERTICES, -1.3f, 1.3f);
                boolean perspective = random.nextBoolean();
                for (int i = 0; i < VERTICES; i++) {
                    positions[4 * i + 3] = perspective ? random.nextFloat(0.6f, 2) : 1;
                }
                EnvelopeRenderer.draw(
                        gl,
                        any(GL_POINTS, GL_LINE_STRIP, GL_TRIANGLE_STRIP, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN),
                        4,
                        positions);
            }
        }

        private void state() {
            for (int capability : CAPABILITIES) {
                enable(capability, random.nextInt(4) == 0);
            }
            gl.glBlendFunc(
                    any(GL_ONE, GL_SRC_ALPHA, GL_DST_COLOR, GL_SRC_ALPHA_SATURATE),
                    any(GL_ZERO, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR));
            gl.glBlendEquation(any(GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT));
            gl.glAlphaFunc(any(GL_GREATER, GL_LEQUAL, GL_NOTEQUAL), any(0, 1, 2) / 2f);
            gl.glStencilFunc(GL_EQUAL, 0, 1);
            gl.glStencilOp(GL_INCR, GL_KEEP, GL_INCR);
            gl.glFogx(GL_FOG_MODE, any(GL_LINEAR, GL_EXP, GL_EXP2));
            gl.glPointSize(random.nextFloat(1, 12));
            gl.glLineWidth(random.nextFloat(1, 6));
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(numbers(4 * VERTICES, any(0, 1), 1.2f)));
        }

        private void texture(int unit, boolean enabled) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            boolean cube = random.nextInt(3) == 0;
            enable(GL_TEXTURE_2D, enabled);
            enable(GL_TEXTURE_CUBE_MAP, enabled && cube);
            int target = cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
            int[] name = new int[1];
            gl.glGenTextures(1, name, 0);
            gl.glBindTexture(target, name[0]);
            images(cube);
            gl.glTexParameteri(
                    target,
                    GL_TEXTURE_MIN_FILTER,
                    any(
                            GL_NEAREST,
                            GL_LINEAR,
                            GL_LINEAR_MIPMAP_NEAREST,
                            GL_NEAREST_MIPMAP_LINEAR,
                            GL_LINEAR_MIPMAP_LINEAR,
                            GL_LINEAR_MIPMAP_LINEAR));
            gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, any(GL_NEAREST, GL_LINEAR, GL_LINEAR));
            gl.glTexParameteri(target, GL_TEXTURE_WRAP_S, any(GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT));
            gl.glTexParameteri(target, GL_TEXTURE_WRAP_T, any(GL_REPEAT, GL_CLAMP_TO_EDGE));
            gl.glTexEnvi(
                    GL_TEXTURE_ENV,
                    GL_TEXTURE_ENV_MODE,
                    any(GL_REPLACE, GL_REPLACE, GL_MODULATE, GL_BLEND, GL_COMBINE));
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, any(GL_INTERPOLATE, GL_SUBTRACT, GL_ADD_SIGNED, GL_DOT3_RGB));
            gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, any(0, 1));
            int size = cube ? 3 : any(2, 2, 4);
            float reach = any(1, 2, 2, 30, 3000);
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
            gl.glTexCoordPointer(
                    size,
                    GL_FLOAT,
                    0,
                    EnvelopeRenderer.floats(numbers(size * VERTICES, size == 4 ? -0.1f : -reach, reach)));
        }

        /** Masked bytes make many cells of equal texels, which have no error. */
        private void images(boolean cube) {
            int format = any(GL_RGBA, GL_RGBA, GL_RGB, GL_ALPHA, GL_LUMINANCE_ALPHA);
            int type = format == GL_RGB && random.nextBoolean() ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE;
            int side = any(1, 4, 16, 32);
            int mask = any(-1, -1, 0x80FF0180);
            for (int face = 0; face < (cube ? 6 : 1); face++) {
                for (int level = 0; side >> level > 0; level++) {
                    int size = side >> level;
                    int[] texels = random.ints((long) size * size)
                            .map(texel -> texel & mask)
                            .toArray();
                    gl.glTexImage2D(
                            cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D,
                            level,
                            format,
                            size,
                            size,
                            0,
                            format,
                            type,
                            IntBuffer.wrap(texels));
                }
            }
        }

        private void enable(int capability, boolean enabled) {
            if (enabled) {
                gl.glEnable(capability);
            } else {
                gl.glDisable(capability);
            }
        }

        private int any(int... values) {
            return values[random.nextInt(values.length)];
        }

        private float[] numbers(int count, float least, float most) {
            float[] numbers = new float[count];
            for (int i = 0; i < count; i++) {
                numbers[i] = extreme && random.nextInt(12) == 0
                        ? EXTREMES[random.nextInt(EXTREMES.length)]
                        : random.nextFloat(least, most);
            }
            return numbers;
        }
    }
}
