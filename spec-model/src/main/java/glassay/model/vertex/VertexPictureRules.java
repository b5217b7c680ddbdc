package glassay.model.vertex;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.GL15;

import glassay.rule.Rule;

/** The rules of vertex data that only a picture can show to be broken. */
public final class VertexPictureRules {

    public static final Rule ARRAYS = Rule.required(
            "picture.arrays",
            "A draw takes each element of an array by the array's type, size and stride.",
            ES.section("2.8"));
    public static final Rule SIGNED_NORMALS = Rule.required(
            "picture.signed-normals",
            "A byte or short c in a normal array stands for (2c + 1) / (2^b - 1), so that none stands for zero.",
            ES.section("2.8 and table 2.7"));
    public static final Rule NO_POSITIONS = Rule.required(
            "picture.no-vertex-array",
            "While the vertex array is disabled a draw has no vertices, and so makes no primitive, not even a point.",
            GL15.section("2.8").inferred("An array element issues a vertex only if the vertex array is enabled."));
    public static final Rule CURRENT_VALUES = Rule.required(
            "picture.current-values",
            "A vertex takes the current colour and normal where their arrays are disabled.",
            ES.section("2.7 and 2.8"));
    public static final Rule CALL_TIME = Rule.required(
            "picture.call-time",
            "A command takes its data when it is called, and a draw takes the arrays then too. No later change to memory or to an object reaches it.",
            ES.section("2.1"));
    public static final Rule ORDER = Rule.required(
            "picture.order",
            "Each primitive is drawn completely before the next can affect the framebuffer, within one draw too.",
            ES.section("2.1"));
    public static final Rule ANY_CONTEXT = Rule.required(
            "picture.repeatable-anew",
            "The same commands draw the same pixels in each fresh context on the same kind of surface.",
            ES.section("A.1")
                    .inferred(
                            "Fresh contexts start from the same state, although §A.3 states its rules for one context only."));
    public static final Rule ANY_FORM = Rule.required(
            "picture.any-form",
            "Forms of a command that set the same values lead to the same pixels.",
            ES.section("2.3 and A.1")
                    .inferred(
                            "The forms differ only in how arguments are supplied, and the same state must give the same pixels."));

    private VertexPictureRules() {}
}
