package glassay.script.parser;

import glassay.api.ElementType;
import glassay.script.BufferVariables;
import glassay.script.EglCalls;
import glassay.script.Script;
import glassay.state.image.SurfaceFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the statements of a script. docs/reference/script-language.md describes the language. */
public final class ScriptParser {
    private static final Set<String> MODIFIERS = Set.of("final", "static", "private", "protected", "public");
    private static final Set<String> CONTROL = Set.of(
            "if", "else", "for", "while", "do", "switch", "try", "catch", "finally", "return", "throw", "class", "void",
            "import", "package");

    private final Lexer words;
    private final Map<String, Object> variables = new HashMap<>();
    private final Map<String, Class<?>> declared = new HashMap<>();
    private final Map<Integer, Expectation> expected = new TreeMap<>();
    private final CallList calls;
    private final ExpressionParser expressions;
    private final ExpectationParser expectations;
    private SurfaceFormat surface = SurfaceFormat.DEFAULT;
    private @Nullable Lexeme surfaceAt;
    private Script.Errors errors = Script.Errors.POLLED;

    private ScriptParser(String fileName, String text) {
        ScriptLimits limits = new ScriptLimits();
        words = new Lexer(fileName, text);
        calls = new CallList(limits);
        expressions = new ExpressionParser(words, variables, calls, limits);
        expectations = new ExpectationParser(words, expressions, variables, calls);
    }

    /**
     * Reads a whole script.
     *
     * @param fileName for messages
     * @throws ScriptException at the first fault
     */
    public static ParsedScript parse(String fileName, String text) {
        ScriptParser parser = new ScriptParser(fileName, text);
        while (parser.words.peek().kind() != Lexeme.Kind.END) {
            parser.statement();
        }
        Script script =
                new Script(parser.surface, parser.errors, BufferVariables.withoutSingleUses(parser.calls.all()));
        if (script.isAboutEgl() && parser.surfaceAt != null) {
            throw parser.surfaceAt.fault("A script about EGL makes its own surfaces. Remove this line.");
        }
        return new ParsedScript(fileName, script, parser.calls.lines(), Collections.unmodifiableMap(parser.expected));
    }

    private void statement() {
        while (MODIFIERS.contains(words.peek().text())) {
            words.next();
        }
        Lexeme first = words.peek();
        if (words.skip(";")) {
            return;
        } else if (CONTROL.contains(first.text()) || first.is("{") || first.is("}")) {
            throw first.fault("A script has no " + first
                    + ". Keep only the calls and the variables that they use, and write each call out.");
        } else if ((first.is("surface") || first.is("holdErrors"))
                && words.peek(1).is("(")) {
            setting();
        } else if (startsDeclaration()) {
            Class<?> type = words.skip("var") ? Void.class : expressions.type();
            do {
                Lexeme name = variableName(words);
                declared.put(name.text(), expressions.brackets(name, type));
                if (words.skip("=")) {
                    assign(name);
                }
            } while (words.skip(","));
        } else if (first.kind() == Lexeme.Kind.NAME && words.peek(1).is("=")) {
            Lexeme name = variableName(words);
            words.next();
            assign(name);
        } else {
            action();
        }
        if (!words.skip(";") && words.continuesLine()) {
            throw words.peek()
                    .fault("Found " + words.peek()
                            + " after the end of the statement. Remove it, or put ';' before it.");
        }
    }

    private boolean startsDeclaration() {
        int length = words.pathLength(0);
        int name = words.peek(length).is("[") && words.peek(length + 1).is("]") ? length + 2 : length;
        return length > 0
                && !words.peek().is("new")
                && words.peek(name).kind() == Lexeme.Kind.NAME
                && words.peek(name).line() == words.peek().line()
                && !CallList.isMethod(words.peek(length - 1).text());
    }

    static Lexeme variableName(Lexer words) {
        Lexeme name = words.name("a name");
        String text = name.text();
        if (TypeNames.isType(text)
                || CallList.isMethod(text)
                || name.is("new")
                || CONTROL.contains(text)
                || (Builtins.constant("", text).isPresent() && !text.matches("E?GL_.*"))) {
            throw name.fault(name + " already has a meaning. Choose another name.");
        }
        return name;
    }

    private void assign(Lexeme name) {
        Class<?> type = declared.getOrDefault(name.text(), Void.class);
        Value value =
                words.peek().is("{") && type.isArray() && type.componentType().isPrimitive()
                        ? new Value(words.peek(), expressions.elements(ElementType.of(type)))
                        : expressions.next();
        Object content = value.content();
        if (content instanceof Value.Result result) {
            boolean latest = result.step() == calls.all().size() - 1;
            if (latest && calls.last().signature().equals(EglCalls.GET_GL)) {
                content = new Value.Receiver();
            } else if (latest && calls.handle().isPresent()) {
                content = calls.nameHandle(name.text());
            }
        } else if (type != Void.class && !value.fits(type)) {
            throw value.mismatch(TypeNames.describe(type));
        } else if (type.isPrimitive()) {
            content = value.to(type).orElse(content);
        }
        variables.put(name.text(), content);
        value.backing()
                .filter(backing -> backing.variable == null)
                .ifPresent(backing -> backing.variable = name.text());
        arrow(value);
    }

    private void action() {
        Value value = expressions.next();
        if (!(value.content() instanceof Value.Result || value.content() instanceof ArrayOrBuffer)) {
            throw value.at()
                    .fault("This is " + value
                            + ", and does nothing. Start a statement with a call, and a comment with //.");
        }
        arrow(value);
    }

    private void arrow(Value value) {
        Lexeme arrow = words.peek();
        if (words.skip("->")) {
            int step = calls.all().size() - 1;
            if (!value.content().equals(new Value.Result(step))) {
                throw arrow.fault("An arrow follows only a GL or an EGL call. Remove it.");
            } else if (!words.continuesLine()
                    && (words.peek().kind() == Lexeme.Kind.END
                            || words.peek(words.pathLength(0)).is("("))) {
                throw arrow.fault("Nothing follows this arrow. Put what you expect of the call after it.");
            }
            expectations.next(errors).ifPresent(expectation -> expected.put(step, expectation));
        }
        calls.nameTheRest();
    }

    private void setting() {
        Lexeme name = words.next();
        if (!calls.all().isEmpty() || (name.is("surface") && surfaceAt != null)) {
            throw name.fault(name.text() + "(...) holds for the whole script. Give it once, before the first call.");
        }
        words.next();
        if (name.is("surface")) {
            surfaceAt = name;
            surface = surface();
        } else {
            errors = Script.Errors.HELD;
        }
        words.expect(")", "to end " + name.text());
    }

    private SurfaceFormat surface() {
        Set<String> given = new HashSet<>();
        int[] numbers = surface.numbers();
        while (!words.peek().is(")")) {
            Lexeme key = words.name("a property, as in surface(width = 64, height = 64)");
            if (!SurfaceFormat.NAMES.contains(key.text())) {
                throw key.unknown(
                        "property", SurfaceFormat.NAMES, "Use " + String.join(", ", SurfaceFormat.NAMES) + ".");
            }
            words.expect("=", "before the value");
            boolean side = key.is("width") || key.is("height");
            numbers[SurfaceFormat.NAMES.indexOf(key.text())] = expressions
                    .next()
                    .within(side ? 1 : 0, side ? ScriptLimits.SURFACE_SIDE : Integer.SIZE, key.toString());
            if (!given.add(key.text())) {
                throw key.fault(key + " is given twice. Remove one.");
            }
            if (!words.skip(",")) {
                break;
            }
        }
        return SurfaceFormat.of(numbers);
    }
}
