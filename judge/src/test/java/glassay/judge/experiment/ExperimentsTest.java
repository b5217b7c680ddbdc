package glassay.judge.experiment;

import static glassay.judge.ObservedScript.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.judge.ObservedScript;
import glassay.judge.finding.Judgement;
import glassay.model.pixel.Reads;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentsTest {
    private static final Experiment SOUND =
            new Experiment(REFERENCE, script -> ObservedScript.replay(REFERENCE, script));

    /** Each byte that is read, by its channel and its right value. */
    private static Experiment reading(IntBinaryOperator change) {
        return new Experiment(REFERENCE, script -> {
            List<Observation> seen = SOUND.replay().apply(script);
            IntStream.range(0, seen.size())
                    .filter(step -> script.calls().get(step).is(Command.READ_PIXELS))
                    .mapToObj(step -> seen.get(step).memories().get(6).content())
                    .forEach(bytes -> IntStream.range(0, bytes.length)
                            .forEach(i -> bytes[i] = (byte) change.applyAsInt(i % 4, bytes[i] & 0xFF)));
            return seen;
        });
    }

    private static Experiment ignoring(Command command) {
        Call nothing = ObservedScript.parse("glFlush()").calls().get(0);
        return new Experiment(
                REFERENCE,
                script -> SOUND.replay()
                        .apply(script.with(script.calls().stream()
                                .map(call -> call.is(command) ? nothing : call)
                                .toList())));
    }

    @Test
    void aWrongClearIsTheReadsFaultOnlyIfItWritesNothingOrSpoilsDrawsToo() {
        assertThat(ClearReadback.fault(SOUND)).isEmpty();
        assertThat(ClearReadback.fault(reading((channel, value) -> 0x5A))).contains(Reads.PIXELS);
        assertThat(ClearReadback.fault(reading((channel, value) -> 255 - value)))
                .contains(Reads.PIXELS);
        assertThat(ClearReadback.fault(reading((channel, value) -> channel == 2 ? 0 : value)))
                .contains(Reads.PIXELS);
        assertThat(ClearReadback.fault(reading((channel, value) -> 0))).contains(ClearReadback.PLAIN_CLEAR);
        assertThat(ClearReadback.fault(ignoring(Command.CLEAR_COLOR))).contains(ClearReadback.PLAIN_CLEAR);
    }

    @Test
    void aClearThatOnlyLacksOneChannelIsNotTheReadsFault() {
        Experiment noBlue = new Experiment(
                REFERENCE,
                script -> SOUND.replay()
                        .apply(script.with(script.calls().stream()
                                .map(call -> call.is(Command.CLEAR_COLOR)
                                        ? call.with(IntStream.of(call.word(0), call.word(1), 0, call.word(3))
                                                .mapToObj(Argument.Scalar::new)
                                                .toList())
                                        : call)
                                .toList())));
        assertThat(ClearReadback.fault(noBlue)).contains(ClearReadback.PLAIN_CLEAR);
    }

    @Test
    void onlyWrongPicturesArePutDownToTheClear() {
        Judgement judgement = ObservedScript.of(
                        "glClear(GL_COLOR_BUFFER_BIT); glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4])); glIsEnabled(GL_FOG)")
                .leaving(1, 6, ByteBuffer.wrap(new byte[] {9, 9, 9, 9}))
                .returning(2, 1)
                .judgement();
        assertThat(ClearReadback.blame(ClearReadback.PLAIN_CLEAR, judgement).findings())
                .map(each -> each.rule().id())
                .containsExactly("picture.plain-clear", "state.enable.fog");
    }

    /** Red comes back right but for one level. Green is broken throughout, or right. */
    @ParameterizedTest
    @CsvSource({"255, 0, false, 0", "255, 16, false, 16", "40, 17, false, 0", "77, 5, true, 5"})
    void aBindingGetsTheStepsThatItIsSeenToTakeUpToSixteen(int level, int steps, boolean broken, int allowed) {
        assertThat(ColorReformatting.measure(reading((channel, value) ->
                        channel == 0 && value == level ? value - steps : channel == 1 && broken ? 0 : value)))
                .isEqualTo(allowed);
    }

    @Test
    void eachComponentIsClearedToEachOfItsLevels() {
        Set<List<Integer>> levels = new HashSet<>();
        ColorReformatting.measure(reading((channel, value) -> {
            levels.add(List.of(channel, value));
            return value;
        }));
        assertThat(levels).hasSize(4 * 256);
    }

    @Test
    void aFrameStartsWhiteAndIsMissingIfACallGoesWrong() {
        assertThat(SOUND.frame(Recording::glFlush).orElseThrow()).hasSize(256).containsOnly(-1);
        assertThat(SOUND.frame(gl -> gl.glLineWidth(-1))).isEmpty();
        assertThat(SOUND.frame(gl -> gl.glLoadMatrixf(new float[1], 0))).isEmpty();
        assertThat(new Experiment(REFERENCE, script -> SOUND.replay().apply(script.upTo(2))).frame(Recording::glFlush))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true"})
    void bothChoicesAboutPointsAreFound(boolean fades, boolean clamps) {
        Map<Limit, List<Float>> limits = new EnumMap<>(REFERENCE.limits());
        limits.put(Limit.SMOOTH_POINT_SIZE_RANGE, List.of(1f, 20f));
        limits.put(Limit.ALIASED_POINT_SIZE_RANGE, List.of(1f, 22f));
        Function<Integer, Experiment> withSamples = samples -> {
            DeviceCapabilities capabilities = REFERENCE.with(
                    limits, new SurfaceFormat(32, 32, REFERENCE.surface().bits(), samples));
            return new Experiment(
                    capabilities,
                    script -> ObservedScript.replay(
                            capabilities.withChoices(new ImplementationChoices(Map.of(), fades, clamps)), script));
        };
        assertThat(PointChoices.fades(withSamples.apply(4))).isEqualTo(fades);
        assertThat(PointChoices.clampsSprites(withSamples.apply(0))).isEqualTo(clamps);
    }

    @Test
    void aPointThatCannotBeSeenShowsNoChoice() {
        assertThat(PointChoices.fades(ignoring(Command.DRAW_ARRAYS))).isTrue();
    }
}
