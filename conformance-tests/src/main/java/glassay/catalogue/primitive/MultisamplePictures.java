package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.state.Limit;
import java.util.List;

/** Triangles and the coverage controls, on a surface with a multisample buffer. */
public final class MultisamplePictures {
    private static final int CLEAR_GREEN = 0x00FF0000;

    /** Its edges cut through pixels, so that multisampling gives those partial coverage. */
    private static final Drawing TRIANGLE = (gl, box) -> gl.draw(GL_TRIANGLES, 2, 1.3f, 1.3f, 14.7f, 1.3f, 1.3f, 14.2f);

    private MultisamplePictures() {}

    public static void addTo(Cases all) {
        Cases cases = multisampled(all.under("picture"));

        cases.addPicture("triangles", PrimitivePictureRules.MULTISAMPLING, grid -> {
            grid.countPixels(16);
            grid.tile("one triangle", TRIANGLE)
                    .tile("two that share an edge", (gl, box) -> gl.rectangle(1.3f, 1.3f, 14.7f, 14.2f))
                    .notBlank();
        });

        cases.addPicture("culling", PrimitivePictureRules.CULLING, grid -> {
            grid.countPixels(16);
            grid.setUp(gl -> gl.glEnable(GL_CULL_FACE));
            grid.tiles(List.of(GL_BACK, GL_FRONT), TokenNames::name, face -> (gl, box) -> {
                gl.glCullFace(face);
                TRIANGLE.draw(gl, box);
            });
        });

        cases.addPicture("disabled", PrimitivePictureRules.MULTISAMPLING, grid -> {
            grid.countPixels(16);
            Drawing off = (gl, box) -> gl.glDisable(GL_MULTISAMPLE);
            grid.variantsOf(TRIANGLE).tile("hard edges", off).fault("multisampling stays on", NO_CALLS);
            grid.variants(coverage(0, false), FILL)
                    .tile("the coverage value is ignored", off)
                    .notBlank();
        });

        cases.addPicture("disabled-points-and-lines", PrimitivePictureRules.MULTISAMPLING, grid -> {
            grid.needsSize(Limit.SMOOTH_POINT_SIZE_RANGE, 13);
            grid.countPixels(16);
            grid.setUp(gl -> {
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.glPointSize(13);
                gl.glLineWidth(5);
            });
            Drawing off = (gl, box) -> gl.glDisable(GL_MULTISAMPLE);
            Drawing point = (gl, box) -> gl.draw(GL_POINTS, 2, 8.25f, 8.25f);
            grid.variantsAfter(off)
                    .tile("a square point", point)
                    .tile("a smooth point", point.with(GL_POINT_SMOOTH))
                    .tile("a line", (gl, box) -> gl.draw(GL_LINES, 2, 1.5f, 4.25f, 14.5f, 11.25f));
        });

        // The texture's alpha replaces the fragment's, so a fade before texturing would be lost.
        cases.addPicture("textured-fade", PrimitivePictureRules.POINT_FADE, grid -> {
            grid.needsSize(Limit.SMOOTH_POINT_SIZE_RANGE, 12);
            grid.countPixels(16);
            grid.setUp(gl -> {
                gl.useTexture(1, GREEN);
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 12);
                gl.glPointSize(8);
            });
            Drawing point = (gl, box) -> gl.draw(GL_POINTS, 2, 8, 8);
            grid.tile("a point", point)
                    .tile("a triangle after it", point.then(TRIANGLE))
                    .notBlank();
        });

        cases.addPicture("point-fade", PrimitivePictureRules.POINT_FADE, grid -> {
            grid.needsSize(Limit.SMOOTH_POINT_SIZE_RANGE, 12);
            grid.countPixels(16);
            grid.setUp(gl -> {
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.color(GREEN);
            });
            Drawing threshold = (gl, box) -> gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 12);
            grid.variants(threshold, (gl, box) -> gl.draw(GL_POINTS, 2, 8, 8))
                    .tile("at the threshold", (gl, box) -> gl.glPointSize(12))
                    .tile("at two thirds of it", (gl, box) -> gl.glPointSize(8))
                    .notBlank();
        });
        cases.addPicture("coverage", FragmentPictureRules.SAMPLE_COVERAGE, MultisamplePictures::coverage);

        cases.addPicture("alpha-to-one", FragmentPictureRules.SAMPLE_COVERAGE, grid -> {
            grid.setUp(gl -> {
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.color(CLEAR_GREEN);
            });
            grid.tile("on", (gl, box) -> gl.with(GL_SAMPLE_ALPHA_TO_ONE, gl::fill))
                    .tile("off", FILL);
        });
    }

    /** The pictures on a surface with four samples. */
    static Cases multisampled(Cases pictures) {
        return pictures.under("multisample").on(Cases.MULTISAMPLED);
    }

    private static void coverage(TileGrid grid) {
        Drawing reset = (gl, box) -> {
            List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE).forEach(gl::glDisable);
            gl.color(GREEN);
        };
        grid.variants(reset, FILL)
                .tile("coverage 1", coverage(1, false))
                .same("coverage 0, inverted", coverage(0, true))
                .same("coverage 0, disabled", (gl, box) -> gl.glSampleCoverage(0, false))
                .same("alpha 1 to coverage", (gl, box) -> gl.glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE))
                .tile("coverage 0", coverage(0, false))
                .same("coverage 1, inverted", coverage(1, true))
                .same("alpha 0 to coverage", (gl, box) -> {
                    gl.glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
                    gl.color(CLEAR_GREEN);
                });
    }

    private static Drawing coverage(float value, boolean invert) {
        return (gl, box) -> {
            gl.glEnable(GL_SAMPLE_COVERAGE);
            gl.glSampleCoverage(value, invert);
        };
    }
}
