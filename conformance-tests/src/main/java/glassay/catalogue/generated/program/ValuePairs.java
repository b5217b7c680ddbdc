package glassay.catalogue.generated.program;

import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.catalogue.generated.program.setting.DrawSettings;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.RandomSource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A covering array over the values of all settings: any two that can hold together do so in some draw. The rows are found
 * greedily. They are kept short, and a value that hides others counts only for its own pairs, so that a fault of a pair can show.
 */
final class ValuePairs {
    /** How many programs it takes to draw every row. */
    static final int COUNT = 58;

    /** The values that a row is given, without those that they need. */
    private static final int MOST_IN_ROW = 8;

    /** The same where a fault of a pair is likeliest, so that fewer other values can get in its way. */
    private static final int MOST_NEIGHBOURS_IN_ROW = 4;

    private static final long SEED = 239;

    private static @Nullable List<List<Choice>> rows;

    private final List<Choice> values;
    private final int mostInRow;

    /** For each value, by its place in the list: itself with those that it needs, and those that it cannot hold with. */
    private final List<BitSet> needs = new ArrayList<>();

    private final List<BitSet> conflicts = new ArrayList<>();
    private final List<BitSet> uncovered = new ArrayList<>();

    /** For each value, a bit for each hiding value that it is or needs. */
    private final long[] hiders;

    private ValuePairs(List<Setting> settings, int mostInRow) {
        this.mostInRow = mostInRow;
        values = settings.stream()
                .filter(ValuePairs::isCombined)
                .flatMap(setting -> IntStream.range(1, setting.size()).mapToObj(setting::at))
                .flatMap(choice -> choice.withPrerequisites().stream())
                .filter(choice -> choice.index() > 0)
                .distinct()
                .toList();
        hiders = new long[values.size()];
        List<Choice> hiding = values.stream().filter(Choice::hidesOthers).toList();
        List<List<Choice>> closures =
                values.stream().map(Choice::withPrerequisites).toList();
        for (int one = 0; one < values.size(); one++) {
            List<Choice> closure = closures.get(one);
            needs.add(places(other -> closure.contains(values.get(other))));
            conflicts.add(places(other -> conflict(closure, closures.get(other))));
            BitSet others = places(other -> true);
            others.andNot(conflicts.get(one));
            others.clear(one);
            uncovered.add(others);
            hiders[one] = closure.stream()
                    .filter(Choice::hidesOthers)
                    .mapToLong(each -> 1L << hiding.indexOf(each))
                    .sum();
        }
    }

    /** They do not depend on the seed of the run, and are worked out when a case first needs them. */
    static synchronized List<List<Choice>> rows() {
        if (rows == null) {
            rows = Stream.concat(
                            Stream.of(new ValuePairs(Topics.SETTINGS, MOST_IN_ROW)),
                            Topics.NEIGHBOURS.stream()
                                    .map(settings -> new ValuePairs(settings, MOST_NEIGHBOURS_IN_ROW)))
                    .flatMap(pairs -> pairs.cover().stream())
                    .toList();
        }
        return rows;
    }

    /** The program takes every {@link #COUNT}th row, because neighbouring rows have much in common. */
    static List<Step> of(int number, RandomSource random) {
        StepList steps = new StepList();
        List<Choice> habits = List.of();
        for (int row = number % COUNT; row < rows().size(); row += COUNT) {
            habits = random.next(oneIn(8)) ? random.next(RandomWalks.HABITS) : habits;
            steps.requireOnly(Stream.concat(
                            habits.stream(),
                            rows().get(row).stream().flatMap(choice -> choice.withPrerequisites().stream()))
                    .toList());
            steps.draw();
        }
        return steps.steps();
    }

    private List<List<Choice>> cover() {
        List<List<Choice>> found = new ArrayList<>();
        SplittableRandom ties = new SplittableRandom(SEED);
        for (int one = 0; one < values.size(); one++) {
            while (!uncovered.get(one).isEmpty()) {
                found.add(row(one, uncovered.get(one).nextSetBit(0), ties).stream()
                        .mapToObj(values::get)
                        .toList());
            }
        }
        return found;
    }

    /** Starts from a pair, and adds values that bring no further hiding value with them. */
    private BitSet row(int first, int second, SplittableRandom ties) {
        long hiding = hiders[first] | hiders[second];
        BitSet row = new BitSet();
        BitSet barred = places(value -> (hiders[value] & ~hiding) != 0);
        int[] gains = new int[values.size()];
        for (int count = 0, next = first; next >= 0 && count < mostInRow; count++) {
            barred.or(conflicts.get(next));
            needs.get(next).stream().filter(value -> !row.get(value)).forEach(value -> {
                uncovered.get(value).stream()
                        .filter(other -> (hiders[value] | hiders[other]) == hiding)
                        .forEach(other -> {
                            gains[other]++;
                            if (row.get(other)) {
                                uncovered.get(value).clear(other);
                                uncovered.get(other).clear(value);
                            }
                        });
                row.set(value);
                barred.set(value);
            });
            next = count == 0 ? second : best(gains, barred, ties.nextInt(gains.length));
        }
        return row;
    }

    /** The value that makes most new pairs, or -1 if none makes any. */
    private static int best(int[] gains, BitSet barred, int start) {
        int best = -1;
        for (int i = 0; i < gains.length; i++) {
            int value = (start + i) % gains.length;
            best = !barred.get(value) && gains[value] > (best < 0 ? 0 : gains[best]) ? value : best;
        }
        return best;
    }

    private static boolean isCombined(Setting setting) {
        return setting.kind() == Setting.Kind.STATE
                ? !Topics.HABITS.contains(setting) && !setting.equals(DrawSettings.TARGET)
                : Topics.LASTING_ACTIONS.contains(setting);
    }

    private static boolean conflict(List<Choice> some, List<Choice> others) {
        for (Choice one : some) {
            for (Choice other : others) {
                if (one.conflictsWith(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private BitSet places(IntPredicate wanted) {
        BitSet places = new BitSet();
        IntStream.range(0, values.size()).filter(wanted).forEach(places::set);
        return places;
    }
}
