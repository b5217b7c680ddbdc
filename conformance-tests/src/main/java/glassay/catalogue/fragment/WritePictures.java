package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What reaches the framebuffer: logical operations, dithering, write masks and clears. */
public final class WritePictures {
    private WritePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        addWrites(cases);
        for (Cases each : List.of(cases, cases.under("multisample").on(Cases.MULTISAMPLED))) {
            addMasks(each);
            addClears(each);
        }
        cases.addPicture("clear.not-a-draw", FragmentPictureRules.CLEAR, WritePictures::clearsUnlikeDraws);
    }

    private static void addWrites(Cases cases) {
        // Between them, the two halves hold each pair of a source and a destination bit.
        cases.addPicture("write.logic-ops", FragmentPictureRules.LOGIC_OP, grid -> {
            grid.setUp(gl -> {
                gl.glEnable(GL_COLOR_LOGIC_OP);
                gl.color(YELLOW);
            });
            Drawing halves = (gl, box) -> {
                gl.clear(0x00FF0000);
                gl.glScissor(box.x(), box.y(), box.width() / 2, box.height());
                gl.clear(MAGENTA);
                gl.enter(box);
            };
            TileVariants variants = grid.variants(halves, FILL);
            for (int op : IntStream.rangeClosed(GL_CLEAR, GL_SET).toArray()) {
                variants.tile(TokenNames.name(op), (gl, box) -> gl.glLogicOp(op));
            }
        });

        cases.addPicture("write.logic-op-over-blending", FragmentPictureRules.LOGIC_OP, grid -> {
            grid.setUp(gl -> {
                gl.blend(GL_ZERO, GL_ZERO);
            });
            grid.tile("GL_COPY", (gl, box) -> gl.with(GL_COLOR_LOGIC_OP, gl::fill))
                    .fault("blended", FILL);
        });

        cases.addPicture("write.dither", FragmentPictureRules.DITHER, grid -> {
            grid.setUp(gl -> gl.glEnable(GL_DITHER));
            List<Integer> colors = List.of(BLACK, WHITE, 0x3579BDFF, 0x79BD35FF);
            grid.tiles(colors, color -> "drawn in " + TokenNames.hex(color), color -> (gl, box) -> gl.fill(color));
            grid.tiles(colors, color -> "cleared to " + TokenNames.hex(color), color -> (gl, box) -> gl.clear(color));
        });
    }

    private static void addMasks(Cases cases) {
        cases.addPicture("write.color-masks", FragmentPictureRules.WRITE_MASK, grid -> {
            List<String> masks = grid.bits().alpha() > 0
                    ? List.of("none", "R", "G", "B", "A", "RGB", "RGBA")
                    : List.of("none", "R", "G", "B", "RGB");
            for (boolean clearing : List.of(false, true)) {
                grid.tiles(masks, mask -> (clearing ? "a clear of " : "a draw of ") + mask, mask -> (gl, box) -> {
                    gl.glColorMask(mask.contains("R"), mask.contains("G"), mask.contains("B"), mask.contains("A"));
                    if (clearing) {
                        gl.clear(0xFF00FF00);
                    } else {
                        gl.fill(0xFF00FF00);
                    }
                });
            }
        });

        cases.addPicture("write.depth-mask", FragmentPictureRules.WRITE_MASK, grid -> {
            grid.needsDepth();
            grid.setUp(gl -> gl.glEnable(GL_DEPTH_TEST));
            for (boolean clearing : List.of(false, true)) {
                grid.tiles(
                        List.of(true, false),
                        mask -> (clearing ? "a clear, " : "a draw, ") + mask,
                        mask -> (gl, box) -> {
                            gl.glDepthMask(mask);
                            if (clearing) {
                                gl.clearDepth(0.25f);
                            } else {
                                gl.color(RED);
                                gl.slope(-0.5f, -0.5f);
                            }
                            gl.fill(GREEN);
                        });
            }
        });

        cases.addPicture("write.stencil-mask", FragmentPictureRules.WRITE_MASK, grid -> {
            List<Integer> masks = grid.needsStencil() >= 3 ? List.of(0, 0b001, 0b110, -1) : List.of(0, -1);
            for (boolean clearing : List.of(false, true)) {
                grid.tiles(
                        masks,
                        mask -> (clearing ? "a clear, " : "a draw, ") + TokenNames.hex(mask),
                        mask -> (gl, box) -> {
                            gl.glEnable(GL_STENCIL_TEST);
                            gl.glStencilMask(mask);
                            if (clearing) {
                                gl.clearStencil(0b111);
                            } else {
                                gl.glStencilFunc(GL_ALWAYS, 0b111, -1);
                                gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
                                gl.fill(RED);
                            }
                            showStencil(gl, box);
                        });
            }
        });
    }

    private static void addClears(Cases cases) {
        cases.addPicture("clear.color", FragmentPictureRules.CLEAR, grid -> {
            List<Integer> operations =
                    List.of(GL_BLEND, GL_ALPHA_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_COLOR_LOGIC_OP);
            Drawing reset = (gl, box) -> {
                operations.forEach(gl::glDisable);
                gl.glClearColor(1, 0, 0.75f, 0);
            };
            grid.variants(reset, (gl, box) -> gl.glClear(GL_COLOR_BUFFER_BIT))
                    .tile("a colour", NO_CALLS)
                    .same("in fixed point", (gl, box) -> gl.glClearColorx(ONE, 0, 3 * ONE / 4, 0))
                    .same("clamped", (gl, box) -> gl.glClearColor(2.5f, -0.5f, 0.75f, -1))
                    .same("whatever the viewport", (gl, box) -> gl.glViewport(box.x(), box.y(), 1, 1))
                    .same("whatever the fragment operations", (gl, box) -> {
                        gl.glBlendFunc(GL_ZERO, GL_ONE);
                        gl.glAlphaFunc(GL_NEVER, 0);
                        gl.glDepthFunc(GL_NEVER);
                        gl.glStencilFunc(GL_NEVER, 0, -1);
                        gl.glLogicOp(GL_NOOP);
                        operations.forEach(gl::glEnable);
                    })
                    .tile("scissored", (gl, box) -> gl.glScissor(box.x() + 1, box.y() + 2, 5, 3))
                    .notBlank();
        });

        cases.addPicture("clear.depth", FragmentPictureRules.CLEAR, grid -> {
            grid.needsDepth();
            // Samples lie anywhere in a pixel, so the slope must be gentler for them.
            grid.tileSize(grid.samples() > 0 ? 16 : 8);
            grid.setUp(gl -> gl.glEnable(GL_DEPTH_TEST));
            grid.variants((gl, box) -> gl.glClearDepthf(0.25f), (gl, box) -> gl.slope(-0.99f, 0.99f))
                    .tile("0.25", (gl, box) -> gl.glClear(GL_DEPTH_BUFFER_BIT))
                    .tile("0.75 in fixed point", (gl, box) -> {
                        gl.glClearDepthx(3 * ONE / 4);
                        gl.glClear(GL_DEPTH_BUFFER_BIT);
                    })
                    .tile("clamped to 0", (gl, box) -> gl.clearDepth(-0.5f))
                    .tile("only other buffers", (gl, box) -> gl.glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT));
        });

        cases.addPicture("clear.stencil", FragmentPictureRules.CLEAR, grid -> {
            int bits = grid.needsStencil();
            grid.setUp(gl -> gl.glEnable(GL_STENCIL_TEST));
            grid.variants((gl, box) -> gl.glClearStencil(1), WritePictures::showStencil)
                    .tile("1", (gl, box) -> gl.glClear(GL_STENCIL_BUFFER_BIT))
                    .same("masked to the bits", (gl, box) -> gl.clearStencil((1 << bits) + 1))
                    .tileIf(bits >= 3, "6", (gl, box) -> gl.clearStencil(6))
                    .tile("only the depth buffer", (gl, box) -> gl.glClear(GL_DEPTH_BUFFER_BIT));
        });
    }

    /** A port may clear by drawing a square. Each of these would then spoil it, and must still be on afterwards. */
    private static void clearsUnlikeDraws(TileGrid grid) {
        grid.setUp(gl -> {
            gl.useTexture(1, BLUE);
            gl.glDisable(GL_TEXTURE_2D);
            gl.linearFog(-2, -1);
            gl.glCullFace(GL_FRONT_AND_BACK);
            gl.color(YELLOW);
        });
        List<Integer> capabilities = new ArrayList<>(List.of(GL_TEXTURE_2D, GL_FOG, GL_LIGHTING, GL_CULL_FACE));
        if (grid.device().esVersion() == Version.ES11) {
            grid.setUp(gl -> gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, 0, -1}, 0));
            capabilities.add(GL_CLIP_PLANE0);
        }
        Drawing upperHalf = (gl, box) -> gl.rectangle(-1, 0, 1, 1);
        for (int capability : capabilities) {
            Drawing cleared = clearedTo(MAGENTA).then(upperHalf).with(capability);
            grid.tile(TokenNames.name(capability), cleared)
                    .fault("the clear is drawn", (gl, box) -> gl.with(capability, gl::fill))
                    .fault("the clear turns it off", clearedTo(MAGENTA).then(upperHalf));
        }
    }

    /** Paints a column for each of the lowest three bits that is set. */
    private static void showStencil(ScriptBuilder gl, Box box) {
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        for (int bit = 0; bit < 3; bit++) {
            gl.glScissor(box.x() + 2 * bit, box.y(), 2, box.height());
            gl.glStencilFunc(GL_NOTEQUAL, 0, 1 << bit);
            gl.fill(GREEN);
        }
    }
}
