package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.PixelChecks.frame;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.judge.frames.ReadFrame;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.image.BitDepths;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.Consumer;

/** The per-fragment operations sample by sample. Nothing here depends on where samples lie, or on how they are combined. */
public final class SampleCases {
    private SampleCases() {}

    public static void addTo(Cases all) {
        all.addPicture("picture.tests.coverage-without-samples", FragmentPictureRules.SAMPLE_COVERAGE, grid -> {
            grid.needs(grid.samples() == 0, "the surface has a multisample buffer");
            grid.setUp(gl -> {
                gl.blend(GL_ONE_MINUS_SRC_ALPHA, GL_ZERO);
                gl.color(transparent(GREEN));
                gl.glSampleCoverage(0, false);
            });
            for (int operation : List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE)) {
                grid.tile(TokenNames.name(operation), (gl, box) -> gl.with(operation, gl::fill))
                        .fault("alpha becomes 1", clearedTo(BLACK))
                        .notBlank();
            }
        });

        Cases cases = all.under("picture.multisample").on(Cases.MULTISAMPLED);
        cases.addPicture("coverage-before-alpha-to-one", FragmentPictureRules.SAMPLE_COVERAGE, grid -> {
            grid.setUp(gl -> gl.enable(GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE));
            grid.tiles(List.of(0, 1), alpha -> "alpha " + alpha, alpha -> (gl, box) -> {
                gl.glColor4f(0, 1, 0, alpha);
                gl.fill();
            });
        });
        cases.addFrames("inverted-coverage", FragmentPictureRules.SAMPLE_COVERAGE, SampleCases::invertedCoverage);
        cases.addFrames("tests", FragmentPictureRules.PER_SAMPLE, SampleCases::testsAtAnEdge);
        cases.addPicture("tests-while-disabled", FragmentPictureRules.PER_SAMPLE, SampleCases::writtenWhileDisabled);
        cases.addPicture("copy", FragmentPictureRules.PER_SAMPLE, SampleCases::copies);
        cases.addPicture("clear.coverage", FragmentPictureRules.CLEAR, grid -> {
            grid.setUp(gl -> gl.glSampleCoverage(0, false));
            for (int operation : List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE)) {
                grid.tile(
                                TokenNames.name(operation),
                                (gl, box) -> gl.with(operation, () -> gl.clear(transparent(GREEN))))
                        .notBlank();
            }
        });
    }

    /** Each layer adds its colour to the samples that it keeps. */
    private static void invertedCoverage(PixelChecks checks) {
        checks.needsSamples();
        Consumer<ScriptBuilder> layer = gl -> {
            gl.blend(GL_ONE, GL_ONE);
            gl.glColor4f(0, ReadFrame.HIT / 255f, 0, 1);
            gl.rectangle(0, 0, PixelChecks.SIDE, PixelChecks.SIDE);
        };
        for (float value : List.of(0.3f, 0.5f, 0.8f)) {
            Consumer<ScriptBuilder> halves = gl -> gl.with(GL_SAMPLE_COVERAGE, () -> {
                for (boolean invert : List.of(false, true)) {
                    gl.glSampleCoverage(value, invert);
                    layer.accept(gl);
                }
            });
            checks.compare(value + " and its inverse", frame(BLACK, layer), frame(BLACK, halves));
        }
    }

    /** A test that lets each sample be written once must not take a pixel on the shared edge for finished. */
    private static void testsAtAnEdge(PixelChecks checks) {
        checks.needsSamples();
        BitDepths bits = checks.bits();
        Consumer<ScriptBuilder> triangles = gl -> {
            gl.color(GREEN);
            gl.rectangle(0, 0, PixelChecks.SIDE, 19);
        };
        if (bits.depth() > 0) {
            checks.compare("the depth test", frame(BLACK, triangles), frame(BLACK, gl -> {
                gl.clearDepth(1);
                gl.with(GL_DEPTH_TEST, () -> triangles.accept(gl));
            }));
        }
        if (bits.stencil() > 0) {
            checks.compare("the stencil test", frame(BLACK, triangles), frame(BLACK, gl -> {
                gl.clearStencil(0);
                gl.glStencilFunc(GL_EQUAL, 0, -1);
                gl.glStencilOp(GL_KEEP, GL_INCR, GL_INCR);
                gl.with(GL_STENCIL_TEST, () -> triangles.accept(gl));
            }));
        }
        checks.needs(bits.depth() + bits.stencil() > 0, "the surface has neither a depth nor a stencil buffer");
    }

    private static void writtenWhileDisabled(TileGrid grid) {
        Drawing red = (gl, box) -> {
            gl.glDisable(GL_MULTISAMPLE);
            gl.fill(RED);
            gl.glEnable(GL_MULTISAMPLE);
        };
        if (grid.bits().depth() > 0) {
            Drawing behind = (gl, box) -> {
                gl.color(GREEN);
                gl.with(GL_DEPTH_TEST, () -> gl.slope(0.5f, 0.5f));
            };
            grid.variantsOf(behind).tile("depth", red.with(GL_DEPTH_TEST)).fault("it is not written", red);
        }
        if (grid.bits().stencil() > 0) {
            grid.variantsOf((gl, box) -> gl.fillWhereStencilIs(0, GREEN))
                    .tile("stencil", (gl, box) -> {
                        gl.glStencilFunc(GL_ALWAYS, 1, -1);
                        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
                        gl.with(GL_STENCIL_TEST, () -> red.draw(gl, box));
                    })
                    .fault("it is not written", red);
        }
    }

    /** The samples must be combined in time for a copy, though nothing has been read or finished. */
    private static void copies(TileGrid grid) {
        Drawing drawn = (gl, box) -> {
            gl.newTexture(PixelFormat.RGB_888, box.width(), box.height());
            gl.fill(GREEN);
        };
        grid.variants(drawn, clearedTo(RED).then((gl, box) -> OffscreenTarget.show(gl)))
                .tile(
                        "glCopyTexImage2D",
                        (gl, box) -> gl.glCopyTexImage2D(
                                GL_TEXTURE_2D, 0, GL_RGB, box.x(), box.y(), box.width(), box.height(), 0))
                .same(
                        "glCopyTexSubImage2D",
                        (gl, box) -> gl.glCopyTexSubImage2D(
                                GL_TEXTURE_2D, 0, 0, 0, box.x(), box.y(), box.width(), box.height()))
                .fault("nothing is copied", NO_CALLS)
                .notBlank();
    }
}
