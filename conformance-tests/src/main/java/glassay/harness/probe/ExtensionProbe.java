package glassay.harness.probe;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.RenderbufferFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** Finds the extensions that work although {@code GL_EXTENSIONS} does not name them, so that their cases run. */
public final class ExtensionProbe {
    private static final int NO_TOKEN = 0x7A5B;

    /** Any one attempt is enough, so that a fault in one part of an extension does not hide all of it. */
    private static final Map<Extension, List<Attempt>> ATTEMPTS = new EnumMap<>(Extension.class);

    /**
     * Calls that must all be accepted.
     *
     * @param control a like call that must be refused, where an implementation that checks nothing would accept the others
     */
    private record Attempt(Consumer<Recording> calls, Optional<Consumer<Recording>> control) {}

    static {
        methods(Extension.BLEND_SUBTRACT, GL_FUNC_SUBTRACT, Recording::glBlendEquation, query(GL_BLEND_EQUATION));
        methods(
                Extension.BLEND_FUNC_SEPARATE,
                GL_ONE,
                (gl, factor) -> gl.glBlendFuncSeparate(factor, GL_ZERO, GL_ZERO, GL_ONE),
                query(GL_BLEND_SRC_RGB));
        methods(
                Extension.BLEND_EQUATION_SEPARATE,
                GL_FUNC_ADD,
                (gl, mode) -> gl.glBlendEquationSeparate(mode, GL_FUNC_ADD),
                query(GL_BLEND_EQUATION_ALPHA));
        methods(
                Extension.TEXTURE_CUBE_MAP,
                GL_NORMAL_MAP,
                (gl, mode) -> {
                    gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
                    gl.glGetTexGeniv(GL_STR, GL_TEXTURE_GEN_MODE, new int[1], 0);
                },
                query(GL_TEXTURE_BINDING_CUBE_MAP));
        token(Extension.TEXTURE_CUBE_MAP, GL_TEXTURE_CUBE_MAP, (gl, target) -> {
            gl.glBindTexture(target, 1);
            gl.glEnable(target);
        });
        methods(
                Extension.FRAMEBUFFER_OBJECT,
                GL_FRAMEBUFFER_OES,
                (gl, target) -> {
                    gl.glGenFramebuffersOES(1, new int[1], 0);
                    gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 0);
                    gl.glCheckFramebufferStatusOES(target);
                },
                query(GL_FRAMEBUFFER_BINDING_OES));
        token(Extension.FRAMEBUFFER_OBJECT, GL_FRAMEBUFFER_OES, (gl, target) -> gl.glBindFramebufferOES(target, 0));
        token(Extension.FRAMEBUFFER_OBJECT, GL_RENDERBUFFER_OES, (gl, target) -> gl.glBindRenderbufferOES(target, 0));
        methods(
                Extension.MATRIX_PALETTE,
                0,
                (gl, index) -> {
                    gl.glCurrentPaletteMatrixOES(index);
                    gl.glLoadPaletteFromModelViewMatrixOES();
                },
                query(GL_MAX_PALETTE_MATRICES_OES));
        token(Extension.MATRIX_PALETTE, GL_MATRIX_PALETTE_OES, (gl, mode) -> {
            gl.glEnable(mode);
            gl.glMatrixMode(mode);
        });
        Consumer<Recording> crop = gl -> gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[4], 0);
        methods(Extension.DRAW_TEXTURE, 0, (gl, less) -> gl.glDrawTexiOES(0, 0, 0, 1 - less, 1), crop);
        methods(Extension.DRAW_TEXTURE, 0, (gl, less) -> gl.glDrawTexfOES(0, 0, 0, 1f - less, 1), crop);
        accepted(Extension.QUERY_MATRIX, gl -> gl.glQueryMatrixxOES(new int[16], 0, new int[16], 0));
        token(
                Extension.TEXTURE_ENV_CROSSBAR,
                GL_TEXTURE1,
                (gl, source) -> gl.glTexEnvf(GL_TEXTURE_ENV, GL_SRC0_RGB, source));
        token(
                Extension.TEXTURE_MIRRORED_REPEAT,
                GL_MIRRORED_REPEAT,
                (gl, mode) -> gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, mode));
        token(Extension.STENCIL_WRAP, GL_INCR_WRAP, (gl, action) -> gl.glStencilOp(GL_KEEP, GL_KEEP, action));
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            format.extension()
                    .ifPresent(extension -> token(extension, format.code(), (gl, code) -> {
                        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
                        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, code, 1, 1);
                    }));
        }
    }

    private ExtensionProbe() {}

    /** The extensions that bring methods or tokens. The others only lift a restriction, which no experiment tells from a missing check. */
    public static Set<Extension> extensions() {
        return Collections.unmodifiableSet(ATTEMPTS.keySet());
    }

    static Set<Extension> unadvertised(Set<String> advertised, CallProbe probe) {
        return ATTEMPTS.entrySet().stream()
                .filter(attempts -> !DeviceCapabilities.advertises(advertised, attempts.getKey()))
                .filter(attempts -> attempts.getValue().stream()
                        .anyMatch(attempt -> probe.accepts(attempt.calls())
                                && attempt.control().filter(probe::accepts).isEmpty()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /**
     * A binding may hand the methods of an absent extension to functions that do nothing. So they count only if they refuse
     * a bad value in place of the good one, or if the engine also knows some state of the extension.
     */
    private static void methods(
            Extension extension, int good, ObjIntConsumer<Recording> use, Consumer<Recording> state) {
        token(extension, good, use);
        accepted(extension, state.andThen(gl -> use.accept(gl, good)));
    }

    private static Consumer<Recording> query(int pname) {
        return gl -> gl.glGetIntegerv(pname, new int[1], 0);
    }

    private static void accepted(Extension extension, Consumer<Recording> calls) {
        ATTEMPTS.computeIfAbsent(extension, unused -> new ArrayList<>()).add(new Attempt(calls, Optional.empty()));
    }

    private static void token(Extension extension, int token, ObjIntConsumer<Recording> use) {
        ATTEMPTS.computeIfAbsent(extension, unused -> new ArrayList<>())
                .add(new Attempt(gl -> use.accept(gl, token), Optional.of(gl -> use.accept(gl, NO_TOKEN))));
    }
}
