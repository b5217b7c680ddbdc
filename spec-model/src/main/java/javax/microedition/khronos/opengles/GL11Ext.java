package javax.microedition.khronos.opengles;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

public interface GL11Ext extends GL {
    int GL_MATRIX_INDEX_ARRAY_BUFFER_BINDING_OES = 0x8B9E;

    int GL_MATRIX_INDEX_ARRAY_OES = 0x8844;

    int GL_MATRIX_INDEX_ARRAY_POINTER_OES = 0x8849;

    int GL_MATRIX_INDEX_ARRAY_SIZE_OES = 0x8846;

    int GL_MATRIX_INDEX_ARRAY_STRIDE_OES = 0x8848;

    int GL_MATRIX_INDEX_ARRAY_TYPE_OES = 0x8847;

    int GL_MATRIX_PALETTE_OES = 0x8840;

    int GL_MAX_PALETTE_MATRICES_OES = 0x8842;

    int GL_MAX_VERTEX_UNITS_OES = 0x86A4;

    int GL_TEXTURE_CROP_RECT_OES = 0x8B9D;

    int GL_WEIGHT_ARRAY_BUFFER_BINDING_OES = 0x889E;

    int GL_WEIGHT_ARRAY_OES = 0x86AD;

    int GL_WEIGHT_ARRAY_POINTER_OES = 0x86AC;

    int GL_WEIGHT_ARRAY_SIZE_OES = 0x86AB;

    int GL_WEIGHT_ARRAY_STRIDE_OES = 0x86AA;

    int GL_WEIGHT_ARRAY_TYPE_OES = 0x86A9;

    void glCurrentPaletteMatrixOES(int matrixpaletteindex);

    void glDrawTexfOES(float x, float y, float z, float width, float height);

    void glDrawTexfvOES(@Nullable FloatBuffer coords);

    void glDrawTexfvOES(float @Nullable [] coords, int offset);

    void glDrawTexiOES(int x, int y, int z, int width, int height);

    void glDrawTexivOES(@Nullable IntBuffer coords);

    void glDrawTexivOES(int @Nullable [] coords, int offset);

    void glDrawTexsOES(short x, short y, short z, short width, short height);

    void glDrawTexsvOES(@Nullable ShortBuffer coords);

    void glDrawTexsvOES(short @Nullable [] coords, int offset);

    void glDrawTexxOES(int x, int y, int z, int width, int height);

    void glDrawTexxvOES(@Nullable IntBuffer coords);

    void glDrawTexxvOES(int @Nullable [] coords, int offset);

    void glEnable(int cap);

    void glEnableClientState(int array);

    void glLoadPaletteFromModelViewMatrixOES();

    void glMatrixIndexPointerOES(int size, int type, int stride, @Nullable Buffer pointer);

    void glMatrixIndexPointerOES(int size, int type, int stride, int offset);

    void glTexParameterfv(int target, int pname, float @Nullable [] params, int offset);

    void glWeightPointerOES(int size, int type, int stride, @Nullable Buffer pointer);

    void glWeightPointerOES(int size, int type, int stride, int offset);
}
