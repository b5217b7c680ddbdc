package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** What can be asked of a renderbuffer, apart from its component sizes (EXT_framebuffer_object §6.1.3). */
public enum RenderbufferParameter implements Token {
    WIDTH(GL_RENDERBUFFER_WIDTH_OES),
    HEIGHT(GL_RENDERBUFFER_HEIGHT_OES),
    INTERNAL_FORMAT(GL_RENDERBUFFER_INTERNAL_FORMAT_OES);

    private final int code;

    RenderbufferParameter(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
