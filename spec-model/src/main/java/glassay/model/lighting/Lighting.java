package glassay.model.lighting;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.api.NumberFormat;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.model.vertex.CurrentValues;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.ShadeModel;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.OptionalInt;

/** The lighting parameters (ES 1.1 §2.12.2). */
public final class Lighting extends Chapter {
    static final Rule LIGHT = Rule.required(
            "lighting.light", "The light commands take only the lights that exist.", ES.section("2.12.2"));
    static final Rule PARAMETER = Rule.required(
            "lighting.parameter",
            "Each lighting command takes only its own parameters, and those with several values only in its vector form.",
            ES.section("2.12.2"));
    static final Rule RANGE = Rule.required(
            "lighting.range",
            "Exponents lie in [0, 128], a cutoff in [0, 90] or at 180, and attenuation is not negative.",
            ES.section("table 2.8"));
    static final Rule FACE = Rule.required(
            "lighting.face",
            "A material is set for GL_FRONT_AND_BACK only, and queried for GL_FRONT or GL_BACK only.",
            ES.section("2.12.2 and 6.1.3"));
    static final Rule SHADING = Rule.required(
            "lighting.shade-model", "glShadeModel takes only GL_FLAT and GL_SMOOTH.", ES.section("2.12.6"));

    private final CurrentValues currentValues;

    public Lighting(ContextState state, Decisions decisions, CurrentValues currentValues) {
        super(state, decisions);
        this.currentValues = currentValues;
    }

    public Outcomes light(int name, int pname, Values values) {
        Validation check = validate();
        StateVector light = light(check, name);
        float number = values.number(0);
        Vec4 vector = values.numbers();
        Matrix modelView = state.get(MODELVIEW).top();
        return switch (pname) {
            case GL_AMBIENT -> store(vector(check, values), light, LIGHT_AMBIENT, vector);
            case GL_DIFFUSE -> store(vector(check, values), light, LIGHT_DIFFUSE, vector);
            case GL_SPECULAR -> store(vector(check, values), light, LIGHT_SPECULAR, vector);
            case GL_POSITION -> store(vector(check, values), light, LIGHT_POSITION, modelView.times(vector));
            case GL_SPOT_DIRECTION ->
                store(
                        vector(check, values),
                        light,
                        SPOT_DIRECTION,
                        modelView.times(new Vec4(vector.x(), vector.y(), vector.z(), 0)));
            case GL_SPOT_EXPONENT -> store(within(check, number, 128), light, SPOT_EXPONENT, number);
            case GL_SPOT_CUTOFF -> store(number == 180 ? check : within(check, number, 90), light, SPOT_CUTOFF, number);
            case GL_CONSTANT_ATTENUATION ->
                store(within(check, number, Float.MAX_VALUE), light, CONSTANT_ATTENUATION, number);
            case GL_LINEAR_ATTENUATION ->
                store(within(check, number, Float.MAX_VALUE), light, LINEAR_ATTENUATION, number);
            case GL_QUADRATIC_ATTENUATION ->
                store(within(check, number, Float.MAX_VALUE), light, QUADRATIC_ATTENUATION, number);
            default -> check.refuse(PARAMETER, INVALID_ENUM);
        };
    }

    public Outcomes getLight(int name, int pname, NumberFormat format) {
        Validation check = validate();
        return read(check, light(check, name), QueryGroup.LIGHT, pname, format, PARAMETER);
    }

    public Outcomes material(int face, int pname, Values values) {
        Validation check = validate().require(face == GL_FRONT_AND_BACK, FACE, INVALID_ENUM);
        if (pname == GL_SHININESS) {
            return store(within(check, values.number(0), 128), MATERIAL_SHININESS, values.number(0));
        }
        List<Variable<Vec4>> colors = switch (pname) {
            case GL_AMBIENT -> List.of(MATERIAL_AMBIENT);
            case GL_DIFFUSE -> List.of(MATERIAL_DIFFUSE);
            case GL_AMBIENT_AND_DIFFUSE -> List.of(MATERIAL_AMBIENT, MATERIAL_DIFFUSE);
            case GL_SPECULAR -> List.of(MATERIAL_SPECULAR);
            case GL_EMISSION -> List.of(MATERIAL_EMISSION);
            default -> List.of();
        };
        if (colors.isEmpty()) {
            return check.refuse(PARAMETER, INVALID_ENUM);
        }
        return vector(check, values).then(colors.get(0).rule(), () -> {
            colors.forEach(color -> state.set(color, values.numbers()));
            currentValues.trackColor();
        });
    }

    public Outcomes getMaterial(int face, int pname, NumberFormat format) {
        Validation check = validate().require(face == GL_FRONT || face == GL_BACK, FACE, INVALID_ENUM);
        return read(check, state.vectorOf(MATERIAL_AMBIENT), QueryGroup.MATERIAL, pname, format, PARAMETER);
    }

    public Outcomes lightModel(int pname, Values values) {
        return switch (pname) {
            case GL_LIGHT_MODEL_AMBIENT -> store(vector(validate(), values), LIGHT_MODEL_AMBIENT, values.numbers());
            case GL_LIGHT_MODEL_TWO_SIDE -> store(validate(), LIGHT_MODEL_TWO_SIDE, values.unscaled() != 0);
            default -> validate().refuse(PARAMETER, INVALID_ENUM);
        };
    }

    public Outcomes shadeModel(int mode) {
        return storeToken(SHADE_MODEL, ShadeModel.class, mode, SHADING);
    }

    private StateVector light(Validation check, int name) {
        OptionalInt index = capabilities.light(name);
        check.require(index.isPresent(), LIGHT, INVALID_ENUM);
        return state.light(index.orElse(0));
    }

    private static Validation vector(Validation check, Values values) {
        return check.require(values.vector(), PARAMETER, INVALID_ENUM);
    }

    private static Validation within(Validation check, float number, float maximum) {
        return check.require(number >= 0 && number <= maximum, RANGE, INVALID_VALUE);
    }
}
