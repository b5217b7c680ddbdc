package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

public interface GL11 extends GL10 {
    int GL_ACTIVE_TEXTURE = 0x84E0;

    int GL_ADD_SIGNED = 0x8574;

    int GL_ALPHA_SCALE = 0xD1C;

    int GL_ALPHA_TEST_FUNC = 0xBC1;

    int GL_ALPHA_TEST_REF = 0xBC2;

    int GL_ARRAY_BUFFER = 0x8892;

    int GL_ARRAY_BUFFER_BINDING = 0x8894;

    int GL_BLEND_DST = 0xBE0;

    int GL_BLEND_SRC = 0xBE1;

    int GL_BUFFER_ACCESS = 0x88BB;

    int GL_BUFFER_SIZE = 0x8764;

    int GL_BUFFER_USAGE = 0x8765;

    int GL_CLIENT_ACTIVE_TEXTURE = 0x84E1;

    int GL_CLIP_PLANE0 = 0x3000;

    int GL_CLIP_PLANE1 = 0x3001;

    int GL_CLIP_PLANE2 = 0x3002;

    int GL_CLIP_PLANE3 = 0x3003;

    int GL_CLIP_PLANE4 = 0x3004;

    int GL_CLIP_PLANE5 = 0x3005;

    int GL_COLOR_ARRAY_BUFFER_BINDING = 0x8898;

    int GL_COLOR_ARRAY_POINTER = 0x8090;

    int GL_COLOR_ARRAY_SIZE = 0x8081;

    int GL_COLOR_ARRAY_STRIDE = 0x8083;

    int GL_COLOR_ARRAY_TYPE = 0x8082;

    int GL_COLOR_CLEAR_VALUE = 0xC22;

    int GL_COLOR_WRITEMASK = 0xC23;

    int GL_COMBINE = 0x8570;

    int GL_COMBINE_ALPHA = 0x8572;

    int GL_COMBINE_RGB = 0x8571;

    int GL_CONSTANT = 0x8576;

    int GL_COORD_REPLACE_OES = 0x8862;

    int GL_CULL_FACE_MODE = 0xB45;

    int GL_CURRENT_COLOR = 0xB00;

    int GL_CURRENT_NORMAL = 0xB02;

    int GL_CURRENT_TEXTURE_COORDS = 0xB03;

    int GL_DEPTH_CLEAR_VALUE = 0xB73;

    int GL_DEPTH_FUNC = 0xB74;

    int GL_DEPTH_RANGE = 0xB70;

    int GL_DEPTH_WRITEMASK = 0xB72;

    int GL_DOT3_RGB = 0x86AE;

    int GL_DOT3_RGBA = 0x86AF;

    int GL_DYNAMIC_DRAW = 0x88E8;

    int GL_ELEMENT_ARRAY_BUFFER = 0x8893;

    int GL_ELEMENT_ARRAY_BUFFER_BINDING = 0x8895;

    int GL_FRONT_FACE = 0xB46;

    int GL_GENERATE_MIPMAP = 0x8191;

    int GL_GENERATE_MIPMAP_HINT = 0x8192;

    int GL_INTERPOLATE = 0x8575;

    int GL_LINE_WIDTH = 0xB21;

    int GL_LOGIC_OP_MODE = 0xBF0;

    int GL_MATRIX_MODE = 0xBA0;

    int GL_MAX_CLIP_PLANES = 0xD32;

    int GL_MODELVIEW_MATRIX = 0xBA6;

    int GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898D;

    int GL_MODELVIEW_STACK_DEPTH = 0xBA3;

    int GL_NORMAL_ARRAY_BUFFER_BINDING = 0x8897;

    int GL_NORMAL_ARRAY_POINTER = 0x808F;

    int GL_NORMAL_ARRAY_STRIDE = 0x807F;

    int GL_NORMAL_ARRAY_TYPE = 0x807E;

    int GL_OPERAND0_ALPHA = 0x8598;

    int GL_OPERAND0_RGB = 0x8590;

    int GL_OPERAND1_ALPHA = 0x8599;

    int GL_OPERAND1_RGB = 0x8591;

    int GL_OPERAND2_ALPHA = 0x859A;

    int GL_OPERAND2_RGB = 0x8592;

    int GL_POINT_DISTANCE_ATTENUATION = 0x8129;

    int GL_POINT_FADE_THRESHOLD_SIZE = 0x8128;

    int GL_POINT_SIZE = 0xB11;

    int GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES = 0x8B9F;

    int GL_POINT_SIZE_ARRAY_OES = 0x8B9C;

    int GL_POINT_SIZE_ARRAY_POINTER_OES = 0x898C;

    int GL_POINT_SIZE_ARRAY_STRIDE_OES = 0x898B;

    int GL_POINT_SIZE_ARRAY_TYPE_OES = 0x898A;

    int GL_POINT_SIZE_MAX = 0x8127;

    int GL_POINT_SIZE_MIN = 0x8126;

    int GL_POINT_SPRITE_OES = 0x8861;

    int GL_POLYGON_OFFSET_FACTOR = 0x8038;

    int GL_POLYGON_OFFSET_UNITS = 0x2A00;

    int GL_PREVIOUS = 0x8578;

    int GL_PRIMARY_COLOR = 0x8577;

    int GL_PROJECTION_MATRIX = 0xBA7;

    int GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898E;

    int GL_PROJECTION_STACK_DEPTH = 0xBA4;

    int GL_RGB_SCALE = 0x8573;

    int GL_SAMPLES = 0x80A9;

    int GL_SAMPLE_BUFFERS = 0x80A8;

    int GL_SAMPLE_COVERAGE_INVERT = 0x80AB;

    int GL_SAMPLE_COVERAGE_VALUE = 0x80AA;

    int GL_SCISSOR_BOX = 0xC10;

    int GL_SHADE_MODEL = 0xB54;

    int GL_SRC0_ALPHA = 0x8588;

    int GL_SRC0_RGB = 0x8580;

    int GL_SRC1_ALPHA = 0x8589;

    int GL_SRC1_RGB = 0x8581;

    int GL_SRC2_ALPHA = 0x858A;

    int GL_SRC2_RGB = 0x8582;

    int GL_STATIC_DRAW = 0x88E4;

    int GL_STENCIL_CLEAR_VALUE = 0xB91;

    int GL_STENCIL_FAIL = 0xB94;

    int GL_STENCIL_FUNC = 0xB92;

    int GL_STENCIL_PASS_DEPTH_FAIL = 0xB95;

    int GL_STENCIL_PASS_DEPTH_PASS = 0xB96;

    int GL_STENCIL_REF = 0xB97;

    int GL_STENCIL_VALUE_MASK = 0xB93;

    int GL_STENCIL_WRITEMASK = 0xB98;

    int GL_SUBTRACT = 0x84E7;

    int GL_TEXTURE_BINDING_2D = 0x8069;

    int GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING = 0x889A;

    int GL_TEXTURE_COORD_ARRAY_POINTER = 0x8092;

    int GL_TEXTURE_COORD_ARRAY_SIZE = 0x8088;

    int GL_TEXTURE_COORD_ARRAY_STRIDE = 0x808A;

    int GL_TEXTURE_COORD_ARRAY_TYPE = 0x8089;

    int GL_TEXTURE_MATRIX = 0xBA8;

    int GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898F;

    int GL_TEXTURE_STACK_DEPTH = 0xBA5;

    int GL_VERTEX_ARRAY_BUFFER_BINDING = 0x8896;

    int GL_VERTEX_ARRAY_POINTER = 0x808E;

    int GL_VERTEX_ARRAY_SIZE = 0x807A;

    int GL_VERTEX_ARRAY_STRIDE = 0x807C;

    int GL_VERTEX_ARRAY_TYPE = 0x807B;

    int GL_VIEWPORT = 0xBA2;

    int GL_WRITE_ONLY = 0x88B9;

    void glBindBuffer(int target, int buffer);

    void glBufferData(int target, int size, @Nullable Buffer data, int usage);

    void glBufferSubData(int target, int offset, int size, @Nullable Buffer data);

    void glClipPlanef(int p, @Nullable FloatBuffer eqn);

    void glClipPlanef(int p, float @Nullable [] eqn, int offset);

    void glClipPlanex(int plane, @Nullable IntBuffer equation);

    void glClipPlanex(int plane, int @Nullable [] equation, int offset);

    void glColor4ub(byte red, byte green, byte blue, byte alpha);

    void glColorPointer(int size, int type, int stride, int offset);

    void glDeleteBuffers(int n, @Nullable IntBuffer buffers);

    void glDeleteBuffers(int n, int @Nullable [] buffers, int offset);

    void glDrawElements(int mode, int count, int type, int offset);

    void glGenBuffers(int n, @Nullable IntBuffer buffers);

    void glGenBuffers(int n, int @Nullable [] buffers, int offset);

    void glGetBooleanv(int pname, @Nullable IntBuffer data);

    void glGetBooleanv(int pname, boolean @Nullable [] data, int offset);

    void glGetBufferParameteriv(int target, int pname, @Nullable IntBuffer params);

    void glGetBufferParameteriv(int target, int pname, int @Nullable [] params, int offset);

    void glGetClipPlanef(int plane, @Nullable FloatBuffer equation);

    void glGetClipPlanef(int plane, float @Nullable [] equation, int offset);

    void glGetClipPlanex(int plane, @Nullable IntBuffer equation);

    void glGetClipPlanex(int plane, int @Nullable [] equation, int offset);

    void glGetFixedv(int pname, @Nullable IntBuffer data);

    void glGetFixedv(int pname, int @Nullable [] data, int offset);

    void glGetFloatv(int pname, @Nullable FloatBuffer data);

    void glGetFloatv(int pname, float @Nullable [] data, int offset);

    void glGetLightfv(int light, int pname, @Nullable FloatBuffer params);

    void glGetLightfv(int light, int pname, float @Nullable [] params, int offset);

    void glGetLightxv(int light, int pname, @Nullable IntBuffer params);

    void glGetLightxv(int light, int pname, int @Nullable [] params, int offset);

    void glGetMaterialfv(int face, int pname, @Nullable FloatBuffer params);

    void glGetMaterialfv(int face, int pname, float @Nullable [] params, int offset);

    void glGetMaterialxv(int face, int pname, @Nullable IntBuffer params);

    void glGetMaterialxv(int face, int pname, int @Nullable [] params, int offset);

    void glGetPointerv(int pname, @Nullable Buffer @Nullable [] params);

    void glGetTexEnvfv(int target, int pname, @Nullable FloatBuffer params);

    void glGetTexEnvfv(int target, int pname, float @Nullable [] params, int offset);

    void glGetTexEnviv(int target, int pname, @Nullable IntBuffer params);

    void glGetTexEnviv(int target, int pname, int @Nullable [] params, int offset);

    void glGetTexEnvxv(int target, int pname, @Nullable IntBuffer params);

    void glGetTexEnvxv(int target, int pname, int @Nullable [] params, int offset);

    void glGetTexParameterfv(int target, int pname, @Nullable FloatBuffer params);

    void glGetTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    void glGetTexParameteriv(int target, int pname, @Nullable IntBuffer params);

    void glGetTexParameteriv(int target, int pname, int @Nullable [] params, int offset);

    void glGetTexParameterxv(int target, int pname, @Nullable IntBuffer params);

    void glGetTexParameterxv(int target, int pname, int @Nullable [] params, int offset);

    boolean glIsBuffer(int buffer);

    boolean glIsEnabled(int cap);

    boolean glIsTexture(int texture);

    void glNormalPointer(int type, int stride, int offset);

    void glPointParameterf(int pname, float param);

    void glPointParameterfv(int pname, @Nullable FloatBuffer params);

    void glPointParameterfv(int pname, float @Nullable [] params, int offset);

    void glPointParameterx(int pname, int param);

    void glPointParameterxv(int pname, @Nullable IntBuffer params);

    void glPointParameterxv(int pname, int @Nullable [] params, int offset);

    void glPointSizePointerOES(int type, int stride, @Nullable Buffer pointer);

    void glPointSizePointerOES(int type, int stride, int offset);

    void glTexCoordPointer(int size, int type, int stride, int offset);

    void glTexEnvi(int target, int pname, int param);

    void glTexEnviv(int target, int pname, @Nullable IntBuffer params);

    void glTexEnviv(int target, int pname, int @Nullable [] params, int offset);

    void glTexParameterfv(int target, int pname, @Nullable FloatBuffer params);

    void glTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    void glTexParameteri(int target, int pname, int param);

    void glTexParameteriv(int target, int pname, @Nullable IntBuffer params);

    void glTexParameteriv(int target, int pname, int @Nullable [] params, int offset);

    void glTexParameterxv(int target, int pname, @Nullable IntBuffer params);

    void glTexParameterxv(int target, int pname, int @Nullable [] params, int offset);

    void glVertexPointer(int size, int type, int stride, int offset);
}
