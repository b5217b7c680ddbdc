package glassay.script.text;

import glassay.agent.ArgumentMemory;
import glassay.api.ElementType;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** How a reproducer makes its arrays and buffers, and the private members that it carries. They use only what CLDC 1.1 and JSR 239 have. */
final class JavaSupport {
    /** Longer arrays are packed into strings, since each element of a literal costs code. */
    private static final int LONGEST_LITERAL = 512;
    /** An array with a longer run of equal elements reads better packed. */
    private static final int LONGEST_LITERAL_RUN = 24;

    private static final int LINE_LENGTH = 100;
    /** A string constant holds at most 65535 bytes, and javac joins those that a plus connects. */
    private static final int LINES_IN_A_STRING = 500;

    private static final String KEPT = """
            /** A chain of all the buffers. The GL may point into one long after the call that passed it. */
            private static Object[] kept;
            """;

    private static final String NATIVE_WINDOW = """
            /** Set this to a window of the platform, such as the Graphics of a GameCanvas. */
            private static Object NATIVE_WINDOW;
            """;

    private static final String WINDOW = """
            private static Buffer window(Buffer buffer, int position, int limit) {
                return buffer.limit(limit).position(position);
            }
            """;

    private static final String WORDS = """
            /** Numbers in hexadecimal, each before a space. 5A*16 stands for sixteen of 5A. */
            private static int[] words(int length, String[] texts) {
                int[] words = new int[length];
                int next = 0;
                for (int i = 0; i < texts.length; i++) {
                    for (int start = 0, end; (end = texts[i].indexOf(' ', start)) > 0; start = end + 1) {
                        String run = texts[i].substring(start, end);
                        int star = run.indexOf('*');
                        int word = (int) Long.parseLong(star < 0 ? run : run.substring(0, star), 16);
                        for (int left = star < 0 ? 1 : Integer.parseInt(run.substring(star + 1)); left > 0; left--) {
                            words[next++] = word;
                        }
                    }
                }
                return words;
            }
            """;

    private static final String ERRORS = """
            private static String errors(GL10 gl) {
                String errors = "";
                try {
                    for (int count = 0, error; count < 16 && (error = gl.glGetError()) != 0; count++) {
                        errors += (count == 0 ? "" : ", ") + hex(error);
                    }
                } catch (RuntimeException thrown) {
                    errors += (errors.length() == 0 ? "" : ", ") + "glGetError threw " + thrown;
                }
                return "[" + errors + "]";
            }
            """;

    private static final String HEX = """
            private static String hex(int number) {
                return "0x" + Integer.toHexString(number).toUpperCase();
            }
            """;

    private static final String LIST = """
            private static String list(Object[] objects) {
                StringBuffer text = new StringBuffer("[");
                for (int i = 0; i < objects.length; i++) {
                    text.append(i == 0 ? "" : ", ").append(objects[i]);
                }
                return text + "]";
            }
            """;

    private static final String MARK = """
            /** Shows whether anything is written. */
            private static void mark(Buffer[] room) {
                for (int i = 0; i < room.length; i++) {
                    room[i] = ByteBuffer.wrap(new byte[3]);
                }
            }
            """;

    private static final String CALLER = """
            /** Another thread, which runs the calls that it is given while the giver waits. */
            private static final class Caller implements Runnable {
                private Runnable pending;
                private Throwable thrown;
                private boolean ended;

                Caller() {
                    new Thread(this).start();
                }

                synchronized void perform(Runnable calls) {
                    pending = calls;
                    notifyAll();
                    while (pending != null) {
                        pause();
                    }
                    if (thrown != null) {
                        throw new RuntimeException("another thread threw " + thrown);
                    }
                }

                synchronized void end() {
                    ended = true;
                    notifyAll();
                }

                public synchronized void run() {
                    while (!ended) {
                        if (pending != null) {
                            try {
                                pending.run();
                            } catch (Throwable any) {
                                thrown = any;
                            }
                            pending = null;
                            notifyAll();
                        }
                        pause();
                    }
                }

                private void pause() {
                    try {
                        wait();
                    } catch (InterruptedException interrupted) {
                        throw new RuntimeException(interrupted.toString());
                    }
                }
            }
            """;

    private JavaSupport() {}

    /** The members that some code uses. */
    static String neededBy(String code, JavaPlatform platform) {
        StringBuilder all = new StringBuilder(code);
        members(platform).forEach((use, member) -> all.append(hasWord(all, use) ? "\n" + member : ""));
        return all.substring(code.length());
    }

    /** A pattern that starts with a word boundary is tried at every character, and the code may have megabytes. */
    private static boolean hasWord(CharSequence code, String pattern) {
        return Pattern.compile(pattern)
                .matcher(code)
                .results()
                .anyMatch(
                        found -> found.start() == 0 || !Character.isJavaIdentifierPart(code.charAt(found.start() - 1)));
    }

    /** Each member by the text that uses it. One that another uses comes after that other. */
    private static Map<String, String> members(JavaPlatform platform) {
        Map<String, String> members = new LinkedHashMap<>();
        for (ElementType type : ElementType.values()) {
            String primitive = type.primitive().getName();
            for (Memory.Carrier carrier :
                    List.of(Memory.Carrier.HEAP_BUFFER, Memory.Carrier.SLICED_BUFFER, Memory.Carrier.DIRECT_BUFFER)) {
                members.put(carrier.function() + "\\((new )?" + primitive, buffer(carrier, type, platform));
            }
            members.put(primitive + "s\\(words", narrowing(type));
            members.put(typed("print$B\\(", type), bufferPrinter(type));
            members.put(typed("print$Ps\\(", type), arrayPrinter(type));
        }
        members.put("kept = ", KEPT);
        members.put(EglCalls.NATIVE_WINDOW, NATIVE_WINDOW);
        members.put("window\\(", WINDOW);
        members.put("words\\(", WORDS);
        members.put("errors\\(", ERRORS);
        members.put("hex\\(", HEX);
        members.put("list\\(", LIST);
        members.put("mark\\(", MARK);
        members.put("Caller\\(", CALLER);
        return members;
    }

    /** The type of the {@link #expression}. */
    static String typeOf(Memory memory) {
        return typed(memory.carrier() == Memory.Carrier.ARRAY ? "$p[]" : "$B", memory.type());
    }

    /** The method that prints all of it, given a label, the variable and the elements to a line. */
    static String printerOf(Memory memory) {
        return typed(memory.carrier() == Memory.Carrier.ARRAY ? "print$Ps" : "print$B", memory.type());
    }

    /** A Java expression for a new array or buffer in this state. */
    static String expression(Memory memory, IntFunction<String> numbers) {
        String made = ScriptText.carried(memory, elements(memory, numbers));
        MemoryState state = memory.state();
        return state.position() == 0 && state.limit() == memory.length()
                ? made
                : "(" + typeOf(memory) + ") " + window(made, state);
    }

    /** A Java statement that puts the buffer in a variable in this state. */
    static String change(Memory memory) {
        String whole =
                "((" + typeOf(memory) + ") ((Buffer) " + memory.variable().orElseThrow() + ").clear())";
        return window(whole + ".put(" + elements(memory, ScriptText.plainNumbers(memory)) + ")", memory.state())
                + ";\n";
    }

    private static String window(String buffer, MemoryState state) {
        return "window(" + buffer + ", " + state.position() + ", " + state.limit() + ")";
    }

    private static String elements(Memory memory, IntFunction<String> numbers) {
        List<Memory.Run> runs = memory.runs();
        boolean literal = memory.isBlank()
                || !memory.names().isEmpty()
                || (memory.length() <= LONGEST_LITERAL
                        && runs.stream().allMatch(run -> run.length() <= LONGEST_LITERAL_RUN));
        return literal ? ScriptText.array(memory, numbers, false) : packed(memory, runs);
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
        return memory.type().primitive().getName() + "s(words(" + memory.length() + ", new String[] {" + text + "\"}))";
    }

    private static String narrowing(ElementType type) {
        String element = switch (type) {
            case BOOLEAN -> "words[i] != 0";
            case FLOAT -> "Float.intBitsToFloat(words[i])";
            case INT -> "words[i]";
            case BYTE, SHORT -> "($p) words[i]";
        };
        return typed("""
                private static $p[] $ps(int[] words) {
                    $p[] elements = new $p[words.length];
                    for (int i = 0; i < words.length; i++) {
                        elements[i] = $e;
                    }
                    return elements;
                }
                """.replace("$e", element), type);
    }

    private static String buffer(Memory.Carrier carrier, ElementType type, JavaPlatform platform) {
        String order = platform.toNativeOrder();
        boolean bytes = type == ElementType.BYTE;
        String empty = switch (carrier) {
            case DIRECT_BUFFER ->
                "ByteBuffer.allocateDirect(" + (bytes ? "" : type.bytes() + " * ") + "elements.length)" + order
                        + (bytes ? "" : ".as$B()");
            case SLICED_BUFFER ->
                "$B.wrap(new $p[$n + elements.length], $n, elements.length).slice()" + (bytes ? order : "");
            default -> "$B.wrap(new $p[elements.length])" + (bytes ? order : "");
        };
        return typed(
                """
                private static $B $f($p[] elements) {
                    $B buffer = $e;
                    kept = new Object[] {buffer.put(elements).rewind(), kept};
                    return buffer;
                }
                """.replace("$e", empty)
                        .replace("$f", carrier.function())
                        .replace("$n", Integer.toString(ArgumentMemory.SLICE_OFFSET)),
                type);
    }

    private static String bufferPrinter(ElementType type) {
        return typed("""
                private static void print$B(String name, $B buffer, int perLine) {
                    int position = buffer.position();
                    int limit = buffer.limit();
                    $p[] elements = new $p[buffer.capacity()];
                    (($B) ((Buffer) buffer).clear()).get(elements);
                    window(buffer, position, limit);
                    print$Ps(name + " (position " + position + ", limit " + limit + ")", elements, perLine);
                }
                """, type);
    }

    private static String arrayPrinter(ElementType type) {
        boolean bytes = type == ElementType.BYTE;
        String element = bytes
                ? "(i % 4 == 0 ? \" \" : \"\") + hex(0x100 | elements[i] & 0xFF).substring(3)"
                : "\" \" + elements[i]";
        return (bytes ? "/** In hexadecimal and in fours, so pixels as RRGGBBAA, the bottom row first. */\n" : "")
                + typed("""
                private static void print$Ps(String name, $p[] elements, int perLine) {
                    StringBuffer text = new StringBuffer(name + ":");
                    for (int i = 0; i < elements.length; i++) {
                        text.append(elements.length > perLine && i % perLine == 0 ? "\\n   " : "");
                        text.append($e);
                    }
                    System.out.println(text);
                }
                """.replace("$e", element), type);
    }

    /** For floats, {@code $p} becomes {@code float}, {@code $P} {@code Float} and {@code $B} {@code FloatBuffer}. */
    private static String typed(String template, ElementType type) {
        String primitive = type.primitive().getName();
        return template.replace("$B", "$PBuffer")
                .replace("$P", Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1))
                .replace("$p", primitive);
    }
}
