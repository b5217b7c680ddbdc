package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a test leaves alone: the later buffers when it drops a fragment, and everything while it is off. */
public final class TestOrderPictures {
    /** Each draws a square at z = 0, of which one test drops the left half. */
    private static final Drawing SCISSORED = (gl, box) -> {
        enterRightHalf(gl, box);
        gl.fill(RED);
        gl.enter(box);
    };

    private static final Drawing ALPHA_TESTED = (gl, box) -> {
        gl.color(WHITE);
        gl.useTexture(2, transparent(RED), RED);
        gl.glAlphaFunc(GL_GREATER, 0.5f);
        gl.with(GL_ALPHA_TEST, () -> gl.fill(0, 0, 1, 1));
        gl.glDisable(GL_TEXTURE_2D);
    };

    private static final Drawing STENCILLED = (gl, box) -> {
        enterRightHalf(gl, box);
        gl.clearStencil(1);
        gl.enter(box);
        gl.fillWhereStencilIs(1, RED);
    };

    private TestOrderPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.tests");
        cases.addPicture("order.scissor", FragmentPictureRules.SCISSOR, grid -> {
            keepsDepth(grid, SCISSORED);
            keepsStencil(grid, SCISSORED);
        });
        cases.addPicture("order.alpha", FragmentPictureRules.ALPHA_TEST, grid -> {
            keepsDepth(grid, ALPHA_TESTED);
            keepsStencil(grid, ALPHA_TESTED);
        });
        cases.addPicture("order.stencil", FragmentPictureRules.STENCIL_TEST, grid -> {
            grid.needsStencil();
            keepsDepth(grid, STENCILLED);
        });

        cases.addPicture("off.alpha", FragmentPictureRules.ALPHA_TEST, grid -> {
            grid.variantsOf((gl, box) -> gl.fill(transparent(GREEN)))
                    .tile("GL_NEVER, never enabled", (gl, box) -> gl.glAlphaFunc(GL_NEVER, 0))
                    .same("GL_GREATER, disabled again", (gl, box) -> {
                        gl.glAlphaFunc(GL_GREATER, 0.5f);
                        gl.with(GL_ALPHA_TEST, () -> gl.fill(RED));
                    })
                    .notBlank();
        });
        cases.addPicture("off.stencil", FragmentPictureRules.STENCIL_TEST, grid -> {
            grid.needsStencil();
            for (int function : List.of(GL_ALWAYS, GL_NEVER)) {
                grid.variants(replacing(function), (gl, box) -> gl.fillWhereStencilIs(1, GREEN))
                        .tile(TokenNames.name(function), (gl, box) -> gl.fill(RED))
                        .fault("the test is on", (gl, box) -> gl.with(GL_STENCIL_TEST, () -> gl.fill(RED)));
            }
        });

        Drawing never = replacing(GL_NEVER).then((gl, box) -> gl.with(GL_STENCIL_TEST, () -> gl.fill(GREEN)));
        // Not a tile, because one that enables the stencil test is left out where there is no stencil buffer.
        cases.on(Cases.RGB565).showing(FragmentPictureRules.STENCIL_TEST).add("no-stencil.surface", gl -> {
            gl.needs(gl.bits().stencil() == 0, "the surface has a stencil buffer");
            gl.clear(RED);
            never.draw(gl, Box.EMPTY);
            gl.readScene();
        });
        OffscreenTarget plain = new OffscreenTarget(PixelFormat.RGBA_8888);
        cases.about(Extension.FRAMEBUFFER_OBJECT)
                .addOffscreenPicture("no-stencil.framebuffer", FragmentPictureRules.STENCIL_TEST, plain::bind, grid -> {
                    grid.tile("GL_NEVER", plain.through(clearedTo(RED).then(never)))
                            .fault("the test fails", clearedTo(RED));
                });

        cases.addPicture("stencil-masks", FragmentPictureRules.STENCIL_TEST, TestOrderPictures::stencilMasks);
    }

    private static void keepsDepth(TileGrid grid, Drawing halfDropped) {
        if (grid.bits().depth() > 0) {
            Drawing behind = (gl, box) -> {
                gl.color(GREEN);
                gl.slope(0.5f, 0.5f);
                gl.glDisable(GL_DEPTH_TEST);
            };
            grid.variants((gl, box) -> gl.glEnable(GL_DEPTH_TEST), behind)
                    .tile("no depth is written", halfDropped)
                    .fault("it is written", halfDropped.then(colorless(FILL)));
        }
    }

    /** One tile for each event that could write the stencil buffer. */
    private static void keepsStencil(TileGrid grid, Drawing halfDropped) {
        if (grid.bits().stencil() == 0) {
            return;
        }
        Map<String, Drawing> events = new LinkedHashMap<>();
        events.put("both tests pass", replacing(GL_ALWAYS));
        events.put("the stencil test fails", replacing(GL_NEVER));
        if (grid.bits().depth() > 0) {
            events.put("the depth test fails", replacing(GL_ALWAYS).then((gl, box) -> {
                gl.clearDepth(0);
                gl.glEnable(GL_DEPTH_TEST);
            }));
        }
        Drawing reveal = (gl, box) -> {
            gl.glDisable(GL_DEPTH_TEST);
            gl.fillWhereStencilIs(0, GREEN);
        };
        events.forEach((event, state) -> grid.variants(state.then((gl, box) -> gl.glEnable(GL_STENCIL_TEST)), reveal)
                .tile("no stencil is written where " + event, halfDropped)
                .fault("it is written", halfDropped.then(colorless(FILL))));
    }

    /** Each of the two masks has one job (appendix B). */
    private static void stencilMasks(TileGrid grid) {
        int bits = grid.needsStencil();
        int full = (int) Math.min((1L << bits) - 1, Integer.MAX_VALUE);
        for (int action : List.of(GL_REPLACE, GL_INVERT)) {
            Drawing writing = (gl, box) -> {
                gl.glStencilFunc(GL_ALWAYS, full, full >> 1);
                gl.glStencilOp(action, action, action);
                gl.with(GL_STENCIL_TEST, () -> gl.fill(RED));
                gl.fillWhereStencilIs(full, GREEN);
            };
            grid.variantsOf(writing)
                    .tile(
                            TokenNames.name(action) + " beyond the mask of the comparison",
                            (gl, box) -> gl.glStencilMask(-1))
                    .fault("that mask limits the write", (gl, box) -> gl.glStencilMask(full >> 1));
        }
        grid.tiles(
                List.of(1, 0),
                reference -> "1 against " + reference + " under a write mask of 0",
                reference -> (gl, box) -> {
                    gl.glStencilMask(-1);
                    gl.clearStencil(1);
                    gl.glStencilMask(0);
                    gl.fillWhereStencilIs(reference, GREEN);
                });
    }

    private static Drawing replacing(int function) {
        return (gl, box) -> {
            gl.glStencilFunc(function, 1, -1);
            gl.glStencilOp(GL_REPLACE, GL_REPLACE, GL_REPLACE);
        };
    }

    private static Drawing colorless(Drawing drawing) {
        return (gl, box) -> {
            gl.glColorMask(false, false, false, false);
            drawing.draw(gl, box);
            gl.glColorMask(true, true, true, true);
        };
    }

    private static void enterRightHalf(ScriptBuilder gl, Box box) {
        gl.glScissor(box.x() + box.width() / 2, box.y(), box.width() / 2, box.height());
    }
}
