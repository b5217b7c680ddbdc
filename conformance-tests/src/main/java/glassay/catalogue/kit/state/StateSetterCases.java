package glassay.catalogue.kit.state;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns a table of setters into cases: for each format, form, getter, texture unit and bad value. */
public final class StateSetterCases {
    private StateSetterCases() {}

    /** Adds the cases of some setters that lie side by side in the state tables. */
    public static void add(Cases area, List<StateSetter> settings) {
        for (StateSetter setting : settings) {
            addFormats(area, setting);
            addRefusals(area.under(setting.name() + ".error"), setting);
            if (setting.queries().get(0).isPerUnit()) {
                area.add(setting.name() + ".each-unit", gl -> setOnEachUnit(gl, setting));
            }
        }
        addBufferForms(area.under("form"), settings);
        addGetters(area.under("get"), settings);
        if (settings.size() > 1) {
            area.add("independent", gl -> {
                for (StateSetter setting : settings) {
                    setting.set(gl, 0);
                    settings.forEach(each -> each.ask(gl));
                }
            });
        }
    }

    private static void addFormats(Cases area, StateSetter setting) {
        Map<NumberFormat, List<CallForm>> formats =
                setting.forms().stream().collect(Collectors.groupingBy(CallForm::format));
        formats.forEach((format, forms) -> area.add(
                setting.name() + "." + (formats.size() > 1 ? TokenNames.slug(format.name()) : "set"),
                gl -> forms.forEach(form -> setting.setEach(gl, form))));
    }

    private static void addRefusals(Cases cases, StateSetter setting) {
        Cases errors = cases.before(gl -> setting.set(gl, 0));
        setting.refused().forEach((fault, call) -> errors.add(fault, gl -> refuse(gl, setting, setting.forms(), call)));
        List<CallForm> scalar = CallForm.plain(setting.command()).stream()
                .filter(form -> !setting.fits(form))
                .toList();
        if (!scalar.isEmpty()) {
            errors.add(
                    "scalar-form",
                    gl -> refuse(gl, setting, scalar, setting.accepted().get(1)));
        }
    }

    private static void refuse(ScriptBuilder gl, StateSetter setting, List<CallForm> forms, Object[] operands) {
        forms.forEach(form -> gl.between(setting::ask, () -> gl.send(form, operands)));
    }

    /** Each unit is read before it is set, and all are read again at the end: no two may share a copy. */
    private static void setOnEachUnit(ScriptBuilder gl, StateSetter setting) {
        StateQuery query = setting.queries().get(0);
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
    private static void addBufferForms(Cases forms, List<StateSetter> settings) {
        settings.stream()
                .collect(Collectors.toMap(
                        StateSetter::command,
                        setting -> setting,
                        (first, later) -> width(later) > width(first) ? later : first))
                .forEach((command, setting) -> CallForm.of(command).stream()
                        .filter(form -> !form.isPlain())
                        .forEach(form -> forms.add(form.id(), gl -> setting.setEach(gl, form))));
    }

    private static int width(StateSetter setting) {
        return setting.queries().get(0).variable().count();
    }

    private static void addGetters(Cases getters, List<StateSetter> settings) {
        settings.stream()
                .flatMap(setting -> setting.queries().stream())
                .flatMap(query -> query.getters().stream())
                .distinct()
                .forEach(getter -> getters.add(
                        getter.entry().name(), gl -> settings.forEach(setting -> readThrough(gl, setting, getter))));
    }

    private static void readThrough(ScriptBuilder gl, StateSetter setting, CallForm getter) {
        List<StateQuery> queries = setting.queries().stream()
                .filter(query -> query.getters().contains(getter))
                .toList();
        for (int call = 0; !queries.isEmpty() && call < setting.accepted().size(); call++) {
            setting.set(gl, call);
            queries.forEach(query -> query.ask(gl, getter));
        }
    }
}
