package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.operand;
import static glassay.catalogue.generated.scene.SceneValues.times;
import static glassay.catalogue.generated.scene.SceneValues.vec4;
import static glassay.catalogue.generated.scene.SceneValues.vector;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Lights and materials. The terms of a colour add up to 1 at most, because clamping has scenes of its own. */
public final class LightingFeatures {
    public static final Feature LIGHTS =
            Feature.of("lights", Stage.LIGHTS, LightingPictureRules.LIGHTING, scene -> light(scene, false));

    static final List<Feature> ALL = List.of(
            LIGHTS,
            Feature.of("spotlights", Stage.LIGHTS, LightingPictureRules.LIGHTING, scene -> light(scene, true)),
            Feature.of("normals", Stage.NORMALS, TransformPictureRules.NORMALS, LightingFeatures::normals)
                    .requires(LIGHTS, GeometryFeatures.MODEL_VIEW),
            Feature.of("two-sides", Stage.SIDES, LightingPictureRules.TWO_SIDES, scene -> {
                        scene.send(Command.FRONT_FACE, Arbitraries.of(GL_CW, GL_CCW));
                        scene.set(Command.LIGHT_MODEL, GL_LIGHT_MODEL_TWO_SIDE, Operand.token(GL_TRUE));
                    })
                    .requires(LIGHTS),
            Feature.of(
                            "color-material",
                            Stage.MATERIAL,
                            LightingPictureRules.COLOR_MATERIAL,
                            scene -> scene.enable(GL_COLOR_MATERIAL))
                    .requires(LIGHTS),
            Feature.of("lit-alpha", Stage.MATERIAL, LightingPictureRules.LIT_ALPHA, LightingFeatures::alpha)
                    .requires(LIGHTS)
                    .onlyIf(capabilities -> capabilities.surface().bits().alpha() > 1));

    /** How far a cosine stays from a step in the lighting equation: well beyond the error of a normal in bytes. */
    private static final double MARGIN = 0.04;

    private static final Arbitrary<Operand> SHININESS = oneIn(2, numbers(between(1, 12)), numbers(real(0.5f, 40)));
    private static final List<Integer> TERMS = List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR);

    private LightingFeatures() {}

    /** Sends normals that come out with length 1. Under a small scale they are too short to be sent as they are. */
    static void sendNormals(SceneBuilder scene) {
        boolean tiny = times(scene.modelView, Vector3D.PLUS_I, 0).getNorm() < 0.1;
        if (scene.normals.isEmpty()) {
            scene.normals = Optional.of(tiny ? Vector3D::normalize : UnaryOperator.identity());
            if (tiny) {
                scene.enable(GL_NORMALIZE);
            }
        }
    }

    private static void light(SceneBuilder scene, boolean spots) {
        int count = scene.next(between(1, 3));
        Deque<Operand> colors = colors(scene, count);
        sendNormals(scene);
        scene.enable(GL_LIGHTING);
        for (int term : TERMS) {
            scene.set(Command.MATERIAL, GL_FRONT_AND_BACK, term, reflectance(1));
        }
        scene.set(Command.MATERIAL, GL_FRONT_AND_BACK, GL_SHININESS, SHININESS);
        scene.set(Command.MATERIAL, GL_FRONT_AND_BACK, GL_EMISSION, colors.pop());
        scene.set(Command.LIGHT_MODEL, GL_LIGHT_MODEL_AMBIENT, colors.pop());
        int first = scene.next(between(0, Limit.MAX_LIGHTS.minimum() - count));
        for (int light = GL_LIGHT0 + first; light < GL_LIGHT0 + first + count; light++) {
            for (int term : TERMS) {
                scene.set(Command.LIGHT, light, term, colors.pop());
            }
            place(scene, light, spots);
            scene.enable(light);
        }
    }

    /** The emission, the scene's ambient colour and the terms of each light. In each component a few of them dominate. */
    private static Deque<Operand> colors(SceneBuilder scene, int lights) {
        double[][] weights = new double[2 + TERMS.size() * lights][4];
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            double sum = 0;
            for (int term = 0; term < weights.length; term++) {
                boolean directed = term >= 2 && TERMS.get((term - 2) % TERMS.size()) != GL_AMBIENT;
                weights[term][channel] = Math.pow(scene.next(real(0.1f, 1)), 4) * (directed ? 3 : 1);
                sum += weights[term][channel];
            }
            for (double[] color : weights) {
                color[channel] /= sum;
            }
        }
        return Arrays.stream(weights).map(Operand::numbers).collect(Collectors.toCollection(ArrayDeque::new));
    }

    private static Arbitrary<Operand> reflectance(float alpha) {
        return numbers(real(0.5f, 1), real(0.5f, 1), real(0.5f, 1), alpha);
    }

    private static void alpha(SceneBuilder scene) {
        Arbitrary<Operand> color = dependent(real(0, 0.8f), LightingFeatures::reflectance);
        scene.set(Command.MATERIAL, GL_FRONT_AND_BACK, Arbitraries.of(GL_DIFFUSE, GL_AMBIENT_AND_DIFFUSE), color);
    }

    /** A light that grazes no vertex, where its highlight would come and go (ES 1.1 equation 2.2). */
    private static void place(SceneBuilder scene, int light, boolean spot) {
        List<Vector3D> eyes = scene.eyes();
        boolean near = spot || scene.next(FLAG);

        Vector3D center = new Vector3D(0, 0, near ? -SceneBuilder.NEAR + 2 : 3);
        Predicate<Vector3D> isClear =
                position -> IntStream.range(0, eyes.size()).allMatch(vertex -> {
                    Vector3D ray = near ? position.subtract(eyes.get(vertex)) : position;
                    return ray.getNorm() > 1
                            && Math.abs(ray.normalize().dotProduct(scene.eyeNormals.get(vertex))) > MARGIN
                            && ray.normalize().getZ() > -0.8;
                });
        Vector3D at = scene.next(vector(4).map(center::add).filter(isClear));
        Matrix fromEye = scene.modelView.inverse().orElseThrow();
        float w = near ? 1 : 0;
        scene.set(Command.LIGHT, light, GL_POSITION, operand(vec4(times(fromEye, at, w), w)));
        if (scene.next(FLAG)) {
            scene.set(Command.LIGHT, light, GL_CONSTANT_ATTENUATION, numbers(real(1, 1.3f)));
            scene.set(Command.LIGHT, light, GL_LINEAR_ATTENUATION, numbers(real(0, 0.1f)));
            scene.set(Command.LIGHT, light, GL_QUADRATIC_ATTENUATION, numbers(real(0, 0.02f)));
        }
        if (spot) {
            Vector3D aim =
                    scene.next(Arbitraries.of(eyes)).subtract(at).normalize().add(scene.next(vector(0.3f)));
            Arbitrary<Float> cutoffs = real(10, 90)
                    .filter(cutoff -> eyes.stream()
                            .allMatch(eye ->
                                    Math.abs(Math.toDegrees(Vector3D.angle(aim, eye.subtract(at))) - cutoff) > 1.5));
            scene.set(
                    Command.LIGHT,
                    light,
                    GL_SPOT_DIRECTION,
                    Operand.numbers(times(fromEye, aim, 0).toArray()));
            scene.set(Command.LIGHT, light, GL_SPOT_CUTOFF, numbers(cutoffs));
            scene.set(Command.LIGHT, light, GL_SPOT_EXPONENT, oneIn(3, numbers(0), numbers(real(0.5f, 12))));
        }
    }

    /** Normals of another length than 1, which either way of ES 1.1 §2.10.3 puts right. */
    private static void normals(SceneBuilder scene) {
        if (scene.next(FLAG)) {
            scene.enable(GL_NORMALIZE);
            RandomSource random = scene.random();
            scene.normals = Optional.of(normal -> normal.scalarMultiply(random.next(real(0.2f, 3))));
        } else {
            scene.enable(GL_RESCALE_NORMAL);
            double length = times(scene.modelView.inverse().orElseThrow().transposed(), Vector3D.PLUS_K, 0)
                    .getNorm();
            scene.normals = Optional.of(normal -> normal.scalarMultiply(length));
        }
    }
}
