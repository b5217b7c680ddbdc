package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.state.MemoryMutation.bare;
import static glassay.catalogue.kit.state.MemoryMutation.leaving;
import static glassay.catalogue.kit.state.MemoryMutation.offset;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.binding.ValueCounts;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.MemoryMutation;
import glassay.catalogue.kit.state.SampleCall;
import glassay.report.result.Subject;
import glassay.script.Memory;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The exception clauses on numbers in memory, for each array and buffer parameter in the table of entry points. A
 * buffer parameter is tried with every kind of buffer.
 */
public final class ValueCases {
    /** No GL has a token with this number. */
    private static final int NO_TOKEN = 0x7123;

    private static final int AMPLE = 16;
    private static final List<Integer> TOKENS =
            IntStream.rangeClosed(0, 0xFFFF).filter(TokenNames::isNamed).boxed().toList();

    private final Cases cases;
    private final EntryPoint entry;
    private final EntryPoint.Slot slot;
    private final int parameter;
    private final SampleCall sample;
    private final int count;

    private ValueCases(Cases cases, EntryPoint entry, EntryPoint.Slot slot) {
        this.cases = cases;
        this.entry = entry;
        this.slot = slot;
        this.parameter = entry.slots().indexOf(slot);
        this.sample = BindingSamples.of(entry.command());
        this.count = ((Operand) sample.operands().get(parameter)).values().length;
    }

    public static void addTo(Cases all) {
        Cases cases = all.under("binding").about(Subject.BINDING);
        for (EntryPoint entry : EntryPoint.all()) {
            List<EntryPoint.Slot> slots = slots(entry);
            for (EntryPoint.Slot slot : slots) {
                Cases own = cases.under(id(entry));
                new ValueCases(slots.size() > 1 ? own.under(slot.parameter().name()) : own, entry, slot).add();
            }
        }
        Cases pointers = cases.under("glGetPointerv");
        EntryPoint getPointer = EntryPoint.of(Command.GET_POINTER).get(0);
        pointers.add("null", gl -> gl.call(getPointer, new @Nullable Object[] {GL_VERTEX_ARRAY_POINTER, null}));
        pointers.add("too-short", gl -> gl.glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[0]));
    }

    /** The parameters of an overload that are numbers in an array or a buffer. */
    static List<EntryPoint.Slot> slots(EntryPoint entry) {
        return entry.slots().stream()
                .filter(slot -> slot.form() != EntryPoint.Form.SCALARS)
                .filter(slot -> slot.parameter().role() == Parameter.Role.INPUT
                        || slot.parameter().role() == Parameter.Role.OUTPUT)
                .toList();
    }

    /** Such as {@code glTexGenx} or {@code glTexGenxv.buffer}. */
    static String id(EntryPoint entry) {
        CallForm first = forms(entry).get(0);
        return first.carrier()
                        .filter(carrier -> carrier != Memory.Carrier.ARRAY)
                        .isPresent()
                ? entry.name() + ".buffer"
                : first.id();
    }

    static List<CallForm> forms(EntryPoint entry) {
        return CallForm.of(entry.command()).stream()
                .filter(form -> form.entry().equals(entry))
                .toList();
    }

    private void add() {
        add("null", sample, MemoryMutation.NULL);
        add("exactly-enough", sample, leaving(count), bare(count));
        add("more-than-enough", sample.with(parameter, withSurplus()), MemoryMutation.NONE);
        cases.add("too-short", gl -> {
            send(gl, sample, leaving(count - 1), leaving(0), bare(count - 1));
            if (slot.parameter().count() == Parameter.BY_PNAME) {
                eachPnameTooShort(gl);
            }
        });
        if (slot.form() == EntryPoint.Form.ARRAY) {
            add("negative-offset", sample, offset(length -> -1), offset(length -> Integer.MIN_VALUE));
            MemoryMutation justPast = offset(length -> length + 1);
            add("offset-past-end", sample, justPast, offset(length -> Integer.MAX_VALUE));
        }
        if (slot.parameter().count() == Parameter.BY_N) {
            addCounts();
        } else if (slot.parameter().count() == Parameter.BY_PNAME) {
            SampleCall unknown = sample.with(parameter - 1, NO_TOKEN).with(parameter, Operand.room(AMPLE));
            add("unknown-pname", unknown, MemoryMutation.NONE, leaving(0));
        }
        Parameter first = entry.command().parameters().get(0);
        if (first.role() == Parameter.Role.TOKEN) {
            add(
                    "exception-before-error",
                    sample.with(0, NO_TOKEN),
                    first.name().equals("pname") ? MemoryMutation.NULL : leaving(count - 1));
        }
    }

    /** The values and then others, which for a deletion are the names of an object that has to stay. */
    private Operand withSurplus() {
        Operand needed = (Operand) sample.operands().get(parameter);
        double[] values = Arrays.copyOf(needed.values(), count + AMPLE);
        Arrays.fill(values, count, values.length, BindingSamples.SPARED_NAME);
        return new Operand(needed.meaning(), values);
    }

    private void addCounts() {
        SampleCall none = sample.with(0, 0);
        add("zero-n", none, MemoryMutation.NONE, leaving(0), bare(0));
        add("zero-n-null", none, MemoryMutation.NULL);
        add("negative-n", sample.with(0, -1), MemoryMutation.NONE, leaving(0));
        add("exception-before-error", sample.with(0, -1), MemoryMutation.NULL);
        add("largest-n", sample.with(0, Integer.MAX_VALUE), MemoryMutation.NONE);
        if (slot.form() == EntryPoint.Form.ARRAY) {
            add("zero-n-past-end", none, offset(length -> length + 1));
            add("zero-n-negative-offset", none, offset(length -> -1));
        }
    }

    /** A binding has its own table of how many values each token needs, and any row may be wrong. */
    private void eachPnameTooShort(ScriptBuilder gl) {
        List<CallForm> forms = forms(entry);
        for (int pname : TOKENS) {
            ValueCounts.of(entry.command(), pname, gl.capabilities()).ifPresent(needed -> {
                SampleCall other = sample.with(parameter - 1, pname).with(parameter, Operand.room(needed));
                call(gl, forms.get(0), other, leaving(needed - 1));
            });
        }
    }

    private void add(String name, SampleCall call, MemoryMutation... mutations) {
        cases.add(name, gl -> send(gl, call, mutations));
    }

    private void send(ScriptBuilder gl, SampleCall call, MemoryMutation... mutations) {
        for (MemoryMutation mutation : mutations) {
            for (CallForm form : forms(entry)) {
                call.prepare(gl);
                gl.between(call.witness(), () -> call(gl, form, call, mutation));
            }
        }
    }

    private void call(ScriptBuilder gl, CallForm form, SampleCall call, MemoryMutation mutation) {
        @Nullable Object[] arguments = call.arguments(form);
        mutation.apply(arguments, slot.index());
        gl.call(entry, arguments);
    }
}
