package glassay.judge.finding;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.ObservedScript;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.model.pixel.Readout;
import glassay.model.pixel.Reads;
import glassay.script.Script;
import glassay.state.value.Box;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingsTest {
    private static Finding finding(Finding.Kind kind, int step) {
        return new Finding(kind, Reads.PIXELS, step, step, "glFlush", "glFlush()", "", "");
    }

    @ParameterizedTest
    @CsvSource({
        "PASS, CHOICE, PASS",
        "PASS, CARRY_OVER, PASS",
        "PASS, WARNING, WARN",
        "PASS, FAILURE, FAIL",
        "UNSUPPORTED, WARNING, UNSUPPORTED",
        "INCONCLUSIVE, FAILURE, FAIL",
        "CRASH, FAILURE, CRASH",
        "TIMEOUT, FAILURE, TIMEOUT"
    })
    void aDeathOutweighsAFailureAndAWarningOnlyAPass(Status ending, Finding.Kind kind, Status status) {
        Judgement judgement = Judgement.of(ending, "").adding(finding(kind, 0));
        assertThat(judgement.status()).isEqualTo(status);
        assertThat(judgement.faults()).hasSize(kind == Finding.Kind.CHOICE ? 0 : 1);
    }

    @Test
    void theStatusesAndKindsFallIntoTheirGroups() {
        assertThat(Stream.of(Status.values()).filter(Status::isFatal).map(Status::label))
                .containsExactly("crash", "timeout");
        assertThat(Stream.of(Status.values()).filter(Status::isFailure).map(Status::label))
                .containsExactly("fail", "crash", "timeout");
        assertThat(Stream.of(Status.values()).filter(Status::isJudged).map(Status::label))
                .containsExactly("pass", "warn", "fail", "crash", "timeout");
        assertThat(Stream.of(Finding.Kind.values()).map(Finding.Kind::label))
                .containsExactly("failure", "warning", "warning", "choice");
    }

    @Test
    void aDeathLosesTheScriptUnlessItWasLostBefore() {
        Judgement alive = Judgement.of(Status.PASS, "");
        Finding death = finding(Finding.Kind.FAILURE, 5);
        assertThat(alive.endedBy(Status.CRASH, death))
                .isEqualTo(new Judgement(Status.CRASH, List.of(death), "", Map.of(), OptionalInt.of(5)));
        assertThat(alive.lostAt(OptionalInt.of(2)).endedBy(Status.CRASH, death).lostAt())
                .hasValue(2);
    }

    @Test
    void aFindingComesFromItsOwnScriptUnlessItIsTracedToAnother() {
        Script own = ObservedScript.parse("glFlush()");
        Finding first = finding(Finding.Kind.FAILURE, 0);
        Finding second = finding(Finding.Kind.FAILURE, 1);
        Execution.Origin other = new Execution.Origin(ObservedScript.parse("glFinish()"), second.at(0, 0));
        Map<Finding, Reduction> reductions = Map.of(first, new Reduction(own, first, true));
        Execution execution = new Execution(Judgement.of(Status.PASS, ""), own, "", List.of(), List.of())
                .tracedTo(Map.of(second, other))
                .reducedTo(reductions)
                .with(Judgement.of(Status.ERROR, ""));
        assertThat(execution.origin(first)).contains(new Execution.Origin(own, first));
        assertThat(execution.origin(second)).contains(other);
        assertThat(execution.reductions()).isEqualTo(reductions);
        assertThat(Execution.of(execution.judgement()).origin(first)).isEmpty();
    }

    /** A picture of 17 x 9 pixels has three parts in a row, and one of 16 x 9 has two. */
    @ParameterizedTest
    @CsvSource({"17, 16, 8, 5", "17, 0, 8, 3", "17, 7, 7, 0", "16, 9, 8, 3"})
    void anErrorCountsItsPixelsTheirStepsAndTheirParts(int width, int x, int y, int part) {
        int[] black = new int[width * 9];
        int[] observed = black.clone();
        observed[8] = 3;
        observed[y * width + x] = 10;
        Readout read = new Readout(new Box(0, 0, width, 9), black, observed, black, black, 0);
        assertThat(PixelError.of(read, IntStream.range(0, black.length)))
                .isEqualTo(new PixelError(2, 10, 13, 0b10 | 1L << part));
    }

    @Test
    void anErrorIsWithinAnotherButForAStepInEachPixel() {
        PixelError bound = new PixelError(4, 10, 30, 0b011);
        assertThat(new PixelError(9, 11, 34, 0b010).isWithin(bound)).isTrue();
        assertThat(List.of(
                        new PixelError(4, 12, 30, 0b011),
                        new PixelError(4, 10, 35, 0b011),
                        new PixelError(4, 10, 30, 0b110)))
                .noneMatch(worse -> worse.isWithin(bound));
        assertThat(PixelError.of(3, 5)).isEqualTo(new PixelError(3, 5, 15, 1));
    }
}
