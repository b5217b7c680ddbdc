package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.RandomSource;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws with a few stages in effect, and between two draws does something that a port may build from a draw of its own: a clear,
 * a texture rectangle, a change of target, a copy. The port must then put all of the state back.
 */
final class InterludePrograms {
    private static final int STAGES_AT_ONCE = 4;

    private static final int GROUPS_IN_PROGRAM = 4;

    private static final List<Setting> STAGES = CoveringArray.STAGES.stream()
            .filter(stage -> stage.kind() == Setting.Kind.STATE)
            .toList();

    private static final int GROUPS = (STAGES.size() + STAGES_AT_ONCE - 1) / STAGES_AT_ONCE;

    /** How many programs it takes to reach every stage. */
    static final int COUNT = (GROUPS + GROUPS_IN_PROGRAM - 1) / GROUPS_IN_PROGRAM;

    private InterludePrograms() {}

    static List<Step> of(int number, RandomSource random) {
        StepList steps = new StepList();
        for (int group = number * GROUPS_IN_PROGRAM; group < (number + 1) * GROUPS_IN_PROGRAM; group++) {
            List<Choice> state = new ArrayList<>(random.next(RandomWalks.HABITS));
            // The stages of a group lie far apart in the pipeline, so that they seldom hide each other.
            for (int index = group % GROUPS; index < STAGES.size(); index += GROUPS) {
                state.addAll(CoveringArray.anyValue(STAGES.get(index), random));
            }
            steps.requireOnly(state);
            steps.draw();
            for (Choice interlude : Topics.INTERLUDES) {
                Choice before = interlude.setting().at(steps.valueOf(interlude.setting()));
                steps.choose(interlude);
                if (interlude.setting().kind() == Setting.Kind.STATE) {
                    steps.draw();
                    steps.choose(before);
                }
                steps.draw();
            }
        }
        return steps.steps();
    }
}
