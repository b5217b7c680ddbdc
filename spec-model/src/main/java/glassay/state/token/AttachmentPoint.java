package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** Where an image can be attached to a framebuffer object (EXT_framebuffer_object table 1.nnn). */
public record AttachmentPoint(int code) implements Token {
    public static final AttachmentPoint COLOR0 = new AttachmentPoint(GL_COLOR_ATTACHMENT0_OES);
    public static final AttachmentPoint DEPTH = new AttachmentPoint(GL_DEPTH_ATTACHMENT_OES);
    public static final AttachmentPoint STENCIL = new AttachmentPoint(GL_STENCIL_ATTACHMENT_OES);

    public boolean isColor() {
        return code >= GL_COLOR_ATTACHMENT0_OES && code <= GL_COLOR_ATTACHMENT15_OES;
    }
}
