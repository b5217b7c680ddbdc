package glassay.rule.dispute;

import glassay.api.Extension;
import glassay.rule.Citation;
import glassay.rule.Document;
import glassay.rule.Layer;
import java.util.ArrayList;
import java.util.Arrays;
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
 * Case: BINDING FRAMEBUFFER_OBJECT
 * &gt; glFlush()
 * </pre>
 *
 * A line {@code No script: Why not.} may stand in place of the script's. The line {@code Case} makes the script a
 * case. Its first word is the {@link Layer} or the {@link Extension} that the case is about, and any others are further
 * extensions that it needs.
 */
public final class DisputeFile {
    private static final String SCRIPT = "> ";

    private DisputeFile() {}

    public static List<Dispute> parse(String text) {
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
        Optional<Dispute.Scope> scope = Optional.empty();
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith(SCRIPT)) {
                script.append(line.substring(SCRIPT.length())).append('\n');
                continue;
            }
            Map.Entry<String, String> field = field(line);
            switch (field.getKey()) {
                case "Ruling" -> ruling = Optional.of(field.getValue());
                case "No script" -> whyNoScript = Optional.of(field.getValue());
                case "Case" ->
                    scope = Optional.of(scope(List.of(field.getValue().split(" ", -1))));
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
                whyNoScript,
                scope);
    }

    private static Dispute.Scope scope(List<String> words) {
        Optional<Layer> layer = Arrays.stream(Layer.values())
                .filter(each -> each.name().equals(words.get(0)))
                .findFirst();
        return new Dispute.Scope(
                layer,
                words.stream()
                        .skip(layer.isPresent() ? 1 : 0)
                        .map(Extension::valueOf)
                        .toList());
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
