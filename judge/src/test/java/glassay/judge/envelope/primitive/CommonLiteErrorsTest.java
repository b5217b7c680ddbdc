package glassay.judge.envelope.primitive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import glassay.api.Extension;
import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.PrimitiveMode;
import org.junit.jupiter.api.Test;

/** What the absolute error of fixed point adds to the size of a point and to a depth (ES 1.1 §2.1.1). */
class CommonLiteErrorsTest {
    private static final double OPERATION = Allowance.FIXED_POINT_ERROR.value();
    private static final double OPERATIONS = Allowance.OPERATIONS.value() * OPERATION;

    private static EnvelopeRenderer renderer(String calls) {
        return new EnvelopeRenderer(DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT)
                        .withVersion("OpenGL ES-CL 1.1"))
                .run(calls);
    }

    /** At an eye distance of a half, and with a w of 2. */
    private static Footprint point(String calls) {
        return renderer("glEnable(GL_POINT_SMOOTH); glScalef(0.5f, 0.5f, 0.5f); " + calls)
                .footprints(PrimitiveMode.POINTS, 4, 1.2f, 0, 1.6f, 2)
                .get(0);
    }

    @Test
    void aSmallDivisorMakesAnAttenuatedSizeDoubtful() {
        Footprint plain = point("glPointSize(20)");
        Footprint attenuated = point(
                "glPointSize(5); glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, new float[] {0.0025f, 0.04f, 0.16f}, 0)");
        double divisor = 1 / 16.0;
        double byDistance = 0.04 + 2 * 0.16 * 0.5;
        double ofDivisor = OPERATIONS + 2 * attenuated.fixedPoint.eye() * byDistance;

        assertThat(attenuated.fixedPoint.eye()).isPositive();
        assertThat(2 * (attenuated.columns.high - plain.columns.high))
                .isCloseTo(20 * (ofDivisor / divisor + OPERATION / 4), withinPercentage(0.05));
    }

    @Test
    void aDepthIsOffByTheErrorOfItsDivision() {
        EnvelopeRenderer renderer = renderer("glEnable(GL_DEPTH_TEST); glScalef(0.5f, 0.5f, 0.5f)");
        Footprint point =
                renderer.footprints(PrimitiveMode.POINTS, 4, 0, 0, 0, 0.01f).get(0);
        double ofDivision = point.fixedPoint.device(2, point.vertex(0).w()) / 2;

        Range depth = renderer.fragment(point, 8, 8, Possibility.MUST).get(4);

        assertThat(ofDivision).isGreaterThan(OPERATIONS);
        assertThat(depth.high - 0.5).isBetween(ofDivision + OPERATIONS, ofDivision + 2 * OPERATIONS);
    }
}
