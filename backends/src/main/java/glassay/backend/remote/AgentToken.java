package glassay.backend.remote;

import glassay.backend.BackendException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;

/** The secret by which a harness knows the agents that were made for it. */
public final class AgentToken {
    private static final int BYTES = 16;

    private AgentToken() {}

    public static Path usualFile() {
        return Path.of(System.getProperty("user.home"), ".glassay", "agent-token");
    }

    public static String random() {
        byte[] bytes = new byte[BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** The token in a file, which is made for its owner alone if there is none. */
    public static String in(Path file) {
        String token;
        try {
            if (!Files.exists(file)) {
                create(file);
            }
            token = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new BackendException(
                    "Cannot keep the agents' token in " + file + ": " + e + ". Name another with --token-file.", e);
        }
        // A line of a MIDlet's manifest has 72 bytes.
        if (!token.matches("[\\w-]{16,48}")) {
            throw new BackendException("The file " + file + " holds no token of 16 to 48 letters and digits. Name a"
                    + " --token-file that does, or one that does not exist yet.");
        }
        return token;
    }

    private static void create(Path file) throws IOException {
        Path unnamed = Files.createTempFile(folderOf(file), "token", null);
        try {
            Files.move(Files.writeString(unnamed, random() + "\n"), file);
        } catch (FileAlreadyExistsException madeMeanwhile) {
            Files.delete(unnamed);
        }
    }

    /** Makes the folder of a file unless it is there. */
    static Path folderOf(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }
}
