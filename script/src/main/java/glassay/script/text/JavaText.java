package glassay.script.text;

import glassay.api.ApiDeclarations;
import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.Extension;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.binding.Binding;
import glassay.egl.ReferenceEgl;
import glassay.model.ReferenceEngine;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** A script as a source file in Java 1.3 that needs nothing but its platform and JSR 239, for a bug report. */
public final class JavaText {
    /** The comment before the marked call. */
    public static final String OFFENDING_CALL = "The offending call";

    private static final String INDENT = "    ";
    /** Characters of source that stay well within the 64 KiB of code that a method may have. */
    private static final int LONGEST_METHOD = 16_000;
    /** Inputs longer than this are not worth printing back. */
    private static final int LONGEST_ECHO = 64;

    private final Script script;
    private final int marked;
    private final List<Observation> observations;
    /** The declaration of each variable that several calls use, and its first value. */
    private final Map<String, String> variables = new LinkedHashMap<>();

    private final VariableChanges buffers = new VariableChanges();

    private JavaText(Script script, int marked, List<Observation> observations) {
        this.script = script;
        this.marked = marked;
        this.observations = observations;
    }

    /**
     * The class {@code Reproducer}, whose method {@code reproduce} takes the GL, or the EGL for a script about EGL. It
     * prints what the marked call did, and the last call too, since a later query may be what shows the fault. Other
     * calls have their exceptions caught if they throw on the reference.
     *
     * @param markedStep the index of the offending call; any other number marks none
     * @param comment any text, for the head of the file
     */
    public static String of(Script script, int markedStep, String comment, JavaPlatform platform) {
        return commented(comment)
                + commented("For " + platform.description() + ".")
                + new JavaText(script, markedStep, onTheReference(script)).source(platform);
    }

    private static List<Observation> onTheReference(Script script) {
        if (script.isAboutEgl()) {
            try (Replayer replayer = Replayer.ofEgl(new ReferenceEgl(Extension.IMPLEMENTED), script.errors())) {
                // The reference has no window.
                Argument window = new Argument.Name(EglCalls.NATIVE_WINDOW);
                return script.calls().stream()
                        .takeWhile(call -> !call.arguments().contains(window)
                                && !call.signature().equals(EglCalls.READ_WINDOW))
                        .map(replayer::next)
                        .toList();
            }
        }
        // No exception depends on the surface, and one without pixels costs nothing to draw on.
        Replayer replayer = new Replayer(
                Binding.over(new ReferenceEngine(
                        DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.NO_PIXELS))),
                script.errors());
        return script.calls().stream().map(replayer::next).toList();
    }

    /** javac reads a backslash and a u as an escape even in a comment, and may take the file for ASCII. */
    private static String commented(String comment) {
        return comment.lines()
                .map(line ->
                        line.replace("§", "section ").replaceAll("[^ -~]", "?").replace("\\u", "\\ u"))
                .map(line -> ("// " + line).strip() + "\n")
                .collect(Collectors.joining());
    }

    private String source(JavaPlatform platform) {
        List<String> blocks = new ArrayList<>();
        Set<String> callers = new TreeSet<>();
        int thread = 0;
        for (int step = 0; step < script.calls().size(); step++) {
            Call call = script.calls().get(step);
            if (call.signature().equals(EglCalls.ON_THREAD)) {
                thread = call.word(0);
            } else if (call.signature().equals(EglCalls.READ_WINDOW)) {
                blocks.add(commented(
                        "Look at the window now, at " + call.word(0) + ", " + call.word(1) + " from its lower left."));
            } else if (thread == 0) {
                blocks.add(statements(step));
            } else {
                String caller = "thread" + thread;
                callers.add(caller);
                variables.put("Caller " + caller, "new Caller()");
                blocks.add(caller + ".perform(new Runnable() {\n"
                        + indented("public void run() {\n" + indented(statements(step)) + "}\n") + "});\n");
            }
        }
        List<StringBuilder> parts = new ArrayList<>(List.of(new StringBuilder()));
        for (String block : blocks) {
            if (parts.get(parts.size() - 1).length() > LONGEST_METHOD) {
                parts.add(new StringBuilder());
            }
            parts.get(parts.size() - 1).append(block);
        }
        boolean fields = parts.size() > 1 || !callers.isEmpty();
        StringBuilder members = new StringBuilder();
        StringBuilder body = new StringBuilder();
        variables.forEach((declaration, value) -> {
            if (!fields) {
                body.append(declaration + " = "
                        + (value.isEmpty() ? declaration.startsWith("int ") ? "0" : "null" : value) + ";\n");
            } else {
                members.append("private static " + declaration + ";\n");
                body.append(value.isEmpty() ? "" : declaration.split(" ", 2)[1] + " = " + value + ";\n");
            }
        });
        StringBuilder methods = new StringBuilder();
        StringBuilder calls = new StringBuilder(parts.size() > 1 ? "" : parts.get(0));
        for (int part = 1; parts.size() > 1 && part <= parts.size(); part++) {
            calls.append("part" + part + "();\n");
            methods.append("\nprivate static void part" + part + "() {\n" + indented(parts.get(part - 1)) + "}\n");
        }
        String ends = callers.stream().map(caller -> caller + ".end();\n").collect(Collectors.joining());
        body.append(body.isEmpty() ? "" : "\n")
                .append(
                        ends.isEmpty()
                                ? calls
                                : "try {\n" + indented(calls) + "} finally {\n" + indented(ends) + "}\n");
        members.append(members.isEmpty() ? "" : "\n")
                .append(heading())
                .append(indented(body))
                .append("}\n")
                .append(methods);
        members.append(JavaSupport.neededBy(members.toString(), platform));
        JavaImports imports = new JavaImports(members.toString());
        return imports.statements() + "class Reproducer {\n" + indented(imports.constants() + members) + "}\n";
    }

    private String heading() {
        if (script.isAboutEgl()) {
            return "/** Call it on a thread that has no current context. */\nstatic void reproduce(EGL egl) {\n";
        }
        return "/**\n * Call it in a new current context, on a surface of this size and at least these depths:\n * "
                + ScriptText.of(script.surface()) + "\n */\nstatic void reproduce(GL gl) {\n";
    }

    private static String indented(CharSequence code) {
        return code.toString()
                .lines()
                .map(line -> (line.isEmpty() ? "" : INDENT) + line + "\n")
                .collect(Collectors.joining());
    }

    private boolean isShown(int step) {
        return step == marked || (step == script.calls().size() - 1 && marked >= 0 && marked < step);
    }

    private String statements(int step) {
        Call call = script.calls().get(step);
        boolean shown = isShown(step);
        StringBuilder before = new StringBuilder(buffers.before(call, this::declaration, JavaSupport::change));
        StringBuilder after = new StringBuilder();
        List<String> arguments = new ArrayList<>();
        for (int position = 0; position < call.arguments().size(); position++) {
            arguments.add(argument(step, position, before, after));
        }
        String made = invocation(call, arguments, shown);
        if (shown
                || (step < observations.size()
                        && observations.get(step).thrown().isPresent())) {
            made = "try {\n" + indented(made) + "} catch (RuntimeException thrown) {\n"
                    + indented(shown ? "System.out.println(\"threw \" + thrown);" : "// The calls go on after it.")
                    + "}\n";
        }
        if (!shown) {
            return before + made + after;
        }
        String clear = "";
        String errors = "";
        if (script.errors() == Script.Errors.POLLED
                && EglCommand.of(call.signature()).isPresent()) {
            clear = receiver(EGL10.class) + ".eglGetError();\n";
            errors = call.is(EglCommand.GET_ERROR)
                    ? ""
                    : "System.out.println(\"EGL error \" + hex(" + receiver(EGL10.class) + ".eglGetError()));\n";
        } else if (script.errors() == Script.Errors.POLLED && !call.isEgl() && !showsGlGetError()) {
            clear = "errors(" + receiver(GL10.class) + ");\n";
            errors = "System.out.println(\"GL errors \" + errors(" + receiver(GL10.class) + "));\n";
        }
        return (step == marked
                        ? "\n// ======== " + OFFENDING_CALL + " ========\n"
                        : "\n// The call that shows its effect.\n")
                + "System.out.println(\"call " + (step + 1) + ": "
                + call.name() + "\");\n"
                + clear + before + made + errors + after
                + (step == script.calls().size() - 1 ? "" : "\n");
    }

    private String declaration(Memory memory) {
        String name = memory.variable().orElseThrow();
        variables.put(JavaSupport.typeOf(memory) + " " + name, "");
        return name + " = " + JavaSupport.expression(memory, ScriptText.plainNumbers(memory)) + ";\n";
    }

    /** Polling would take away the error that such a call is to show. */
    private boolean showsGlGetError() {
        return IntStream.of(marked, script.calls().size() - 1)
                .anyMatch(step -> script.calls().get(step).is(Command.GET_ERROR));
    }

    private String invocation(Call call, List<String> arguments, boolean shown) {
        if (call.signature().equals(EglCalls.GET_GL)) {
            variables.put("GL gl", "");
            return "gl = " + arguments.get(0) + ".getGL();\n"
                    + (shown ? "System.out.println(\"returned \" + gl);\n" : "");
        }
        Method method = ApiDeclarations.TYPES.stream()
                .flatMap(api -> Arrays.stream(api.getDeclaredMethods()))
                .filter(each ->
                        each.getName().equals(call.name()) && Signature.of(each).equals(call.signature()))
                .findFirst()
                .orElseThrow();
        String text = receiver(method.getDeclaringClass()) + "." + method.getName() + "(" + String.join(", ", arguments)
                + ")";
        Optional<EglRole> handle = call.returnedHandle();
        if (handle.isPresent()) {
            String name = call.handles().isEmpty()
                    ? "unnamed" + handle.get().type().getSimpleName()
                    : call.handles().get(0);
            String none = handle.get().none();
            variables.put(method.getReturnType().getSimpleName() + " " + name, "");
            return name + " = " + text + ";\n"
                    + (shown
                            ? "System.out.println(\"returned \" + (" + name + " == " + none + " || " + name
                                    + " != null && " + name + ".equals(" + none
                                    + ") ? \"no " + handle.get().name().toLowerCase(Locale.ROOT) + "\" : \"\" + " + name
                                    + "));\n"
                            : "");
        } else if (!shown || method.getReturnType() == void.class) {
            return text + ";\n";
        }
        return "System.out.println(\"returned \" + "
                + (method.getReturnType() == int.class ? "hex(" + text + ")" : text) + ");\n";
    }

    private String receiver(Class<?> api) {
        boolean egl = EGL.class.isAssignableFrom(api);
        String cast = "(" + api.getSimpleName() + ") " + (egl ? "egl" : "gl");
        if (script.isAboutEgl() && !egl) {
            variables.put("GL gl", "");
            return "(" + cast + ")";
        }
        String name = api == GL11ExtensionPack.class
                ? "pack"
                : api.getSimpleName().replace("EGL", "egl").replace("GL", "gl");
        variables.put(api.getSimpleName() + " " + name, cast);
        return name;
    }

    /** An argument, in a variable of its own if it is looked at after the call. */
    private String argument(int step, int position, StringBuilder before, StringBuilder after) {
        Call call = script.calls().get(step);
        Argument argument = call.arguments().get(position);
        String text = argument instanceof Memory memory
                ? memory.variable().orElseGet(() -> JavaSupport.expression(memory, ScriptText.numbers(call, position)))
                : ScriptText.argument(call, position);
        Parameter parameter = call.parameter(position);
        String label = parameter.name();
        String name = label + "OfCall" + (step + 1);
        String type = argument instanceof Memory memory
                ? JavaSupport.typeOf(memory)
                : call.signature().parameterTypes().get(position).getSimpleName();
        StringBuilder uses = new StringBuilder();
        if (argument instanceof Memory memory) {
            new TreeMap<>(memory.defines()).forEach((index, defined) -> {
                variables.put("int " + defined.id(), "");
                uses.append(defined.id() + " = " + name
                        + (memory.carrier() == Memory.Carrier.ARRAY ? "[" + index + "]" : ".get(" + index + ")")
                        + ";\n");
            });
            boolean pixels = parameter.role() == Parameter.Role.DESTINATION;
            if (isShown(step) && (parameter.isOutput() || memory.length() <= LONGEST_ECHO)) {
                uses.append(JavaSupport.printerOf(memory) + "(\"" + label + "\", " + name + ", "
                        + (pixels ? rowLength(call, memory) : 16) + ");\n");
            }
        } else if (argument instanceof Argument.Configs) {
            for (int i = 0; i < call.handles().size(); i++) {
                variables.put("EGLConfig " + call.handles().get(i), "");
                uses.append(call.handles().get(i) + " = " + name + "[" + i + "];\n");
            }
            uses.append(isShown(step) ? "System.out.println(\"configs: \" + list(" + name + "));\n" : "");
        } else if (argument instanceof Argument.Pointers && isShown(step)) {
            uses.append("System.out.println(\"" + label + ": \" + list(" + name + "));\n");
        }
        if (uses.isEmpty()) {
            return text;
        }
        before.append(type + " " + name + " = " + text + ";\n");
        if (argument instanceof Argument.Pointers) {
            before.append("mark(" + name + ");\n");
        }
        after.append(uses);
        return name;
    }

    /** How many elements a row of {@code glReadPixels} has, at four bytes to a pixel. */
    private static long rowLength(Call call, Memory pixels) {
        int width = call.word(Command.READ_PIXELS.indexOf("width"));
        return Math.max(1, Math.min(pixels.length(), 4L * width / pixels.type().bytes()));
    }
}
