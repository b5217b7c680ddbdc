package glassay.catalogue.base;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateSetter;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** The float, fixed, scalar, array and buffer forms of a call are one call. */
class FormsAgreeTest {
    private static final DeviceCapabilities DEVICE = DeviceCapabilities.reference(
            EnumSet.allOf(Extension.class), new SurfaceFormat(1, 1, SurfaceFormat.DEFAULT.bits(), 0));
    private static final List<StateSetter> SETTERS = SampleCalls.STATE_SETTERS.stream()
            .filter(setter -> forms(setter).size() > 1)
            .toList();

    /** Sixty-fourths of this size are exact both as floats and in fixed point. Some are out of range, and refused. */
    @Property(seed = "239", tries = 10)
    void everyFormLeavesTheSameStateAndError(
            @ForAll @Size(16) List<@IntRange(min = -200, max = 900) Integer> sixtyFourths,
            @ForAll @IntRange(min = 0, max = 15) int call) {
        assertThat(SETTERS).hasSizeGreaterThan(50);
        for (StateSetter setter : SETTERS) {
            Object[] operands = Arrays.stream(
                            setter.accepted().get(call % setter.accepted().size()))
                    .map(operand -> operand instanceof Operand given && given.meaning() != Operand.Meaning.TOKEN
                            ? Operand.numbers(sixtyFourths.stream()
                                    .limit(given.values().length)
                                    .mapToDouble(number -> number / 64.0)
                                    .toArray())
                            : operand)
                    .toArray();
            List<CallForm> forms = forms(setter);
            List<Object> first = after(setter, forms.get(0), operands);
            for (CallForm form : forms.subList(1, forms.size())) {
                assertThat(after(setter, form, operands))
                        .as("%s by %s", setter.name(), form.id())
                        .isEqualTo(first);
            }
        }
    }

    private static List<CallForm> forms(StateSetter setter) {
        return CallForm.of(setter.command()).stream()
                .filter(setter::fits)
                .filter(form -> form.format() == NumberFormat.FLOAT || form.format() == NumberFormat.FIXED)
                .toList();
    }

    /** The errors of the call, and the bits of the state that it sets. */
    private static List<Object> after(StateSetter setter, CallForm form, Object[] operands) {
        Script script = Recorder.record(DEVICE, ScriptBuilder.class, gl -> {
            setter.set(gl, form, operands);
            setter.ask(gl);
        });
        List<Observation> seen =
                new LocalHost(new ReferenceBackend()).replay(script).observations();
        assertThat(seen)
                .hasSameSizeAs(script.calls())
                .allMatch(each -> each.thrown().isEmpty());
        List<Object> state = new ArrayList<>();
        seen.forEach(each -> state.add(each.errors()));
        seen.subList(seen.size() - setter.queries().size(), seen.size())
                .forEach(each ->
                        each.memories().values().forEach(memory -> state.add(ByteBuffer.wrap(memory.content()))));
        return state;
    }
}
