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
        Cases errors = attached(cases);
        int kind = GL_RENDERBUFFER_OES;
        errors.addEach(
                "target", BAD_TARGETS, (gl, bad) -> gl.glFramebufferRenderbufferOES(bad, COLOR, kind, RENDERBUFFER));
        errors.addEach("point", BAD_POINTS, (gl, point) -> gl.attachRenderbuffer(point, RENDERBUFFER));
        errors.addEach(
                "renderbuffertarget",
                List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0),
                (gl, bad) -> gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, COLOR, bad, RENDERBUFFER));
        errors.add("unused-name", gl -> gl.attachRenderbuffer(COLOR, UNUSED));
        errors.add("name-of-texture", gl -> gl.attachRenderbuffer(COLOR, TEXTURE));
        cases.add("never-bound", gl -> {
            int name = gl.genRenderbuffer();
            attach(gl);
            gl.between(AttachmentErrorCases::observe, () -> gl.attachRenderbuffer(COLOR, name));
        });
        Cases deleted = cases.before(gl -> gl.glBindRenderbufferOES(kind, UNUSED))
                .before(gl -> gl.glDeleteRenderbuffersOES(1, new int[] {UNUSED}, 0));
        attached(deleted).add("deleted", gl -> gl.attachRenderbuffer(COLOR, UNUSED));
        cases.add("nothing-bound", gl -> gl.attachRenderbuffer(COLOR, gl.newRenderbuffer()));
        cases.add("detach-nothing-bound", gl -> gl.attachRenderbuffer(COLOR, 0));
    }

    private static void addTextures(Cases cases) {
        Cases errors = attached(cases);
        errors.addEach(
                "target",
                BAD_TARGETS,
                (gl, bad) -> gl.glFramebufferTexture2DOES(bad, COLOR, GL_TEXTURE_2D, TEXTURE, 0));
        errors.addEach("point", BAD_POINTS, (gl, point) -> gl.attachTexture(point, GL_TEXTURE_2D, TEXTURE));
        errors.addEach(
                "textarget",
                List.of(GL_RENDERBUFFER_OES, GL_TEXTURE_1D, GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0),
                (gl, bad) -> gl.attachTexture(COLOR, bad, TEXTURE));
        Cases cube = cases.before(gl -> gl.needs(Extension.TEXTURE_CUBE_MAP))
                .before(gl -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP, CUBE));
        List<Integer> notFaces = List.of(GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP);
        attached(cube).addEach("textarget-of-cube", notFaces, (gl, bad) -> gl.attachTexture(COLOR, bad, CUBE));
        errors.add("unused-name", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, UNUSED));
        errors.add("name-of-renderbuffer", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, RENDERBUFFER));
        cases.add("never-bound", gl -> {
            int name = gl.genTexture();
            attach(gl);
            gl.between(AttachmentErrorCases::observe, () -> gl.attachTexture(COLOR, GL_TEXTURE_2D, name));
        });
        Cases deleted = cases.before(gl -> gl.glBindTexture(GL_TEXTURE_2D, UNUSED))
                .before(gl -> gl.glDeleteTextures(1, new int[] {UNUSED}, 0));
        attached(deleted).add("deleted", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, UNUSED));
        cases.add("nothing-bound", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, gl.newTexture(GL_TEXTURE_2D)));
        cases.add("detach-nothing-bound", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, 0));
    }

    private static void addQueries(Cases cases) {
        Cases errors = attached(cases);
        errors.addEach(
                "target", BAD_TARGETS, (gl, bad) -> gl.getInteger(Command.GET_ATTACHMENT_PARAMETER, bad, COLOR, TYPE));
        errors.addEach("point", BAD_POINTS, (gl, point) -> gl.getAttachment(point, TYPE));
        errors.addEach(
                "pname",
                List.of(GL_RENDERBUFFER_WIDTH_OES, GL_RENDERBUFFER_RED_SIZE_OES, GL_FRAMEBUFFER_BINDING_OES, 0),
                (gl, pname) -> gl.getAttachment(COLOR, pname));
        cases.add("nothing-bound", gl -> gl.getAttachment(COLOR, TYPE));
    }

    /** Cases on a framebuffer with a colour attachment, while a spare renderbuffer and texture exist. */
    private static Cases attached(Cases cases) {
        return cases.before(AttachmentErrorCases::attach).between(AttachmentErrorCases::observe);
    }

    private static void attach(ScriptBuilder gl) {
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, RENDERBUFFER);
        gl.glBindTexture(GL_TEXTURE_2D, TEXTURE);
        gl.newFramebuffer();
        gl.attachNew(COLOR, RenderbufferFormat.RGB565, 1, 1);
    }

    private static void observe(ScriptBuilder gl) {
        gl.getAttachedTypes();
        gl.getAttachment(COLOR, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES);
    }
}
