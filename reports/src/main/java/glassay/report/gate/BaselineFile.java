package glassay.report.gate;

import glassay.report.AtomicFile;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.baseline.StatusRecord;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A baseline as text: one entry to a line, and comments from {@code #}. Rewriting changes as few lines as it can. */
public final class BaselineFile {
    private static final String HEADING = """
            # The failures that glassay is to expect. Any other, a worse one, or one of these that is gone, fails the run.
            # fail|crash|timeout|flaky   cause | case ID | seed N | fuzz   RULE METHOD|picture   [SIZE]
            """;

    private static final String RECORDS_HEADING = """

            # How the cases ended, by the start of their ids; the longest counts. A case that does worse fails the run.
            # was pass|warn|fail|blocked|unjudged   GROUP   CASES
            """;

    private static final Pattern KEY = Pattern.compile("(?i)generated -?\\d+ \\p{XDigit}+");

    /** Stands for the key of the generated cases among the records, before all of which it sorts. */
    private static final String KEY_GROUP = "";

    /** UTF-8's byte order mark, a byte to a character. */
    private static final Pattern MARK = Pattern.compile("^\u00EF\u00BB\u00BF");

    private static final int LONGEST_QUOTE = 120;

    private final String name;
    private final Charset charset;
    private final String lineEnd;
    private final List<Line> lines = new ArrayList<>();

    /** The content of each record, by its group. */
    private final Map<String, String> recorded = new HashMap<>();

    /**
     * A line of the file.
     *
     * @param content what it says, as glassay would write it; empty in a comment
     * @param group of a record
     */
    private record Line(String text, String content, Optional<Expectation> entry, Optional<String> group) {}

    /** What new entries are about. */
    public enum Granularity {
        CASE,
        CAUSE
    }

    private BaselineFile(String name, byte[] bytes) throws IOException {
        this.name = name;
        // Entries are ASCII. Taken a byte to a character, comments in any code page come through a rewrite unharmed.
        boolean wide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        this.charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.ISO_8859_1;
        String text = new String(bytes, charset);
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        for (String line : text.lines().toList()) {
            String entry = MARK.matcher(line).replaceFirst("").split("#", 2)[0];
            lines.add(parse(line, wide ? entry : new String(entry.getBytes(charset), StandardCharsets.UTF_8)));
        }
    }

    public static BaselineFile read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("The baseline " + file
                    + (Files.exists(file) ? " is not a file." : " does not exist. --write-baseline makes one."));
        }
        return new BaselineFile(file.toString(), Files.readAllBytes(file));
    }

    public static BaselineFile blank() throws IOException {
        return new BaselineFile("", HEADING.getBytes(StandardCharsets.UTF_8));
    }

    private Line parse(String text, String content) throws IOException {
        String words = content.replaceAll("\\h+", " ").strip();
        String first = words.split(" ", 2)[0].toLowerCase(Locale.ROOT);
        try {
            if (words.isEmpty()) {
                return new Line(text, "", Optional.empty(), Optional.empty());
            } else if (first.equals(StatusRecord.WORD)) {
                StatusRecord record = StatusRecord.parse(words);
                return recordLine(text, record.toString(), record.group());
            } else if (first.equals(RecordedStatuses.GENERATED_WORD)) {
                if (!KEY.matcher(words).matches()) {
                    throw new IllegalArgumentException(
                            "After 'generated' come a seed and a digest, as glassay wrote them.");
                }
                return recordLine(text, words.toLowerCase(Locale.ROOT), KEY_GROUP);
            }
            Expectation entry = Expectation.parse(words);
            return new Line(text, entry.toString(), Optional.of(entry), Optional.empty());
        } catch (IllegalArgumentException e) {
            throw new IOException(
                    "The baseline " + name + " has '" + words.substring(0, Math.min(words.length(), LONGEST_QUOTE))
                            + "' at line " + (lines.size() + 1) + ". " + e.getMessage(),
                    e);
        }
    }

    private Line recordLine(String text, String content, String group) {
        if (!recorded.computeIfAbsent(group, unused -> content).equals(content)) {
            throw new IllegalArgumentException("An earlier line says '" + recorded.get(group) + "'. Keep one of them.");
        }
        return new Line(text, content, Optional.empty(), Optional.of(group));
    }

    /** The baseline, which is yet to be {@link Baseline#appliedTo applied} to a run. */
    public Baseline baseline() {
        List<StatusRecord> records = recorded.entrySet().stream()
                .filter(line -> !line.getKey().equals(KEY_GROUP))
                .map(line -> StatusRecord.parse(line.getValue()))
                .toList();
        return new Baseline(
                name,
                lines.stream().flatMap(line -> line.entry().stream()).toList(),
                RecordedStatuses.of(records, recorded.getOrDefault(KEY_GROUP, "")));
    }

    /** By cause if the file has such entries and none by case. Time-outs, flaky entries and single pictures say nothing of its style. */
    public Granularity granularity() {
        Set<Expectation.Scope> scopes = baseline().entries().stream()
                .filter(entry -> entry.kind() == Expectation.Kind.FAIL || entry.kind() == Expectation.Kind.CRASH)
                .filter(entry -> entry.scope() != Expectation.Scope.CASE || !entry.isAboutAPicture())
                .map(Expectation::scope)
                .collect(Collectors.toSet());
        return scopes.contains(Expectation.Scope.CAUSE) && !scopes.contains(Expectation.Scope.CASE)
                ? Granularity.CAUSE
                : Granularity.CASE;
    }

    /**
     * Writes this baseline as a run shows it to be.
     *
     * @param catalogue the ids of all cases, of which the run may have left some out
     * @return what changed, in words
     */
    public String rewrite(Results results, Granularity granularity, Supplier<List<String>> catalogue, Path file)
            throws IOException {
        List<String> ids =
                results.isWhole() ? results.cases().stream().map(CaseResult::id).toList() : catalogue.get();
        Baseline before = baseline().appliedTo(results.run().generatedKey(), () -> ids);
        BaselineUpdate update = new BaselineUpdate(before, results, granularity, ids);
        Files.createDirectories(file.toAbsolutePath().getParent());
        byte[] bytes = textAfter(update).stream()
                .map(line -> line + lineEnd)
                .collect(Collectors.joining())
                .getBytes(charset);
        AtomicFile.write(file, out -> out.write(bytes));
        long unchanged = before.entries().stream()
                .filter(entry -> !update.gone.contains(entry) && !update.resized.containsKey(entry))
                .count();
        long lost = results.cases().stream()
                .filter(result -> before.fellBelow(before.statuses().levelOf(result.id()), result))
                .count();
        return update.added.size() + " added, " + update.gone.size() + " removed, "
                + (update.resized.isEmpty() ? "" : update.resized.size() + " changed, ") + unchanged + " unchanged"
                + (lost == 0 ? "" : "; cases given up that did better before: " + lost);
    }

    /** New entries go before the records, and new records among the others in the order of their groups. */
    private List<String> textAfter(BaselineUpdate update) {
        NavigableMap<String, String> records = new TreeMap<>();
        update.records.forEach(record -> records.put(record.group(), record.toString()));
        if (!update.generated.isEmpty()) {
            records.put(KEY_GROUP, update.generated);
        }
        NavigableMap<String, String> unwritten = new TreeMap<>(records);
        lines.forEach(line -> line.group().ifPresent(unwritten::remove));

        int start = startOfRecords();
        List<String> text = new ArrayList<>();
        lines.subList(0, start).forEach(line -> edited(line, update, records).ifPresent(text::add));
        update.added.forEach(entry -> text.add(entry.toString()));
        if (start == lines.size() && !records.isEmpty()) {
            text.addAll(RECORDS_HEADING.lines().toList());
        }
        for (Line line : lines.subList(start, lines.size())) {
            line.group().map(unwritten::headMap).ifPresent(earlier -> {
                text.addAll(earlier.values());
                earlier.clear();
            });
            edited(line, update, records).ifPresent(text::add);
        }
        text.addAll(unwritten.values());
        return text;
    }

    /** The first record, with the comments and the empty line above it; or the end of the file. */
    private int startOfRecords() {
        int start =
                (int) lines.stream().takeWhile(line -> line.group().isEmpty()).count();
        if (start == lines.size()) {
            return start;
        }
        while (start > 0 && lines.get(start - 1).text().startsWith("#")) {
            start--;
        }
        return start > 0 && lines.get(start - 1).text().isBlank() ? start - 1 : start;
    }

    /** A line that goes leaves its comment behind. */
    private static Optional<String> edited(Line line, BaselineUpdate update, Map<String, String> records) {
        String wanted = line.group().isPresent()
                ? records.get(line.group().get())
                : line.entry()
                        .map(entry -> update.gone.contains(entry)
                                ? ""
                                : update.resized.getOrDefault(entry, entry).toString())
                        .orElse("");
        int comment = line.text().indexOf('#');
        if (line.content().equals(wanted)) {
            return Optional.of(line.text());
        } else if (wanted == null || wanted.isEmpty()) {
            return comment < 0
                    ? Optional.empty()
                    : Optional.of("# gone: " + MARK.matcher(line.text()).replaceFirst(""));
        }
        return Optional.of(wanted + (comment < 0 ? "" : " " + line.text().substring(comment)));
    }
}
