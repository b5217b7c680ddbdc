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

/** Makes the calls of a scene or a program. It rounds their numbers to be exact both as floats and in fixed point, so any form can carry them. */
public final class CallWriter {

    private final FormChooser forms;
    private final ScriptBuilder target;
    private ScriptBuilder gl;

    public CallWriter(ScriptBuilder gl, FormChooser forms) {
        this.gl = gl;
        target = gl;
        this.forms = forms;
    }

    /** The nearest number that both formats hold, if it is below 256. */
    public static float exact(double value) {
        return (float) (Math.rint(value * NumberFormat.FIXED_ONE) / NumberFormat.FIXED_ONE);
    }

    ScriptBuilder gl() {
        return gl;
    }

    boolean isMuted() {
        return gl != target;
    }

    /** Takes some steps, and drops the calls that they make. */
    void muted(Runnable steps) {
        Recorder.record(target.capabilities(), ScriptBuilder.class, discarded -> {
            gl = discarded;
            steps.run();
        });
        gl = target;
    }

    /** Calls a command that has one {@link Operand} among its operands, and gives the exact numbers that were sent for it. */
    public double[] set(Command command, List<Object> given) {
        Operand wanted = (Operand)
                given.stream().filter(Operand.class::isInstance).findFirst().orElseThrow();
        boolean token = wanted.meaning() == Operand.Meaning.TOKEN;
        Operand values = token
                ? wanted
                : Operand.numbers(
                        Arrays.stream(wanted.values()).map(CallWriter::exact).toArray());
        Object[] operands = given.stream()
                .map(each -> each instanceof Operand ? values : each)
                .toArray();
        boolean needsVector = values.values().length > 1
                && command.parameters().stream().anyMatch(parameter -> parameter.count() == Parameter.BY_PNAME);
        NumberFormat plain = token ? NumberFormat.INT : NumberFormat.FLOAT;
        List<CallForm> able = CallForm.of(command).stream()
                .filter(form -> form.isVector() || !needsVector)
                .filter(form -> token || form.format() == NumberFormat.FLOAT || form.format() == NumberFormat.FIXED)
                .sorted(Comparator.comparing((CallForm form) -> form.format() != plain)
                        .thenComparing(form ->
                                form.carrier().map(Memory.Carrier::ordinal).orElse(-1)))
                .toList();
        gl.send(forms.choose(command, able), operands);
        return values.values();
    }
}
