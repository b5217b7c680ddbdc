package java.nio;

public abstract class ByteBuffer {
    public final native ByteBuffer order(ByteOrder order);
}
