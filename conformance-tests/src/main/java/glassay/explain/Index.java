package glassay.explain;

import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * Which methods, rules, constants and cases belong together.
 *
 * @param cases their ids
 * @param coverage for a method, a rule, a constant or an extension, the places in that list of the cases that reach it
 */
record Index(List<String> cases, Map<String, BitSet> coverage, List<Use> uses) {
    private static final String CASE = "case";
    private static final String COVERAGE = "coverage";

    /** The ids of the cases that reach any of some topics. */
    List<String> casesOf(Collection<String> topics) {
        BitSet places = new BitSet();
        topics.forEach(topic -> places.or(coverage.getOrDefault(topic, new BitSet())));
        return places.stream().mapToObj(cases::get).toList();
    }

    List<Use> uses(Use.Kind kind, Predicate<Use> wanted) {
        return uses.stream()
                .filter(use -> use.kind() == kind && wanted.test(use))
                .toList();
    }

    /** One fact to a line, with spaces between its parts. */
    String text() {
        StringJoiner lines = new StringJoiner("\n", "", "\n");
        cases.forEach(id -> lines.add(CASE + " " + id));
        coverage.forEach((topic, places) ->
                lines.add(String.join(" ", COVERAGE, topic, Base64.getEncoder().encodeToString(places.toByteArray()))));
        uses.forEach(use -> lines.add(String.join(" ", use.kind().name(), use.method(), use.rule(), use.constant())));
        return lines.toString();
    }

    static Index parse(String text) {
        List<String> cases = new ArrayList<>();
        Map<String, BitSet> coverage = new HashMap<>();
        List<Use> uses = new ArrayList<>();
        text.lines().map(line -> line.split(" ", -1)).forEach(parts -> {
            switch (parts[0]) {
                case CASE -> cases.add(parts[1]);
                case COVERAGE ->
                    coverage.put(parts[1], BitSet.valueOf(Base64.getDecoder().decode(parts[2])));
                default -> uses.add(new Use(Use.Kind.valueOf(parts[0]), parts[1], parts[2], parts[3]));
            }
        });
        return new Index(cases, coverage, uses);
    }
}
