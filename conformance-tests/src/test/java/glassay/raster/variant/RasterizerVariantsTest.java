package glassay.raster.variant;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.judge.envelope.Envelope;
import glassay.model.ReferenceEngine;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each deviation changes a pixel as the specification's formulas say, and the envelope holds the result. */
class RasterizerVariantsTest {
    private static final int SIZE = 8;
    private static final BitDepths RGBA8888 = SurfaceFormat.DEFAULT.bits();
    private static final BitDepths RGB565 = new BitDepths(5, 6, 5, 0, 16, 8);

    /** A scene, and the red of one of its pixels without and with a deviation. */
    private record Witness(int x, int y, int reference, int variant, Consumer<Gles> scene) {}

    private static Witness witness(Deviation deviation) {
        return switch (deviation) {
            case TOP_RIGHT_FILL -> new Witness(2, 2, 0, 255, gl -> square(gl, 0.5f, 2.5f));
            case FOUR_SUBPIXEL_BITS -> new Witness(0, 1, 0, 255, gl -> square(gl, 0.55f, 3));
            // The line enters column 2 at the height 1.9 and passes its centre at 2.15.
            case STEPPED_LINES -> new Witness(2, 1, 0, 255, gl -> draw(gl, GL_LINES, 2, 0, 0.9f, 6, 3.9f));
            // The line covers three quarters of row 2.
            case HARD_SMOOTH_EDGES ->
                new Witness(3, 2, 191, 255, gl -> {
                    gl.glEnable(GL_LINE_SMOOTH);
                    gl.glEnable(GL_BLEND);
                    gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
                    draw(gl, GL_LINES, 2, 0, 2.75f, 7, 2.75f);
                });
            case TRUNCATED_COLORS ->
                new Witness(0, 0, 128, 127, gl -> {
                    gl.glColor4f(127.9f / 255, 0, 0, 1);
                    square(gl, 0, SIZE);
                });
            case LOW_DITHER ->
                new Witness(0, 0, 255, 254, gl -> {
                    gl.glEnable(GL_DITHER);
                    square(gl, 0, SIZE);
                });
            // At 11/16 of the way from w = 1 to w = 3, the corrected weight is 11/26.
            case NO_PERSPECTIVE_CORRECTION ->
                new Witness(5, 0, 108, 175, gl -> {
                    gl.glEnableClientState(GL_COLOR_ARRAY);
                    gl.glColorPointer(4, GL_FLOAT, 0, floats(0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1));
                    draw(gl, GL_TRIANGLES, 4, 0, 0, 0, 1, 3 * SIZE, 0, 0, 3, 0, SIZE, 0, 1);
                });
            // With mu = mv = 2, the ideal level is 1.5, and the bounds are 1 and 2.
            case LOWEST_LEVEL_OF_DETAIL -> new Witness(0, 0, 120, 80, RasterizerVariantsTest::minified);
            case HIGHEST_LEVEL_OF_DETAIL -> new Witness(0, 0, 120, 160, RasterizerVariantsTest::minified);
            case MIPMAPPED_SPRITES ->
                new Witness(0, 0, 0, 160, gl -> {
                    mipmaps(gl);
                    gl.glEnable(GL_POINT_SPRITE_OES);
                    gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE);
                    gl.glPointSize(2);
                    draw(gl, GL_POINTS, 2, 1, 1);
                });
            // The centre of column 0 is 1.9375 from the point, which half of 3.6 does not reach and half of 4 does.
            case WHOLE_SPRITES ->
                new Witness(0, 3, 0, 255, gl -> {
                    gl.glEnable(GL_POINT_SPRITE_OES);
                    gl.glPointSize(3.6f);
                    draw(gl, GL_POINTS, 2, 2.4375f, 3.5f);
                });
            // exp(-0.7), against 7/16 of the way from 1 to exp(-1.6).
            case FOG_AT_VERTICES ->
                new Witness(3, 0, 127, 166, gl -> {
                    gl.glEnable(GL_FOG);
                    gl.glFogf(GL_FOG_DENSITY, 0.1f);
                    draw(gl, GL_TRIANGLES, 3, 0, 0, 0, SIZE, 0, -16, 0, SIZE, 0);
                });
            // At z = 0 the centre (2.5, 1.5) is 2.915 from the eye, and exp(-0.2915) is 0.747.
            case FOG_BY_DISTANCE ->
                new Witness(2, 1, 255, 191, gl -> {
                    gl.glEnable(GL_FOG);
                    gl.glFogf(GL_FOG_DENSITY, 0.1f);
                    square(gl, 0, SIZE);
                });
            // Both slopes are 0.01, so the depth 0.51 becomes 0.369 or 0.41.
            case OFFSET_BY_LARGER_SLOPE ->
                new Witness(0, 0, 255, 0, gl -> {
                    gl.glClearDepthf(0.39f);
                    gl.glClear(GL_DEPTH_BUFFER_BIT);
                    gl.glEnable(GL_DEPTH_TEST);
                    gl.glEnable(GL_POLYGON_OFFSET_FILL);
                    gl.glPolygonOffset(-10, 0);
                    draw(gl, GL_TRIANGLES, 3, 0, 0, 0, SIZE, 0, -16, 0, SIZE, -16);
                });
            case UNFADED_POINTS, FOUR_BIT_TEXTURES ->
                throw new IllegalArgumentException("the envelope holds only the choice that was measured");
        };
    }

    private static void square(Gles gl, float from, float to) {
        draw(gl, GL_TRIANGLE_STRIP, 2, from, from, to, from, from, to, to, to);
    }

    /** Each level has 80 more red than the one before. */
    private static void mipmaps(Gles gl) {
        for (int level = 0; SIZE >> level > 0; level++) {
            int[] texels = new int[SIZE * SIZE >> 2 * level];
            Arrays.fill(texels, Rgba.of(80 * level, 0, 0, 255));
            gl.glTexImage2D(
                    GL_TEXTURE_2D,
                    level,
                    GL_RGBA,
                    SIZE >> level,
                    SIZE >> level,
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    IntBuffer.wrap(texels));
        }
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glEnable(GL_TEXTURE_2D);
    }

    private static void minified(Gles gl) {
        mipmaps(gl);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, 2, 2, 0, 0, 2, 2));
        square(gl, 0, SIZE);
    }

    /** The envelope of a scene, with a variant's picture as the observed one. */
    private static Readout judge(Variant variant, BitDepths bits, Consumer<Gles> scene) {
        DeviceCapabilities capabilities =
                variant.capabilities(EnumSet.allOf(Extension.class), new SurfaceFormat(SIZE, SIZE, bits, 0));
        ContextState state = new ContextState(capabilities);
        Envelope envelope =
                new Envelope(state, (image, channel) -> Optional.of(image.bits().get(channel)));
        int[] reference = picture(new ReferenceEngine(state, envelope), scene);
        Image image = state.readTarget().color().orElseThrow();
        PixelLimits limits = envelope.limits(image, new Bounds(0, 0, SIZE, SIZE), PixelFormat.RGBA_8888)
                .orElseThrow();
        return new Readout(
                new Box(0, 0, SIZE, SIZE),
                reference,
                picture(variant.engine(capabilities), scene),
                limits.low(),
                limits.high(),
                limits.tolerance());
    }

    private static int[] picture(Engine engine, Consumer<Gles> scene) {
        Gles gl = Binding.over(engine);
        gl.glDisable(GL_DITHER);
        gl.glMatrixMode(GL_PROJECTION);
        gl.glOrthof(0, SIZE, 0, SIZE, -100, 100);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        scene.accept(gl);
        int[] pixels = new int[SIZE * SIZE];
        gl.glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, IntBuffer.wrap(pixels));
        assertThat(gl.glGetError()).isZero();
        return pixels;
    }

    private static void draw(Gles gl, int mode, int components, float... positions) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(components, GL_FLOAT, 0, floats(positions));
        gl.glDrawArrays(mode, 0, positions.length / components);
    }

    private static FloatBuffer floats(float... values) {
        return ByteBuffer.allocateDirect(4 * values.length)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .put(0, values);
    }

    private static void check(Deviation deviation, BitDepths bits, Witness witness) {
        Readout pixels = judge(Variant.of(deviation), bits, witness.scene());
        int index = pixels.index(witness.x(), witness.y());

        assertThat(pixels.reference()[index] & 0xFF).isEqualTo(witness.reference());
        assertThat(pixels.observed()[index] & 0xFF).isEqualTo(witness.variant());
        assertThat(List.of(witness.reference(), witness.variant()))
                .allSatisfy(red -> assertThat(red).isBetween(pixels.low()[index] & 0xFF, pixels.high()[index] & 0xFF));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"UNFADED_POINTS", "FOUR_BIT_TEXTURES"})
    void aDeviationChangesAPixelWithinTheEnvelope(Deviation deviation) {
        check(deviation, RGBA8888, witness(deviation));
    }

    /** Level 3 of 5 bits is 24.68 of 255. */
    @Test
    void truncationAppliesToReadingToo() {
        check(Deviation.TRUNCATED_COLORS, RGB565, new Witness(0, 0, 25, 24, gl -> {
            gl.glClearColor(3f / 31, 0, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
        }));
    }

    /** Level 27 of 5 bits is sampled as the byte 222, which is just under that level. */
    @Test
    void aRenderedTexelMayLoseALevelThroughItsByte() {
        check(Deviation.TRUNCATED_COLORS, RGB565, new Witness(0, 0, 222, 213, gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, ByteBuffer.allocate(4));
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1, 0);
            gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);

            gl.glClearColor(27f / 31, 0, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            gl.glEnable(GL_TEXTURE_2D);
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
            square(gl, 0, SIZE);
        }));
    }

    @Test
    void theOtherFillRuleMovesASpriteWhoseEdgesLieOnCentres() {
        check(Deviation.TOP_RIGHT_FILL, RGBA8888, new Witness(2, 2, 0, 255, gl -> {
            gl.glEnable(GL_POINT_SPRITE_OES);
            gl.glPointSize(2);
            draw(gl, GL_POINTS, 2, 1.5f, 1.5f);
        }));
    }

    @Test
    void aVariantReportsItsSubpixelBits() {
        Variant coarse = Variant.of(Deviation.FOUR_SUBPIXEL_BITS);
        int[] bits = new int[1];

        Binding.over(coarse.engine(coarse.capabilities(Set.of(), SurfaceFormat.DEFAULT)))
                .glGetIntegerv(GL_SUBPIXEL_BITS, bits, 0);

        assertThat(bits).containsExactly(4);
    }

    @Test
    void aVariantHasOneLevelOfDetail() {
        assertThatThrownBy(() -> Variant.of(Deviation.LOWEST_LEVEL_OF_DETAIL, Deviation.HIGHEST_LEVEL_OF_DETAIL))
                .hasMessageContaining("both the lowest and the highest");
    }
}
