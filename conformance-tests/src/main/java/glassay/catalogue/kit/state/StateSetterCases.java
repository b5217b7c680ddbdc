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
    public static void add(Cases area, List<StateSetter> setters) {
        for (StateSetter setter : setters) {
            addFormats(area, setter);
            addRefusals(area.under(setter.name() + ".error"), setter);
            if (setter.queries().get(0).isPerUnit()) {
                area.add(setter.name() + ".each-unit", gl -> setOnEachUnit(gl, setter));
            }
        }
        addBufferForms(area.under("form"), setters);
        addGetters(area.under("get"), setters);
        if (setters.size() > 1) {
            area.add("independent", gl -> {
                for (StateSetter setter : setters) {
                    setter.set(gl, 0);
                    setters.forEach(each -> each.ask(gl));
                }
            });
        }
    }

    private static void addFormats(Cases area, StateSetter setter) {
        Map<NumberFormat, List<CallForm>> formats =
                setter.forms().stream().collect(Collectors.groupingBy(CallForm::format));
        formats.forEach((format, forms) -> area.add(
                setter.name() + "." + (formats.size() > 1 ? TokenNames.slug(format.name()) : "set"),
                gl -> forms.forEach(form -> setter.setEach(gl, form))));
    }

    private static void addRefusals(Cases cases, StateSetter setter) {
        Cases errors = cases.before(gl -> setter.set(gl, 0));
        setter.refused().forEach((fault, call) -> errors.add(fault, gl -> refuse(gl, setter, setter.forms(), call)));
        List<CallForm> scalar = CallForm.plain(setter.command()).stream()
                .filter(form -> !setter.fits(form))
                .toList();
        if (!scalar.isEmpty()) {
            errors.add(
                    "scalar-form",
                    gl -> refuse(gl, setter, scalar, setter.accepted().get(1)));
        }
    }

    private static void refuse(ScriptBuilder gl, StateSetter setter, List<CallForm> forms, Object[] operands) {
        forms.forEach(form -> gl.between(setter::ask, () -> gl.send(form, operands)));
    }

    /** Each unit is read before it is set, and all are read again at the end: no two may share a copy. */
    private static void setOnEachUnit(ScriptBuilder gl, StateSetter setter) {
        StateQuery query = setter.queries().get(0);
        query.onEachUnit(gl, unit -> {
            setter.ask(gl);
            if (setter.command() == Command.MULTI_TEX_COORD) {
                gl.glMultiTexCoord4f(
                        GL_TEXTURE0 + (unit + 1) % gl.capabilities().textureUnits(), unit, 0.5f, -0.25f, 40);
            } else {
                setter.set(gl, unit);
            }
        });
        query.onEachUnit(gl, unit -> setter.ask(gl));
    }

    /** The kind of buffer does not depend on the parameter, so each command's widest setter stands for the others. */
    private static void addBufferForms(Cases forms, List<StateSetter> setters) {
        setters.stream()
                .collect(Collectors.toMap(
                        StateSetter::command,
                        setter -> setter,
                        (first, later) -> width(later) > width(first) ? later : first))
                .forEach((command, setter) -> CallForm.of(command).stream()
                        .filter(form -> !form.isPlain())
                        .forEach(form -> forms.add(form.id(), gl -> setter.setEach(gl, form))));
    }

    private static int width(StateSetter setter) {
        return setter.queries().get(0).variable().count();
    }

    private static void addGetters(Cases getters, List<StateSetter> setters) {
        setters.stream()
                .flatMap(setter -> setter.queries().stream())
                .flatMap(query -> query.getters().stream())
                .distinct()
                .forEach(getter -> getters.add(
                        getter.entry().name(), gl -> setters.forEach(setter -> readThrough(gl, setter, getter))));
    }

    private static void readThrough(ScriptBuilder gl, StateSetter setter, CallForm getter) {
        List<StateQuery> queries = setter.queries().stream()
                .filter(query -> query.getters().contains(getter))
                .toList();
        for (int call = 0; !queries.isEmpty() && call < setter.accepted().size(); call++) {
            setter.set(gl, call);
            queries.forEach(query -> query.ask(gl, getter));
        }
    }
}
