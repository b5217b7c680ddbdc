package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The Extension Pack: framebuffer objects, cube maps, and more ways to blend, wrap, stencil and combine. */
public interface GL11ExtensionPack extends GL {
    /** Query: the factor that weighs the stored alpha. */
    int GL_BLEND_DST_ALPHA = 0x80CA;

    /** Query: the factor that weighs the stored red, green and blue. */
    int GL_BLEND_DST_RGB = 0x80C8;

    /** Query: how the two weighted colours are joined; the same token as {@code GL_BLEND_EQUATION_RGB}. */
    int GL_BLEND_EQUATION = 0x8009;

    /** Query: how the two weighted terms are joined for alpha. */
    int GL_BLEND_EQUATION_ALPHA = 0x883D;

    /** Query: how the two weighted terms are joined for red, green and blue. */
    int GL_BLEND_EQUATION_RGB = 0x8009;

    /** Query: the factor that weighs the fragment's alpha. */
    int GL_BLEND_SRC_ALPHA = 0x80CB;

    /** Query: the factor that weighs the fragment's red, green and blue. */
    int GL_BLEND_SRC_RGB = 0x80C9;

    /** Where a framebuffer object holds the image that receives colours. */
    int GL_COLOR_ATTACHMENT0_OES = 0x8CE0;

    /** The place for colour image 10 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT10_OES = 0x8CEA;

    /** The place for colour image 11 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT11_OES = 0x8CEB;

    /** The place for colour image 12 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT12_OES = 0x8CEC;

    /** The place for colour image 13 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT13_OES = 0x8CED;

    /** The place for colour image 14 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT14_OES = 0x8CEE;

    /** The place for colour image 15 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT15_OES = 0x8CEF;

    /** The place for colour image 1 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT1_OES = 0x8CE1;

    /** The place for colour image 2 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT2_OES = 0x8CE2;

    /** The place for colour image 3 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT3_OES = 0x8CE3;

    /** The place for colour image 4 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT4_OES = 0x8CE4;

    /** The place for colour image 5 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT5_OES = 0x8CE5;

    /** The place for colour image 6 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT6_OES = 0x8CE6;

    /** The place for colour image 7 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT7_OES = 0x8CE7;

    /** The place for colour image 8 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT8_OES = 0x8CE8;

    /** The place for colour image 9 of a framebuffer object, if the implementation has so many. */
    int GL_COLOR_ATTACHMENT9_OES = 0x8CE9;

    /** Stencil operation that subtracts 1, going from 0 to the largest value. */
    int GL_DECR_WRAP = 0x8508;

    /** Where a framebuffer object holds the image for depth testing. */
    int GL_DEPTH_ATTACHMENT_OES = 0x8D00;

    /** The base format of images that hold depths; it names no size. */
    int GL_DEPTH_COMPONENT = 0x1902;

    /** Renderbuffer format: depths of 16 bits. */
    int GL_DEPTH_COMPONENT16 = 0x81A5;

    /** Renderbuffer format: depths of 24 bits; optional. */
    int GL_DEPTH_COMPONENT24 = 0x81A6;

    /** Renderbuffer format: depths of 32 bits; optional. */
    int GL_DEPTH_COMPONENT32 = 0x81A7;

    /** Attachment query: which texture or renderbuffer supplies the image. */
    int GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES = 0x8CD1;

    /** Attachment query: whether a texture, a renderbuffer or nothing is there. */
    int GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES = 0x8CD0;

    /** Attachment query: which face is drawn to, or 0 for a flat texture. */
    int GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES = 0x8CD3;

    /** Attachment query: which image of the mipmap is drawn to. */
    int GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES = 0x8CD2;

    /** Query: the name of the framebuffer object in use, or 0 for the surface. */
    int GL_FRAMEBUFFER_BINDING_OES = 0x8CA6;

    /** Framebuffer status: it can be drawn to and read from. */
    int GL_FRAMEBUFFER_COMPLETE_OES = 0x8CD5;

    /** Framebuffer status: an image is empty, or its format does not suit its place. */
    int GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT_OES = 0x8CD6;

    /** Framebuffer status: the images are not all of one size. */
    int GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_OES = 0x8CD9;

    /** Framebuffer status: a buffer chosen for drawing has no image; ES offers no such choice. */
    int GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER_OES = 0x8CDB;

    /** Framebuffer status: the colour images are not all of one format. */
    int GL_FRAMEBUFFER_INCOMPLETE_FORMATS_OES = 0x8CDA;

    /** Framebuffer status: it has no image at all. */
    int GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT_OES = 0x8CD7;

    /** Framebuffer status: the buffer chosen for reading has no image; ES offers no such choice. */
    int GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER_OES = 0x8CDC;

    /** The one target to which framebuffer objects are bound, for drawing and reading alike. */
    int GL_FRAMEBUFFER_OES = 0x8D40;

    /** Framebuffer status: this implementation cannot use these formats together. */
    int GL_FRAMEBUFFER_UNSUPPORTED_OES = 0x8CDD;

    /** Blend equation: the weighted fragment plus the weighted stored colour. */
    int GL_FUNC_ADD = 0x8006;

    /** Blend equation: the weighted stored colour less the weighted fragment. */
    int GL_FUNC_REVERSE_SUBTRACT = 0x800B;

    /** Blend equation: the weighted fragment less the weighted stored colour. */
    int GL_FUNC_SUBTRACT = 0x800A;

    /** Stencil operation that adds 1, going from the largest value to 0. */
    int GL_INCR_WRAP = 0x8507;

    /** Error: an incomplete framebuffer was drawn to or read from. */
    int GL_INVALID_FRAMEBUFFER_OPERATION_OES = 0x506;

    /** Limit: how many colour images one framebuffer object can take. */
    int GL_MAX_COLOR_ATTACHMENTS_OES = 0x8CDF;

    /** Limit: the longest side of a cube face, in texels. */
    int GL_MAX_CUBE_MAP_TEXTURE_SIZE = 0x851C;

    /** Limit: the longest side of a renderbuffer, in pixels. */
    int GL_MAX_RENDERBUFFER_SIZE_OES = 0x84E8;

    /** Wrap mode: the image tiles the plane, with every other copy flipped. */
    int GL_MIRRORED_REPEAT = 0x8370;

    /** Generation mode: s, t and r are the normal in eye space. */
    int GL_NORMAL_MAP = 0x8511;

    /** Generation mode: s, t and r are the line of sight, mirrored in the surface. */
    int GL_REFLECTION_MAP = 0x8512;

    /** Renderbuffer query: how many bits of alpha its store really has. */
    int GL_RENDERBUFFER_ALPHA_SIZE_OES = 0x8D53;

    /** Query: the name of the renderbuffer on which storage and query calls act, or 0. */
    int GL_RENDERBUFFER_BINDING_OES = 0x8CA7;

    /** Renderbuffer query: how many bits of blue its store really has. */
    int GL_RENDERBUFFER_BLUE_SIZE_OES = 0x8D52;

    /** Renderbuffer query: how many bits of depth its store really has. */
    int GL_RENDERBUFFER_DEPTH_SIZE_OES = 0x8D54;

    /** Renderbuffer query: how many bits of green its store really has. */
    int GL_RENDERBUFFER_GREEN_SIZE_OES = 0x8D51;

    /** Renderbuffer query: how many rows of pixels its store has. */
    int GL_RENDERBUFFER_HEIGHT_OES = 0x8D43;

    /** Renderbuffer query: the token with which its store was requested. */
    int GL_RENDERBUFFER_INTERNAL_FORMAT_OES = 0x8D44;

    /** The one target to which renderbuffers are bound, and the type of an attached one. */
    int GL_RENDERBUFFER_OES = 0x8D41;

    /** Renderbuffer query: how many bits of red its store really has. */
    int GL_RENDERBUFFER_RED_SIZE_OES = 0x8D50;

    /** Renderbuffer query: how many bits of stencil its store really has. */
    int GL_RENDERBUFFER_STENCIL_SIZE_OES = 0x8D55;

    /** Renderbuffer query: how many columns of pixels its store has. */
    int GL_RENDERBUFFER_WIDTH_OES = 0x8D42;

    /** Renderbuffer format: 5 bits of red, 6 of green and 5 of blue. */
    int GL_RGB565_OES = 0x8D62;

    /** Renderbuffer format: 5 bits each of red, green and blue, and 1 of alpha. */
    int GL_RGB5_A1 = 0x8057;

    /** Renderbuffer format: a byte each of red, green and blue; optional. */
    int GL_RGB8 = 0x8051;

    /** Renderbuffer format: 4 bits each of red, green, blue and alpha. */
    int GL_RGBA4 = 0x8056;

    /** Renderbuffer format: a byte each of red, green, blue and alpha; optional. */
    int GL_RGBA8 = 0x8058;

    /** Where a framebuffer object holds the image for stencil testing. */
    int GL_STENCIL_ATTACHMENT_OES = 0x8D20;

    /** The base format of images that hold stencil values; it names no size. */
    int GL_STENCIL_INDEX = 0x1901;

    /** Renderbuffer format: stencil values of 0 or 1; optional. */
    int GL_STENCIL_INDEX1_OES = 0x8D46;

    /** Renderbuffer format: stencil values from 0 to 15; optional. */
    int GL_STENCIL_INDEX4_OES = 0x8D47;

    /** Renderbuffer format: stencil values from 0 to 255; optional. */
    int GL_STENCIL_INDEX8_OES = 0x8D48;

    /** The one coordinate that {@code glTexGen} takes: s, t and r together. Native engines use another number. */
    int GL_STR = -1;

    /** Query: the name of the active unit's six-faced texture; 0 is the default one. */
    int GL_TEXTURE_BINDING_CUBE_MAP = 0x8514;

    /** The target for six-faced textures, and the capability that applies one on the active unit. */
    int GL_TEXTURE_CUBE_MAP = 0x8513;

    /** The face that is sampled by directions that point mostly along -x. */
    int GL_TEXTURE_CUBE_MAP_NEGATIVE_X = 0x8516;

    /** The face that is sampled by directions that point mostly along -y. */
    int GL_TEXTURE_CUBE_MAP_NEGATIVE_Y = 0x8518;

    /** The face that is sampled by directions that point mostly along -z. */
    int GL_TEXTURE_CUBE_MAP_NEGATIVE_Z = 0x851A;

    /** The face that is sampled by directions that point mostly along +x. */
    int GL_TEXTURE_CUBE_MAP_POSITIVE_X = 0x8515;

    /** The face that is sampled by directions that point mostly along +y. */
    int GL_TEXTURE_CUBE_MAP_POSITIVE_Y = 0x8517;

    /** The face that is sampled by directions that point mostly along +z. */
    int GL_TEXTURE_CUBE_MAP_POSITIVE_Z = 0x8519;

    /** The parameter of {@code glTexGen} that chooses between normals and reflections. */
    int GL_TEXTURE_GEN_MODE = 0x2500;

    /** Capability: the active unit computes s, t and r from the normal instead of fetching them. */
    int GL_TEXTURE_GEN_STR = 0x8D60;

    /** Sends drawing and reading to a framebuffer object, creating it if new; 0 is the surface. */
    void glBindFramebufferOES(int target, int framebuffer);

    /** Selects the renderbuffer for storage and query calls, creating it if new. */
    void glBindRenderbufferOES(int target, int renderbuffer);

    /** Makes a texture the active unit's own for a target, creating it if new. */
    void glBindTexture(int target, int texture);

    /** Chooses whether blending adds its two terms or subtracts one from the other. */
    void glBlendEquation(int mode);

    /** Chooses how blending joins its two terms, once for colour and once for alpha. */
    void glBlendEquationSeparate(int modeRGB, int modeAlpha);

    /** Chooses the two weights of blending, once for colour and once for alpha. */
    void glBlendFuncSeparate(int srcRGB, int dstRGB, int srcAlpha, int dstAlpha);

    /** Returns whether the bound framebuffer is usable, or a reason why not; 0 after an error. */
    int glCheckFramebufferStatusOES(int target);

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

    /** Defines a texture image from a rectangle of the colour buffer. */
    void glCopyTexImage2D(int target, int level, int internalformat, int x, int y, int width, int height, int border);

    /** Destroys {@code n} framebuffer objects; if one was bound, the surface takes over. The names are in a buffer. */
    void glDeleteFramebuffersOES(int n, @Nullable IntBuffer framebuffers);

    /** Destroys {@code n} framebuffer objects; if one was bound, the surface takes over. The names are in an array. */
    void glDeleteFramebuffersOES(int n, int @Nullable [] framebuffers, int offset);

    /** Destroys {@code n} renderbuffers, detaching them from the bound framebuffer. The names are in a buffer. */
    void glDeleteRenderbuffersOES(int n, @Nullable IntBuffer renderbuffers);

    /** Destroys {@code n} renderbuffers, detaching them from the bound framebuffer. The names are in an array. */
    void glDeleteRenderbuffersOES(int n, int @Nullable [] renderbuffers, int offset);

    /** Turns a capability on. */
    void glEnable(int cap);

    /** Attaches a renderbuffer to the bound framebuffer object; 0 empties that place. */
    void glFramebufferRenderbufferOES(int target, int attachment, int renderbuffertarget, int renderbuffer);

    /** Attaches a texture level or cube face to the bound framebuffer object; 0 empties that place. */
    void glFramebufferTexture2DOES(int target, int attachment, int textarget, int texture, int level);

    /** Hands out {@code n} framebuffer names that are not in use, into a buffer. */
    void glGenFramebuffersOES(int n, @Nullable IntBuffer framebuffers);

    /** Hands out {@code n} framebuffer names that are not in use, into an array. */
    void glGenFramebuffersOES(int n, int @Nullable [] framebuffers, int offset);

    /** Hands out {@code n} renderbuffer names that are not in use, into a buffer. */
    void glGenRenderbuffersOES(int n, @Nullable IntBuffer renderbuffers);

    /** Hands out {@code n} renderbuffer names that are not in use, into an array. */
    void glGenRenderbuffersOES(int n, int @Nullable [] renderbuffers, int offset);

    /** Rebuilds the smaller levels of the bound texture from its level 0. */
    void glGenerateMipmapOES(int target);

    /** Reads what is attached at one place of the bound framebuffer object, as integers, into a buffer. */
    void glGetFramebufferAttachmentParameterivOES(int target, int attachment, int pname, @Nullable IntBuffer params);

    /** Reads what is attached at one place of the bound framebuffer object, as integers, into an array. */
    void glGetFramebufferAttachmentParameterivOES(
            int target, int attachment, int pname, int @Nullable [] params, int offset);

    /** Reads a state variable or a limit as integers, into a buffer. */
    void glGetIntegerv(int pname, @Nullable IntBuffer data);

    /** Reads a state variable or a limit as integers, into an array. */
    void glGetIntegerv(int pname, int @Nullable [] data, int offset);

    /** Reads the size, format or resolution of the bound renderbuffer, as integers, into a buffer. */
    void glGetRenderbufferParameterivOES(int target, int pname, @Nullable IntBuffer params);

    /** Reads the size, format or resolution of the bound renderbuffer, as integers, into an array. */
    void glGetRenderbufferParameterivOES(int target, int pname, int @Nullable [] params, int offset);

    /** Reads the mode by which the active unit generates coordinates, as floats, into a buffer. */
    void glGetTexGenfv(int coord, int pname, @Nullable FloatBuffer params);

    /** Reads the mode by which the active unit generates coordinates, as floats, into an array. */
    void glGetTexGenfv(int coord, int pname, float @Nullable [] params, int offset);

    /** Reads the mode by which the active unit generates coordinates, as integers, into a buffer. */
    void glGetTexGeniv(int coord, int pname, @Nullable IntBuffer params);

    /** Reads the mode by which the active unit generates coordinates, as integers, into an array. */
    void glGetTexGeniv(int coord, int pname, int @Nullable [] params, int offset);

    /** Reads the mode by which the active unit generates coordinates, into a buffer, in the fixed-point form (token unscaled). */
    void glGetTexGenxv(int coord, int pname, @Nullable IntBuffer params);

    /** Reads the mode by which the active unit generates coordinates, into an array, in the fixed-point form (token unscaled). */
    void glGetTexGenxv(int coord, int pname, int @Nullable [] params, int offset);

    /** Tells whether a name belongs to an existing framebuffer object; 0 does not. */
    boolean glIsFramebufferOES(int framebuffer);

    /** Tells whether a name belongs to an existing renderbuffer. */
    boolean glIsRenderbufferOES(int renderbuffer);

    /** Gives the bound renderbuffer a new store, whose contents are undefined. */
    void glRenderbufferStorageOES(int target, int internalformat, int width, int height);

    /** Chooses the stencil update for a failed stencil test, a failed depth test and a pass. */
    void glStencilOp(int fail, int zfail, int zpass);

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

    /** Chooses how the active unit generates coordinates, from one float. */
    void glTexGenf(int coord, int pname, float param);

    /** Chooses how the active unit generates coordinates, from floats in a buffer. */
    void glTexGenfv(int coord, int pname, @Nullable FloatBuffer params);

    /** Chooses how the active unit generates coordinates, from floats in an array. */
    void glTexGenfv(int coord, int pname, float @Nullable [] params, int offset);

    /** Chooses how the active unit generates coordinates, from one integer. */
    void glTexGeni(int coord, int pname, int param);

    /** Chooses how the active unit generates coordinates, from integers in a buffer. */
    void glTexGeniv(int coord, int pname, @Nullable IntBuffer params);

    /** Chooses how the active unit generates coordinates, from integers in an array. */
    void glTexGeniv(int coord, int pname, int @Nullable [] params, int offset);

    /** Chooses how the active unit generates coordinates, from a fixed-point argument; the token is not scaled. */
    void glTexGenx(int coord, int pname, int param);

    /** Chooses how the active unit generates coordinates, from a buffer, in the fixed-point form (token unscaled). */
    void glTexGenxv(int coord, int pname, @Nullable IntBuffer params);

    /** Chooses how the active unit generates coordinates, from an array, in the fixed-point form (token unscaled). */
    void glTexGenxv(int coord, int pname, int @Nullable [] params, int offset);

    /** Sets a parameter of the bound texture, such as a filter, from one float. */
    void glTexParameterf(int target, int pname, float param);
}
