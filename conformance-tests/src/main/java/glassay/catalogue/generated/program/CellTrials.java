package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws wrong cells again, each alone: once with all its choices, and once without each of them. That shows which choices a fault
 * needs, unless it needs a history. All the trials are cells of one program, so that they take one run.
 */
final class CellTrials {
    /** Where the trials of one cell start, and its choices. */
    private record Subject(int firstDraw, List<Choice> choices) {}

    private final List<Subject> subjects = new ArrayList<>();
    private final StepList steps = new StepList();

    /** Takes as many of some cells as fit, given by their choices. Those with the fewest come first, and stand for all that have more. */
    CellTrials(Stream<List<Choice>> cells) {
        cells.sorted(Comparator.comparingInt(List::size)).forEach(choices -> {
            if (steps.draws() + choices.size() < ProgramWriter.MOST_DRAWS
                    && subjects.stream().noneMatch(subject -> choices.containsAll(subject.choices))) {
                subjects.add(new Subject(steps.draws(), choices));
                for (int omitted = -1; omitted < choices.size(); omitted++) {
                    List<Choice> kept = new ArrayList<>(choices);
                    if (omitted >= 0) {
                        kept.remove(omitted);
                    }
                    steps.requireOnly(kept);
                    steps.draw();
                }
            }
        });
    }

    List<Step> steps() {
        return steps.steps();
    }

    /** The sets of choices that are each enough for a fault, given which draws were wrong. */
    List<List<Choice>> causes(IntPredicate wrong) {
        return subjects.stream()
                .filter(subject -> wrong.test(subject.firstDraw))
                .map(subject -> IntStream.range(0, subject.choices.size())
                        .filter(index -> !wrong.test(subject.firstDraw + 1 + index))
                        .mapToObj(subject.choices::get)
                        .toList())
                .filter(needed -> !needed.isEmpty())
                .distinct()
                .toList();
    }
}
