package glassay.golden;

import java.nio.file.Path;
import java.util.Objects;

/** An image file that cannot be read or written. The message names the file and the cause, and is fit for users. */
public final class ImageFileException extends RuntimeException {
    ImageFileException(Path file, String problem) {
        super(file + ": " + problem);
    }

    ImageFileException(Path file, String problem, Throwable cause) {
        super(
                file + ": " + problem + " ("
                        + Objects.requireNonNullElse(
                                cause.getMessage(), cause.getClass().getSimpleName()) + ")",
                cause);
    }
}
