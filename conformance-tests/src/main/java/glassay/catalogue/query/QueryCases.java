package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.lighting.LightingCases;
import glassay.catalogue.texture.TextureSetters;
import glassay.catalogue.transform.TransformSetters;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The getters themselves: their forms, their conversions at the extremes, and what they refuse (ES 1.1 §6.1). */
public final class QueryCases {
    private QueryCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("query");
        addForms(cases.under("form"));
        addConversions(cases.under("conversion"));
        addClamping(cases.under("clamping"));
        addRefusals(cases.under("error"));
        cases.addEach("string", List.of(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS), ScriptBuilder::glGetString);
        List<Integer> es10 = List.of(GL_MAX_ELEMENTS_INDICES, GL_MAX_ELEMENTS_VERTICES, GL_POLYGON_SMOOTH_HINT);
        cases.addEach("es10", es10, ScriptBuilder::getIntegers);
        cases.addAlsoOn565("surface", QueryCases::askAboutSurface);
    }

    private static void askAboutSurface(ScriptBuilder gl) {
        for (CallForm getter : CallForm.plain(Command.GET)) {
            Arrays.stream(Channel.values()).forEach(channel -> gl.send(getter, channel.framebufferQuery(), room(1)));
            gl.send(getter, GL_SAMPLE_BUFFERS, room(1));
            gl.send(getter, GL_SAMPLES, room(1));
        }
    }

    /** The array forms are the ones that all other cases use. */
    private static void addForms(Cases forms) {
        List<StateSetter> setters = List.of(
                TransformSetters.transformation().get(0),
                TransformSetters.transformation().get(2),
                LightingCases.light(1).get(0),
                LightingCases.material().get(0),
                TextureSetters.parameters().get(0),
                TextureSetters.environment().get(1));
        for (StateSetter setter : setters) {
            StateQuery query = setter.queries().get(0);
            Cases set = forms.before(gl -> setter.set(gl, 0));
            CallForm.of(query.command()).stream()
                    .filter(form -> !form.isPlain())
                    .forEach(form -> set.add(form.id(), gl -> query.ask(gl, form)));
        }
    }

    private static void addConversions(Cases conversions) {
        for (CallForm getter : CallForm.plain(Command.GET)) {
            Cases cases = conversions.under(getter.entry().name());
            cases.add(
                    "rounding",
                    gl -> readBack(gl, getter, 0.49f, 0.51f, -0.49f, -0.51f, 2.5f, -2.5f, 7.999f, 0x1p-20f));
            cases.add("out-of-range", gl -> readBack(gl, getter, 40_000, -40_000, 3e9f, -3e9f, 1e30f));
            cases.add("large-integer", gl -> {
                gl.glScissor(-40_000, 32_767, 32_768, 100_000);
                gl.send(getter, GL_SCISSOR_BOX, room(4));
            });
        }
    }

    /** Of these only the current colour keeps components outside [0, 1]. */
    private static void addClamping(Cases cases) {
        List<StateSetter> setters = Stream.of(
                        StateSetter.of(Command.COLOR, GL_CURRENT_COLOR),
                        StateSetter.of(Command.CLEAR_COLOR, GL_COLOR_CLEAR_VALUE),
                        StateSetter.named(Command.FOG, StateTable.FOG_COLOR),
                        StateSetter.named(Command.TEX_ENV, StateTable.ENV_COLOR))
                .map(setter -> setter.to(numbers(2, -1, 0.5, 1.5)).to(numbers(-0.25, 3, 1.25, -4)))
                .toList();
        StateSetter reference = StateSetter.of(Command.ALPHA_FUNC, GL_ALPHA_TEST_REF)
                .to(GL_LESS, numbers(2))
                .to(GL_LESS, numbers(-1));
        for (StateSetter setter :
                Stream.concat(setters.stream(), Stream.of(reference)).toList()) {
            cases.add(
                    setter.name(),
                    gl -> setter.forms().stream()
                            .filter(form -> form.format() == NumberFormat.FLOAT || form.format() == NumberFormat.FIXED)
                            .forEach(form -> setter.setEach(gl, form)));
        }
    }

    private static void readBack(ScriptBuilder gl, CallForm getter, float... numbers) {
        for (float number : numbers) {
            gl.glFogf(GL_FOG_START, number);
            gl.send(getter, GL_FOG_START, room(1));
        }
    }

    private static void addRefusals(Cases errors) {
        addRefusal(errors, Command.GET, "no-token", NO_TOKEN);
        addRefusal(errors, Command.GET, "of-other-getter", GL_TEXTURE_ENV_MODE);
        addRefusal(errors, Command.GET, "pointer", GL_VERTEX_ARRAY_POINTER);
        addRefusal(errors, Command.GET, "desktop-variable", GL_TEXTURE_GEN_Q);
        addRefusal(errors, Command.GET_CLIP_PLANE, "before-first", GL_CLIP_PLANE0 - 1);
        addRefusal(errors, Command.GET_LIGHT, "before-first", GL_LIGHT0 - 1, GL_AMBIENT);
        addRefusal(errors, Command.GET_LIGHT, "bad-parameter", GL_LIGHT0, GL_EMISSION);
        addRefusal(errors, Command.GET_MATERIAL, "both-faces", GL_FRONT_AND_BACK, GL_AMBIENT);
        addRefusal(errors, Command.GET_MATERIAL, "two-parameters", GL_FRONT, GL_AMBIENT_AND_DIFFUSE);
        addRefusal(errors, Command.GET_MATERIAL, "bad-parameter", GL_FRONT, GL_POSITION);
        addRefusal(errors, Command.GET_TEX_ENV, "bad-target", GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE);
        addRefusal(errors, Command.GET_TEX_ENV, "sprite-target", GL_POINT_SPRITE_OES, GL_TEXTURE_ENV_MODE);
        addRefusal(errors, Command.GET_TEX_ENV, "bad-parameter", GL_TEXTURE_ENV, GL_TEXTURE_WRAP_S);
        addRefusal(errors, Command.GET_TEX_PARAMETER, "bad-target", GL_TEXTURE_1D, GL_TEXTURE_WRAP_S);
        addRefusal(errors, Command.GET_TEX_PARAMETER, "bad-parameter", GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE);
        errors.add("glGetString.bad-name", gl -> gl.glGetString(GL_EXTENSIONS + 1));
        errors.add("glGetPointer.bad-name", gl -> gl.glGetPointerv(GL_VERTEX_ARRAY, new Buffer[1]));
    }

    private static void addRefusal(Cases errors, Command getter, String fault, Integer... selectors) {
        Object[] operands =
                Stream.concat(Arrays.stream(selectors), Stream.of(room(4))).toArray();
        errors.add(getter.stem() + "." + fault, gl -> gl.sendEach(getter, operands));
    }
}
