package glassay.raster.scan;

import static glassay.state.StateTable.*;
import static glassay.state.token.PrimitiveMode.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.raster.Scene;
import glassay.state.Attribute;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageTest {
    private final Scene scene = new Scene(4).counting();

    @Test
    void samplesOnLeftAndBottomEdgesAreInside() {
        assertThat(scene.draw(TRIANGLES, 2, 0.5, 0.5, 3.5, 0.5, 0.5, 3.5).counts())
                .isEqualTo(".... 1... 11.. 111.");
    }

    @Test
    void aTriangleWithoutAreaHasNoFragments() {
        assertThat(scene.draw(TRIANGLES, 2, 0.5, 0.5, 1.5, 1.5, 3.5, 3.5).stencils())
                .containsOnly(0);
    }

    @Test
    void aHugeTriangleFillsTheViewportAndNoMore() {
        scene.set(VIEWPORT, new Box(1, 1, 2, 2)).draw(TRIANGLES, 2, -1e30, -1e30, 1e30, -1e30, 0, 1e30);

        assertThat(scene.counts()).isEqualTo(".... .11. .11. ....");
    }

    @ParameterizedTest
    @CsvSource({
        "0.2, 1.9, 2.0, .... .1.. .... ....",
        "2.4, 1.4, 1.6, .... 11.. 11.. ....",
        "2.5, 2.9, 1.1, .... .111 .111 .111",
        "4.0, 0.0, 0.0, .... .... 11.. 11.."
    })
    void aliasedPointsAreWholeSquares(float size, double x, double y, String counts) {
        assertThat(scene.set(POINT_SIZE, size).draw(POINTS, 2, x, y).counts()).isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.5, 0.5, 3.5, 3.5, .... ..1. .1.. 1...",
        "1, 3.5, 1.5, 0.5, 1.5, .... .... .111 ....",
        "1, 0.0, 2.0, 4.0, 2.0, .... .... 1111 ....",
        "1, 1.5, 1.5, 1.7, 1.6, .... .... .... ....",
        "2, 0.5, 2.2, 3.5, 2.2, .... 111. 111. ....",
        "3, 1.5, 0.5, 1.5, 2.5, .... .... 111. 111."
    })
    void linesLeaveDiamonds(float width, double x0, double y0, double x1, double y1, String counts) {
        assertThat(scene.set(LINE_WIDTH, width).draw(LINES, 2, x0, y0, x1, y1).counts())
                .isEqualTo(counts);
    }

    @Test
    void lineColoursFollowTheProjectionOfTheCentreAndWideLinesRepeatThem() {
        scene.array(Attribute.COLOR, 4, 0.2, 0, 0, 1, 0.8, 0, 0, 1).set(LINE_WIDTH, 3f);
        scene.draw(LINES, 2, 0.75, 1.5, 3.75, 1.5);

        // t is -1/12, 1/4 and 7/12.
        assertThat(List.of(scene.reds(0), scene.reds(2)))
                .allSatisfy(row -> assertThat(row).containsExactly(38, 89, 140, 0));
    }

    @Test
    void aSmoothPointCoversTheAreaOfItsCircle() {
        scene.enable(POINT_SMOOTH).set(POINT_SIZE, 2f).draw(POINTS, 2, 2, 2);

        assertThat(scene.counts()).isEqualTo(".... .11. .11. ....");
        assertThat((double) scene.pixel(1, 2)[3]).isCloseTo(255 * Math.PI / 4, within(1.0));
    }

    @Test
    void aSmoothLineCoversTheAreaOfItsRectangle() {
        scene.enable(LINE_SMOOTH).draw(LINES, 2, 0.8, 1.25, 3, 1.25);
        Scene slanted = new Scene(16).enable(LINE_SMOOTH).set(LINE_WIDTH, 2.5f).draw(LINES, 2, 11, 4, 5, 12);

        assertThat(Arrays.copyOf(scene.plane(3), 8)).containsExactly(13, 64, 64, 0, 38, 191, 191, 0);
        assertThat(Arrays.stream(slanted.plane(3)).sum() / 255.0).isCloseTo(25, within(0.05));
    }

    @Test
    void spritesRunTheirTextureFromTheTopLeft() {
        scene.texture(MinFilter.NEAREST, MagFilter.NEAREST, Scene.upload(PixelFormat.LUMINANCE_8, 2, 0, 1, 2, 3, 4));
        scene.enable(POINT_SPRITE).enable(POINT_SMOOTH).set(POINT_SIZE, 2f).draw(POINTS, 2, 3, 1);
        scene.enable(COORD_REPLACE).draw(POINTS, 2, 1, 1);

        assertThat(scene.reds(1)).containsExactly(1, 2, 1, 1);
        assertThat(scene.reds(0)).containsExactly(3, 4, 1, 1);
    }

    @Test
    void aTextureRectangleShowsItsCropAndIgnoresTheMatrices() {
        Image image = Scene.upload(PixelFormat.LUMINANCE_8, 4, 0, 1, 2, 3, 4, 5, 6, 7, 8);
        scene.texture(MinFilter.LINEAR, MagFilter.LINEAR, image).parameters().set(CROP_RECT, new Box(4, 1, -3, 1));
        scene.matrix(TEXTURE_MATRIX, new double[16]).set(VIEWPORT, Box.EMPTY).enable(DEPTH_TEST);
        scene.set(DEPTH_RANGE, Scene.vector(0.25, 0.75, 0, 0)).clear(Vec4.ZERO);
        scene.rasterizer.drawTexture(1, 2, 7, 3, 1);

        assertThat(scene.counts()).isEqualTo(".... .111 .... ....");
        assertThat(scene.reds(2)).containsExactly(0, 8, 7, 6);
        assertThat(scene.depths()[9]).isEqualTo(49151);
    }

    @Test
    void multisamplingResolvesEdgesUnlessItIsDisabled() {
        double[] toMidPixel = {0, 0, 1.5, 0, 0, 4, 1.5, 4};

        assertThat(multisampled().draw(TRIANGLE_STRIP, 2, toMidPixel).reds(1)).containsExactly(255, 128, 0, 0);
        assertThat(multisampled()
                        .set(MULTISAMPLE, false)
                        .draw(TRIANGLE_STRIP, 2, toMidPixel)
                        .reds(1))
                .containsExactly(255, 0, 0, 0);
        assertThat(multisampled().draw(LINES, 2, 2, 0, 2, 4).reds(1)).containsExactly(0, 128, 128, 0);
    }

    @Test
    void coverageControlsKeepAShareOfTheSamples() {
        Scene masked = multisampled().enable(SAMPLE_COVERAGE).set(SAMPLE_COVERAGE_VALUE, 0.25f);
        Scene byAlpha = multisampled().color(1, 1, 1, 0.5).enable(SAMPLE_ALPHA_TO_COVERAGE);

        assertThat(masked.fill(0).plane(0)).containsOnly(64);
        assertThat(masked.enable(SAMPLE_COVERAGE_INVERT)
                        .color(0, 1, 0, 1)
                        .fill(0)
                        .pixel(0, 0))
                .containsExactly(64, 255, 64, 255);
        assertThat(byAlpha.fill(0).pixel(0, 0)).containsExactly(128, 128, 128, 64);
        assertThat(byAlpha.enable(SAMPLE_ALPHA_TO_ONE).fill(0).pixel(0, 0)).containsExactly(128, 128, 128, 128);
    }

    @Test
    void smallMultisampledPointsFadeInsteadOfShrinking() {
        Scene faded =
                multisampled().set(POINT_FADE_THRESHOLD, 4f).set(POINT_SIZE, 2f).draw(POINTS, 2, 2, 2);

        assertThat(faded.pixel(1, 1)).containsExactly(255, 255, 255, 64);
        assertThat(faded.pixel(0, 0)[0]).isBetween(1, 254);
    }

    private static Scene multisampled() {
        return new Scene(4, Scene.FULL, 4);
    }
}
