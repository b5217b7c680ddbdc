package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.components;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.showingAlpha;
import static glassay.catalogue.texture.CombinerHalf.ALPHA;
import static glassay.catalogue.texture.CombinerHalf.RGB;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.List;

/** GL_COMBINE. Unless a tile says otherwise, the arguments are the constant, the texel and the primary colour. */
public final class CombinerPictures {
    private static final List<Integer> SOURCES = List.of(GL_CONSTANT, GL_TEXTURE, GL_PRIMARY_COLOR);

    /** The functions, each with greys for its arguments that give about 0.22. No two scales then clamp to one colour. */
    private enum Formula {
        REPLACE(GL_REPLACE, 1, 0x38, 0xF0, 0xF0),
        MODULATE(GL_MODULATE, 2, 0x48, 0xC8, 0xF0),
        ADD(GL_ADD, 2, 0x18, 0x20, 0xF0),
        ADD_SIGNED(GL_ADD_SIGNED, 2, 0x20, 0x98, 0xF0),
        INTERPOLATE(GL_INTERPOLATE, 3, 0xF8, 0x04, 0x38),
        SUBTRACT(GL_SUBTRACT, 2, 0xF0, 0xB8, 0xF0),
        // A dot product magnifies the texel's error, so this one is exact in 4 bits too.
        DOT3_RGB(GL_DOT3_RGB, 2, 0xAF, 0x99, 0xF0),
        DOT3_RGBA(GL_DOT3_RGBA, 2, 0xAF, 0x99, 0xF0);

        final int code;
        final int arguments;
        final int first;
        final int second;
        final int third;

        Formula(int code, int arguments, int first, int second, int third) {
            this.code = code;
            this.arguments = arguments;
            this.first = first;
            this.second = second;
            this.third = third;
        }

        Drawing scene(CombinerHalf half) {
            int grey = 0x01010101;
            return combiner(half, code, first * grey, second * grey, third * grey);
        }
    }

    private CombinerPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("combiner.functions", TexturePictureRules.COMBINER, grid -> {
            TileVariants variants = grid.variantsOf(showingAlpha(FILL));
            for (Formula formula : formulas(grid, RGB)) {
                variants.tile("RGB, GL_" + formula, combiner(RGB, formula.code, 0xE04090FF, 0xB05020FF, 0x408060FF));
            }
            // One alpha cannot keep six results apart, so each function meets two sets of arguments.
            grid.tiles(formulas(grid, ALPHA), formula -> "ALPHA, GL_" + formula, formula -> (gl, box) -> {
                Box left = new Box(box.x(), box.y(), box.width() / 2, box.height());
                Box right = new Box(box.x() + left.width(), box.y(), left.width(), box.height());
                gl.enter(left);
                combiner(ALPHA, formula.code, 0xC0, 0x30, 0x50)
                        .then(showingAlpha(FILL))
                        .draw(gl, left);
                gl.enter(right);
                combiner(ALPHA, formula.code, 0x70, 0xE0, 0xA0)
                        .then(showingAlpha(FILL))
                        .draw(gl, right);
            });
        });

        cases.addPicture("combiner.scales", TexturePictureRules.COMBINER, grid -> {
            for (CombinerHalf half : CombinerHalf.values()) {
                for (Formula formula : formulas(grid, half)) {
                    TileVariants variants =
                            grid.variants(half + ", GL_" + formula + ", ", formula.scene(half), showingAlpha(FILL));
                    for (int scale : List.of(1, 2, 4)) {
                        variants.tile("times " + scale, (gl, box) -> gl.glTexEnvf(GL_TEXTURE_ENV, half.scale, scale));
                    }
                }
            }
        });

        cases.addPicture("combiner.operands", TexturePictureRules.COMBINER, grid -> {
            for (CombinerHalf half : CombinerHalf.values()) {
                for (Formula formula : formulas(grid, half)) {
                    for (int argument = 0; argument < formula.arguments; argument++) {
                        int pname = half.operand + argument;
                        grid.variants(
                                        "GL_" + formula + ", " + TokenNames.name(pname) + " ",
                                        formula.scene(half),
                                        showingAlpha(FILL))
                                .tile("inverted", (gl, box) -> gl.texEnv(pname, half.plain + 1))
                                .fault("not inverted", NO_CALLS);
                    }
                }
            }
            for (int argument = 0; argument < SOURCES.size(); argument++) {
                int pname = GL_OPERAND0_RGB + argument;
                TileVariants variants = grid.variants(isolating(argument, 0xF0209000), FILL);
                for (int operand :
                        List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)) {
                    variants.tile(
                            TokenNames.name(pname) + " as " + TokenNames.name(operand),
                            (gl, box) -> gl.texEnv(pname, operand));
                }
            }
        });

        // On unit 1, where the previous colour is not the primary one. Each source has a grey of its own.
        cases.addPicture("combiner.sources", TexturePictureRules.COMBINER, grid -> {
            grid.setUp(gl -> {
                gl.useTexture(1, 0xAAAAAAAA);
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
            });
            boolean alphaShows = grid.storesAlpha() || grid.device().textureUnits() > 2;
            for (CombinerHalf half : alphaShows ? List.of(CombinerHalf.values()) : List.of(RGB)) {
                for (int argument = 0; argument < SOURCES.size(); argument++) {
                    int varied = argument;
                    grid.tiles(
                            List.of(GL_PRIMARY_COLOR, GL_CONSTANT, GL_TEXTURE, GL_PREVIOUS),
                            source -> TokenNames.name(half.source + varied) + " as " + TokenNames.name(source),
                            source -> (gl, box) -> {
                                gl.glActiveTexture(GL_TEXTURE1);
                                combiner(half, GL_INTERPOLATE, -1, 0x55555555, 0)
                                        .draw(gl, box);
                                gl.texEnv(half.source + 1, GL_PRIMARY_COLOR);
                                gl.texEnv(half.source + 2, varied == 0 ? GL_CONSTANT : GL_PRIMARY_COLOR);
                                gl.texEnv(half.source + varied, source);
                                (half == ALPHA ? showingAlpha(FILL) : FILL).draw(gl, box);
                            });
                }
            }
        });
    }

    /** GL_INTERPOLATE, with zeros and ones for two arguments, so that it gives the other one. */
    private static Drawing isolating(int argument, int color) {
        int[] colors = {-1, 0, argument == 0 ? -1 : 0};
        colors[argument] = color;
        return combiner(RGB, GL_INTERPOLATE, colors[0], colors[1], colors[2]);
    }

    /** Sets the whole combiner of the active unit. Its other half passes the constant on. */
    private static Drawing combiner(CombinerHalf half, int function, int constant, int texel, int primary) {
        return (gl, box) -> {
            gl.color(primary);
            gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, components(constant), 0);
            gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
            gl.useTexture(1, texel);
            gl.texEnv(GL_TEXTURE_ENV_MODE, GL_COMBINE);
            for (CombinerHalf each : CombinerHalf.values()) {
                gl.texEnv(each.function, each == half ? function : GL_REPLACE);
                gl.glTexEnvf(GL_TEXTURE_ENV, each.scale, 1);
                for (int argument = 0; argument < (each == half ? SOURCES.size() : 1); argument++) {
                    each.argument(gl, argument, SOURCES.get(argument), each.plain);
                }
            }
        };
    }

    /** Without stored alpha the primary alpha may have two bits, which is too coarse for a third argument. */
    private static List<Formula> formulas(TileGrid grid, CombinerHalf half) {
        return Arrays.stream(Formula.values())
                .filter(formula -> half == RGB || !formula.name().startsWith("DOT3"))
                .filter(formula -> half == RGB || formula.arguments < 3 || grid.storesAlpha())
                .toList();
    }
}
