package glassay.judge.picture;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.ObservedScript;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.Status;
import glassay.judge.frames.Seams;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reads of 12 x 2 pixels from (2, 1) of a black surface. */
class PictureJudgeTest {
    private static final String BLACK = "glDisable(GL_DITHER); glClear(GL_COLOR_BUFFER_BIT);";
    private static final String READ = "glReadPixels(2, 1, 12, 2, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[96]));";

    /** The first pixels have these reds, and the binding may be 3 steps off. */
    private static ObservedScript reading(String calls, int... reds) {
        byte[] bytes = new byte[96];
        IntStream.range(0, reds.length).forEach(i -> bytes[4 * i] = (byte) reds[i]);
        return new ObservedScript(ObservedScript.REFERENCE.withReformatting(3), calls)
                .leaving(2, 6, ByteBuffer.wrap(bytes));
    }

    private static Tile tile(int column, Map<String, int[]> faults) {
        return new Tile("t" + column, new Box(2 + column, 1, 1, 1), Seams.SHARED_EDGE, new int[1], faults);
    }

    private static Tile[] tiles(int count) {
        return IntStream.range(0, count)
                .mapToObj(column -> tile(column, Map.of()))
                .toArray(Tile[]::new);
    }

    @Test
    void eachRuleGetsOneFindingAboutItsWorstPixel() {
        Judgement judgement = reading(BLACK + READ, 10, 0, 30, 3, 4).judgement(tiles(4));
        assertThat(judgement.findings())
                .map(each -> each.kind().label() + " " + each.rule().id())
                .containsExactly("failure picture.shared-edge", "warning read.binding-steps", "failure picture.clear");
        assertThat(judgement.findings()).map(Finding::isWrongPicture).containsExactly(true, false, true);
        Finding tiled = judgement.findings().get(0);
        assertThat(tiled.expected()).isEqualTo("in tile 't2', pixel (4, 1) as (0, 0, 0, 0)");
        assertThat(tiled.observed()).isEqualTo("pixel (4, 1) as (30, 0, 0, 0); also wrong: 't0'");
        assertThat(tiled.picture().orElseThrow().tiles()).containsOnlyKeys("t0", "t2");
        assertThat(tiled.extent()).contains(new PixelError(2, 30, 40, 1));
        assertThat(judgement.findings().get(2).observed()).isEqualTo("pixel (6, 1) as (4, 0, 0, 0)");
    }

    @Test
    void eightOtherTilesAreNamedAndTheRestCounted() {
        ObservedScript wrong = reading(BLACK + READ, 90, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9);
        assertThat(wrong.judgement(tiles(9)).findings().get(0).observed()).endsWith("'t7', 't8'");
        assertThat(wrong.judgement(tiles(11)).findings().get(0).observed()).endsWith("'t7', 't8' and 2 more");
    }

    @Test
    void tilesBelongToTheLastCallAlone() {
        assertThat(reading(BLACK + READ + "glFlush()", 9).judgement(tiles(1)).findings())
                .map(each -> each.rule().id())
                .containsExactly("picture.clear");
        assertThat(reading(BLACK + READ).judgement(tiles(1)).exercised().values())
                .anyMatch(rules -> rules.contains(Seams.SHARED_EDGE));
    }

    @Test
    void aTileProvesNothingUnlessEachOfItsFaultsWouldFail() {
        Function<int[], Status> against = fault ->
                reading(BLACK + READ).judgement(tile(0, Map.of("dim", fault))).status();
        assertThat(against.apply(new int[] {4})).isEqualTo(Status.PASS);
        assertThat(against.apply(new int[] {3})).isEqualTo(Status.INCONCLUSIVE);
        assertThat(against.apply(new int[] {4, 4})).isEqualTo(Status.INCONCLUSIVE);
        Tile unchanged =
                new Tile("t", new Box(2, 1, 1, 1), Seams.SHARED_EDGE, new int[] {9}, Map.of("dim", new int[] {9}));
        assertThat(reading(BLACK + READ).judgement(unchanged).note())
                .endsWith("tile 't' would not fail with the fault 'dim'");
    }

    @Test
    void aWrongPixelIsPutDownToTheLastWriteOrToACallThatWasRefused() {
        assertThat(reading("glClear(GL_COLOR_BUFFER_BIT); glClear(1);" + READ, 9)
                        .verdict())
                .isEqualTo("fail, 2 failure error.ignored");
        assertThat(reading("glClear(GL_COLOR_BUFFER_BIT); glDrawArrays(GL_POINTS, 0, 0);" + READ, 9)
                        .verdict())
                .isEqualTo("fail, 2 failure picture.drawing");
        assertThat(LastWrites.isGeneral(LastWrites.DRAWING)).isTrue();
        assertThat(LastWrites.isGeneral(Seams.SHARED_EDGE)).isFalse();
    }

    /** A rectangle beyond the viewport is uncertain from (13, 2) upwards and rightwards, which is only the last pixel of the read. */
    @Test
    void eachPixelIsJudgedByTheRuleOfItsOwnPlace() {
        String overhanging =
                "glClear(GL_COLOR_BUFFER_BIT); glViewport(0, 0, 1, 1); glDrawTexiOES(16, 5, 0, 1, 1);" + READ;
        for (int wrong = 0; wrong < 24; wrong++) {
            byte[] pixels = new byte[96];
            pixels[4 * wrong] = 99;
            assertThat(ObservedScript.of(overhanging)
                            .leaving(3, 6, ByteBuffer.wrap(pixels))
                            .verdict())
                    .isEqualTo(
                            wrong == 23
                                    ? "warn, 3 warning draw-texture.viewport"
                                    : "fail, 3 failure picture.draw-texture");
        }
    }
}
