package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.judge.frames.ScaleFactors;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.MinFilter;
import java.util.List;

/** Filters and levels. Where the level of detail matters, t is constant, which makes it exact. */
public final class SamplingPictures {
    private static final int SIZE = 16;
    private static final List<Integer> LEVEL_COLORS = List.of(RED, GREEN, BLUE, YELLOW, MAGENTA);

    private SamplingPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("texture.magnification", TexturePictureRules.MAGNIFICATION, grid -> {
            grid.tileSize(16);
            grid.setUp(gl -> gl.useTexture(2, RED, GREEN, BLUE, WHITE));
            grid.variantsOf((gl, box) -> gl.fill(0, 0, 1, 1))
                    .tile("GL_NEAREST", filters(GL_LINEAR, GL_NEAREST))
                    .tile("GL_LINEAR", filters(GL_NEAREST, GL_LINEAR));
        });

        cases.addPicture("texture.minification", TexturePictureRules.MINIFICATION, grid -> {
            stripes(grid);
            grid.tiles(
                    List.of(MinFilter.values()),
                    filter -> "GL_" + filter,
                    filter -> sample(filter.code(), GL_NEAREST, 1.35));
        });

        // At a level of detail of 0.3, GL_LINEAR still magnifies if minification would take the nearest texel of a
        // mipmap.
        cases.addPicture("texture.switch-over", TexturePictureRules.MAGNIFICATION, grid -> {
            stripes(grid);
            for (int filter : List.of(GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR)) {
                boolean minifies = filter == GL_NEAREST;
                grid.tile("GL_LINEAR and " + TokenNames.name(filter), sample(filter, GL_LINEAR, 0.3))
                        .faultIf(minifies, "magnified", sample(GL_LINEAR, GL_LINEAR, 0.3))
                        .faultIf(!minifies, "minified", sample(filter, GL_NEAREST, 0.3));
            }
        });

        cases.addPicture("texture.level-selection", TexturePictureRules.MINIFICATION, grid -> {
            grid.setUp(gl -> {
                gl.mipmaps(SIZE, (level, column) -> LEVEL_COLORS.get(level));
                gl.glEnable(GL_TEXTURE_2D);
            });
            TileVariants nearest = grid.variants("the nearest level to ", NO_CALLS, NO_CALLS);
            for (int level = 0; level < LEVEL_COLORS.size(); level++) {
                nearest.tile(level + " - 0.3", sample(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, level - 0.3))
                        .same(level + " + 0.3", sample(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, level + 0.3));
            }
            nearest.same("6", sample(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, 6));
            grid.tiles(
                    List.of(-1.0, 0.3, 0.7, 1.0, 1.5, 2.5, 3.5, 6.0),
                    detail -> "between levels at " + detail,
                    detail -> sample(GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST, detail));
            grid.tiles(List.of(1, 2, 3), level -> "level " + level + " by t", level -> (gl, box) -> {
                gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                gl.fill(0.1f, 0, 0.1f, (float) (box.height() << level) / SIZE);
            });
        });

        // Each pixel spans 2 texels along s, and from 0 to 2 along t. So every legal level of detail is from 1 to 2.
        cases.showing(TexturePictureRules.MINIFICATION)
                .addFrames(
                        "texture.growing-derivative",
                        ScaleFactors.MONOTONIC,
                        checks -> checks.add(
                                "t grows with x",
                                gl -> {
                                    gl.mipmaps(SIZE, (level, column) -> level < 2 ? BLACK : GREEN);
                                    gl.glEnable(GL_TEXTURE_2D);
                                    for (int step = 0; step < 8; step++) {
                                        gl.texCoords(2, 0, 0, 4, step / 2f, 0, 0, 4, step / 2f);
                                        gl.rectangle(0, 4 * step, PixelChecks.SIDE, 4 * step + 4);
                                    }
                                    PixelChecks.read(gl, 0, 0);
                                },
                                ScaleFactors::judge));

        // A floor that recedes upwards. With perspective correction or without, its far end is minified.
        cases.addPicture("texture.receding", TexturePictureRules.MINIFICATION, grid -> {
            grid.setUp(gl -> {
                gl.mipmaps(SIZE, (level, column) -> level == 0 ? RED : BLUE);
                gl.glEnable(GL_TEXTURE_2D);
                gl.texCoords(2, 0.1f, 0, 0.1f, 0, 0.1f, 2, 0.1f, 2);
            });
            Drawing floor =
                    (gl, box) -> gl.draw(GL_TRIANGLE_STRIP, 4, -1, -1, 0, 1, 1, -1, 0, 1, -8, 8, 0, 8, 8, 8, 0, 8);
            grid.variantsOf(floor)
                    .tile("a level for each fragment", filters(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST))
                    .fault("the near end's level everywhere", filters(GL_NEAREST, GL_NEAREST));
        });

        // The texture is yellow, and the fragments are cyan.
        cases.addPicture("texture.incomplete", TexturePictureRules.INCOMPLETE_TEXTURE, grid -> {
            Drawing complete = (gl, box) -> {
                gl.bindOnUnit(0);
                gl.glEnable(GL_TEXTURE_2D);
                gl.texels(GL_TEXTURE_2D, 0, 2, YELLOW, YELLOW, YELLOW, YELLOW);
            };
            grid.variants(complete, (gl, box) -> gl.fill(CYAN))
                    .tile("every level", (gl, box) -> gl.texels(GL_TEXTURE_2D, 1, 1, YELLOW))
                    .same("one level and no mipmap filter", filters(GL_LINEAR, GL_LINEAR))
                    .tile("a level is missing", NO_CALLS)
                    .same("a level has the wrong size", (gl, box) -> gl.texels(GL_TEXTURE_2D, 1, 2, YELLOW, YELLOW))
                    .same(
                            "a level has another format",
                            (gl, box) -> gl.blankImage(GL_TEXTURE_2D, 1, PixelFormat.LUMINANCE_8, 1, 1))
                    .fault("sampled as black", (gl, box) -> gl.useTexture(1, BLACK));
        });

        cases.addPicture("texture.null", TexturePictureRules.NULL_TEXTURE, grid -> {
            grid.variants((gl, box) -> gl.glEnable(GL_TEXTURE_2D), (gl, box) -> gl.fill(CYAN))
                    .tile("no image", (gl, box) -> gl.newTexture(GL_TEXTURE_2D))
                    .same("an empty image", (gl, box) -> gl.newTexture(PixelFormat.RGBA_8888, 0, 0))
                    .fault("sampled as black", (gl, box) -> gl.useTexture(1, BLACK));
        });
    }

    private static void stripes(TileGrid grid) {
        grid.setUp(gl -> {
            gl.mipmaps(SIZE, (level, column) -> column % 2 == 0 ? LEVEL_COLORS.get(level) : BLACK);
            gl.glEnable(GL_TEXTURE_2D);
        });
    }

    private static Drawing sample(int minifying, int magnifying, double levelOfDetail) {
        return (gl, box) -> {
            gl.filters(GL_TEXTURE_2D, minifying, magnifying);
            gl.fill(0, 0.1f, (float) (StrictMath.pow(2, levelOfDetail) * box.width() / SIZE), 0.1f);
        };
    }

    private static Drawing filters(int minifying, int magnifying) {
        return (gl, box) -> gl.filters(GL_TEXTURE_2D, minifying, magnifying);
    }
}
