package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Limit;
import glassay.state.image.RenderbufferFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Renderbuffer storage and its queries. */
public final class RenderbufferCases {
    private RenderbufferCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("renderbuffer").about(Extension.FRAMEBUFFER_OBJECT);
        cases.add("initial", gl -> {
            gl.newRenderbuffer();
            gl.getRenderbuffer();
        });
        cases.add("own-storage", gl -> {
            int first = gl.newRenderbuffer(RenderbufferFormat.RGBA4, 16, 8);
            gl.newRenderbuffer(RenderbufferFormat.DEPTH16, 3, 5);
            gl.between(ScriptBuilder::getRenderbuffer, () -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, first));
        });
        cases.add("deletion-frees-storage", gl -> {
            int name = gl.newRenderbuffer(RenderbufferFormat.RGBA4, 16, 8);
            gl.glDeleteRenderbuffersOES(1, new int[] {name}, 0);
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
            getSize(gl);
        });
        addFormats(cases.under("storage"));
        addSizes(cases.under("storage").under("size"));
        addQueries(cases.under("query"));
    }

    private static void addFormats(Cases cases) {
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            cases.about(format.extension()).add("format." + TokenNames.slug(format.code()), gl -> {
                gl.newRenderbuffer(format, 16, 8);
                gl.getRenderbuffer();
                gl.newRenderbuffer(format, 16, 8);
                gl.getRenderbuffer();
            });
        }
        cases.add("replace", RenderbufferCases::everyFormatInTurn);
        cases.about(Extension.REQUIRED_INTERNALFORMAT).add("least-resolution", RenderbufferCases::everyFormatInTurn);
        cases.addEach(
                "unsized",
                List.of(GL_RGB, GL_RGBA, GL_DEPTH_COMPONENT, GL_STENCIL_INDEX),
                (gl, format) -> overwrite(gl, GL_RENDERBUFFER_OES, format, 1, 1));
        cases.addEach(
                "bad-format",
                List.of(
                        GL_ALPHA,
                        GL_LUMINANCE,
                        GL_LUMINANCE_ALPHA,
                        GL_PALETTE4_RGB8_OES,
                        GL_UNSIGNED_SHORT_5_6_5,
                        GL_DEPTH24_STENCIL8_OES,
                        0,
                        4),
                (gl, format) -> overwrite(gl, GL_RENDERBUFFER_OES, format, 1, 1));
        cases.addEach(
                "bad-target",
                List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0),
                (gl, target) -> overwrite(gl, target, GL_DEPTH_COMPONENT16, 1, 1));
        cases.add("several-errors", gl -> overwrite(gl, GL_RENDERBUFFER_OES, GL_ALPHA, -1, 1));
        cases.add("nothing-bound", gl -> {
            int name = gl.newRenderbuffer(RenderbufferFormat.RGBA4, 4, 2);
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 0);
            gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_DEPTH_COMPONENT16, 1, 1);
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
            gl.getRenderbuffer();
        });
    }

    private static void everyFormatInTurn(ScriptBuilder gl) {
        gl.newRenderbuffer();
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            if (format.isOffered(gl.profile().extensions())) {
                gl.storage(format, 1 + format.ordinal(), 13 - format.ordinal());
                gl.getRenderbuffer();
            }
        }
    }

    /** Each size is tried as the width and as the height, with 1 for the other: the largest square may not fit. */
    private static void addSizes(Cases cases) {
        Map<String, IntUnaryOperator> sizes = Map.of(
                "one", limit -> 1,
                "zero", limit -> 0,
                "negative", limit -> -1,
                "most-negative", limit -> Integer.MIN_VALUE,
                "limit", limit -> limit,
                "past-limit", limit -> limit + 1,
                "most-positive", limit -> Integer.MAX_VALUE);
        sizes.forEach((name, size) -> {
            cases.add(
                    "width." + name,
                    gl -> overwrite(
                            gl,
                            GL_RENDERBUFFER_OES,
                            GL_RGB565_OES,
                            size.applyAsInt(gl.limit(Limit.MAX_RENDERBUFFER_SIZE)),
                            1));
            cases.add(
                    "height." + name,
                    gl -> overwrite(
                            gl,
                            GL_RENDERBUFFER_OES,
                            GL_DEPTH_COMPONENT16,
                            1,
                            size.applyAsInt(gl.limit(Limit.MAX_RENDERBUFFER_SIZE))));
        });
    }

    private static void addQueries(Cases cases) {
        cases.addForms("form", Command.GET_RENDERBUFFER_PARAMETER, (gl, form) -> {
            gl.newRenderbuffer(RenderbufferFormat.RGB5_A1, 12, 7);
            FramebufferSteps.RENDERBUFFER_PARAMETERS.forEach(
                    pname -> gl.send(form, GL_RENDERBUFFER_OES, pname, Operand.room(1)));
        });
        cases.addEach(
                "bad-pname",
                List.of(
                        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES,
                        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES,
                        GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES,
                        GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES,
                        GL_RENDERBUFFER_BINDING_OES,
                        GL_RED_BITS),
                (gl, pname) -> {
                    gl.newRenderbuffer(RenderbufferFormat.RGBA4, 1, 1);
                    gl.getRenderbuffer(pname);
                });
        cases.addEach("bad-target", List.of(GL_FRAMEBUFFER_OES, 0), (gl, target) -> {
            gl.newRenderbuffer(RenderbufferFormat.RGBA4, 1, 1);
            gl.getInteger(Command.GET_RENDERBUFFER_PARAMETER, target, GL_RENDERBUFFER_WIDTH_OES);
        });
        cases.add("nothing-bound", ScriptBuilder::getRenderbuffer);
    }

    /** Asks for storage where there already is some. */
    private static void overwrite(ScriptBuilder gl, int target, int format, int width, int height) {
        int limit = gl.limit(Limit.MAX_RENDERBUFFER_SIZE);
        gl.newRenderbuffer(RenderbufferFormat.RGBA4, Math.min(4, limit), Math.min(2, limit));
        gl.between(ScriptBuilder::getRenderbuffer, () -> gl.glRenderbufferStorageOES(target, format, width, height));
    }

    private static void getSize(ScriptBuilder gl) {
        gl.getRenderbuffer(GL_RENDERBUFFER_WIDTH_OES);
        gl.getRenderbuffer(GL_RENDERBUFFER_HEIGHT_OES);
    }
}
