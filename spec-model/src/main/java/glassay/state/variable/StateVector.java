package glassay.state.variable;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One copy of the variables of some scope: a context, a texture unit, a light, a clip plane or a texture. */
public final class StateVector {
    private @Nullable Object[] values = {};
    private final BitSet indeterminate = new BitSet();

    @SuppressWarnings("unchecked") // set() is the only writer, and takes the variable's own type.
    public <T> T get(Variable<T> variable) {
        Object value = variable.slot() < values.length ? values[variable.slot()] : null;
        return value == null ? variable.initial() : (T) value;
    }

    public <T> void set(Variable<T> variable, T value) {
        if (variable.slot() >= values.length) {
            values = Arrays.copyOf(values, variable.slot() + 1);
        }
        values[variable.slot()] = value;
        indeterminate.clear(variable.slot());
    }

    public boolean wasSet(Variable<?> variable) {
        return variable.slot() < values.length && values[variable.slot()] != null;
    }

    public <T> QueryValue read(Variable<T> variable) {
        return variable.reader().apply(get(variable));
    }

    /** Notes that an implementation may hold anything here until the variable is next set. */
    public void makeIndeterminate(Variable<?> variable) {
        indeterminate.set(variable.slot());
    }

    public boolean isIndeterminate(Variable<?> variable) {
        return indeterminate.get(variable.slot());
    }
}
