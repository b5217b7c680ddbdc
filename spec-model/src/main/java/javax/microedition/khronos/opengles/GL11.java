package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** What OpenGL ES 1.1 adds: buffer objects, clip planes, combiners, richer points, and queries of state. */
public interface GL11 extends GL10 {
    /** Query: the unit on which texture commands act. */
    int GL_ACTIVE_TEXTURE = 0x84E0;

    /** Combiner function: the sum of arguments 0 and 1, less one half. */
    int GL_ADD_SIGNED = 0x8574;

    /** Environment parameter: 1, 2 or 4, by which the combined alpha is multiplied. */
    int GL_ALPHA_SCALE = 0xD1C;

    /** Query: the comparison that a fragment's alpha must pass. */
    int GL_ALPHA_TEST_FUNC = 0xBC1;

    /** Query: the value with which a fragment's alpha is compared. */
    int GL_ALPHA_TEST_REF = 0xBC2;

    /** Buffer target: the store that later pointer calls take their offsets in. */
    int GL_ARRAY_BUFFER = 0x8892;

    /** Query: the name of the buffer that pointer calls will refer to, or 0. */
    int GL_ARRAY_BUFFER_BINDING = 0x8894;

    /** Query: the factor that weighs the stored colour. */
    int GL_BLEND_DST = 0xBE0;

    /** Query: the factor that weighs the fragment. */
    int GL_BLEND_SRC = 0xBE1;

    /** Buffer query: how a mapped store may be used; core ES 1.1 cannot map one. */
    int GL_BUFFER_ACCESS = 0x88BB;

    /** Buffer query: the length of the store in bytes. */
    int GL_BUFFER_SIZE = 0x8764;

    /** Buffer query: the hint with which the store was made. */
    int GL_BUFFER_USAGE = 0x8765;

    /** Query: the unit on which commands for coordinate arrays act. */
    int GL_CLIENT_ACTIVE_TEXTURE = 0x84E1;

    /** Selects the program's half-space 0; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE0 = 0x3000;

    /** Selects the program's half-space 1; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE1 = 0x3001;

    /** Selects the program's half-space 2; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE2 = 0x3002;

    /** Selects the program's half-space 3; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE3 = 0x3003;

    /** Selects the program's half-space 4; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE4 = 0x3004;

    /** Selects the program's half-space 5; as a capability, cuts away what lies outside it. */
    int GL_CLIP_PLANE5 = 0x3005;

    /** Query: the buffer object that holds the colours, or 0 for client memory. */
    int GL_COLOR_ARRAY_BUFFER_BINDING = 0x8898;

    /** Pointer query: the client memory that holds the colours. */
    int GL_COLOR_ARRAY_POINTER = 0x8090;

    /** Query: how many numbers each vertex has in the array of colours. */
    int GL_COLOR_ARRAY_SIZE = 0x8081;

    /** Query: the bytes from one vertex to the next in the array of colours; 0 if packed. */
    int GL_COLOR_ARRAY_STRIDE = 0x8083;

    /** Query: how the numbers in the array of colours are encoded. */
    int GL_COLOR_ARRAY_TYPE = 0x8082;

    /** Query: the RGBA with which {@code glClear} fills the colour buffer. */
    int GL_COLOR_CLEAR_VALUE = 0xC22;

    /** Query: four flags that say whether red, green, blue and alpha may be changed. */
    int GL_COLOR_WRITEMASK = 0xC23;

    /** Texture function that is put together from the combiner's functions, sources and operands. */
    int GL_COMBINE = 0x8570;

    /** Environment parameter: the combiner function for alpha. */
    int GL_COMBINE_ALPHA = 0x8572;

    /** Environment parameter: the combiner function for red, green and blue. */
    int GL_COMBINE_RGB = 0x8571;

    /** Combiner source: the unit's own environment colour. */
    int GL_CONSTANT = 0x8576;

    /** Environment parameter: whether the unit's coordinates sweep across a point sprite. */
    int GL_COORD_REPLACE_OES = 0x8862;

    /** Query: which sides are discarded while culling is on. */
    int GL_CULL_FACE_MODE = 0xB45;

    /** Query: the RGBA that vertices get while their colour array is off. */
    int GL_CURRENT_COLOR = 0xB00;

    /** Query: the normal that vertices get while their normal array is off. */
    int GL_CURRENT_NORMAL = 0xB02;

    /** Query: the s, t, r and q that the active unit uses while its array is off. */
    int GL_CURRENT_TEXTURE_COORDS = 0xB03;

    /** Query: the number with which {@code glClear} fills the depth buffer. */
    int GL_DEPTH_CLEAR_VALUE = 0xB73;

    /** Query: the comparison between a fragment's depth and the stored one. */
    int GL_DEPTH_FUNC = 0xB74;

    /** Query: the window depths of the near and the far plane. */
    int GL_DEPTH_RANGE = 0xB70;

    /** Query: whether stored depths may be changed. */
    int GL_DEPTH_WRITEMASK = 0xB72;

    /** Combiner function: the dot product of two colours read as signed vectors, put in red, green and blue. */
    int GL_DOT3_RGB = 0x86AE;

    /** Combiner function: the dot product of two colours read as signed vectors, put in alpha as well as the colour. */
    int GL_DOT3_RGBA = 0x86AF;

    /** Usage hint: the program will rewrite the store often. */
    int GL_DYNAMIC_DRAW = 0x88E8;

    /** Buffer target: the store from which {@code glDrawElements} reads indices. */
    int GL_ELEMENT_ARRAY_BUFFER = 0x8893;

    /** Query: the name of the buffer that supplies indices, or 0. */
    int GL_ELEMENT_ARRAY_BUFFER_BINDING = 0x8895;

    /** Query: the winding that counts as facing the viewer. */
    int GL_FRONT_FACE = 0xB46;

    /** Texture parameter: whether a change to level 0 rebuilds the smaller levels. */
    int GL_GENERATE_MIPMAP = 0x8191;

    /** Hint target: how good a filter makes the smaller levels of a texture. */
    int GL_GENERATE_MIPMAP_HINT = 0x8192;

    /** Combiner function: argument 0 weighted by argument 2, plus argument 1 weighted by the rest. */
    int GL_INTERPOLATE = 0x8575;

    /** Query: the thickness in pixels asked for lines, before rounding and clamping. */
    int GL_LINE_WIDTH = 0xB21;

    /** Query: the bitwise function that joins fragments with stored colours. */
    int GL_LOGIC_OP_MODE = 0xBF0;

    /** Query: which matrix the transformation commands change. */
    int GL_MATRIX_MODE = 0xBA0;

    /** Limit: how many planes of its own a program can clip against, 1 or more. */
    int GL_MAX_CLIP_PLANES = 0xD32;

    /** Query: the 16 elements at the top of the model-view stack, column by column. */
    int GL_MODELVIEW_MATRIX = 0xBA6;

    /** Integer query: the top of the model-view stack, each element as its IEEE 754 bit pattern. */
    int GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898D;

    /** Query: how many matrices the model-view stack now holds. */
    int GL_MODELVIEW_STACK_DEPTH = 0xBA3;

    /** Query: the buffer object that holds the normals, or 0 for client memory. */
    int GL_NORMAL_ARRAY_BUFFER_BINDING = 0x8897;

    /** Pointer query: the client memory that holds the normals. */
    int GL_NORMAL_ARRAY_POINTER = 0x808F;

    /** Query: the bytes from one vertex to the next in the array of normals; 0 if packed. */
    int GL_NORMAL_ARRAY_STRIDE = 0x807F;

    /** Query: how the numbers in the array of normals are encoded. */
    int GL_NORMAL_ARRAY_TYPE = 0x807E;

    /** Environment parameter: whether argument 0 of the alpha combiner is complemented. */
    int GL_OPERAND0_ALPHA = 0x8598;

    /** Environment parameter: whether argument 0 of the colour combiner is colour, alpha or a complement. */
    int GL_OPERAND0_RGB = 0x8590;

    /** Environment parameter: whether argument 1 of the alpha combiner is complemented. */
    int GL_OPERAND1_ALPHA = 0x8599;

    /** Environment parameter: whether argument 1 of the colour combiner is colour, alpha or a complement. */
    int GL_OPERAND1_RGB = 0x8591;

    /** Environment parameter: whether argument 2 of the alpha combiner is complemented. */
    int GL_OPERAND2_ALPHA = 0x859A;

    /** Environment parameter: whether argument 2 of the colour combiner is colour, alpha or a complement. */
    int GL_OPERAND2_RGB = 0x8592;

    /** Point parameter: a, b and c, where size is divided by the root of a + b d + c d^2 at distance d. */
    int GL_POINT_DISTANCE_ATTENUATION = 0x8129;

    /** Point parameter: the size below which a multisampled point may fade instead of shrinking. */
    int GL_POINT_FADE_THRESHOLD_SIZE = 0x8128;

    /** Query: the width in pixels asked for points, before attenuation and clamping. */
    int GL_POINT_SIZE = 0xB11;

    /** Query: the buffer object that holds the point sizes, or 0 for client memory. */
    int GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES = 0x8B9F;

    /** Client capability: draws fetch point sizes for each vertex from an array. */
    int GL_POINT_SIZE_ARRAY_OES = 0x8B9C;

    /** Pointer query: the client memory that holds the point sizes. */
    int GL_POINT_SIZE_ARRAY_POINTER_OES = 0x898C;

    /** Query: the bytes from one vertex to the next in the array of point sizes; 0 if packed. */
    int GL_POINT_SIZE_ARRAY_STRIDE_OES = 0x898B;

    /** Query: how the numbers in the array of point sizes are encoded. */
    int GL_POINT_SIZE_ARRAY_TYPE_OES = 0x898A;

    /** Point parameter: the ceiling on a size after attenuation. */
    int GL_POINT_SIZE_MAX = 0x8127;

    /** Point parameter: the floor under a size after attenuation. */
    int GL_POINT_SIZE_MIN = 0x8126;

    /** Capability: draw points as squares that a texture can span; also a target of {@code glTexEnv}. */
    int GL_POINT_SPRITE_OES = 0x8861;

    /** Query: the multiple of a triangle's depth slope that is added to its depth. */
    int GL_POLYGON_OFFSET_FACTOR = 0x8038;

    /** Query: how many least resolvable steps are added to a triangle's depth. */
    int GL_POLYGON_OFFSET_UNITS = 0x2A00;

    /** Combiner source: what the unit before produced, or the fragment's colour if there is none. */
    int GL_PREVIOUS = 0x8578;

    /** Combiner source: the fragment's colour before any texturing. */
    int GL_PRIMARY_COLOR = 0x8577;

    /** Query: the 16 elements at the top of the projection stack, column by column. */
    int GL_PROJECTION_MATRIX = 0xBA7;

    /** Integer query: the top of the projection stack, each element as its IEEE 754 bit pattern. */
    int GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898E;

    /** Query: how many matrices the projection stack now holds. */
    int GL_PROJECTION_STACK_DEPTH = 0xBA4;

    /** Environment parameter: 1, 2 or 4, by which the combined colour is multiplied. */
    int GL_RGB_SCALE = 0x8573;

    /** Query: how many coverage samples a pixel has; 0 without a multisample buffer. */
    int GL_SAMPLES = 0x80A9;

    /** Query: 1 if the framebuffer is multisampled, otherwise 0. */
    int GL_SAMPLE_BUFFERS = 0x80A8;

    /** Query: whether the coverage mask is complemented. */
    int GL_SAMPLE_COVERAGE_INVERT = 0x80AB;

    /** Query: the share of samples that the coverage mask keeps. */
    int GL_SAMPLE_COVERAGE_VALUE = 0x80AA;

    /** Query: the x, y, width and height of the rectangle to which drawing can be confined. */
    int GL_SCISSOR_BOX = 0xC10;

    /** Query: whether colours are interpolated across a primitive or flat. */
    int GL_SHADE_MODEL = 0xB54;

    /** Environment parameter: where the alpha combiner takes argument 0 from. */
    int GL_SRC0_ALPHA = 0x8588;

    /** Environment parameter: where the colour combiner takes argument 0 from. */
    int GL_SRC0_RGB = 0x8580;

    /** Environment parameter: where the alpha combiner takes argument 1 from. */
    int GL_SRC1_ALPHA = 0x8589;

    /** Environment parameter: where the colour combiner takes argument 1 from. */
    int GL_SRC1_RGB = 0x8581;

    /** Environment parameter: where the alpha combiner takes argument 2 from. */
    int GL_SRC2_ALPHA = 0x858A;

    /** Environment parameter: where the colour combiner takes argument 2 from. */
    int GL_SRC2_RGB = 0x8582;

    /** Usage hint: the program will fill the store once and draw from it often. */
    int GL_STATIC_DRAW = 0x88E4;

    /** Query: the number with which {@code glClear} fills the stencil buffer. */
    int GL_STENCIL_CLEAR_VALUE = 0xB91;

    /** Query: the operation for fragments that the stencil test rejects. */
    int GL_STENCIL_FAIL = 0xB94;

    /** Query: the comparison between the reference and the stored stencil value. */
    int GL_STENCIL_FUNC = 0xB92;

    /** Query: the stencil operation for fragments that only the depth test rejects. */
    int GL_STENCIL_PASS_DEPTH_FAIL = 0xB95;

    /** Query: the stencil operation for fragments that neither test rejects. */
    int GL_STENCIL_PASS_DEPTH_PASS = 0xB96;

    /** Query: the number that the stencil test compares and {@code GL_REPLACE} stores. */
    int GL_STENCIL_REF = 0xB97;

    /** Query: which bits take part in the stencil comparison. */
    int GL_STENCIL_VALUE_MASK = 0xB93;

    /** Query: which bits of stored stencil values may be changed. */
    int GL_STENCIL_WRITEMASK = 0xB98;

    /** Combiner function: argument 0 less argument 1. */
    int GL_SUBTRACT = 0x84E7;

    /** Query: the name of the active unit's flat texture; 0 is the default one. */
    int GL_TEXTURE_BINDING_2D = 0x8069;

    /** Query: the buffer object that holds the texture coordinates, or 0 for client memory. */
    int GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING = 0x889A;

    /** Pointer query: the client memory that holds the texture coordinates. */
    int GL_TEXTURE_COORD_ARRAY_POINTER = 0x8092;

    /** Query: how many numbers each vertex has in the array of texture coordinates. */
    int GL_TEXTURE_COORD_ARRAY_SIZE = 0x8088;

    /** Query: the bytes from one vertex to the next in the array of texture coordinates; 0 if packed. */
    int GL_TEXTURE_COORD_ARRAY_STRIDE = 0x808A;

    /** Query: how the numbers in the array of texture coordinates are encoded. */
    int GL_TEXTURE_COORD_ARRAY_TYPE = 0x8089;

    /** Query: the 16 elements at the top of the active unit's stack, column by column. */
    int GL_TEXTURE_MATRIX = 0xBA8;

    /** Integer query: the top of the active unit's stack, each element as its IEEE 754 bit pattern. */
    int GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES = 0x898F;

    /** Query: how many matrices the active unit's stack now holds. */
    int GL_TEXTURE_STACK_DEPTH = 0xBA5;

    /** Query: the buffer object that holds the positions, or 0 for client memory. */
    int GL_VERTEX_ARRAY_BUFFER_BINDING = 0x8896;

    /** Pointer query: the client memory that holds the positions. */
    int GL_VERTEX_ARRAY_POINTER = 0x808E;

    /** Query: how many numbers each vertex has in the array of positions. */
    int GL_VERTEX_ARRAY_SIZE = 0x807A;

    /** Query: the bytes from one vertex to the next in the array of positions; 0 if packed. */
    int GL_VERTEX_ARRAY_STRIDE = 0x807C;

    /** Query: how the numbers in the array of positions are encoded. */
    int GL_VERTEX_ARRAY_TYPE = 0x807B;

    /** Query: the x, y, width and height of the pixels onto which the view is mapped. */
    int GL_VIEWPORT = 0xBA2;

    /** Access to a mapped store that allows no reading; core ES 1.1 cannot map one. */
    int GL_WRITE_ONLY = 0x88B9;

    /** Selects a buffer object for a target, creating it if new; 0 selects client memory. */
    void glBindBuffer(int target, int buffer);

    /** Gives the bound buffer a new store of {@code size} bytes, copied from {@code data} unless that is null. */
    void glBufferData(int target, int size, @Nullable Buffer data, int usage);

    /** Overwrites a range of bytes in the bound buffer's store. */
    void glBufferSubData(int target, int offset, int size, @Nullable Buffer data);

    /** Sets the four coefficients of a half-space, in object coordinates, from floats in a buffer. */
    void glClipPlanef(int p, @Nullable FloatBuffer eqn);

    /** Sets the four coefficients of a half-space, in object coordinates, from floats in an array. */
    void glClipPlanef(int p, float @Nullable [] eqn, int offset);

    /** Sets the four coefficients of a half-space, in object coordinates, from 16.16 numbers in a buffer. */
    void glClipPlanex(int plane, @Nullable IntBuffer equation);

    /** Sets the four coefficients of a half-space, in object coordinates, from 16.16 numbers in an array. */
    void glClipPlanex(int plane, int @Nullable [] equation, int offset);

    /** Sets the RGBA that vertices get while their colour array is off, from unsigned bytes. */
    void glColor4ub(byte red, byte green, byte blue, byte alpha);

    /** Says where and how the vertices' colours are laid out, in the bound buffer object. */
    void glColorPointer(int size, int type, int stride, int offset);

    /** Destroys {@code n} buffer objects; this context's bindings to them go back to 0. The names are in a buffer. */
    void glDeleteBuffers(int n, @Nullable IntBuffer buffers);

    /** Destroys {@code n} buffer objects; this context's bindings to them go back to 0. The names are in an array. */
    void glDeleteBuffers(int n, int @Nullable [] buffers, int offset);

    /** Renders primitives from the vertices that a list of indices picks, in the bound buffer object. */
    void glDrawElements(int mode, int count, int type, int offset);

    /** Hands out {@code n} buffer names that are not in use, into a buffer. */
    void glGenBuffers(int n, @Nullable IntBuffer buffers);

    /** Hands out {@code n} buffer names that are not in use, into an array. */
    void glGenBuffers(int n, int @Nullable [] buffers, int offset);

    /** Reads a state variable or a limit as truth values, zero being false, into a buffer. */
    void glGetBooleanv(int pname, @Nullable IntBuffer data);

    /** Reads a state variable or a limit as truth values, zero being false, into an array. */
    void glGetBooleanv(int pname, boolean @Nullable [] data, int offset);

    /** Reads the size or the usage of the bound buffer object, as integers, into a buffer. */
    void glGetBufferParameteriv(int target, int pname, @Nullable IntBuffer params);

    /** Reads the size or the usage of the bound buffer object, as integers, into an array. */
    void glGetBufferParameteriv(int target, int pname, int @Nullable [] params, int offset);

    /** Reads the four coefficients of a half-space, in eye coordinates, as floats, into a buffer. */
    void glGetClipPlanef(int plane, @Nullable FloatBuffer equation);

    /** Reads the four coefficients of a half-space, in eye coordinates, as floats, into an array. */
    void glGetClipPlanef(int plane, float @Nullable [] equation, int offset);

    /** Reads the four coefficients of a half-space, in eye coordinates, as 16.16 numbers, into a buffer. */
    void glGetClipPlanex(int plane, @Nullable IntBuffer equation);

    /** Reads the four coefficients of a half-space, in eye coordinates, as 16.16 numbers, into an array. */
    void glGetClipPlanex(int plane, int @Nullable [] equation, int offset);

    /** Reads a state variable or a limit as 16.16 numbers, into a buffer. */
    void glGetFixedv(int pname, @Nullable IntBuffer data);

    /** Reads a state variable or a limit as 16.16 numbers, into an array. */
    void glGetFixedv(int pname, int @Nullable [] data, int offset);

    /** Reads a state variable or a limit as floats, into a buffer. */
    void glGetFloatv(int pname, @Nullable FloatBuffer data);

    /** Reads a state variable or a limit as floats, into an array. */
    void glGetFloatv(int pname, float @Nullable [] data, int offset);

    /** Reads a parameter of one light source, with vectors in eye coordinates, as floats, into a buffer. */
    void glGetLightfv(int light, int pname, @Nullable FloatBuffer params);

    /** Reads a parameter of one light source, with vectors in eye coordinates, as floats, into an array. */
    void glGetLightfv(int light, int pname, float @Nullable [] params, int offset);

    /** Reads a parameter of one light source, with vectors in eye coordinates, as 16.16 numbers, into a buffer. */
    void glGetLightxv(int light, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of one light source, with vectors in eye coordinates, as 16.16 numbers, into an array. */
    void glGetLightxv(int light, int pname, int @Nullable [] params, int offset);

    /** Reads a parameter of how surfaces respond to light, as floats, into a buffer. */
    void glGetMaterialfv(int face, int pname, @Nullable FloatBuffer params);

    /** Reads a parameter of how surfaces respond to light, as floats, into an array. */
    void glGetMaterialfv(int face, int pname, float @Nullable [] params, int offset);

    /** Reads a parameter of how surfaces respond to light, as 16.16 numbers, into a buffer. */
    void glGetMaterialxv(int face, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of how surfaces respond to light, as 16.16 numbers, into an array. */
    void glGetMaterialxv(int face, int pname, int @Nullable [] params, int offset);

    /** Puts the client buffer of a vertex array into the first element of {@code params}. */
    void glGetPointerv(int pname, @Nullable Buffer @Nullable [] params);

    /** Reads a parameter of how the active unit colours fragments, as floats, into a buffer. */
    void glGetTexEnvfv(int target, int pname, @Nullable FloatBuffer params);

    /** Reads a parameter of how the active unit colours fragments, as floats, into an array. */
    void glGetTexEnvfv(int target, int pname, float @Nullable [] params, int offset);

    /** Reads a parameter of how the active unit colours fragments, as integers, into a buffer. */
    void glGetTexEnviv(int target, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of how the active unit colours fragments, as integers, into an array. */
    void glGetTexEnviv(int target, int pname, int @Nullable [] params, int offset);

    /** Reads a parameter of how the active unit colours fragments, in 16.16 (tokens unscaled), into a buffer. */
    void glGetTexEnvxv(int target, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of how the active unit colours fragments, in 16.16 (tokens unscaled), into an array. */
    void glGetTexEnvxv(int target, int pname, int @Nullable [] params, int offset);

    /** Reads a parameter of the bound texture, such as a filter, as floats, into a buffer. */
    void glGetTexParameterfv(int target, int pname, @Nullable FloatBuffer params);

    /** Reads a parameter of the bound texture, such as a filter, as floats, into an array. */
    void glGetTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    /** Reads a parameter of the bound texture, such as a filter, as integers, into a buffer. */
    void glGetTexParameteriv(int target, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of the bound texture, such as a filter, as integers, into an array. */
    void glGetTexParameteriv(int target, int pname, int @Nullable [] params, int offset);

    /** Reads a parameter of the bound texture, such as a filter, in 16.16 (tokens unscaled), into a buffer. */
    void glGetTexParameterxv(int target, int pname, @Nullable IntBuffer params);

    /** Reads a parameter of the bound texture, such as a filter, in 16.16 (tokens unscaled), into an array. */
    void glGetTexParameterxv(int target, int pname, int @Nullable [] params, int offset);

    /** Tells whether a name belongs to an existing buffer object. */
    boolean glIsBuffer(int buffer);

    /** Tells whether a capability or a vertex array is on. */
    boolean glIsEnabled(int cap);

    /** Tells whether a name belongs to an existing texture; 0 does not. */
    boolean glIsTexture(int texture);

    /** Says where and how the vertices' normals are laid out, in the bound buffer object. */
    void glNormalPointer(int type, int stride, int offset);

    /** Sets a parameter of how points shrink and fade with distance, from one float. */
    void glPointParameterf(int pname, float param);

    /** Sets a parameter of how points shrink and fade with distance, from floats in a buffer. */
    void glPointParameterfv(int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of how points shrink and fade with distance, from floats in an array. */
    void glPointParameterfv(int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of how points shrink and fade with distance, from one 16.16 number. */
    void glPointParameterx(int pname, int param);

    /** Sets a parameter of how points shrink and fade with distance, from 16.16 numbers in a buffer. */
    void glPointParameterxv(int pname, @Nullable IntBuffer params);

    /** Sets a parameter of how points shrink and fade with distance, from 16.16 numbers in an array. */
    void glPointParameterxv(int pname, int @Nullable [] params, int offset);

    /** Says where and how the widths of individual points are laid out, in client memory. */
    void glPointSizePointerOES(int type, int stride, @Nullable Buffer pointer);

    /** Says where and how the widths of individual points are laid out, in the bound buffer object. */
    void glPointSizePointerOES(int type, int stride, int offset);

    /** Says where and how the client-active unit's coordinates are laid out, in the bound buffer object. */
    void glTexCoordPointer(int size, int type, int stride, int offset);

    /** Sets a parameter of how the active unit colours fragments, from one integer. */
    void glTexEnvi(int target, int pname, int param);

    /** Sets a parameter of how the active unit colours fragments, from integers in a buffer. */
    void glTexEnviv(int target, int pname, @Nullable IntBuffer params);

    /** Sets a parameter of how the active unit colours fragments, from integers in an array. */
    void glTexEnviv(int target, int pname, int @Nullable [] params, int offset);

    /** Sets a parameter of the bound texture, such as a filter, from floats in a buffer. */
    void glTexParameterfv(int target, int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of the bound texture, such as a filter, from floats in an array. */
    void glTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of the bound texture, such as a filter, from one integer. */
    void glTexParameteri(int target, int pname, int param);

    /** Sets a parameter of the bound texture, such as a filter, from integers in a buffer. */
    void glTexParameteriv(int target, int pname, @Nullable IntBuffer params);

    /** Sets a parameter of the bound texture, such as a filter, from integers in an array. */
    void glTexParameteriv(int target, int pname, int @Nullable [] params, int offset);

    /** Sets a parameter of the bound texture, such as a filter, in 16.16 (tokens unscaled), from a buffer. */
    void glTexParameterxv(int target, int pname, @Nullable IntBuffer params);

    /** Sets a parameter of the bound texture, such as a filter, in 16.16 (tokens unscaled), from an array. */
    void glTexParameterxv(int target, int pname, int @Nullable [] params, int offset);

    /** Says where and how the vertices' positions are laid out, in the bound buffer object. */
    void glVertexPointer(int size, int type, int stride, int offset);
}
