package glassay.catalogue.generated.program;

import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.catalogue.generated.picture.SurfaceKind;
import glassay.catalogue.generated.program.setting.ArraySettings;
import glassay.catalogue.generated.program.setting.DrawSettings;
import glassay.catalogue.generated.program.setting.PrimitiveSettings;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.RandomSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;

/**
 * Draws in which each stage of the pipeline meets every primitive, every target and every source of vertices, and those meet each
 * other. That includes the pairs in which a stage must have no effect.
 */
final class CoveringArray {
    /** Where a draw goes: the surface of its program, and on that a value of {@link DrawSettings#TARGET}. */
    record Target(SurfaceKind surface, int framebuffer) {}

    /** One draw. */
    record Row(Setting stage, List<Choice> primitive, Target target, List<Choice> source) {}

    /** The six that take vertices come first. */
    static final List<List<Choice>> PRIMITIVES = List.of(
            List.of(DrawSettings.KIND.with(DrawCalls.Kind.TRIANGLES)),
            List.of(DrawSettings.KIND.with(DrawCalls.Kind.LINES)),
            PrimitiveSettings.SMOOTH_LINES.on().withPrerequisites(),
            List.of(DrawSettings.KIND.with(DrawCalls.Kind.POINTS)),
            PrimitiveSettings.SMOOTH_POINTS.on().withPrerequisites(),
            PrimitiveSettings.SPRITES.on().withPrerequisites(),
            List.of(DrawSettings.KIND.with(DrawCalls.Kind.RECTANGLE)),
            List.of(DrawSettings.KIND.with(DrawCalls.Kind.CLEAR)));

    static final List<Target> TARGETS = Stream.concat(
                    Arrays.stream(SurfaceKind.values()).map(surface -> new Target(surface, 0)),
                    IntStream.range(1, DrawSettings.TARGET.size())
                            .mapToObj(index -> new Target(SurfaceKind.USUAL, index)))
            .toList();

    /** Each storage without indices, and indices in client memory and in a buffer object. */
    static final List<List<Choice>> SOURCES =
            List.of(source(0, 0), source(1, 0), source(2, 0), source(3, 0), source(0, 1), source(2, 3));

    static final List<Setting> STAGES = Topics.ALL.stream()
            .filter(topic -> !List.of("arrays", "interruptions").contains(topic.name()))
            .flatMap(topic -> topic.settings().stream())
            .filter(setting -> !List.of(DrawSettings.KIND, DrawSettings.TARGET).contains(setting))
            .toList();

    /** The rows of each program, which share a surface. */
    static final List<List<Row>> GROUPS = groups();

    private CoveringArray() {}

    /** Each stage takes a random value. One draw in three has a second stage, which samples the triples. */
    static List<Step> of(List<Row> rows, RandomSource random) {
        StepList steps = new StepList();
        List<Choice> habits = List.of();
        for (Row row : rows) {
            habits = random.next(oneIn(8)) ? random.next(RandomWalks.HABITS) : habits;
            List<Choice> choices = new ArrayList<>(habits);
            choices.addAll(row.source);
            if (random.next(oneIn(3))) {
                choices.addAll(anyValue(random.next(Arbitraries.of(STAGES)), random));
            }
            choices.addAll(anyValue(row.stage, random));
            choices.addAll(row.primitive);
            choices.add(DrawSettings.TARGET.at(row.target.framebuffer));
            steps.requireOnly(choices);
            steps.draw();
        }
        return steps.steps();
    }

    static List<Choice> anyValue(Setting stage, RandomSource random) {
        return stage.at(random.next(between(1, stage.size() - 1))).withPrerequisites();
    }

    private static List<Choice> source(int storage, int indices) {
        return List.of(ArraySettings.STORAGE.at(storage), ArraySettings.INDICES.at(indices));
    }

    /** Two Latin squares, which turn against each other from stage to stage. */
    private static List<List<Row>> groups() {
        Map<SurfaceKind, List<Row>> bySurface = new EnumMap<>(SurfaceKind.class);
        for (int stage = 0; stage < STAGES.size(); stage++) {
            for (int primitive = 0; primitive < PRIMITIVES.size(); primitive++) {
                Target target = TARGETS.get((primitive + stage) % TARGETS.size());
                List<Choice> source = SOURCES.get((primitive + stage / TARGETS.size()) % SOURCES.size());
                bySurface
                        .computeIfAbsent(target.surface, unused -> new ArrayList<>())
                        .add(new Row(STAGES.get(stage), PRIMITIVES.get(primitive), target, source));
            }
        }
        int most = ProgramWriter.MOST_DRAWS;
        return bySurface.values().stream()
                .flatMap(rows -> IntStream.iterate(0, from -> from < rows.size(), from -> from + most)
                        .mapToObj(from -> rows.subList(from, Math.min(rows.size(), from + most))))
                .toList();
    }
}
