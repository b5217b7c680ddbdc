package glassay.golden;

import glassay.raster.pixel.Rgba;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A rectangle of raw values, the bottom row first as in GL. A colour is packed as {@link Rgba} says; depth and stencil
 * values are unsigned. The array is shared, not copied. Compare planes with {@link Difference}.
 */
public record Plane(Kind kind, int width, int height, int[] values) {
    /** What the values mean. */
    public enum Kind {
        COLOR,
        DEPTH,
        STENCIL;

        /** A value as messages show it. */
        public String describe(int value) {
            return this == COLOR
                    ? IntStream.range(0, 4)
                            .mapToObj(channel -> Integer.toString(Rgba.component(value, channel)))
                            .collect(Collectors.joining(", ", "(", ")"))
                    : Integer.toUnsignedString(value);
        }
    }

    public Plane {
        if (width < 1 || height < 1 || (long) width * height != values.length) {
            throw new IllegalArgumentException(
                    "A plane of " + width + " x " + height + " pixels cannot hold " + values.length + " values.");
        }
    }

    /** Colours from the remaining bytes of a buffer, as {@code glReadPixels} leaves them for unsigned-byte RGBA. */
    public static Plane ofRgba(int width, int height, ByteBuffer bytes) {
        IntBuffer colors = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int[] values = new int[colors.remaining()];
        colors.get(values);
        return new Plane(Kind.COLOR, width, height, values);
    }

    /** The value at window coordinates: (0, 0) is the lower left pixel. */
    public int at(int x, int y) {
        return values[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }
}
