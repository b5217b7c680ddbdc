package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL11.*;

import glassay.api.EglRole;
import glassay.egl.state.DrawingSurface;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.BaseFormat;
import glassay.state.image.Image;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Texture;
import glassay.state.token.texture.TextureKind;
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
            EGL.section("3.6.1 and 3.6.2"));
    static final Rule ONCE = Rule.required(
            "egl.texture.bound-once",
            "A buffer that is still bound gives EGL_BAD_ACCESS; deleting or respecifying its texture releases it.",
            EGL.section("3.6.1"));
    static final Rule NO_CONTEXT = Rule.allowing(
            "egl.texture.no-context",
            "Without a current context eglBindTexImage is ignored, and may report success or EGL_BAD_CONTEXT.",
            EGL.section("3.6.1").inferred("The section has the call ignored, and does not say what it returns."));
    static final Rule RELEASE = Rule.required(
            "egl.texture.release",
            "Releasing a pbuffer leaves its texture without images, and does nothing if the texture has already let it go.",
            EGL.section("3.6.2"));
    static final Rule NOT_BOUND = Rule.allowing(
            "egl.texture.not-bound",
            "The text has it both ways: releasing a pbuffer that is not bound does nothing, or gives EGL_BAD_SURFACE.",
            EGL.section("3.6.2"));

    private RenderToTexture() {}

    static Outcomes bind(EglValidation call, ImageEffects effects) {
        Optional<DrawingSurface> surface = bindable(call);
        Optional<ContextState> gl =
                call.thread.current().map(current -> current.context().gl());
        call.require(surface.flatMap(DrawingSurface::activeBinding).isEmpty(), ONCE, BAD_ACCESS);
        if (gl.isEmpty()) {
            // The call may be ignored before its arguments are looked at.
            Outcome ignored = EglOutcomes.done(NO_CONTEXT, () -> {});
            return (call.isValid()
                            ? call.thenOnly(() -> ignored)
                            : call.refusals().or(ignored))
                    .or(Outcome.refusal(NO_CONTEXT, BAD_CONTEXT));
        }
        return call.then(BIND, () -> bindImages(surface.orElseThrow(), gl.get(), effects));
    }

    static Outcomes release(EglValidation call) {
        Optional<DrawingSurface> surface = bindable(call);
        Optional<DrawingSurface.TextureBinding> binding = surface.flatMap(DrawingSurface::lastBinding);
        return call.permitRefusal(surface.isPresent() && binding.isEmpty(), NOT_BOUND, BAD_SURFACE)
                .then(binding.isEmpty() ? NOT_BOUND : RELEASE, () -> {
                    binding.filter(ending ->
                                    ending.images().equals(ending.texture().pbufferLevels()))
                            .ifPresent(ending -> ending.texture().releasePbuffer());
                    surface.orElseThrow().setBinding(Optional.empty());
                });
    }

    private static Optional<DrawingSurface> bindable(EglValidation call) {
        Optional<DrawingSurface> found = call.surface();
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

    private static void bindImages(DrawingSurface surface, ContextState gl, ImageEffects effects) {
        Texture texture = gl.texture(TextureKind.TEXTURE_2D);
        BaseFormat base = surface.get(EGL_TEXTURE_FORMAT) == EGL_TEXTURE_RGB ? BaseFormat.RGB : BaseFormat.RGBA;
        boolean generates = surface.level() == 0 && texture.parameters().get(StateTable.GENERATE_MIPMAP);
        List<Image> images = new ArrayList<>();
        for (int level = 0; level <= surface.lastLevel(); level++) {
            Image color = surface.target(level).color().orElseThrow();
            Image image = Image.ofConfig(
                    base,
                    new SurfaceFormat(
                            color.width(), color.height(), surface.config().bits(), 0),
                    level);
            if (generates && level > 0 && !images.get(0).isEmpty()) {
                effects.reduce(gl, images.get(level - 1), image);
            } else {
                effects.copyToTexture(gl, color, image);
            }
            // It cannot be read while it is bound, and is undefined once it is released.
            effects.markUndefined(color);
            images.add(image);
        }
        texture.bindPbuffer(images);
        surface.setBinding(Optional.of(new DrawingSurface.TextureBinding(texture, images)));
    }
}
