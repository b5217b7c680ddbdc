package glassay.report;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A baseline as text: one entry to a line, and comments from {@code #}. Rewriting changes as few lines as it can. */
public final class BaselineFile {
    private static final String HEADING = """
            # The failures that glassay is to expect. Any other, or one of these that is gone, fails the run.
            # fail|crash|timeout|flaky   cause | case ID | seed N | fuzz   RULE METHOD
            """;

    /** UTF-8's byte order mark, a byte to a character. */
    private static final Pattern MARK = Pattern.compile("^\u00EF\u00BB\u00BF");

    private static final int LONGEST_QUOTE = 120;

    private final String name;
    private final Charset charset;
    private final String lineEnd;
    private final List<Line> lines = new ArrayList<>();

    private record Line(String text, Optional<Expectation> entry) {}

    /** What new entries are about. */
    public enum Grain {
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
            lines.add(
                    new Line(line, parse(wide ? entry : new String(entry.getBytes(charset), StandardCharsets.UTF_8))));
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

    private Optional<Expectation> parse(String entry) throws IOException {
        try {
            return entry.matches("\\h*") ? Optional.empty() : Optional.of(Expectation.parse(entry));
        } catch (IllegalArgumentException e) {
            throw new IOException(
                    "The baseline " + name + " has '"
                            + entry.substring(0, Math.min(entry.length(), LONGEST_QUOTE))
                                    .strip() + "' at line " + (lines.size() + 1) + ". " + e.getMessage(),
                    e);
        }
    }

    public Baseline baseline() {
        return new Baseline(
                name, lines.stream().flatMap(line -> line.entry().stream()).toList());
    }

    /** By cause if the file has such entries and none by case. Time-outs and flaky entries say nothing of its style. */
    public Grain grain() {
        Set<Expectation.Scope> scopes = baseline().entries().stream()
                .filter(entry -> entry.kind() == Expectation.Kind.FAIL || entry.kind() == Expectation.Kind.CRASH)
                .map(Expectation::scope)
                .collect(Collectors.toSet());
        return scopes.contains(Expectation.Scope.CAUSE) && !scopes.contains(Expectation.Scope.CASE)
                ? Grain.CAUSE
                : Grain.CASE;
    }

    /**
     * Writes this baseline without the entries that a run shows to be wrong, and with the run's new failures.
     *
     * @return what changed, in words
     */
    public String rewrite(Results results, Grain grain, Path file) throws IOException {
        BaselineOutcome outcome = BaselineOutcome.of(baseline(), results);
        Set<Expectation> gone = new HashSet<>(outcome.unexpectedPasses());
        gone.addAll(outcome.obsolete());
        List<String> text = new ArrayList<>();
        List<Expectation> entries = new ArrayList<>();
        for (Line line : lines) {
            if (line.entry().filter(gone::contains).isEmpty()) {
                text.add(line.text());
                line.entry().ifPresent(entries::add);
            } else if (line.text().contains("#")) {
                text.add("# gone: " + MARK.matcher(line.text()).replaceFirst(""));
            }
        }
        List<Expectation> added = additions(results, grain, entries);
        added.forEach(entry -> text.add(entry.toString()));
        Files.createDirectories(file.toAbsolutePath().getParent());
        byte[] bytes = text.stream()
                .map(line -> line + lineEnd)
                .collect(Collectors.joining())
                .getBytes(charset);
        Replacement.write(file, out -> out.write(bytes));
        return added.size() + " added, " + gone.size() + " removed, " + entries.size() + " kept";
    }

    private static List<Expectation> additions(Results results, Grain grain, List<Expectation> kept) {
        List<Expectation> added = new ArrayList<>();
        ExpectationIndex growing = new ExpectationIndex(kept);
        // Generated cases come last, and get an entry only for a cause that no fixed case shows.
        results.cases().stream()
                .flatMap(result -> Expectation.of(result).stream())
                .sorted(Comparator.comparing(Expectation::isAboutAGeneratedCase))
                .forEachOrdered(failure -> {
                    if (!growing.covers(failure)) {
                        Expectation entry = widened(failure, grain, results.run());
                        growing.add(entry);
                        added.add(entry);
                    }
                });
        return added.stream()
                .sorted(Comparator.comparing(Expectation::scope)
                        .thenComparing(Expectation::cause)
                        .thenComparing(Expectation::toString))
                .toList();
    }

    private static Expectation widened(Expectation failure, Grain grain, Run run) {
        if (failure.isAboutAGeneratedCase()) {
            return failure.where().startsWith(Fuzzing.FURTHER) || run.seed() == null
                    ? failure.in(Expectation.Scope.FUZZ, "")
                    : failure.in(Expectation.Scope.SEED, String.valueOf(run.seed()));
        }
        // Which cases are made to wait out a call that hangs depends on the number of workers.
        return grain == Grain.CAUSE || failure.kind() == Expectation.Kind.TIMEOUT
                ? failure.in(Expectation.Scope.CAUSE, "")
                : failure;
    }
}
