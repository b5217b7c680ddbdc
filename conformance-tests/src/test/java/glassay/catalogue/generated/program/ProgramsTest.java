package glassay.catalogue.generated.program;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.ReferencePicture;
import glassay.judge.Judge;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.finding.Status;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProgramsTest {
    private static final DeviceCapabilities REFERENCE =
            DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT);

    /** Alone on this surface they must change no pixel, or need not change one by more than the envelope allows. */
    private static final Set<String> WITHOUT_EFFECT = Set.of(
            "placement",
            "selectors",
            "unbinding",
            "spare texture",
            "camera",
            "line mode",
            "smooth lines",
            "sprites",
            "dithering",
            "unpack alignment",
            "indices",
            "index update",
            "position format",
            "position storage",
            "array storage",
            "synchronization",
            "read",
            "refused call",
            "no multisampling",
            "alpha to coverage",
            "alpha to one",
            "sample coverage",
            "coverage value");

    @Test
    void theCoveringArrayHasEveryPair() {
        List<CoveringArray.Row> rows =
                CoveringArray.GROUPS.stream().flatMap(List::stream).toList();
        List<CoveringArray.Row> withVertices = rows.stream()
                .filter(row -> CoveringArray.PRIMITIVES.indexOf(row.primitive()) < 6)
                .toList();
        int stages = CoveringArray.STAGES.size();
        int primitives = CoveringArray.PRIMITIVES.size();
        int targets = CoveringArray.TARGETS.size();
        int sources = CoveringArray.SOURCES.size();

        assertThat(pairs(rows, CoveringArray.Row::stage, CoveringArray.Row::primitive))
                .isEqualTo(stages * primitives);
        assertThat(pairs(rows, CoveringArray.Row::stage, CoveringArray.Row::target))
                .isEqualTo(stages * targets);
        assertThat(pairs(rows, CoveringArray.Row::primitive, CoveringArray.Row::target))
                .isEqualTo(primitives * targets);
        assertThat(pairs(withVertices, CoveringArray.Row::stage, CoveringArray.Row::source))
                .isEqualTo(stages * sources);
        assertThat(pairs(withVertices, CoveringArray.Row::primitive, CoveringArray.Row::source))
                .isEqualTo(6 * sources);
        assertThat(pairs(withVertices, CoveringArray.Row::target, CoveringArray.Row::source))
                .isEqualTo(targets * sources);
    }

    @Test
    void theProgramsHaveRoomForEveryRowOfValues() {
        int rows = ValuePairs.rows().size();
        assertThat(ValuePairs.COUNT).isEqualTo((rows + ProgramWriter.MOST_DRAWS - 1) / ProgramWriter.MOST_DRAWS);
    }

    @Test
    void anyTwoValuesThatCanHoldTogetherMeetInARow() {
        Set<List<Choice>> met = new HashSet<>();
        for (List<Choice> row : ValuePairs.rows()) {
            row.forEach(one -> row.forEach(other -> met.add(List.of(one, other))));
            assertThat(row).noneMatch(one -> row.stream().anyMatch(one::conflictsWith));
        }
        List<Choice> values =
                ValuePairs.rows().stream().flatMap(List::stream).distinct().toList();

        assertThat(values)
                .hasSizeGreaterThan(250)
                .allSatisfy(one -> assertThat(values)
                        .allMatch(other -> met.contains(List.of(one, other))
                                || one.withPrerequisites().stream()
                                        .anyMatch(each -> other.withPrerequisites().stream()
                                                .anyMatch(each::conflictsWith))));
    }

    /** Otherwise a port that misses the change would pass. */
    @Test
    @Tag("slow")
    void everyChangeShowsInThePicture() {
        List<String> unseen = Topics.SETTINGS.stream()
                .filter(setting -> !WITHOUT_EFFECT.contains(setting.toString()))
                .flatMap(setting -> IntStream.range(1, setting.size()).mapToObj(setting::at))
                .filter(choice -> !shows(choice))
                .map(Choice::label)
                .toList();

        assertThat(unseen).isEmpty();
    }

    /** It is told from no change, or else from another value. */
    private static boolean shows(Choice choice) {
        Setting setting = choice.setting();
        Script changed = script(setting, List.of(choice));
        return Stream.concat(
                        Stream.of(List.<Choice>of()),
                        IntStream.range(1, setting.size()).mapToObj(index -> List.of(setting.at(index))))
                .map(other -> script(setting, other))
                .anyMatch(other -> fails(changed, other) || fails(other, changed));
    }

    private static int pairs(
            List<CoveringArray.Row> rows, Function<CoveringArray.Row, ?> one, Function<CoveringArray.Row, ?> other) {
        return (int) rows.stream()
                .map(row -> List.of(one.apply(row), other.apply(row)))
                .distinct()
                .count();
    }

    private static Script script(Setting setting, List<Choice> changes) {
        StepList steps = new StepList();
        steps.require(setting.at(0).withPrerequisites());
        steps.draw();
        changes.forEach(steps::choose);
        steps.draw();
        steps.draw();
        return Recorder.record(
                REFERENCE,
                ScriptBuilder.class,
                gl -> new Program(steps.steps(), OptionalLong.empty()).write(gl, target -> true));
    }

    private static boolean fails(Script right, Script wrong) {
        List<Observation> seen = new ArrayList<>(ReferencePicture.observe(REFERENCE, right));
        List<Observation> other = ReferencePicture.observe(REFERENCE, wrong);
        seen.set(seen.size() - 1, other.get(other.size() - 1));
        return Judge.judge(REFERENCE.withReformatting((int) Allowance.BINDING_STEPS.value()), right, seen)
                        .status()
                == Status.FAIL;
    }
}
