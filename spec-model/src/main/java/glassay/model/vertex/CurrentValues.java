package glassay.model.vertex;

import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;

import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.token.GlError;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.OptionalInt;

/** The values that a vertex takes where no array gives one (ES 1.1 §2.7). */
public final class CurrentValues extends Chapter {
    static final Rule UNIT = Rule.undefined(
            "vertex.tex-coord-unit",
            "glMultiTexCoord4 for a texture unit that does not exist is undefined.",
            ES.section("2.7"));

    public CurrentValues(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes color(Values rgba) {
        return validate().then(CURRENT_COLOR.rule(), () -> {
            state.set(CURRENT_COLOR, rgba.color());
            trackColor();
        });
    }

    public Outcomes normal(Values xyz) {
        return store(validate(), CURRENT_NORMAL, xyz.numbers());
    }

    public Outcomes texCoord(int target, Values strq) {
        OptionalInt unit = capabilities.textureUnit(target);
        return unit.isEmpty()
                ? validate().refuse(UNIT, GlError.INVALID_ENUM).undefined(UNIT)
                : store(validate(), state.units().get(unit.getAsInt()), CURRENT_TEXTURE_COORDS, strq.numbers());
    }

    /** While colour material is on, two material colours follow the current colour (ES 1.1 §2.12.3). */
    public void trackColor() {
        if (state.get(COLOR_MATERIAL)) {
            StateVector context = state.vectorOf(CURRENT_COLOR);
            for (Variable<Vec4> material : List.of(MATERIAL_AMBIENT, MATERIAL_DIFFUSE)) {
                context.set(material, context.get(CURRENT_COLOR));
                if (context.isIndeterminate(CURRENT_COLOR)) {
                    context.makeIndeterminate(material);
                }
            }
        }
    }

    /** A draw leaves indeterminate each current value whose array is enabled (ES 1.1 §2.8). */
    public void afterDraw() {
        forget(Attribute.COLOR, CURRENT_COLOR);
        forget(Attribute.NORMAL, CURRENT_NORMAL);
        forget(Attribute.POINT_SIZE, POINT_SIZE);
        forget(Attribute.TEXTURE_COORD, CURRENT_TEXTURE_COORDS);
        trackColor();
    }

    private void forget(Attribute attribute, Variable<?> current) {
        for (StateVector vector : state.vectorsOf(current)) {
            if (vector.get(attribute.enabled())) {
                vector.makeIndeterminate(current);
            }
        }
    }
}
