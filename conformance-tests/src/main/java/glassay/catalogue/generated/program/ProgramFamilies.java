package glassay.catalogue.generated.program;

import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.catalogue.generated.picture.SurfaceKind;
import glassay.catalogue.generated.program.setting.Topic;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.generated.random.RandomSource;
import glassay.report.result.Subject;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The families of programs. */
public final class ProgramFamilies {
    /** A topic has a walk for each so many of its values, and at least three. Every third is on another surface. */
    private static final int VALUES_PER_WALK = 16;

    private static final int WALKS = 3;

    private static final int MIXED_WALKS = 20;

    private static final Arbitrary<OptionalLong> FORMS =
            oneIn(4, SEED.map(OptionalLong::of), Arbitraries.just(OptionalLong.empty()));

    public static final List<CaseFamily> ALL = Stream.of(
                    Stream.of(
                            family("changes", ChangePrograms.COUNT, number -> SurfaceKind.USUAL, ChangePrograms::of),
                            family(
                                    "pairs",
                                    CoveringArray.GROUPS.size(),
                                    number -> rows(number).get(0).target().surface(),
                                    (number, random) -> CoveringArray.of(rows(number), random)),
                            family(
                                    "interludes",
                                    InterludePrograms.COUNT,
                                    number -> SurfaceKind.USUAL,
                                    InterludePrograms::of),
                            family("values", ValuePairs.COUNT, number -> SurfaceKind.USUAL, ValuePairs::of),
                            family(
                                    "mixed",
                                    MIXED_WALKS,
                                    number -> SurfaceKind.USUAL,
                                    (number, random) -> walk(Topics.ALL, random))),
                    Topics.ALL.stream()
                            .map(topic -> family(
                                    topic.name(),
                                    Math.max(
                                            WALKS,
                                            topic.settings().stream()
                                                            .mapToInt(Setting::size)
                                                            .sum()
                                                    / VALUES_PER_WALK),
                                    number -> surfaceOfWalk(topic, number),
                                    (number, random) -> walk(List.of(topic), random))),
                    ProgramRelations.ALL.stream())
            .flatMap(families -> families)
            .toList();

    private ProgramFamilies() {}

    private static CaseFamily family(
            String name,
            int count,
            IntFunction<SurfaceKind> surface,
            BiFunction<Integer, RandomSource, List<Step>> steps) {
        return new CaseFamily(
                "program." + name,
                Subject.CORE,
                count,
                (implementation, number, random) -> ProgramCase.run(
                        implementation,
                        surface.apply(number),
                        new Program(steps.apply(number, random), random.next(FORMS))));
    }

    private static List<CoveringArray.Row> rows(int number) {
        return CoveringArray.GROUPS.get(number % CoveringArray.GROUPS.size());
    }

    private static List<Step> walk(List<Topic> topics, RandomSource random) {
        return random.next(RandomWalks.over(topics.stream().map(Topic::settings).toList()));
    }

    private static SurfaceKind surfaceOfWalk(Topic topic, int number) {
        return number % WALKS < WALKS - 1
                ? SurfaceKind.USUAL
                : SurfaceKind.values()[1 + (Topics.ALL.indexOf(topic) + number / WALKS) % 2];
    }
}
