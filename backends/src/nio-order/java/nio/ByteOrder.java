package java.nio;

/** The compiler's view of what {@code JavaSeBufferOrder} uses. None of it is built or shipped. */
public final class ByteOrder {
    public static native ByteOrder nativeOrder();
}
