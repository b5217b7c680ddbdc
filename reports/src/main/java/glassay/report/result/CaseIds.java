package glassay.report.result;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** The dotted ids of cases, as a tree. */
public final class CaseIds {
    /** How the id of a generated case of the default run starts. */
    public static final String GENERATED = "generated.";

    /** How the id of a case that {@code --fuzz} adds starts. */
    public static final String FUZZ = "fuzz.";

    /** How the id of a case starts that tries what other cases lean on. */
    public static final String BASICS = "basics.";

    private CaseIds() {}

    /** Whether the seed decides what the case with this id does. */
    public static boolean isSeeded(String id) {
        return id.startsWith(GENERATED) || id.startsWith(FUZZ);
    }

    /** The first word of an id. */
    public static String area(String id) {
        return id.split("\\.", 2)[0];
    }

    /** Tells one list of ids from another. */
    public static String digest(List<String> ids) {
        CRC32 digest = new CRC32();
        ids.forEach(id -> digest.update((id + "\n").getBytes(StandardCharsets.UTF_8)));
        return Long.toHexString(digest.getValue());
    }

    /** An id and the groups that it lies in, the narrowest first: {@code a.b.c}, {@code a.b}, {@code a}. */
    public static List<String> prefixes(String id) {
        List<String> prefixes = new ArrayList<>();
        for (int end = id.length(); end > 0; end = id.lastIndexOf('.', end - 1)) {
            prefixes.add(id.substring(0, end));
        }
        return prefixes;
    }
}
