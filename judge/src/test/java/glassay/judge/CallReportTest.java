package glassay.judge;

import static glassay.api.Gles.*;
import static glassay.judge.ObservedScript.REFERENCE;
import static glassay.judge.ObservedScript.of;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.outcome.Legality;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a call might have done and what it did, whether or not it was right. */
class CallReportTest {
    private static final String WHITE = "glDisable(GL_DITHER); glClearColor(1, 1, 1, 1); glClear(GL_COLOR_BUFFER_BIT);";
    private static final String READ = "glReadPixels(0, 0, %d, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[20]))";

    private static CallReport last(ObservedScript script) {
        return script.reports().get(script.seen.size() - 1);
    }

    private static List<String> options(ObservedScript script) {
        return last(script).options().stream()
                .map(option -> option.legality() + " " + option.rule().id() + ": " + option.outcome())
                .toList();
    }

    private static String unjudged(ObservedScript script) {
        int last = script.seen.size() - 1;
        return CallReport.unjudged(script.script.calls().get(last), script.seen.get(last));
    }

    @Test
    void aCallThatReachesTheEngineHasAnOptionForEachOutcome() {
        ObservedScript query = of("glGetIntegerv(GL_DEPTH_FUNC, new int[1], 0)").leaving(0, 1, new int[] {GL_NEVER});
        assertThat(options(query)).containsExactly("LEGAL state.depth-func: {GL_LESS}");
        assertThat(last(query).observed()).isEqualTo("{GL_NEVER}");
        assertThat(last(query).withheld()).isEmpty();
        assertThat(options(of("glDepthFunc(0)"))).containsExactly("LEGAL fragment.comparison: GL_INVALID_ENUM");
        assertThat(last(of("glDepthFunc(0)")).observed()).isEqualTo("GL_INVALID_ENUM");
    }

    @Test
    void aClauseThatRequiresAnExceptionLeavesNoOtherOption() {
        assertThat(options(of("glLoadMatrixf((float[]) null, 0)")))
                .containsExactly("LEGAL binding.null: IllegalArgumentException: m is null");
        assertThat(options(of("glVertexPointer(2, GL_FLOAT, 0, (Buffer) null)")))
                .containsExactly("UNDEFINED binding.gap: anything: pointer is null");
        assertThat(last(of("glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, (Buffer) null)"))
                        .options())
                .map(CallReport.Option::legality)
                .startsWith(Legality.LEGAL, Legality.TOLERATED);
    }

    @Test
    void anUndefinedCallHasNoVerdictAndThoseAfterItNoReport() {
        Map<Integer, CallReport> reports =
                of("glLineWidth(Float.NaN); glFlush()").reports();
        assertThat(reports).containsOnlyKeys(0);
        assertThat(reports.get(0).options()).singleElement().matches(CallReport.Option::isAnything);
        assertThat(reports.get(0).withheld().orElseThrow()).startsWith("the model cannot follow call 1");
    }

    @Test
    void upToFourPixelsAreGivenOneByOne() {
        String four = IntStream.range(0, 4)
                .mapToObj(x -> "pixel (" + x + ", 0) as (255, 255, 255, 255)")
                .collect(Collectors.joining(", "));
        assertThat(options(of(WHITE + READ.formatted(4)))).containsExactly("LEGAL read.pixels: " + four);
        assertThat(last(of(WHITE + READ.formatted(4))).observed()).isEqualTo(four);
        assertThat(last(of(WHITE + READ.formatted(4))).pixels().orElseThrow().observed())
                .hasSize(4);
        assertThat(last(of(WHITE + READ.formatted(0))).observed()).isEqualTo("pixels within their limits");
        assertThat(last(of(WHITE + READ.formatted(4)).erring(3, GL_INVALID_VALUE))
                        .pixels())
                .isEmpty();
        assertThat(options(new ObservedScript(REFERENCE.withReformatting(3), WHITE + READ.formatted(5))))
                .containsExactly(
                        "LEGAL read.pixels: pixels within their limits",
                        "TOLERATED read.binding-steps: pixels up to 3 of 255 beyond their limits");
    }

    @Test
    void aPictureInWhichAnythingIsLegalHasNoVerdict() {
        assertThat(of(READ.formatted(1) + ";" + READ.formatted(1)).reports().values())
                .hasSize(2)
                .allSatisfy(report -> assertThat(report.withheld().orElseThrow())
                        .endsWith("every colour is legal in each of its pixels"));
    }

    @Test
    void aCallWithoutAnAnswerInTheModelIsShownByItsType() {
        assertThat(unjudged(of("glFlush()"))).isEqualTo("no error");
        assertThat(unjudged(of("glIsEnabled(GL_DITHER)"))).isEqualTo("true");
        assertThat(unjudged(of("glIsEnabled(0)"))).isEqualTo("GL_INVALID_ENUM and false");
        assertThat(unjudged(of("glGetError()"))).isEqualTo("GL_NO_ERROR");
        assertThat(unjudged(of("glGetString(GL_VENDOR)"))).isEqualTo("\"glassay\"");
        assertThat(unjudged(of("glGetString(0)"))).isEqualTo("GL_INVALID_ENUM and null");
        assertThat(unjudged(of("eglGetError()"))).isEqualTo("EGL_SUCCESS");
        assertThat(unjudged(of("eglGetDisplay(EGL_DEFAULT_DISPLAY)"))).isEqualTo("an EGLDisplay");
        assertThat(unjudged(of("eglGetCurrentDisplay()"))).isEqualTo("no EGLDisplay");
        assertThat(List.of("glIsEnabled(0x0BD0)", "glGetError()", "glGetString(GL_VENDOR)", "eglGetCurrentDisplay()"))
                .allSatisfy(call -> assertThat(unjudged(of(call).throwing(0, IllegalStateException.class)))
                        .isEqualTo("IllegalStateException"));
    }

    @Test
    void upToSixteenWrittenElementsAreShown() {
        String ask = "glGetIntegerv(GL_MAX_LIGHTS, new int[%d], 0)";
        assertThat(unjudged(of(ask.formatted(16)))).isEqualTo("{8" + ", 0".repeat(15) + "}");
        assertThat(unjudged(of(ask.formatted(17)))).isEqualTo("{8" + ", 0".repeat(15) + ", ...}");
        String white = "glClearColor(1, 1, 1, 1)\nglClear(GL_COLOR_BUFFER_BIT)\n"
                + "glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))";
        assertThat(unjudged(of(white))).isEqualTo("{255, 255, 255, 255}");
        assertThat(unjudged(of("glLoadMatrixf(new float[16], 0)"))).isEqualTo("no error");
    }
}
