package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.Procedure;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.WrongPicture;
import glassay.judge.picture.ImageComparison;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.raster.pixel.Rgba;
import glassay.report.result.Subject;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PictureCasesTest {
    private static final int RED = 0xC00000FF;

    /** The reference, with the arguments of one method changed on their way in. */
    static CaseRunner caseRunner(ImageComparison images, String method, Consumer<Object[]> fault) {
        Backend backend = AlteredReference.in(method, call -> {
            fault.accept(call.arguments());
            return call.proceed();
        });
        return new CaseRunner(new LocalHost(backend), images, DefaultSurface.RGBA_8888);
    }

    private static CaseRunner reference() {
        return new CaseRunner(new LocalHost(new ReferenceBackend()));
    }

    private static CaseRunner redder(ImageComparison images, int steps) {
        return caseRunner(images, "glColor4f", arguments -> arguments[0] = (Float) arguments[0] + steps / 255f);
    }

    private static TileGrid.Drawing flat(int color) {
        return (gl, box) -> {
            gl.color(color);
            gl.fill();
        };
    }

    private static Judgement judge(CaseRunner caseRunner, Consumer<TileGrid> tiles) {
        Cases cases = new Cases();
        cases.addPicture("picture.trial", TexturePictureRules.WRAP, tiles);
        return caseRunner.run(cases.toList().get(0)).judgement();
    }

    private static void twoTiles(TileGrid grid) {
        grid.tile("white", flat(0xFFFFFFFF)).notBlank();
        grid.tile("red", flat(RED)).notBlank();
    }

    private static List<Case> catalogue(BitDepths bits) {
        Cases cases = new Cases();
        Catalogue.addFixedCases(cases.on(new SurfaceFormat(64, 64, bits, 0)));
        return cases.toList().stream()
                .filter(each -> each.id().startsWith("picture."))
                .toList();
    }

    @Test
    @Tag("slow")
    void theReferencePassesEveryPictureCaseOnBothKindsOfSurface() {
        CaseRunner reference = reference();

        for (BitDepths bits : List.of(SurfaceFormat.DEFAULT.bits(), new BitDepths(5, 6, 5, 0, 16, 8))) {
            assertThat(catalogue(bits))
                    .filteredOn(each -> each.subject()
                            .extension()
                            .map(Extension.IMPLEMENTED::contains)
                            .orElse(true))
                    .isNotEmpty()
                    .allSatisfy(each -> assertThat(reference.run(each).judgement())
                            .as(each.id())
                            .extracting(Judgement::status, Judgement::note)
                            .containsExactly(Status.PASS, ""));
        }
    }

    @Test
    void aWrongTileIsNamedWithItsRuleItsWorstPixelAndItsPictures() {
        Judgement judgement = judge(redder(ImageComparison.ENVELOPE, 17), PictureCasesTest::twoTiles);
        assertThat(judgement.status()).isEqualTo(Status.FAIL);
        assertThat(judgement.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(TexturePictureRules.WRAP);
            assertThat(finding.expected()).isEqualTo("in tile 'red', pixel (8, 0) as (192, 0, 0, 255)");
            assertThat(finding.observed()).isEqualTo("pixel (8, 0) as (209, 0, 0, 255)");
            WrongPicture picture = finding.picture().orElseThrow();
            assertThat(picture.tiles()).isEqualTo(Map.of("red", new Box(8, 0, 8, 8)));
            assertThat(picture.pixels().reference()[picture.worst()]).isEqualTo(Rgba.of(192, 0, 0, 255));
            assertThat(picture.pixels().observed()[picture.worst()]).isEqualTo(Rgba.of(209, 0, 0, 255));
        });
    }

    @Test
    void aFewStepsFailAnImplementationThatReadsExactly() {
        Judgement judgement = judge(redder(ImageComparison.ENVELOPE, 2), PictureCasesTest::twoTiles);
        assertThat(judgement.status()).isEqualTo(Status.FAIL);
        assertThat(judgement.findings()).extracting(Finding::rule).containsExactly(TexturePictureRules.WRAP);
    }

    @Test
    void exactImagesRefuseWhatTheEnvelopeAllows() {
        Consumer<TileGrid> dithered = grid -> {
            grid.setUp(gl -> gl.glEnable(GL_DITHER));
            twoTiles(grid);
        };
        assertThat(judge(redder(ImageComparison.ENVELOPE, -1), dithered).status())
                .isEqualTo(Status.PASS);
        assertThat(judge(redder(ImageComparison.EXACT, -1), dithered).status()).isEqualTo(Status.FAIL);
    }

    @Test
    void aFaultThatWouldNotFailMakesTheCaseInconclusive() {
        Function<Integer, Judgement> against =
                color -> judge(reference(), grid -> grid.tile("red", flat(RED)).fault("paler", flat(color)));
        assertThat(against.apply(0xC10000FF).status()).isEqualTo(Status.PASS);
        assertThat(against.apply(0xC00000FF).status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(against.apply(0xC00000FF).note()).contains("tile 'red'", "'paler'");
    }

    @Test
    void aThinLineCannotBeToldFromNothing() {
        Judgement judgement = judge(
                reference(),
                grid -> grid.tile("line", (gl, box) -> gl.draw(GL_LINES, 2, -1, 0, 1, 0))
                        .notBlank());
        assertThat(judgement.status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aPlainReadOfUndefinedPixelsIsNoPass() {
        assertThat(reference()
                        .run(new Case(
                                "read.corner",
                                Subject.CORE,
                                implementation -> Procedure.record(
                                        implementation,
                                        SurfaceFormat.DEFAULT,
                                        ScriptBuilder.class,
                                        gl -> gl.readPixels(0, 0, 2, 2))))
                        .judgement()
                        .status())
                .isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aTileMayNotLeanOnAnother() {
        assertThatThrownBy(() -> judge(reference(), grid -> {
                    twoTiles(grid);
                    grid.tile("same again", (gl, box) -> gl.fill()).notBlank();
                }))
                .hasMessage("tile 'same again' depends on what other tiles do");
    }

    @Test
    void theSurfaceGrowsUntilTheLastTileIsJudged() {
        Judgement judgement = judge(redder(ImageComparison.ENVELOPE, 40), grid -> {
            grid.tileSize(32);
            IntStream.range(0, 4)
                    .forEach(i -> grid.tile("white " + i, flat(0xFFFFFFFF)).notBlank());
            grid.tile("red", flat(RED)).notBlank();
        });
        assertThat(judgement.findings())
                .extracting(Finding::expected)
                .containsExactly("in tile 'red', pixel (0, 32) as (192, 0, 0, 255)");
    }

    @Test
    void aModeOfGenerationThatIsIgnoredFailsByItsPicture() {
        CaseRunner faulty =
                caseRunner(ImageComparison.ENVELOPE, "glTexGeni", arguments -> arguments[2] = GL_REFLECTION_MAP);
        assertThat(catalogue(SurfaceFormat.DEFAULT.bits()).stream()
                        .filter(each -> each.id().startsWith("picture.texgen."))
                        .flatMap(each -> faulty.run(each).judgement().findings().stream()))
                .filteredOn(finding -> finding.rule().equals(CubeMapPictureRules.TEXGEN))
                .flatMap(finding -> finding.picture().orElseThrow().tiles().keySet())
                .hasSize(6)
                .allMatch(label -> label.toString().startsWith("GL_NORMAL_MAP"));
    }
}
