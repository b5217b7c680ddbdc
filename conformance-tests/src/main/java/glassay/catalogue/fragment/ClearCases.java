package glassay.catalogue.fragment;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.List;
import java.util.function.Consumer;

/** Clearing, under the scissor and the masks (ES 1.1 §4.2.3). */
public final class ClearCases {
    private ClearCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("clear");
        add(cases, "whole", gl -> {
            gl.glViewport(3, 4, 5, 6);
            gl.glScissor(7, 8, 9, 10);
            clear(gl, 1, 0, 0, 1);
        });
        add(cases, "scissored", gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(5, 9, 30, 20);
            clear(gl, 1, 0, 0, 1);
            gl.glScissor(-4, 50, 11, 100);
            clear(gl, 0, 1, 0, 0);
            gl.glScissor(40, 40, 0, 7);
            clear(gl, 1, 1, 1, 1);
        });
        add(cases, "masked", gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            for (int mask = 0; mask < 16; mask++) {
                gl.glScissor(4 * mask, 3, 4, 50);
                gl.glColorMask((mask & 1) != 0, (mask & 2) != 0, (mask & 4) != 0, (mask & 8) != 0);
                clear(gl, 1, 1, 0, 1);
            }
        });
        add(cases, "ignores-fragment-operations", gl -> {
            gl.glAlphaFunc(GL_NEVER, 0);
            gl.glStencilFunc(GL_NEVER, 0, 0);
            gl.glDepthFunc(GL_NEVER);
            gl.glBlendFunc(GL_ZERO, GL_ONE);
            gl.glLogicOp(GL_NOOP);
            gl.enable(GL_ALPHA_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_BLEND, GL_COLOR_LOGIC_OP);
            clear(gl, 1, 0, 0, 1);
        });
        add(cases, "other-buffers", gl -> {
            gl.glClearColor(1, 0, 0, 1);
            gl.glClear(0);
            gl.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            gl.glFlush();
            gl.glFinish();
        });
        add(cases, "depth", gl -> {
            gl.glClearDepthf(0.75f);
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glClearDepthf(0.25f);
            clearPartly(gl, GL_DEPTH_BUFFER_BIT);
            gl.glDepthMask(false);
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glEnable(GL_DEPTH_TEST);
            gl.drawBox(2, 3, 50, 40);
        });
        add(cases, "stencil", gl -> {
            gl.glClearStencil(0x135);
            gl.glClear(GL_STENCIL_BUFFER_BIT);
            gl.glClearStencil(0xCA);
            gl.glStencilMask(0x0F);
            clearPartly(gl, GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_EQUAL, 0x3A, 0xFF);
            gl.drawBox(2, 3, 50, 40);
        });
        // 0x200 is desktop GL's accumulation buffer.
        for (int bit : List.of(0x1, 0x200)) {
            cases.add("error.bit-" + Integer.toHexString(bit), gl -> {
                gl.beginScene();
                gl.glClearColor(1, 0, 0, 1);
                gl.between(unused -> gl.readPixels(0, 0, 2, 2), () -> gl.glClear(GL_COLOR_BUFFER_BIT | bit));
            });
        }
    }

    private static void add(Cases cases, String name, Consumer<ScriptBuilder> steps) {
        cases.addAlsoOn565("picture." + name, gl -> {
            gl.beginScene();
            steps.accept(gl);
            gl.readScene();
        });
    }

    private static void clear(ScriptBuilder gl, float red, float green, float blue, float alpha) {
        gl.glClearColor(red, green, blue, alpha);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }

    private static void clearPartly(ScriptBuilder gl, int buffer) {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(5, 9, 30, 20);
        gl.glClear(buffer);
        gl.glDisable(GL_SCISSOR_TEST);
    }
}
