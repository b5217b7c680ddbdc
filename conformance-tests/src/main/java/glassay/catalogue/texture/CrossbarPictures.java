package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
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
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Combiners that read other units. Each unit has a row of texels and coordinates of its own, and passes the previous colour on
 * unless a tile makes it the reader. Alpha is shown by blending, so that the surface needs none.
 */
public final class CrossbarPictures {
    private static final int MOST_UNITS = 4;
    private static final int WIDTH = 8;

    private CrossbarPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.crossbar").about(Extension.TEXTURE_ENV_CROSSBAR);
        cases.addPicture("rgb", TexturePictureRules.CROSSBAR_SOURCE, grid -> sources(grid, CombinerHalf.RGB));
        cases.addPicture("alpha", TexturePictureRules.CROSSBAR_SOURCE, grid -> sources(grid, CombinerHalf.ALPHA));

        // The format and the target of the texture that is read count, not those of the reader's own.
        cases.addPicture("textures", TexturePictureRules.CROSSBAR_SOURCE, grid -> {
            setUp(grid, 2, Colors.WHITE);
            Function<Integer, Drawing> from = source -> reading(0, CombinerHalf.RGB, gl -> {
                CombinerHalf.RGB.select(gl, 0, source, GL_SRC_COLOR);
                CombinerHalf.ALPHA.select(gl, 0, source, GL_SRC_ALPHA);
            });

            for (PixelFormat format : List.of(
                    PixelFormat.LUMINANCE_8,
                    PixelFormat.LUMINANCE_ALPHA_88,
                    PixelFormat.RGB_888,
                    PixelFormat.ALPHA_8)) {
                byte[] texels = new byte[WIDTH * format.bytesPerPixel()];
                for (int i = 0; i < texels.length; i++) {
                    texels[i] = (byte) (i % 5 == 1 ? 0 : 0xFF);
                }
                Drawing image = (gl, box) -> {
                    gl.glActiveTexture(GL_TEXTURE1);
                    gl.texImage(GL_TEXTURE_2D, 0, format, WIDTH, 1, texels);
                };
                grid.tile(TokenNames.name(format.base().code()), image.then(from.apply(GL_TEXTURE1)))
                        .faultIf(format == PixelFormat.ALPHA_8, "its colour is white", clearedTo(Colors.WHITE))
                        .faultIf(format != PixelFormat.ALPHA_8, "its own texture is read", from.apply(GL_TEXTURE0));
            }
            if (grid.has(Extension.TEXTURE_CUBE_MAP)) {
                grid.variantsOf(from.apply(GL_TEXTURE1))
                        .tile("a cube map", (gl, box) -> {
                            gl.glActiveTexture(GL_TEXTURE1);
                            CubeMaps.create(gl, 1);
                            gl.glEnable(GL_TEXTURE_CUBE_MAP);
                        })
                        .fault("the unit's 2D texture is read", NO_CALLS);
            }
        });

        cases.addPicture("disabled-unit", TexturePictureRules.CROSSBAR_DISABLED, grid -> {
            setUp(grid, 2, Colors.YELLOW);
            for (CombinerHalf half : CombinerHalf.values()) {
                for (int reader : List.of(0, 1)) {
                    int source = GL_TEXTURE1 - reader;
                    Drawing reading = reading(reader, half, gl -> half.select(gl, 0, source, half.plain));
                    IntFunction<Drawing> minified = filter -> (gl, box) -> {
                        gl.glActiveTexture(source);
                        gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                    };
                    Drawing incomplete = minified.apply(GL_NEAREST_MIPMAP_NEAREST)
                            .then(reading)
                            .then(minified.apply(GL_NEAREST));
                    String label = "the " + half + " of unit " + reader + " reads ";
                    grid.tile(label + "a disabled unit", whileOff(source, reading))
                            .same(label + "an incomplete texture", incomplete)
                            .fault("the texture is still read", reading)
                            .fault("it is read as zero", clearedTo(Colors.BLACK));
                }
            }
        });

        cases.addPicture("own-texture-incomplete", TexturePictureRules.INCOMPLETE_TEXTURE, grid -> {
            setUp(grid, 2, Colors.YELLOW);
            for (int source : List.of(GL_CONSTANT, GL_TEXTURE1)) {
                grid.variantsOf(reading(
                                0, CombinerHalf.RGB, gl -> CombinerHalf.RGB.select(gl, 0, source, GL_SRC_COLOR)))
                        .tile("unit 0 reads only " + TokenNames.name(source), (gl, box) -> {
                            gl.glActiveTexture(GL_TEXTURE0);
                            gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                        })
                        .fault("it still combines", NO_CALLS);
            }
        });

        // Combining gives white and passing on gives yellow, so only red and green can be wrong.
        cases.addPicture("unused-source", TexturePictureRules.CROSSBAR_UNUSED, grid -> {
            setUp(grid, 2, Colors.YELLOW);
            for (CombinerHalf half : CombinerHalf.values()) {
                for (int unused : List.of(1, 2)) {
                    Drawing naming = reading(0, half, gl -> {
                        half.argument(gl, 3 - unused, GL_CONSTANT, half.plain);
                        half.argument(gl, unused, GL_TEXTURE1, half.plain);
                        half.select(gl, 0, GL_CONSTANT, half.plain);
                    });
                    grid.tile(
                                    "argument " + unused + " of " + half + " names a disabled unit",
                                    whileOff(GL_TEXTURE1, naming))
                            .notBlank()
                            .fault("the result is zero", clearedTo(Colors.BLACK));
                }
            }
        });
    }

    /** Every unit reads every unit by every operand, and the arguments take turns. */
    private static void sources(TileGrid grid, CombinerHalf half) {
        int units = Math.min(MOST_UNITS, grid.device().textureUnits());
        setUp(grid, units, Colors.WHITE);
        List<Integer> operands = half == CombinerHalf.RGB
                ? List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
                : List.of(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        for (int pair = 0; pair < units * units; pair++) {
            int reader = pair / units;
            int source = pair % units;
            for (int i = 0; i < operands.size(); i++) {
                int argument = (reader + source + i) % 3;
                int operand = operands.get(i);
                int complement = operands.get(i ^ 1);
                int unit = GL_TEXTURE0 + source;
                String label = "unit %s reads %s of unit %s as argument %s"
                        .formatted(reader, TokenNames.name(operand), source, argument);
                Drawing complemented = reading(reader, half, gl -> half.select(gl, argument, unit, complement));
                Drawing own = reading(reader, half, gl -> half.select(gl, argument, GL_TEXTURE, operand));
                grid.tile(label, reading(reader, half, gl -> half.select(gl, argument, unit, operand)))
                        .faultIf(source == reader, "the complement is read", complemented)
                        .faultIf(source != reader, "its own texture is read", own);
            }
        }
        grid.tiles(
                List.of(0, 1),
                first -> "unit " + first + " minus unit " + (1 - first),
                first -> reading(0, half, gl -> {
                    gl.texEnv(half.function, GL_SUBTRACT);
                    half.argument(gl, 0, GL_TEXTURE0 + first, half.plain);
                    half.argument(gl, 1, GL_TEXTURE1 - first, half.plain);
                }));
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

    private static Drawing reading(int reader, CombinerHalf half, Consumer<ScriptBuilder> combiner) {
        return (gl, box) -> {
            gl.glActiveTexture(GL_TEXTURE0 + reader);
            combiner.accept(gl);
            gl.fill();
            half.passOn(gl);
        };
    }

    /** Unit n's row is opaque in texel n alone, and its coordinates start at texel 2n. */
    private static void setUp(TileGrid grid, int units, int primary) {
        grid.setUp(gl -> {
            gl.color(primary);
            gl.blend(GL_SRC_ALPHA, GL_ZERO);
            IntStream.range(0, units).forEach(unit -> {
                gl.bindOnUnit(unit);
                int[] row = Colors.image(WIDTH, 1, (x, y) -> Colors.hue(x + unit) & (x == unit ? ~0 : ~0xFF));
                gl.useTexture(WIDTH, row);
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_COMBINE);
                gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {1, 1, 1, 1}, 0);
                CombinerHalf.RGB.passOn(gl);
                CombinerHalf.ALPHA.passOn(gl);
                float s = 2f * unit / WIDTH;
                gl.glClientActiveTexture(GL_TEXTURE0 + unit);
                gl.texCoords(2, s, 0.5f, s + 1, 0.5f, s, 0.5f, s + 1, 0.5f);
            });
        });
    }
}
