package glassay.state;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.rule.Citation;
import glassay.rule.Rule;
import java.util.Optional;
import java.util.function.Function;

/**
 * A row of the state tables. Several rows may show one stored value in different ways: they share its slot.
 *
 * @param slot the place of the value in a {@link StateVector}
 * @param reader what a query reports of the value
 */
public record Variable<T>(Group group, int pname, int slot, T initial, Function<T, Reading> reader, Citation source) {
    public Optional<Extension> extension() {
        return source.document().extension();
    }

    /** How many numbers a query gives. */
    public int count() {
        return reader.apply(initial).values().length;
    }

    public Rule rule() {
        String name = TokenNames.name(pname);
        return Rule.required(
                "state." + group.idPrefix() + TokenNames.slug(name),
                name
                        + " starts at its initial value, takes each legal value that is set, and reads back through each of its getters.",
                source);
    }

    @Override
    public String toString() {
        return group + " " + TokenNames.name(pname);
    }
}
