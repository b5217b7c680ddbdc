package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;

/** Blending, dithering, logic operations and the colour mask. */
final class ColorOutputScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("blending.add", gl -> factors(gl, GL_FUNC_ADD)).withAlpha(),
            Scene.of("blending.subtract", gl -> factors(gl, GL_FUNC_SUBTRACT)).withAlpha(),
            Scene.of("blending.reverse-subtract", gl -> factors(gl, GL_FUNC_REVERSE_SUBTRACT))
                    .withAlpha(),
            Scene.of("blending.separate", ColorOutputScenes::separate).withAlpha(),
            Scene.of("blending.add-565", gl -> factors(gl, GL_FUNC_ADD)).on565(),
            Scene.of("output.dither-565", ColorOutputScenes::dither).on565(),
            Scene.of("output.logic-operations", ColorOutputScenes::logicOperations),
            Scene.of("output.logic-operations-565", ColorOutputScenes::logicOperations)
                    .on565(),
            Scene.of("output.color-mask", ColorOutputScenes::colorMask).withAlpha());

    private static final int SOURCE = 0xE0602099;
    private static final int DESTINATION = 0x3090D0C0;

    private ColorOutputScenes() {}

    private static void blend(Gles gl) {
        gl.glDisable(GL_BLEND);
        color(gl, DESTINATION);
        fill(gl);
        gl.glEnable(GL_BLEND);
        color(gl, SOURCE);
        fill(gl);
    }

    /** Orange on blue. The nine source factors across and the eight destination factors down, zero and one first. */
    private static void factors(Gles gl, int equation) {
        int[] sources = {
            GL_ZERO,
            GL_ONE,
            GL_DST_COLOR,
            GL_ONE_MINUS_DST_COLOR,
            GL_SRC_ALPHA,
            GL_ONE_MINUS_SRC_ALPHA,
            GL_DST_ALPHA,
            GL_ONE_MINUS_DST_ALPHA,
            GL_SRC_ALPHA_SATURATE
        };
        gl.glBlendEquation(equation);
        cells(gl, 9, 8, i -> {
            int row = i / 9;
            gl.glBlendFunc(sources[i % 9], row == 2 ? GL_SRC_COLOR : row == 3 ? GL_ONE_MINUS_SRC_COLOR : sources[row]);
            blend(gl);
        });
    }

    /** Add, subtract and reverse subtract: for colour across, for alpha down, with other factors for each. */
    private static void separate(Gles gl) {
        int[] equations = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT};
        gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        cells(gl, 3, 3, i -> {
            gl.glBlendEquationSeparate(equations[i % 3], equations[i / 3]);
            blend(gl);
        });
    }

    /** A dark ramp and a cleared patch: in bands above, and dithered below. */
    private static void dither(Gles gl) {
        gl.glClearColor(0.3f, 0.45f, 0.6f, 1);
        for (int bottom = 64; bottom >= 0; bottom -= 64) {
            int y = bottom;
            ramp(gl, () -> rect(gl, 0, y + 2, 100, y + 62), 0x202020FF, 0x706050FF, 0x202020FF, 0x706050FF);
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(104, y + 2, 22, 60);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glDisable(GL_SCISSOR_TEST);
            gl.glEnable(GL_DITHER);
        }
    }

    /**
     * The sixteen truth tables, from clear to set. The source is white in the upper half and the destination in the
     * left half, so the quarters count in binary: upper left 1, upper right 2, lower left 4, lower right 8.
     */
    private static void logicOperations(Gles gl) {
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ZERO, GL_ZERO);
        gl.glEnable(GL_COLOR_LOGIC_OP);
        cells(gl, 4, 4, i -> {
            for (int half = 0; half < 4; half++) {
                gl.glLogicOp(half < 2 ? GL_COPY : GL_CLEAR + i);
                color(gl, half % 2 == 0 ? WHITE : BLACK);
                rect(gl, half == 1 ? 0 : -1, half == 2 ? 0 : -1, half == 0 ? 0 : 1, half == 3 ? 0 : 1);
            }
        });
    }

    /** White through the sixteen masks, red lowest, on half-transparent black. The top of each cell is a clear. */
    private static void colorMask(Gles gl) {
        gl.glClearColor(1, 1, 1, 1);
        cells(gl, 4, 4, i -> {
            gl.glColorMask(true, true, true, true);
            color(gl, 0x00000080);
            fill(gl);
            gl.glColorMask((i & 1) != 0, (i & 2) != 0, (i & 4) != 0, (i & 8) != 0);
            color(gl, WHITE);
            rect(gl, -1, -1, 1, 0);
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(i % 4 * 32 + 4, 114 - i / 4 * 32, 24, 10);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glDisable(GL_SCISSOR_TEST);
        });
    }
}
