package glassay.raster.table;

import glassay.state.token.LogicOp;
import glassay.state.token.StencilAction;

/** The per-fragment rules that leave no latitude: stencil actions and logical operations (ES 1.1 §4.1). */
public final class IntegerRules {
    private IntegerRules() {}

    /** The next stencil value, before the write mask. All values are unsigned and at most {@code max}. */
    public static int stencil(StencilAction action, int stored, int reference, int max) {
        return switch (action) {
            case KEEP -> stored;
            case ZERO -> 0;
            case REPLACE -> reference;
            case INCR -> stored == max ? max : stored + 1;
            case DECR -> stored == 0 ? 0 : stored - 1;
            case INVERT -> ~stored & max;
            case INCR_WRAP -> (stored + 1) & max;
            case DECR_WRAP -> (stored - 1) & max;
        };
    }

    /** ES 1.1 table 4.2. A token's low four bits are its truth table. */
    public static int logic(LogicOp op, int source, int destination) {
        int table = op.code();
        return (source & destination & -(table & 1))
                | (source & ~destination & -(table >> 1 & 1))
                | (~source & destination & -(table >> 2 & 1))
                | (~source & ~destination & -(table >> 3 & 1));
    }
}
