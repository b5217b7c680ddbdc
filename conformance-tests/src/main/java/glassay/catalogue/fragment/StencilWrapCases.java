package glassay.catalogue.fragment;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.model.fragment.FragmentPictureRules;
import java.util.List;

/** The two stencil actions that wrap. */
public final class StencilWrapCases {
    private static final List<Integer> WRAPPING = List.of(GL_INCR_WRAP, GL_DECR_WRAP);
    private static final int SIZE = 8;

    private StencilWrapCases() {}

    public static void addTo(Cases all) {
        Cases cases =
                all.under("stencil-wrap").about(Extension.STENCIL_WRAP).showing(FragmentPictureRules.STENCIL_WRAP);
        int[] actions = {GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS};
        GetterCases.addState(cases, gl -> gl.glStencilOp(GL_INCR_WRAP, GL_INVERT, GL_DECR_WRAP), actions);
        Cases watched = cases.between(gl -> gl.getIntegers(actions));
        watched.addEach("fail", WRAPPING, (gl, action) -> gl.glStencilOp(action, GL_INCR, GL_DECR));
        watched.addEach("zfail", WRAPPING, (gl, action) -> gl.glStencilOp(GL_INCR, action, GL_DECR));
        watched.addEach("zpass", WRAPPING, (gl, action) -> gl.glStencilOp(GL_INCR, GL_DECR, action));
        watched.add("error.fail", gl -> gl.glStencilOp(GL_INCR_WRAP - 1, GL_INCR_WRAP, GL_DECR_WRAP));
        watched.add("error.zfail", gl -> gl.glStencilOp(GL_INCR_WRAP, GL_DECR_WRAP + 1, GL_DECR_WRAP));
        watched.add("error.zpass", gl -> gl.glStencilOp(GL_INCR_WRAP, GL_DECR_WRAP, GL_REPEAT));
        cases.between(gl -> gl.getIntegers(GL_STENCIL_FUNC))
                .add("error.function", gl -> gl.glStencilFunc(GL_INCR_WRAP, 1, 2));
        cases.add("picture", StencilWrapCases::picture);
    }

    /** One stripe for each action, over a half that holds 0 and a half that holds the largest value. */
    private static void picture(ScriptBuilder gl) {
        int bits = gl.needsStencil();
        int largest = (int) Math.min((1L << bits) - 1, Integer.MAX_VALUE);
        gl.beginDistantScene(SIZE);
        gl.clear(Colors.BLACK);
        gl.glClear(GL_STENCIL_BUFFER_BIT);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INVERT);
        gl.drawBox(Colors.BLACK, 0, 0, SIZE, SIZE / 2);
        List<Integer> actions = List.of(GL_INCR_WRAP, GL_DECR_WRAP, GL_INCR, GL_DECR);
        for (int i = 0; i < actions.size(); i++) {
            gl.glStencilOp(GL_KEEP, GL_KEEP, actions.get(i));
            gl.drawBox(Colors.BLACK, 2 * i, 0, 2, SIZE);
        }
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        show(gl, 1, Colors.BLUE);
        show(gl, largest - 1, Colors.YELLOW);
        show(gl, 0, Colors.RED);
        show(gl, largest, Colors.GREEN);
        gl.readPixels(0, 0, SIZE, SIZE);
    }

    private static void show(ScriptBuilder gl, int value, int paint) {
        gl.glStencilFunc(GL_EQUAL, value, -1);
        gl.drawBox(paint, 0, 0, SIZE, SIZE);
    }
}
