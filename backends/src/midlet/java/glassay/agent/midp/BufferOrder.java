package glassay.agent.midp;

import java.nio.ByteBuffer;

/** JSR 239's buffers always have the native order. An emulator that shows Java SE's needs {@link JavaSeBufferOrder}. */
class BufferOrder {
    static BufferOrder ofThisDevice() {
        try {
            Class.forName("java.nio.ByteOrder");
            BufferOrder order = (BufferOrder)
                    Class.forName("glassay.agent.midp.JavaSeBufferOrder").newInstance();
            order.toNative(ByteBuffer.wrap(new byte[1]));
            return order;
        } catch (Throwable notJavaSe) {
            return new BufferOrder();
        }
    }

    ByteBuffer toNative(ByteBuffer buffer) {
        return buffer;
    }
}
