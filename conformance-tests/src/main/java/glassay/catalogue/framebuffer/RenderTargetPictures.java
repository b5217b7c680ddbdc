package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.raster.table.CubeFace;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Consumer;

/** Rendering to each format of texture and renderbuffer, seen by sampling the result. */
public final class RenderTargetPictures {
    private static final int LEVELS = 4;
    private static final Drawing TRIANGLE = triangle(-1, -1, 1, -1, -1, 0.5f);
    private static final OffscreenTarget PLAIN = new OffscreenTarget(PixelFormat.RGBA_8888);

    private RenderTargetPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.framebuffer").about(Extension.FRAMEBUFFER_OBJECT);
        cases.addPicture("render-to-texture", FramebufferPictureRules.RENDER_TO_TEXTURE, grid -> {
            grid.tile("lower left half", render(-1, -1, 1, -1, -1, 1))
                    .fault("upside down", render(-1, 1, 1, 1, -1, -1))
                    .fault("mirrored", render(1, -1, -1, -1, 1, 1))
                    .fault("the texture keeps its texels", render(0, 0, 0, 0, 0, 0))
                    .notBlank();
        });
        for (PixelFormat format : PixelFormat.values()) {
            if (format.base() == BaseFormat.RGB || format.base() == BaseFormat.RGBA) {
                addColor(cases, "texture." + TokenNames.slug(format.name()), new OffscreenTarget(format));
            }
        }
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            Cases about = cases.about(format.extension());
            String name = TokenNames.slug(format.code());
            if (format.base().isColor()) {
                addColor(about, name, new OffscreenTarget(format));
            } else if (format.base() == BaseFormat.DEPTH) {
                OffscreenTarget target = new OffscreenTarget(PixelFormat.RGBA_8888, format);
                about.addOffscreenPicture(
                        name, FramebufferPictureRules.DEPTH_TARGET, target::bind, grid -> depth(grid, target));
            }
        }

        // One level is cleared to yellow, and then each level is shown as a row.
        cases.about(Extension.FBO_RENDER_MIPMAP)
                .addOffscreenPicture("level", FramebufferPictureRules.COLOR_TARGET, gl -> attachLevel(gl, 1), grid -> {
                    grid.tiles(List.of(0, 1, 2, 3), level -> "level " + level, level -> (gl, box) -> {
                        attachLevel(gl, level);
                        gl.inspectFramebuffer();
                        gl.enter(OffscreenTarget.WHOLE);
                        gl.clear(Colors.YELLOW);
                        OffscreenTarget.returnTo(gl, box);
                        gl.glEnable(GL_TEXTURE_2D);
                        for (int shown = 0; shown < LEVELS; shown++) {
                            gl.glScissor(box.x(), box.y() + 2 * shown, box.width(), 2);
                            gl.fill(0, 0.3f, 1 << shown, 0.3f);
                        }
                    });
                });

        addLevels(cases.about(Extension.FBO_RENDER_MIPMAP));

        cases.addOffscreenPicture("no-depth", FramebufferPictureRules.DEPTH_TARGET, PLAIN::bind, grid -> {
            for (int function : List.of(GL_NEVER, GL_GREATER)) {
                grid.tile(TokenNames.name(function), PLAIN.through(crossing(function)))
                        .fault("the test fails", clearedTo(Colors.BLUE));
            }
        });

        // The left half is drawn while its own texture is sampled, and is then drawn over or left as it is.
        cases.addOffscreenPicture("feedback-loop", FramebufferPictureRules.FEEDBACK, PLAIN::bind, grid -> {
            Drawing loop = TRIANGLE.then((gl, box) -> {
                gl.glScissor(0, 0, box.width() / 2, box.height());
                OffscreenTarget.show(gl);
            });
            grid.tile("the other pixels", PLAIN.through(loop))
                    .fault("the whole image is lost", clearedTo(Colors.BLACK));
            grid.tile("drawn over afterwards", PLAIN.through(loop.then((gl, box) -> gl.fill(Colors.RED))))
                    .fault("the whole image is lost", clearedTo(Colors.BLACK));
        });
    }

    private static void addLevels(Cases cases) {
        // A filter without mipmaps reads only level 0, so this is no feedback loop (EXT_framebuffer_object §4.4.3).
        cases.addOffscreenPicture(
                "level-from-level-0", FramebufferPictureRules.COLOR_TARGET, gl -> attachLevel(gl, 1), grid -> {
                    int size = OffscreenTarget.SIZE;
                    Drawing attached = (gl, box) -> {
                        attachLevel(gl, 1);
                        gl.inspectFramebuffer();
                        gl.enter(new Box(0, 0, size / 2, size / 2));
                        gl.clear(Colors.RED);
                    };
                    Drawing shown = (gl, box) -> {
                        OffscreenTarget.returnTo(gl, box);
                        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                        gl.with(GL_TEXTURE_2D, () -> gl.fill(0, 0.3f, 2, 0.3f));
                    };
                    grid.variants(attached, shown)
                            .tile("level 1", (gl, box) -> {
                                gl.useTexture(size, Colors.image(size, size, (x, y) -> Colors.GREEN));
                                OffscreenTarget.show(gl);
                            })
                            .fault("the draw is dropped", NO_CALLS);
                });

        Consumer<ScriptBuilder> anyFace = gl -> attachFace(gl, CubeMaps.FACES.get(0));
        cases.addOffscreenPicture("level-of-a-face", FramebufferPictureRules.COLOR_TARGET, anyFace, grid -> {
            grid.tiles(CubeMaps.FACES, CubeFace::toString, face -> (gl, box) -> {
                attachFace(gl, face);
                gl.inspectFramebuffer();
                gl.enter(OffscreenTarget.WHOLE);
                gl.clear(Colors.YELLOW);
                gl.bindFramebuffer(0);
                // A column for each face. Its lower half is magnified, and in its upper half a pixel spans two texels.
                for (CubeFace shown : CubeMaps.FACES) {
                    for (int level : List.of(0, 1)) {
                        gl.glViewport(box.x(), box.y() + 4 * level, box.width(), 4);
                        gl.glScissor(box.x() + shown.index(), box.y() + 4 * level, 1, 4);
                        float reach = level == 0 ? 0.1f : 0.95f;
                        gl.with(
                                GL_TEXTURE_CUBE_MAP,
                                () -> CubeMaps.look(shown, 0.1f, -reach, 0.1f, reach)
                                        .draw(gl, box));
                    }
                }
            });
        });
    }

    /** Binds a new framebuffer object with level 1 of one face of a new, blue cube map. */
    private static void attachFace(ScriptBuilder gl, CubeFace face) {
        gl.needs(Extension.TEXTURE_CUBE_MAP);
        int texture = gl.newTexture(GL_TEXTURE_CUBE_MAP);
        gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        for (int level = 0; level < LEVELS; level++) {
            CubeMaps.paint(gl, level, OffscreenTarget.SIZE >> level, each -> Colors.BLUE);
        }
        gl.newFramebuffer();
        gl.glFramebufferTexture2DOES(
                GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, CubeMaps.target(gl, face), texture, 1);
    }

    private static void addColor(Cases cases, String name, OffscreenTarget target) {
        cases.addOffscreenPicture(
                name, FramebufferPictureRules.COLOR_TARGET, target::bind, grid -> color(grid, target));
        cases.addAdaptivePicture("writes." + name, FragmentPictureRules.WRITE_MASK, (grid, device) -> {
            OffscreenTarget.require(device, target::bind);
            writes(grid, target, OffscreenTarget.ask(device, target::bind, GL_ALPHA_BITS) > 0);
        });
    }

    private static void writes(TileGrid grid, OffscreenTarget target, boolean hasAlphaBits) {
        for (boolean clearing : List.of(false, true)) {
            Drawing masked = clearedTo(Colors.BLUE).then((gl, box) -> {
                gl.glColorMask(true, false, false, true);
                (clearing ? clearedTo(Colors.YELLOW) : filled(Colors.YELLOW)).draw(gl, box);
                gl.glColorMask(true, true, true, true);
            });
            grid.tile(clearing ? "a masked clear" : "a masked draw", target.through(masked))
                    .fault("the mask is ignored", clearedTo(Colors.YELLOW));
        }
        grid.about(FragmentPictureRules.LOGIC_OP);
        Drawing combined = clearedTo(Colors.MAGENTA).then((gl, box) -> {
            gl.glLogicOp(GL_XOR);
            gl.with(GL_COLOR_LOGIC_OP, () -> gl.fill(Colors.transparent(Colors.YELLOW)));
        });
        grid.tile("GL_XOR", target.through(combined)).fault("it is ignored", clearedTo(Colors.YELLOW));
        if (!hasAlphaBits) {
            grid.about(FragmentPictureRules.ABSENT_ALPHA);
            grid.tile(
                            "a blend by GL_DST_ALPHA",
                            target.through(blended(GL_DST_ALPHA, GL_ONE, Colors.transparent(Colors.BLUE))))
                    .fault("an alpha of 0 is stored", clearedTo(Colors.BLUE));
        }
    }

    private static Drawing filled(int color) {
        return (gl, box) -> gl.fill(color);
    }

    private static void color(TileGrid grid, OffscreenTarget target) {
        grid.tile("a triangle", target.through(TRIANGLE))
                .fault("upside down", target.through(triangle(-1, 1, 1, 1, -1, -0.5f)))
                .fault("only cleared", clearedTo(Colors.BLUE));
        Drawing culling = TRIANGLE.with(GL_CULL_FACE);
        grid.tile("a triangle that faces the front, with culling", target.through(culling))
                .fault("it is culled", clearedTo(Colors.BLUE));
        grid.tile("a scissored clear to a middle tone", target.through(corner(0xEE7722FF, 1)))
                .fault("red and blue change places", target.through(corner(0x2277EEFF, 1)))
                .fault("the box counts from the top", target.through(corner(0xEE7722FF, 4)));
        grid.tile("a blend", target.through(blended(GL_ONE, GL_ONE, Colors.BLUE)))
                .fault("the destination is not read", clearedTo(Colors.RED));

        // Without alpha in its format an image may still have spare bits, so only the sampled alpha is sure.
        boolean hasAlpha = target.color().base().has(Channel.ALPHA);
        if (hasAlpha) {
            grid.tile(
                            "a blend by the stored alpha",
                            target.through(blended(GL_DST_ALPHA, GL_ONE, Colors.transparent(Colors.BLUE))))
                    .fault("alpha is taken as one", clearedTo(Colors.MAGENTA));
        }
        Drawing zero = target.through(clearedTo(Colors.transparent(Colors.GREEN)));
        Drawing tested = (gl, box) -> {
            gl.glAlphaFunc(GL_GREATER, 0.5f);
            gl.with(GL_ALPHA_TEST, () -> zero.draw(gl, box));
        };
        grid.tile("an alpha of zero, sampled", tested)
                .faultIf(hasAlpha, "it is sampled as one", clearedTo(Colors.GREEN))
                .faultIf(!hasAlpha, "nothing is drawn", NO_CALLS);
    }

    private static Drawing triangle(float... corners) {
        return (gl, box) -> {
            gl.clear(Colors.BLUE);
            gl.color(Colors.YELLOW);
            gl.draw(GL_TRIANGLES, 2, corners);
        };
    }

    private static Drawing corner(int color, int y) {
        return (gl, box) -> {
            gl.clear(Colors.BLACK);
            gl.glScissor(2, y, 5, 3);
            gl.clear(color);
        };
    }

    private static Drawing blended(int sourceFactor, int destinationFactor, int destination) {
        return (gl, box) -> {
            gl.clear(destination);
            gl.blend(sourceFactor, destinationFactor);
            gl.fill(Colors.RED);
            gl.glDisable(GL_BLEND);
        };
    }

    /** Binds a new framebuffer object with one level of a new, black mipmap chain. */
    private static void attachLevel(ScriptBuilder gl, int level) {
        int texture = gl.newMipmappedTexture();
        gl.mipmaps(OffscreenTarget.SIZE, (each, column) -> 0);
        gl.newFramebuffer();
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture, level);
    }

    private static void depth(TileGrid grid, OffscreenTarget target) {
        grid.tiles(
                List.of(GL_LESS, GL_GREATER, GL_ALWAYS),
                TokenNames::name,
                function -> target.through(crossing(function)));
    }

    /** A square at a depth of 1/2, and one that slopes through it from left to right. */
    private static Drawing crossing(int function) {
        return (gl, box) -> {
            gl.glEnable(GL_DEPTH_TEST);
            gl.glDepthFunc(GL_ALWAYS);
            gl.fill(Colors.BLUE);
            gl.glDepthFunc(function);
            gl.color(Colors.YELLOW);
            gl.slope(-0.75f, 0.75f);
            gl.glDisable(GL_DEPTH_TEST);
        };
    }

    /** Draws a yellow triangle into a blue texture, and shows the texture. */
    private static Drawing render(float... triangle) {
        return (gl, box) -> {
            int texture = gl.genTexture();
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.flatImage(GL_TEXTURE_2D, 0, box.width(), box.height(), Colors.BLUE);
            gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
            gl.renderTo(GL_TEXTURE_2D, texture);
            gl.enter(OffscreenTarget.WHOLE);
            gl.color(Colors.YELLOW);
            gl.draw(GL_TRIANGLES, 2, triangle);
            OffscreenTarget.returnTo(gl, box);
            OffscreenTarget.show(gl);
        };
    }
}
