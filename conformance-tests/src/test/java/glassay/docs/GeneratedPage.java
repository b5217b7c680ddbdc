package glassay.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;

/** A page under {@code docs/generated}: an introduction from the tests' resources, and a body that is made from data. */
public record GeneratedPage(String name, String body) {
    /** Tests run in their module's folder, or from an IDE in the root. */
    public static final Path DOCS = Path.of(Files.isDirectory(Path.of("docs")) ? "docs" : "../docs");

    public static String code(Collection<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(Collectors.joining(", "));
    }

    public void write() throws IOException {
        Files.writeString(file(), text());
    }

    public void assertIsCurrent() throws IOException {
        assertThat(Files.readAllLines(file()))
                .as("%s is out of date. docs/generated/README.md says how to write it again.", file())
                .isEqualTo(text().lines().toList());
    }

    private Path file() {
        return DOCS.resolve("generated").resolve(name + ".md");
    }

    private String text() throws IOException {
        try (InputStream in = GeneratedPage.class.getResourceAsStream(name + "-introduction.md")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n") + body;
        }
    }
}
