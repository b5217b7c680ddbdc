package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects the steps of a program, and knows which values they leave. */
final class StepList {
    private final List<Step> steps = new ArrayList<>();
    private final Map<Setting, Choice> current = new LinkedHashMap<>();
    private int draws;

    /** Adds a choice, even if it holds. */
    void choose(Choice choice) {
        steps.add(choice);
        current.put(choice.setting(), choice);
    }

    /** Adds the choices that do not hold yet. Of two for one setting the later counts. */
    void require(List<Choice> choices) {
        Map<Setting, Choice> wanted = new LinkedHashMap<>();
        choices.forEach(choice -> wanted.put(choice.setting(), choice));
        wanted.values().stream()
                .filter(choice -> valueOf(choice.setting()) != choice.index())
                .forEach(this::choose);
    }

    /** The same, after taking every other setting back to value 0. */
    void requireOnly(List<Choice> choices) {
        Set<Setting> kept = choices.stream().map(Choice::setting).collect(Collectors.toSet());
        require(current.keySet().stream()
                .filter(setting -> !kept.contains(setting))
                .map(setting -> setting.at(0))
                .toList());
        require(choices);
    }

    int valueOf(Setting setting) {
        return current.getOrDefault(setting, setting.at(0)).index();
    }

    void draw() {
        steps.add(Step.Draw.VISIBLE);
        draws++;
    }

    void drawBeneath() {
        steps.add(Step.Draw.BENEATH);
    }

    int draws() {
        return draws;
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }
}
