package glassay.backend.remote;

import glassay.agent.javase.AgentOptions;
import glassay.agent.javase.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The forms of the agent. The build makes the code of each, and this adds the harness's address and the token. */
public enum AgentArchive {
    JAR,
    MIDLET,
    ANDROID;

    private static final String MIDLET_NAME = "glassay";

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Writes the archive, and beside a MIDlet its JAD. Only their owner may read them, since they hold the token.
     *
     * @return the files, with the one to start last
     */
    public List<Path> write(Path jar, String address, String token) throws IOException {
        Map<String, String> attributes = attributes(address, token);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        attributes.forEach(manifest.getMainAttributes()::putValue);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream code = new ZipInputStream(code());
                JarOutputStream out = new JarOutputStream(bytes, manifest)) {
            for (ZipEntry entry = code.getNextEntry(); entry != null; entry = code.getNextEntry()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                code.transferTo(out);
            }
            if (this != MIDLET) {
                out.putNextEntry(new ZipEntry(AgentOptions.ENTRY));
                properties(address, token).store(out, null);
            }
        }
        writePrivately(jar, bytes.toByteArray());
        if (this != MIDLET) {
            return List.of(jar);
        }
        String name = String.valueOf(jar.getFileName());
        attributes.put("MIDlet-Jar-URL", name);
        attributes.put("MIDlet-Jar-Size", String.valueOf(bytes.size()));
        Path jad = jar.resolveSibling(name.replaceFirst("\\.jar$", "") + ".jad");
        writePrivately(
                jad,
                attributes.entrySet().stream()
                        .map(each -> each.getKey() + ": " + each.getValue() + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
        return List.of(jar, jad);
    }

    private InputStream code() throws IOException {
        InputStream code = AgentArchive.class.getResourceAsStream(label() + ".zip");
        if (code == null) {
            throw new IOException("This build of glassay lacks the agent's code. Build it with Maven.");
        }
        return code;
    }

    private Map<String, String> attributes(String address, String token) {
        Map<String, String> attributes = new LinkedHashMap<>();
        if (this == JAR) {
            attributes.put("Main-Class", Launcher.class.getName());
        } else if (this == MIDLET) {
            attributes.put("MIDlet-Name", MIDLET_NAME);
            attributes.put("MIDlet-Vendor", MIDLET_NAME);
            attributes.put("MIDlet-Version", "1.0");
            attributes.put("MIDlet-1", MIDLET_NAME + ",,glassay.agent.midp.AgentMidlet");
            attributes.put("MicroEdition-Configuration", "CLDC-1.1");
            attributes.put("MicroEdition-Profile", "MIDP-2.0");
            attributes.put("MIDlet-Permissions", "javax.microedition.io.Connector.socket");
            attributes.put("Glassay-Connect", address);
            attributes.put("Glassay-Token", token);
        }
        return attributes;
    }

    private Properties properties(String address, String token) {
        Properties properties = new Properties();
        properties.setProperty(AgentOptions.CONNECT, address);
        properties.setProperty(AgentOptions.TOKEN, token);
        if (this == ANDROID) {
            properties.setProperty(AgentOptions.ANDROID, "true");
        }
        return properties;
    }

    /** A temporary file is its owner's alone, and an agent that is running keeps the file that it has open. */
    private static void writePrivately(Path file, byte[] content) throws IOException {
        Path unnamed = Files.createTempFile(AgentToken.folderOf(file), "glassay", null);
        try {
            Files.move(Files.write(unnamed, content), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unnamed);
        }
    }
}
