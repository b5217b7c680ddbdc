package glassay.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final Plane EXPECTED = new Plane(Plane.Kind.COLOR, 2, 2, new int[] {0, 0xFF5A5A5A, 0x00030201, 0});

    @Test
    void oneStepUnderZeroAlphaIsADifference() {
        Difference difference =
                new Difference(EXPECTED, new Plane(Plane.Kind.COLOR, 2, 2, new int[] {0, 0xFF5A5A5A, 0x00040201, 0}));

        assertThat(difference.isEmpty()).isFalse();
        assertThat(difference.summary())
                .isEqualTo("1 of 4 pixels differ; at (0, 1) expected (1, 2, 3, 0), observed (1, 2, 4, 0)");
        assertThat(difference.picture().values()).containsExactly(0xFF000000, 0xFF1E1E1E, 0xFF0000FF, 0xFF000000);
    }

    @Test
    void aPlaneDoesNotDifferFromItself() {
        assertThat(new Difference(EXPECTED, EXPECTED).isEmpty()).isTrue();
    }

    @Test
    void depthsAreShownUnsigned() {
        Difference difference = new Difference(
                new Plane(Plane.Kind.DEPTH, 1, 1, new int[] {-1}), new Plane(Plane.Kind.DEPTH, 1, 1, new int[] {0}));

        assertThat(difference.summary()).endsWith("expected 4294967295, observed 0");
    }

    @Test
    void planesOfAnotherShapeAreRefused() {
        assertThatThrownBy(() -> new Difference(EXPECTED, new Plane(Plane.Kind.COLOR, 4, 1, new int[4])))
                .hasMessage("Expected 2 x 2 color values, but got 4 x 1 color values.");
        assertThatThrownBy(() -> new Plane(Plane.Kind.COLOR, 2, 2, new int[3]))
                .hasMessageContaining("cannot hold 3 values");
    }

    @Test
    void bytesFromReadPixelsHaveRedFirst() {
        assertThat(Plane.ofRgba(1, 1, ByteBuffer.wrap(new byte[] {1, 2, 3, 4})).at(0, 0))
                .isEqualTo(0x04030201);
    }
}
