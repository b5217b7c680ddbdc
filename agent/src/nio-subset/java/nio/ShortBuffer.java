package java.nio;

public abstract class ShortBuffer extends Buffer {
    public static native ShortBuffer wrap(short[] array);

    public static native ShortBuffer wrap(short[] array, int offset, int length);

    public abstract ShortBuffer slice();

    public native ShortBuffer get(short[] array, int offset, int length);

    public native ShortBuffer put(ShortBuffer source);

    public abstract short get(int index);

    public abstract boolean isDirect();
}
