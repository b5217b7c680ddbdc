package glassay.raster.fragment;

import static glassay.state.StateTable.*;
import static glassay.state.image.PixelFormat.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.raster.Scene;
import glassay.state.Attribute;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.object.Texture;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TextureFunction;
import glassay.state.token.texture.TextureKind;
import glassay.state.token.texture.Wrap;
import java.util.Arrays;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexturingTest {
    private final Scene scene = new Scene(8);

    /** A chain whose level n is the flat luminance 40n. */
    private static Image[] chain(int size) {
        return IntStream.rangeClosed(0, Image.log2(size))
                .mapToObj(level -> Scene.upload(
                        LUMINANCE_8,
                        size >> level,
                        level,
                        IntStream.generate(() -> 40 * level)
                                .limit((long) size * size >> 2 * level)
                                .toArray()))
                .toArray(Image[]::new);
    }

    private static int[] numbers(String text) {
        return Pattern.compile(" +")
                .splitAsStream(text)
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** With three texels, u runs from -1.75 in steps of 1 at the pixel centres. */
    @ParameterizedTest
    @CsvSource({
        "REPEAT,          NEAREST, 100 200 0 100 200 0 100 200",
        "CLAMP_TO_EDGE,   NEAREST, 0 0 0 100 200 200 200 200",
        "MIRRORED_REPEAT, NEAREST, 100 0 0 100 200 200 100 0",
        "REPEAT,          LINEAR,  75 175 50 75 175 50 75 175",
        "CLAMP_TO_EDGE,   LINEAR,  0 0 0 75 175 200 200 200",
        "MIRRORED_REPEAT, LINEAR,  125 25 0 75 175 200 125 25"
    })
    void wrapsEachAxisByItsOwnMode(Wrap wrap, MagFilter filter, String expected) {
        MinFilter same = MinFilter.valueOf(filter.name());
        scene.texture(same, filter, Scene.upload(LUMINANCE_8, 3, 0, 0, 100, 200))
                .parameters()
                .set(WRAP_S, wrap);
        assertThat(scene.fill(-0.75, 0, 5.75 / 3, 0).reds(3)).isEqualTo(numbers(expected));

        scene.texture(same, filter, Scene.upload(LUMINANCE_8, 1, 0, 0, 100, 200))
                .parameters()
                .set(WRAP_T, wrap);
        scene.array(Attribute.TEXTURE_COORD, 2, 0, -0.75, 0, 5.75 / 3, 0, -0.75, 0, 5.75 / 3);
        assertThat(scene.fill(0).reds(3)).isEqualTo(numbers(expected));
    }

    /** A quarter of the way across lies between the first two texels. From 2^14 on, the position is too large for an int. */
    @ParameterizedTest
    @CsvSource({"0.25", "-0.75", "8191.25", "8192.25", "-8192.75", "16384.25", "-16384.75", "1048576.25"})
    void aRepeatingTextureIsTheSameFarOut(double s) {
        scene.texture(
                MinFilter.LINEAR, MagFilter.LINEAR, Scene.upload(LUMINANCE_8, 4, 0, 0, 100, 200, 40, 0, 100, 200, 40));
        assertThat(scene.fill(s, 0.5, s, 0.5).reds(3)).containsOnly(50);
    }

    @Property(seed = "11", tries = 200)
    void linearFilteringFollowsEquation318(@ForAll long seed) {
        Random random = new Random(seed);
        int[] texels = random.ints(16, 0, 256).toArray();
        float s = 8 * random.nextFloat() - 4;
        float t = 8 * random.nextFloat() - 4;
        Scene own = new Scene(1);
        own.texture(MinFilter.LINEAR, MagFilter.LINEAR, Scene.upload(LUMINANCE_8, 4, 0, texels));
        double expected = 0;
        for (int j = -20; j < 20; j++) {
            for (int i = -20; i < 20; i++) {
                expected += Math.max(0, 1 - Math.abs(4 * s - 0.5 - i))
                        * Math.max(0, 1 - Math.abs(4 * t - 0.5 - j))
                        * texels[4 * (j & 3) + (i & 3)];
            }
        }

        assertThat((double) own.fill(s, t, s, t).reds(0)[0]).isCloseTo(expected, within(0.53));
    }

    /** The texture is 8 wide, so s running from 0 to ρ gives the scale factor ρ. */
    @ParameterizedTest
    @CsvSource({
        "LINEAR,                 NEAREST, 4,    0",
        "NEAREST_MIPMAP_NEAREST, NEAREST, 1.41, 0",
        "NEAREST_MIPMAP_NEAREST, NEAREST, 1.42, 40",
        "LINEAR_MIPMAP_NEAREST,  LINEAR,  5.6,  80",
        "LINEAR_MIPMAP_NEAREST,  LINEAR,  100,  120",
        "LINEAR_MIPMAP_LINEAR,   LINEAR,  3,    63",
        "LINEAR_MIPMAP_LINEAR,   LINEAR,  100,  120",
        "LINEAR_MIPMAP_LINEAR,   LINEAR,  1.3,  15",
        "NEAREST_MIPMAP_LINEAR,  NEAREST, 1.3,  15",
        "NEAREST_MIPMAP_LINEAR,  LINEAR,  1.3,  0"
    })
    void choosesLevelsByTheScaleFactor(MinFilter min, MagFilter mag, double scale, int expected) {
        scene.texture(min, mag, chain(8));

        assertThat(scene.fill(0, 0, scale, 0).plane(0)).containsOnly(expected);
        assertThat(scene.fill(0, 0, 0, scale).plane(0)).containsOnly(expected);
    }

    @Test
    void aOneToOneMappingMagnifiesAndASmallerOneMinifies() {
        scene.texture(MinFilter.LINEAR, MagFilter.NEAREST, Scene.upload(LUMINANCE_8, 2, 0, 0, 200));

        assertThat(scene.fill(0.125, 0, 4.125, 0).plane(0)).containsOnly(0, 200);
        assertThat(scene.fill(0, 0, 8, 0).plane(0)).containsOnly(100);
    }

    @Test
    void linesScaleAlongTheirLengthAndPointsNotAtAll() {
        scene.texture(MinFilter.LINEAR_MIPMAP_LINEAR, MagFilter.LINEAR, chain(8));
        scene.array(Attribute.TEXTURE_COORD, 2, 0, 0, 2.5, 0).draw(PrimitiveMode.LINES, 2, 0.5, 0.5, 4.5, 3.5);
        assertThat(scene.pixel(0, 0)[0]).isEqualTo(80);

        scene.enable(POINT_SPRITE).enable(COORD_REPLACE).draw(PrimitiveMode.POINTS, 2, 0.5, 0.5);
        assertThat(scene.pixel(0, 0)[0]).isZero();
    }

    /** With w or q going from 1 to 3, s = 4f / (3 - 2f) at the fraction f of the way, so ρ = 12 / (3 - 2f)². */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theScaleFactorFollowsPerspectiveAndProjection(boolean byW) {
        scene.texture(MinFilter.LINEAR_MIPMAP_LINEAR, MagFilter.LINEAR, chain(8));
        if (byW) {
            scene.array(Attribute.TEXTURE_COORD, 2, 0, 0, 4, 0, 0, 0, 4, 0);
            scene.draw(PrimitiveMode.TRIANGLE_STRIP, 4, 0, 0, 0, 1, 24, 0, 0, 3, 0, 8, 0, 1, 24, 24, 0, 3);
        } else {
            scene.array(Attribute.TEXTURE_COORD, 4, 0, 0, 0, 3, 4, 0, 0, 1, 0, 0, 0, 3, 4, 0, 0, 1)
                    .fill(0);
        }

        for (int x = 0; x < 8; x++) {
            double lambda = Math.log(12 / Math.pow(3 - (x + 0.5) / 4, 2)) / Math.log(2);
            assertThat((double) scene.reds(4)[x]).isCloseTo(40 * Math.min(3, lambda), within(0.52));
        }
    }

    /** Face f holds 10f + 1 to 10f + 4. The minor coordinates are positive and then negative, in the order x, y, z. */
    @ParameterizedTest
    @CsvSource({
        " 2, 1, -1, 2", "-2, 1, -1, 11", "1,  2, -1, 22", "1, -2, -1, 34", "1, -1,  2, 44", "1, -1, -2, 53",
        " 2, -1, -1, 4", "-2, -1, -1, 13", "-1, 2, -1, 21", "-1, -2, -1, 33", "1, 1, 2, 42", "1, 1, -2, 51"
    })
    void cubeMapsFollowTheFaceTable(double x, double y, double z, int expected) {
        Texture cube = scene.texture(TextureKind.CUBE_MAP, MinFilter.NEAREST, MagFilter.NEAREST);
        for (int face = 0; face < 6; face++) {
            int[] texels = IntStream.rangeClosed(10 * face + 1, 10 * face + 4).toArray();
            cube.setImage(ImageTarget.FACES.get(face), Scene.upload(LUMINANCE_8, 2, 0, texels));
        }

        assertThat(scene.set(CURRENT_TEXTURE_COORDS, Scene.vector(x, y, z, -5))
                        .fill(0)
                        .plane(0))
                .containsOnly(expected);
    }

    @Test
    void cubeMapsScaleByTheCoordinatesInTheFace() {
        Texture cube = scene.texture(TextureKind.CUBE_MAP, MinFilter.LINEAR_MIPMAP_LINEAR, MagFilter.LINEAR);
        ImageTarget.FACES.forEach(face -> Arrays.stream(chain(32)).forEach(level -> cube.setImage(face, level)));
        scene.array(Attribute.TEXTURE_COORD, 3, -3, 0, -3, -3, 0, 3, -3, 0, -3, -3, 0, 3);

        assertThat(scene.fill(0).plane(0)).containsOnly(80);
    }

    @Test
    void anIncompleteTextureTurnsItsUnitOff() {
        scene.texture(MinFilter.LINEAR_MIPMAP_LINEAR, MagFilter.LINEAR, chain(2)[0]);
        assertThat(scene.fill(0).plane(0)).containsOnly(255);
        assertThat(scene.texel(LUMINANCE_8, 7).fill(0).plane(0)).containsOnly(7);
        assertThat(scene.enable(TEXTURE_CUBE_MAP).fill(0).plane(0)).containsOnly(255);
    }

    /** The fragment is (0.2, 0.4, 0.6, 0.8) and the constant is (1, 0, 0.2, 0.4). */
    @ParameterizedTest
    @CsvSource({
        "REPLACE,  ALPHA_8,            51,            51 102 153 51",
        "REPLACE,  RGB_888,            1 2 3,         1 2 3 204",
        "REPLACE,  LUMINANCE_ALPHA_88, 9 7,           9 9 9 7",
        "MODULATE, ALPHA_8,            85,            51 102 153 68",
        "MODULATE, RGBA_8888,          255 85 0 170,  51 34 0 136",
        "DECAL,    RGB_888,            1 2 3,         1 2 3 204",
        "DECAL,    RGBA_8888,          255 0 153 85,  119 68 153 204",
        "BLEND,    LUMINANCE_8,        85,            119 68 119 204",
        "BLEND,    RGBA_8888,          255 0 170 85,  255 102 85 68",
        "ADD,      RGBA_8888,          10 20 200 85,  61 122 255 68"
    })
    void fixedFunctions(TextureFunction function, PixelFormat format, String texel, String expected) {
        assertThat(environment(function).texel(format, numbers(texel)).fill(0).pixel(0, 0))
                .isEqualTo(numbers(expected));
    }

    /** The arguments are the texel (200, 100, 255, 50), the fragment, and the constant's alpha. */
    @ParameterizedTest
    @CsvSource({
        "REPLACE,     REPLACE,     2, 1, 255 200 255 50",
        "MODULATE,    ADD,         4, 1, 160 160 255 254",
        "ADD,         MODULATE,    1, 4, 251 202 255 160",
        "ADD_SIGNED,  SUBTRACT,    2, 1, 247 149 255 0",
        "INTERPOLATE, ADD_SIGNED,  1, 2, 111 101 194 253",
        "SUBTRACT,    INTERPOLATE, 1, 1, 149 0 102 142"
    })
    void combiners(CombineFunction rgb, CombineFunction alpha, float rgbScale, float alphaScale, String expected) {
        environment(TextureFunction.COMBINE).texel(RGBA_8888, 200, 100, 255, 50);
        scene.set(COMBINE_RGB, rgb).set(COMBINE_ALPHA, alpha).set(RGB_SCALE, rgbScale);

        assertThat(scene.set(ALPHA_SCALE, alphaScale).fill(0).pixel(0, 0)).isEqualTo(numbers(expected));
    }

    @Test
    void dotProductsFillThreeOrFourComponents() {
        // 4 (0.15 + 0.05 + 0.01) = 0.84, and the alphas are modulated.
        environment(TextureFunction.COMBINE).texel(RGBA_8888, 0, 0, 153, 85);

        assertThat(scene.set(COMBINE_RGB, CombineFunction.DOT3_RGB).fill(0).pixel(0, 0))
                .containsExactly(214, 214, 214, 68);
        assertThat(scene.set(COMBINE_RGB, CombineFunction.DOT3_RGBA).fill(0).pixel(0, 0))
                .containsOnly(214);
    }

    @ParameterizedTest
    @CsvSource({"SRC_COLOR, 10", "ONE_MINUS_SRC_COLOR, 245", "SRC_ALPHA, 40", "ONE_MINUS_SRC_ALPHA, 215"})
    void theCrossbarReadsALaterUnit(CombineOperand operand, int expected) {
        environment(TextureFunction.COMBINE).texel(LUMINANCE_8, 1).set(COMBINE_RGB, CombineFunction.REPLACE);
        scene.set(SOURCES_RGB.get(0), new CombineSource.Unit(3)).set(OPERANDS_RGB.get(0), operand);
        assertThat(scene.fill(0).pixel(0, 0)).as("while unit 3 is off").containsExactly(51, 102, 153, 204);

        scene.set(ACTIVE_TEXTURE, 3).texel(RGBA_8888, 10, 20, 30, 40).set(ENV_MODE, TextureFunction.COMBINE);
        scene.set(COMBINE_RGB, CombineFunction.REPLACE).set(SOURCES_RGB.get(0), CombineSource.Core.PREVIOUS);
        assertThat(scene.fill(0).pixel(0, 0)[0]).isEqualTo(expected);
        assertThat(scene.set(SOURCES_RGB.get(0), CombineSource.Core.PRIMARY_COLOR)
                        .fill(0)
                        .pixel(0, 0)[0])
                .isEqualTo(51);
    }

    private Scene environment(TextureFunction function) {
        return scene.color(0.2, 0.4, 0.6, 0.8)
                .set(ENV_COLOR, Scene.vector(1, 0, 0.2, 0.4))
                .set(ENV_MODE, function);
    }
}
