package glassay.model.primitive;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.Face;
import glassay.state.token.FogMode;
import glassay.state.token.Winding;
import glassay.state.variable.Variable;

/** The state that shapes points, lines and polygons, and fogs them (ES 1.1 §3.3 to §3.5 and §3.8). */
public final class Primitives extends Chapter {
    static final Rule POINT_POSITIVE = Rule.required("point.size", "A point size is positive.", ES.section("3.3"));
    static final Rule POINT_PARAMETER = Rule.required(
            "point.parameter",
            "glPointParameter takes only its four parameters, and the attenuation only in its vector form.",
            ES.section("3.3"));
    static final Rule POINT_RANGE = Rule.required(
            "point.range", "The bounds of the point size and the fade threshold are not negative.", ES.section("3.3"));
    static final Rule LINE_POSITIVE = Rule.required("line.width", "A line width is positive.", ES.section("3.4"));
    static final Rule WINDING =
            Rule.required("polygon.front-face", "glFrontFace takes only GL_CW and GL_CCW.", ES.section("2.12.1"));
    static final Rule CULLING = Rule.required(
            "polygon.cull-face", "glCullFace takes only the front, the back or both.", ES.section("3.5.1"));
    static final Rule FOG_PARAMETER = Rule.required(
            "fog.parameter",
            "glFog takes only its five parameters and three modes, and the colour only in its vector form.",
            ES.section("3.8"));
    static final Rule FOG_RANGE = Rule.required("fog.density", "The fog density is not negative.", ES.section("3.8"));

    public Primitives(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes pointSize(float size) {
        return store(validate().require(size > 0, POINT_POSITIVE, INVALID_VALUE), POINT_SIZE, size);
    }

    public Outcomes pointParameter(int pname, Values values) {
        float number = values.number(0);
        return switch (pname) {
            case GL_POINT_SIZE_MIN -> notNegative(POINT_SIZE_MIN, number, POINT_RANGE);
            case GL_POINT_SIZE_MAX -> notNegative(POINT_SIZE_MAX, number, POINT_RANGE);
            case GL_POINT_FADE_THRESHOLD_SIZE -> notNegative(POINT_FADE_THRESHOLD, number, POINT_RANGE);
            case GL_POINT_DISTANCE_ATTENUATION ->
                store(
                        validate().require(values.vector(), POINT_PARAMETER, INVALID_ENUM),
                        POINT_ATTENUATION,
                        values.numbers());
            default -> validate().refuse(POINT_PARAMETER, INVALID_ENUM);
        };
    }

    public Outcomes lineWidth(float width) {
        return store(validate().require(width > 0, LINE_POSITIVE, INVALID_VALUE), LINE_WIDTH, width);
    }

    public Outcomes frontFace(int mode) {
        return storeToken(FRONT_FACE, Winding.class, mode, WINDING);
    }

    public Outcomes cullFace(int mode) {
        return storeToken(CULL_FACE_MODE, Face.class, mode, CULLING);
    }

    public Outcomes polygonOffset(Values factorAndUnits) {
        return validate().then(POLYGON_OFFSET_FACTOR.rule(), () -> {
            state.set(POLYGON_OFFSET_FACTOR, factorAndUnits.number(0));
            state.set(POLYGON_OFFSET_UNITS, factorAndUnits.number(1));
        });
    }

    public Outcomes fog(int pname, Values values) {
        Validation check = validate();
        return switch (pname) {
            case GL_FOG_MODE -> store(check, FOG_MODE, check.token(FogMode.class, values, FOG_PARAMETER));
            case GL_FOG_DENSITY -> notNegative(FOG_DENSITY, values.number(0), FOG_RANGE);
            case GL_FOG_START -> store(check, FOG_START, values.number(0));
            case GL_FOG_END -> store(check, FOG_END, values.number(0));
            case GL_FOG_COLOR ->
                store(
                        check.require(values.vector(), FOG_PARAMETER, INVALID_ENUM),
                        FOG_COLOR,
                        values.numbers().clamped());
            default -> check.refuse(FOG_PARAMETER, INVALID_ENUM);
        };
    }

    private Outcomes notNegative(Variable<Float> variable, float number, Rule rule) {
        return store(validate().require(number >= 0, rule, INVALID_VALUE), variable, number);
    }
}
