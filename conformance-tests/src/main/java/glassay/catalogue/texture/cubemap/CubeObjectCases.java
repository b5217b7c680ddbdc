package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import java.util.List;
import java.util.function.Consumer;

/** Cube maps as objects: their binding, enable and parameters, each apart from the 2D texture's. */
public final class CubeObjectCases {
    private static final int CUBE = GL_TEXTURE_CUBE_MAP;
    private static final List<Integer> PARAMETERS =
            List.of(GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T);
    private static final List<Integer> SOME_FACES =
            List.of(GL_TEXTURE_CUBE_MAP_POSITIVE_X, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z);

    private CubeObjectCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("cube-map").about(Extension.TEXTURE_CUBE_MAP);
        Consumer<ScriptBuilder> bind = gl -> gl.glBindTexture(CUBE, 7);
        GetterCases.addState(cases, bind.andThen(gl -> gl.glEnable(CUBE)), GL_TEXTURE_BINDING_CUBE_MAP, CUBE);
        GetterCases.addLimits(cases, GL_MAX_CUBE_MAP_TEXTURE_SIZE);
        addBindings(cases.under("bind"));
        addParameters(cases.under("parameter"));
        cases.add("enable.each-unit", gl -> enableEachUnit(gl, CUBE));
        cases.between(gl -> gl.glIsEnabled(CUBE)).addEach("enable.face", SOME_FACES, ScriptBuilder::glEnable);
    }

    /** Turns a capability on and off in each unit, and looks at every unit each time. */
    static void enableEachUnit(ScriptBuilder gl, int capability) {
        Runnable look = () -> gl.onEachUnit(unit -> {
            gl.glIsEnabled(capability);
            gl.glIsEnabled(GL_TEXTURE_2D);
        });
        for (int unit = 0; unit < gl.capabilities().textureUnits(); unit++) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glEnable(capability);
            look.run();
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glDisable(capability);
        }
        look.run();
    }

    private static void addBindings(Cases cases) {
        cases.add("each-unit", gl -> {
            gl.onEachUnit(unit -> {
                gl.glBindTexture(CUBE, 40 + unit);
                gl.glBindTexture(GL_TEXTURE_2D, 80 + unit);
            });
            gl.onEachUnit(unit -> getBindings(gl));
        });
        cases.add("creates", gl -> {
            int name = gl.genTexture();
            gl.between(unused -> gl.glIsTexture(name), () -> gl.glBindTexture(CUBE, name));
            gl.between(CubeObjectCases::getBindings, () -> gl.glBindTexture(CUBE, 0));
        });
        cases.add("deleted-in-every-unit", gl -> {
            gl.onEachUnit(unit -> gl.glBindTexture(CUBE, 7));
            gl.glDeleteTextures(1, new int[] {7}, 0);
            gl.onEachUnit(unit -> getBindings(gl));
            gl.between(CubeObjectCases::getBindings, () -> gl.glBindTexture(GL_TEXTURE_2D, 7));
        });
        cases.addEach("other-kind", List.of(GL_TEXTURE_2D, CUBE), (gl, target) -> {
            gl.glBindTexture(GL_TEXTURE_2D, 7);
            gl.glBindTexture(CUBE, 8);
            gl.between(CubeObjectCases::getBindings, () -> gl.glBindTexture(target, target == GL_TEXTURE_2D ? 8 : 7));
        });
        Consumer<ScriptBuilder> bindings = CubeObjectCases::getBindings;
        cases.between(bindings.andThen(gl -> gl.glIsTexture(7)))
                .addEach("face", SOME_FACES, (gl, face) -> gl.glBindTexture(face, 7));
    }

    private static void addParameters(Cases cases) {
        cases.addForms("set", Command.TEX_PARAMETER, (gl, form) -> {
            gl.glBindTexture(CUBE, 7);
            gl.send(form, CUBE, GL_TEXTURE_MIN_FILTER, token(GL_LINEAR_MIPMAP_NEAREST));
            gl.send(form, CUBE, GL_TEXTURE_MAG_FILTER, token(GL_NEAREST));
            gl.send(form, CUBE, GL_TEXTURE_WRAP_T, token(GL_CLAMP_TO_EDGE));
            getParameters(gl, form.otherFormat());
        });
        cases.addForms("get", Command.GET_TEX_PARAMETER, (gl, form) -> {
            Consumer<ScriptBuilder> read = unused -> PARAMETERS.forEach(pname -> gl.send(form, CUBE, pname, room(1)));
            gl.between(read, () -> gl.newTexture(CUBE));
        });
        cases.add("own-object", gl -> {
            gl.glTexParameterf(CUBE, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            getParameters(gl, NumberFormat.INT);
            gl.glBindTexture(CUBE, 7);
            gl.between(unused -> getParameters(gl, NumberFormat.INT), () -> gl.glBindTexture(CUBE, 0));
        });
        Consumer<ScriptBuilder> parameters = gl -> getParameters(gl, NumberFormat.INT);
        cases.before(gl -> gl.newTexture(CUBE))
                .between(parameters)
                .addEach(
                        "wrap",
                        List.of(GL_REPEAT, GL_MIRRORED_REPEAT),
                        (gl, mode) -> gl.glTexParameterf(CUBE, GL_TEXTURE_WRAP_S, mode));
        cases.add("wrap-r", gl -> gl.glTexParameterf(CUBE, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE));
        int filter = GL_TEXTURE_MAG_FILTER;
        cases.between(parameters)
                .addEach("set-face", SOME_FACES, (gl, face) -> gl.glTexParameterf(face, filter, GL_NEAREST));
        cases.addEach("get-face", SOME_FACES, (gl, face) -> gl.getInteger(Command.GET_TEX_PARAMETER, face, filter));
    }

    private static void getBindings(ScriptBuilder gl) {
        gl.getIntegers(GL_TEXTURE_BINDING_CUBE_MAP, GL_TEXTURE_BINDING_2D);
    }

    private static void getParameters(ScriptBuilder gl, NumberFormat format) {
        for (int target : List.of(CUBE, GL_TEXTURE_2D)) {
            PARAMETERS.forEach(pname -> gl.send(Command.GET_TEX_PARAMETER, format, target, pname, room(1)));
        }
    }
}
