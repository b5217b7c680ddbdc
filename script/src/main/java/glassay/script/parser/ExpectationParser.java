package glassay.script.parser;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.ElementType;
import glassay.engine.EglRequest;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/** Reads what follows an arrow: names for what the call generates, or what it is expected to do. */
final class ExpectationParser {
    private static final Map<String, Class<?>> EXCEPTIONS = Stream.<Class<?>>of(
                    IllegalArgumentException.class,
                    IllegalStateException.class,
                    ArrayIndexOutOfBoundsException.class,
                    IndexOutOfBoundsException.class,
                    UnsupportedOperationException.class,
                    NullPointerException.class,
                    RuntimeException.class)
            .collect(Collectors.toMap(Class::getSimpleName, type -> type, (first, second) -> first, TreeMap::new));

    private static final Pattern ERROR = Pattern.compile(
            "GL_(NO_ERROR|INVALID_\\w+|STACK_\\w+FLOW|OUT_OF_MEMORY)|EGL_(SUCCESS|NOT_INITIALIZED|BAD_\\w+|CONTEXT_LOST)");

    private final Lexer words;
    private final ExpressionParser expressions;
    private final Map<String, Object> variables;
    private final CallList calls;

    ExpectationParser(Lexer words, ExpressionParser expressions, Map<String, Object> variables, CallList calls) {
        this.words = words;
        this.expressions = expressions;
        this.variables = variables;
        this.calls = calls;
    }

    /** Reads on from the arrow. It gives nothing if all that it finds is names. */
    Optional<Expectation> next(Script.Errors errors) {
        Lexeme first = words.peek();
        if (calls.handle().isPresent() && isNewName(0)) {
            variables.put(newName().text(), calls.nameHandle(first.text()));
            return Optional.empty();
        } else if (first.is("{") && calls.generated().isPresent() && isNewName(1)) {
            names(calls.generated().orElseThrow());
            return Optional.empty();
        }
        words.keep();
        Expectation.Claim claim = claim(calls.last(), errors);
        return Optional.of(new Expectation(words.kept(), claim));
    }

    /** Whether the word so far ahead is meant to name something. One that is taken is then refused. */
    private boolean isNewName(int skipped) {
        String text = words.peek(skipped).text();
        return words.pathLength(skipped) == 1
                && !text.matches("E?GL_.*|.*Exception")
                && Builtins.constant("", text).isEmpty()
                && (skipped > 0 || !variables.containsKey(text));
    }

    private Lexeme newName() {
        Lexeme name = ScriptParser.variableName(words);
        if (variables.containsKey(name.text())) {
            throw name.fault("The name " + name + " is taken. Choose another.");
        }
        return name;
    }

    private void names(CallList.Generated room) {
        words.next();
        Set<String> wanted = new LinkedHashSet<>();
        do {
            Lexeme name = newName();
            if (wanted.size() == room.count() || !wanted.add(name.text())) {
                throw name.fault("The call generates only " + room.count() + ", each with a name of its own. Remove "
                        + name + ".");
            }
        } while (words.skip(","));
        if (wanted.size() < room.count() && calls.isKept(room)) {
            throw words.peek()
                    .fault("The call generates " + room.count() + " into a variable. Name them all, or none.");
        }
        words.expect("}", "to end the names");
        Iterator<Value.Symbol> symbols =
                calls.nameElements(room, List.copyOf(wanted)).iterator();
        wanted.forEach(name -> variables.put(name, symbols.next()));
    }

    private Expectation.Claim claim(Call call, Script.Errors errors) {
        Lexeme last = words.peek(Math.max(0, words.pathLength(0) - 1));
        if (last.kind() == Lexeme.Kind.NAME && last.text().endsWith("Exception")) {
            Class<?> type = EXCEPTIONS.get(words.lastOfPath("an exception").text());
            if (type == null) {
                throw last.unknown(
                        "exception",
                        EXCEPTIONS.keySet(),
                        "Name one of " + String.join(", ", EXCEPTIONS.keySet()) + ".");
            }
            return (seen, names) -> seen.threw(type);
        }
        Expectation.Claim claim;
        boolean asksForError = call.is(Command.GET_ERROR, EglCommand.GET_ERROR);
        if (last.is("{")) {
            claim = written(call);
        } else if (!asksForError && ERROR.matcher(last.text()).matches()) {
            if (errors == Script.Errors.HELD) {
                throw last.fault(
                        "After holdErrors(), no call's error is seen. Ask for it with a call of its own, such as glGetError() -> "
                                + last.text() + ".");
            }
            int code = expressions.next().integer();
            claim = (seen, names) -> (code == 0 || code == EGL10.EGL_SUCCESS)
                    ? seen.errors().isEmpty()
                    : seen.errors().contains(code);
        } else {
            claim = returned(call, expressions.next());
        }
        return (seen, names) -> seen.thrown().isEmpty() && claim.holds(seen, names);
    }

    private static Expectation.Claim returned(Call call, Value expected) {
        Class<?> type = call.returnType();
        if (type == void.class) {
            throw expected.at()
                    .fault(
                            call.name()
                                    + " returns nothing. Put an error such as GL_NO_ERROR, an exception, or its output in braces here.");
        } else if (type.isPrimitive()) {
            int word = expected.word(ElementType.of(type));
            return (seen, names) -> seen.value() == word;
        } else if (!expected.fits(type)) {
            throw expected.mismatch(TypeNames.describe(type));
        } else if (expected.content() instanceof Value.Symbol handle) {
            return (seen, names) -> Objects.equals(seen.value(), names.get(handle.id()));
        } else if (type == String.class) {
            return (seen, names) -> expected.content() instanceof String text
                    ? seen.text().equals(Optional.of(text))
                    : seen.text().isEmpty();
        }
        return (seen, names) -> seen.value() == EglRequest.NULL;
    }

    /** The elements are those from the offset or the position on, unless they are as many as the whole array has. */
    private Expectation.Claim written(Call call) {
        Lexeme brace = words.peek();
        int position = call.memories().keySet().stream()
                .filter(each -> call.parameter(each).isOutput())
                .findFirst()
                .orElseThrow(() -> brace.fault(call.name()
                        + " is given no array or buffer to write to. Put a value, an error or an exception here."));
        if (calls.generated().isEmpty() && call.isGl(Command::generatesNames) && isNewName(1)) {
            throw brace.fault(
                    "The call has no room for the names that it is to generate. Give it a longer array, or remove the names.");
        }
        Memory room = (Memory) call.arguments().get(position);
        Memory expected = expressions.elements(room.type()).memory(Map.of());
        int start = expected.length() == room.length() ? 0 : call.start(position);
        if (expected.length() == 0 || start < 0 || (long) start + expected.length() > room.length()) {
            throw brace.fault("These are " + expected.length() + " elements, and the output has " + room.length()
                    + ". Give those from its offset or position on, or all of them.");
        }
        ElementType type = room.type();
        return (seen, names) -> {
            MemoryState wanted = expected.resolved(names);
            MemoryState found = Objects.requireNonNull(seen.memories().get(position));
            return IntStream.range(0, expected.length())
                    .allMatch(i -> same(type, wanted.word(type, i), found.word(type, start + i)));
        };
    }

    /** The two zeros are one number, and so are all NaNs. */
    private static boolean same(ElementType type, int one, int other) {
        return one == other
                || (type == ElementType.FLOAT
                        && Float.compare(Float.intBitsToFloat(one) + 0f, Float.intBitsToFloat(other) + 0f) == 0);
    }
}
