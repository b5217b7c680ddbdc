package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.components;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.showingAlpha;

import glassay.api.TokenNames;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.List;

/** GL_COMBINE. Unless a tile says otherwise, the arguments are the constant, the texel and the primary colour. */
public final class CombinerPictures {
    private static final List<Integer> SOURCES = List.of(GL_CONSTANT, GL_TEXTURE, GL_PRIMARY_COLOR);

    /** The two halves of a combiner, with their parameters. The tokens of later arguments follow those of the first. */
    private enum Half {
        RGB(GL_COMBINE_RGB, GL_SRC0_RGB, GL_OPERAND0_RGB, GL_RGB_SCALE, GL_SRC_COLOR),
        ALPHA(GL_COMBINE_ALPHA, GL_SRC0_ALPHA, GL_OPERAND0_ALPHA, GL_ALPHA_SCALE, GL_SRC_ALPHA);

        final int function;
        final int source;
        final int operand;
        final int scale;
        final int plain;

        Half(int function, int source, int operand, int scale, int plain) {
            this.function = function;
            this.source = source;
            this.operand = operand;
            this.scale = scale;
            this.plain = plain;
        }

        /** Without stored alpha the primary alpha may have two bits, which is too coarse for a third argument. */
        List<Formula> formulas(TileGrid sheet) {
            return Arrays.stream(Formula.values())
                    .filter(formula -> this == RGB || !formula.name().startsWith("DOT3"))
                    .filter(formula -> this == RGB || formula.arguments < 3 || sheet.storesAlpha())
                    .toList();
        }
    }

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

        Drawing scene(Half half) {
            int grey = 0x01010101;
            return combiner(half, code, first * grey, second * grey, third * grey);
        }
    }

    private CombinerPictures() {}

    public static void functions(TileGrid sheet) {
        TileVariants variants = new TileVariants(NO_CALLS, showingAlpha(FILL));
        for (Formula formula : Half.RGB.formulas(sheet)) {
            variants.tile("RGB, GL_" + formula, combiner(Half.RGB, formula.code, 0xE04090FF, 0xB05020FF, 0x408060FF));
        }
        variants.addTo(sheet);
        // One alpha cannot keep six results apart, so each function meets two sets of arguments.
        sheet.tiles(Half.ALPHA.formulas(sheet), formula -> "ALPHA, GL_" + formula, formula -> (gl, box) -> {
            for (int side = 0; side < 2; side++) {
                Box part = new Box(box.x() + side * box.width() / 2, box.y(), box.width() / 2, box.height());
                gl.enter(part);
                (side == 0
                                ? combiner(Half.ALPHA, formula.code, 0xC0, 0x30, 0x50)
                                : combiner(Half.ALPHA, formula.code, 0x70, 0xE0, 0xA0))
                        .draw(gl, part);
                showingAlpha(FILL).draw(gl, part);
            }
        });
    }

    public static void scales(TileGrid sheet) {
        for (Half half : Half.values()) {
            for (Formula formula : half.formulas(sheet)) {
                TileVariants variants = new TileVariants(formula.scene(half), showingAlpha(FILL));
                for (int scale : List.of(1, 2, 4)) {
                    variants.tile("times " + scale, (gl, box) -> gl.glTexEnvf(GL_TEXTURE_ENV, half.scale, scale));
                }
                variants.addTo(sheet, half + ", GL_" + formula + ", ");
            }
        }
    }

    public static void operands(TileGrid sheet) {
        for (Half half : Half.values()) {
            for (Formula formula : half.formulas(sheet)) {
                for (int argument = 0; argument < formula.arguments; argument++) {
                    int pname = half.operand + argument;
                    new TileVariants(formula.scene(half), showingAlpha(FILL))
                            .tile("inverted", (gl, box) -> gl.texEnv(pname, half.plain + 1))
                            .fault("not inverted", NO_CALLS)
                            .addTo(sheet, "GL_" + formula + ", " + TokenNames.name(pname) + " ");
                }
            }
        }
        for (int argument = 0; argument < SOURCES.size(); argument++) {
            int pname = GL_OPERAND0_RGB + argument;
            Drawing scene = isolating(argument, 0xF0209000);
            sheet.tiles(
                    List.of(GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA),
                    operand -> TokenNames.name(pname) + " as " + TokenNames.name(operand),
                    operand -> (gl, box) -> {
                        scene.draw(gl, box);
                        gl.texEnv(pname, operand);
                        gl.fill();
                    });
        }
    }

    /** On unit 1, where the previous colour is not the primary one. Each source has a grey of its own. */
    public static void sources(TileGrid sheet) {
        sheet.setUp(gl -> {
            gl.useTexture(1, 0xAAAAAAAA);
            gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
        });
        boolean alphaShows = sheet.storesAlpha() || sheet.profile().textureUnits() > 2;
        for (Half half : alphaShows ? List.of(Half.values()) : List.of(Half.RGB)) {
            for (int argument = 0; argument < SOURCES.size(); argument++) {
                int varied = argument;
                sheet.tiles(
                        List.of(GL_PRIMARY_COLOR, GL_CONSTANT, GL_TEXTURE, GL_PREVIOUS),
                        source -> TokenNames.name(half.source + varied) + " as " + TokenNames.name(source),
                        source -> (gl, box) -> {
                            gl.glActiveTexture(GL_TEXTURE1);
                            combiner(half, GL_INTERPOLATE, -1, 0x55555555, 0).draw(gl, box);
                            gl.texEnv(half.source + 1, GL_PRIMARY_COLOR);
                            gl.texEnv(half.source + 2, varied == 0 ? GL_CONSTANT : GL_PRIMARY_COLOR);
                            gl.texEnv(half.source + varied, source);
                            (half == Half.ALPHA ? showingAlpha(FILL) : FILL).draw(gl, box);
                        });
            }
        }
    }

    /** GL_INTERPOLATE, with zeros and ones for two arguments, so that it gives the other one. */
    private static Drawing isolating(int argument, int color) {
        int[] colors = {-1, 0, argument == 0 ? -1 : 0};
        colors[argument] = color;
        return combiner(Half.RGB, GL_INTERPOLATE, colors[0], colors[1], colors[2]);
    }

    /** Sets the whole combiner of the active unit. Its other half passes the constant on. */
    private static Drawing combiner(Half half, int function, int constant, int texel, int primary) {
        return (gl, box) -> {
            gl.color(primary);
            gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, components(constant), 0);
            gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
            gl.useTexture(1, texel);
            gl.texEnv(GL_TEXTURE_ENV_MODE, GL_COMBINE);
            for (Half each : Half.values()) {
                gl.texEnv(each.function, each == half ? function : GL_REPLACE);
                gl.glTexEnvf(GL_TEXTURE_ENV, each.scale, 1);
                for (int argument = 0; argument < (each == half ? SOURCES.size() : 1); argument++) {
                    gl.texEnv(each.source + argument, SOURCES.get(argument));
                    gl.texEnv(each.operand + argument, each.plain);
                }
            }
        };
    }
}
