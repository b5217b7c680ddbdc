package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.RenderbufferFormat;
import java.util.List;

/** Attachment commands that must be refused, and must leave the framebuffer as it was. */
public final class AttachmentErrorCases {
    private static final int TYPE = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
    private static final int RENDERBUFFER = 71;
    private static final int TEXTURE = 72;
    private static final int CUBE = 73;
    private static final int UNUSED = 74;

    private static final List<Integer> BAD_TARGETS =
            List.of(GL_RENDERBUFFER_OES, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, 0);

    /** The two neighbours of the colour points, and a token that looks as if it might do. */
    private static final List<Integer> BAD_POINTS =
            List.of(COLOR - 1, GL_COLOR_ATTACHMENT15_OES + 1, GL_DEPTH_COMPONENT, 0);

    private AttachmentErrorCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("attachment.error").about(Extension.FRAMEBUFFER_OBJECT);
        addRenderbuffers(cases.under("renderbuffer"));
        addTextures(cases.under("texture"));
        addQueries(cases.under("query"));
    }

    private static void addRenderbuffers(Cases cases) {
        cases.addEach(
                "target",
                BAD_TARGETS,
                (gl, target) -> refused(
                        gl, () -> gl.glFramebufferRenderbufferOES(target, COLOR, GL_RENDERBUFFER_OES, RENDERBUFFER)));
        cases.addEach(
                "point", BAD_POINTS, (gl, point) -> refused(gl, () -> gl.attachRenderbuffer(point, RENDERBUFFER)));
        cases.addEach(
                "renderbuffertarget",
                List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0),
                (gl, target) -> refused(
                        gl, () -> gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, COLOR, target, RENDERBUFFER)));
        cases.add("unused-name", gl -> refused(gl, () -> gl.attachRenderbuffer(COLOR, UNUSED)));
        cases.add("name-of-texture", gl -> refused(gl, () -> gl.attachRenderbuffer(COLOR, TEXTURE)));
        cases.add("never-bound", gl -> {
            int name = gl.genRenderbuffer();
            refused(gl, () -> gl.attachRenderbuffer(COLOR, name));
        });
        cases.add("deleted", gl -> {
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, UNUSED);
            gl.glDeleteRenderbuffersOES(1, new int[] {UNUSED}, 0);
            refused(gl, () -> gl.attachRenderbuffer(COLOR, UNUSED));
        });
        cases.add("nothing-bound", gl -> gl.attachRenderbuffer(COLOR, gl.newRenderbuffer()));
        cases.add("detach-nothing-bound", gl -> gl.attachRenderbuffer(COLOR, 0));
    }

    private static void addTextures(Cases cases) {
        cases.addEach(
                "target",
                BAD_TARGETS,
                (gl, target) ->
                        refused(gl, () -> gl.glFramebufferTexture2DOES(target, COLOR, GL_TEXTURE_2D, TEXTURE, 0)));
        cases.addEach(
                "point", BAD_POINTS, (gl, point) -> refused(gl, () -> gl.attachTexture(point, GL_TEXTURE_2D, TEXTURE)));
        cases.addEach(
                "textarget",
                List.of(GL_RENDERBUFFER_OES, GL_TEXTURE_1D, GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0),
                (gl, target) -> refused(gl, () -> gl.attachTexture(COLOR, target, TEXTURE)));
        cases.addEach("textarget-of-cube", List.of(GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP), (gl, target) -> {
            gl.needs(Extension.TEXTURE_CUBE_MAP);
            gl.glBindTexture(GL_TEXTURE_CUBE_MAP, CUBE);
            refused(gl, () -> gl.attachTexture(COLOR, target, CUBE));
        });
        cases.add("unused-name", gl -> refused(gl, () -> gl.attachTexture(COLOR, GL_TEXTURE_2D, UNUSED)));
        cases.add(
                "name-of-renderbuffer", gl -> refused(gl, () -> gl.attachTexture(COLOR, GL_TEXTURE_2D, RENDERBUFFER)));
        cases.add("never-bound", gl -> {
            int name = gl.genTexture();
            refused(gl, () -> gl.attachTexture(COLOR, GL_TEXTURE_2D, name));
        });
        cases.add("deleted", gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, UNUSED);
            gl.glDeleteTextures(1, new int[] {UNUSED}, 0);
            refused(gl, () -> gl.attachTexture(COLOR, GL_TEXTURE_2D, UNUSED));
        });
        cases.add("nothing-bound", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, gl.newTexture(GL_TEXTURE_2D)));
        cases.add("detach-nothing-bound", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, 0));
    }

    private static void addQueries(Cases cases) {
        cases.addEach(
                "target",
                BAD_TARGETS,
                (gl, target) ->
                        refused(gl, () -> gl.getInteger(Command.GET_ATTACHMENT_PARAMETER, target, COLOR, TYPE)));
        cases.addEach("point", BAD_POINTS, (gl, point) -> refused(gl, () -> gl.getAttachment(point, TYPE)));
        cases.addEach(
                "pname",
                List.of(GL_RENDERBUFFER_WIDTH_OES, GL_RENDERBUFFER_RED_SIZE_OES, GL_FRAMEBUFFER_BINDING_OES, 0),
                (gl, pname) -> refused(gl, () -> gl.getAttachment(COLOR, pname)));
        cases.add("nothing-bound", gl -> gl.getAttachment(COLOR, TYPE));
    }

    /** Makes a call on a framebuffer with a colour attachment, while a spare renderbuffer and texture exist. */
    private static void refused(ScriptBuilder gl, Runnable call) {
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, RENDERBUFFER);
        gl.glBindTexture(GL_TEXTURE_2D, TEXTURE);
        gl.newFramebuffer();
        gl.attachNew(COLOR, RenderbufferFormat.RGB565, 1, 1);
        gl.between(
                unused -> {
                    gl.getAttachedTypes();
                    gl.getAttachment(COLOR, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES);
                },
                call);
    }
}
