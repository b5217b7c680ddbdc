package glassay.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The version of this glassay, which the build takes from the POM. */
public final class SuiteVersion {
    public static final String CURRENT = read();

    private SuiteVersion() {}

    private static String read() {
        try (InputStream in = Objects.requireNonNull(SuiteVersion.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
