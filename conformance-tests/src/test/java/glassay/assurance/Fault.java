package glassay.assurance;

import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.backend.Backend;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing wrong with one overload of the reference.
 *
 * @param detail which parameter, clause, error or variable it concerns
 * @param extensions those that the faulty implementation has
 * @param hiddenBecause why no program could tell it from a legal implementation, if none could
 */
record Fault(
        Kind kind,
        EntryPoint entry,
        String detail,
        Interception.Behaviour behaviour,
        Set<Extension> extensions,
        Optional<String> hiddenBecause) {
    enum Kind {
        DROPS_THE_CALL,
        IGNORES_THE_OFFSET,
        IGNORES_THE_POSITION,
        MOVES_THE_POSITION,
        SWAPS_TWO_ARGUMENTS,
        WRITES_PAST_THE_END,
        SKIPS_AN_EXCEPTION_CLAUSE,
        THROWS_ANOTHER_EXCEPTION,
        SKIPS_AN_ARGUMENT_CHECK,
        SWALLOWS_AN_ERROR,
        CHANGES_AN_ERROR,
        SCALES_A_TOKEN,
        IGNORES_THE_ACTIVE_UNIT,
        SETS_UNRELATED_STATE,
        RESETS_UNRELATED_STATE
    }

    Fault(Kind kind, EntryPoint entry, String detail, Interception.Behaviour behaviour) {
        this(kind, entry, detail, behaviour, Extension.IMPLEMENTED, Optional.empty());
    }

    static List<Fault> all() {
        return EntryPoint.all().stream()
                .flatMap(entry -> Stream.of(
                                ArgumentFaults.of(entry),
                                ClauseFaults.of(entry),
                                ErrorFaults.of(entry),
                                StateFaults.of(entry))
                        .flatMap(List::stream))
                .toList();
    }

    Fault hiddenIf(boolean condition, String reason) {
        return condition ? new Fault(kind, entry, detail, behaviour, extensions, Optional.of(reason)) : this;
    }

    Fault withoutExtensions() {
        return new Fault(kind, entry, detail, behaviour, Set.of(), hiddenBecause);
    }

    Backend backend() {
        return new AlteredReference(
                extensions,
                method -> method.getName().equals(entry.name())
                        && Signature.of(method).equals(entry.signature()),
                behaviour);
    }

    @Override
    public String toString() {
        return (entry + " " + TokenNames.slug(kind.name()) + " " + detail).strip();
    }
}
