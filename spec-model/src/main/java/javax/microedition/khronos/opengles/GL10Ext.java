package javax.microedition.khronos.opengles;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The optional command of OES_query_matrix, which reads a matrix back without floating point. */
public interface GL10Ext extends GL {
    /** Reads the current matrix into buffers of 16.16 mantissas and powers of 2; the result flags bad elements. */
    int glQueryMatrixxOES(@Nullable IntBuffer mantissa, @Nullable IntBuffer exponent);

    /** Reads the current matrix into arrays of 16.16 mantissas and powers of 2; the result flags bad elements. */
    int glQueryMatrixxOES(int @Nullable [] mantissa, int mantissaOffset, int @Nullable [] exponent, int exponentOffset);
}
