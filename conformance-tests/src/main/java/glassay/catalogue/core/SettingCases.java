package glassay.catalogue.core;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Scribe;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns the tables of settings into cases: for each format, form, getter, texture unit and bad value. */
final class SettingCases {
    private SettingCases() {}

    /** Every setting, by area. */
    static Map<String, List<Setting>> areas() {
        return Map.ofEntries(
                Map.entry("vertex", GeometrySettings.currentValues()),
                Map.entry("transform", GeometrySettings.transformation()),
                Map.entry("matrix", GeometrySettings.matrices()),
                Map.entry("light", LightingSettings.light(1)),
                Map.entry("material", LightingSettings.material()),
                Map.entry("lighting", LightingSettings.model()),
                Map.entry("primitive", PrimitiveSettings.shapes()),
                Map.entry("fog", PrimitiveSettings.fog()),
                Map.entry("hint", PrimitiveSettings.hints()),
                Map.entry("pixel", TextureSettings.pixelStorage()),
                Map.entry("texture", TextureSettings.parameters()),
                Map.entry("tex-env", TextureSettings.environment()),
                Map.entry("fragment", FragmentSettings.operations()),
                Map.entry("clear", FragmentSettings.masksAndClearValues()));
    }

    static void addTo(Cases cases) {
        areas().forEach((area, settings) -> addArea(cases.under(area), settings));
        addArea(cases.under("draw-texture").about(Extension.DRAW_TEXTURE), List.of(TextureSettings.crop()));
    }

    private static void addArea(Cases area, List<Setting> settings) {
        for (Setting setting : settings) {
            addFormats(area, setting);
            addRefusals(area.under(setting.name() + ".error"), setting);
            if (setting.queries().get(0).isPerUnit()) {
                area.add(setting.name() + ".each-unit", gl -> setOnEachUnit(gl, setting));
            }
        }
        addBufferForms(area.under("form"), settings);
        addGetters(area.under("get"), settings);
        if (settings.size() > 1) {
            area.add(
                    "independent",
                    gl -> settings.forEach(setting -> {
                        setting.set(gl, 0);
                        settings.forEach(each -> each.ask(gl));
                    }));
        }
    }

    private static void addFormats(Cases area, Setting setting) {
        Map<NumberFormat, List<Form>> formats = setting.forms().stream().collect(Collectors.groupingBy(Form::format));
        formats.forEach((format, forms) -> area.add(
                setting.name() + "." + (formats.size() > 1 ? TokenNames.slug(format.name()) : "set"),
                gl -> forms.forEach(form -> setting.setEach(gl, form))));
    }

    private static void addRefusals(Cases errors, Setting setting) {
        setting.refused()
                .forEach((fault, operands) -> errors.add(fault, gl -> refuse(gl, setting, setting.forms(), operands)));
        List<Form> scalar = Steps.plainForms(setting.command()).stream()
                .filter(form -> !setting.fits(form))
                .toList();
        if (!scalar.isEmpty()) {
            errors.add(
                    "scalar-form",
                    gl -> refuse(gl, setting, scalar, setting.accepted().get(1)));
        }
    }

    private static void refuse(Scribe gl, Setting setting, List<Form> forms, Object[] operands) {
        setting.set(gl, 0);
        forms.forEach(form -> gl.between(setting::ask, () -> gl.send(form, operands)));
    }

    /** Each unit is read before it is set, and all are read again at the end: no two may share a copy. */
    private static void setOnEachUnit(Scribe gl, Setting setting) {
        Query query = setting.queries().get(0);
        query.onEachUnit(gl, unit -> {
            setting.ask(gl);
            if (setting.command() == Command.MULTI_TEX_COORD) {
                gl.glMultiTexCoord4f(GL_TEXTURE0 + (unit + 1) % gl.profile().textureUnits(), unit, 0.5f, -0.25f, 40);
            } else {
                setting.set(gl, unit);
            }
        });
        query.onEachUnit(gl, unit -> setting.ask(gl));
    }

    /** The kind of buffer does not depend on the parameter, so each command's widest setting stands for the others. */
    private static void addBufferForms(Cases forms, List<Setting> settings) {
        settings.stream()
                .collect(Collectors.toMap(
                        Setting::command,
                        setting -> setting,
                        (first, later) -> width(later) > width(first) ? later : first))
                .forEach((command, setting) -> Form.of(command).stream()
                        .filter(form -> !Steps.plainForms(command).contains(form))
                        .forEach(form -> forms.add(form.id(), gl -> setting.setEach(gl, form))));
    }

    private static int width(Setting setting) {
        return setting.queries().get(0).variable().count();
    }

    private static void addGetters(Cases getters, List<Setting> settings) {
        settings.stream()
                .flatMap(setting -> setting.queries().stream())
                .flatMap(query -> query.getters().stream())
                .distinct()
                .forEach(getter -> getters.add(
                        getter.entry().name(), gl -> settings.forEach(setting -> readThrough(gl, setting, getter))));
    }

    private static void readThrough(Scribe gl, Setting setting, Form getter) {
        List<Query> queries = setting.queries().stream()
                .filter(query -> query.getters().contains(getter))
                .toList();
        for (int call = 0; !queries.isEmpty() && call < setting.accepted().size(); call++) {
            setting.set(gl, call);
            queries.forEach(query -> query.ask(gl, getter));
        }
    }
}
