package glassay.catalogue.texture;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.List;

/** The mirrored wrap mode as state. */
public final class MirroredRepeatCases {
    private static final List<Integer> AXES = List.of(GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T);

    private MirroredRepeatCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT);
        cases.addForms("set", Command.TEX_PARAMETER, (gl, form) -> {
            for (int axis : AXES) {
                gl.newTexture(GL_TEXTURE_2D);
                gl.send(form, GL_TEXTURE_2D, axis, Operand.token(GL_MIRRORED_REPEAT));
                get(gl, form.otherFormat());
            }
        });
        cases.addForms("get", Command.GET_TEX_PARAMETER, (gl, form) -> {
            set(gl, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
            AXES.forEach(axis -> gl.send(form, GL_TEXTURE_2D, axis, Operand.room(1)));
        });
        cases.add("own-object", gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, 7);
            set(gl, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT);
            gl.glBindTexture(GL_TEXTURE_2D, 8);
            gl.between(unused -> get(gl, NumberFormat.INT), () -> gl.glBindTexture(GL_TEXTURE_2D, 7));
        });

        Cases errors = cases.under("error")
                .before(gl -> set(gl, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT))
                .between(gl -> get(gl, NumberFormat.INT));
        errors.addEach(
                "desktop-mode", List.of(GL_CLAMP, GL_CLAMP_TO_BORDER), (gl, mode) -> set(gl, GL_TEXTURE_WRAP_S, mode));
        List<Integer> notAxes = List.of(GL_TEXTURE_WRAP_R, GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER);
        errors.addEach("pname", notAxes, (gl, pname) -> set(gl, pname, GL_MIRRORED_REPEAT));
        errors.add("scaled", gl -> gl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT << 16));
        errors.add("fraction", gl -> set(gl, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT + 0.25f));
    }

    private static void get(ScriptBuilder gl, NumberFormat format) {
        AXES.forEach(axis -> gl.send(Command.GET_TEX_PARAMETER, format, GL_TEXTURE_2D, axis, Operand.room(1)));
    }

    private static void set(ScriptBuilder gl, int pname, float value) {
        gl.glTexParameterf(GL_TEXTURE_2D, pname, value);
    }
}
