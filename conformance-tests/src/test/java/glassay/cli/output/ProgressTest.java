package glassay.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final StringWriter out = new StringWriter();
    private final AtomicLong seconds = new AtomicLong();

    @Test
    void aLogGetsAPlainLineNowAndThen() {
        run(false);

        assertThat(out.toString().lines()).containsExactly("2 of 4 cases, 1 failed", "4 of 4 cases, 1 failed");
    }

    @Test
    void aTerminalGetsOneBarThatIsWipedAtTheEnd() {
        run(true);

        assertThat(out.toString())
                .doesNotContain("\n")
                .contains(
                        "\r[######------------------] 1 of 4 cases\r",
                        "\r[########----------------] 1 fuzz cases in 10 of 30 s")
                .matches("(?s).*\r +\r");
    }

    @Test
    void aLongCaseIsNamedWhileItLasts() {
        try (Progress progress = progress(false)) {
            for (int tick = 0; tick < 31; tick++) {
                seconds.incrementAndGet();
                progress.show();
            }
        }

        assertThat(out.toString().lines())
                .containsExactly("0 of 4 cases; 15 s on a.first", "0 of 4 cases; 30 s on a.first");
    }

    private Progress progress(boolean onTerminal) {
        return new Progress(
                new PrintWriter(out),
                onTerminal,
                () -> TimeUnit.SECONDS.toNanos(seconds.get()),
                List.of("a.first", "a.b", "a.c", "a.d"),
                Duration.ofSeconds(30));
    }

    private void run(boolean onTerminal) {
        try (Progress progress = progress(onTerminal)) {
            for (Status status : List.of(Status.PASS, Status.CRASH, Status.PASS, Status.WARN, Status.PASS)) {
                seconds.addAndGet(10);
                progress.add(CaseResult.of("a.b", Subject.CORE, Judgement.of(status, ""), ""));
            }
        }
    }
}
