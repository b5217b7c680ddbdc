package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** The logical operations (ES 1.1 table 4.2). */
public enum LogicOp implements Token {
    CLEAR(GL_CLEAR),
    AND(GL_AND),
    AND_REVERSE(GL_AND_REVERSE),
    COPY(GL_COPY),
    AND_INVERTED(GL_AND_INVERTED),
    NOOP(GL_NOOP),
    XOR(GL_XOR),
    OR(GL_OR),
    NOR(GL_NOR),
    EQUIV(GL_EQUIV),
    INVERT(GL_INVERT),
    OR_REVERSE(GL_OR_REVERSE),
    COPY_INVERTED(GL_COPY_INVERTED),
    OR_INVERTED(GL_OR_INVERTED),
    NAND(GL_NAND),
    SET(GL_SET);

    private final int code;

    LogicOp(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
