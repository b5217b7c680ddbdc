package glassay.golden;

import java.io.EOFException;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** The formats that can be read. Each names whose decoder it takes, since the JDK has its own for some. */
enum FileFormat {
    PNG("com.sun.imageio."),
    TIFF("com.twelvemonkeys."),
    BMP("com.twelvemonkeys."),
    PPM("com.twelvemonkeys."),
    /** Last, because it has no signature and is known only by a plausible header. */
    TGA("com.twelvemonkeys.");

    private final String maker;

    FileFormat(String maker) {
        this.maker = maker;
    }

    static Optional<FileFormat> of(ImageInputStream input) throws IOException {
        for (FileFormat format : values()) {
            if (format.startsLike(input)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    ImageReaderSpi decoder() {
        for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(name()); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getClass().getName().startsWith(maker)) {
                return reader.getOriginatingProvider();
            }
        }
        throw new IllegalStateException("The class path lacks the ImageIO plug-in for " + this + ".");
    }

    private boolean startsLike(ImageInputStream input) throws IOException {
        try {
            return decoder().canDecodeInput(input);
        } catch (EOFException shorterThanItsHeader) {
            return false;
        } finally {
            input.seek(0);
        }
    }
}
