package glassay.model.primitive;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.direct;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.List;
import org.junit.jupiter.api.Test;

/** ES 1.1 §2.8, §3.3 to §3.5, §3.8 and §4.2.3. */
class PrimitiveStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void badSizesAndTokensAreRefused() {
        context.refuses(GL_INVALID_VALUE, () -> gl.glPointSize(0));
        context.refuses(GL_INVALID_VALUE, () -> gl.glLineWidthx(0));
        context.refuses(GL_INVALID_VALUE, () -> gl.glFogx(GL_FOG_DENSITY, -1));
        for (int pname : List.of(GL_POINT_SIZE_MIN, GL_POINT_SIZE_MAX, GL_POINT_FADE_THRESHOLD_SIZE)) {
            context.refuses(GL_INVALID_VALUE, () -> gl.glPointParameterx(pname, -1));
            context.accepts(() -> gl.glPointParameterx(pname, 0));
        }
        context.refuses(GL_INVALID_ENUM, () -> gl.glPointParameterf(GL_POINT_DISTANCE_ATTENUATION, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glPointParameterf(GL_POINT_SIZE, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glFogf(GL_FOG_COLOR, 1));
        context.refuses(GL_INVALID_ENUM, () -> gl.glFogf(GL_FOG_MODE, GL_NEAREST));
        context.refuses(GL_INVALID_ENUM, () -> gl.glFogx(GL_FOG_MODE, GL_LINEAR << 16));
        context.refuses(GL_INVALID_ENUM, () -> gl.glFrontFace(GL_FRONT));
        context.refuses(GL_INVALID_ENUM, () -> gl.glCullFace(GL_CW));
    }

    @Test
    void sizesAreKeptAsGivenAndTheFogColorIsClamped() {
        gl.glPointSize(5000);
        gl.glFogx(GL_FOG_MODE, GL_EXP2);
        gl.glFogfv(GL_FOG_COLOR, new float[] {2, -2, 0.5f, 1}, 0);
        gl.glPolygonOffsetx(-0x18000, 0x20000);

        assertThat(context.floats(GL_POINT_SIZE)).containsExactly(5000);
        assertThat(context.integers(GL_FOG_MODE)).containsExactly(GL_EXP2);
        assertThat(context.floats(GL_FOG_COLOR)).containsExactly(1, 0, 0.5f, 1);
        assertThat(context.floats(GL_POLYGON_OFFSET_FACTOR)).containsExactly(-1.5f);
        assertThat(context.floats(GL_POLYGON_OFFSET_UNITS)).containsExactly(2);
    }

    @Test
    void aRefusedDrawOrClearLeavesThePixels() {
        gl.glClearColor(1, 1, 1, 1);
        gl.glVertexPointer(2, GL_BYTE, 0, direct(8).put(0, new byte[] {-1, -1, 1, -1, 1, 1, -1, 1}));
        gl.glEnableClientState(GL_VERTEX_ARRAY);

        context.refuses(GL_INVALID_VALUE, () -> gl.glClear(GL_COLOR_BUFFER_BIT | 0x200));
        context.refuses(GL_INVALID_ENUM, () -> gl.glDrawArrays(GL_QUADS, 0, 4));
        context.refuses(GL_INVALID_VALUE, () -> gl.glDrawArrays(GL_TRIANGLES, 0, -3));
        context.refuses(GL_INVALID_ENUM, () -> gl.glDrawElements(GL_POINTS, 1, GL_SHORT, direct(2)));
        context.refuses(GL_INVALID_VALUE, () -> gl.glDrawElements(GL_POINTS, -1, GL_UNSIGNED_BYTE, direct(2)));
        context.refuses(GL_INVALID_VALUE, () -> gl.glDrawTexiOES(0, 0, 0, 8, 0));
        gl.glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
        assertThat(context.pixel(5, 40)).isEqualTo(0xFFFFFFFF);
    }

    @Test
    void anyOfSeveralErrorsMayBeGivenAndWhatIsNoNumberIsUndefined() {
        SteeredGl other = new SteeredGl();

        other.allows(() -> other.gl.glDrawArrays(GL_QUADS, 0, -1), "INVALID_VALUE", "INVALID_ENUM");
        assertThat(other.outcomes(() -> other.gl.glLineWidth(Float.NaN)).unconstrained())
                .isTrue();
        assertThat(other.outcomes(() -> other.gl.glLineWidth(Float.MAX_VALUE)).unconstrained())
                .isFalse();
        assertThat(other.outcomes(() -> other.gl.glDrawArrays(GL_POINTS, -1, 0)).unconstrained())
                .isTrue();
    }
}
