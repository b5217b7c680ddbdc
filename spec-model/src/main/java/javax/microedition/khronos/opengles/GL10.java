package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The commands and tokens of OpenGL ES 1.0, with its paletted textures and its extra format for reading. */
public interface GL10 extends GL {
    /** Texture function that sums its two colours. */
    int GL_ADD = 0x104;

    /** Limit: the least and greatest width of a line without antialiasing. */
    int GL_ALIASED_LINE_WIDTH_RANGE = 0x846E;

    /** Limit: the least and greatest size of a point without antialiasing. */
    int GL_ALIASED_POINT_SIZE_RANGE = 0x846D;

    /** Pixel format: opacity alone, with no colour. */
    int GL_ALPHA = 0x1906;

    /** Query: the resolution of alpha values in the framebuffer now bound; 0 if it has none. */
    int GL_ALPHA_BITS = 0xD55;

    /** Capability: discard fragments whose alpha fails a comparison with a reference. */
    int GL_ALPHA_TEST = 0xBC0;

    /** Comparison that passes whatever the values are. */
    int GL_ALWAYS = 0x207;

    /** Light or material parameter: the colour of the term that does not depend on the normal. */
    int GL_AMBIENT = 0x1200;

    /** Material parameter: sets both of those colours to one value. */
    int GL_AMBIENT_AND_DIFFUSE = 0x1602;

    /** Logic operation that stores {@code s & d}, with s the fragment's bits and d the stored ones. */
    int GL_AND = 0x1501;

    /** Logic operation that stores {@code ~s & d}, with s the fragment's bits and d the stored ones. */
    int GL_AND_INVERTED = 0x1504;

    /** Logic operation that stores {@code s & ~d}, with s the fragment's bits and d the stored ones. */
    int GL_AND_REVERSE = 0x1502;

    /** The side of a triangle whose winding is not the one given to {@code glFrontFace}. */
    int GL_BACK = 0x405;

    /** Capability: mix each fragment with the colour already stored. As a texture function: mix in a constant. */
    int GL_BLEND = 0xBE2;

    /** Query: the resolution of blue values in the framebuffer now bound; 0 if it has none. */
    int GL_BLUE_BITS = 0xD54;

    /** Data type: signed 8-bit integers. */
    int GL_BYTE = 0x1400;

    /** Winding: the vertices go anticlockwise in window coordinates. */
    int GL_CCW = 0x901;

    /** Wrap mode: beyond the image, its outermost texels go on for ever. */
    int GL_CLAMP_TO_EDGE = 0x812F;

    /** Logic operation that stores zeros in every bit. */
    int GL_CLEAR = 0x1500;

    /** Client capability: draws fetch colours for each vertex from an array. */
    int GL_COLOR_ARRAY = 0x8076;

    /** Makes {@code glClear} reset the colours. */
    int GL_COLOR_BUFFER_BIT = 0x4000;

    /** Capability: merge fragments with stored colours bit by bit, in place of blending. */
    int GL_COLOR_LOGIC_OP = 0xBF2;

    /** Capability: the material's ambient and diffuse colours follow the current colour. */
    int GL_COLOR_MATERIAL = 0xB57;

    /** Query: the tokens that {@code glCompressedTexImage2D} accepts. */
    int GL_COMPRESSED_TEXTURE_FORMATS = 0x86A3;

    /** Light parameter: the part of a positional light's divisor that ignores distance. */
    int GL_CONSTANT_ATTENUATION = 0x1207;

    /** Logic operation that stores {@code s}, with s the fragment's bits and d the stored ones. */
    int GL_COPY = 0x1503;

    /** Logic operation that stores {@code ~s}, with s the fragment's bits and d the stored ones. */
    int GL_COPY_INVERTED = 0x150C;

    /** Capability: discard triangles that show a chosen side. */
    int GL_CULL_FACE = 0xB44;

    /** Winding: the vertices go clockwise in window coordinates. */
    int GL_CW = 0x900;

    /** Texture function that lays the texture over the fragment by the texture's alpha; the fragment's alpha stays. */
    int GL_DECAL = 0x2101;

    /** Stencil operation that subtracts 1, stopping at 0. */
    int GL_DECR = 0x1E03;

    /** Query: the resolution of depth values in the framebuffer now bound; 0 if it has none. */
    int GL_DEPTH_BITS = 0xD56;

    /** Makes {@code glClear} reset the depths. */
    int GL_DEPTH_BUFFER_BIT = 0x100;

    /** Capability: compare fragments with the depth buffer, and let them update it. */
    int GL_DEPTH_TEST = 0xB71;

    /** Light or material parameter: the colour of the term that grows as the surface turns to the light. */
    int GL_DIFFUSE = 0x1201;

    /** Capability: vary the rounding of colours from pixel to pixel; on at the start. */
    int GL_DITHER = 0xBD0;

    /** Hint mode: the implementation may choose. */
    int GL_DONT_CARE = 0x1100;

    /** Blend factor: the stored alpha, or 1 if the framebuffer has none. */
    int GL_DST_ALPHA = 0x304;

    /** Blend factor: the stored colour, component by component. */
    int GL_DST_COLOR = 0x306;

    /** Material parameter: the colour that a surface has with no light on it. */
    int GL_EMISSION = 0x1600;

    /** Comparison that passes when the incoming value is the same as the one it is tested against. */
    int GL_EQUAL = 0x202;

    /** Logic operation that stores {@code ~(s ^ d)}, with s the fragment's bits and d the stored ones. */
    int GL_EQUIV = 0x1509;

    /** Fog mode: the share of the fragment that remains is exp(-density * distance). */
    int GL_EXP = 0x800;

    /** Fog mode: the share of the fragment that remains is exp(-(density * distance)^2). */
    int GL_EXP2 = 0x801;

    /** Names the string that lists the supported extensions, with spaces between them. */
    int GL_EXTENSIONS = 0x1F03;

    /** The number that stands for no in a boolean parameter. */
    int GL_FALSE = 0x0;

    /** Hint mode: speed matters more than quality. */
    int GL_FASTEST = 0x1101;

    /** Data type: signed 32-bit numbers with 16 fraction bits. */
    int GL_FIXED = 0x140C;

    /** Shading model: a whole line or triangle takes the colour of one vertex. */
    int GL_FLAT = 0x1D00;

    /** Data type: single-precision floating point. */
    int GL_FLOAT = 0x1406;

    /** Capability: fade fragments towards one colour as their distance from the eye grows. */
    int GL_FOG = 0xB60;

    /** Fog parameter: what distant fragments fade to. */
    int GL_FOG_COLOR = 0xB66;

    /** Fog parameter: how fast the exponential modes thicken; not negative. */
    int GL_FOG_DENSITY = 0xB62;

    /** Fog parameter: the distance from which linear fog hides everything. */
    int GL_FOG_END = 0xB64;

    /** Hint target: how exactly fog is computed, such as per vertex or per fragment. */
    int GL_FOG_HINT = 0xC54;

    /** Fog parameter: which curve leads from distance to fading. */
    int GL_FOG_MODE = 0xB65;

    /** Fog parameter: the distance up to which linear fog has no effect. */
    int GL_FOG_START = 0xB63;

    /** The side of a triangle whose winding is the one given to {@code glFrontFace}. */
    int GL_FRONT = 0x404;

    /** Both sides of a triangle; the only choice for setting a material. */
    int GL_FRONT_AND_BACK = 0x408;

    /** Comparison that passes when the incoming value is at least the one it is tested against. */
    int GL_GEQUAL = 0x206;

    /** Comparison that passes when the incoming value is above the one it is tested against. */
    int GL_GREATER = 0x204;

    /** Query: the resolution of green values in the framebuffer now bound; 0 if it has none. */
    int GL_GREEN_BITS = 0xD53;

    /** Query: the format of the extra pair that {@code glReadPixels} accepts. */
    int GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES = 0x8B9B;

    /** Query: the type of the extra pair that {@code glReadPixels} accepts. */
    int GL_IMPLEMENTATION_COLOR_READ_TYPE_OES = 0x8B9A;

    /** Stencil operation that adds 1, stopping at the largest value. */
    int GL_INCR = 0x1E02;

    /** Error: a token was not among those that the command takes. */
    int GL_INVALID_ENUM = 0x500;

    /** Error: the command does not fit the present state, or its arguments do not fit each other. */
    int GL_INVALID_OPERATION = 0x502;

    /** Error: a number was outside its range. */
    int GL_INVALID_VALUE = 0x501;

    /** Logic operation that flips every stored bit; also the stencil operation that does so. */
    int GL_INVERT = 0x150A;

    /** Stencil operation that leaves the stored value as it is. */
    int GL_KEEP = 0x1E00;

    /** Comparison that passes when the incoming value is at most the one it is tested against. */
    int GL_LEQUAL = 0x203;

    /** Comparison that passes when the incoming value is below the one it is tested against. */
    int GL_LESS = 0x201;

    /** Selects light source 0; as a capability, lets it shine. */
    int GL_LIGHT0 = 0x4000;

    /** Selects light source 1; as a capability, lets it shine. */
    int GL_LIGHT1 = 0x4001;

    /** Selects light source 2; as a capability, lets it shine. */
    int GL_LIGHT2 = 0x4002;

    /** Selects light source 3; as a capability, lets it shine. */
    int GL_LIGHT3 = 0x4003;

    /** Selects light source 4; as a capability, lets it shine. */
    int GL_LIGHT4 = 0x4004;

    /** Selects light source 5; as a capability, lets it shine. */
    int GL_LIGHT5 = 0x4005;

    /** Selects light source 6; as a capability, lets it shine. */
    int GL_LIGHT6 = 0x4006;

    /** Selects light source 7; as a capability, lets it shine. */
    int GL_LIGHT7 = 0x4007;

    /** Capability: compute vertex colours from the lights, the material and the normal. */
    int GL_LIGHTING = 0xB50;

    /** Light model parameter: the light that reaches everything and comes from no source. */
    int GL_LIGHT_MODEL_AMBIENT = 0xB53;

    /** Light model parameter: whether back faces are lit with their normals reversed. */
    int GL_LIGHT_MODEL_TWO_SIDE = 0xB52;

    /** Texture filter: a weighted mean of four texels. Also the fog mode that fades evenly from start to end. */
    int GL_LINEAR = 0x2601;

    /** Light parameter: the coefficient of distance in a positional light's divisor. */
    int GL_LINEAR_ATTENUATION = 0x1208;

    /** Texture filter: four weighted texels from each of two adjacent levels, blended. */
    int GL_LINEAR_MIPMAP_LINEAR = 0x2703;

    /** Texture filter: four weighted texels of the level that fits best. */
    int GL_LINEAR_MIPMAP_NEAREST = 0x2701;

    /** Primitive mode: a separate segment for each pair of vertices. */
    int GL_LINES = 0x1;

    /** Primitive mode: a segment from each vertex to the next, and from the last to the first. */
    int GL_LINE_LOOP = 0x2;

    /** Capability: antialias lines by scaling alpha with coverage. */
    int GL_LINE_SMOOTH = 0xB20;

    /** Hint target: how exactly the coverage of antialiased lines is found. */
    int GL_LINE_SMOOTH_HINT = 0xC52;

    /** Primitive mode: a segment from each vertex to the next. */
    int GL_LINE_STRIP = 0x3;

    /** Pixel format: one grey value, which stands for red, green and blue. */
    int GL_LUMINANCE = 0x1909;

    /** Pixel format: a grey value, then opacity. */
    int GL_LUMINANCE_ALPHA = 0x190A;

    /** Limit: an advised ceiling on the indices of one draw; ES 1.1 has no such state. */
    int GL_MAX_ELEMENTS_INDICES = 0x80E9;

    /** Limit: an advised ceiling on the vertices of one draw; ES 1.1 has no such state. */
    int GL_MAX_ELEMENTS_VERTICES = 0x80E8;

    /** Limit: how many light sources there are, 8 or more. */
    int GL_MAX_LIGHTS = 0xD31;

    /** Limit: how many matrices the model-view stack can hold, 16 or more. */
    int GL_MAX_MODELVIEW_STACK_DEPTH = 0xD36;

    /** Limit: how many matrices the projection stack can hold, 2 or more. */
    int GL_MAX_PROJECTION_STACK_DEPTH = 0xD38;

    /** Limit: the longest side of a 2D texture, 64 texels or more. */
    int GL_MAX_TEXTURE_SIZE = 0xD33;

    /** Limit: how many matrices each unit's stack can hold, 2 or more. */
    int GL_MAX_TEXTURE_STACK_DEPTH = 0xD39;

    /** Limit: how many textures can be applied to one fragment. */
    int GL_MAX_TEXTURE_UNITS = 0x84E2;

    /** Limit: the width and height to which a viewport is clamped. */
    int GL_MAX_VIEWPORT_DIMS = 0xD3A;

    /** Matrix mode: the stack that takes object coordinates to eye coordinates. */
    int GL_MODELVIEW = 0x1700;

    /** Texture function that multiplies its two inputs. */
    int GL_MODULATE = 0x2100;

    /** Capability: rasterize for each sample, where the surface has several; on at the start. */
    int GL_MULTISAMPLE = 0x809D;

    /** Logic operation that stores {@code ~(s & d)}, with s the fragment's bits and d the stored ones. */
    int GL_NAND = 0x150E;

    /** Texture filter: the one texel in which the sample falls. */
    int GL_NEAREST = 0x2600;

    /** Texture filter: one texel from each of two adjacent levels, blended. */
    int GL_NEAREST_MIPMAP_LINEAR = 0x2702;

    /** Texture filter: one texel of the level that fits best. */
    int GL_NEAREST_MIPMAP_NEAREST = 0x2700;

    /** Comparison that passes for no values at all. */
    int GL_NEVER = 0x200;

    /** Hint mode: quality matters more than speed. */
    int GL_NICEST = 0x1102;

    /** Logic operation that leaves the stored colour as it is. */
    int GL_NOOP = 0x1505;

    /** Logic operation that stores {@code ~(s | d)}, with s the fragment's bits and d the stored ones. */
    int GL_NOR = 0x1508;

    /** Capability: bring each normal to length 1 after it is transformed. */
    int GL_NORMALIZE = 0xBA1;

    /** Client capability: draws fetch normals for each vertex from an array. */
    int GL_NORMAL_ARRAY = 0x8075;

    /** Comparison that passes when the incoming value differs from the one it is tested against. */
    int GL_NOTEQUAL = 0x205;

    /** What {@code glGetError} returns when no error is waiting. */
    int GL_NO_ERROR = 0x0;

    /** Query: how many tokens {@code GL_COMPRESSED_TEXTURE_FORMATS} returns. */
    int GL_NUM_COMPRESSED_TEXTURE_FORMATS = 0x86A2;

    /** Blend factor: the term is taken in full. */
    int GL_ONE = 0x1;

    /** Blend factor: the complement of the stored alpha. */
    int GL_ONE_MINUS_DST_ALPHA = 0x305;

    /** Blend factor: the complement of each stored component. */
    int GL_ONE_MINUS_DST_COLOR = 0x307;

    /** Blend factor or combiner operand: the complement of the source's alpha. */
    int GL_ONE_MINUS_SRC_ALPHA = 0x303;

    /** Blend factor or combiner operand: the complement of each of the source's components. */
    int GL_ONE_MINUS_SRC_COLOR = 0x301;

    /** Logic operation that stores {@code s | d}, with s the fragment's bits and d the stored ones. */
    int GL_OR = 0x1507;

    /** Logic operation that stores {@code ~s | d}, with s the fragment's bits and d the stored ones. */
    int GL_OR_INVERTED = 0x150D;

    /** Logic operation that stores {@code s | ~d}, with s the fragment's bits and d the stored ones. */
    int GL_OR_REVERSE = 0x150B;

    /** Error: storage ran out, and GL's state is no longer defined. */
    int GL_OUT_OF_MEMORY = 0x505;

    /** Pixel store: rows that {@code glReadPixels} writes start at multiples of 1, 2, 4 or 8 bytes. */
    int GL_PACK_ALIGNMENT = 0xD05;

    /** Compressed format: a table of 16 16-bit 565 RGB colours, then 4 bits of index for each texel. */
    int GL_PALETTE4_R5_G6_B5_OES = 0x8B92;

    /** Compressed format: a table of 16 16-bit 5551 RGBA colours, then 4 bits of index for each texel. */
    int GL_PALETTE4_RGB5_A1_OES = 0x8B94;

    /** Compressed format: a table of 16 3-byte RGB colours, then 4 bits of index for each texel. */
    int GL_PALETTE4_RGB8_OES = 0x8B90;

    /** Compressed format: a table of 16 16-bit 4444 RGBA colours, then 4 bits of index for each texel. */
    int GL_PALETTE4_RGBA4_OES = 0x8B93;

    /** Compressed format: a table of 16 4-byte RGBA colours, then 4 bits of index for each texel. */
    int GL_PALETTE4_RGBA8_OES = 0x8B91;

    /** Compressed format: a table of 256 16-bit 565 RGB colours, then 8 bits of index for each texel. */
    int GL_PALETTE8_R5_G6_B5_OES = 0x8B97;

    /** Compressed format: a table of 256 16-bit 5551 RGBA colours, then 8 bits of index for each texel. */
    int GL_PALETTE8_RGB5_A1_OES = 0x8B99;

    /** Compressed format: a table of 256 3-byte RGB colours, then 8 bits of index for each texel. */
    int GL_PALETTE8_RGB8_OES = 0x8B95;

    /** Compressed format: a table of 256 16-bit 4444 RGBA colours, then 8 bits of index for each texel. */
    int GL_PALETTE8_RGBA4_OES = 0x8B98;

    /** Compressed format: a table of 256 4-byte RGBA colours, then 8 bits of index for each texel. */
    int GL_PALETTE8_RGBA8_OES = 0x8B96;

    /** Hint target: whether interpolation should allow for foreshortening. */
    int GL_PERSPECTIVE_CORRECTION_HINT = 0xC50;

    /** Primitive mode: a dot at every vertex. */
    int GL_POINTS = 0x0;

    /** Point parameter: the size below which a multisampled point may fade instead of shrinking. */
    int GL_POINT_FADE_THRESHOLD_SIZE = 0x8128;

    /** Query: the width in pixels asked for points, before attenuation and clamping. */
    int GL_POINT_SIZE = 0xB11;

    /** Capability: draw points as discs whose alpha is scaled by coverage. */
    int GL_POINT_SMOOTH = 0xB10;

    /** Hint target: how exactly the coverage of antialiased points is found. */
    int GL_POINT_SMOOTH_HINT = 0xC51;

    /** Capability: shift the depth of triangles as {@code glPolygonOffset} says. */
    int GL_POLYGON_OFFSET_FILL = 0x8037;

    /** Hint target: the quality of antialiased polygons, which ES does not have. */
    int GL_POLYGON_SMOOTH_HINT = 0xC53;

    /** Light parameter: homogeneous coordinates, kept in eye space; w = 0 puts the light infinitely far away. */
    int GL_POSITION = 0x1203;

    /** Matrix mode: the stack that takes eye coordinates to clip coordinates. */
    int GL_PROJECTION = 0x1701;

    /** Light parameter: the coefficient of squared distance in a positional light's divisor. */
    int GL_QUADRATIC_ATTENUATION = 0x1209;

    /** Query: the resolution of red values in the framebuffer now bound; 0 if it has none. */
    int GL_RED_BITS = 0xD52;

    /** Names the string that identifies the device or program that draws. */
    int GL_RENDERER = 0x1F01;

    /** Wrap mode: the image tiles the plane. */
    int GL_REPEAT = 0x2901;

    /** Stencil operation that stores the reference; also the texture function that outputs its first input alone. */
    int GL_REPLACE = 0x1E01;

    /** Capability: undo the effect that a uniform model-view scale has on normals. */
    int GL_RESCALE_NORMAL = 0x803A;

    /** Pixel format: red, green and blue, with no opacity. */
    int GL_RGB = 0x1907;

    /** Pixel format: red, green, blue and opacity, in that order. */
    int GL_RGBA = 0x1908;

    /** Capability: keep a share of a fragment's samples that follows its alpha. */
    int GL_SAMPLE_ALPHA_TO_COVERAGE = 0x809E;

    /** Capability: make fragments opaque, after any use of alpha for coverage. */
    int GL_SAMPLE_ALPHA_TO_ONE = 0x809F;

    /** Capability: keep only the share of samples that {@code glSampleCoverage} sets. */
    int GL_SAMPLE_COVERAGE = 0x80A0;

    /** Capability: confine drawing and clearing to a rectangle. */
    int GL_SCISSOR_TEST = 0xC11;

    /** Logic operation that stores ones in every bit. */
    int GL_SET = 0x150F;

    /** Material parameter: an exponent from 0 to 128; a higher one makes highlights smaller. */
    int GL_SHININESS = 0x1601;

    /** Data type: signed 16-bit integers. */
    int GL_SHORT = 0x1402;

    /** Shading model: the vertices' colours are interpolated. */
    int GL_SMOOTH = 0x1D01;

    /** Limit: the least and greatest width of an antialiased line. */
    int GL_SMOOTH_LINE_WIDTH_RANGE = 0xB22;

    /** Limit: the least and greatest size of an antialiased point. */
    int GL_SMOOTH_POINT_SIZE_RANGE = 0xB12;

    /** Light or material parameter: the colour of highlights. */
    int GL_SPECULAR = 0x1202;

    /** Light parameter: half the cone's angle, from 0 to 90 degrees, or 180 for no cone. */
    int GL_SPOT_CUTOFF = 0x1206;

    /** Light parameter: the axis of the cone, kept in eye space. */
    int GL_SPOT_DIRECTION = 0x1204;

    /** Light parameter: how fast the light dims away from the cone's axis, from 0 to 128. */
    int GL_SPOT_EXPONENT = 0x1205;

    /** Blend factor or combiner operand: the source's alpha, for every component. */
    int GL_SRC_ALPHA = 0x302;

    /** Blend factor: the lesser of incoming alpha and the complement of stored alpha; 1 for alpha itself. */
    int GL_SRC_ALPHA_SATURATE = 0x308;

    /** Blend factor or combiner operand: the source's colour, component by component. */
    int GL_SRC_COLOR = 0x300;

    /** Error: a matrix was pushed on a full stack. */
    int GL_STACK_OVERFLOW = 0x503;

    /** Error: a pop would have removed a stack's last matrix. */
    int GL_STACK_UNDERFLOW = 0x504;

    /** Query: the resolution of stencil values in the framebuffer now bound; 0 if it has none. */
    int GL_STENCIL_BITS = 0xD57;

    /** Makes {@code glClear} reset the stencil values. */
    int GL_STENCIL_BUFFER_BIT = 0x400;

    /** Capability: compare a reference with the stencil buffer, and update that buffer. */
    int GL_STENCIL_TEST = 0xB90;

    /** Limit: how many fraction bits window x and y have, 4 or more. */
    int GL_SUBPIXEL_BITS = 0xD50;

    /** The active unit's matrix stack, its texel as a combiner source, or the type of an attached texture. */
    int GL_TEXTURE = 0x1702;

    /** Selects texture unit 0, or names its texel as a crossbar source. */
    int GL_TEXTURE0 = 0x84C0;

    /** Selects texture unit 1, or names its texel as a crossbar source. */
    int GL_TEXTURE1 = 0x84C1;

    /** Selects texture unit 10, or names its texel as a crossbar source. */
    int GL_TEXTURE10 = 0x84CA;

    /** Selects texture unit 11, or names its texel as a crossbar source. */
    int GL_TEXTURE11 = 0x84CB;

    /** Selects texture unit 12, or names its texel as a crossbar source. */
    int GL_TEXTURE12 = 0x84CC;

    /** Selects texture unit 13, or names its texel as a crossbar source. */
    int GL_TEXTURE13 = 0x84CD;

    /** Selects texture unit 14, or names its texel as a crossbar source. */
    int GL_TEXTURE14 = 0x84CE;

    /** Selects texture unit 15, or names its texel as a crossbar source. */
    int GL_TEXTURE15 = 0x84CF;

    /** Selects texture unit 16, or names its texel as a crossbar source. */
    int GL_TEXTURE16 = 0x84D0;

    /** Selects texture unit 17, or names its texel as a crossbar source. */
    int GL_TEXTURE17 = 0x84D1;

    /** Selects texture unit 18, or names its texel as a crossbar source. */
    int GL_TEXTURE18 = 0x84D2;

    /** Selects texture unit 19, or names its texel as a crossbar source. */
    int GL_TEXTURE19 = 0x84D3;

    /** Selects texture unit 2, or names its texel as a crossbar source. */
    int GL_TEXTURE2 = 0x84C2;

    /** Selects texture unit 20, or names its texel as a crossbar source. */
    int GL_TEXTURE20 = 0x84D4;

    /** Selects texture unit 21, or names its texel as a crossbar source. */
    int GL_TEXTURE21 = 0x84D5;

    /** Selects texture unit 22, or names its texel as a crossbar source. */
    int GL_TEXTURE22 = 0x84D6;

    /** Selects texture unit 23, or names its texel as a crossbar source. */
    int GL_TEXTURE23 = 0x84D7;

    /** Selects texture unit 24, or names its texel as a crossbar source. */
    int GL_TEXTURE24 = 0x84D8;

    /** Selects texture unit 25, or names its texel as a crossbar source. */
    int GL_TEXTURE25 = 0x84D9;

    /** Selects texture unit 26, or names its texel as a crossbar source. */
    int GL_TEXTURE26 = 0x84DA;

    /** Selects texture unit 27, or names its texel as a crossbar source. */
    int GL_TEXTURE27 = 0x84DB;

    /** Selects texture unit 28, or names its texel as a crossbar source. */
    int GL_TEXTURE28 = 0x84DC;

    /** Selects texture unit 29, or names its texel as a crossbar source. */
    int GL_TEXTURE29 = 0x84DD;

    /** Selects texture unit 3, or names its texel as a crossbar source. */
    int GL_TEXTURE3 = 0x84C3;

    /** Selects texture unit 30, or names its texel as a crossbar source. */
    int GL_TEXTURE30 = 0x84DE;

    /** Selects texture unit 31, or names its texel as a crossbar source. */
    int GL_TEXTURE31 = 0x84DF;

    /** Selects texture unit 4, or names its texel as a crossbar source. */
    int GL_TEXTURE4 = 0x84C4;

    /** Selects texture unit 5, or names its texel as a crossbar source. */
    int GL_TEXTURE5 = 0x84C5;

    /** Selects texture unit 6, or names its texel as a crossbar source. */
    int GL_TEXTURE6 = 0x84C6;

    /** Selects texture unit 7, or names its texel as a crossbar source. */
    int GL_TEXTURE7 = 0x84C7;

    /** Selects texture unit 8, or names its texel as a crossbar source. */
    int GL_TEXTURE8 = 0x84C8;

    /** Selects texture unit 9, or names its texel as a crossbar source. */
    int GL_TEXTURE9 = 0x84C9;

    /** The target for flat textures, and the capability that applies one on the active unit. */
    int GL_TEXTURE_2D = 0xDE1;

    /** Client capability: draws fetch texture coordinates for each vertex from an array. */
    int GL_TEXTURE_COORD_ARRAY = 0x8078;

    /** The target of {@code glTexEnv} that governs how the active unit colours fragments. */
    int GL_TEXTURE_ENV = 0x2300;

    /** Environment parameter: the unit's constant RGBA colour. */
    int GL_TEXTURE_ENV_COLOR = 0x2201;

    /** Environment parameter: the function by which the unit applies its texture. */
    int GL_TEXTURE_ENV_MODE = 0x2200;

    /** Texture parameter: the filter for when a texel is larger than a pixel. */
    int GL_TEXTURE_MAG_FILTER = 0x2800;

    /** Texture parameter: the filter for when a texel is smaller than a pixel. */
    int GL_TEXTURE_MIN_FILTER = 0x2801;

    /** Texture parameter: what a horizontal coordinate outside 0 to 1 fetches. */
    int GL_TEXTURE_WRAP_S = 0x2802;

    /** Texture parameter: what a vertical coordinate outside 0 to 1 fetches. */
    int GL_TEXTURE_WRAP_T = 0x2803;

    /** Primitive mode: a separate triangle for each three vertices. */
    int GL_TRIANGLES = 0x4;

    /** Primitive mode: each vertex makes a triangle with the one before it and the first. */
    int GL_TRIANGLE_FAN = 0x6;

    /** Primitive mode: each vertex makes a triangle with the two before it. */
    int GL_TRIANGLE_STRIP = 0x5;

    /** The number that stands for yes in a boolean parameter. */
    int GL_TRUE = 0x1;

    /** Pixel store: rows of an uploaded image start at multiples of 1, 2, 4 or 8 bytes. */
    int GL_UNPACK_ALIGNMENT = 0xCF5;

    /** Data type: integers from 0 to 255. */
    int GL_UNSIGNED_BYTE = 0x1401;

    /** Data type: integers from 0 to 65535. */
    int GL_UNSIGNED_SHORT = 0x1403;

    /** Pixel type: 16 bits that hold, from the top, 4 each of red, green, blue and alpha. */
    int GL_UNSIGNED_SHORT_4_4_4_4 = 0x8033;

    /** Pixel type: 16 bits that hold, from the top, 5 each of red, green and blue, and 1 of alpha. */
    int GL_UNSIGNED_SHORT_5_5_5_1 = 0x8034;

    /** Pixel type: 16 bits that hold, from the top, 5 of red, 6 of green and 5 of blue. */
    int GL_UNSIGNED_SHORT_5_6_5 = 0x8363;

    /** Names the string that says who made the implementation. */
    int GL_VENDOR = 0x1F00;

    /** Names the string that gives the profile and the release of OpenGL ES. */
    int GL_VERSION = 0x1F02;

    /** Client capability: draws fetch positions for each vertex from an array. */
    int GL_VERTEX_ARRAY = 0x8074;

    /** Logic operation that stores {@code s ^ d}, with s the fragment's bits and d the stored ones. */
    int GL_XOR = 0x1506;

    /** Blend factor: the term is dropped. Also the stencil operation that stores 0. */
    int GL_ZERO = 0x0;

    /** Chooses the unit on which later texture commands act. */
    void glActiveTexture(int texture);

    /** Sets the comparison and the reference that a fragment's alpha must pass. */
    void glAlphaFunc(int func, float ref);

    /** Sets the comparison and the reference that a fragment's alpha must pass, in 16.16 fixed point. */
    void glAlphaFuncx(int func, int ref);

    /** Makes a texture the active unit's own for a target, creating it if new. */
    void glBindTexture(int target, int texture);

    /** Chooses the weights of the fragment and of the stored colour in blending. */
    void glBlendFunc(int sfactor, int dfactor);

    /** Fills the chosen buffers with their clear values, subject to the scissor and the write masks. */
    void glClear(int mask);

    /** Sets the RGBA with which {@code glClear} fills the colour buffer. */
    void glClearColor(float red, float green, float blue, float alpha);

    /** Sets the RGBA with which {@code glClear} fills the colour buffer, in 16.16 fixed point. */
    void glClearColorx(int red, int green, int blue, int alpha);

    /** Sets the value, from 0 to 1, with which {@code glClear} fills the depth buffer, as a float. */
    void glClearDepthf(float d);

    /** Sets the value, from 0 to 1, with which {@code glClear} fills the depth buffer, in 16.16 fixed point. */
    void glClearDepthx(int depth);

    /** Sets the value with which {@code glClear} fills the stencil buffer. */
    void glClearStencil(int s);

    /** Chooses the unit on which later commands for coordinate arrays act. */
    void glClientActiveTexture(int texture);

    /** Sets the RGBA that vertices get while their colour array is off, from floats. */
    void glColor4f(float red, float green, float blue, float alpha);

    /** Sets the RGBA that vertices get while their colour array is off, in 16.16 fixed point. */
    void glColor4x(int red, int green, int blue, int alpha);

    /** Says which components of the colour buffer drawing and clearing may change. */
    void glColorMask(boolean red, boolean green, boolean blue, boolean alpha);

    /** Says where and how the vertices' colours are laid out, in client memory. */
    void glColorPointer(int size, int type, int stride, @Nullable Buffer pointer);

    /** Defines a texture image, or for a paletted format several levels, from encoded data. */
    void glCompressedTexImage2D(
            int target,
            int level,
            int internalformat,
            int width,
            int height,
            int border,
            int imageSize,
            @Nullable Buffer data);

    /** Overwrites part of a compressed image; the paletted formats do not allow it. */
    void glCompressedTexSubImage2D(
            int target,
            int level,
            int xoffset,
            int yoffset,
            int width,
            int height,
            int format,
            int imageSize,
            @Nullable Buffer data);

    /** Defines a texture image from a rectangle of the colour buffer. */
    void glCopyTexImage2D(int target, int level, int internalformat, int x, int y, int width, int height, int border);

    /** Overwrites part of a texture image with a rectangle of the colour buffer. */
    void glCopyTexSubImage2D(int target, int level, int xoffset, int yoffset, int x, int y, int width, int height);

    /** Chooses which sides of triangles are discarded while culling is on. */
    void glCullFace(int mode);

    /** Destroys {@code n} textures; a unit that had one goes back to the default. The names are in a buffer. */
    void glDeleteTextures(int n, @Nullable IntBuffer textures);

    /** Destroys {@code n} textures; a unit that had one goes back to the default. The names are in an array. */
    void glDeleteTextures(int n, int @Nullable [] textures, int offset);

    /** Sets the comparison between a fragment's depth and the stored one. */
    void glDepthFunc(int func);

    /** Says whether drawing and clearing may change stored depths. */
    void glDepthMask(boolean flag);

    /** Sets the window depths, from 0 to 1, of the near and the far plane, from floats. */
    void glDepthRangef(float n, float f);

    /** Sets the window depths, from 0 to 1, of the near and the far plane, in 16.16 fixed point. */
    void glDepthRangex(int n, int f);

    /** Turns a capability off. */
    void glDisable(int cap);

    /** Stops draws from reading one of the vertex arrays. */
    void glDisableClientState(int array);

    /** Renders primitives from {@code count} consecutive vertices of the enabled arrays. */
    void glDrawArrays(int mode, int first, int count);

    /** Renders primitives from the vertices that a list of indices picks, in client memory. */
    void glDrawElements(int mode, int count, int type, @Nullable Buffer indices);

    /** Turns a capability on. */
    void glEnable(int cap);

    /** Makes draws read one of the vertex arrays. */
    void glEnableClientState(int array);

    /** Returns only when every earlier command has had its whole effect. */
    void glFinish();

    /** Sends earlier commands on their way, without waiting for them. */
    void glFlush();

    /** Sets a parameter of fading with distance, from one float. */
    void glFogf(int pname, float param);

    /** Sets a parameter of fading with distance, from floats in a buffer. */
    void glFogfv(int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of fading with distance, from floats in an array. */
    void glFogfv(int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of fading with distance, in 16.16 (tokens unscaled). */
    void glFogx(int pname, int param);

    /** Sets a parameter of fading with distance, in 16.16 (tokens unscaled), from a buffer. */
    void glFogxv(int pname, @Nullable IntBuffer param);

    /** Sets a parameter of fading with distance, in 16.16 (tokens unscaled), from an array. */
    void glFogxv(int pname, int @Nullable [] param, int offset);

    /** Chooses the winding that counts as facing the viewer. */
    void glFrontFace(int mode);

    /** Multiplies the current matrix by the perspective projection of a viewing pyramid, from floats. */
    void glFrustumf(float l, float r, float b, float t, float n, float f);

    /** Multiplies the current matrix by the perspective projection of a viewing pyramid, in 16.16 fixed point. */
    void glFrustumx(int l, int r, int b, int t, int n, int f);

    /** Hands out {@code n} texture names that are not in use, into a buffer. */
    void glGenTextures(int n, @Nullable IntBuffer textures);

    /** Hands out {@code n} texture names that are not in use, into an array. */
    void glGenTextures(int n, int @Nullable [] textures, int offset);

    /** Returns one waiting error and forgets it, or {@code GL_NO_ERROR} if there is none. */
    int glGetError();

    /** Reads a state variable or a limit as integers, into a buffer. */
    void glGetIntegerv(int pname, @Nullable IntBuffer data);

    /** Reads a state variable or a limit as integers, into an array. */
    void glGetIntegerv(int pname, int @Nullable [] data, int offset);

    /** Returns the vendor, renderer, version or extension list; null after an error. */
    @Nullable
    String glGetString(int name);

    /** States a preference between speed and quality, which the implementation may ignore. */
    void glHint(int target, int mode);

    /** Sets a lighting parameter that belongs to no single source, from one float. */
    void glLightModelf(int pname, float param);

    /** Sets a lighting parameter that belongs to no single source, from floats in a buffer. */
    void glLightModelfv(int pname, @Nullable FloatBuffer params);

    /** Sets a lighting parameter that belongs to no single source, from floats in an array. */
    void glLightModelfv(int pname, float @Nullable [] params, int offset);

    /** Sets a lighting parameter that belongs to no single source, from one 16.16 number. */
    void glLightModelx(int pname, int param);

    /** Sets a lighting parameter that belongs to no single source, from 16.16 numbers in a buffer. */
    void glLightModelxv(int pname, @Nullable IntBuffer param);

    /** Sets a lighting parameter that belongs to no single source, from 16.16 numbers in an array. */
    void glLightModelxv(int pname, int @Nullable [] param, int offset);

    /** Sets a parameter of one light source, from one float. */
    void glLightf(int light, int pname, float param);

    /** Sets a parameter of one light source, from floats in a buffer. */
    void glLightfv(int light, int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of one light source, from floats in an array. */
    void glLightfv(int light, int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of one light source, from one 16.16 number. */
    void glLightx(int light, int pname, int param);

    /** Sets a parameter of one light source, from 16.16 numbers in a buffer. */
    void glLightxv(int light, int pname, @Nullable IntBuffer params);

    /** Sets a parameter of one light source, from 16.16 numbers in an array. */
    void glLightxv(int light, int pname, int @Nullable [] params, int offset);

    /** Sets how many pixels thick lines are drawn. */
    void glLineWidth(float width);

    /** Sets how many pixels thick lines are drawn, in 16.16 fixed point. */
    void glLineWidthx(int width);

    /** Resets the current matrix to the one that changes nothing. */
    void glLoadIdentity();

    /** Replaces the current matrix with 16 elements in column order, from floats in a buffer. */
    void glLoadMatrixf(@Nullable FloatBuffer m);

    /** Replaces the current matrix with 16 elements in column order, from floats in an array. */
    void glLoadMatrixf(float @Nullable [] m, int offset);

    /** Replaces the current matrix with 16 elements in column order, from 16.16 numbers in a buffer. */
    void glLoadMatrixx(@Nullable IntBuffer m);

    /** Replaces the current matrix with 16 elements in column order, from 16.16 numbers in an array. */
    void glLoadMatrixx(int @Nullable [] m, int offset);

    /** Chooses the bitwise function that joins fragments with stored colours. */
    void glLogicOp(int opcode);

    /** Sets a parameter of how surfaces respond to light, from one float. */
    void glMaterialf(int face, int pname, float param);

    /** Sets a parameter of how surfaces respond to light, from floats in a buffer. */
    void glMaterialfv(int face, int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of how surfaces respond to light, from floats in an array. */
    void glMaterialfv(int face, int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of how surfaces respond to light, from one 16.16 number. */
    void glMaterialx(int face, int pname, int param);

    /** Sets a parameter of how surfaces respond to light, from 16.16 numbers in a buffer. */
    void glMaterialxv(int face, int pname, @Nullable IntBuffer param);

    /** Sets a parameter of how surfaces respond to light, from 16.16 numbers in an array. */
    void glMaterialxv(int face, int pname, int @Nullable [] param, int offset);

    /** Chooses which matrix later transformation commands change. */
    void glMatrixMode(int mode);

    /** Multiplies the current matrix on the right by 16 elements in column order, from floats in a buffer. */
    void glMultMatrixf(@Nullable FloatBuffer m);

    /** Multiplies the current matrix on the right by 16 elements in column order, from floats in an array. */
    void glMultMatrixf(float @Nullable [] m, int offset);

    /** Multiplies the current matrix on the right by 16 elements in column order, from 16.16 numbers in a buffer. */
    void glMultMatrixx(@Nullable IntBuffer m);

    /** Multiplies the current matrix on the right by 16 elements in column order, from 16.16 numbers in an array. */
    void glMultMatrixx(int @Nullable [] m, int offset);

    /** Sets the coordinates that one unit uses while its array is off, from floats. */
    void glMultiTexCoord4f(int target, float s, float t, float r, float q);

    /** Sets the coordinates that one unit uses while its array is off, in 16.16 fixed point. */
    void glMultiTexCoord4x(int texture, int s, int t, int r, int q);

    /** Sets the normal that vertices get while their normal array is off, from floats. */
    void glNormal3f(float nx, float ny, float nz);

    /** Sets the normal that vertices get while their normal array is off, in 16.16 fixed point. */
    void glNormal3x(int nx, int ny, int nz);

    /** Says where and how the vertices' normals are laid out, in client memory. */
    void glNormalPointer(int type, int stride, @Nullable Buffer pointer);

    /** Multiplies the current matrix by a parallel projection of a box, from floats. */
    void glOrthof(float l, float r, float b, float t, float n, float f);

    /** Multiplies the current matrix by a parallel projection of a box, in 16.16 fixed point. */
    void glOrthox(int l, int r, int b, int t, int n, int f);

    /** Sets the alignment of rows in client memory, for uploads or for reading. */
    void glPixelStorei(int pname, int param);

    /** Sets how many pixels wide points are before attenuation. */
    void glPointSize(float size);

    /** Sets how many pixels wide points are before attenuation, in 16.16 fixed point. */
    void glPointSizex(int size);

    /** Sets a depth shift for triangles: a multiple of their slope plus some least steps. */
    void glPolygonOffset(float factor, float units);

    /** Sets a depth shift for triangles: a multiple of their slope plus some least steps, in 16.16 fixed point. */
    void glPolygonOffsetx(int factor, int units);

    /** Discards the current matrix, so that the one saved under it is current again. */
    void glPopMatrix();

    /** Saves a copy of the current matrix on its stack. */
    void glPushMatrix();

    /** Copies a rectangle of the colour buffer to client memory, bottom row first. */
    void glReadPixels(int x, int y, int width, int height, int format, int type, @Nullable Buffer pixels);

    /** Multiplies the current matrix by a right-handed turn, in degrees, about an axis, from floats. */
    void glRotatef(float angle, float x, float y, float z);

    /** Multiplies the current matrix by a right-handed turn, in degrees, about an axis, in 16.16 fixed point. */
    void glRotatex(int angle, int x, int y, int z);

    /** Sets the share of samples that fragments keep, or with {@code invert} lose. */
    void glSampleCoverage(float value, boolean invert);

    /** Sets the share of samples that fragments keep, or with {@code invert} lose, in 16.16 fixed point. */
    void glSampleCoveragex(int value, boolean invert);

    /** Multiplies the current matrix by a stretch along each axis, from floats. */
    void glScalef(float x, float y, float z);

    /** Multiplies the current matrix by a stretch along each axis, in 16.16 fixed point. */
    void glScalex(int x, int y, int z);

    /** Sets the rectangle of pixels to which drawing and clearing can be confined. */
    void glScissor(int x, int y, int width, int height);

    /** Chooses whether colours are interpolated across a primitive or taken from one vertex. */
    void glShadeModel(int mode);

    /** Sets the stencil test's comparison, its reference, and the bits that are compared. */
    void glStencilFunc(int func, int ref, int mask);

    /** Says which bits of stored stencil values drawing and clearing may change. */
    void glStencilMask(int mask);

    /** Chooses the stencil update for a failed stencil test, a failed depth test and a pass. */
    void glStencilOp(int fail, int zfail, int zpass);

    /** Says where and how the client-active unit's coordinates are laid out, in client memory. */
    void glTexCoordPointer(int size, int type, int stride, @Nullable Buffer pointer);

    /** Sets a parameter of how the active unit colours fragments, from one float. */
    void glTexEnvf(int target, int pname, float param);

    /** Sets a parameter of how the active unit colours fragments, from floats in a buffer. */
    void glTexEnvfv(int target, int pname, @Nullable FloatBuffer params);

    /** Sets a parameter of how the active unit colours fragments, from floats in an array. */
    void glTexEnvfv(int target, int pname, float @Nullable [] params, int offset);

    /** Sets a parameter of how the active unit colours fragments, in 16.16 (tokens unscaled). */
    void glTexEnvx(int target, int pname, int param);

    /** Sets a parameter of how the active unit colours fragments, in 16.16 (tokens unscaled), from a buffer. */
    void glTexEnvxv(int target, int pname, @Nullable IntBuffer params);

    /** Sets a parameter of how the active unit colours fragments, in 16.16 (tokens unscaled), from an array. */
    void glTexEnvxv(int target, int pname, int @Nullable [] params, int offset);

    /** Defines the size, format and texels of one level of the bound texture. */
    void glTexImage2D(
            int target,
            int level,
            int internalformat,
            int width,
            int height,
            int border,
            int format,
            int type,
            @Nullable Buffer pixels);

    /** Sets a parameter of the bound texture, such as a filter, from one float. */
    void glTexParameterf(int target, int pname, float param);

    /** Sets a parameter of the bound texture, such as a filter, in 16.16 (tokens unscaled). */
    void glTexParameterx(int target, int pname, int param);

    /** Overwrites a rectangle of an existing texture image from client memory. */
    void glTexSubImage2D(
            int target,
            int level,
            int xoffset,
            int yoffset,
            int width,
            int height,
            int format,
            int type,
            @Nullable Buffer pixels);

    /** Multiplies the current matrix by a shift along each axis, from floats. */
    void glTranslatef(float x, float y, float z);

    /** Multiplies the current matrix by a shift along each axis, in 16.16 fixed point. */
    void glTranslatex(int x, int y, int z);

    /** Says where and how the vertices' positions are laid out, in client memory. */
    void glVertexPointer(int size, int type, int stride, @Nullable Buffer pointer);

    /** Sets the rectangle of pixels onto which the view is mapped. */
    void glViewport(int x, int y, int width, int height);
}
