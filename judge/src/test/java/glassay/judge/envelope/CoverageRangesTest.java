package glassay.judge.envelope;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.model.pixel.Readout;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** With 4 subpixel bits, a vertex may move by 1/16 pixel. */
class CoverageRangesTest {
    private static EnvelopeRenderer black(int size, int samples) {
        EnvelopeRenderer renderer = EnvelopeRenderer.of(size, EnvelopeRenderer.RGBA8888, samples);
        renderer.clear(0, 0);
        return renderer;
    }

    private static String map(int size, int mode, float... positions) {
        EnvelopeRenderer renderer = black(size, 0);
        EnvelopeRenderer.draw(renderer.gl, mode, 2, positions);
        return renderer.map();
    }

    @Test
    void centresOnAnUnsharedEdgeMayGoEitherWay() {
        assertThat(map(4, GL_TRIANGLES, 0, 0, 4, 0, 0, 4)).isEqualTo("?... #?.. ##?. ###?");
    }

    @Test
    void anEdgeIsInDoubtWithinOneSubpixelOfACentre() {
        assertThat(map(2, GL_TRIANGLE_STRIP, 0, 0, 1.55f, 0, 0, 2, 1.55f, 2)).isEqualTo("#? #?");
        assertThat(map(2, GL_TRIANGLE_STRIP, 0, 0, 1.57f, 0, 0, 2, 1.57f, 2)).isEqualTo("## ##");
        assertThat(map(2, GL_TRIANGLE_STRIP, 0, 0, 1.43f, 0, 0, 2, 1.43f, 2)).isEqualTo("#. #.");
    }

    @Test
    void sharedEdgesAndTheHubOfAFanAreCoveredExactlyOnce() {
        EnvelopeRenderer renderer = black(3, 0);
        renderer.gl.glEnable(GL_COLOR_LOGIC_OP);
        renderer.gl.glLogicOp(GL_INVERT);
        EnvelopeRenderer.draw(renderer.gl, GL_TRIANGLE_FAN, 2, 1.5f, 1.5f, 0, 0, 3, 0, 3, 3, 0, 3, 0, 0);
        assertThat(renderer.map()).isEqualTo("### ### ###");
    }

    @Test
    void aTriangleDrawnBetweenTwoNeighboursMayEndUpOnTopOrBeneath() {
        EnvelopeRenderer renderer = black(2, 0);
        renderer.gl.glEnableClientState(GL_COLOR_ARRAY);
        float[] colors = new float[36];
        Arrays.fill(colors, 12, 24, 1);
        renderer.gl.glColorPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(colors));
        EnvelopeRenderer.draw(renderer.gl, GL_TRIANGLES, 2, 0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 2, 1.2f, 2, 0, 2, 2, 0, 2);
        assertThat(renderer.map()).isEqualTo(".. .?");
    }

    @Test
    void aPointOnAPixelBoundaryMayLandOnEitherSide() {
        assertThat(map(3, GL_POINTS, 1.3f, 1.8f)).isEqualTo("... .#. ...");
        assertThat(map(3, GL_POINTS, 1, 1.5f)).isEqualTo("... ??. ...");
    }

    @Test
    void aWidePointHasItsRoundedSize() {
        EnvelopeRenderer renderer = black(4, 0);
        renderer.gl.glPointSize(2.4f);
        EnvelopeRenderer.draw(renderer.gl, GL_POINTS, 2, 1.7f, 2.3f);
        assertThat(renderer.map()).isEqualTo(".... .##. .##. ....");
    }

    @Test
    void aThinLineMayStrayByOnePixel() {
        assertThat(map(7, GL_LINES, 2.5f, 3.5f, 4.5f, 3.5f))
                .isEqualTo("....... ....... .?????. .?????. .?????. ....... .......");
    }

    @Test
    void theCoreOfAWideLineIsCertain() {
        EnvelopeRenderer renderer = black(7, 0);
        renderer.gl.glLineWidth(3);
        EnvelopeRenderer.draw(renderer.gl, GL_LINES, 2, 0.5f, 3.5f, 6.5f, 3.5f);
        assertThat(renderer.map()).isEqualTo("....... ??????? ??????? ??###?? ??????? ??????? .......");
    }

    @Test
    void aSmoothPointHasFullCoverageOnlyWellInside() {
        EnvelopeRenderer renderer = black(16, 0);
        renderer.gl.glEnable(GL_POINT_SMOOTH);
        renderer.gl.glEnable(GL_BLEND);
        renderer.gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
        renderer.gl.glPointSize(8);
        EnvelopeRenderer.draw(renderer.gl, GL_POINTS, 2, 8.5f, 8.5f);
        assertThat(renderer.red(10, 8)).containsExactly(255, 255);
        assertThat(renderer.red(12, 8)).containsExactly(0, 255);
        assertThat(renderer.red(14, 8)).containsExactly(0, 0);
    }

    @Test
    void samplesMayLieAPixelFromTheCentre() {
        EnvelopeRenderer renderer = black(8, 4);
        EnvelopeRenderer.draw(renderer.gl, GL_TRIANGLE_STRIP, 2, 0, 0, 5, 0, 0, 8, 5, 8);
        assertThat(renderer.map().split(" ", -1)[3]).isEqualTo("?###??..");
    }

    @Test
    void aTextureRectangleCoversTheCentresInsideIt() {
        EnvelopeRenderer renderer = black(3, 0);
        renderer.gl.glDrawTexfOES(1, 0, 0, 1.5f, 2);
        assertThat(renderer.map()).isEqualTo("... .#? .#?");
    }

    /** From (0.75, 1) to (2.25, 3.25): it overlaps columns 0 to 2 and rows 1 to 3, and only touches row 0. */
    @Test
    void aTextureRectangleMayCoverEachPixelThatItOverlaps() {
        EnvelopeRenderer renderer = black(5, 0);
        renderer.gl.glDrawTexfOES(0.75f, 1, 0, 1.5f, 2.25f);
        assertThat(renderer.map()).isEqualTo("..... ???.. ?#?.. ?#?.. .....");
    }

    @Test
    void aDrawByIndicesCoversWhatItsVerticesDoAndTheReferenceLiesWithin() {
        EnvelopeRenderer renderer = black(4, 0).run("""
        glEnableClientState(GL_VERTEX_ARRAY); glVertexPointer(2, GL_BYTE, 0, direct(new byte[] {4, 4, 0, 4, 4, 0, 0, 0}))
        glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, direct(new byte[] {3, 2, 1}))
        """);
        assertThat(renderer.map()).isEqualTo("?... #?.. ##?. ###?");
        Readout pixels = renderer.read();
        assertThat(pixels.worst(pixels.within(pixels.area()))).isEmpty();
    }
}
