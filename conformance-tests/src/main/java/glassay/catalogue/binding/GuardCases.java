package glassay.catalogue.binding;

import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.MemoryMutation;
import glassay.catalogue.kit.state.SampleCall;
import glassay.report.result.Subject;
import org.jspecify.annotations.Nullable;

/** Calls each method that exists only for an extension, whether or not that extension is advertised. */
public final class GuardCases {
    private GuardCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding.extension").about(Subject.BINDING);
        for (EntryPoint entry : EntryPoint.all()) {
            entry.command()
                    .extension()
                    .ifPresent(extension -> cases.add(ValueCases.id(entry), gl -> call(gl, entry, gl.has(extension))));
        }
    }

    private static void call(ScriptBuilder gl, EntryPoint entry, boolean advertised) {
        SampleCall sample = BindingSamples.of(entry.command());
        if (advertised) {
            sample.prepare(gl);
        }
        CallForm form = ValueCases.forms(entry).get(0);
        for (EntryPoint.Slot slot : entry.slots()) {
            if (slot.parameter().role() == Parameter.Role.POINTER && !form.isVector()) {
                BindingSamples.bindBufferObject(gl);
                sample = sample.with(entry.slots().indexOf(slot), 0);
            }
        }
        gl.call(entry, sample.arguments(form));
        if (!advertised) {
            for (EntryPoint.Slot slot : ValueCases.slots(entry)) {
                @Nullable Object[] arguments = sample.arguments(form);
                MemoryMutation.NULL.apply(arguments, slot.index());
                gl.call(entry, arguments);
            }
        }
    }
}
