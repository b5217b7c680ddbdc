package glassay.catalogue.lighting;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.catalogue.transform.TransformSetters;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.token.ShadeModel;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lights, the material and the lighting model as state (ES 1.1 §2.12). None of their colours is clamped. */
public final class LightingCases {
    private LightingCases() {}

    public static void addTo(Cases cases) {
        StateSetterCases.add(cases.under("light"), light(1));
        StateSetterCases.add(cases.under("material"), material());
        StateSetterCases.add(cases.under("lighting"), model());
        cases.add("light.each-light", gl -> {
            List<List<StateSetter>> lights = IntStream.range(0, gl.limit(Limit.MAX_LIGHTS))
                    .mapToObj(LightingCases::light)
                    .toList();
            for (int i = 0; i < lights.size(); i++) {
                for (StateSetter setter : lights.get(i)) {
                    setter.ask(gl);
                    setter.set(gl, i);
                }
            }
            lights.forEach(light -> light.forEach(setter -> setter.ask(gl)));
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
        addColorMaterial(cases.under("material.color-material").after(LightingCases::askMaterial));
    }

    private static void addColorMaterial(Cases cases) {
        cases.add("follows-once-enabled", gl -> {
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            askMaterial(gl);
            gl.glEnable(GL_COLOR_MATERIAL);
        });
        cases.add("replaces-earlier-glMaterial", gl -> {
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, new float[] {1, 0.75f, 0, 0.375f}, 0);
            gl.glEnable(GL_COLOR_MATERIAL);
        });
        cases.addForms("follows", Command.COLOR, (gl, form) -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.send(form, Operand.color(0.125, 0.25, 0.625, 0.875));
        });
        cases.add("stays-once-disabled", gl -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            gl.glDisable(GL_COLOR_MATERIAL);
            gl.glColor4f(1, 0.75f, 0, 0.375f);
        });
        cases.add("overrides-glMaterial", gl -> {
            gl.glEnable(GL_COLOR_MATERIAL);
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            material().forEach(setter -> setter.set(gl, 1));
        });
    }

    private static void askMaterial(ScriptBuilder gl) {
        material().forEach(setter -> setter.ask(gl));
    }

    public static List<StateSetter> light(int index) {
        Function<Variable<?>, StateSetter> of =
                variable -> StateSetter.named(Command.LIGHT, new StateQuery(variable, index));
        return List.of(
                colors(of.apply(StateTable.LIGHT_AMBIENT), 1),
                colors(of.apply(StateTable.LIGHT_DIFFUSE), 2),
                colors(of.apply(StateTable.LIGHT_SPECULAR), 3),
                of.apply(StateTable.LIGHT_POSITION)
                        .after(TransformSetters::loadGeneral)
                        .to(numbers(1.5, -2.25, 7, 0.5))
                        .to(numbers(-3, 4, 0.125, 0)),
                of.apply(StateTable.SPOT_DIRECTION)
                        .after(TransformSetters::loadGeneral)
                        .to(numbers(0.5, -1.25, 3))
                        .to(numbers(-6, 0, 2)),
                exponent(of.apply(StateTable.SPOT_EXPONENT))
                        .refusingCall("before-first-light", GL_LIGHT0 - 1, GL_SPOT_EXPONENT, numbers(3))
                        .refusingCall("material-parameter", GL_LIGHT0 + index, GL_SHININESS, numbers(3)),
                of.apply(StateTable.SPOT_CUTOFF)
                        .toEach(22.5, 0, 90, 180)
                        .refusing("negative", numbers(-0.5))
                        .refusing("past-90", numbers(90.5))
                        .refusing("short-of-180", numbers(179.5))
                        .refusing("past-180", numbers(180.5)),
                attenuation(of.apply(StateTable.CONSTANT_ATTENUATION), 0.75),
                attenuation(of.apply(StateTable.LINEAR_ATTENUATION), 1.25),
                attenuation(of.apply(StateTable.QUADRATIC_ATTENUATION), 2.625));
    }

    public static List<StateSetter> material() {
        List<Integer> tokens = List.of(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE);
        StateSetter both = StateSetter.shownBy(
                Command.MATERIAL,
                tokens,
                StateQuery.of(StateTable.MATERIAL_AMBIENT),
                StateQuery.of(StateTable.MATERIAL_DIFFUSE));
        return List.of(
                colors(material(StateTable.MATERIAL_AMBIENT), 1),
                colors(material(StateTable.MATERIAL_DIFFUSE), 2),
                colors(material(StateTable.MATERIAL_SPECULAR), 3),
                colors(material(StateTable.MATERIAL_EMISSION), 4),
                colors(both.called("ambient-and-diffuse"), 5),
                exponent(material(StateTable.MATERIAL_SHININESS))
                        .refusingCall("front", GL_FRONT, GL_SHININESS, numbers(3))
                        .refusingCall("back", GL_BACK, GL_SHININESS, numbers(3))
                        .refusingCall("light-parameter", GL_FRONT_AND_BACK, GL_SPOT_EXPONENT, numbers(3)));
    }

    public static List<StateSetter> model() {
        return List.of(
                colors(StateSetter.named(Command.LIGHT_MODEL, StateTable.LIGHT_MODEL_AMBIENT), 1),
                StateSetter.named(Command.LIGHT_MODEL, StateTable.LIGHT_MODEL_TWO_SIDE)
                        .to(token(GL_TRUE))
                        .to(token(GL_FALSE))
                        .to(numbers(-0.25))
                        .to(numbers(0))
                        .refusingCall("bad-parameter", GL_LIGHT_MODEL_TWO_SIDE - 1, token(GL_FALSE)),
                StateSetter.oneOf(Command.SHADE_MODEL, GL_SHADE_MODEL, ShadeModel.values(), NO_TOKEN));
    }

    private static StateSetter material(Variable<?> variable) {
        List<Integer> tokens = List.of(GL_FRONT_AND_BACK, variable.pname());
        return StateSetter.shownBy(Command.MATERIAL, tokens, new StateQuery(variable, 0), new StateQuery(variable, 1));
    }

    /** The seed keeps the colours of neighbouring parameters apart. */
    private static StateSetter colors(StateSetter setter, int seed) {
        return setter.to(numbers(seed / 64.0, 0.25, 0.625, 0.875)).to(numbers(-0.5, 1.0 + seed, 0, 1.5));
    }

    private static StateSetter exponent(StateSetter setter) {
        return setter.toEach(12.25, 128, 0).refusing("negative", numbers(-0.5)).refusing("past-128", numbers(128.5));
    }

    private static StateSetter attenuation(StateSetter setter, double factor) {
        return setter.toEach(factor, 1000, 0).refusing("negative", numbers(-0.125));
    }
}
