package glassay.harness.capture;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.api.Extension;
import glassay.catalogue.Catalogue;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.ReferencePicture;
import glassay.harness.UsageException;
import glassay.harness.certify.CaseFilter;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.model.pixel.Reads;
import glassay.report.result.CaseResult;
import glassay.script.text.ScriptText;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames worked out by hand. They are given as files hold them: {@code 0xAARRGGBB}, by column and row from the top. */
class FrameCheckTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final DescribedDevice UNKNOWN =
            new DescribedDevice(DefaultSurface.RGBA_8888, Optional.empty(), Map.of());

    /** One tile of 8 x 8, red below and green above. */
    private static final IntBinaryOperator FLAG = (x, row) -> row < 4 ? GREEN : RED;

    @TempDir
    Path folder;

    private final Cases cases = new Cases().under("test");

    FrameCheckTest() {
        add("flag", (gl, box) -> {
            gl.clear(0x00FF00FF);
            gl.glScissor(0, 0, 8, 4);
            gl.clear(0xFF0000FF);
        });
        cases.addPicture(
                "alpha",
                Reads.PIXELS,
                grid -> grid.tile("clear", (gl, box) -> gl.clear(0xFF000000))
                        .fault("opaque", (gl, box) -> gl.clear(0xFF0000FF)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "tga", "ppm", "tiff"})
    void eachFormatPassesWhenRightAndFailsByOnePixel(String format) throws IOException {
        assertThat(check("flag", file(format, 8, FLAG)).status()).isEqualTo(Status.PASS);

        CaseResult wrong =
                check("flag", file(format, 8, (x, row) -> x == 5 && row == 1 ? RED : FLAG.applyAsInt(x, row)));
        assertThat(wrong.status()).isEqualTo(Status.FAIL);
        assertThat(wrong.headline())
                .contains("pixel (5, 6) as (0, 255, 0, 255); observed pixel (5, 6) as (255, 0, 0, 255)");
        assertThat(wrong.note()).doesNotContain("would not fail", "Only its alpha");
    }

    @Test
    void aFrameOfTheWholeSurfaceHasThePictureInItsLowerLeft() throws IOException {
        assertThat(check("flag", file("png", 64, (x, row) -> x < 8 && row >= 56 ? FLAG.applyAsInt(x, row - 56) : 0))
                        .status())
                .isEqualTo(Status.PASS);
        assertThat(check("flag", file("png", 64, (x, row) -> x < 8 && row < 8 ? FLAG.applyAsInt(x, 7 - row) : 0))
                        .note())
                .contains("upside down");
    }

    @Test
    void aSlipInCapturingStillFailsButIsNamed() throws IOException {
        Map<String, IntBinaryOperator> slips = Map.of(
                "upside down", (x, row) -> FLAG.applyAsInt(x, 7 - row),
                "red and blue exchanged", (x, row) -> row < 4 ? GREEN : 0xFF0000FF,
                "--ignore-alpha", (x, row) -> FLAG.applyAsInt(x, row) & 0xFFFFFF);
        for (Map.Entry<String, IntBinaryOperator> slip : slips.entrySet()) {
            CaseResult result = check("flag", file("png", 8, slip.getValue()));
            assertThat(result.status()).isEqualTo(Status.FAIL);
            assertThat(result.note()).contains(slip.getKey());
        }
        Path clear = file("png", 8, slips.get("--ignore-alpha"));
        assertThat(run(new FrameCheck("test.flag", clear, UNKNOWN, ImageComparison.ENVELOPE, true))
                        .status())
                .isEqualTo(Status.PASS);
    }

    @Test
    void aFileWithoutAlphaCannotPassACaseAboutAlpha() throws IOException {
        assertThat(check("alpha", file("png", 8, (x, row) -> 0x00FF0000)).status())
                .isEqualTo(Status.PASS);
        assertThat(check("alpha", file("png", 8, (x, row) -> RED)).status()).isEqualTo(Status.FAIL);
        assertThat(check("alpha", file("ppm", 8, (x, row) -> GREEN)).status()).isEqualTo(Status.FAIL);

        CaseResult blind = check("alpha", file("ppm", 8, (x, row) -> RED));
        assertThat(blind.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(blind.note()).contains("The file has no alpha, and the case is about alpha");
    }

    @Test
    void theBindingsStepsAreAWarningUnlessImagesAreExact() throws IOException {
        Path dim = file("png", 8, (x, row) -> row < 4 ? GREEN : 0xFFF00000);

        assertThat(check("flag", dim).status()).isEqualTo(Status.WARN);
        assertThat(run(new FrameCheck("test.flag", dim, UNKNOWN, ImageComparison.EXACT, false))
                        .status())
                .isEqualTo(Status.FAIL);
    }

    /** The edge lies 1/32 of a pixel right of the centres of column 4, which 4 subpixel bits cannot tell. */
    @Test
    void anEdgeIsHeldOnlyToTheSubpixelBitsThatAreKnown() throws IOException {
        float edge = (4.5f + 1 / 32f) / 4 - 1;
        add("edge", (gl, box) -> {
            gl.clear(0x00FF00FF);
            gl.color(0xFF0000FF);
            gl.draw(GL_TRIANGLE_STRIP, 2, -1, -1, edge, -1, -1, 1, edge, 1);
        });
        Path narrow = file("png", 8, (x, row) -> x < 4 ? RED : GREEN);

        assertThat(check("edge", narrow).status()).isEqualTo(Status.PASS);
        assertThat(check("edge", narrow, with(Limit.SUBPIXEL_BITS, 8)).status()).isEqualTo(Status.FAIL);
    }

    /** The reference's bit depths would narrow the envelope for a device that has others. */
    @Test
    void theScriptHasNoQueriesForTheReferenceToAnswer() {
        add("asks", (gl, box) -> {
            gl.getIntegers(GL_RED_BITS);
            gl.clear(0xFF0000FF);
        });

        assertThat(ScriptText.of(new DeviceScripts(UNKNOWN)
                        .of(CaseFilter.named("test.asks", cases.toList()))
                        .get(0)))
                .contains("glClearColor(1, 0, 0, 1)")
                .doesNotContain("glGet");
    }

    @Test
    void aPictureThatDependsOnALimitAsksForIt() throws IOException {
        add("point", (gl, box) -> {
            gl.clear(0x00FF00FF);
            gl.color(0xFF0000FF);
            gl.glPointSize(8);
            gl.draw(GL_POINTS, 2, 0, 0);
        });
        Path red = file("png", 8, (x, row) -> RED);

        assertThatThrownBy(() -> check("point", red))
                .hasMessageContaining("Give --limit GL_ALIASED_POINT_SIZE_RANGE=N");
        assertThat(check("point", red, with(Limit.ALIASED_POINT_SIZE_RANGE, 63)).status())
                .isEqualTo(Status.PASS);
        assertThat(cases.toList())
                .filteredOn(each -> PictureCase.canJudge(each, UNKNOWN))
                .extracting(Case::id)
                .containsExactly("test.alpha", "test.flag");
    }

    @Test
    void aFileThatCannotBeJudgedSaysWhyAndWritesNothing() throws IOException {
        Path out = folder.resolve("out");
        Map<Path, String> problems = Map.of(
                file("png", 9, FLAG),
                "has 9 x 9 pixels, but test.flag reads 8 x 8 from a surface of 64 x 64",
                folder.resolve("absent.png"),
                "absent.png: no such file",
                folder,
                "is not a plain file",
                Files.writeString(folder.resolve("text.png"), "no picture"),
                "is not a PNG, BMP, TGA, PPM or TIFF",
                Files.writeString(folder.resolve("short.ppm"), "P6 8 8 255 abc"),
                "ends too soon");
        for (Map.Entry<Path, String> problem : problems.entrySet()) {
            FrameCheck check = new FrameCheck("test.flag", problem.getKey(), UNKNOWN, ImageComparison.ENVELOPE, false);

            assertThatThrownBy(() -> check.run(cases.toList(), Optional.of(out)))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining(problem.getValue());
            assertThat(out).doesNotExist();
        }
    }

    @Test
    void theExtendedPaletteRaisesTheLeastLimits() {
        List<Integer> seen = new ArrayList<>();
        for (Extension extension : List.of(Extension.MATRIX_PALETTE, Extension.EXTENDED_MATRIX_PALETTE)) {
            cases.about(extension).add(extension.slug(), gl -> {
                seen.add(gl.capabilities().limit(Limit.MAX_PALETTE_MATRICES));
                seen.add(gl.capabilities().limit(Limit.MAX_VERTEX_UNITS));
            });
            new DeviceScripts(UNKNOWN).of(CaseFilter.named("test." + extension.slug(), cases.toList()));
        }

        assertThat(seen).containsExactly(9, 3, 32, 4);
    }

    @Test
    void aPassOnFewerTilesThanTheDeviceMightDrawSaysSo() throws IOException {
        cases.addPicture(
                "units",
                Reads.PIXELS,
                grid -> IntStream.range(1, grid.device().textureUnits())
                        .forEach(unit -> grid.tile("unit " + unit, (gl, box) -> gl.clear(0xFF0000FF))
                                .notBlank()));
        Path red = file("png", 8, (x, row) -> RED);

        assertThat(check("units", red).note()).startsWith("This is 1 of the case's 3 tiles.");
        assertThat(check("units", red, with(Limit.MAX_TEXTURE_UNITS, 2)).note()).isEmpty();
    }

    private void add(String name, TileGrid.Drawing drawing) {
        cases.addPicture(name, Reads.PIXELS, grid -> grid.tile(name, drawing).notBlank());
    }

    private static DescribedDevice with(Limit limit, int value) {
        return new DescribedDevice(DefaultSurface.RGBA_8888, Optional.empty(), Map.of(limit, value));
    }

    @Test
    void aFrameThatOnlyShallowTexturesExplainIsInconclusive() throws IOException {
        add("scaled", (gl, box) -> {
            gl.texels(GL_TEXTURE_2D, 0, 1, 0x090000FF);
            gl.glEnable(GL_TEXTURE_2D);
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            gl.glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, 4);
            gl.fill();
        });

        // The red texel is 9 in 8 bits and 17 in 4, before its scale.
        assertThat(check("scaled", file("png", 8, (x, row) -> 0xFF240000)).status())
                .isEqualTo(Status.PASS);
        assertThat(check("scaled", file("png", 8, (x, row) -> 0xFF440000)).status())
                .isEqualTo(Status.INCONCLUSIVE);
        assertThat(check("scaled", file("png", 8, (x, row) -> 0xFF600000)).status())
                .isEqualTo(Status.FAIL);
    }

    @Test
    void aDeviceNeedNotFadePoints() {
        DescribedDevice device = new DescribedDevice(
                DefaultSurface.RGBA_8888, Optional.empty(), Map.of(Limit.SMOOTH_POINT_SIZE_RANGE, 16));
        PictureCase fade = PictureCase.of(
                CaseFilter.named("picture.multisample.point-fade", Catalogue.all()), device, ImageComparison.ENVELOPE);
        int[] unfaded = ReferencePicture.of(
                fade.capabilities().withChoices(new ImplementationChoices(Map.of(), false, false)), fade.script());

        assertThat(unfaded).isNotEqualTo(fade.reference());
        assertThat(fade.judge(unfaded, true).status()).isEqualTo(Status.PASS);
    }

    private CaseResult check(String name, Path file) {
        return check(name, file, UNKNOWN);
    }

    private CaseResult check(String name, Path file, DescribedDevice device) {
        return run(new FrameCheck("test." + name, file, device, ImageComparison.ENVELOPE, false));
    }

    private CaseResult run(FrameCheck check) {
        return check.run(cases.toList(), Optional.empty()).cases().get(0);
    }

    /** A square picture. BMP and PPM have no alpha, and the TGA is stored from the bottom row up. */
    private Path file(String format, int side, IntBinaryOperator argb) throws IOException {
        Path file = folder.resolve("frame." + format);
        ByteBuffer bytes = ByteBuffer.allocate(64 + 4 * side * side).order(ByteOrder.LITTLE_ENDIAN);
        int[] pixels = IntStream.range(0, side * side)
                .map(i -> argb.applyAsInt(i % side, i / side))
                .toArray();
        switch (format) {
            case "ppm" -> {
                bytes.put(("P6\n" + side + " " + side + "\n255\n").getBytes(StandardCharsets.US_ASCII));
                Arrays.stream(pixels)
                        .forEach(pixel -> bytes.put((byte) (pixel >> 16))
                                .put((byte) (pixel >> 8))
                                .put((byte) pixel));
            }
            case "tga" -> {
                bytes.put(2, (byte) 2)
                        .position(12)
                        .putShort((short) side)
                        .putShort((short) side)
                        .put((byte) 32)
                        .put((byte) 8);
                IntStream.range(0, pixels.length)
                        .forEach(i -> bytes.putInt(argb.applyAsInt(i % side, side - 1 - i / side)));
            }
            default -> {
                BufferedImage image = new BufferedImage(
                        side,
                        side,
                        format.equals("bmp") ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_4BYTE_ABGR);
                image.setRGB(0, 0, side, side, pixels, 0, side);
                assertThat(ImageIO.write(image, format, file.toFile())).isTrue();
                return file;
            }
        }
        return Files.write(file, Arrays.copyOf(bytes.array(), bytes.position()));
    }
}
