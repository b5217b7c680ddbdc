package glassay.script.parser;

import java.util.Collection;
import java.util.List;

/** A name, a literal or a sign, and its place in the text. At the end of the text, it is empty. */
record Lexeme(Lexer lexer, Kind kind, String text, int line, int offset) {
    private static final int LONGEST_QUOTE = 60;

    /** What a word is. */
    enum Kind {
        NAME,
        NUMBER,
        STRING,
        SIGN,
        END
    }

    boolean is(String other) {
        return text.equals(other);
    }

    ScriptException fault(String problem) {
        return lexer.fault(line, offset, problem);
    }

    /** The fault of an unknown name, with the known ones that are near it or else with some advice. */
    ScriptException unknown(String what, Collection<String> known, String advice) {
        List<String> near = Suggestions.near(text, known, 3);
        return fault("There is no " + what + " " + this + ". "
                + (near.isEmpty() ? advice : "Did you mean " + String.join(" or ", near) + "?"));
    }

    @Override
    public String toString() {
        return kind == Kind.END
                ? "the end of the script"
                : "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }
}
