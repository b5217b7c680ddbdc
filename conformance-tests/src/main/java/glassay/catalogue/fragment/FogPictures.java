package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.Limit;

/** Blue fog over yellow, so far from the eye that its distance and |z| nearly agree. */
public final class FogPictures {
    private FogPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("fog.modes", FragmentPictureRules.FOG, grid -> {
            grid.setUp(gl -> {
                gl.glMatrixMode(GL_PROJECTION);
                gl.glOrthof(-1, 1, -1, 1, 10, 200);
                gl.glFogfv(GL_FOG_COLOR, components(0x0000FF00), 0);
                gl.color(YELLOW);
            });
            Drawing enable = (gl, box) -> gl.glEnable(GL_FOG);
            Drawing far = (gl, box) -> gl.slope(-100, -100);
            grid.variants("GL_LINEAR, ", enable, far)
                    .tile("before the start", linear(120, 180))
                    .same("disabled", (gl, box) -> gl.glDisable(GL_FOG))
                    .tile("a quarter of the way", linear(80, 160))
                    .tile("three quarters of the way", linear(40, 120))
                    .same("in fixed point", (gl, box) -> {
                        gl.glFogx(GL_FOG_MODE, GL_LINEAR);
                        gl.glFogx(GL_FOG_START, 40 * ONE);
                        gl.glFogx(GL_FOG_END, 120 * ONE);
                    })
                    .tile("past the end", linear(20, 60));
            grid.variants(enable, far)
                    .tile("GL_EXP", exponential(GL_EXP, 0.004f))
                    .tile("GL_EXP2", exponential(GL_EXP2, 0.004f))
                    .tile("GL_EXP, dense", exponential(GL_EXP, 0.012f))
                    .tile("GL_EXP2, denser", exponential(GL_EXP2, 0.016f));
            grid.variants("over a slope, ", enable, (gl, box) -> gl.slope(-40, -160))
                    .tile("GL_LINEAR", linear(40, 160))
                    .tile("GL_EXP", exponential(GL_EXP, 0.02f));
        });

        cases.addPicture("fog.points-and-lines", FragmentPictureRules.FOG, grid -> {
            grid.setUp(gl -> {
                gl.glMatrixMode(GL_PROJECTION);
                gl.glOrthof(-1, 1, -1, 1, 10, 200);
                gl.glEnable(GL_FOG);
                gl.glLineWidth(5);
            });
            Drawing off = (gl, box) -> gl.glDisable(GL_FOG);
            grid.variantsOf((gl, box) -> gl.draw(GL_POINTS, 3, 0.125f, 0.125f, -100))
                    .tile("a point", linear(40, 120))
                    .fault("there is no fog", off);
            if (grid.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= 5) {
                grid.variantsOf((gl, box) -> gl.draw(GL_LINES, 3, -0.875f, 0, -100, 0.875f, 0.125f, -100))
                        .tile("a line", linear(40, 120))
                        .fault("there is no fog", off);
            }
        });

        cases.addPicture("fog.behind-the-eye", FragmentPictureRules.FOG, grid -> {
            grid.setUp(gl -> {
                gl.glMatrixMode(GL_PROJECTION);
                gl.glOrthof(-1, 1, -1, 1, -200, 200);
                gl.glEnable(GL_FOG);
            });
            grid.variantsOf((gl, box) -> gl.slope(100, 100))
                    .tile("GL_LINEAR", linear(40, 120))
                    .tile("GL_EXP", exponential(GL_EXP, 0.004f))
                    .fault("the distance is negative", (gl, box) -> gl.glDisable(GL_FOG));
        });
    }

    private static Drawing linear(float start, float end) {
        return (gl, box) -> gl.linearFog(start, end);
    }

    private static Drawing exponential(int mode, float density) {
        return (gl, box) -> {
            gl.glFogf(GL_FOG_MODE, mode);
            gl.glFogf(GL_FOG_DENSITY, density);
        };
    }
}
