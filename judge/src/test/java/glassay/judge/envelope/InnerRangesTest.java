package glassay.judge.envelope;

import static javax.microedition.khronos.opengles.GL10.GL_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_CLAMP_TO_EDGE;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_LOGIC_OP;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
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
import static javax.microedition.khronos.opengles.GL10.GL_INVERT;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_LESS;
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
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA_SATURATE;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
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
import static javax.microedition.khronos.opengles.GL11.GL_CLEAR;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_COORD_REPLACE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_DOT3_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_INTERPOLATE;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11Ext.GL_TEXTURE_CROP_RECT_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_ADD;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_REVERSE_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_MIRRORED_REPEAT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.engine.Reply;
import glassay.judge.envelope.range.PixelSet;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;
import org.junit.jupiter.api.Test;

/** Inner ranges lie within the whole ones and leave no trace, so screening changes no verdict. */
class InnerRangesTest {
    private static final int VERTICES = 6;

    /** Far less than the slack with which a value is taken to a level. */
    private static final double ROUNDING = 1e-12;

    private static final int[] CAPABILITIES = {
        GL_BLEND,
        GL_DEPTH_TEST,
        GL_STENCIL_TEST,
        GL_FOG,
        GL_DITHER,
        GL_ALPHA_TEST,
        GL_POINT_SPRITE_OES,
        GL_LINE_SMOOTH,
        GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SCISSOR_TEST
    };

    /** The bits of its images stay unknown. */
    private static final String FRAMEBUFFER = """
            glBindTexture(GL_TEXTURE_2D, 100)
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, %1$d, %1$d, 0)
            glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1)
            glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_DEPTH_COMPONENT16_OES, %1$d, %1$d)
            glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1)
            glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 100, 0)
            glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_DEPTH_ATTACHMENT_OES, GL_RENDERBUFFER_OES, 1)
            glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES)
            """;

    private static final float[] EXTREMES = {0, 1, -1, 1e-30f, 1e30f, Float.NaN, 4096.3f, -2047.7f, 65536.5f, -3e6f};

    @Property(seed = "1", tries = 600)
    @StatisticsReport(StatisticsReportMode.OFF)
    void eachLiesWithinTheWholeRange(@ForAll long seed) {
        EnvelopeRenderer renderer = new RandomFrame(seed, 20).renderer;
        Supplier<double[]> ends = () -> renderer.clientState().drawTarget().buffers().stream()
                .map(renderer.contents::of)
                .flatMap(ranges -> IntStream.range(0, ranges.height()).mapToObj(ranges::row))
                .flatMapToDouble(row -> Arrays.stream(row.ends()))
                .toArray();
        List<double[]> found = new ArrayList<>();
        renderer.pending.withInner(PixelSet.ALL, renderer.contents, () -> found.add(ends.get()));
        double[] inner = found.get(0);
        renderer.pending.finish();
        double[] whole = ends.get();
        assertThat(IntStream.range(0, whole.length)
                        .filter(i -> !((i % 2 == 0 ? 1 : -1) * (inner[i] - whole[i]) >= -ROUNDING)))
                .isEmpty();
        expectOften("an inner range is narrower", !Arrays.equals(inner, whole), 25);
    }

    /** A pixel that has the reference's colour is passed without its limits. */
    @Property(seed = "4", tries = 200)
    void theReferenceLiesWithinItsLimits(@ForAll long seed) {
        Box box = new Box(0, 0, 20, 20);
        Picture picture = new RandomFrame(seed, box.width()).renderer.picture(box);
        Readout whole = picture.compare(picture.preferred());
        assertThat(whole.within(box).filter(i -> whole.excess(i, whole.reference()[i]) > 0))
                .isEmpty();
    }

    @Property(seed = "2", tries = 100)
    @StatisticsReport(StatisticsReportMode.OFF)
    void screeningChangesNoVerdictAndNoLimit(@ForAll long seed) {
        expectOften("a pixel needs no limits", lastScreened(seed, 24, 1) >= 0, 50);
    }

    /** So few pixels differ that no band is given up. */
    @Property(seed = "3", tries = 6)
    @StatisticsReport(StatisticsReportMode.OFF)
    void norDoesItOverSeveralBands(@ForAll long seed) {
        expectOften("the second band is screened", lastScreened(seed, 140, 10) > 130, 50);
    }

    private static void expectOften(String event, boolean happened, int percent) {
        Statistics.label(event)
                .collect(happened)
                .coverage(coverage -> coverage.check(true).percentage(share -> share >= percent));
    }

    /**
     * Judges colours at and just beyond the limits in one of so many pixels, with screening and without.
     *
     * @return the last row in which an inner range has stood for the limits, or -1
     */
    private static int lastScreened(long seed, int side, int rarity) {
        Random random = new Random(seed);
        Box box = new Box(random.nextInt(4), random.nextInt(4), side - 3, side - 3);
        Picture unscreened = new RandomFrame(seed, side).renderer.picture(box);
        Readout whole = unscreened.compare(unscreened.preferred());
        ByteBuffer bytes = ByteBuffer.wrap(unscreened.preferred().bytes().clone());
        for (int i = 0; i < whole.low().length; i += rarity) {
            int channel = random.nextInt(4);
            int low = Rgba.component(whole.low()[i], channel);
            int high = Rgba.component(whole.high()[i], channel);
            int[] values = {low - 1, low, high, high + 1, Rgba.component(whole.reference()[i], channel) ^ 1};
            bytes.put(4 * i + channel, (byte) values[random.nextInt(values.length)]);
        }
        Reply reply = Reply.ofBytes(bytes.array());
        Picture picture = new RandomFrame(seed, side).renderer.picture(box);
        Readout screened = picture.screen(reply);
        int[] seen = screened.observed();
        assertThat(whole.within(box).filter(i -> screened.excess(i) != whole.excess(i, seen[i])))
                .isEmpty();
        assertThat(picture.compare(reply).low()).isEqualTo(whole.low());
        assertThat(picture.compare(reply).high()).isEqualTo(whole.high());
        return whole.within(box)
                .filter(i -> seen[i] != whole.reference()[i] && screened.low()[i] == screened.high()[i])
                .filter(i -> whole.low()[i] != whole.high()[i])
                .map(i -> box.y() + i / box.width())
                .max()
                .orElse(-1);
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
            if (random.nextInt(10) > 0) {
                renderer.clear(0.3f, 0.6f);
            }
            if (random.nextInt(6) == 0) {
                renderer.run(FRAMEBUFFER, side).clear(0.7f, 0.4f);
            }
            gl.glScissor(2, 3, side - 5, side - 4);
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
                if (random.nextInt(6) == 0) {
                    gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[] {-3, 1, any(5, 70), 9}, 0);
                    gl.glDrawTexfOES(1.3f, 2, 0.5f, random.nextFloat(1, side), side);
                }
                if (random.nextInt(4) == 0) {
                    gl.glClear(any(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT));
                }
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
            gl.glDepthFunc(any(GL_LESS, GL_LEQUAL, GL_NOTEQUAL));
            gl.glStencilFunc(any(GL_EQUAL, GL_LEQUAL), any(0, 0, 1), any(1, -1));
            gl.glStencilOp(GL_INCR, GL_KEEP, any(GL_INCR, GL_INVERT));
            gl.glStencilMask(any(-1, -1, 2));
            enable(GL_COLOR_LOGIC_OP, random.nextInt(8) == 0);
            gl.glLogicOp(GL_CLEAR + random.nextInt(16));
            gl.glColorMask(true, random.nextInt(6) > 0, true, true);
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
            int side = any(1, 4, 12, 16, 32);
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
            if (!cube && format == GL_RGB && random.nextBoolean()) {
                gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, side, side);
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
