package glassay.catalogue.fragment;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.fragment.FragmentPictureRules;

/** Clearing, under the scissor and the masks (ES 1.1 §4.2.3). */
public final class ClearCases {
    private ClearCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("clear");
        Cases scenes = cases.before(ScriptBuilder::beginScene);
        Cases pictures =
                scenes.under("picture").showing(FragmentPictureRules.CLEAR).after(ScriptBuilder::readScene);
        pictures.addAlsoOn565("whole", gl -> {
            gl.glViewport(3, 4, 5, 6);
            gl.glScissor(7, 8, 9, 10);
            gl.clear(Colors.RED);
        });
        pictures.addAlsoOn565("scissored", gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(5, 9, 30, 20);
            gl.clear(Colors.RED);
            gl.glScissor(-4, 50, 11, 100);
            gl.clear(Colors.transparent(Colors.GREEN));
            gl.glScissor(40, 40, 0, 7);
            gl.clear(Colors.WHITE);
        });
        pictures.addAlsoOn565("masked", gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            for (int mask = 0; mask < 16; mask++) {
                gl.glScissor(4 * mask, 3, 4, 50);
                gl.glColorMask((mask & 1) != 0, (mask & 2) != 0, (mask & 4) != 0, (mask & 8) != 0);
                gl.clear(Colors.YELLOW);
            }
        });
        pictures.addAlsoOn565("ignores-fragment-operations", gl -> {
            gl.glAlphaFunc(GL_NEVER, 0);
            gl.glStencilFunc(GL_NEVER, 0, 0);
            gl.glDepthFunc(GL_NEVER);
            gl.glBlendFunc(GL_ZERO, GL_ONE);
            gl.glLogicOp(GL_NOOP);
            gl.enable(GL_ALPHA_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_BLEND, GL_COLOR_LOGIC_OP);
            gl.clear(Colors.RED);
        });
        pictures.addAlsoOn565("other-buffers", gl -> {
            gl.glClearColor(1, 0, 0, 1);
            gl.glClear(0);
            gl.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            gl.glFlush();
            gl.glFinish();
        });
        pictures.addAlsoOn565("depth", gl -> {
            gl.clearDepth(0.75f);
            gl.glClearDepthf(0.25f);
            clearPartly(gl, GL_DEPTH_BUFFER_BIT);
            gl.glDepthMask(false);
            gl.glClear(GL_DEPTH_BUFFER_BIT);
            gl.glEnable(GL_DEPTH_TEST);
            gl.drawBox(2, 3, 50, 40);
        });
        pictures.addAlsoOn565("stencil", gl -> {
            gl.clearStencil(0x135);
            gl.glClearStencil(0xCA);
            gl.glStencilMask(0x0F);
            clearPartly(gl, GL_STENCIL_BUFFER_BIT);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(GL_EQUAL, 0x3A, 0xFF);
            gl.drawBox(2, 3, 50, 40);
        });
        Cases errors = scenes.before(gl -> gl.glClearColor(1, 0, 0, 1)).between(gl -> gl.readPixels(0, 0, 2, 2));
        errors.add("error.bit-1", gl -> gl.glClear(GL_COLOR_BUFFER_BIT | 0x1));
        // Desktop GL's accumulation buffer.
        errors.add("error.bit-200", gl -> gl.glClear(GL_COLOR_BUFFER_BIT | 0x200));
    }

    private static void clearPartly(ScriptBuilder gl, int buffer) {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(5, 9, 30, 20);
        gl.glClear(buffer);
        gl.glDisable(GL_SCISSOR_TEST);
    }
}
