package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Combiners that read other units. Each unit has a row of texels and coordinates of its own, and passes the previous colour on
 * unless a tile makes it the reader. Alpha is shown by blending, so that the surface needs none.
 */
public final class CrossbarPictures {
    private static final int MOST_UNITS = 4;
    private static final int WIDTH = 8;

    /** For each argument, a function that gives just that argument if the first is one and the second, where unread, zero. */
    private static final List<Integer> FUNCTIONS = List.of(GL_REPLACE, GL_MODULATE, GL_INTERPOLATE);

    /** The parameters of one half of a combiner. Those of its three arguments have consecutive numbers. */
    private enum Half {
        RGB(GL_COMBINE_RGB, GL_SRC0_RGB, GL_OPERAND0_RGB, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR),
        ALPHA(GL_COMBINE_ALPHA, GL_SRC0_ALPHA, GL_OPERAND0_ALPHA, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

        final int function;
        final int source;
        final int operand;
        final int plain;
        final int complement;

        Half(int function, int source, int operand, int plain, int complement) {
            this.function = function;
            this.source = source;
            this.operand = operand;
            this.plain = plain;
            this.complement = complement;
        }

        void function(ScriptBuilder gl, int token) {
            gl.texEnv(function, token);
        }

        void argument(ScriptBuilder gl, int argument, int from, int part) {
            gl.texEnv(source + argument, from);
            gl.texEnv(operand + argument, part);
        }

        void passOn(ScriptBuilder gl) {
            function(gl, GL_REPLACE);
            argument(gl, 0, GL_PREVIOUS, plain);
        }

        /** Makes the result one operand of a source, read as one of the arguments. The constant colour is white. */
        void select(ScriptBuilder gl, int argument, int from, int part) {
            function(gl, FUNCTIONS.get(argument));
            for (int before = 0; before < argument; before++) {
                argument(gl, before, GL_CONSTANT, before == 0 ? plain : complement);
            }
            argument(gl, argument, from, part);
        }
    }

    private CrossbarPictures() {}

    public static void addTo(Cases cases) {
        cases.addPicture("rgb", TexturePictureRules.CROSSBAR_SOURCE, sheet -> sources(sheet, Half.RGB));
        cases.addPicture("alpha", TexturePictureRules.CROSSBAR_SOURCE, sheet -> sources(sheet, Half.ALPHA));
        cases.addPicture("textures", TexturePictureRules.CROSSBAR_SOURCE, CrossbarPictures::textures);
        cases.addPicture("disabled-unit", TexturePictureRules.CROSSBAR_DISABLED, CrossbarPictures::disabledUnits);
        cases.addPicture("unused-source", TexturePictureRules.CROSSBAR_UNUSED, CrossbarPictures::unusedSources);
    }

    /** Every unit reads every unit by every operand, and the arguments take turns. */
    private static void sources(TileGrid sheet, Half half) {
        int units = Math.min(MOST_UNITS, sheet.profile().textureUnits());
        setUp(sheet, units, Colors.WHITE);
        List<Integer> operands = half == Half.RGB
                ? List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
                : List.of(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        for (int pair = 0; pair < units * units; pair++) {
            int reader = pair / units;
            int source = pair % units;
            for (int i = 0; i < operands.size(); i++) {
                int argument = (reader + source + i) % FUNCTIONS.size();
                int operand = operands.get(i);
                int complement = operands.get(i ^ 1);

                sheet.tile(
                        "unit %s reads %s of unit %s as argument %s"
                                .formatted(reader, TokenNames.name(operand), source, argument),
                        reading(reader, half, gl -> half.select(gl, argument, GL_TEXTURE0 + source, operand)),
                        source == reader
                                ? new TileGrid.Fault(
                                        "the complement is read",
                                        reading(
                                                reader,
                                                half,
                                                gl -> half.select(gl, argument, GL_TEXTURE0 + source, complement)))
                                : new TileGrid.Fault(
                                        "its own texture is read",
                                        reading(reader, half, gl -> half.select(gl, argument, GL_TEXTURE, operand))));
            }
        }
        sheet.tiles(
                List.of(0, 1),
                first -> "unit " + first + " minus unit " + (1 - first),
                first -> reading(0, half, gl -> {
                    half.function(gl, GL_SUBTRACT);
                    half.argument(gl, 0, GL_TEXTURE0 + first, half.plain);
                    half.argument(gl, 1, GL_TEXTURE1 - first, half.plain);
                }));
    }

    /** The format and the target of the texture that is read count, not those of the reader's own. */
    private static void textures(TileGrid sheet) {
        setUp(sheet, 2, Colors.WHITE);
        Function<Integer, Drawing> from = source -> reading(0, Half.RGB, gl -> {
            Half.RGB.select(gl, 0, source, GL_SRC_COLOR);
            Half.ALPHA.select(gl, 0, source, GL_SRC_ALPHA);
        });
        TileGrid.Fault own = new TileGrid.Fault("its own texture is read", from.apply(GL_TEXTURE0));
        for (PixelFormat format : List.of(
                PixelFormat.LUMINANCE_8, PixelFormat.LUMINANCE_ALPHA_88, PixelFormat.RGB_888, PixelFormat.ALPHA_8)) {
            int base = format.base().code();
            byte[] texels = new byte[WIDTH * format.bytesPerPixel()];
            for (int i = 0; i < texels.length; i++) {
                texels[i] = (byte) (i % 5 == 1 ? 0 : 0xFF);
            }
            sheet.tile(
                    TokenNames.name(base),
                    (gl, box) -> {
                        gl.glActiveTexture(GL_TEXTURE1);
                        gl.glTexImage2D(GL_TEXTURE_2D, 0, base, WIDTH, 1, 0, base, GL_UNSIGNED_BYTE, direct(texels));
                        from.apply(GL_TEXTURE1).draw(gl, box);
                    },
                    format == PixelFormat.ALPHA_8
                            ? new TileGrid.Fault("its colour is white", clearedTo(Colors.WHITE))
                            : own);
        }
        if (sheet.profile().has(Extension.TEXTURE_CUBE_MAP)) {
            sheet.tile(
                    "a cube map",
                    (gl, box) -> {
                        gl.glActiveTexture(GL_TEXTURE1);
                        CubeMaps.create(gl, 1);
                        gl.glEnable(GL_TEXTURE_CUBE_MAP);
                        from.apply(GL_TEXTURE1).draw(gl, box);
                    },
                    new TileGrid.Fault("the unit's 2D texture is read", from.apply(GL_TEXTURE1)));
        }
    }

    private static void disabledUnits(TileGrid sheet) {
        setUp(sheet, 2, Colors.YELLOW);
        for (Half half : Half.values()) {
            for (int reader : List.of(0, 1)) {
                int source = GL_TEXTURE1 - reader;
                Drawing reading = reading(reader, half, gl -> half.select(gl, 0, source, half.plain));
                TileGrid.Fault stillRead = new TileGrid.Fault("the texture is still read", reading);
                TileGrid.Fault zero = new TileGrid.Fault("it is read as zero", clearedTo(Colors.BLACK));
                String label = "the " + half + " of unit " + reader + " reads ";
                sheet.tile(label + "a disabled unit", whileOff(source, reading), stillRead, zero);
                sheet.tile(
                        label + "an incomplete texture",
                        (gl, box) -> {
                            gl.glActiveTexture(source);
                            gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                            reading.draw(gl, box);
                            gl.glActiveTexture(source);
                            gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
                        },
                        stillRead,
                        zero);
            }
        }
    }

    /** Combining gives white and passing on gives yellow, so only red and green can be wrong. */
    private static void unusedSources(TileGrid sheet) {
        setUp(sheet, 2, Colors.YELLOW);
        for (Half half : Half.values()) {
            for (int unused : List.of(1, 2)) {
                sheet.tile(
                        "argument " + unused + " of " + half + " names a disabled unit",
                        whileOff(GL_TEXTURE1, reading(0, half, gl -> {
                            half.argument(gl, 3 - unused, GL_CONSTANT, half.plain);
                            half.argument(gl, unused, GL_TEXTURE1, half.plain);
                            half.select(gl, 0, GL_CONSTANT, half.plain);
                        })),
                        TileGrid.NOTHING,
                        new TileGrid.Fault("the result is zero", clearedTo(Colors.BLACK)));
            }
        }
    }

    private static Drawing whileOff(int unit, Drawing drawing) {
        return (gl, box) -> {
            gl.glActiveTexture(unit);
            gl.glDisable(GL_TEXTURE_2D);
            drawing.draw(gl, box);
            gl.glActiveTexture(unit);
            gl.glEnable(GL_TEXTURE_2D);
        };
    }

    private static Drawing reading(int reader, Half half, Consumer<ScriptBuilder> combiner) {
        return (gl, box) -> {
            gl.glActiveTexture(GL_TEXTURE0 + reader);
            combiner.accept(gl);
            gl.fill();
            half.passOn(gl);
        };
    }

    /** Unit n's row is opaque in texel n alone, and its coordinates start at texel 2n. */
    private static void setUp(TileGrid sheet, int units, int primary) {
        sheet.setUp(gl -> {
            gl.color(primary);
            gl.blend(GL_SRC_ALPHA, GL_ZERO);
            IntStream.range(0, units).forEach(unit -> {
                gl.bindOnUnit(unit);
                gl.useTexture(
                        WIDTH,
                        Colors.image(
                                WIDTH,
                                1,
                                (x, y) -> x == unit ? Colors.hue(x + unit) : Colors.transparent(Colors.hue(x + unit))));
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_COMBINE);
                gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {1, 1, 1, 1}, 0);
                Half.RGB.passOn(gl);
                Half.ALPHA.passOn(gl);
                float s = 2f * unit / WIDTH;
                gl.glClientActiveTexture(GL_TEXTURE0 + unit);
                gl.texCoords(2, s, 0.5f, s + 1, 0.5f, s, 0.5f, s + 1, 0.5f);
            });
        });
    }
}
