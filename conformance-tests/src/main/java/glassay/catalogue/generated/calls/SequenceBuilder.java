package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.script.EglCalls;
import glassay.script.MemoryState;
import glassay.state.ContextState;
import glassay.state.variable.QueryGroup;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/** Writes one random script, a call at a time. */
final class SequenceBuilder {
    private static final int MOST_TRIES = 6;
    private static final int MOST_READ_BACKS = 4;
    private static final Set<ModelGuard.Prediction> ACCEPTED = EnumSet.of(ModelGuard.Prediction.ACCEPTED);
    private static final Set<ModelGuard.Prediction> REFUSED = EnumSet.of(ModelGuard.Prediction.REFUSED);
    private static final Set<ModelGuard.Prediction> CERTAIN =
            EnumSet.of(ModelGuard.Prediction.ACCEPTED, ModelGuard.Prediction.REFUSED);

    /** The rows that can be read without naming a light, a plane or a texture. */
    private static final List<StateQuery> SELECTED = StateQuery.ALL.stream()
            .filter(row -> row.variable().group().scope() != QueryGroup.Scope.NAMED)
            .toList();

    final ScriptBuilder gl;
    final ArgumentValues values;
    private final RandomSource random;
    private final ModelGuard guard;

    private final Map<Command, List<StateQuery>> touched = new EnumMap<>(Command.class);

    /** Random vertices and matrices make ill-conditioned pictures, so they are drawn only after the last read. */
    private Set<Command> unused = EnumSet.range(Command.DRAW_ARRAYS, Command.DRAW_TEX);

    SequenceBuilder(ScriptBuilder script, RandomSource random) {
        this.random = random;
        guard = new ModelGuard(script);
        gl = guard.gl();
        values = new ArgumentValues(guard.state());

        // A new surface holds undefined pixels.
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }

    <T> T next(Arbitrary<T> choices) {
        return random.next(choices);
    }

    /** What the calls so far have left. */
    ContextState state() {
        return guard.state();
    }

    /** From here on the script draws at random, and reads no pixels. */
    void stopReading() {
        unused = EnumSet.of(Command.READ_PIXELS);
    }

    boolean reads() {
        return !unused.contains(Command.READ_PIXELS);
    }

    /** The forms of a command that this script may use now. */
    List<CallForm> forms(Command command) {
        return unused.contains(command) ? List.of() : CallForm.of(command);
    }

    /** Makes a call that is accepted, if the state allows one. */
    void call(Command command) {
        attempt(command, ACCEPTED, false);
    }

    /** Makes a likely call, whatever comes of it. */
    void callLikely(Command command) {
        attempt(command, CERTAIN, false);
    }

    /** Makes a call with one spoiled argument, whatever comes of it. */
    void callSpoiled(Command command) {
        betweenQueries(command, () -> attempt(command, CERTAIN, true));
    }

    /** Makes a call that is refused, if the command has one. */
    void callRefused(Command command) {
        betweenQueries(command, () -> attempt(command, REFUSED, true));
    }

    /** Makes a call with given operands in any form that accepts them. */
    void call(Command command, Object... operands) {
        List<CallForm> forms = forms(command);
        int first = forms.isEmpty() ? 0 : next(between(0, forms.size() - 1));
        for (int tried = 0; tried < forms.size(); tried++) {
            if (offer(forms.get((first + tried) % forms.size()), operands)) {
                return;
            }
        }
    }

    boolean offer(CallForm form, Object... operands) {
        return guard.offer(form.entry(), form.arguments(operands), ACCEPTED);
    }

    /** Makes a call that is accepted, and then may read rows that it has changed. */
    void callAndReadBack(Command command) {
        List<Object> before = snapshot();
        call(command);
        List<Object> after = snapshot();
        List<StateQuery> changed = IntStream.range(0, SELECTED.size())
                .filter(row -> !before.get(row).equals(after.get(row)))
                .mapToObj(SELECTED::get)
                .filter(row -> row.isIn(gl.capabilities()))
                .limit(MOST_READ_BACKS)
                .toList();
        if (!changed.isEmpty() || !touched.containsKey(command)) {
            touched.put(command, changed);
        }
        for (StateQuery row : changed) {
            if (next(FLAG)) {
                row.ask(
                        gl,
                        next(Arbitraries.of(row.getters().stream()
                                .filter(CallForm::isVector)
                                .toList())));
            }
        }
    }

    /** Reads what a command usually changes before and after a bad call, so that the judge can blame that very call. */
    private void betweenQueries(Command command, Runnable call) {
        if (!touched.containsKey(command)) {
            callAndReadBack(command);
        }
        gl.between(same -> touched.getOrDefault(command, List.of()).forEach(row -> row.ask(same)), call);
    }

    private List<Object> snapshot() {
        return SELECTED.stream()
                .<Object>map(row -> guard.state().get(row.variable()))
                .toList();
    }

    private void attempt(Command command, Set<ModelGuard.Prediction> wanted, boolean spoiled) {
        List<CallForm> forms = forms(command);
        for (int tries = 0; tries < MOST_TRIES && !forms.isEmpty(); tries++) {
            CallForm form = next(Arbitraries.of(forms));
            List<Object> operands = next(new ValidArguments(values).of(form));
            @Nullable
            Object[] arguments = spoiled
                    ? new InvalidArguments(gl.capabilities()).arguments(form, operands, random)
                    : form.arguments(operands.toArray());
            if (guard.offer(form.entry(), arguments, wanted)) {
                if (!spoiled && command.generatesNames()) {
                    remember(command, arguments);
                }
                return;
            }
        }
    }

    private void remember(Command command, @Nullable Object[] arguments) {
        int[] written = EglCalls.integers(MemoryState.of(Objects.requireNonNull(arguments[1])));
        Arrays.stream(written, CallForm.LEAD, written.length - CallForm.TRAIL)
                .forEach(name -> values.remember(ArgumentValues.kindOf(command), name));
    }
}
