package glassay.model.pixel;

import static glassay.api.Gles.*;

import glassay.api.ClientMemory;
import glassay.api.ElementType;
import glassay.api.TokenNames;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.raster.PixelTransfer;
import glassay.raster.Renderer;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The pixels of a read, which must be the reference's own bits. That is sound only for scenes that every legal
 * implementation draws alike. Pixels outside the framebuffer are undefined, and the padding of rows stays as it was.
 */
final class Picture implements Answer {
    private final Optional<Image> source;
    private final Box region;
    private final PixelFormat format;
    private final int alignment;
    private final byte[] expected;

    Picture(
            Renderer renderer,
            Optional<Image> source,
            Box region,
            PixelFormat format,
            int alignment,
            ClientMemory before) {
        this.source = source;
        this.region = region;
        this.format = format;
        this.alignment = alignment;
        this.expected = before.copy((int) format.byteSize(region.width(), region.height(), alignment));
        source.ifPresent(image -> PixelTransfer.pack(image, region, format, alignment, ElementType.memory(expected)));
    }

    @Override
    public Reply preferred() {
        return Reply.ofBytes(expected);
    }

    @Override
    public boolean admits(Reply observed) {
        return firstDifference(observed).isEmpty();
    }

    @Override
    public String describe(Reply observed) {
        return firstDifference(observed).stream()
                .mapToObj(index -> pixel(expected, index))
                .findFirst()
                .orElse("the reference's pixels");
    }

    @Override
    public String show(Reply observed) {
        return firstDifference(observed).stream()
                .mapToObj(index -> pixel(observed.bytes(), index))
                .findFirst()
                .orElse("the reference's pixels");
    }

    private OptionalInt firstDifference(Reply observed) {
        return IntStream.range(0, expected.length)
                .filter(index -> expected[index] != observed.bytes()[index] && isDefined(index))
                .findFirst();
    }

    private boolean isDefined(int index) {
        long x = (long) region.x() + column(index);
        long y = (long) region.y() + row(index);
        return isPadding(index)
                || source.filter(image -> x >= 0 && x < image.width() && y >= 0 && y < image.height())
                        .isPresent();
    }

    private boolean isPadding(int index) {
        return column(index) >= region.width() || row(index) >= region.height();
    }

    private int row(int index) {
        return (int) (index / format.rowBytes(region.width(), alignment));
    }

    private int column(int index) {
        return (int) (index % format.rowBytes(region.width(), alignment)) / format.bytesPerPixel();
    }

    private String pixel(byte[] bytes, int index) {
        if (isPadding(index)) {
            return "byte " + index + ", which is padding, as " + bytes[index];
        }
        int start = (int) (row(index) * format.rowBytes(region.width(), alignment))
                + column(index) * format.bytesPerPixel();
        String value = format.type() == GL_UNSIGNED_BYTE
                ? IntStream.range(start, start + format.bytesPerPixel())
                        .mapToObj(i -> Integer.toString(bytes[i] & 0xFF))
                        .collect(Collectors.joining(", ", "(", ")"))
                : TokenNames.hex(ElementType.memory(bytes).getChar(start));
        return "pixel (" + (region.x() + column(index)) + ", " + (region.y() + row(index)) + ") as " + value;
    }
}
