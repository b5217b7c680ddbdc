package glassay.catalogue.generated.scene;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.Memory;
import glassay.script.recording.Recorder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the calls of a scene. Its numbers are exact both as floats and in fixed point, so any form can carry them. */
public final class CallWriter {
    private static final Map<Command, List<CallForm>> FORMS = new ConcurrentHashMap<>();

    private final FormChooser forms;
    private final ScriptBuilder heard;
    private ScriptBuilder gl;

    CallWriter(ScriptBuilder gl, FormChooser forms) {
        this.gl = gl;
        heard = gl;
        this.forms = forms;
    }

    /** The nearest number that both formats hold, if it is below 256. */
    public static float exact(double value) {
        return (float) (Math.rint(value * NumberFormat.FIXED_ONE) / NumberFormat.FIXED_ONE);
    }

    public static Operand numbers(double... values) {
        return Operand.numbers(Arrays.stream(values).map(CallWriter::exact).toArray());
    }

    static List<CallForm> formsOf(Command command) {
        return FORMS.computeIfAbsent(command, CallForm::of);
    }

    ScriptBuilder gl() {
        return gl;
    }

    public boolean isMuted() {
        return gl != heard;
    }

    /** Takes some steps, and drops the calls that they make. */
    void muted(Runnable steps) {
        Recorder.record(heard.profile(), ScriptBuilder.class, unheard -> {
            gl = unheard;
            steps.run();
        });
        gl = heard;
    }

    /** Calls a command that has one {@link Operand} among its operands. */
    public void set(Command command, Object... operands) {
        Operand values = Arrays.stream(operands)
                .filter(Operand.class::isInstance)
                .map(Operand.class::cast)
                .findFirst()
                .orElseThrow();
        boolean token = values.meaning() == Operand.Meaning.TOKEN;
        boolean needsVector = values.values().length > 1
                && command.parameters().stream().anyMatch(parameter -> parameter.count() == Parameter.BY_PNAME);
        NumberFormat plain = token ? NumberFormat.INT : NumberFormat.FLOAT;
        List<CallForm> able = formsOf(command).stream()
                .filter(form -> form.isVector() || !needsVector)
                .filter(form -> token || form.format() == NumberFormat.FLOAT || form.format() == NumberFormat.FIXED)
                .sorted(Comparator.comparing((CallForm form) -> form.format() != plain)
                        .thenComparing(form ->
                                form.carrier().map(Memory.Carrier::ordinal).orElse(-1)))
                .toList();
        gl.send(forms.choose(command, able), operands);
    }
}
