package glassay.catalogue.generated.program;

import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.listOf;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.RandomSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Programs that change a few settings at a time at random, often back to a value that they had, as a game does from object to object. */
final class RandomWalks {
    /** Each has settings of its own, and finds some state that the one before has left. */
    private static final int PHASES = 3;

    private static final int SETTINGS_IN_PHASE = 4;

    /** A value for each habit. Half of them are the plain one. */
    static final Arbitrary<List<Choice>> HABITS = composite(random -> Topics.HABITS.stream()
            .map(setting -> setting.at(random.next(oneIn(2, 0, between(1, setting.size() - 1)))))
            .toList());

    /** Some of the common features. Those that come first in their list are the likeliest. */
    private static final Arbitrary<List<Choice>> FEATURES = composite(random -> IntStream.range(0, Topics.COMMON.size())
            .filter(index -> random.next(oneIn(2 + index * 2 / 3)))
            .mapToObj(Topics.COMMON::get)
            .flatMap(choice -> choice.withPrerequisites().stream())
            .toList());

    private RandomWalks() {}

    /** Each phase takes its settings from two of the given lists, or from one. */
    static Arbitrary<List<Step>> over(List<List<Setting>> pools) {
        return composite(random -> {
            StepList steps = new StepList();
            List<Choice> background = random.next(HABITS);
            List<Choice> left = List.of();
            for (int phase = 1; phase <= PHASES; phase++) {
                List<List<Setting>> chosen = random.next(listOf(2, Arbitraries.of(pools)));
                List<Choice> aims = IntStream.range(0, SETTINGS_IN_PHASE)
                        .mapToObj(i -> random.next(anyChoice(Arbitraries.of(chosen.get(i % 2)))))
                        .toList();
                List<Choice> home = Stream.concat(
                                random.next(FEATURES).stream(),
                                aims.stream()
                                        .flatMap(aim -> aim.setting().prerequisites())
                                        .flatMap(each -> each.withPrerequisites().stream()))
                        .distinct()
                        .toList();
                steps.requireOnly(
                        Stream.of(background, left, home).flatMap(List::stream).toList());
                while (steps.draws() < ProgramWriter.MOST_DRAWS * phase / PHASES) {
                    if (random.next(oneIn(4))) {
                        steps.drawBeneath();
                    } else {
                        steps.draw();
                    }
                    for (int changes = random.next(between(1, 2)); changes > 0; changes--) {
                        change(steps, aims, home, random);
                    }
                }
                left = random.next(FLAG)
                        ? List.of()
                        : random.next(Arbitraries.of(aims)).withPrerequisites();
            }
            return steps.steps();
        });
    }

    private static void change(StepList steps, List<Choice> aims, List<Choice> home, RandomSource random) {
        List<Choice> lost = home.stream()
                .filter(choice -> steps.valueOf(choice.setting()) != choice.index())
                .toList();
        if (!lost.isEmpty() && random.next(FLAG)) {
            steps.choose(random.next(Arbitraries.of(lost)));
        } else if (!home.isEmpty() && random.next(oneIn(4))) {
            steps.choose(random.next(Arbitraries.of(home)).setting().at(0));
        } else {
            Choice aim = random.next(Arbitraries.of(aims));
            Setting setting = aim.setting();
            Choice usual = steps.valueOf(setting) == 0 ? aim : setting.at(0);
            boolean any = random.next(oneIn(setting.kind() == Setting.Kind.ACTION ? 2 : 4));
            steps.choose(any ? setting.at(random.next(between(0, setting.size() - 1))) : usual);
        }
    }

    private static Arbitrary<Choice> anyChoice(Arbitrary<Setting> settings) {
        return dependent(settings, setting -> between(1, setting.size() - 1).map(setting::at));
    }
}
