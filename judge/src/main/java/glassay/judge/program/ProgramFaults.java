package glassay.judge.program;

import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.text.ScriptText;
import glassay.script.trace.Cursor;
import glassay.script.trace.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts a program's faults, and keeps the first of each. */
final class ProgramFaults {
    /** A program that passes random tokens would otherwise get a line for each. */
    private static final int MOST_VARIANTS = 200;

    private final Map<Key, Entry> entries = new LinkedHashMap<>();
    private final Cursor cursor;
    private final int firstFrame;
    private String doubt = "";

    private record Key(ProgramFault.Kind kind, Rule rule, Object variant) {}

    private static final class Entry {
        final String call;
        final String problem;
        final Place first;
        final String doubt;
        long count;

        Entry(String call, String problem, Place first, String doubt) {
            this.doubt = doubt;
            this.call = call;
            this.problem = problem;
            this.first = first;
        }

        ProgramFault as(Key key) {
            ProgramFault fault = new ProgramFault(key.kind, key.rule, call, problem, first, count);
            return doubt.isEmpty() || !key.kind.fails() ? fault : fault.doubted(doubt);
        }
    }

    /** What comes before {@code firstFrame} is not counted. */
    ProgramFaults(Cursor cursor, int firstFrame) {
        this.cursor = cursor;
        this.firstFrame = firstFrame;
    }

    /** Faults of one kind and rule are counted together if their variants are equal. */
    void add(ProgramFault.Kind kind, Rule rule, Object variant, Call call, Supplier<String> problem) {
        if (cursor.frame() >= firstFrame) {
            Key key = new Key(kind, rule, variant);
            entries.computeIfAbsent(
                            entries.size() < MOST_VARIANTS || entries.containsKey(key) ? key : new Key(kind, rule, ""),
                            unused -> new Entry(ScriptText.brief(call), problem.get(), cursor.place(), doubt))
                    .count++;
        }
    }

    /** Says why the faults that first show from here on may not be the program's. The first reason stands. */
    void doubt(String reason) {
        doubt = doubt.isEmpty() ? reason : doubt;
    }

    /** The gravest first, and within a kind in the order of the program. */
    List<ProgramFault> all() {
        return entries.entrySet().stream()
                .map(entry -> entry.getValue().as(entry.getKey()))
                .sorted(Comparator.comparing(ProgramFault::kind))
                .toList();
    }
}
