package glassay.catalogue.generated.scene;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;

/** Chooses the form of each call that takes numbers. */
public interface FormChooser {
    /** Floats, or integers for tokens; one by one where possible, and otherwise in an array. */
    FormChooser PLAIN = (command, forms) -> forms.get(0);

    /** The commands that compute with their numbers, which each format may do to its own precision (ES 1.1 §2.1.1). */
    Set<Command> COMPUTING = Set.of(
            Command.MULT_MATRIX,
            Command.ROTATE,
            Command.TRANSLATE,
            Command.SCALE,
            Command.FRUSTUM,
            Command.ORTHO,
            Command.CLIP_PLANE,
            Command.LIGHT);

    /** Takes one of the forms that can carry the values exactly. The plain one is the first. */
    CallForm choose(Command command, List<CallForm> forms);

    /** Any form that must set the same state as the plain one for some commands, and the plain one for the rest. */
    static FormChooser varying(Predicate<Command> commands, RandomSource random) {
        return (command, forms) -> {
            CallForm plain = forms.get(0);
            CallForm other = random.next(Arbitraries.of(forms.stream()
                    .filter(form -> !COMPUTING.contains(command) || form.format() == plain.format())
                    .toList()));
            return commands.test(command) ? other : plain;
        };
    }
}
