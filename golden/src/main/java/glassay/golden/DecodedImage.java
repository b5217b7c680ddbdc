package glassay.golden;

import glassay.raster.pixel.Rgba;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The first image of a file, in the file's own layout. Only its raster is read: {@code getRGB} converts colours. */
record DecodedImage(Path file, BufferedImage image) {
    /** The most pixels that a file may claim: decoding then needs some 200 MB at worst. */
    private static final long MAX_PIXELS = 4096 * 4096;

    static DecodedImage from(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new ImageFileException(file, Files.exists(file) ? "is not a plain file" : "no such file");
        }
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            FileFormat format = FileFormat.of(input)
                    .orElseThrow(() -> new ImageFileException(file, "is not a PNG, BMP, TGA, PPM or TIFF image"));
            return new DecodedImage(file, decode(file, format, input));
        } catch (IOException failure) {
            throw new ImageFileException(file, "cannot be read", failure);
        }
    }

    private static BufferedImage decode(Path file, FileFormat format, ImageInputStream input) throws IOException {
        ImageReader reader = format.decoder().createReaderInstance();
        try {
            reader.setInput(
                    format == FileFormat.PPM
                            ? new MemoryCacheImageInputStream(new ByteArrayInputStream(PpmFile.tidied(file, input)))
                            : input,
                    false,
                    true);
            checkSize(file, reader.getWidth(0), reader.getHeight(0));
            checkSize(
                    file,
                    reader.getTileWidth(0),
                    Math.min(
                            reader.getTileHeight(0), reader.isImageTiled(0) ? Integer.MAX_VALUE : reader.getHeight(0)));
            ImageReadParam settings = reader.getDefaultReadParam();
            // The PNG decoder's own first choice is raw too, and adds the alpha of a transparent colour.
            if (format != FileFormat.PNG) {
                settings.setDestinationType(reader.getRawImageType(0));
            }
            return reader.read(0, settings);
        } catch (ImageFileException refusal) {
            throw refusal;
        } catch (EOFException failure) {
            throw new ImageFileException(file, "is a " + format + " file that ends too soon");
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            // Decoders trust the lengths and offsets in a file, and fail on wrong ones in all of these ways.
            throw new ImageFileException(file, "is a damaged or unsupported " + format + " file", failure);
        } finally {
            reader.dispose();
        }
    }

    static void checkSize(Path file, int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > MAX_PIXELS) {
            throw new ImageFileException(
                    file, "claims " + width + " x " + height + " pixels; an image may have from 1 to " + MAX_PIXELS);
        }
    }

    Capture colors() {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        if (!isUnsigned() || (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY)) {
            throw new ImageFileException(file, "does not hold RGB or grey samples as unsigned integers");
        }
        return new Capture(plane(Plane.Kind.COLOR, this::color), model.hasAlpha());
    }

    Plane numbers(Plane.Kind kind) {
        if (!isUnsigned() || image.getColorModel().getNumComponents() != 1) {
            throw new ImageFileException(file, "does not hold one unsigned integer for each pixel");
        }
        return plane(kind, (x, row) -> image.getRaster().getSample(x, row, 0));
    }

    private boolean isUnsigned() {
        return switch (image.getSampleModel().getDataType()) {
            case DataBuffer.TYPE_BYTE, DataBuffer.TYPE_USHORT, DataBuffer.TYPE_INT -> true;
            default -> false;
        };
    }

    private Plane plane(Plane.Kind kind, IntBinaryOperator pixel) {
        int width = image.getWidth();
        int[] values = new int[width * image.getHeight()];
        Arrays.setAll(values, place -> pixel.applyAsInt(place % width, image.getHeight() - 1 - place / width));
        return new Plane(kind, width, image.getHeight(), values);
    }

    private int color(int x, int row) {
        ColorModel model = image.getColorModel();
        if (model instanceof IndexColorModel palette) {
            int index = image.getRaster().getSample(x, row, 0);
            int alpha = image.getRaster().getNumBands() > 1 ? component(x, row, 1) : palette.getAlpha(index);
            return Rgba.of(palette.getRed(index), palette.getGreen(index), palette.getBlue(index), alpha);
        }
        int colors = model.getNumColorComponents();
        return Rgba.of(
                component(x, row, 0),
                component(x, row, 1 % colors),
                component(x, row, 2 % colors),
                model.hasAlpha() ? component(x, row, colors) : 255);
    }

    private int component(int x, int row, int band) {
        long max = (1L << image.getColorModel().getComponentSize(band)) - 1;
        long sample = Integer.toUnsignedLong(image.getRaster().getSample(x, row, band));
        return (int) ((sample * 255 + max / 2) / max);
    }
}
