package glassay.rule.statement;

import glassay.rule.Document;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Every statement, read from the tables that lie beside this class. Each is named after its {@link Document}. */
public final class Statements {
    private static final String HEADER = "section\tstatement\trules\tcases\tuntestable";
    private static final int COLUMNS = 5;

    private static final List<Statement> ALL =
            Arrays.stream(Document.values()).flatMap(Statements::read).toList();

    private Statements() {}

    /** Document by document, in the order of the text. */
    public static List<Statement> all() {
        return ALL;
    }

    private static Stream<Statement> read(Document document) {
        try (InputStream in = Statements.class.getResourceAsStream(document + ".tsv")) {
            return in == null ? Stream.empty() : parse(document, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the statements of " + document, e);
        }
    }

    /** A row may leave out its last columns if they are empty. */
    static Stream<Statement> parse(Document document, String table) {
        return table.lines().filter(line -> !line.equals(HEADER)).map(line -> {
            String[] cells = (line + "\t".repeat(COLUMNS)).split("\t", COLUMNS + 1);
            if (cells[0].isEmpty() || cells[1].isEmpty() || !cells[COLUMNS].isBlank()) {
                throw new IllegalArgumentException("a malformed statement of " + document + ": " + line);
            }
            return new Statement(document.section(cells[0]), cells[1], words(cells[2]), words(cells[3]), cells[4]);
        });
    }

    private static List<String> words(String cell) {
        return cell.isEmpty() ? List.of() : List.of(cell.split(" "));
    }
}
