package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.ErrorCode;

/** The error codes (ES 1.1 table 2.3). */
public enum GlError implements ErrorCode {
    INVALID_ENUM(GL_INVALID_ENUM),
    INVALID_VALUE(GL_INVALID_VALUE),
    INVALID_OPERATION(GL_INVALID_OPERATION),
    STACK_OVERFLOW(GL_STACK_OVERFLOW),
    STACK_UNDERFLOW(GL_STACK_UNDERFLOW),
    OUT_OF_MEMORY(GL_OUT_OF_MEMORY),
    INVALID_FRAMEBUFFER_OPERATION(GL_INVALID_FRAMEBUFFER_OPERATION_OES);

    private final int code;

    GlError(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
