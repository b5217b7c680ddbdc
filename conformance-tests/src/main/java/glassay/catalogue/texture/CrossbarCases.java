package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.RED;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Other units' textures as sources of a combiner. */
public final class CrossbarCases {
    private static final List<Integer> SOURCES =
            List.of(GL_SRC0_RGB, GL_SRC1_RGB, GL_SRC2_RGB, GL_SRC0_ALPHA, GL_SRC1_ALPHA, GL_SRC2_ALPHA);

    private CrossbarCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("crossbar").about(Extension.TEXTURE_ENV_CROSSBAR);
        cases.addForms("set", Command.TEX_ENV, (gl, form) -> {
            for (int source : SOURCES) {
                for (int unit = 0; unit < gl.capabilities().textureUnits(); unit++) {
                    gl.send(form, GL_TEXTURE_ENV, source, token(GL_TEXTURE0 + unit));
                    get(gl, form.otherFormat(), source);
                }
                SOURCES.forEach(each -> get(gl, form.otherFormat(), each));
            }
        });
        cases.addForms("get", Command.GET_TEX_ENV, (gl, form) -> {
            setAll(gl, 1);
            SOURCES.forEach(source -> gl.send(form, GL_TEXTURE_ENV, source, room(1)));
        });
        cases.add("each-unit", gl -> {
            gl.onEachUnit(unit -> setAll(gl, unit + 1));
            gl.onEachUnit(unit -> getAll(gl));
        });
        cases.add("back-to-core-sources", gl -> {
            setAll(gl, 0);
            SOURCES.forEach(source -> gl.glTexEnvf(GL_TEXTURE_ENV, source, GL_TEXTURE));
            getAll(gl);
        });
        cases.add("disabled-unit-is-no-error", gl -> {
            gl.newTexture(PixelFormat.RGBA_8888, 2, 2);
            gl.glEnable(GL_TEXTURE_2D);
            gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            gl.glTexEnvf(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE1);
            gl.drawBox(RED, 0, 0, 1, 1);
        });
        addErrors(cases.under("error"));
    }

    private static void addErrors(Cases cases) {
        Cases errors = cases.between(CrossbarCases::getAll);
        addBadUnit(errors, "at-limit", units -> GL_TEXTURE0 + units);
        addBadUnit(errors, "past-limit", units -> GL_TEXTURE0 + units + 1);
        addBadUnit(errors, "last-token", units -> GL_TEXTURE31);
        addBadUnit(errors, "past-last-token", units -> GL_TEXTURE31 + 1);
        addBadUnit(errors, "before-first-token", units -> GL_TEXTURE0 - 1);
        errors.add("scaled", gl -> gl.glTexEnvx(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE1 << 16));
        for (int pname : List.of(GL_TEXTURE_ENV_MODE, GL_COMBINE_RGB, GL_OPERAND0_RGB, GL_OPERAND1_ALPHA)) {
            cases.between(gl -> get(gl, NumberFormat.INT, pname))
                    .add(
                            "not-a-source." + TokenNames.slug(pname),
                            gl -> gl.glTexEnvf(GL_TEXTURE_ENV, pname, GL_TEXTURE1));
        }
    }

    private static void addBadUnit(Cases errors, String name, IntUnaryOperator ofUnits) {
        errors.addEach(name, List.of(GL_SRC1_RGB, GL_SRC2_ALPHA), (gl, source) -> {
            int token = ofUnits.applyAsInt(gl.capabilities().textureUnits());
            gl.glTexEnvf(GL_TEXTURE_ENV, source, token);
        });
    }

    /** Gives neighbouring sources different units, from the given one on. */
    private static void setAll(ScriptBuilder gl, int firstUnit) {
        for (int i = 0; i < SOURCES.size(); i++) {
            gl.glTexEnvf(GL_TEXTURE_ENV, SOURCES.get(i), (float)
                    (GL_TEXTURE0 + (firstUnit + i) % gl.capabilities().textureUnits()));
        }
    }

    private static void getAll(ScriptBuilder gl) {
        SOURCES.forEach(source -> get(gl, NumberFormat.INT, source));
    }

    private static void get(ScriptBuilder gl, NumberFormat format, int pname) {
        gl.send(Command.GET_TEX_ENV, format, GL_TEXTURE_ENV, pname, room(1));
    }
}
