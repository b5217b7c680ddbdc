package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.Degradation;
import glassay.assurance.DegradedBackend;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Writes baselines for a sound port and for faulty ones, makes each port worse, and expects the gate to stop it. */
@Tag("slow")
class RegressionGateTest {
    private static final String CASES =
            "--include=picture.fog.modes,picture.texture.wrap,clear.picture.whole,stencil-wrap,hint,buffer.contents.data,image.specify.rgb-888";

    private static final Map<String, List<Degradation>> PORTS = Map.of(
            "sound", List.of(),
            "faulty", List.of(Degradation.DARK_FOG, Degradation.NO_HINTS),
            "noisy", List.of(Degradation.MORE_NOISE));

    @TempDir
    static Path folder;

    private String printed = "";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sound  | NO_CLEARS_OR_DRAWS        | rule      picture.plain-clear
            sound  | NO_STENCIL_WRAP           | was pass, is unsupported: GL_OES_stencil_wrap is not advertised
            sound  | ES10                      | was pass, is unsupported
            sound  | ONE_SURFACE               | REGRESSION  clear.picture.whole.on-565 was pass, is unsupported
            sound  | UPLOADS_RUN_OUT_OF_MEMORY | was pass, is inconclusive
            sound  | NOISE                     | was pass, is warn
            sound  | DARK_FOG                  | rule      picture.fog
            faulty | NO_CLEARS_OR_DRAWS        | rule      picture.plain-clear
            faulty | NO_DRAWS                  | case      basics.
            faulty | NO_STENCIL_WRAP           | was pass, is unsupported: GL_OES_stencil_wrap is not advertised
            faulty | ES10                      | was pass, is unsupported
            faulty | ONE_SURFACE               | REGRESSION  clear.picture.whole.on-565 was pass, is unsupported
            faulty | UPLOADS_RUN_OUT_OF_MEMORY | was pass, is inconclusive
            faulty | NOISE                     | was pass, is warn
            faulty | DARKER_FOG                | baseline  lists pixels=
            noisy  | NO_DRAWS                  | is blocked: It needs a call that does not work
            noisy  | NO_CLEARS_OR_DRAWS        | rule      picture.plain-clear
            """)
    void aPortThatGetsWorseFailsItsGate(String port, Degradation loss, String message) {
        Path before = run(PORTS.get(port));
        Path after =
                run(Stream.concat(PORTS.get(port).stream(), Stream.of(loss)).toList());

        for (String granularity : List.of("case", "cause")) {
            Path baseline = folder.resolve(port + "-by-" + granularity + ".txt");
            if (!Files.exists(baseline)) {
                glassay(
                        "merge",
                        before,
                        "--out=" + before,
                        "--write-baseline=" + baseline,
                        "--baseline-by=" + granularity);
                assertThat(glassay("merge", before, "--out=" + before, "--baseline=" + baseline))
                        .as(printed)
                        .isZero();
            }
            assertThat(glassay("merge", after, "--out=" + after, "--baseline=" + baseline))
                    .as(printed)
                    .isOne();
            assertThat(printed).contains(message, "is NOT met");
            assertThat(after.resolve("junit.xml")).content().contains("<failure");
        }
    }

    @Test
    void certifyHoldsARunToItsBaselineAsMergeDoes() {
        Path baseline = folder.resolve("written.txt");
        Path before = run(PORTS.get("sound"));
        glassay("merge", before, "--out=" + before, "--write-baseline=" + baseline);

        assertThat(certify(
                        folder.resolve("gated"),
                        List.of(Degradation.NO_STENCIL_WRAP),
                        "--baseline=" + baseline,
                        "--fail-fast"))
                .isOne();
        assertThat(printed).contains("regressions: 1,", "stopped before");
    }

    @Test
    void aCaseThatTheBaselineHasNotSeenMayBeUnsupported() {
        Path baseline = folder.resolve("fewer.txt");
        List<Degradation> port = List.of(Degradation.ONE_SURFACE);
        certify(folder.resolve("fewer"), port, "--exclude=*.on-565", "--write-baseline=" + baseline);

        assertThat(certify(folder.resolve("more"), port, "--baseline=" + baseline))
                .as(printed)
                .isZero();
        assertThat(printed).contains("1 unsupported");
    }

    private Path run(List<Degradation> faults) {
        Path out =
                folder.resolve("run-" + faults.stream().map(Degradation::name).collect(Collectors.joining("-")));
        if (!Files.exists(out)) {
            certify(out, faults);
        }
        return out;
    }

    private int certify(Path out, List<Degradation> faults, String... options) {
        return glassay(Stream.concat(
                        Stream.of(
                                "certify",
                                CASES,
                                "--jobs=1",
                                "--out=" + out,
                                "--backend=" + DegradedBackend.class.getName(),
                                "--jvm-arg=-XX:TieredStopAtLevel=1",
                                "--jvm-arg=" + DegradedBackend.jvmArgument(faults)),
                        Stream.of(options))
                .toArray());
    }

    private int glassay(Object... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text, true);
        int status = Glassay.commandLine()
                .setOut(both)
                .setErr(both)
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        printed = text.toString();
        return status;
    }
}
