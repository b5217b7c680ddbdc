package glassay.agent.midp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The one class of the MIDlet that goes beyond JSR 239's {@code java.nio}. It is loaded only where there is more. */
final class JavaSeBufferOrder extends BufferOrder {
    ByteBuffer toNative(ByteBuffer buffer) {
        return buffer.order(ByteOrder.nativeOrder());
    }
}
