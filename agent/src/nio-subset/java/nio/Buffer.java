package java.nio;

/** The compiler's view of JSR 239's part of this package, as far as the agent uses it. None of it is built or shipped. */
public abstract class Buffer {
    public final native int capacity();

    public final native int position();

    public final native int limit();

    public final native Buffer position(int position);

    public final native Buffer limit(int limit);

    public final native Buffer clear();

    public final native Buffer rewind();
}
