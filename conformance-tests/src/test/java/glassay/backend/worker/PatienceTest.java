package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.state.Profile;
import glassay.state.image.SurfaceFormat;
import java.time.Duration;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatienceTest {
    private static final Duration WHOLE = Duration.ofSeconds(20);
    private static final Duration BRIEF = Duration.ofSeconds(1);

    private final Patience patience = new Patience(WHOLE);

    @Test
    void aCallIsKnownAfterItsSecondHangAndUntilItReturns() {
        patience.hung(clears(1), 0);
        assertThat(patience.allowed(clears(1), 0)).isEqualTo(WHOLE);

        patience.hung(clears(1), 0);
        assertThat(patience.allowed(clears(5, 6, 1), 2)).isEqualTo(BRIEF);
        assertThat(patience.allowed(clears(2), 0)).isEqualTo(WHOLE);

        patience.returned(clears(1), 0, Duration.ZERO);
        assertThat(patience.allowed(clears(1), 0)).isEqualTo(WHOLE);
    }

    @Test
    void aMethodIsKnownAfterThreeDifferentHangsUnlessItHasEverReturned() {
        IntStream.of(1, 2, 3).forEach(value -> patience.hung(clears(value), 0));
        assertThat(patience.allowed(clears(4), 0)).isEqualTo(BRIEF);
        assertThat(patience.allowed(clears(4), -1)).isEqualTo(WHOLE);

        patience.returned(clears(5), 0, Duration.ZERO);
        assertThat(patience.allowed(clears(4), 0)).isEqualTo(WHOLE);
    }

    @Test
    void aReductionOfAHangGetsTenTimesTheSlowestReturn() {
        patience.hung(clears(1, 2, 3, 4), 3);
        patience.returned(clears(4), 0, Duration.ofMillis(300));

        assertThat(patience.allowed(clears(1, 3, 4), 2)).isEqualTo(Duration.ofSeconds(3));
        assertThat(patience.allowed(clears(3, 1, 4), 2)).isEqualTo(WHOLE);
        assertThat(patience.allowed(clears(1, 3, 4), 1)).isEqualTo(WHOLE);
        assertThat(patience.allowed(clears(1, 2, 3, 4), 3))
                .as("a repeat, to confirm")
                .isEqualTo(WHOLE);
    }

    private static Script clears(int... values) {
        return Recorder.record(
                Profile.reference(Set.of(), SurfaceFormat.DEFAULT),
                Recording.class,
                gl -> IntStream.of(values).forEach(gl::glClearStencil));
    }
}
