package glassay.rule.dispute;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Every dispute, read from the files that lie beside this class. */
public final class Disputes {
    private static final List<String> FILES = List.of(
            "constants",
            "binding",
            "queries",
            "texturing",
            "cube-maps",
            "texgen",
            "fragments",
            "names",
            "renderbuffers",
            "completeness",
            "attachments",
            "mipmaps",
            "egl");

    private static final List<Dispute> ALL = FILES.stream()
            .flatMap(name -> DisputeFile.parse(read(name + ".txt")).stream())
            .toList();

    private Disputes() {}

    /** Topic by topic. */
    public static List<Dispute> all() {
        return ALL;
    }

    public static Optional<Dispute> named(String id) {
        return ALL.stream().filter(dispute -> dispute.id().equals(id)).findFirst();
    }

    private static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Disputes.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + name, e);
        }
    }
}
