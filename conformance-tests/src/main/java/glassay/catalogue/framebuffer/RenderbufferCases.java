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
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

/** Renderbuffer storage and its queries. */
public final class RenderbufferCases {
    private RenderbufferCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("renderbuffer").about(Extension.FRAMEBUFFER_OBJECT);
        cases.before(ScriptBuilder::newRenderbuffer).add("initial", ScriptBuilder::getRenderbuffer);
        cases.add("own-storage", gl -> {
            int first = gl.newRenderbuffer(RenderbufferFormat.RGBA4, 16, 8);
            gl.newRenderbuffer(RenderbufferFormat.DEPTH16, 3, 5);
            gl.between(ScriptBuilder::getRenderbuffer, () -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, first));
        });
        cases.add("deletion-frees-storage", gl -> {
            int name = gl.newRenderbuffer(RenderbufferFormat.RGBA4, 16, 8);
            gl.glDeleteRenderbuffersOES(1, new int[] {name}, 0);
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
            gl.getRenderbuffer(GL_RENDERBUFFER_WIDTH_OES);
            gl.getRenderbuffer(GL_RENDERBUFFER_HEIGHT_OES);
        });
        addFormats(cases.under("storage"));
        addOverwriting(cases.under("storage"));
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
            if (format.isOffered(gl.capabilities().extensions())) {
                gl.storage(format, 1 + format.ordinal(), 13 - format.ordinal());
                gl.getRenderbuffer();
            }
        }
    }

    /** Asks for storage where there already is some. */
    private static void addOverwriting(Cases all) {
        ToIntFunction<ScriptBuilder> limit = gl -> gl.limit(Limit.MAX_RENDERBUFFER_SIZE);
        Consumer<ScriptBuilder> small = gl -> gl.newRenderbuffer(
                RenderbufferFormat.RGBA4, Math.min(4, limit.applyAsInt(gl)), Math.min(2, limit.applyAsInt(gl)));
        Cases cases = all.before(small).between(ScriptBuilder::getRenderbuffer);
        ObjIntConsumer<ScriptBuilder> withFormat = (gl, format) -> store(gl, format, 1, 1);
        cases.addEach("unsized", List.of(GL_RGB, GL_RGBA, GL_DEPTH_COMPONENT, GL_STENCIL_INDEX), withFormat);
        cases.addEach(
                "bad-format", List.of(GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_PALETTE4_RGB8_OES), withFormat);
        cases.addEach("bad-format", List.of(GL_UNSIGNED_SHORT_5_6_5, GL_DEPTH24_STENCIL8_OES, 0, 4), withFormat);
        cases.addEach(
                "bad-target",
                List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0),
                (gl, target) -> gl.glRenderbufferStorageOES(target, GL_DEPTH_COMPONENT16, 1, 1));
        cases.add("several-errors", gl -> store(gl, GL_ALPHA, -1, 1));
        addSize(cases, "one", gl -> 1);
        addSize(cases, "zero", gl -> 0);
        addSize(cases, "negative", gl -> -1);
        addSize(cases, "most-negative", gl -> Integer.MIN_VALUE);
        addSize(cases, "limit", limit);
        addSize(cases, "past-limit", gl -> limit.applyAsInt(gl) + 1);
        addSize(cases, "most-positive", gl -> Integer.MAX_VALUE);
    }

    /** A size is tried as the width and as the height, with 1 for the other: the largest square may not fit. */
    private static void addSize(Cases cases, String name, ToIntFunction<ScriptBuilder> size) {
        cases.add("size.width." + name, gl -> store(gl, GL_RGB565_OES, size.applyAsInt(gl), 1));
        cases.add("size.height." + name, gl -> store(gl, GL_DEPTH_COMPONENT16, 1, size.applyAsInt(gl)));
    }

    private static void store(ScriptBuilder gl, int format, int width, int height) {
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format, width, height);
    }

    private static void addQueries(Cases cases) {
        cases.addForms("form", Command.GET_RENDERBUFFER_PARAMETER, (gl, form) -> {
            gl.newRenderbuffer(RenderbufferFormat.RGB5_A1, 12, 7);
            FramebufferSteps.RENDERBUFFER_PARAMETERS.forEach(
                    pname -> gl.send(form, GL_RENDERBUFFER_OES, pname, Operand.room(1)));
        });
        Cases stored = cases.before(gl -> gl.newRenderbuffer(RenderbufferFormat.RGBA4, 1, 1));
        List<Integer> badNames = List.of(
                GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES,
                GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES,
                GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES,
                GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES,
                GL_RENDERBUFFER_BINDING_OES,
                GL_RED_BITS);
        stored.addEach("bad-pname", badNames, ScriptBuilder::getRenderbuffer);
        stored.addEach(
                "bad-target",
                List.of(GL_FRAMEBUFFER_OES, 0),
                (gl, target) -> gl.getInteger(Command.GET_RENDERBUFFER_PARAMETER, target, GL_RENDERBUFFER_WIDTH_OES));
        cases.add("nothing-bound", ScriptBuilder::getRenderbuffer);
    }
}
