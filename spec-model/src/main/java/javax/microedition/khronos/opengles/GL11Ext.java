package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** The optional extensions of OpenGL ES 1.1: skinning with a matrix palette, and texture rectangles. */
public interface GL11Ext extends GL {
    /** Query: the buffer object that holds the palette indices, or 0 for client memory. */
    int GL_MATRIX_INDEX_ARRAY_BUFFER_BINDING_OES = 0x8B9E;

    /** Client capability: draws fetch palette indices for each vertex from an array. */
    int GL_MATRIX_INDEX_ARRAY_OES = 0x8844;

    /** Pointer query: the client memory that holds the palette indices. */
    int GL_MATRIX_INDEX_ARRAY_POINTER_OES = 0x8849;

    /** Query: how many numbers each vertex has in the array of palette indices. */
    int GL_MATRIX_INDEX_ARRAY_SIZE_OES = 0x8846;

    /** Query: the bytes from one vertex to the next in the array of palette indices; 0 if packed. */
    int GL_MATRIX_INDEX_ARRAY_STRIDE_OES = 0x8848;

    /** Query: how the numbers in the array of palette indices are encoded. */
    int GL_MATRIX_INDEX_ARRAY_TYPE_OES = 0x8847;

    /** Capability: transform vertices by a weighted blend of matrices; also the mode that edits them. */
    int GL_MATRIX_PALETTE_OES = 0x8840;

    /** Limit: how many skinning matrices there are. */
    int GL_MAX_PALETTE_MATRICES_OES = 0x8842;

    /** Limit: how many skinning matrices one vertex can blend. */
    int GL_MAX_VERTEX_UNITS_OES = 0x86A4;

    /** Texture parameter: the x, y, width and height of the texels that {@code glDrawTex} shows. */
    int GL_TEXTURE_CROP_RECT_OES = 0x8B9D;

    /** Query: the buffer object that holds the skinning weights, or 0 for client memory. */
    int GL_WEIGHT_ARRAY_BUFFER_BINDING_OES = 0x889E;

    /** Client capability: draws fetch skinning weights for each vertex from an array. */
    int GL_WEIGHT_ARRAY_OES = 0x86AD;

    /** Pointer query: the client memory that holds the skinning weights. */
    int GL_WEIGHT_ARRAY_POINTER_OES = 0x86AC;

    /** Query: how many numbers each vertex has in the array of skinning weights. */
    int GL_WEIGHT_ARRAY_SIZE_OES = 0x86AB;

    /** Query: the bytes from one vertex to the next in the array of skinning weights; 0 if packed. */
    int GL_WEIGHT_ARRAY_STRIDE_OES = 0x86AA;

    /** Query: how the numbers in the array of skinning weights are encoded. */
    int GL_WEIGHT_ARRAY_TYPE_OES = 0x86A9;

    /** Chooses which skinning matrix the transformation commands change in palette mode. */
    void glCurrentPaletteMatrixOES(int matrixpaletteindex);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from floats. */
    void glDrawTexfOES(float x, float y, float z, float width, float height);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from floats in a buffer. */
    void glDrawTexfvOES(@Nullable FloatBuffer coords);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from floats in an array. */
    void glDrawTexfvOES(float @Nullable [] coords, int offset);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from integers. */
    void glDrawTexiOES(int x, int y, int z, int width, int height);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from integers in a buffer. */
    void glDrawTexivOES(@Nullable IntBuffer coords);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from integers in an array. */
    void glDrawTexivOES(int @Nullable [] coords, int offset);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from shorts. */
    void glDrawTexsOES(short x, short y, short z, short width, short height);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from shorts in a buffer. */
    void glDrawTexsvOES(@Nullable ShortBuffer coords);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from shorts in an array. */
    void glDrawTexsvOES(short @Nullable [] coords, int offset);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, in 16.16 fixed point. */
    void glDrawTexxOES(int x, int y, int z, int width, int height);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from 16.16 numbers in a buffer. */
    void glDrawTexxvOES(@Nullable IntBuffer coords);

    /** Draws the cropped textures as a window rectangle: x, y, z, width, height, from 16.16 numbers in an array. */
    void glDrawTexxvOES(int @Nullable [] coords, int offset);

    /** Turns a capability on. */
    void glEnable(int cap);

    /** Makes draws read one of the vertex arrays. */
    void glEnableClientState(int array);

    /** Copies the top of the model-view stack into the chosen skinning matrix. */
    void glLoadPaletteFromModelViewMatrixOES();

    /** Says where and how the vertices' choices of skinning matrices are laid out, in client memory. */
    void glMatrixIndexPointerOES(int size, int type, int stride, @Nullable Buffer pointer);

    /** Says where and how the vertices' choices of skinning matrices are laid out, in the bound buffer object. */
    void glMatrixIndexPointerOES(int size, int type, int stride, int offset);

    /** Sets a parameter of the bound texture, such as a filter, from floats in an array. */
    void glTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    /** Says where and how the vertices' shares of their skinning matrices are laid out, in client memory. */
    void glWeightPointerOES(int size, int type, int stride, @Nullable Buffer pointer);

    /** Says where and how the vertices' shares of their skinning matrices are laid out, in the bound buffer object. */
    void glWeightPointerOES(int size, int type, int stride, int offset);
}
