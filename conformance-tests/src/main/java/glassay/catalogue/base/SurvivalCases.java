package glassay.catalogue.base;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateSetter;
import glassay.state.image.PalettedFormat;
import glassay.state.token.PrimitiveMode;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Calls whose result is undefined, but which must return. Each is the last call of its script (ES 1.1 §2.1.1). */
public final class SurvivalCases {
    private static final Map<String, Float> EXTREMES =
            Map.of("nan", Float.NaN, "infinity", Float.POSITIVE_INFINITY, "huge", Float.MAX_VALUE);

    private SurvivalCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("survival");
        SampleCalls.STATE_SETTERS.stream()
                .filter(setter -> setter.forms().get(0).format() == NumberFormat.FLOAT)
                .collect(Collectors.toMap(StateSetter::command, setter -> setter, (first, later) -> first))
                .forEach((command, setter) -> cases.add("nan." + command.stem(), gl -> sendNan(gl, setter)));
        EXTREMES.forEach((name, value) -> cases.add("vertices." + name, gl -> {
            gl.positions(4, 0, 0, 0, 1, value, 0.5f, 0, 1, 0.5f, -value, value, 1, 1, 1, 0, value, 0, 0, 0, 0);
            Arrays.stream(PrimitiveMode.values()).forEach(mode -> gl.glDrawArrays(mode.code(), 0, 5));
            gl.glFinish();
        }));
        cases.add("singular-model-view", gl -> {
            gl.glScalef(1, 0, 1);
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 2, 3, 4}, 0);
            gl.enable(GL_CLIP_PLANE0, GL_LIGHTING, GL_LIGHT0, GL_RESCALE_NORMAL);
            gl.drawBox(0, 0, 1, 1);
            gl.glFinish();
        });
        float[] crop = {0, 0.5f, 1, 1};
        cases.about(Extension.DRAW_TEXTURE)
                .add("crop-fraction", gl -> gl.glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, crop, 0));
        cases.add("rotation-without-axis", gl -> gl.glRotatef(30, 0, 0, 0));
        cases.add(
                "tex-coord-past-last-unit",
                gl -> gl.glMultiTexCoord4f(GL_TEXTURE0 + gl.capabilities().textureUnits(), 1, 2, 3, 4));
        cases.add("surplus-paletted-levels", gl -> {
            byte[] data = ClientImages.paletted(PalettedFormat.PALETTE4_RGBA8, 4, 4, 4);
            gl.palettedImage(GL_TEXTURE_2D, PalettedFormat.PALETTE4_RGBA8, 4, 4, 4, data);
        });
        cases.add("no-vertex-array", gl -> gl.glDrawArrays(GL_TRIANGLES, 0, 3));
        cases.add("negative-first-vertex", gl -> gl.glDrawArrays(GL_POINTS, -1, 1));
        cases.add(
                "float-bits-as-float",
                gl -> gl.glGetFloatv(GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES, new float[16], 0));
    }

    private static void sendNan(ScriptBuilder gl, StateSetter setter) {
        Object[] operands = Arrays.stream(setter.accepted().get(0))
                .map(operand -> operand instanceof Operand numbers
                        ? Operand.numbers(Arrays.stream(numbers.values())
                                .map(unused -> Double.NaN)
                                .toArray())
                        : operand)
                .toArray();
        gl.send(setter.forms().get(0), operands);
    }
}
