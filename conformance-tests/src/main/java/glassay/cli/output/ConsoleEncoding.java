package glassay.cli.output;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;

/** Keeps the section sign of citations from being printed as a question mark. */
public final class ConsoleEncoding {
    private ConsoleEncoding() {}

    /**
     * The C locale claims ASCII, but it is what a container or a CI job has by default, and their logs are read as UTF-8.
     *
     * @param name {@code stdout} or {@code stderr}
     */
    public static PrintWriter writer(OutputStream stream, String name) {
        Charset claimed = claimed(name);
        Charset charset = claimed.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : claimed;
        return new PrintWriter(stream, true, charset) {
            @Override
            public void write(String text, int offset, int length) {
                String spelled = spelled(text.substring(offset, offset + length), charset);
                super.write(spelled, 0, spelled.length());
            }
        };
    }

    /** For a message that another program on this machine will print, such as Maven. */
    public static String spelled(String text) {
        return spelled(text, claimed("stdout"));
    }

    /** Beside ASCII, the code page of many Windows consoles lacks the sign. */
    private static String spelled(String text, Charset charset) {
        return text.contains("§") && !charset.newEncoder().canEncode('§') ? text.replace("§", "section ") : text;
    }

    /** The first property came with Java 19. Before that the second is set, but only for a terminal. */
    private static Charset claimed(String name) {
        return Stream.of(name + ".encoding", "sun." + name + ".encoding")
                .map(System::getProperty)
                .filter(Objects::nonNull)
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .findFirst()
                .orElse(Charset.defaultCharset());
    }
}
