package glassay.script.parser;

/** A fault in the text of a script. The message gives the file, the line and the column, the fault, and what to do. */
public final class ScriptException extends RuntimeException {
    /** How much of a long line is shown on either side of the fault. */
    private static final int CONTEXT = 60;

    private final int line;
    private final int column;
    private final String excerpt;

    ScriptException(String fileName, int line, String text, int offset, String problem) {
        this(fileName, line, text, offset, text.lastIndexOf('\n', offset - 1) + 1, problem);
    }

    private ScriptException(String fileName, int line, String text, int offset, int lineStart, String problem) {
        super(fileName + ":" + line + ":" + (offset - lineStart + 1) + ": " + problem);
        this.line = line;
        this.column = offset - lineStart + 1;
        int from = Math.max(lineStart, offset - CONTEXT);
        String shown = text.substring(from, Math.min(text.length(), offset + CONTEXT));
        this.excerpt =
                shown.lines().findFirst().orElse("").replaceAll("\\p{C}", " ") + "\n" + " ".repeat(offset - from) + "^";
    }

    public int line() {
        return line;
    }

    /** Counted from 1, with a tab as one column. */
    public int column() {
        return column;
    }

    /** The line, and under it a mark at the fault. */
    public String excerpt() {
        return excerpt;
    }
}
