package glassay.judge.reduction;

import static glassay.judge.ObservedScript.REFERENCE;
import static glassay.judge.ObservedScript.parse;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.WrongPicture;
import glassay.judge.picture.Tile;
import glassay.model.pixel.Readout;
import glassay.model.pixel.Reads;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reducer, on an imagined implementation whose {@code glFinish} fails after certain calls. */
class ReductionTest {
    private final List<Script> tried = new ArrayList<>();

    private static List<String> lines(Script script) {
        return script.calls().stream().map(ScriptText::of).toList();
    }

    private static String plain(String call) {
        return ScriptText.of(ScriptEdits.plain(parse(call).calls().get(0)));
    }

    private static Execution execute(Script script, Status ending, Predicate<List<String>> fails) {
        int step = lines(script).indexOf("glFinish()");
        Judgement judgement = Judgement.of(ending, "");
        if (step >= 0 && fails.test(lines(script))) {
            judgement = judgement.adding(Finding.of(
                    Finding.Kind.FAILURE,
                    ending.isFatal() ? Judge.SURVIVES : Reads.PIXELS,
                    step,
                    script.calls().get(step),
                    "",
                    ""));
        }
        return new Execution(judgement, script, "", List.of(), List.of());
    }

    private Reduction reduce(String calls, Status ending, boolean isolated, Predicate<List<String>> fails) {
        Execution first = execute(parse(calls), ending, lines -> true);
        return Reducer.reduce(
                (script, tiles) -> {
                    tried.add(script);
                    return execute(script, ending, fails);
                },
                new ReplayBudget(() -> isolated ? tried.size() : 0),
                REFERENCE,
                first.origin(first.judgement().findings().get(0)).orElseThrow(),
                List.of());
    }

    private Reduction reduce(String calls, Predicate<List<String>> fails) {
        return reduce(calls, Status.PASS, false, fails);
    }

    private static String numbered(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "glClearStencil(" + i + ");")
                .collect(Collectors.joining());
    }

    @Test
    void justTheCallsThatAreNeededRemainAfterFewAttempts() {
        Random random = new Random(1);
        for (int round = 0; round < 8; round++) {
            List<String> needed = random.ints(0, 128)
                    .distinct()
                    .limit(2)
                    .sorted()
                    .mapToObj(i -> "glClearStencil(" + i + ")")
                    .toList();
            tried.clear();
            Reduction reduction = reduce(numbered(128) + "glFinish(); glFlush()", lines -> lines.containsAll(needed));
            assertThat(lines(reduction.script())).containsExactly(needed.get(0), needed.get(1), "glFinish()");
            assertThat(reduction.isMinimal()).isTrue();
            assertThat(reduction.finding().step()).isEqualTo(2);
            // Each of the seven halvings keeps two chunks, and so tries four.
            assertThat(tried).hasSizeLessThanOrEqualTo(7 * 4 + 6);
        }
    }

    @Test
    void aCallThatFailsAloneIsFoundAtOnce() {
        assertThat(lines(reduce(numbered(50) + "glFinish()", lines -> true).script()))
                .containsExactly("glFinish()");
        assertThat(tried).map(script -> script.calls().size()).containsExactly(51, 1);
    }

    @Test
    void theQueriesGoTogetherBeforeAnyOtherCall() {
        reduce(
                "glFlush(); glGetError(); glLoadIdentity(); glGetError(); glFinish()",
                lines -> lines.contains("glFlush()"));
        assertThat(lines(tried.get(2))).containsExactly("glFlush()", "glLoadIdentity()", "glFinish()");
    }

    @Test
    void callsThatCanOnlyGoTogetherGo() {
        Reduction reduction = reduce(
                "glFlush(); glPushMatrix(); glLoadIdentity(); glPopMatrix(); glFinish()",
                lines -> lines.contains("glFlush()")
                        && lines.contains("glPushMatrix()") == lines.contains("glPopMatrix()"));
        assertThat(lines(reduction.script())).containsExactly("glFlush()", "glFinish()");
    }

    @Test
    void aFailureThatDoesNotComeAgainIsLeftAsItIs() {
        Reduction reduction = reduce("glFlush(); glFinish()", lines -> false);
        assertThat(reduction.isMinimal()).isFalse();
        assertThat(tried).containsExactly(reduction.script());
    }

    /** The budget of 80,000 calls pays for 3 hangs, 16 crashes or 32 workers, less the calls of the scripts. */
    @ParameterizedTest
    @CsvSource({"TIMEOUT, false, 3", "CRASH, false, 16", "PASS, true, 33"})
    void theBudgetCountsWhatEachAttemptCosts(Status ending, boolean isolated, int attempts) {
        assertThat(reduce(numbered(24) + "glFinish()", ending, isolated, lines -> lines.size() == 25)
                        .isMinimal())
                .isFalse();
        assertThat(tried).hasSize(attempts);
        assertThat(tried.get(0).calls()).as("a death is not tried again").hasSize(ending.isFatal() ? 1 : 25);
    }

    @Test
    void errorsArePolledAndEachCallIsPlainUnlessTheFailureNeedsOtherwise() {
        String shifted = "glFogfv(GL_FOG_START, new float[] {1, 2}, 1)";
        Reduction reduction = reduce(
                "holdErrors(); glFogfv(GL_FOG_END, new float[] {3, 4}, 1);" + shifted + "; glFinish()",
                lines -> lines.size() == 3 && lines.contains(shifted));
        assertThat(reduction.script().errors()).isEqualTo(Script.Errors.POLLED);
        assertThat(lines(reduction.script()))
                .containsExactly("glFogfv(GL_FOG_END, new float[] {4}, 0)", shifted, "glFinish()");
    }

    @Test
    void aPlainCallKeepsOnlyTheElementsThatItMayUse() {
        assertThat(plain("glFogxv(GL_FOG_END, direct(new int[] {1, 2, 3, 4}).position(1).limit(3))"))
                .isEqualTo("glFogxv(GL_FOG_END, direct(new int[] {2, 3}))");
        assertThat(plain("glGetIntegerv(GL_FOG_END, new int[] {1, 2, 3}, 1)"))
                .isEqualTo("glGetIntegerv(GL_FOG_END, new int[2], 0)");
        assertThat(plain("glGetIntegerv(GL_FOG_END, new int[] {1}, 1)"))
                .isEqualTo("glGetIntegerv(GL_FOG_END, new int[0], 0)");
        assertThat(plain("glGetIntegerv(GL_FOG_END, new int[] {1}, 0)"))
                .isEqualTo("glGetIntegerv(GL_FOG_END, new int[1], 0)");
        assertThat(plain("glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new int[] {5}))"))
                .endsWith("direct(new int[1]))");
        assertThat(ScriptEdits.plain(parse("glGenTextures(1, new int[3], 2) -> {t}")
                                .calls()
                                .get(0))
                        .memories()
                        .get(1)
                        .defines())
                .containsOnlyKeys(0);
        assertThat(List.of(
                        "glFogxv(GL_FOG_END, new int[] {1}, 2)",
                        "glFogxv(GL_FOG_END, new int[] {1}, -1)", "eglGetError()"))
                .allSatisfy(call -> assertThat(plain(call)).isEqualTo(call));
    }

    @Test
    void aCallGoesWithTheNameOrTheGlThatItNeeds() {
        Script textures = parse(
                "glGenTextures(1, new int[1], 0) -> {t}; glBindTexture(GL_TEXTURE_2D, t); glFlush(); glDeleteTextures(1, new int[] {t}, 0)");
        Script egl = parse("eglGetCurrentContext() -> c; getGL(c); glFlush(); eglWaitGL()");
        assertThat(ScriptEdits.remainingSteps(textures, step -> step == 0)).containsExactly(2);
        assertThat(ScriptEdits.remainingSteps(egl, step -> step == 1)).containsExactly(0, 3);
        assertThat(ScriptEdits.remainingSteps(egl, step -> step == 3)).containsExactly(0, 1, 2);
        assertThat(ScriptText.of(Call.reading(new Box(1, 2, 3, 5), Memory.Carrier.DIRECT_BUFFER)))
                .isEqualTo("glReadPixels(1, 2, 3, 5, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[60]))");
    }

    /** A finding about a read in which pixel (5, 4) is the only one that is not black. */
    private static Finding picture(Box area, int reference, int observed) {
        int worst = (4 - area.y()) * area.width() + 5 - area.x();
        int[] right = new int[area.width() * area.height()];
        int[] seen = right.clone();
        right[worst] = reference;
        seen[worst] = observed;
        return new Finding(Finding.Kind.FAILURE, Reads.PIXELS, 0, 0, "glReadPixels", "", "", "")
                .showing(new WrongPicture(new Readout(area, right, seen, right, right, 0), Map.of(), worst));
    }

    @Test
    void aWrongPixelMustStayWrongAndKeepOneOfItsTwoColours() {
        FailureMatcher matcher = new FailureMatcher(picture(new Box(3, 1, 4, 5), 10, 20));
        Predicate<Finding> matches =
                finding -> matcher.in(Execution.of(Judgement.of(Status.PASS, "").adding(finding)))
                        .isPresent();
        Box tile = new Box(4, 4, 2, 2);
        assertThat(List.of(picture(tile, 10, 30), picture(tile, 0, 20))).allMatch(matches);
        assertThat(List.of(
                        picture(tile, 10, 10),
                        picture(tile, 11, 21),
                        picture(tile, 10, 20).blaming("glClear"),
                        new Finding(Finding.Kind.FAILURE, Reads.PIXELS, 0, 0, "glReadPixels", "", "", "")))
                .noneMatch(matches);
    }

    @Test
    void anEditThatChangesNothingIsNotTried() {
        reduce("glFlush(); glFinish()", lines -> lines.size() == 2);
        assertThat(tried).filteredOn(script -> script.calls().size() == 2).hasSize(1);
    }

    @Test
    void theCallsOfOtherTilesGoFirst() {
        Script whole = parse("""
                glViewport(0, 4, 4, 2); glScissor(0, 4, 4, 2); glFlush()
                glViewport(4, 4, 4, 2); glScissor(4, 4, 4, 2); glFinish()
                glReadPixels(0, 0, 8, 8, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[256]))""");
        Reducer.reduce(
                (script, unused) -> {
                    tried.add(script);
                    return Execution.of(Judgement.of(Status.PASS, ""));
                },
                new ReplayBudget(() -> 0),
                REFERENCE,
                new Execution.Origin(whole, picture(new Box(0, 0, 8, 8), 10, 20).at(6, 6)),
                IntStream.of(0, 4)
                        .mapToObj(x -> new Tile("t" + x, new Box(x, 4, 4, 2), Reads.PIXELS, new int[8], Map.of()))
                        .toList());

        assertThat(lines(tried.get(0))).hasSize(4).startsWith("glViewport(4, 4, 4, 2)");
        assertThat(tried.get(1).calls()).as("the fault may need another tile").hasSize(7);
    }

    /** The worst pixel lies in the second of two tiles. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPictureIsReadOnlyInItsWorstTileIfTheFailureStays(boolean stays) {
        Script whole = parse("glReadPixels(0, 0, 8, 8, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[256]))");
        Finding wrong = picture(new Box(0, 0, 8, 8), 10, 20);
        Judgement failed = Judgement.of(Status.PASS, "").adding(wrong);
        List<Tile> tiles = IntStream.of(0, 4)
                .mapToObj(x -> new Tile("t", new Box(x, 4, 4, 2), Reads.PIXELS, new int[8], Map.of()))
                .toList();
        Reduction reduction = Reducer.reduce(
                (script, unused) -> Execution.of(stays ? failed : Judgement.of(Status.PASS, "")),
                new ReplayBudget(() -> 0),
                REFERENCE,
                new Execution.Origin(whole, wrong),
                tiles);
        assertThat(reduction.isMinimal()).isEqualTo(stays);
        assertThat(lines(reduction.script()).get(0))
                .startsWith(stays ? "glReadPixels(4, 4, 4, 2," : "glReadPixels(0, 0, 8, 8,");
    }
}
