package glassay.script;

import glassay.api.ElementType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** How a reproducer makes its arrays and buffers, and the private methods that it carries for that and for printing. */
final class JavaSupport {
    /** Longer arrays are packed into strings, since each element of a literal costs code. */
    private static final int LONGEST_LITERAL = 512;
    /** An array with a longer run of equal elements reads better packed. */
    private static final int LONGEST_LITERAL_RUN = 24;

    private static final int LINE_LENGTH = 100;
    /** A string constant holds at most 65535 bytes, and javac joins those that a plus connects. */
    private static final int LINES_IN_A_STRING = 500;

    private static final String KEPT = """
            /** The GL may point into a buffer long after the call that passed it. */
            private static final java.util.List<Buffer> KEPT = new java.util.Vector<>();
            """;

    private static final String WINDOW = """
            private static <B extends Buffer> B window(B buffer, int position, int limit) {
                buffer.limit(limit).position(position);
                return buffer;
            }
            """;

    private static final String WORDS = """
            /** Numbers in hexadecimal. 5A*16 stands for sixteen of 5A. */
            private static int[] words(int length, String... text) {
                IntBuffer words = IntBuffer.allocate(length);
                for (String run : String.join("", text).trim().split(" ")) {
                    String[] parts = (run + "*1").split("[*]");
                    for (int i = Integer.parseInt(parts[1]); i > 0; i--) {
                        words.put((int) Long.parseLong(parts[0], 16));
                    }
                }
                return words.array();
            }
            """;

    private static final String ERRORS = """
            private static java.util.List<String> errors(GL10 gl) {
                java.util.List<String> errors = new java.util.ArrayList<>();
                try {
                    for (int error; errors.size() < 16 && (error = gl.glGetError()) != 0; ) {
                        errors.add(String.format("0x%X", error));
                    }
                } catch (RuntimeException thrown) {
                    errors.add("glGetError threw " + thrown);
                }
                return errors;
            }
            """;

    private static final String PRINT = """
            /** Prints a whole array or buffer: bytes in hexadecimal and in fours, so pixels as RRGGBBAA, the bottom row first. */
            private static void print(String name, Object data, int perLine) {
                StringBuilder text = new StringBuilder(name);
                int length = data instanceof Buffer ? ((Buffer) data).capacity() : java.lang.reflect.Array.getLength(data);
                if (data instanceof Buffer) {
                    text.append(" (position " + ((Buffer) data).position() + ", limit " + ((Buffer) data).limit() + ")");
                }
                text.append(":");
                for (int i = 0; i < length; i++) {
                    Object element = data instanceof ByteBuffer ? (Object) ((ByteBuffer) ((ByteBuffer) data).duplicate().clear()).get(i)
                            : data instanceof ShortBuffer ? (Object) ((ShortBuffer) ((ShortBuffer) data).duplicate().clear()).get(i)
                            : data instanceof IntBuffer ? (Object) ((IntBuffer) ((IntBuffer) data).duplicate().clear()).get(i)
                            : data instanceof FloatBuffer ? (Object) ((FloatBuffer) ((FloatBuffer) data).duplicate().clear()).get(i)
                            : java.lang.reflect.Array.get(data, i);
                    text.append(length > perLine && i % perLine == 0 ? "\\n   " : "");
                    text.append(element instanceof Byte ? String.format(i % 4 == 0 ? " %02X" : "%02X", element) : " " + element);
                }
                System.out.println(text);
            }
            """;

    private static final String ON_THREAD = """
            private static final java.util.Map<Integer, java.util.concurrent.ExecutorService> THREADS = new java.util.HashMap<>();

            /** Runs the calls on the thread with a number, and waits for them. */
            private static void onThread(int number, Runnable calls) {
                THREADS.computeIfAbsent(number, unused -> java.util.concurrent.Executors.newSingleThreadExecutor(task -> {
                    Thread thread = new Thread(task);
                    thread.setDaemon(true);
                    return thread;
                }));
                java.util.concurrent.CompletableFuture.runAsync(calls, THREADS.get(number)).join();
            }
            """;

    /** Each member by the text that uses it. One that another uses comes after that other. */
    private static final Map<String, String> MEMBERS = new LinkedHashMap<>();

    static {
        for (ElementType type : ElementType.values()) {
            String primitive = type.primitive().getName();
            for (Memory.Carrier carrier :
                    List.of(Memory.Carrier.HEAP_BUFFER, Memory.Carrier.SLICED_BUFFER, Memory.Carrier.DIRECT_BUFFER)) {
                String name = carrier.function();
                MEMBERS.put(name + "\\((new )?" + primitive, buffer(carrier, type));
            }
            MEMBERS.put(primitive + "s\\(words", narrowing(type));
        }
        MEMBERS.put("KEPT", KEPT);
        MEMBERS.put("window\\(", WINDOW);
        MEMBERS.put("words\\(", WORDS);
        MEMBERS.put("errors\\(", ERRORS);
        MEMBERS.put("print\\(", PRINT);
        MEMBERS.put("onThread\\(", ON_THREAD);
    }

    private JavaSupport() {}

    /** The members that some code uses. */
    static String neededBy(String code) {
        StringBuilder all = new StringBuilder(code);
        MEMBERS.forEach((use, member) ->
                all.append(Pattern.compile("\\b" + use).matcher(all).find() ? "\n" + member : ""));
        return all.substring(code.length());
    }

    /** A Java expression for a new array or buffer in this state. */
    static String expression(Memory memory, IntFunction<String> numbers) {
        List<Memory.Run> runs = memory.runs();
        boolean literal = memory.isBlank()
                || !memory.names().isEmpty()
                || (memory.length() <= LONGEST_LITERAL
                        && runs.stream().allMatch(run -> run.length() <= LONGEST_LITERAL_RUN));
        String made =
                ScriptText.carried(memory, literal ? ScriptText.array(memory, numbers, false) : packed(memory, runs));
        MemoryState state = memory.state();
        return state.position() == 0 && state.limit() == memory.length()
                ? made
                : "window(" + made + ", " + state.position() + ", " + state.limit() + ")";
    }

    private static String packed(Memory memory, List<Memory.Run> runs) {
        int mask = -1 >>> (Integer.SIZE - Byte.SIZE * memory.type().bytes());
        StringBuilder text = new StringBuilder("\"");
        int lineStart = 0;
        int lines = 0;
        for (Memory.Run run : runs) {
            if (text.length() - lineStart > LINE_LENGTH) {
                text.append(++lines % LINES_IN_A_STRING == 0 ? "\",\n        \"" : "\"\n        + \"");
                lineStart = text.length();
            }
            text.append(Integer.toHexString(run.word() & mask).toUpperCase(Locale.ROOT))
                    .append(run.length() > 1 ? "*" + run.length() : "")
                    .append(' ');
        }
        return memory.type().primitive().getName() + "s(words(" + memory.length() + ", "
                + text.toString().stripTrailing() + "\"))";
    }

    private static String narrowing(ElementType type) {
        String element = switch (type) {
            case BOOLEAN -> "words[i] != 0";
            case FLOAT -> "Float.intBitsToFloat(words[i])";
            case INT -> "words[i]";
            case BYTE, SHORT -> "($p) words[i]";
        };
        return """
                private static $p[] $ps(int[] words) {
                    $p[] elements = new $p[words.length];
                    for (int i = 0; i < words.length; i++) {
                        elements[i] = $e;
                    }
                    return elements;
                }
                """.replace("$e", element).replace("$p", type.primitive().getName());
    }

    private static String buffer(Memory.Carrier carrier, ElementType type) {
        String order = ".order(ByteOrder.nativeOrder())";
        boolean bytes = type == ElementType.BYTE;
        String empty = switch (carrier) {
            case DIRECT_BUFFER ->
                "ByteBuffer.allocateDirect(" + (bytes ? "" : type.bytes() + " * ") + "elements.length)" + order
                        + (bytes ? "" : ".as$B()");
            case SLICED_BUFFER ->
                "$B.wrap(new $p[$n + elements.length], $n, elements.length).slice()" + (bytes ? order : "");
            default -> "$B.allocate(elements.length)" + (bytes ? order : "");
        };
        String primitive = type.primitive().getName();
        return """
                private static $B $f($p[] elements) {
                    $B buffer = $e;
                    KEPT.add(buffer.put(elements).rewind());
                    return buffer;
                }
                """.replace("$e", empty)
                .replace("$f", carrier.function())
                .replace("$n", Integer.toString(Memory.SLICE_OFFSET))
                .replace("$B", Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1) + "Buffer")
                .replace("$p", primitive);
    }
}
