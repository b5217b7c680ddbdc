package glassay.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** The scripts, pictures and logs in an output folder. No file is overwritten: a name that other content has taken gets a number. */
public final class LinkedFiles {
    public static final String REPRODUCERS = "reproducers";
    public static final String PICTURES = "pictures";
    public static final String LOGS = "logs";

    /** What a link must look like to be followed. A results file may have been edited. */
    private static final Pattern LINK = Pattern.compile(
            REPRODUCERS + "/[\\w.-]+\\.(gls|java)|" + PICTURES + "/[\\w.-]+\\.(png|gz)|" + LOGS + "/[\\w.-]+\\.log");

    private final Path folder;

    public LinkedFiles(Path folder) {
        this.folder = folder;
    }

    /** Writes a file, and gives the link to it. */
    public String add(String wanted, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(wanted).getParent());
        for (int number = 1; ; number++) {
            String link = number == 1 ? wanted : wanted.replaceFirst("\\.\\w+$", "-" + number + "$0");
            try {
                Files.write(folder.resolve(link), content, StandardOpenOption.CREATE_NEW);
                return link;
            } catch (FileAlreadyExistsException taken) {
                // A run that was killed may have written the file, but not the line that links to it.
                if (read(link).filter(there -> Arrays.equals(there, content)).isPresent()) {
                    return link;
                }
            } catch (IOException e) {
                // No later run would know half a file for ours.
                Files.deleteIfExists(folder.resolve(link));
                throw e;
            }
        }
    }

    public String add(String wanted, String text) throws IOException {
        return add(wanted, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The content of a linked file, unless it is gone or is no plain file of the folder. */
    public Optional<byte[]> read(String link) throws IOException {
        return has(link) ? Optional.of(Files.readAllBytes(folder.resolve(link))) : Optional.empty();
    }

    public boolean has(String link) {
        return LINK.matcher(link).matches() && Files.isRegularFile(folder.resolve(link), LinkOption.NOFOLLOW_LINKS);
    }

    public IOException lacks(String link) {
        return new IOException(folder + " lacks the file " + link + ", which its results link to.");
    }

    public Optional<String> checksum(String link) throws IOException {
        return read(link).map(content -> {
            CRC32 checksum = new CRC32();
            checksum.update(content);
            return Long.toHexString(checksum.getValue());
        });
    }

    public Optional<List<String>> lines(String link) throws IOException {
        return read(link)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8).lines().toList());
    }
}
