package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.showingAlpha;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The texture functions other than GL_COMBINE, and several units at once. */
public final class EnvironmentPictures {
    private EnvironmentPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("environment.functions", TexturePictureRules.TEXTURE_FUNCTION, grid -> {
            grid.setUp(gl -> {
                gl.useTexture(1, WHITE);
                gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, components(0x10FFF020), 0);
            });
            Drawing twoAlphas = showingAlpha((gl, box) -> {
                gl.color(0xA0306050);
                gl.rectangle(-1, -1, 0, 1);
                gl.color(0xA03060FF);
                gl.rectangle(0, -1, 1, 1);
            });
            for (PixelFormat format : List.of(
                    PixelFormat.ALPHA_8,
                    PixelFormat.LUMINANCE_8,
                    PixelFormat.LUMINANCE_ALPHA_88,
                    PixelFormat.RGB_888,
                    PixelFormat.RGBA_8888)) {
                Drawing image = (gl, box) -> ImagePictures.upload(gl, format, 1, 1, 0x90D02090);
                TileVariants variants = grid.variants("GL_" + format.base() + ", ", image, twoAlphas)
                        .tile("GL_REPLACE", mode(GL_REPLACE));
                if (format == PixelFormat.RGB_888) {
                    variants.same("GL_DECAL", mode(GL_DECAL));
                }
                variants.tileIf(format == PixelFormat.RGBA_8888, "GL_DECAL", mode(GL_DECAL))
                        .tile("GL_MODULATE", mode(GL_MODULATE));
                if (format == PixelFormat.ALPHA_8) {
                    variants.same("GL_BLEND", mode(GL_BLEND)).same("GL_ADD", mode(GL_ADD));
                } else {
                    variants.tile("GL_BLEND", mode(GL_BLEND)).tile("GL_ADD", mode(GL_ADD));
                }
                variants.fault("not textured", (gl, box) -> gl.glDisable(GL_TEXTURE_2D));
            }
        });

        cases.addPicture("environment.idle-scales", TexturePictureRules.TEXTURE_FUNCTION, grid -> {
            grid.setUp(gl -> {
                gl.useTexture(1, 0x40604040);
                gl.texEnv(GL_RGB_SCALE, 4);
                gl.texEnv(GL_ALPHA_SCALE, 4);
                gl.color(0x80808080);
            });
            for (int mode : List.of(GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD)) {
                grid.tile(TokenNames.name(mode), mode(mode).then(FILL)).fault("scaled", (gl, box) -> {
                    gl.blend(GL_ONE, GL_ONE);
                    gl.clear(BLACK);
                    IntStream.range(0, 4).forEach(layer -> mode(mode).then(FILL).draw(gl, box));
                });
            }
        });

        // Table 3.14 gives a combiner black for a missing colour, and 1 for a missing alpha.
        cases.addPicture("environment.source-formats", TexturePictureRules.COMBINER, grid -> {
            grid.setUp(gl -> {
                gl.useTexture(1, WHITE);
                gl.texEnv(GL_COMBINE_RGB, GL_REPLACE);
                gl.texEnv(GL_COMBINE_ALPHA, GL_REPLACE);
                gl.color(0x00FFFF00);
            });
            for (PixelFormat format : List.of(PixelFormat.ALPHA_8, PixelFormat.LUMINANCE_8, PixelFormat.RGB_888)) {
                Drawing image = (gl, box) -> ImagePictures.upload(gl, format, 1, 1, 0x90D02090);
                grid.variants(image, showingAlpha(FILL))
                        .tile("GL_" + format.base(), mode(GL_COMBINE))
                        .fault("the fragment fills in what is missing", mode(GL_REPLACE));
            }
        });

        // Each unit adds a stripe of its own colour, which its own coordinates and matrix put in a place of its own.
        cases.addPicture("environment.units", TexturePictureRules.MULTITEXTURE, grid -> {
            int units = Math.min(grid.device().textureUnits(), 8);
            if (units == 1) {
                return;
            }
            grid.setUp(gl -> {
                for (int unit = 0; unit < units; unit++) {
                    int stripe = List.of(RED, GREEN, BLUE).get(unit % 3);
                    gl.bindOnUnit(unit);
                    gl.useTexture(8, Colors.image(8, 1, (x, y) -> x == 0 ? stripe : BLACK));
                    gl.texEnv(GL_TEXTURE_ENV_MODE, GL_ADD);
                    gl.glMatrixMode(GL_TEXTURE);
                    gl.glTranslatef(-unit / 8f, 0, 0);
                    gl.glClientActiveTexture(GL_TEXTURE0 + unit);
                    gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
                    float[] coordinates =
                            unit % 2 == 0 ? new float[] {0, 0, 1, 0, 0, 0, 1, 0} : new float[] {0, 0, 0, 0, 1, 0, 1, 0};
                    gl.glTexCoordPointer(2, GL_FLOAT, 0, direct(coordinates));
                }
                gl.color(BLACK);
            });
            TileVariants variants = grid.variantsOf(FILL).tile("every unit", enable(units, unit -> true));
            for (int only : IntStream.range(0, units).toArray()) {
                variants.tile("unit " + only + " alone", enable(units, unit -> unit == only));
            }
        });

        // Adding and then modulating differs from the reverse.
        cases.addPicture("environment.order", TexturePictureRules.MULTITEXTURE, grid -> {
            grid.setUp(gl -> {
                for (int unit = 0; unit < 2; unit++) {
                    gl.bindOnUnit(unit);
                    gl.useTexture(1, unit == 0 ? 0xFF4080FF : 0x40FF80FF);
                }
                gl.color(0x8080C0FF);
            });
            grid.tiles(
                    List.of(
                            List.of(GL_ADD, GL_MODULATE),
                            List.of(GL_MODULATE, GL_ADD),
                            List.of(GL_MODULATE, GL_REPLACE)),
                    modes -> TokenNames.name(modes.get(0)) + ", then " + TokenNames.name(modes.get(1)),
                    modes -> (gl, box) -> {
                        for (int unit = 0; unit < 2; unit++) {
                            gl.glActiveTexture(GL_TEXTURE0 + unit);
                            gl.texEnv(GL_TEXTURE_ENV_MODE, modes.get(unit));
                        }
                        gl.fill();
                    });
        });
    }

    private static Drawing enable(int units, IntPredicate wanted) {
        return (gl, box) -> {
            for (int unit = 0; unit < units; unit++) {
                gl.glActiveTexture(GL_TEXTURE0 + unit);
                gl.setEnabled(GL_TEXTURE_2D, wanted.test(unit));
            }
        };
    }

    private static Drawing mode(int mode) {
        return (gl, box) -> gl.texEnv(GL_TEXTURE_ENV_MODE, mode);
    }
}
