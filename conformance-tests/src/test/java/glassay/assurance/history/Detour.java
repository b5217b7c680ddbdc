package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Changes to the sound context that are undone, last first, when it is closed. */
final class Detour implements AutoCloseable {
    private final Port port;
    private final Gles gl;
    private final Deque<Runnable> undoing = new ArrayDeque<>();

    Detour(Port port) {
        this.port = port;
        this.gl = port.gl();
    }

    <T> void change(T old, T value, Consumer<T> setter) {
        if (!Objects.deepEquals(old, value)) {
            setter.accept(value);
            afterwards(() -> setter.accept(old));
        }
    }

    void afterwards(Runnable action) {
        undoing.push(action);
    }

    void enable(int capability, boolean on) {
        change(port.enabled(capability), on, value -> set(capability, value));
    }

    void enable(int unit, int capability, boolean on) {
        change(port.enabled(unit, capability), on, value -> port.runOnUnit(unit, () -> set(capability, value)));
    }

    void activate(int unit) {
        change(port.activeUnit(), unit, value -> gl.glActiveTexture(GL_TEXTURE0 + value));
    }

    void bind(int unit, int texture) {
        change(
                port.boundTexture(unit),
                texture,
                name -> port.runOnUnit(unit, () -> gl.glBindTexture(GL_TEXTURE_2D, name)));
    }

    void environment(int unit, int pname, int setting) {
        change(
                port.environment(unit, pname),
                setting,
                value -> port.runOnUnit(unit, () -> gl.glTexEnvi(GL_TEXTURE_ENV, pname, value)));
    }

    /** Combines the texture with the previous colour by one function for colour and one for alpha. */
    void combine(int unit, int color, int alpha) {
        int[][] settings = {
            {GL_TEXTURE_ENV_MODE, GL_COMBINE},
            {GL_COMBINE_RGB, color},
            {GL_COMBINE_ALPHA, alpha},
            {GL_SRC0_RGB, GL_TEXTURE},
            {GL_SRC1_RGB, GL_PREVIOUS},
            {GL_RGB_SCALE, 1},
            {GL_SRC0_ALPHA, GL_TEXTURE},
            {GL_SRC1_ALPHA, GL_PREVIOUS},
            {GL_ALPHA_SCALE, 1},
            {GL_OPERAND0_RGB, GL_SRC_COLOR},
            {GL_OPERAND1_RGB, GL_SRC_COLOR},
            {GL_OPERAND0_ALPHA, GL_SRC_ALPHA},
            {GL_OPERAND1_ALPHA, GL_SRC_ALPHA}
        };
        for (int[] setting : settings) {
            environment(unit, setting[0], setting[1]);
        }
    }

    void matrix(int mode, float[] matrix) {
        change(port.matrix(mode), matrix, value -> load(mode, value));
    }

    void textureMatrix(int unit, float[] matrix) {
        change(
                port.onUnit(unit, () -> port.matrix(GL_TEXTURE)),
                matrix,
                value -> port.runOnUnit(unit, () -> load(GL_TEXTURE, value)));
    }

    void globalAmbient(float[] color) {
        change(
                port.reals(GL_LIGHT_MODEL_AMBIENT, 4),
                color,
                value -> gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, value, 0));
    }

    void blendFactors(List<Integer> factors) {
        change(port.blendFactors(), factors, value -> {
            if (port.has("GL_OES_blend_func_separate")) {
                gl.glBlendFuncSeparate(value.get(0), value.get(1), value.get(2), value.get(3));
            } else {
                gl.glBlendFunc(value.get(0), value.get(1));
            }
        });
    }

    void scissor(int... box) {
        change(port.integers(GL_SCISSOR_BOX), box, value -> gl.glScissor(value[0], value[1], value[2], value[3]));
    }

    /** Keeps every fragment from the framebuffer. */
    void discard() {
        enable(GL_SCISSOR_TEST, true);
        scissor(0, 0, 0, 0);
    }

    @Override
    public void close() {
        while (!undoing.isEmpty()) {
            undoing.pop().run();
        }
    }

    private void set(int capability, boolean on) {
        if (on) {
            gl.glEnable(capability);
        } else {
            gl.glDisable(capability);
        }
    }

    private void load(int mode, float[] matrix) {
        int current = port.integer(GL_MATRIX_MODE);
        gl.glMatrixMode(mode);
        gl.glLoadMatrixf(matrix, 0);
        gl.glMatrixMode(current);
    }
}
