package glassay.catalogue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles as Java 1.3, against CLDC 1.1, JSR 239's part of {@code java.nio} and the API of JSR 239 itself. */
final class JavaMeCompiler {
    private static final String BUFFER = """
            package java.nio;
            public class Buffer {
                public native int capacity();
                public native int position();
                public native int limit();
                public native Buffer position(int to);
                public native Buffer limit(int to);
                public native Buffer clear();
                public native Buffer rewind();
            }
            """;

    /** The methods that all four kinds have in JSR 239, as far as reproducers use them. */
    private static final String TYPED = """
            package java.nio;
            public class $B extends Buffer {
                public static native $B wrap($p[] all);
                public static native $B wrap($p[] all, int start, int count);
                public native $B slice();
                public native $p get(int at);
                public native $B get($p[] all);
                public native $B put($p[] all);
                %s
            }
            """;

    private static final String OF_BYTES = """
            public static native ByteBuffer allocateDirect(int size);
            public native ShortBuffer asShortBuffer();
            public native IntBuffer asIntBuffer();
            public native FloatBuffer asFloatBuffer();
            """;

    private JavaMeCompiler() {}

    /** What the compiler has against some sources, each of which gets a package of its own. */
    static String errors(Path folder, List<String> sources) throws IOException {
        Files.writeString(folder.resolve("Buffer.java"), BUFFER);
        for (String kind : List.of("Byte", "Short", "Int", "Float")) {
            Files.writeString(
                    folder.resolve(kind + "Buffer.java"),
                    TYPED.formatted(kind.equals("Byte") ? OF_BYTES : "")
                            .replace("$B", kind + "Buffer")
                            .replace("$p", kind.toLowerCase(Locale.ROOT)));
        }
        for (int i = 0; i < sources.size(); i++) {
            Files.writeString(folder.resolve("Source" + i + ".java"), "package p" + i + "; " + sources.get(i));
        }
        List<String> arguments = new ArrayList<>(List.of("-1.3", "-target", "cldc1.1", "-nowarn", "-d", "none"));
        arguments.addAll(List.of("-bootclasspath", entry("cldcapi11"), "-cp", entry("spec-model"), folder.toString()));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        return BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null) ? "" : "refused: " + messages;
    }

    private static String entry(String artifact) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains(artifact))
                .findFirst()
                .orElseThrow();
    }
}
