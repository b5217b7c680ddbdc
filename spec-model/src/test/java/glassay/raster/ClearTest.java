package glassay.raster;

import static glassay.state.StateTable.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.value.Box;
import glassay.state.value.ColorMask;
import glassay.state.value.Vec4;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ClearTest {
    @Test
    void obeysTheScissorAndTheMasks() {
        Scene scene =
                new Scene(2).set(CLEAR_STENCIL, 0x1F0).set(CLEAR_DEPTH, 0.25f).clear(Vec4.ONE);
        scene.enable(SCISSOR_TEST).set(SCISSOR_BOX, new Box(1, -5, Integer.MAX_VALUE, 6));
        scene.set(COLOR_MASK, new ColorMask(true, false, true, false)).set(DEPTH_MASK, false);
        scene.set(STENCIL_WRITE_MASK, 0x3C).set(CLEAR_STENCIL, 0x0F).set(CLEAR_DEPTH, 1f);
        scene.clear(Scene.vector(0.2, 0, 0, 0));

        assertThat(scene.pixel(1, 0)).containsExactly(51, 255, 0, 255);
        assertThat(scene.plane(0)).containsExactly(255, 51, 255, 255);
        assertThat(scene.stencils()).containsExactly(0xF0, 0xCC, 0xF0, 0xF0);
        assertThat(scene.depths()).containsOnly(16384);
    }

    @Test
    void dithersAsDrawingDoes() {
        BitDepths narrow = BitDepths.color(5, 6, 5, 0);
        Scene cleared = new Scene(8, narrow, 0).clear(Scene.vector(10.25 / 31, 0.3, 0.7, 0));
        Scene drawn = new Scene(8, narrow, 0).color(10.25 / 31, 0.3, 0.7, 0).fill(0);

        // Levels 10 and 11 of 31 read back as 82 and 90, and a quarter of the pixels take the higher.
        assertThat(cleared.plane(0)).containsOnly(82, 90);
        assertThat(Arrays.stream(cleared.plane(0)).filter(red -> red == 90)).hasSize(16);
        assertThat(Scene.read(drawn.buffer(Channel.RED))).isEqualTo(Scene.read(cleared.buffer(Channel.RED)));
        assertThat(cleared.plane(3)).containsOnly(255);
    }

    @Test
    void reachesEverySample() {
        assertThat(new Scene(2, Scene.FULL, 4).clear(Vec4.ONE).plane(0)).containsOnly(255);
    }
}
