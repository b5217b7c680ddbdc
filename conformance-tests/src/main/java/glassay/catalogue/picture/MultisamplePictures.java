package glassay.catalogue.picture;

import static glassay.api.Gles.*;
import static glassay.catalogue.picture.Hues.*;
import static glassay.catalogue.picture.Scenery.*;

import glassay.catalogue.kit.Sheet;
import glassay.state.Limit;
import java.util.List;

/** Triangles and the coverage controls, on a surface with a multisample buffer. */
final class MultisamplePictures {
    private static final int CLEAR_GREEN = 0x00FF0000;

    /** Its edges cut through pixels, so that multisampling gives those partial coverage. */
    private static final Sheet.Drawing TRIANGLE =
            (gl, box) -> gl.draw(GL_TRIANGLES, 2, 1.3f, 1.3f, 14.7f, 1.3f, 1.3f, 14.2f);

    private MultisamplePictures() {}

    static void needSamples(Sheet sheet) {
        need(sheet.profile().surface().samples() > 1, "the surface has no multisample buffer");
    }

    static void triangles(Sheet sheet) {
        needSamples(sheet);
        countPixels(sheet, 16);
        new Variants()
                .tile("one triangle", TRIANGLE)
                .tile("two that share an edge", (gl, box) -> rectangle(gl, 1.3f, 1.3f, 14.7f, 14.2f))
                .notBlank()
                .addTo(sheet);
    }

    static void disabled(Sheet sheet) {
        needSamples(sheet);
        countPixels(sheet, 16);
        Sheet.Drawing off = (gl, box) -> gl.glDisable(GL_MULTISAMPLE);
        new Variants(Variants.NO_CALLS, TRIANGLE)
                .tile("hard edges", off)
                .fault("multisampling stays on", Variants.NO_CALLS)
                .addTo(sheet);
        new Variants(coverage(0, false), FILL)
                .tile("the coverage value is ignored", off)
                .notBlank()
                .addTo(sheet);
    }

    static void pointFade(Sheet sheet) {
        needSamples(sheet);
        need(Scenery.largest(sheet, Limit.SMOOTH_POINT_SIZE_RANGE) >= 12, "points are smaller than 12 pixels");
        countPixels(sheet, 16);
        sheet.setUp(gl -> {
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            gl.color(GREEN);
        });
        Sheet.Drawing threshold = (gl, box) -> gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 12);
        new Variants(threshold, (gl, box) -> gl.draw(GL_POINTS, 2, 8, 8))
                .tile("at the threshold", (gl, box) -> gl.glPointSize(12))
                .tile("at two thirds of it", (gl, box) -> gl.glPointSize(8))
                .notBlank()
                .addTo(sheet);
    }

    static void coverage(Sheet sheet) {
        needSamples(sheet);
        Sheet.Drawing reset = (gl, box) -> {
            List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE).forEach(gl::glDisable);
            gl.color(GREEN);
        };
        new Variants(reset, FILL)
                .tile("coverage 1", coverage(1, false))
                .same("coverage 0, inverted", coverage(0, true))
                .same("coverage 0, disabled", (gl, box) -> gl.glSampleCoverage(0, false))
                .same("alpha 1 to coverage", (gl, box) -> gl.glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE))
                .tile("coverage 0", coverage(0, false))
                .same("coverage 1, inverted", coverage(1, true))
                .same("alpha 0 to coverage", (gl, box) -> {
                    gl.glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
                    gl.color(CLEAR_GREEN);
                })
                .addTo(sheet);
    }

    static void alphaToOne(Sheet sheet) {
        needSamples(sheet);
        sheet.setUp(gl -> {
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            gl.color(CLEAR_GREEN);
        });
        new Variants()
                .tile("on", (gl, box) -> with(gl, GL_SAMPLE_ALPHA_TO_ONE, gl::fill))
                .tile("off", FILL)
                .addTo(sheet);
    }

    private static Sheet.Drawing coverage(float value, boolean invert) {
        return (gl, box) -> {
            gl.glEnable(GL_SAMPLE_COVERAGE);
            gl.glSampleCoverage(value, invert);
        };
    }
}
