package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.script.EglCalls;
import glassay.script.MemoryState;
import glassay.state.StateTable;
import glassay.state.variable.QueryGroup;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes one random script, a call at a time. */
final class SequenceBuilder {
    private static final int MOST_TRIES = 6;
    private static final int MOST_ECHOES = 4;
    private static final Set<ModelGuard.Forecast> ACCEPTED = EnumSet.of(ModelGuard.Forecast.ACCEPTED);
    private static final Set<ModelGuard.Forecast> REFUSED = EnumSet.of(ModelGuard.Forecast.REFUSED);
    private static final Set<ModelGuard.Forecast> CERTAIN =
            EnumSet.of(ModelGuard.Forecast.ACCEPTED, ModelGuard.Forecast.REFUSED);

    private static final Map<Command, List<CallForm>> FORMS =
            Arrays.stream(Command.values()).collect(Collectors.toMap(command -> command, CallForm::of));

    /** The rows that can be read without naming a light, a plane or a texture. */
    private static final List<StateQuery> SELECTED = StateTable.all().stream()
            .filter(variable -> variable.group().scope() != QueryGroup.Scope.NAMED)
            .map(StateQuery::of)
            .toList();

    final ScriptBuilder gl;
    final ArgumentValues draws;
    private final ModelGuard pilot;
    private final ValidArguments proposals;
    private final InvalidArguments mistakes;
    private final Map<Command, List<StateQuery>> touched = new EnumMap<>(Command.class);

    /** Random state makes ill-conditioned pictures, so a script either draws or reads pixels, and never both. */
    private final Set<Command> unused;

    SequenceBuilder(ScriptBuilder script, RandomSource dice) {
        pilot = new ModelGuard(script);
        gl = pilot.gl();
        draws = new ArgumentValues(dice, pilot.state());
        proposals = new ValidArguments(draws);
        mistakes = new InvalidArguments(draws);
        unused = dice.oneIn(3) ? EnumSet.of(Command.READ_PIXELS) : EnumSet.range(Command.DRAW_ARRAYS, Command.DRAW_TEX);
        // A new surface holds undefined pixels.
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }

    /** The forms of a command that this script may use. */
    List<CallForm> forms(Command command) {
        return unused.contains(command) ? List.of() : Objects.requireNonNull(FORMS.get(command));
    }

    /** Makes a call that is accepted, if the state allows one. */
    void call(Command command) {
        attempt(command, ACCEPTED, false);
    }

    /** Makes a likely call, whatever comes of it. */
    void venture(Command command) {
        attempt(command, CERTAIN, false);
    }

    /** Makes a call with one odd part, whatever comes of it. */
    void stray(Command command) {
        watching(command, () -> attempt(command, CERTAIN, true));
    }

    /** Makes a call that is refused, if the command has one. */
    void fail(Command command) {
        watching(command, () -> attempt(command, REFUSED, true));
    }

    /** Makes a call with given operands in any form that accepts them. */
    void call(Command command, Object... operands) {
        List<CallForm> forms = forms(command);
        int first = forms.isEmpty() ? 0 : draws.dice.between(0, forms.size() - 1);
        for (int tried = 0; tried < forms.size(); tried++) {
            if (offer(forms.get((first + tried) % forms.size()), operands)) {
                return;
            }
        }
    }

    boolean offer(CallForm form, Object... operands) {
        return pilot.offer(form.entry(), form.arguments(operands), ACCEPTED);
    }

    /** Makes a call that is accepted, and then may read rows that it has changed. */
    void echo(Command command) {
        List<Object> before = values();
        call(command);
        List<Object> after = values();
        List<StateQuery> changed = IntStream.range(0, SELECTED.size())
                .filter(row -> !before.get(row).equals(after.get(row)))
                .mapToObj(SELECTED::get)
                .filter(row -> gl.profile().meets(row.variable().extension()))
                .limit(MOST_ECHOES)
                .toList();
        if (!changed.isEmpty() || !touched.containsKey(command)) {
            touched.put(command, changed);
        }
        changed.stream()
                .filter(unused -> draws.flag())
                .forEach(row -> row.ask(
                        gl,
                        draws.dice.pick(row.getters().stream()
                                .filter(CallForm::isVector)
                                .toList())));
    }

    /** Reads what a command usually changes before and after a bad call, so that the judge can blame that very call. */
    private void watching(Command command, Runnable call) {
        if (!touched.containsKey(command)) {
            echo(command);
        }
        gl.between(same -> touched.getOrDefault(command, List.of()).forEach(row -> row.ask(same)), call);
    }

    private List<Object> values() {
        return SELECTED.stream()
                .<Object>map(row -> pilot.state().get(row.variable()))
                .toList();
    }

    private void attempt(Command command, Set<ModelGuard.Forecast> wanted, boolean spoiled) {
        List<CallForm> forms = forms(command);
        for (int tries = 0; tries < MOST_TRIES && !forms.isEmpty(); tries++) {
            CallForm form = draws.dice.pick(forms);
            List<Object> operands = proposals.of(form);
            @Nullable
            Object[] arguments = spoiled ? mistakes.arguments(form, operands) : form.arguments(operands.toArray());
            if (pilot.offer(form.entry(), arguments, wanted)) {
                if (!spoiled && command.name().startsWith("GEN_")) {
                    remember(command, arguments);
                }
                return;
            }
        }
    }

    private void remember(Command command, @Nullable Object[] arguments) {
        int[] written = EglCalls.integers(MemoryState.of(Objects.requireNonNull(arguments[1])));
        Arrays.stream(written, CallForm.LEAD, written.length - CallForm.TRAIL)
                .forEach(name -> draws.remember(ObjectKind.of(command), name));
    }
}
