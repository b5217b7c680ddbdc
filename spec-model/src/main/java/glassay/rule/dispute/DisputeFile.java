package glassay.rule.dispute;

import glassay.rule.Citation;
import glassay.rule.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The form in which disputes are written down. A file's first line is its topic, and a blank line goes before each
 * dispute. A line that starts with two spaces continues the one above.
 *
 * <pre>
 * an-id: The question?
 * ES 2.5: What that place of that {@link Document} says.
 * Ruling: What passes.
 * &gt; glFlush()
 * </pre>
 *
 * A line {@code No script: Why not.} may stand in place of the script's.
 */
final class DisputeFile {
    private static final String SCRIPT = "> ";

    private DisputeFile() {}

    static List<Dispute> parse(String text) {
        List<String> blocks =
                List.of(text.replace("\r\n", "\n").replace("\n  ", " ").split("\n\n", -1));
        return blocks.stream()
                .skip(1)
                .map(block -> dispute(blocks.get(0), block.lines().toList()))
                .toList();
    }

    private static Dispute dispute(String topic, List<String> lines) {
        Map.Entry<String, String> title = field(lines.get(0));
        List<Dispute.Position> positions = new ArrayList<>();
        StringBuilder script = new StringBuilder();
        Optional<String> ruling = Optional.empty();
        Optional<String> whyNoScript = Optional.empty();
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith(SCRIPT)) {
                script.append(line.substring(SCRIPT.length())).append('\n');
                continue;
            }
            Map.Entry<String, String> field = field(line);
            switch (field.getKey()) {
                case "Ruling" -> ruling = Optional.of(field.getValue());
                case "No script" -> whyNoScript = Optional.of(field.getValue());
                default -> positions.add(new Dispute.Position(citation(field.getKey()), field.getValue()));
            }
        }
        return new Dispute(
                title.getKey(),
                topic,
                title.getValue(),
                List.copyOf(positions),
                ruling.orElseThrow(() -> new IllegalArgumentException(title.getKey() + " has no ruling")),
                Optional.of(script.toString()).filter(calls -> !calls.isEmpty()),
                whyNoScript);
    }

    private static Citation citation(String text) {
        Map.Entry<String, String> parts = cut(text, " ");
        return Document.valueOf(parts.getKey()).section(parts.getValue());
    }

    private static Map.Entry<String, String> field(String line) {
        return cut(line, ": ");
    }

    private static Map.Entry<String, String> cut(String text, String separator) {
        int at = text.indexOf(separator);
        if (at < 0) {
            throw new IllegalArgumentException("'" + separator + "' is missing from: " + text);
        }
        return Map.entry(text.substring(0, at), text.substring(at + separator.length()));
    }
}
