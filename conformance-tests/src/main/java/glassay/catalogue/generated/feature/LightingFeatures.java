package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.Operand;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.raster.pixel.Rgba;
import glassay.state.Limit;
import glassay.state.value.Matrix;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Lights and materials. The terms of a colour add up to 1 at most, because clamping has scenes of its own. */
public final class LightingFeatures {
    public static final Feature LIGHTS = Feature.of(
            "lights", Stage.LIGHTS, LightingPictureRules.LIGHTING, (draft, dice) -> light(draft, dice, false));

    static final List<Feature> ALL = List.of(
            LIGHTS,
            Feature.of(
                    "spotlights",
                    Stage.LIGHTS,
                    LightingPictureRules.LIGHTING,
                    (draft, dice) -> light(draft, dice, true)),
            Feature.of("normals", Stage.NORMALS, TransformPictureRules.NORMALS, LightingFeatures::normals)
                    .needing(LIGHTS, GeometryFeatures.MODEL_VIEW),
            Feature.of("two-sides", Stage.SIDES, LightingPictureRules.TWO_SIDES, (draft, dice) -> {
                        draft.gl().glFrontFace(dice.pick(GL_CW, GL_CCW));
                        draft.pen.set(Command.LIGHT_MODEL, GL_LIGHT_MODEL_TWO_SIDE, Operand.token(GL_TRUE));
                    })
                    .needing(LIGHTS),
            Feature.of(
                            "color-material",
                            Stage.MATERIAL,
                            LightingPictureRules.COLOR_MATERIAL,
                            (draft, dice) -> draft.enable(GL_COLOR_MATERIAL))
                    .needing(LIGHTS),
            Feature.of(
                            "lit-alpha",
                            Stage.MATERIAL,
                            LightingPictureRules.LIT_ALPHA,
                            (draft, dice) -> draft.pen.set(
                                    Command.MATERIAL,
                                    GL_FRONT_AND_BACK,
                                    dice.pick(GL_DIFFUSE, GL_AMBIENT_AND_DIFFUSE),
                                    reflectance(dice, dice.real(0, 0.8f))))
                    .needing(LIGHTS)
                    .given(profile -> profile.surface().bits().alpha() > 1));

    /** How far a cosine stays from a step in the lighting equation: well beyond the error of a normal in bytes. */
    private static final double MARGIN = 0.04;

    private static final List<Integer> TERMS = List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR);

    private LightingFeatures() {}

    /** Sends normals that come out with length 1. Under a small scale they are too short to be sent as they are. */
    static void sendNormals(SceneBuilder draft) {
        boolean tiny = SceneBuilder.times(draft.modelView, Vector3D.PLUS_I, 0).getNorm() < 0.1;
        if (draft.normals.isEmpty()) {
            draft.normals = Optional.of(tiny ? Vector3D::normalize : UnaryOperator.identity());
            if (tiny) {
                draft.enable(GL_NORMALIZE);
            }
        }
    }

    private static void light(SceneBuilder draft, RandomSource dice, boolean spots) {
        int count = dice.between(1, 3);
        Deque<Operand> colors = colors(dice, count);
        sendNormals(draft);
        draft.enable(GL_LIGHTING);
        for (int term : TERMS) {
            draft.pen.set(Command.MATERIAL, GL_FRONT_AND_BACK, term, reflectance(dice, 1));
        }
        draft.pen.set(
                Command.MATERIAL,
                GL_FRONT_AND_BACK,
                GL_SHININESS,
                CallWriter.numbers(dice.oneIn(2) ? dice.between(1, 12) : dice.real(0.5f, 40)));
        draft.pen.set(Command.MATERIAL, GL_FRONT_AND_BACK, GL_EMISSION, colors.pop());
        draft.pen.set(Command.LIGHT_MODEL, GL_LIGHT_MODEL_AMBIENT, colors.pop());
        int first = dice.between(0, Limit.MAX_LIGHTS.minimum() - count);
        for (int light = GL_LIGHT0 + first; light < GL_LIGHT0 + first + count; light++) {
            for (int term : TERMS) {
                draft.pen.set(Command.LIGHT, light, term, colors.pop());
            }
            place(draft, dice, light, spots);
            draft.enable(light);
        }
    }

    /** The emission, the scene's ambient colour and the terms of each light. In each component a few of them dominate. */
    private static Deque<Operand> colors(RandomSource dice, int lights) {
        double[][] weights = new double[2 + TERMS.size() * lights][4];
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            double sum = 0;
            for (int term = 0; term < weights.length; term++) {
                boolean directed = term >= 2 && TERMS.get((term - 2) % TERMS.size()) != GL_AMBIENT;
                weights[term][channel] = Math.pow(dice.real(0.1f, 1), 4) * (directed ? 3 : 1);
                sum += weights[term][channel];
            }
            for (double[] color : weights) {
                color[channel] /= sum;
            }
        }
        return Arrays.stream(weights).map(CallWriter::numbers).collect(Collectors.toCollection(ArrayDeque::new));
    }

    private static Operand reflectance(RandomSource dice, float alpha) {
        return CallWriter.numbers(dice.real(0.5f, 1), dice.real(0.5f, 1), dice.real(0.5f, 1), alpha);
    }

    /** A light that grazes no vertex, where its highlight would come and go (ES 1.1 equation 2.2). */
    private static void place(SceneBuilder draft, RandomSource dice, int light, boolean spot) {
        List<Vector3D> eyes = draft.eyes();
        boolean near = spot || dice.oneIn(2);
        BiFunction<Vector3D, Integer, Vector3D> towards = (at, vertex) -> near ? at.subtract(eyes.get(vertex)) : at;
        Vector3D at = Mesh.clearOf(
                () -> Mesh.vector(dice, 4).add(new Vector3D(0, 0, near ? -SceneBuilder.NEAR + 2 : 3)),
                each -> IntStream.range(0, eyes.size()).allMatch(vertex -> {
                    Vector3D ray = towards.apply(each, vertex);
                    return ray.getNorm() > 1
                            && Math.abs(ray.normalize().dotProduct(draft.eyeNormals.get(vertex))) > MARGIN
                            && ray.normalize().getZ() > -0.8;
                }));
        Matrix fromEye = draft.modelView.inverse().orElseThrow();
        float w = near ? 1 : 0;
        draft.pen.set(
                Command.LIGHT,
                light,
                GL_POSITION,
                SceneBuilder.numbers(SceneBuilder.vec4(SceneBuilder.times(fromEye, at, w), w)));
        if (dice.oneIn(2)) {
            draft.pen.set(Command.LIGHT, light, GL_CONSTANT_ATTENUATION, CallWriter.numbers(dice.real(1, 1.3f)));
            draft.pen.set(Command.LIGHT, light, GL_LINEAR_ATTENUATION, CallWriter.numbers(dice.real(0, 0.1f)));
            draft.pen.set(Command.LIGHT, light, GL_QUADRATIC_ATTENUATION, CallWriter.numbers(dice.real(0, 0.02f)));
        }
        if (spot) {
            Vector3D aim = dice.pick(eyes).subtract(at).normalize().add(Mesh.vector(dice, 0.3f));
            float cutoff = Mesh.clearOf(
                    () -> dice.real(10, 90),
                    each -> eyes.stream()
                            .allMatch(eye ->
                                    Math.abs(Math.toDegrees(Vector3D.angle(aim, eye.subtract(at))) - each) > 1.5));
            draft.pen.set(
                    Command.LIGHT,
                    light,
                    GL_SPOT_DIRECTION,
                    CallWriter.numbers(SceneBuilder.times(fromEye, aim, 0).toArray()));
            draft.pen.set(Command.LIGHT, light, GL_SPOT_CUTOFF, CallWriter.numbers(cutoff));
            draft.pen.set(
                    Command.LIGHT,
                    light,
                    GL_SPOT_EXPONENT,
                    CallWriter.numbers(dice.oneIn(3) ? 0 : dice.real(0.5f, 12)));
        }
    }

    /** Normals of another length than 1, which either way of ES 1.1 §2.10.3 puts right. */
    private static void normals(SceneBuilder draft, RandomSource dice) {
        if (dice.oneIn(2)) {
            draft.enable(GL_NORMALIZE);
            draft.normals = Optional.of(normal -> normal.scalarMultiply(dice.real(0.2f, 3)));
        } else {
            draft.enable(GL_RESCALE_NORMAL);
            double length = SceneBuilder.times(
                            draft.modelView.inverse().orElseThrow().transposed(), Vector3D.PLUS_K, 0)
                    .getNorm();
            draft.normals = Optional.of(normal -> normal.scalarMultiply(length));
        }
    }
}
