package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;
import static glassay.catalogue.kit.TextureSteps.FACES;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.judge.execution.Execution;
import glassay.model.texture.CubeMapPictureRules;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** Texture coordinate generation. */
public final class TexGenCases {
    private static final int MODE = GL_TEXTURE_GEN_MODE;
    private static final List<Integer> MODES = List.of(GL_NORMAL_MAP, GL_REFLECTION_MAP);

    private TexGenCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("texgen").about(Extension.TEXTURE_CUBE_MAP);
        cases.addForms("mode", Command.TEX_GEN, (gl, form) -> {
            for (int mode : MODES) {
                gl.send(form, GL_STR, MODE, token(mode));
                gl.send(Command.GET_TEX_GEN, form.otherFormat(), GL_STR, MODE, room(1));
            }
        });
        cases.addForms("get", Command.GET_TEX_GEN, (gl, form) -> {
            gl.send(form, GL_STR, MODE, room(1));
            gl.send(Command.TEX_GEN, form.otherFormat(), GL_STR, MODE, token(GL_NORMAL_MAP));
            gl.send(form, GL_STR, MODE, room(1));
        });
        cases.add("khronos-coord", gl -> {
            gl.glTexGeni(GL_TEXTURE_GEN_STR, MODE, GL_NORMAL_MAP);
            get(gl, GL_TEXTURE_GEN_STR);
            gl.glTexGenf(GL_TEXTURE_GEN_STR, MODE, GL_REFLECTION_MAP);
            get(gl, GL_TEXTURE_GEN_STR);
        });
        cases.between(gl -> get(gl, GL_STR))
                .add("both-coords", gl -> gl.glTexGeni(GL_TEXTURE_GEN_STR, MODE, GL_NORMAL_MAP));
        addWithCoord(cases, "each-unit", (gl, coord) -> {
            gl.onEachUnit(unit -> get(gl, coord));
            // The client's active unit must have no say.
            gl.glClientActiveTexture(GL_TEXTURE1);
            gl.onEachUnit(unit -> gl.glTexGeni(coord, MODE, MODES.get(Integer.bitCount(unit) % 2)));
            gl.onEachUnit(unit -> get(gl, coord));
        });
        cases.add("enable.each-unit", gl -> CubeObjectCases.enableEachUnit(gl, GL_TEXTURE_GEN_STR));
        GetterCases.addState(cases.under("enable"), gl -> gl.glEnable(GL_TEXTURE_GEN_STR), GL_TEXTURE_GEN_STR);
        addErrors(cases.under("error"));
        addWithCoord(
                cases.showing(CubeMapPictureRules.NORMAL_MAP),
                "picture.normal-map",
                (gl, coord) -> picture(gl, coord, GL_NORMAL_MAP));
        addWithCoord(
                cases.showing(CubeMapPictureRules.REFLECTION_MAP),
                "picture.reflection-map",
                (gl, coord) -> picture(gl, coord, GL_REFLECTION_MAP));
    }

    private static void addErrors(Cases cases) {
        List<Integer> coords = List.of(GL_S, GL_T, GL_R, GL_Q, 0);
        for (int bad : coords) {
            addRefused(
                    cases, "coord." + TokenNames.slug(bad), (gl, coord) -> gl.glTexGeni(bad, MODE, GL_REFLECTION_MAP));
        }
        for (int bad : List.of(GL_EYE_LINEAR, GL_OBJECT_LINEAR, GL_SPHERE_MAP, 0)) {
            addRefused(cases, "mode." + TokenNames.slug(bad), (gl, coord) -> gl.glTexGeni(coord, MODE, bad));
        }
        for (int bad : List.of(GL_OBJECT_PLANE, GL_EYE_PLANE, GL_TEXTURE_ENV_MODE)) {
            String name = "pname." + TokenNames.slug(bad);
            Operand plane = token(GL_REFLECTION_MAP, 0, 0, 0);
            NumberFormat format = NumberFormat.FLOAT;
            addRefused(cases, name, (gl, coord) -> gl.send(Command.TEX_GEN, format, coord, bad, plane));
            addWithCoord(
                    cases, "get-" + name, (gl, coord) -> gl.send(Command.GET_TEX_GEN, format, coord, bad, room(4)));
        }
        for (CallForm form : CallForm.of(Command.TEX_GEN)) {
            addRefused(cases, "form." + form.id(), (gl, coord) -> gl.send(form, coord, MODE, token(GL_REPEAT)));
        }
        addRefused(cases, "scaled", (gl, coord) -> gl.glTexGenx(coord, MODE, GL_REFLECTION_MAP << 16));
        addRefused(cases, "fraction", (gl, coord) -> gl.glTexGenf(coord, MODE, GL_REFLECTION_MAP + 0.25f));
        cases.addEach("get-coord", coords, TexGenCases::get);
        List<Integer> notEnables =
                List.of(GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q, GL_STR);
        cases.addEach("enable", notEnables, (gl, capability) -> {
            gl.glIsEnabled(capability);
            gl.between(unused -> gl.glIsEnabled(GL_TEXTURE_GEN_STR), () -> gl.glEnable(capability));
        });
    }

    private static void addRefused(Cases cases, String name, ObjIntConsumer<ScriptBuilder> call) {
        addWithCoord(cases, name, (gl, coord) -> {
            gl.glTexGeni(coord, MODE, GL_NORMAL_MAP);
            gl.between(unused -> get(gl, coord), () -> call.accept(gl, coord));
        });
    }

    /** Adds a case that uses whichever coordinate works, so that a broken GL_STR fails only the cases about it. */
    private static void addWithCoord(Cases cases, String name, ObjIntConsumer<ScriptBuilder> script) {
        cases.addCheck(name, device -> {
            IntFunction<Procedure> withCoord = coord ->
                    Procedure.record(device, device.surface(), ScriptBuilder.class, gl -> script.accept(gl, coord));
            return attempt(device, GL_STR)
                    .then(first -> works(first)
                            ? withCoord.apply(GL_STR)
                            : attempt(device, GL_TEXTURE_GEN_STR)
                                    .then(second -> withCoord.apply(works(second) ? GL_TEXTURE_GEN_STR : GL_STR)));
        });
    }

    private static Procedure attempt(Capabilities device, int coord) {
        return Procedure.record(
                device, device.surface(), ScriptBuilder.class, gl -> gl.glTexGeni(coord, MODE, GL_NORMAL_MAP));
    }

    private static boolean works(Execution attempt) {
        return attempt.judgement().findings().isEmpty();
    }

    /** One stripe for each normal, on a cube whose faces differ. Every direction points at the middle of a face. */
    private static void picture(ScriptBuilder gl, int coord, int mode) {
        int[] colors = {Colors.RED, Colors.CYAN, Colors.GREEN, Colors.MAGENTA, Colors.BLUE, Colors.YELLOW};
        gl.newTexture(GL_TEXTURE_CUBE_MAP);
        FACES.forEach(face -> gl.flatImage(face, 0, 2, 2, colors[FACES.indexOf(face)]));
        gl.glEnable(GL_TEXTURE_CUBE_MAP);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glTexGeni(coord, MODE, mode);
        gl.glEnable(GL_TEXTURE_GEN_STR);
        gl.beginDistantScene(16);
        gl.clear(Colors.BLACK);
        // Seen along -z, a mirror that leans by 45 degrees shows what lies to that side.
        float side = mode == GL_NORMAL_MAP ? 1 : (float) Math.sqrt(0.5);
        float front = mode == GL_NORMAL_MAP ? 0 : side;
        float[][] normals = {
            {side, 0, front}, {-side, 0, front}, {0, side, front}, {0, -side, front}, {0, 0, 1}, {0, 0, -1}
        };
        for (int i = 0; i < normals.length; i++) {
            gl.glNormal3f(normals[i][0], normals[i][1], normals[i][2]);
            gl.drawBox(Colors.WHITE, 2 * i, 0, 2, 4);
        }
        gl.readPixels(0, 0, 2 * normals.length, 4);
    }

    private static void get(ScriptBuilder gl, int coord) {
        gl.getInteger(Command.GET_TEX_GEN, coord, MODE);
    }
}
