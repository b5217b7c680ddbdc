package glassay.model.base;

import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Numbers;
import glassay.rule.Rule;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Numbers that a getter has converted.
 *
 * @param mistaken what the getter would give if it held the right value but took it for another kind of number
 */
record Converted(Numbers right, Rule conversion, Supplier<Numbers> mistaken) implements Answer {
    @Override
    public Reply preferred() {
        return right.preferred();
    }

    @Override
    public boolean admits(Reply observed) {
        return right.admits(observed);
    }

    @Override
    public Optional<Rule> explanation(Reply observed) {
        Numbers wrong = mistaken.get();
        boolean telling =
                wrong.elements().stream().anyMatch(element -> !element.legal().contains(Numbers.Interval.ALL));
        return telling && wrong.admits(observed) ? Optional.of(conversion) : Optional.empty();
    }

    @Override
    public String describe(Reply observed) {
        return right.describe(observed);
    }

    @Override
    public String show(Reply observed) {
        return right.show(observed);
    }
}
