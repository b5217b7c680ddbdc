package glassay.egl.model;

import static glassay.egl.api.EglError.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL11.*;

import glassay.egl.api.EglRole;
import glassay.egl.state.Pbuffer;
import glassay.raster.Mipmaps;
import glassay.raster.PixelTransfer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.object.Texture;
import glassay.state.token.ImageTarget;
import glassay.state.token.TextureKind;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Pbuffers as textures (EGL 1.1 §3.6). A bound pbuffer can be neither read nor drawn to, so the texture gets a copy. For
 * a bad buffer the text names an EGL_BAD_VALUE that does not exist, and EGL 1.5 names EGL_BAD_PARAMETER.
 */
final class RenderToTexture {
    static final Rule BIND = Rule.required(
            "egl.texture.bind",
            "Binding a pbuffer replaces every image of the current texture with its colour buffer.",
            EGL.section("3.6.1"));
    static final Rule SURFACE = Rule.required(
            "egl.texture.surface",
            "Only EGL_BACK_BUFFER of a pbuffer with a texture format, from a config that can bind it, is bound or released.",
            EGL.section("3.6.1"));
    static final Rule ONCE = Rule.required(
            "egl.texture.bound-once",
            "A buffer that is still bound gives EGL_BAD_ACCESS; deleting or respecifying its texture releases it.",
            EGL.section("3.6.1"));
    static final Rule NO_CONTEXT = Rule.allowing(
            "egl.texture.no-context",
            "Without a current context eglBindTexImage is ignored, and may report success or EGL_BAD_CONTEXT.",
            EGL.section("3.6.1"));
    static final Rule RELEASE = Rule.required(
            "egl.texture.release",
            "Releasing a pbuffer leaves its texture without images, and does nothing if the texture has already let it go.",
            EGL.section("3.6.2"));
    static final Rule NOT_BOUND = Rule.allowing(
            "egl.texture.not-bound",
            "The text has it both ways: releasing a pbuffer that is not bound does nothing, or gives EGL_BAD_SURFACE.",
            EGL.section("3.6.2"));

    private RenderToTexture() {}

    static List<EglOutcome> bind(EglValidation call) {
        Optional<Pbuffer> surface = bindable(call);
        Optional<ContextState> gl =
                call.thread.current().map(current -> current.context().gl());
        return call.require(
                        surface.flatMap(Pbuffer::loan)
                                .filter(Pbuffer.Loan::lasts)
                                .isEmpty(),
                        ONCE,
                        BAD_ACCESS)
                .permitRefusal(gl.isEmpty(), NO_CONTEXT, BAD_CONTEXT)
                .then(() -> EglOutcome.done(
                        gl.isEmpty() ? NO_CONTEXT : BIND,
                        () -> gl.ifPresent(
                                state -> lend(surface.orElseThrow(), state.texture(TextureKind.TEXTURE_2D)))));
    }

    static List<EglOutcome> release(EglValidation call) {
        Optional<Pbuffer> surface = bindable(call);
        Optional<Pbuffer.Loan> loan = surface.flatMap(Pbuffer::loan);
        return call.permitRefusal(surface.isPresent() && loan.isEmpty(), NOT_BOUND, BAD_SURFACE)
                .then(() -> EglOutcome.done(loan.isEmpty() ? NOT_BOUND : RELEASE, () -> {
                    loan.ifPresent(ending -> empty(ending.texture(), ending.images()));
                    surface.orElseThrow().setLoan(Optional.empty());
                }));
    }

    private static Optional<Pbuffer> bindable(EglValidation call) {
        Optional<Pbuffer> found = call.surface();
        call.require(
                call.request.number(EglRole.TOKEN) == EGL_BACK_BUFFER,
                SURFACE,
                BAD_PARAMETER,
                BAD_ATTRIBUTE,
                BAD_MATCH);
        found.ifPresent(surface -> call.require(surface.isTexture(), SURFACE, BAD_MATCH)
                .require(
                        surface.isTexture() && surface.config().bindsTo(surface.get(EGL_TEXTURE_FORMAT)),
                        SURFACE,
                        BAD_SURFACE));
        return found;
    }

    private static void lend(Pbuffer surface, Texture texture) {
        BaseFormat base = surface.get(EGL_TEXTURE_FORMAT) == EGL_TEXTURE_RGB ? BaseFormat.RGB : BaseFormat.RGBA;
        BitDepths bits = BitDepths.of(
                channel -> base.has(channel) ? surface.config().bits().get(channel) : 0);
        boolean generates = surface.level() == 0 && texture.parameters().get(StateTable.GENERATE_MIPMAP);
        List<Image> images = new ArrayList<>();
        for (int level = 0; level <= surface.lastLevel(); level++) {
            Image color = surface.target(level).color().orElseThrow();
            Image image = new Image(
                    new Image.Layout(new ImageFormat.Unsized(base), color.width(), color.height(), level), bits, 1);
            if (generates && level > 0 && !images.get(0).isEmpty()) {
                Mipmaps.reduce(images.get(level - 1), image);
            } else {
                PixelTransfer.copy(color, new Box(0, 0, color.width(), color.height()), image, 0, 0);
            }
            images.add(image);
        }
        empty(texture, Pbuffer.Loan.imagesOf(texture));
        images.forEach(image -> texture.setImage(ImageTarget.TEXTURE_2D, image));
        surface.setLoan(Optional.of(new Pbuffer.Loan(texture, Pbuffer.Loan.imagesOf(texture))));
    }

    /** Gives zero width to those of the images that the texture still has. */
    private static void empty(Texture texture, List<Image> images) {
        Pbuffer.Loan.imagesOf(texture).stream()
                .filter(images::contains)
                .forEach(image -> texture.setImage(
                        ImageTarget.TEXTURE_2D,
                        new Image(
                                new Image.Layout(
                                        image.format(), 0, 0, image.layout().level()),
                                image.bits(),
                                1)));
    }
}
