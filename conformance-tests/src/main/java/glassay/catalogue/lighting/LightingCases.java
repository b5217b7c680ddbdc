package glassay.catalogue.lighting;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.transform.TransformSetters;
import glassay.state.Limit;
import glassay.state.StateTable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the tables of settings leave out: each light and plane in turn, eye coordinates, and colour material. */
public final class LightingCases {
    private LightingCases() {}

    public static void addTo(Cases cases) {
        cases.add("light.each-light", gl -> {
            List<List<StateSetter>> lights = IntStream.range(0, gl.limit(Limit.MAX_LIGHTS))
                    .mapToObj(LightingSetters::light)
                    .toList();
            for (int i = 0; i < lights.size(); i++) {
                for (StateSetter setting : lights.get(i)) {
                    setting.ask(gl);
                    setting.set(gl, i);
                }
            }
            lights.forEach(light -> light.forEach(setting -> setting.ask(gl)));
        });
        cases.add("transform.clip-plane.each-plane", gl -> {
            StateQuery planes = StateQuery.of(StateTable.CLIP_PLANE);
            planes.forEachCopy(
                    gl,
                    plane -> gl.glClipPlanef(
                            GL_CLIP_PLANE0 + plane.index(), new float[] {plane.index(), -0.5f, 0.25f, 40}, 0));
            planes.forEachCopy(gl, plane -> plane.ask(gl));
        });
        cases.add("light.transformed-when-set", gl -> {
            gl.glTranslatef(1, 2, 3);
            gl.glScalef(2, -4, 8);
            gl.glMatrixMode(GL_PROJECTION);
            TransformSetters.loadGeneral(gl);
            float[] vector = {0.5f, -1.25f, 3, 1};
            gl.glLightfv(GL_LIGHT0, GL_POSITION, vector, 0);
            gl.glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, vector, 0);
            gl.glClipPlanef(GL_CLIP_PLANE0, vector, 0);
            gl.glMatrixMode(GL_MODELVIEW);
            gl.glRotatef(30, 1, 2, 3);
            Stream.of(StateTable.LIGHT_POSITION, StateTable.SPOT_DIRECTION, StateTable.CLIP_PLANE)
                    .forEach(variable -> StateQuery.of(variable).ask(gl));
        });
        addColorMaterial(cases.under("material.color-material"));
    }

    private static void addColorMaterial(Cases cases) {
        cases.add("follows-once-enabled", gl -> {
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            askMaterial(gl);
            gl.glEnable(GL_COLOR_MATERIAL);
            askMaterial(gl);
        });
        cases.add("replaces-earlier-glMaterial", gl -> {
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, new float[] {1, 0.75f, 0, 0.375f}, 0);
            gl.glEnable(GL_COLOR_MATERIAL);
            askMaterial(gl);
        });
        cases.addForms("follows", Command.COLOR, (gl, form) -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.send(form, Operand.color(0.125, 0.25, 0.625, 0.875));
            askMaterial(gl);
        });
        cases.add("stays-once-disabled", gl -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            gl.glDisable(GL_COLOR_MATERIAL);
            gl.glColor4f(1, 0.75f, 0, 0.375f);
            askMaterial(gl);
        });
        cases.add("overrides-glMaterial", gl -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            LightingSetters.material().forEach(setting -> setting.set(gl, 1));
            askMaterial(gl);
        });
    }

    private static void askMaterial(ScriptBuilder gl) {
        LightingSetters.material().forEach(setting -> setting.ask(gl));
    }
}
