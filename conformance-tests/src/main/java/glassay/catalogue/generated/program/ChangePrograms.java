package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes each setting through each of its values and back, with a draw after every change and no other call between. The first
 * round does that with nothing else in effect, and the others amid the features of {@link Topics#BACKGROUNDS}.
 */
final class ChangePrograms {
    /** The settings of each program of a round. */
    private static final List<List<Setting>> GROUPS = groups();

    static final int COUNT = GROUPS.size() * Topics.BACKGROUNDS.size();

    /** The draws that a setting takes beyond those for its values, at most. */
    private static final int OTHER_DRAWS = 4;

    private ChangePrograms() {}

    static List<Step> of(int number, RandomSource random) {
        List<Choice> features = Topics.BACKGROUNDS.get(number / GROUPS.size() % Topics.BACKGROUNDS.size()).stream()
                .flatMap(choice -> choice.withPrerequisites().stream())
                .toList();
        StepList steps = new StepList();
        for (Setting setting : GROUPS.get(number % GROUPS.size())) {
            List<Choice> own = setting.at(0).withPrerequisites();
            List<Choice> habits = features.isEmpty() ? List.of() : random.next(RandomWalks.HABITS);
            steps.requireOnly(
                    Stream.of(habits, features, own).flatMap(List::stream).toList());
            change(steps, setting);
            Stream.concat(features.stream(), own.stream())
                    .filter(gate -> gate.index() > 0 && !gate.setting().equals(setting))
                    .findFirst()
                    .ifPresent(gate -> pause(steps, setting, gate));
        }
        return steps.steps();
    }

    private static void change(StepList steps, Setting setting) {
        boolean isState = setting.kind() == Setting.Kind.STATE;
        steps.draw();
        for (int index = 1; index < setting.size(); index++) {
            steps.choose(setting.at(index));
            steps.draw();
            if (isState || index == setting.size() - 1) {
                steps.choose(setting.at(0));
                steps.draw();
            }
        }
        if (isState) {
            // Set and set back, with no draw between.
            steps.choose(setting.on());
            steps.choose(setting.at(0));
            steps.draw();
        }
    }

    /** Changes a setting while a feature is off. A draw meanwhile must not use up the port's note that something has changed. */
    private static void pause(StepList steps, Setting setting, Choice feature) {
        steps.choose(feature.setting().at(0));
        steps.choose(setting.on());
        steps.draw();
        steps.choose(feature);
        steps.draw();
    }

    private static List<List<Setting>> groups() {
        List<List<Setting>> groups = new ArrayList<>();
        int room = 0;
        for (Setting setting : Topics.SETTINGS) {
            int draws = OTHER_DRAWS + (setting.kind() == Setting.Kind.STATE ? 2 : 1) * (setting.size() - 1);
            if (draws > room) {
                groups.add(new ArrayList<>());
                room = ProgramWriter.MOST_DRAWS;
            }
            groups.get(groups.size() - 1).add(setting);
            room -= draws;
        }
        return groups;
    }
}
