package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.FramebufferSteps.DEPTH;
import static glassay.catalogue.kit.FramebufferSteps.STENCIL;
import static glassay.catalogue.kit.OffscreenTarget.SIZE;
import static glassay.catalogue.kit.OffscreenTarget.WHOLE;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.rule.Rule;
import glassay.state.image.BaseFormat;
import glassay.state.image.ImageFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Function;

/** Contents belong to an image and not to a framebuffer, whatever is attached, bound, deleted or specified anew. */
public final class AttachedImagePictures {
    private static final PixelFormat RGBA = PixelFormat.RGBA_8888;
    private static final List<OffscreenTarget> COLOR_TARGETS =
            List.of(new OffscreenTarget(RGBA), new OffscreenTarget(RenderbufferFormat.RGB565));

    private AttachedImagePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.framebuffer.images").about(Extension.FRAMEBUFFER_OBJECT);
        Rule rule = FramebufferPictureRules.COLOR_TARGET;
        for (OffscreenTarget target : COLOR_TARGETS) {
            String name = target.color() == RGBA ? "texture" : "renderbuffer";
            cases.addOffscreenPicture(name, rule, target::bind, grid -> colors(grid, target.color()));
        }
        OffscreenTarget depth = new OffscreenTarget(RGBA, RenderbufferFormat.DEPTH16);
        cases.addOffscreenPicture("depth", FramebufferPictureRules.DEPTH_TARGET, depth::bind, grid -> {
            Drawing farther = (gl, box) -> gl.with(GL_DEPTH_TEST, () -> gl.fill(GREEN));
            contents(
                    grid,
                    depth,
                    grid.bits().depth() > 0,
                    (gl, box) -> gl.clearDepth(0.25f),
                    (gl, box) -> gl.clearDepth(1),
                    farther);
        });
        OffscreenTarget stencil = new OffscreenTarget(RGBA, RenderbufferFormat.STENCIL8);
        Cases stencilled = cases.about(Extension.STENCIL8);
        stencilled.addOffscreenPicture("stencil", FragmentPictureRules.STENCIL_TEST, stencil::bind, grid -> {
            Drawing whereZero = (gl, box) -> gl.fillWhereStencilIs(0, GREEN);
            contents(
                    grid,
                    stencil,
                    grid.bits().stencil() > 0,
                    (gl, box) -> gl.clearStencil(1),
                    (gl, box) -> gl.clearStencil(0),
                    whereZero);
        });
        stencilled
                .on(Cases.RGB565)
                .addOffscreenPicture("stencil-bits", FragmentPictureRules.STENCIL_TEST, stencil::bind, grid -> {
                    stencilBits(grid, stencil);
                });

        cases.on(Cases.MULTISAMPLED).addOffscreenPicture("no-samples", rule, COLOR_TARGETS.get(0)::bind, grid -> {
            Drawing uncovered = (gl, box) -> {
                gl.getIntegers(GL_SAMPLE_BUFFERS, GL_SAMPLES);
                gl.clear(RED);
                gl.glSampleCoverage(0, false);
                gl.with(GL_SAMPLE_COVERAGE, () -> gl.fill(GREEN));
            };
            grid.tile("a coverage of 0", COLOR_TARGETS.get(0).through(uncovered))
                    .fault("it applies", clearedTo(RED));
        });
    }

    private static void colors(TileGrid grid, ImageFormat format) {
        Drawing shown = AttachedImagePictures::show;
        Drawing red = clearedTo(RED);
        grid.variantsOf(shown)
                .tile("moved to another framebuffer", (gl, box) -> {
                    int image = enterNew(gl, format, GREEN);
                    attach(gl, format, 0);
                    gl.newFramebuffer();
                    attach(gl, format, image);
                })
                .same("drawn through another framebuffer", (gl, box) -> {
                    int image = enterNew(gl, format, RED);
                    int second = gl.newFramebuffer();
                    attach(gl, format, image);
                    gl.newFramebuffer();
                    attach(gl, format, image);
                    gl.fill(GREEN);
                    gl.bindFramebuffer(second);
                })
                .same("attached in place of another", (gl, box) -> {
                    enterNew(gl, format, RED);
                    int second = gl.attachNew(COLOR, format, SIZE, SIZE);
                    gl.fill(GREEN);
                    gl.newFramebuffer();
                    attach(gl, format, second);
                })
                .same("replaced by another, which is drawn to", (gl, box) -> {
                    int first = enterNew(gl, format, GREEN);
                    gl.attachNew(COLOR, format, SIZE, SIZE);
                    gl.fill(RED);
                    attach(gl, format, first);
                })
                .same("specified anew, larger", (gl, box) -> {
                    gl.newFramebuffer();
                    gl.attachNew(COLOR, format, SIZE / 2, SIZE / 2);
                    gl.enter(WHOLE);
                    gl.fill(RED);
                    if (format instanceof RenderbufferFormat sized) {
                        gl.storage(sized, SIZE, SIZE);
                    } else {
                        gl.blankImage(GL_TEXTURE_2D, 0, RGBA, SIZE, SIZE);
                    }
                    gl.inspectFramebuffer();
                    gl.fill(GREEN);
                })
                .same("after its framebuffer was deleted while bound", (gl, box) -> {
                    int image = deleteWhileBound(gl, format, GREEN);
                    gl.enter(box);
                    gl.fill(RED);
                    gl.newFramebuffer();
                    attach(gl, format, image);
                })
                .fault("the other colour shows", (gl, box) -> enterNew(gl, format, RED))
                .fault("the contents are lost", (gl, box) -> enterNew(gl, format, BLACK));
        grid.tile("the surface, after the bound framebuffer was deleted", (gl, box) -> {
                    deleteWhileBound(gl, format, RED);
                    gl.enter(box);
                    gl.fill(GREEN);
                })
                .notBlank();
        if (format == RGBA) {
            Drawing added = (gl, box) -> {
                gl.glBlendFunc(GL_ONE, GL_ONE);
                gl.with(GL_BLEND, () -> gl.fill(BLUE));
            };
            grid.variants((gl, box) -> enterNew(gl, format, RED), added.then(shown))
                    .tile(
                            "a blend over a sub-image",
                            (gl, box) -> gl.glTexSubImage2D(
                                    GL_TEXTURE_2D,
                                    0,
                                    1,
                                    2,
                                    2,
                                    1,
                                    GL_RGBA,
                                    GL_UNSIGNED_BYTE,
                                    direct(rgbaBytes(GREEN, BLACK))))
                    .fault("the sub-image is lost", red);
        }
    }

    /**
     * @param block makes the depth or stencil buffer reject {@code tested}, which draws green
     * @param admit makes it pass
     */
    private static void contents(
            TileGrid grid, OffscreenTarget target, boolean onSurface, Drawing block, Drawing admit, Drawing tested) {
        RenderbufferFormat format = target.others().get(0);
        int point = format.base() == BaseFormat.DEPTH ? DEPTH : STENCIL;
        Drawing leftHalfBlocked = admit.then((gl, box) -> gl.glScissor(box.x(), box.y(), SIZE / 2, SIZE))
                .then(block)
                .then((gl, box) -> gl.enter(box));
        Drawing another = (gl, box) -> {
            target.bind(gl);
            gl.enter(WHOLE);
            admit.draw(gl, WHOLE);
        };
        Function<Boolean, Drawing> returning = isShared -> (gl, box) -> {
            int first = gl.newFramebuffer();
            gl.attachNew(COLOR, RGBA, SIZE, SIZE);
            int image = gl.attachNew(point, format, SIZE, SIZE);
            gl.enter(WHOLE);
            leftHalfBlocked.draw(gl, WHOLE);
            OffscreenTarget.returnTo(gl, box);
            admit.then(another).draw(gl, box);
            if (isShared) {
                gl.attachRenderbuffer(point, image);
            } else {
                gl.bindFramebuffer(first);
            }
            gl.inspectFramebuffer();
            clearedTo(RED).then(tested).draw(gl, WHOLE);
            show(gl, box);
        };
        grid.tile("kept while other framebuffers are cleared", returning.apply(false))
                .same("shared with another framebuffer", returning.apply(true))
                .fault("the contents are lost", clearedTo(GREEN));
        Drawing masked = (gl, box) -> {
            gl.glDepthMask(false);
            gl.glStencilMask(0);
            admit.draw(gl, box);
            gl.glDepthMask(true);
            gl.glStencilMask(-1);
        };
        grid.tile(
                        "behind a write mask",
                        target.through(clearedTo(RED)
                                .then(leftHalfBlocked)
                                .then(masked)
                                .then(tested)))
                .fault("the mask is ignored", clearedTo(GREEN));
        if (onSurface) {
            grid.variants(clearedTo(RED).then(leftHalfBlocked), tested)
                    .tile("the surface's, kept while a framebuffer is cleared", another.then(OffscreenTarget::returnTo))
                    .fault("they are cleared too", admit);
        }
    }

    /** The reference and the initial write mask must outlast a framebuffer that has fewer stencil bits, or none. */
    private static void stencilBits(TileGrid grid, OffscreenTarget target) {
        int value = 200;
        Drawing compared = target.through(clearedTo(RED).then((gl, box) -> {
            gl.clearStencil(value);
            gl.with(GL_STENCIL_TEST, () -> gl.fill(GREEN));
        }));
        grid.variantsOf(compared)
                .tile("a reference that was set on the surface", (gl, box) -> gl.glStencilFunc(GL_EQUAL, value, -1))
                .fault("it was clamped then", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0, -1))
                .fault("the write mask has the surface's bits", (gl, box) -> {
                    gl.glStencilFunc(GL_EQUAL, value, -1);
                    gl.glStencilMask(0x0F);
                });
        grid.variantsOf(target.through(clearedTo(RED).then((gl, box) -> {
                    gl.clearStencil(-1);
                    gl.with(GL_STENCIL_TEST, () -> gl.fill(GREEN));
                })))
                .tile("a reference beyond the bits", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 1 << 16, -1))
                .fault("it is masked, and not clamped", (gl, box) -> gl.glStencilFunc(GL_EQUAL, 0, -1));
    }

    /** Binds a new framebuffer with a new image, draws a colour over it, and gives the image's name. */
    private static int enterNew(ScriptBuilder gl, ImageFormat format, int color) {
        gl.newFramebuffer();
        return fillNew(gl, format, color);
    }

    private static int fillNew(ScriptBuilder gl, ImageFormat format, int color) {
        int image = gl.attachNew(COLOR, format, SIZE, SIZE);
        gl.inspectFramebuffer();
        gl.enter(WHOLE);
        gl.fill(color);
        return image;
    }

    private static int deleteWhileBound(ScriptBuilder gl, ImageFormat format, int color) {
        int framebuffer = gl.newFramebuffer();
        int image = fillNew(gl, format, color);
        gl.glDeleteFramebuffersOES(1, new int[] {framebuffer}, 0);
        return image;
    }

    private static void attach(ScriptBuilder gl, ImageFormat format, int image) {
        if (format instanceof RenderbufferFormat) {
            gl.attachRenderbuffer(COLOR, image);
        } else {
            gl.attachTexture(COLOR, GL_TEXTURE_2D, image);
        }
    }

    /** Shows what the bound framebuffer holds, through a copy. */
    private static void show(ScriptBuilder gl, Box tile) {
        gl.inspectFramebuffer();
        gl.copyToNewTexture(BaseFormat.RGB, SIZE);
        OffscreenTarget.returnTo(gl, tile);
        OffscreenTarget.show(gl);
    }
}
