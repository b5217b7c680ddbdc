package glassay.script.text;

/**
 * Where a reproducer is to run. One text cannot serve both: on Java SE a byte buffer starts big-endian and only {@code
 * ByteOrder} changes that, while Java ME has neither that class nor reflection.
 */
public enum JavaPlatform {
    SE("Java SE and Android", ".order(ByteOrder.nativeOrder())"),
    ME("CLDC 1.1, where JSR 239's buffers start in native byte order", "");

    private final String description;
    private final String toNativeOrder;

    JavaPlatform(String description, String toNativeOrder) {
        this.description = description;
        this.toNativeOrder = toNativeOrder;
    }

    String description() {
        return description;
    }

    /** What follows an expression for a new byte buffer. */
    String toNativeOrder() {
        return toNativeOrder;
    }
}
