package glassay.catalogue.generated.program.writer;

import glassay.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** One value of a setting. */
public record Choice(Setting setting, int index) implements Step {
    /** What a wrong picture breaks if it takes this value to show the fault. */
    public Rule rule() {
        return value().rule();
    }

    /** The choices without which this one has no effect or cannot be seen, outermost first, and then itself. */
    public List<Choice> withPrerequisites() {
        return Stream.concat(
                        setting.prerequisites().flatMap(each -> each.withPrerequisites().stream()), Stream.of(this))
                .toList();
    }

    /** Such as "fog" for value 1 of two, and otherwise "fog mode 2". */
    public String label() {
        return setting + (setting.size() == 2 ? "" : " " + index);
    }

    Setting.Value value() {
        return setting.values.get(index);
    }
}
