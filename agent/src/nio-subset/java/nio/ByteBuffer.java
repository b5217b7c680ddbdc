package java.nio;

public abstract class ByteBuffer extends Buffer {
    public static native ByteBuffer wrap(byte[] array);

    public static native ByteBuffer wrap(byte[] array, int offset, int length);

    public abstract ByteBuffer slice();

    public native ByteBuffer get(byte[] array, int offset, int length);

    public native ByteBuffer put(ByteBuffer source);

    public final native ByteBuffer put(byte[] array);

    public static native ByteBuffer allocateDirect(int capacity);

    public abstract ShortBuffer asShortBuffer();

    public abstract IntBuffer asIntBuffer();

    public abstract FloatBuffer asFloatBuffer();

    public abstract byte get(int index);

    public abstract boolean isDirect();
}
