package glassay.raster.table;

import static glassay.state.StateTable.BLEND;
import static glassay.state.StateTable.BLEND_DST_ALPHA;
import static glassay.state.StateTable.BLEND_DST_RGB;
import static glassay.state.StateTable.BLEND_EQUATION_ALPHA;
import static glassay.state.StateTable.BLEND_EQUATION_RGB;
import static glassay.state.StateTable.BLEND_SRC_ALPHA;
import static glassay.state.StateTable.BLEND_SRC_RGB;
import static glassay.state.StateTable.COLOR_LOGIC_OP;

import glassay.state.ContextState;
import glassay.state.token.BlendEquation;

/** How one component is blended (ES 1.1 §4.1.7 and the Extension Pack's three blend extensions). */
public record BlendTerms(BlendEquation equation, BlendWeight source, BlendWeight destination) {
    public static boolean isEnabled(ContextState state) {
        return state.get(BLEND) && !state.get(COLOR_LOGIC_OP);
    }

    public static BlendTerms of(ContextState state, int channel) {
        boolean alpha = channel == 3;
        return new BlendTerms(
                state.get(alpha ? BLEND_EQUATION_ALPHA : BLEND_EQUATION_RGB),
                BlendWeight.of(state.get(alpha ? BLEND_SRC_ALPHA : BLEND_SRC_RGB), channel),
                BlendWeight.of(state.get(alpha ? BLEND_DST_ALPHA : BLEND_DST_RGB), channel));
    }
}
