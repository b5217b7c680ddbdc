package javax.microedition.khronos.opengles;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

public interface GL10Ext extends GL {
    int glQueryMatrixxOES(@Nullable IntBuffer mantissa, @Nullable IntBuffer exponent);

    int glQueryMatrixxOES(int @Nullable [] mantissa, int mantissaOffset, int @Nullable [] exponent, int exponentOffset);
}
