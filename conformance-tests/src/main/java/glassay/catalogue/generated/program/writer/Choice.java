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

    /** Whether it has a rule of its own, unlike the plain values of its setting. */
    public boolean isSpecial() {
        return !rule().equals(setting.at(0).rule());
    }

    public boolean hidesOthers() {
        return setting.hiding.contains(value().argument());
    }

    /** Whether the two cannot hold at once. */
    public boolean conflictsWith(Choice other) {
        return setting.equals(other.setting)
                ? index != other.index
                : value().excluded().contains(other);
    }

    /** Such as "fog" for value 1 of two, and otherwise "fog mode 2". */
    public String label() {
        return setting + (setting.size() == 2 ? "" : " " + index);
    }

    Setting.Value value() {
        return setting.values.get(index);
    }
}
