package java.nio;

public abstract class FloatBuffer extends Buffer {
    public static native FloatBuffer wrap(float[] array);

    public static native FloatBuffer wrap(float[] array, int offset, int length);

    public abstract FloatBuffer slice();

    public native FloatBuffer get(float[] array, int offset, int length);

    public native FloatBuffer put(FloatBuffer source);

    public abstract float get(int index);

    public abstract boolean isDirect();
}
