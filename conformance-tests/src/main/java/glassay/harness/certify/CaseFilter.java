package glassay.harness.certify;

import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.report.result.CaseIds;
import glassay.script.parser.Suggestions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which cases to run. In a pattern, {@code *} is any text and {@code ?} any character; a whole area needs neither. */
public record CaseFilter(List<String> includes, List<String> excludes) {
    private static final int SUGGESTIONS = 3;

    /** The case with exactly this id. Otherwise it is a usage error, which names the ids that are most like it. */
    public static Case named(String id, List<Case> catalogue) {
        return catalogue.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> {
                    String nearest = String.join(
                            ", ",
                            Suggestions.nearest(
                                    id, catalogue.stream().map(Case::id).toList(), SUGGESTIONS));
                    return new UsageException("There is no case '" + id + "'. The nearest ids are " + nearest
                            + ". 'list --pictures' prints the cases that have a final picture.");
                });
    }

    /** The chosen cases. It is a usage error if a pattern matches none of the catalogue, or none is left. */
    public List<Case> of(List<Case> catalogue) {
        return of(catalogue, false);
    }

    /** With fuzzing, it is enough for a pattern to match fuzz cases. */
    List<Case> of(List<Case> catalogue, boolean fuzzing) {
        for (String include : includes) {
            Predicate<String> wanted = matcher(include);
            if (catalogue.stream()
                    .map(Case::id)
                    .noneMatch(id -> wanted.test(id) || (fuzzing && wanted.test(asFuzzId(id))))) {
                throw new UsageException("--include '" + include + "' selects no case. " + advice(catalogue)
                        + (include.strip().startsWith("fuzz") ? " Fuzz cases need --fuzz, or a whole id." : ""));
            }
        }
        for (String exclude : excludes) {
            // An empty pattern is how a command line takes back the one in a POM.
            if (!exclude.isBlank() && !matchesAny(exclude, catalogue)) {
                throw new UsageException("--exclude '" + exclude + "' matches no case. " + advice(catalogue));
            }
        }
        Predicate<String> chosen = wanted().and(anyOf(excludes).negate());
        List<Case> selected =
                catalogue.stream().filter(each -> chosen.test(each.id())).toList();
        if (selected.isEmpty() && !fuzzing) {
            throw new UsageException(
                    "--exclude leaves no case. Exclude less; the command 'list' shows what is selected.");
        }
        return selected;
    }

    /** Fuzz cases count, whose numbers have no end. */
    private static boolean matchesAny(String glob, List<Case> catalogue) {
        Predicate<String> matches = matcher(glob);
        Predicate<String> matchesFamily = matcher(glob.strip().replaceFirst("\\.[\\d?*]+$", ""));
        return catalogue.stream()
                .map(Case::id)
                .anyMatch(id -> matches.test(id)
                        || (id.startsWith(CaseIds.GENERATED) && matchesFamily.test(family(asFuzzId(id)))));
    }

    private static String advice(List<Case> catalogue) {
        return catalogue.stream()
                .map(each -> CaseIds.area(each.id()))
                .distinct()
                .sorted()
                .collect(Collectors.joining(", ", "The command 'list' prints every id; the areas are ", "."));
    }

    /** The families to fuzz, each as {@code fuzz.FAMILY}: those with a case that is chosen under either of its names. */
    Set<String> families(List<Case> catalogue) {
        Predicate<String> wanted = wanted();
        Predicate<String> unwanted = anyOf(excludes);
        return catalogue.stream()
                .map(Case::id)
                .filter(id -> id.startsWith(CaseIds.GENERATED))
                .filter(id -> Stream.of(id, asFuzzId(id)).anyMatch(wanted)
                        && Stream.of(id, asFuzzId(id)).noneMatch(unwanted))
                .map(id -> family(asFuzzId(id)))
                .collect(Collectors.toSet());
    }

    /** Which fuzz cases to run. */
    Predicate<Case> fuzzFilter(Set<String> families) {
        Predicate<String> unwanted = anyOf(excludes);
        return each -> families.contains(family(each.id())) && !unwanted.test(each.id());
    }

    private static String asFuzzId(String id) {
        return id.startsWith(CaseIds.GENERATED) ? CaseIds.FUZZ + id.substring(CaseIds.GENERATED.length()) : id;
    }

    private static String family(String id) {
        return id.substring(0, id.lastIndexOf('.'));
    }

    private Predicate<String> wanted() {
        return includes.isEmpty() ? id -> true : anyOf(includes);
    }

    private static Predicate<String> anyOf(List<String> globs) {
        return globs.stream().map(CaseFilter::matcher).reduce(id -> false, Predicate::or);
    }

    /** The options that made this selection. */
    List<String> asOptions() {
        return Stream.concat(
                        includes.stream().map(glob -> "--include " + glob),
                        excludes.stream().map(glob -> "--exclude " + glob))
                .toList();
    }

    private static Predicate<String> matcher(String glob) {
        // Each star but the last takes the shortest match and keeps it, so that no pattern takes exponential time.
        List<String> pieces = Arrays.stream(glob.strip().split("\\*+", -1))
                .map(piece -> Arrays.stream(piece.split("\\?", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".")))
                .toList();
        StringBuilder regex = new StringBuilder(pieces.get(0));
        for (int i = 1; i < pieces.size(); i++) {
            regex.append(i < pieces.size() - 1 ? "(?>.*?" + pieces.get(i) + ")" : ".*" + pieces.get(i));
        }
        return Pattern.compile(regex + "(\\..*)?").asMatchPredicate();
    }
}
