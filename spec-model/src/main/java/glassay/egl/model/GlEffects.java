package glassay.egl.model;

import static glassay.api.Gles.*;
import static glassay.rule.Document.EGL;

import glassay.api.Command;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglThread;
import glassay.rule.Document;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import java.util.Optional;

/** The rules of EGL that only GL calls can show, and what such calls do to surfaces that are not fit for them. */
public final class GlEffects {
    public static final Rule NOT_CURRENT = Rule.undefined(
                    "egl.gl.not-current",
                    "A GL call on a thread to which its context is not current has undefined results.",
                    Document.GL15.section("2.1"))
            .in(Layer.EGL);
    static final Rule OBJECTS = Rule.required(
            "egl.share.objects",
            "Contexts that were created to share, and no others, have the same named textures, buffers and renderbuffers.",
            EGL.section("3.7.1")
                    .inferred(
                            "The section shares all shareable data: textures and buffers by §2.4, and renderbuffers by OES_framebuffer_object."));
    static final Rule OWN_STATE = Rule.required(
            "egl.context.own-state",
            "Each context starts in the initial state, and keeps its own state while others are current.",
            EGL.section("3.7.1")
                    .inferred("The section gives the initial state, and shares nothing between contexts but objects."));
    static final Rule FIRST_VIEWPORT = Rule.required(
            "egl.current.first-viewport",
            "The viewport and the scissor box become the draw surface when a context is first made current, and never again.",
            EGL.section("3.7.3"));
    static final Rule BUFFERS =
            Rule.required("egl.pbuffer.buffers", "A pbuffer has the buffers of its config.", EGL.section("3.5.2"));
    static final Rule PIXELS = Rule.required(
            "egl.current.pixels",
            "GL draws to the draw surface, with the textures that EGL gave its context, and reads from the read surface.",
            EGL.section("3.7.3"));

    private GlEffects() {}

    /** Before any call: reads from a surface that has been destroyed are undefined (EGL 1.1 §3.7.3). */
    public static void before(EglThread.Current current, ImageEffects effects) {
        if (current.read().isMarkedForDeletion()) {
            current.read().targets().forEach(level -> level.color().ifPresent(effects::markUndefined));
        }
    }

    /** After an accepted call: drawing to a bound pbuffer may or may not write it, and so its texture (EGL 1.1 §3.6.1). */
    public static void after(EglThread.Current current, Command command, ImageEffects effects) {
        ContextState gl = current.context().gl();
        if (command.paints() && gl.get(StateTable.FRAMEBUFFER).isEmpty()) {
            current.draw().activeBinding().ifPresent(binding -> {
                binding.images().forEach(effects::markUndefined);
                gl.drawTarget().buffers().forEach(effects::markUndefined);
            });
        }
    }

    /** The rule that a GL call puts to the test in a script about EGL, given its first argument. */
    public static Optional<Rule> shownBy(Command command, int first, DisplayState display) {
        return Optional.ofNullable(
                switch (command) {
                    case IS_TEXTURE,
                            GET_TEX_PARAMETER,
                            IS_BUFFER,
                            GET_BUFFER_PARAMETER,
                            IS_RENDERBUFFER,
                            GET_RENDERBUFFER_PARAMETER -> OBJECTS;
                    case IS_FRAMEBUFFER, GET_ATTACHMENT_PARAMETER -> Contexts.FRAMEBUFFERS;
                    case READ_PIXELS -> display.hasBoundPbuffer() ? RenderToTexture.BIND : PIXELS;
                    case IS_ENABLED -> OWN_STATE;
                    case GET ->
                        switch (first) {
                            case GL_VIEWPORT, GL_SCISSOR_BOX -> FIRST_VIEWPORT;
                            case GL_RED_BITS,
                                    GL_GREEN_BITS,
                                    GL_BLUE_BITS,
                                    GL_ALPHA_BITS,
                                    GL_DEPTH_BITS,
                                    GL_STENCIL_BITS,
                                    GL_SAMPLE_BUFFERS,
                                    GL_SAMPLES -> BUFFERS;
                            default -> OWN_STATE;
                        };
                    default -> null;
                });
    }
}
