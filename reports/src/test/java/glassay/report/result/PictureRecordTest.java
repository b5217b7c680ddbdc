package glassay.report.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.golden.ImageFiles;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.finding.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.report.Samples;
import glassay.report.folder.ReportFolder;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A read of 3 x 2 pixels at (10, 20), in which red may be from 100 to 110 and the rest must be (50, 0) and clear. */
class PictureRecordTest {
    private static final Box AREA = new Box(10, 20, 3, 2);
    private static final int RIGHT = Rgba.of(105, 50, 0, 0);
    private static final Map<String, Box> TILES = Map.of("<b>\"left\"", new Box(10, 20, 1, 2));

    @TempDir
    Path folder;

    @Test
    void thePicturesAreOpaqueAndTheDifferenceMarksOnlyWhatIsNotAllowed() throws IOException {
        PictureRecord figure = figure(write(red(127), red(126), red(110), red(100), red(99), red(83)));

        assertThat(figure.files()).containsOnlyKeys("reference", "observed", "difference");
        assertThat(pixels(figure, "reference")).containsOnly(Rgba.of(105, 50, 0, 255));
        assertThat(pixels(figure, "observed")).startsWith(Rgba.of(127, 50, 0, 255), Rgba.of(126, 50, 0, 255));
        int failing = Rgba.of(255, 0, 0, 255);
        int tolerated = Rgba.of(255, 192, 0, 255);
        int dim = Rgba.of(17, 17, 17, 255);
        assertThat(pixels(figure, "difference")).containsExactly(failing, tolerated, dim, dim, tolerated, failing);
    }

    @Test
    void wrongAlphaGetsPicturesOfItsOwn() throws IOException {
        PictureRecord figure = figure(write(Rgba.of(90, 50, 0, 200), RIGHT, RIGHT, RIGHT, RIGHT, RIGHT));

        assertThat(pixels(figure, "reference-alpha")).containsOnly(Rgba.of(0, 0, 0, 255));
        assertThat(pixels(figure, "observed-alpha")).startsWith(Rgba.of(200, 200, 200, 255), Rgba.of(0, 0, 0, 255));
        assertThat(figure.worst())
                .isEqualTo(new PictureRecord.Pixel(
                        10, 20, List.of(90, 50, 0, 200), List.of(100, 50, 0, 0), List.of(110, 50, 0, 0)));
    }

    @Test
    void theFindingsOfOneReadShareFilesWhichThePageAndTheResultsLinkTo() throws IOException {
        Results results = write(red(255), RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);

        assertThat(folder.resolve("pictures").toFile().list())
                .containsExactlyInAnyOrder(
                        "area.one.5.reference.png",
                        "area.one.5.observed.png",
                        "area.one.5.difference.png",
                        "area.one.5.values.gz");
        assertThat(ResultsFile.read(folder.resolve("results.jsonl"))).isEqualTo(results);
        assertThat(folder.resolve("index.html"))
                .content(StandardCharsets.UTF_8)
                .contains("<img src=\"./pictures/area.one.5.difference.png\"", "Default surface: <strong>565</strong>")
                .doesNotContain("<b>");
    }

    @Test
    void clearingRemovesThePicturesOfARunAndNoOthers() throws IOException {
        write(red(255), RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);
        List<Path> foreign = List.of(
                Files.writeString(folder.resolve("logo.png"), "mine"),
                Files.writeString(folder.resolve("pictures/area.one.6.observed.png"), "mine"));
        Files.writeString(
                folder.resolve("results.jsonl"),
                "{\"findings\":[{\"picture\":{\"files\":{\"observed\":\"pictures/../logo.png\"}}}]}\n",
                StandardOpenOption.APPEND);

        assertThat(Samples.outlivingARun(folder)).containsExactlyInAnyOrderElementsOf(foreign);
    }

    @Test
    void aFindingThatLacksAFieldIsDamaged() throws IOException {
        write(red(255), RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);
        Path file = folder.resolve("results.jsonl");
        Files.writeString(file, Files.readString(file).replace("\"call\"", "\"other\""));

        assertThatThrownBy(() -> ResultsFile.read(file)).hasMessageContaining("is damaged at line 2");
    }

    @Test
    void theValuesAreFourPlanesOfRgbaBytesWithAlphaKept() throws IOException {
        PictureRecord figure = figure(write(Rgba.of(90, 50, 0, 200), RIGHT, RIGHT, RIGHT, RIGHT, red(7)));

        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(figure.values())))) {
            assertThat(in.readNBytes(24)).as("reference").startsWith(105, 50, 0, 0);
            assertThat(in.readNBytes(24))
                    .as("observed")
                    .startsWith(90, 50, 0, 200)
                    .endsWith(7, 50, 0, 0);
            assertThat(in.readNBytes(24)).as("low").endsWith(100, 50, 0, 0);
            assertThat(in.readAllBytes()).as("high").hasSize(24).endsWith(110, 50, 0, 0);
        }
        assertThat(figure.tolerance()).isEqualTo(16);
    }

    private static int red(int level) {
        return Rgba.of(level, 50, 0, 0);
    }

    private static int[] flat(int color) {
        return IntStream.generate(() -> color).limit(6).toArray();
    }

    private static PictureRecord figure(Results results) {
        return Objects.requireNonNull(results.cases().get(0).findings().get(0).picture());
    }

    private int[] pixels(PictureRecord figure, String view) {
        return ImageFiles.readColor(folder.resolve(figure.files().get(view)))
                .plane()
                .values();
    }

    private Results write(int... observed) throws IOException {
        Readout pixels = new Readout(AREA, flat(RIGHT), observed, flat(red(100)), flat(red(110)), 16);
        Map<String, Box> both = new LinkedHashMap<>(TILES);
        both.put("right", new Box(12, 20, 1, 2));
        List<Finding> findings = Stream.of(TILES, both)
                .map(tiles -> new Finding(
                        Finding.Kind.FAILURE,
                        Rule.required("area.rule-" + tiles.size(), "A statement.", Document.ES.section("2.5")),
                        4,
                        4,
                        "glReadPixels",
                        "glReadPixels()",
                        "",
                        "",
                        Optional.of(new WrongPicture(pixels, tiles, 0)),
                        Optional.empty(),
                        Symptom.PICTURE,
                        Optional.empty()))
                .toList();
        ReportFolder report = new ReportFolder(
                folder,
                new Run("test", "", "565", "envelope", List.of(), 1, 1, Run.Implementation.UNKNOWN, null, null));
        Judgement judgement = Judgement.of(findings, Status.PASS, "", Map.of());
        report.append(CaseResult.of("area.one", Subject.CORE, judgement, ""), Execution.of(judgement));
        return report.finish();
    }
}
