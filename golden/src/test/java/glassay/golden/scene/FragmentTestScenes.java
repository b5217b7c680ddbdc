package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.util.List;
import java.util.function.IntConsumer;

/** Fog, and the tests that discard fragments. Comparisons go in the order of their tokens, from never to always. */
final class FragmentTestScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("fragments.fog", FragmentTestScenes::fog),
            Scene.of("fragments.scissor", FragmentTestScenes::scissor),
            Scene.of("fragments.alpha-test", FragmentTestScenes::alphaTest),
            Scene.of("fragments.depth-test", FragmentTestScenes::depthTest),
            Scene.of("fragments.stencil-test", FragmentTestScenes::stencilTest),
            Scene.of("fragments.stencil-operations", FragmentTestScenes::stencilOperations),
            Scene.of("fragments.depth-and-stencil-masks", FragmentTestScenes::masks));

    private FragmentTestScenes() {}

    /** A chequered road that fades to pale blue: linear, exponential and squared. */
    private static void fog(Gles gl) {
        newTexture(gl, 2, checker(1, RED, BLACK));
        gl.glEnable(GL_FOG);
        gl.glFogfv(GL_FOG_COLOR, new float[] {0.7f, 0.9f, 1, 0}, 0);
        gl.glFogf(GL_FOG_START, 2);
        gl.glFogx(GL_FOG_END, fixed(6));
        gl.glFogf(GL_FOG_DENSITY, 0.25f);
        cells(gl, 3, 1, i -> {
            gl.glFogx(GL_FOG_MODE, new int[] {GL_LINEAR, GL_EXP, GL_EXP2}[i]);
            ground(gl, 7);
        });
    }

    /** Four windows, two of them off the edge, on a clear, a ramp, a star of lines and a field of points. */
    private static void scissor(Gles gl) {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(-10, 70, 60, 100);
        gl.glClearColor(1, 0.6f, 0, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glScissor(70, 75, 47, 41);
        ramp(gl, () -> rect(gl, 0, 0, SIDE, SIDE), RED, GREEN, BLUE, WHITE);
        gl.glScissor(15, 20, 45, 40);
        LineScenes.star(gl, 24, 3);
        gl.glScissor(74, -5, 100, 60);
        PointScenes.sizes(gl);
    }

    /** Stripes that are less than, equal to and greater than the reference: the rows count in binary, lowest left. */
    private static void comparisons(Gles gl, IntConsumer function, IntConsumer stripe) {
        cells(gl, 3, 8, i -> {
            color(gl, hue(2 * (i % 3)));
            stripe.accept(i % 3);
            function.accept(GL_NEVER + i / 3);
            fill(gl);
        });
    }

    private static void alphaTest(Gles gl) {
        gl.glEnable(GL_ALPHA_TEST);
        comparisons(
                gl,
                function -> gl.glAlphaFunc(function, 0.4f),
                stripe -> color(gl, hue(2 * stripe) & ~0xFF | 101 + stripe));
    }

    private static void depthTest(Gles gl) {
        gl.glClearDepthf(0.25f);
        gl.glClear(GL_DEPTH_BUFFER_BIT);
        gl.glEnable(GL_DEPTH_TEST);
        comparisons(gl, gl::glDepthFunc, stripe -> gl.glTranslatef(0, 0, 0.25f * stripe - 0.75f));
    }

    /** The mask hides the upper half of the stored 0xA5. */
    private static void stencilTest(Gles gl) {
        gl.glClearStencil(0xA5);
        gl.glClear(GL_STENCIL_BUFFER_BIT);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        int[] reference = new int[1];
        comparisons(
                gl, function -> gl.glStencilFunc(function, reference[0], 0x0F), stripe -> reference[0] = 0x34 + stripe);
    }

    /**
     * Down: keep, zero, replace by 2, increment, decrement, invert, and the two that wrap. Across: from 0 and from 255,
     * in each of the three slots. The result is shown: 0 red, 1 yellow, 2 green, 254 cyan, 255 blue.
     */
    private static void stencilOperations(Gles gl) {
        int[] operations = {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP};
        int[] results = {0, 1, 2, 254, 255};
        gl.glEnable(GL_STENCIL_TEST);
        cells(gl, 6, 8, i -> {
            int slot = i % 6 / 2;
            int[] slots = {GL_KEEP, GL_KEEP, GL_KEEP};
            slots[slot] = operations[i / 6];
            stencilFill(gl, GL_NEVER, i % 2 * 255, GL_REPLACE, GL_KEEP, GL_KEEP);
            if (slot == 1) {
                gl.glEnable(GL_DEPTH_TEST);
                gl.glDepthFunc(GL_NEVER);
            }
            color(gl, WHITE);
            stencilFill(gl, slot == 0 ? GL_NEVER : GL_ALWAYS, 2, slots);
            gl.glDisable(GL_DEPTH_TEST);
            for (int result = 0; result < results.length; result++) {
                color(gl, hue(result));
                stencilFill(gl, GL_EQUAL, results[result], GL_KEEP, GL_KEEP, GL_KEEP);
            }
        });
    }

    private static void stencilFill(Gles gl, int function, int reference, int... slots) {
        gl.glStencilFunc(function, reference, 0xFF);
        gl.glStencilOp(slots[0], slots[1], slots[2]);
        fill(gl);
    }

    /**
     * Above, far green over near red shows only at the right, where red wrote no depth. Below, blue shows where the
     * stencil value is 0x3C: at the right, where 0xFF was written through that mask, over a masked clear.
     */
    private static void masks(Gles gl) {
        gl.glClearStencil(0xFF);
        gl.glStencilMask(0x0C);
        gl.glClear(GL_STENCIL_BUFFER_BIT);
        gl.glEnable(GL_DEPTH_TEST);
        cells(gl, 2, 2, i -> {
            color(gl, RED);
            if (i < 2) {
                gl.glDepthMask(i == 0);
                rect(gl, -0.6f, -0.6f, 0.6f, 0.6f);
                gl.glTranslatef(0, 0, 0.5f);
                color(gl, GREEN);
                fill(gl);
            } else {
                gl.glEnable(GL_STENCIL_TEST);
                gl.glStencilMask(i == 2 ? 0xFF : 0x30);
                stencilFill(gl, GL_ALWAYS, 0xFF, GL_KEEP, GL_KEEP, GL_REPLACE);
                color(gl, BLUE);
                stencilFill(gl, GL_EQUAL, 0x3C, GL_KEEP, GL_KEEP, GL_KEEP);
            }
        });
    }
}
