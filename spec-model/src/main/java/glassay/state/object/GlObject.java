package glassay.state.object;

import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Optional;

/** An object with a name. It outlives its deletion where a framebuffer that is not bound still holds it. */
public abstract class GlObject {
    private final int name;
    private boolean deleted;

    GlObject(int name) {
        this.name = name;
    }

    public int name() {
        return name;
    }

    /** What a query of a binding reports: the name, or 0 for no object. */
    public static QueryValue nameOf(Optional<? extends GlObject> object) {
        return QueryValue.of(Quantity.OBJECT_NAME, object.map(GlObject::name).orElse(0));
    }

    public boolean isDeleted() {
        return deleted;
    }

    void markDeleted() {
        deleted = true;
    }
}
