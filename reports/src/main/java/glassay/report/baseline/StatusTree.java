package glassay.report.baseline;

import glassay.report.baseline.StatusRecord.Level;
import glassay.report.result.CaseIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the fewest {@link StatusRecord}s that give each case its level. Each node is a group of cases. */
public final class StatusTree {
    private final SortedMap<String, StatusTree> children = new TreeMap<>();
    private final Map<Level, Integer> fewest = new EnumMap<>(Level.class);

    /** The levels that will do for the case with this very id, or null if there is no such case. */
    private @Nullable Set<Level> own;

    private StatusTree() {}

    /** From the levels that will do for each case. A case that no record is about is unjudged. */
    public static List<StatusRecord> records(Map<String, Set<Level>> cases) {
        StatusTree root = new StatusTree();
        cases.forEach((id, levels) -> {
            StatusTree node = root;
            List<String> groups = CaseIds.prefixes(id);
            for (int depth = groups.size() - 1; depth >= 0; depth--) {
                node = node.children.computeIfAbsent(groups.get(depth), unused -> new StatusTree());
            }
            node.own = levels;
        });
        List<StatusRecord> records = new ArrayList<>();
        root.children.forEach((area, node) -> node.write(area, Level.UNJUDGED, records));
        records.sort(Comparator.comparing(StatusRecord::group));
        return records;
    }

    /** Adds the records of this group, and gives the number of its cases that are left to a wider one. */
    private int write(String group, Level inherited, List<StatusRecord> records) {
        Level level = best(inherited);
        int cases = own == null ? 0 : 1;
        for (Map.Entry<String, StatusTree> child : children.entrySet()) {
            cases += child.getValue().write(child.getKey(), level, records);
        }
        if (level == inherited) {
            return cases;
        }
        records.add(new StatusRecord(level, group, cases));
        return 0;
    }

    /** A tie goes to the narrower records, which the cases that glassay gains are less likely to join. */
    private Level best(Level inherited) {
        return Arrays.stream(Level.values())
                .filter(level -> own == null || own.contains(level))
                .min(Comparator.<Level>comparingInt(level -> lines(level, inherited))
                        .thenComparing(level -> level != inherited))
                .orElseThrow();
    }

    private int lines(Level level, Level inherited) {
        int below = fewest.computeIfAbsent(
                level,
                unused -> children.values().stream()
                        .mapToInt(child -> child.lines(child.best(level), level))
                        .sum());
        return below + (level == inherited ? 0 : 1);
    }
}
