package glassay.report.result;

import java.util.ArrayList;
import java.util.List;

/** The dotted ids of cases, as a tree. */
public final class CaseIds {
    private CaseIds() {}

    /** An id and the groups that it lies in, the narrowest first: {@code a.b.c}, {@code a.b}, {@code a}. */
    public static List<String> prefixes(String id) {
        List<String> prefixes = new ArrayList<>();
        for (int end = id.length(); end > 0; end = id.lastIndexOf('.', end - 1)) {
            prefixes.add(id.substring(0, end));
        }
        return prefixes;
    }
}
