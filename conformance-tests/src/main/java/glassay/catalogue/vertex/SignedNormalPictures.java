package glassay.catalogue.vertex;

import static javax.microedition.khronos.opengles.GL10.GL_EMISSION;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_NORMAL_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.lighting.LightingPictures;
import glassay.judge.envelope.range.Allowance;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.token.ComponentType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Byte and short normals, magnified until a part of one step of theirs shows as a colour (ES 1.1 table 2.7). */
public final class SignedNormalPictures {
    /** The most by which a component near 1 can be magnified before the error of arithmetic outgrows that of lighting. */
    private static final int LARGE_GAIN = (int) (Allowance.LIGHTING_ERROR.value() / Allowance.arithmetic(1));

    private SignedNormalPictures() {}

    public static void addTo(Cases all) {
        all.addPicture("picture.arrays.signed-normals", VertexPictureRules.SIGNED_NORMALS, grid -> {
            grid.setUp(LightingPictures::showNormals);
            for (ComponentType type : List.of(ComponentType.BYTE, ComponentType.SHORT)) {
                int half = 1 << (Byte.SIZE * type.bytes() - 1);
                for (int sign : List.of(1, -1)) {
                    // Table 2.7 gives c and its complement the same magnitude.
                    IntUnaryOperator signed = c -> sign > 0 ? c : ~c;
                    nearZero(
                            grid,
                            type,
                            sign * half / 2f,
                            IntStream.of(0, 1, 0).map(signed).toArray());
                    nearOne(
                            grid,
                            type,
                            sign * LARGE_GAIN,
                            IntStream.of(half - 1, half - 1 - half / 256, half / 2)
                                    .map(signed)
                                    .toArray());
                }
            }
        });
    }

    /** The components show as a quarter, three quarters and a quarter. */
    private static void nearZero(TileGrid grid, ComponentType type, float gain, int[] normal) {
        grid.variantsAfter(magnified(gain, new float[3]))
                .tile(label(type, normal), fromArray(type, normal))
                .fault("c is divided by the largest value", fromFloats(normal, c -> 2.0 * c / (range(type) - 1)));
    }

    /** The emission takes away all but a half of each magnified component. */
    private static void nearOne(TileGrid grid, ComponentType type, float gain, int[] normal) {
        float[] emission = new float[3];
        IntStream.range(0, 3)
                .forEach(axis -> emission[axis] = (float) (0.5 - gain * (2.0 * normal[axis] + 1) / range(type)));
        grid.variantsAfter(magnified(gain, emission))
                .tile(label(type, normal), fromArray(type, normal))
                .faultIf(
                        type == ComponentType.BYTE,
                        "2c + 1 is divided by 256",
                        fromFloats(normal, c -> (2.0 * c + 1) / 256))
                .faultIf(
                        type == ComponentType.SHORT,
                        "the low byte is dropped",
                        fromFloats(normal, c -> (2.0 * (c >> 8) + 1) / 255));
    }

    /** Colours need reach only 2^10 (§2.1.1), so the model-view matrix magnifies. The projection puts the square back. */
    private static Drawing magnified(float gain, float[] emission) {
        return (gl, box) -> {
            gl.resetMatrix(GL_PROJECTION);
            gl.glScalef(gain, gain, gain);
            gl.resetMatrix(GL_MODELVIEW);
            gl.glScalef(1 / gain, 1 / gain, 1 / gain);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, Arrays.copyOf(emission, 4), 0);
        };
    }

    private static Drawing fromArray(ComponentType type, int[] normal) {
        int[] all = IntStream.range(0, 3 * ShownArray.CORNERS)
                .map(i -> normal[i % 3])
                .toArray();
        return (gl, box) -> {
            gl.glNormalPointer(
                    type.code(), 0, type == ComponentType.BYTE ? ScriptBuilder.bytes(all) : ScriptBuilder.shorts(all));
            gl.withArray(GL_NORMAL_ARRAY, gl::fill);
        };
    }

    private static Drawing fromFloats(int[] normal, IntToDoubleFunction conversion) {
        double[] converted = Arrays.stream(normal).mapToDouble(conversion).toArray();
        return (gl, box) -> {
            gl.glNormal3f((float) converted[0], (float) converted[1], (float) converted[2]);
            gl.fill();
        };
    }

    private static int range(ComponentType type) {
        return (1 << (Byte.SIZE * type.bytes())) - 1;
    }

    private static String label(ComponentType type, int[] normal) {
        return Arrays.toString(normal) + " of GL_" + type;
    }
}
