package glassay.script.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into words, as they are asked for. */
final class Lexer {
    private static final Pattern WORD = Pattern.compile("([A-Za-z_$][\\w$]*+)"
            + "|(0[xX][\\w.]*+(?:(?<=[pP])[-+]\\w++)?|\\.?\\d[\\w.]*+(?:(?<=[eE])[-+]\\w++)?)"
            + "|(\"(?:[^\"\\\\\n]++|\\\\.)*+\")"
            + "|(->|<<|>>>|>>|[-+*/%|&^~!(){}\\[\\],.;=])");

    private final String fileName;
    private final String text;
    private final Matcher matcher;
    private final List<Lexeme> ahead = new ArrayList<>();
    private final StringBuilder kept = new StringBuilder();
    private boolean keeping;
    private int offset;
    private int line = 1;
    private int lastLine = 1;

    Lexer(String fileName, String text) {
        this.fileName = fileName;
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        this.matcher = WORD.matcher(this.text);
        if (text.length() > ScriptLimits.SIZE) {
            throw fault(
                    1,
                    0,
                    "The script is longer than the limit of " + (ScriptLimits.SIZE >> 20)
                            + " MiB. Split it, or shorten its arrays with repeat(value, count).");
        }
    }

    ScriptException fault(int atLine, int atOffset, String problem) {
        return new ScriptException(fileName, atLine, text, atOffset, problem);
    }

    Lexeme peek() {
        return peek(0);
    }

    Lexeme peek(int skipped) {
        while (ahead.size() <= skipped) {
            ahead.add(read());
        }
        return ahead.get(skipped);
    }

    Lexeme next() {
        Lexeme word = peek();
        ahead.remove(0);
        lastLine = word.line();
        if (keeping) {
            kept.append(
                    word.is(",") ? ", " : word.text().matches("[|&^]|<<|>>+") ? " " + word.text() + " " : word.text());
        }
        return word;
    }

    /** Whether the next word is on the line of the last. */
    boolean continuesLine() {
        return peek().kind() != Lexeme.Kind.END && peek().line() == lastLine;
    }

    boolean skip(String wanted) {
        if (!peek().is(wanted)) {
            return false;
        }
        next();
        return true;
    }

    void expect(String wanted, String purpose) {
        if (!skip(wanted)) {
            throw peek().fault("Found " + peek() + ". Put '" + wanted + "' here " + purpose + ".");
        }
    }

    Lexeme name(String purpose) {
        if (peek().kind() != Lexeme.Kind.NAME) {
            throw peek().fault("Found " + peek() + ". Put " + purpose + " here.");
        }
        return next();
    }

    /** How many words the name with dots has that starts so far ahead. */
    int pathLength(int skipped) {
        int length = peek(skipped).kind() == Lexeme.Kind.NAME ? 1 : 0;
        while (length > 0
                && length < ScriptLimits.NESTING
                && peek(skipped + length).is(".")
                && peek(skipped + length + 1).kind() == Lexeme.Kind.NAME) {
            length += 2;
        }
        return length;
    }

    /** Takes a name with dots, and gives its last part. */
    Lexeme lastOfPath(String purpose) {
        for (int qualifiers = pathLength(0) - 1; qualifiers > 0; qualifiers--) {
            next();
        }
        return name(purpose);
    }

    /** Starts to keep the words that are taken. */
    void keep() {
        kept.setLength(0);
        keeping = true;
    }

    /** The words since {@link #keep}, evenly spaced. */
    String kept() {
        keeping = false;
        return kept.toString();
    }

    private Lexeme read() {
        skipBlanks();
        if (offset == text.length()) {
            int end = text.stripTrailing().length();
            return new Lexeme(
                    this,
                    Lexeme.Kind.END,
                    "",
                    line
                            - (int) text.substring(end)
                                    .chars()
                                    .filter(each -> each == '\n')
                                    .count(),
                    end);
        }
        if (!matcher.region(offset, text.length()).lookingAt()) {
            throw fault(line, offset, stray(text.codePointAt(offset)));
        }
        int group = 1;
        while (matcher.start(group) < 0) {
            group++;
        }
        Lexeme word = new Lexeme(this, Lexeme.Kind.values()[group - 1], matcher.group(), line, offset);
        if (word.kind() != Lexeme.Kind.STRING && word.text().length() > ScriptLimits.WORD) {
            throw word.fault(
                    "This name or number passes the limit of " + ScriptLimits.WORD + " characters. Shorten it.");
        }
        offset = matcher.end();
        return word;
    }

    private static String stray(int character) {
        return switch (character) {
            case '"' -> "This string does not end on its line. Add the closing quote.";
            case '#' -> "A script has no '#'. Start a comment with //.";
            case 0, '\uFFFD' -> "This is not UTF-8 text. Save the script as UTF-8.";
            default ->
                "A script has no use for "
                        + (character > ' ' && character <= '~'
                                ? "'" + (char) character + "'"
                                : String.format(Locale.ROOT, "the character U+%04X", character))
                        + ". Remove it" + (character > '~' ? ", or type it in ASCII." : ".");
        };
    }

    private void skipBlanks() {
        while (offset < text.length()) {
            char next = text.charAt(offset);
            int end;
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                end = offset + 1;
            } else if (text.startsWith("//", offset)) {
                end = text.indexOf('\n', offset);
                end = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", offset)) {
                end = text.indexOf("*/", offset + 2) + 2;
                if (end < offset + 2) {
                    throw fault(line, offset, "This comment never ends. Close it with */.");
                }
            } else {
                return;
            }
            for (; offset < end; offset++) {
                line += text.charAt(offset) == '\n' ? 1 : 0;
            }
        }
    }
}
