package glassay.judge.envelope.primitive;

import static glassay.state.StateTable.*;

import glassay.raster.table.ActiveUnit;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a draw's vertices leave open. A current value is indeterminate after a draw with its array (ES 1.1 §2.8), and q is
 * free while coordinates are generated.
 *
 * @param lit whether the colours come from lighting
 * @param anyColor whether the colours could be anything
 * @param anyCoordinates the numbers of the units whose coordinates could be anything
 */
public record UndefinedAttributes(boolean lit, boolean anyColor, Set<Integer> anyCoordinates) {
    public static UndefinedAttributes ofRectangle(ContextState state) {
        return new UndefinedAttributes(false, isIndeterminate(state, CURRENT_COLOR), Set.of());
    }

    public static UndefinedAttributes ofArrays(ContextState state, List<ActiveUnit> units) {
        boolean lit = state.get(LIGHTING);
        boolean color = !state.get(Attribute.COLOR.enabled()) && isIndeterminate(state, CURRENT_COLOR);
        boolean normal = !state.get(Attribute.NORMAL.enabled()) && isIndeterminate(state, CURRENT_NORMAL);
        boolean material = state.get(COLOR_MATERIAL)
                ? color
                : isIndeterminate(state, MATERIAL_AMBIENT) || isIndeterminate(state, MATERIAL_DIFFUSE);
        Set<Integer> anyCoordinates = new HashSet<>();
        for (ActiveUnit unit : units) {
            if (hasAnyCoordinates(unit, normal)) {
                anyCoordinates.add(unit.number());
            }
        }
        return new UndefinedAttributes(lit, lit ? material || normal : color, anyCoordinates);
    }

    private static boolean hasAnyCoordinates(ActiveUnit unit, boolean anyNormal) {
        StateVector vector = unit.state();
        return vector.get(TEX_GEN)
                ? anyNormal || unit.texture().kind() != TextureKind.CUBE_MAP
                : !vector.get(Attribute.TEXTURE_COORD.enabled()) && vector.isIndeterminate(CURRENT_TEXTURE_COORDS);
    }

    private static boolean isIndeterminate(ContextState state, Variable<?> variable) {
        return state.vectorOf(variable).isIndeterminate(variable);
    }
}
