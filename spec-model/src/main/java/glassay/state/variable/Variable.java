package glassay.state.variable;

import glassay.api.Extension;
import glassay.rule.Rule;
import java.util.Optional;
import java.util.function.Function;

/**
 * A row of the state tables. Several rows may show one stored value in different ways: they share its slot.
 *
 * @param slot the place of the value in a {@link StateVector}
 * @param reader what a query reports of the value
 */
public record Variable<T>(QueryGroup group, int pname, int slot, T initial, Function<T, QueryValue> reader, Rule rule) {
    public Optional<Extension> extension() {
        return rule.extension();
    }

    /** How many numbers a query gives. */
    public int count() {
        return reader.apply(initial).values().length;
    }

    public Quantity quantity() {
        return reader.apply(initial).quantity();
    }

    @Override
    public String toString() {
        return rule.id();
    }
}
