package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The answers of the completeness check (EXT_framebuffer_object §4.4.4.2). */
public enum FramebufferStatus implements Token {
    COMPLETE(GL_FRAMEBUFFER_COMPLETE_OES),
    INCOMPLETE_ATTACHMENT(GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT_OES),
    INCOMPLETE_MISSING_ATTACHMENT(GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT_OES),
    INCOMPLETE_DIMENSIONS(GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_OES),
    INCOMPLETE_FORMATS(GL_FRAMEBUFFER_INCOMPLETE_FORMATS_OES),
    INCOMPLETE_DRAW_BUFFER(GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER_OES),
    INCOMPLETE_READ_BUFFER(GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER_OES),
    UNSUPPORTED(GL_FRAMEBUFFER_UNSUPPORTED_OES);

    private final int code;

    FramebufferStatus(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
