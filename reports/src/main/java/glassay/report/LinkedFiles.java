package glassay.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The scripts and pictures in an output folder. No file is overwritten: a name that is taken gets a number. */
final class LinkedFiles {
    static final String REPRODUCERS = "reproducers";
    static final String PICTURES = "pictures";

    /** What a link must look like to be followed. A results file may have been edited. */
    private static final Pattern LINK =
            Pattern.compile(REPRODUCERS + "/[\\w.-]+\\.(gls|java)|" + PICTURES + "/[\\w.-]+\\.(png|gz)");

    private final Path folder;

    LinkedFiles(Path folder) {
        this.folder = folder;
    }

    static boolean isLink(String text) {
        return LINK.matcher(text).matches();
    }

    /** Writes a file, and gives the link to it. */
    String add(String wanted, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(wanted).getParent());
        for (int number = 1; ; number++) {
            String link = number == 1 ? wanted : wanted.replaceFirst("\\.\\w+$", "-" + number + "$0");
            try {
                Files.write(folder.resolve(link), content, StandardOpenOption.CREATE_NEW);
                return link;
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    String add(String wanted, String text) throws IOException {
        return add(wanted, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The content of a linked file, unless it is gone or is no plain file of the folder. */
    Optional<byte[]> read(String link) throws IOException {
        return isLink(link) && Files.isRegularFile(folder.resolve(link), LinkOption.NOFOLLOW_LINKS)
                ? Optional.of(Files.readAllBytes(folder.resolve(link)))
                : Optional.empty();
    }

    Optional<List<String>> lines(String link) throws IOException {
        return read(link)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8).lines().toList());
    }
}
