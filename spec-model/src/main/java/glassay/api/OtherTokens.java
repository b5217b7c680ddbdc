package glassay.api;

/** Khronos tokens for which JSR 239 declares no field. Most belong to desktop GL, and an ES engine must refuse them. */
public interface OtherTokens {
    int GL_NONE_OES = 0;
    int GL_CURRENT_PALETTE_MATRIX_OES = 0x8843;

    int GL_QUADS = 0x0007;
    int GL_TEXTURE_GEN_S = 0x0C60;
    int GL_TEXTURE_GEN_T = 0x0C61;
    int GL_TEXTURE_GEN_R = 0x0C62;
    int GL_TEXTURE_GEN_Q = 0x0C63;
    int GL_TEXTURE_1D = 0x0DE0;
    int GL_INT = 0x1404;
    int GL_UNSIGNED_INT = 0x1405;
    int GL_S = 0x2000;
    int GL_T = 0x2001;
    int GL_R = 0x2002;
    int GL_Q = 0x2003;
    int GL_EYE_LINEAR = 0x2400;
    int GL_OBJECT_LINEAR = 0x2401;
    int GL_SPHERE_MAP = 0x2402;
    int GL_OBJECT_PLANE = 0x2501;
    int GL_EYE_PLANE = 0x2502;
    int GL_CLAMP = 0x2900;
    int GL_CONSTANT_COLOR = 0x8001;
    int GL_ONE_MINUS_CONSTANT_COLOR = 0x8002;
    int GL_CONSTANT_ALPHA = 0x8003;
    int GL_ONE_MINUS_CONSTANT_ALPHA = 0x8004;
    int GL_MIN = 0x8007;
    int GL_MAX = 0x8008;
    int GL_TEXTURE_WRAP_R = 0x8072;
    int GL_BGRA = 0x80E1;
    int GL_CLAMP_TO_BORDER = 0x812D;
    int GL_STREAM_DRAW = 0x88E0;
    int GL_DEPTH24_STENCIL8_OES = 0x88F0;
    int GL_READ_FRAMEBUFFER = 0x8CA8;
    int GL_DRAW_FRAMEBUFFER = 0x8CA9;
}
