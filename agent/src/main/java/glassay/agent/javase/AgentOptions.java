package glassay.agent.javase;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

/** What {@code glassay agent} wrote into the archive, and what the agent's command line says. */
public final class AgentOptions {
    /** The archive's entry with the keys below. */
    public static final String ENTRY = "glassay/agent/javase/agent.properties";

    public static final String CONNECT = "connect";
    public static final String TOKEN = "token";
    public static final String ANDROID = "android";

    static final String USAGE = String.join(
            "\n",
            "Usage: java [JVM OPTIONS] -jar AGENT.jar [OPTIONS]",
            "  --classpath PATH     Jars and folders of the implementation.",
            "  --bootstrap CLASS    A Runnable to run before the implementation is loaded.",
            "  --backend NAME       jsr239, the default. With glassay.jar on the class path also lwjgl, reference or a class.",
            "  --connect HOST:PORT  Another address than the agent was made with.",
            "  --keep-running       Waits for the next run when one ends.");

    final String token;
    final boolean isAndroid;
    String address;
    String classpath = "";
    String bootstrap = "";
    String backend = BackendLoader.JSR239;
    boolean keepsRunning;

    /** Throws {@link IllegalArgumentException} with the cause. */
    AgentOptions(String[] arguments) throws IOException {
        Properties written = new Properties();
        try (InputStream in = AgentOptions.class.getResourceAsStream("/" + ENTRY)) {
            if (in == null) {
                throw new IllegalArgumentException("This agent has no token. Make one with 'glassay agent jar'.");
            }
            written.load(in);
        }
        token = written.getProperty(TOKEN, "");
        isAndroid = written.containsKey(ANDROID);
        address = written.getProperty(CONNECT, "");
        int next = 0;
        while (next < arguments.length) {
            String[] option = arguments[next++].split("=", 2);
            if (option[0].equals("--keep-running") && option.length == 1) {
                keepsRunning = true;
            } else if (!option[0].matches("--(classpath|bootstrap|backend|connect)")) {
                throw new IllegalArgumentException("Unknown option '" + option[0] + "'.");
            } else if (option.length == 1 && next == arguments.length) {
                throw new IllegalArgumentException(option[0] + " needs a value.");
            } else {
                set(option[0], option.length == 1 ? arguments[next++] : option[1]);
            }
        }
        if (!address.matches(".+:\\d{1,5}") || port() < 1 || port() > 0xFFFF) {
            throw new IllegalArgumentException("--connect is '" + address + "'. Give HOST:PORT.");
        }
    }

    private void set(String option, String value) {
        if (option.equals("--classpath")) {
            classpath += value + File.pathSeparator;
        } else if (option.equals("--bootstrap")) {
            bootstrap = value;
        } else if (option.equals("--connect")) {
            address = value;
        } else {
            backend = value.equals("reference")
                    ? BackendLoader.REFERENCE
                    : value.equals("lwjgl") ? BackendLoader.LWJGL : value;
        }
    }

    String host() {
        return address.substring(0, address.lastIndexOf(':'));
    }

    int port() {
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }
}
