package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes each setting through each of its values and back, with a draw after every change and no other call between. */
final class ChangePrograms {
    /** The settings of each program. */
    static final List<List<Setting>> GROUPS = groups();

    private ChangePrograms() {}

    /** {@code background} holds throughout, unless a setting needs otherwise. */
    static List<Step> of(List<Setting> group, List<Choice> background) {
        StepList steps = new StepList();
        group.forEach(setting -> change(steps, setting, background));
        return steps.steps();
    }

    private static void change(StepList steps, Setting setting, List<Choice> background) {
        steps.requireOnly(Stream.concat(background.stream(), setting.at(0).withPrerequisites().stream())
                .toList());
        steps.draw();
        for (int index = 1; index < setting.size(); index++) {
            steps.choose(setting.at(index));
            steps.draw();
            if (setting.kind() == Setting.Kind.STATE || index == setting.size() - 1) {
                steps.choose(setting.at(0));
                steps.draw();
            }
        }
        if (setting.kind() == Setting.Kind.STATE) {
            // Set and set back, with no draw between.
            steps.choose(setting.on());
            steps.choose(setting.at(0));
            steps.draw();
        }
        // Set while it has no effect. It must show later, and again after another pause.
        List<Choice> gates = setting.at(0).withPrerequisites().stream()
                .filter(gate -> gate.index() > 0)
                .toList();
        if (!gates.isEmpty()) {
            Choice gate = gates.get(background.isEmpty() ? 0 : gates.size() - 1);
            for (Choice whileClosed : List.of(setting.on(), gate.setting().at(0))) {
                steps.choose(gate.setting().at(0));
                steps.choose(whileClosed);
                steps.draw();
                steps.choose(gate);
                steps.draw();
            }
        }
    }

    private static List<List<Setting>> groups() {
        List<List<Setting>> groups = new ArrayList<>();
        int room = 0;
        for (Setting setting : Topics.SETTINGS) {
            StepList alone = new StepList();
            change(alone, setting, List.of());
            if (alone.draws() > room) {
                groups.add(new ArrayList<>());
                room = ProgramWriter.MOST_DRAWS;
            }
            groups.get(groups.size() - 1).add(setting);
            room -= alone.draws();
        }
        return groups;
    }
}
