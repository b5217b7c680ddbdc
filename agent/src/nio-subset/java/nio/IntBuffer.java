package java.nio;

public abstract class IntBuffer extends Buffer {
    public static native IntBuffer wrap(int[] array);

    public static native IntBuffer wrap(int[] array, int offset, int length);

    public abstract IntBuffer slice();

    public native IntBuffer get(int[] array, int offset, int length);

    public native IntBuffer put(IntBuffer source);

    public abstract int get(int index);

    public abstract boolean isDirect();
}
