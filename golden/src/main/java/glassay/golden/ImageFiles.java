package glassay.golden;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageWriterSpi;
import glassay.raster.pixel.Rgba;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Planes in files, without loss: colour as PNG, depth and stencil as grey TIFF. Files have the top row first. Every
 * fault of a file is an {@link ImageFileException}.
 */
public final class ImageFiles {
    private ImageFiles() {}

    /** Reads a PNG, BMP, TGA, PPM or TIFF file, whatever its name. Samples are only scaled to the nearest byte. */
    public static Capture readColor(Path file) {
        return DecodedImage.from(file).colors();
    }

    /** Reads what {@link #write} wrote. */
    public static Plane read(Path file, Plane.Kind kind) {
        return kind == Plane.Kind.COLOR
                ? readColor(file).plane()
                : DecodedImage.from(file).numbers(kind);
    }

    /** Writes a plane, making folders as needed. */
    public static void write(Plane plane, Path file) {
        try {
            Path folder = file.getParent();
            if (folder != null) {
                Files.createDirectories(folder);
            }
            Files.write(file, encode(plane));
        } catch (IOException failure) {
            throw new ImageFileException(file, "cannot be written", failure);
        }
    }

    /** The bytes of a plane's file. */
    public static byte[] encode(Plane plane) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            if (plane.kind() == Plane.Kind.COLOR) {
                ImageIO.write(colorImage(plane), "png", output);
            } else {
                writeTiff(greyImage(plane), output);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    private static void writeTiff(BufferedImage image, ImageOutputStream output) throws IOException {
        ImageWriter writer = new TIFFImageWriterSpi().createWriterInstance();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionType("ZLib");
        writer.setOutput(output);
        writer.write(null, new IIOImage(image, null, null), settings);
    }

    private static BufferedImage colorImage(Plane plane) {
        BufferedImage image = new BufferedImage(plane.width(), plane.height(), BufferedImage.TYPE_4BYTE_ABGR);
        return filled(image, plane, Rgba::component);
    }

    /** The samples are the shortest of 8, 16 and 32 bits that hold every value. */
    private static BufferedImage greyImage(Plane plane) {
        int used = Arrays.stream(plane.values()).reduce(0, (a, b) -> a | b);
        ImageTypeSpecifier type = used >>> Short.SIZE != 0
                ? ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_GRAY), new int[] {0}, DataBuffer.TYPE_INT, false, false)
                : ImageTypeSpecifier.createFromBufferedImageType(
                        used >>> Byte.SIZE != 0 ? BufferedImage.TYPE_USHORT_GRAY : BufferedImage.TYPE_BYTE_GRAY);
        return filled(type.createBufferedImage(plane.width(), plane.height()), plane, (value, band) -> value);
    }

    private static BufferedImage filled(BufferedImage image, Plane plane, IntBinaryOperator sample) {
        for (int band = 0; band < image.getRaster().getNumBands(); band++) {
            for (int y = 0; y < plane.height(); y++) {
                for (int x = 0; x < plane.width(); x++) {
                    image.getRaster()
                            .setSample(x, plane.height() - 1 - y, band, sample.applyAsInt(plane.at(x, y), band));
                }
            }
        }
        return image;
    }
}
