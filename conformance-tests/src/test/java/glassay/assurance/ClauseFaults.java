package glassay.assurance;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.binding.ExceptionClause;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Faults in each exception clause that JSR 239 requires of an overload. */
final class ClauseFaults {
    private static final Set<Command> CORE_POINTERS = EnumSet.of(
            Command.VERTEX_POINTER, Command.NORMAL_POINTER, Command.COLOR_POINTER, Command.TEX_COORD_POINTER);

    private ClauseFaults() {}

    static List<Fault> of(EntryPoint entry) {
        List<Fault> faults = new ArrayList<>();
        for (EntryPoint.Slot slot : entry.slots()) {
            // The messages of the clauses on one parameter start with its name.
            String parameter = entry.command() == Command.QUERY_CURRENT_MATRIX
                    ? slot.parameter().name()
                    : "";
            clauses(entry.command(), slot).forEach(clause -> faults.addAll(both(entry, clause, parameter)));
        }
        if (entry.command() == Command.DRAW_ARRAYS) {
            faults.addAll(both(entry, "draw-range", ""));
        }
        if (entry.command().extension().isPresent()) {
            both(entry, "extension", "").forEach(fault -> faults.add(fault.withoutExtensions()));
        }
        return faults;
    }

    private static List<String> clauses(Command command, EntryPoint.Slot slot) {
        boolean scalar = slot.form() == EntryPoint.Form.SCALARS;
        if (slot.parameter().role() == Parameter.Role.POINTER) {
            List<String> clauses = new ArrayList<>(List.of("pointer-form"));
            if (!scalar && command != Command.VERTEX_POINTER) {
                clauses.add("null");
            }
            if (CORE_POINTERS.contains(command)) {
                clauses.add(scalar ? "pointer-offset" : "not-direct");
            } else if (command == Command.DRAW_ELEMENTS) {
                clauses.add("draw-range");
            }
            return clauses;
        }
        return switch (command) {
            case BUFFER_DATA -> scalar ? List.of() : List.of("not-direct");
            case BUFFER_SUB_DATA -> scalar ? List.of() : List.of("null");
            case TEX_IMAGE -> scalar ? List.of() : List.of("too-short");
            case COMPRESSED_TEX_IMAGE, COMPRESSED_TEX_SUB_IMAGE ->
                scalar ? List.of() : List.of("null", "too-short", "compressed-units");
            default ->
                scalar
                        ? List.of()
                        : slot.width() == 2
                                ? List.of("null", "negative-offset", "too-short")
                                : List.of("null", "too-short");
        };
    }

    private static List<Fault> both(EntryPoint entry, String clause, String parameter) {
        Predicate<Interception> meetsItAlone = call -> {
            List<ExceptionClause> breaches = call.breaches();
            return breaches.size() == 1
                    && breaches.get(0).rule().id().equals("binding." + clause)
                    && breaches.get(0).message().startsWith(parameter);
        };
        String detail = (clause + " " + parameter).strip();
        return List.of(
                new Fault(
                        Fault.Kind.SKIPS_AN_EXCEPTION_CLAUSE,
                        entry,
                        detail,
                        call -> meetsItAlone.test(call) ? call.nothing() : call.proceed()),
                new Fault(Fault.Kind.THROWS_ANOTHER_EXCEPTION, entry, detail, call -> {
                    if (meetsItAlone.test(call)) {
                        throw call.breaches().get(0).kind() == ExceptionClause.Kind.ARGUMENT
                                ? new ArrayIndexOutOfBoundsException()
                                : new IllegalArgumentException();
                    }
                    return call.proceed();
                }));
    }
}
