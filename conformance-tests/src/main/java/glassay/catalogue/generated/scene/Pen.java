package glassay.catalogue.generated.scene;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Operand;
import glassay.script.Memory;
import glassay.script.Recorder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the calls of a scene. Its numbers are exact both as floats and in fixed point, so any form can carry them. */
final class Pen {
    private static final Map<Command, List<Form>> FORMS = new ConcurrentHashMap<>();

    private final Forms forms;
    private final Easel heard;
    private Easel gl;

    Pen(Easel gl, Forms forms) {
        this.gl = gl;
        heard = gl;
        this.forms = forms;
    }

    /** The nearest number that both formats hold, if it is below 256. */
    static float exact(double value) {
        return (float) (Math.rint(value * NumberFormat.FIXED_ONE) / NumberFormat.FIXED_ONE);
    }

    static Operand numbers(double... values) {
        return Operand.numbers(Arrays.stream(values).map(Pen::exact).toArray());
    }

    static List<Form> formsOf(Command command) {
        return FORMS.computeIfAbsent(command, Form::of);
    }

    Easel gl() {
        return gl;
    }

    boolean isMuted() {
        return gl != heard;
    }

    /** Takes some steps, and drops the calls that they make. */
    void muted(Runnable steps) {
        Recorder.record(heard.profile(), Easel.class, unheard -> {
            gl = unheard;
            steps.run();
        });
        gl = heard;
    }

    /** Calls a command that has one {@link Operand} among its operands. */
    void set(Command command, Object... operands) {
        Operand values = Arrays.stream(operands)
                .filter(Operand.class::isInstance)
                .map(Operand.class::cast)
                .findFirst()
                .orElseThrow();
        boolean token = values.meaning() == Operand.Meaning.TOKEN;
        boolean needsVector = values.values().length > 1
                && command.parameters().stream().anyMatch(parameter -> parameter.count() == Parameter.BY_PNAME);
        NumberFormat plain = token ? NumberFormat.INT : NumberFormat.FLOAT;
        List<Form> able = formsOf(command).stream()
                .filter(form -> form.isVector() || !needsVector)
                .filter(form -> token || form.format() == NumberFormat.FLOAT || form.format() == NumberFormat.FIXED)
                .sorted(Comparator.comparing((Form form) -> form.format() != plain)
                        .thenComparing(form ->
                                form.carrier().map(Memory.Carrier::ordinal).orElse(-1)))
                .toList();
        gl.send(forms.choose(command, able), operands);
    }
}
