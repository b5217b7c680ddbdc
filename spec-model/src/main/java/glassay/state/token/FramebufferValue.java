package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The queries that depend on the bound framebuffer, apart from its component sizes. */
public enum FramebufferValue implements Token {
    SAMPLE_BUFFERS(GL_SAMPLE_BUFFERS),
    SAMPLES(GL_SAMPLES),
    READ_FORMAT(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES),
    READ_TYPE(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES);

    private final int code;

    FramebufferValue(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
