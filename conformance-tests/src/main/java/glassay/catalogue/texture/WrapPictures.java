package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.state.token.texture.MinFilter;
import java.util.List;
import java.util.function.IntFunction;

/** The wrap modes, and GL_MIRRORED_REPEAT on each axis, beside each other mode and under each filter. */
public final class WrapPictures {
    private static final List<Integer> MODES = List.of(GL_MIRRORED_REPEAT, GL_REPEAT, GL_CLAMP_TO_EDGE);

    private WrapPictures() {}

    public static void addTo(Cases all) {
        all.addPicture("picture.texture.wrap", TexturePictureRules.WRAP, grid -> {
            grid.tileSize(12);
            grid.setUp(gl -> {
                gl.texels(GL_TEXTURE_2D, 0, 2, Colors.RED, Colors.GREEN, Colors.BLUE, Colors.WHITE);
                gl.glEnable(GL_TEXTURE_2D);
            });
            List<Integer> modes = List.of(GL_REPEAT, GL_CLAMP_TO_EDGE);
            for (int filter : List.of(GL_NEAREST, GL_LINEAR)) {
                TileVariants variants = grid.variants(
                        (gl, box) -> gl.filters(GL_TEXTURE_2D, filter, filter), (gl, box) -> gl.fill(-1, -1, 2, 2));
                for (int s : modes) {
                    modes.forEach(t -> variants.tile(label(filter, s, t), (gl, box) -> gl.wraps(GL_TEXTURE_2D, s, t)));
                }
            }
        });
        // Level 2 has two texels. A clamp to half a texel of level 0 would let the opposite edge in.
        all.addPicture("picture.texture.wrap-levels", TexturePictureRules.WRAP, grid -> {
            grid.setUp(gl -> {
                gl.mipmaps(8, (level, column) -> level != 2 ? BLUE : column == 0 ? RED : GREEN);
                gl.filters(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
                gl.glEnable(GL_TEXTURE_2D);
            });
            grid.tiles(List.of(GL_CLAMP_TO_EDGE, GL_REPEAT), TokenNames::name, mode -> (gl, box) -> {
                gl.wraps(GL_TEXTURE_2D, mode, mode);
                gl.fill(-1.375f, 0.5f, 2.625f, 0.5f);
            });
        });
        Cases cases = all.under("picture.mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT);
        // Three copies along each axis: around the image itself, and far to either side.
        cases.addPicture("magnified", TexturePictureRules.MIRRORED_REPEAT, grid -> {
            grid.tileSize(12);
            grid.setUp(gl -> {
                gl.texels(GL_TEXTURE_2D, 0, 2, Colors.pattern(2, 0));
                gl.glEnable(GL_TEXTURE_2D);
            });
            for (int filter : List.of(GL_NEAREST, GL_LINEAR)) {
                for (int other : MODES) {
                    magnifiedTile(grid, filter, GL_MIRRORED_REPEAT, other, -1);
                    if (other != GL_MIRRORED_REPEAT) {
                        magnifiedTile(grid, filter, other, GL_MIRRORED_REPEAT, -1);
                    }
                }
                magnifiedTile(grid, filter, GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT, -8);
                magnifiedTile(grid, filter, GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT, 5);
            }
        });

        // Three copies of 16 texels in 12 pixels, which is level 2 exactly as the other coordinate is constant. Levels
        // 0 to 2 hold the same 4 x 4 blocks. The constant lies in a copy that would be mirrored if the axes were
        // confused.
        cases.addPicture("minified", TexturePictureRules.MIRRORED_REPEAT, grid -> {
            float across = 1.375f;
            grid.tileSize(12);
            grid.setUp(gl -> {
                for (int level = 0; level <= 4; level++) {
                    int size = 16 >> level;
                    int[] blocks = Colors.image(size, size, (x, y) -> Colors.hue(4 * x / size + 3 * (4 * y / size)));
                    gl.texels(GL_TEXTURE_2D, level, size, blocks);
                }
                gl.glEnable(GL_TEXTURE_2D);
            });
            for (MinFilter each : MinFilter.values()) {
                int filter = each.code();
                tile(grid, TokenNames.name(filter) + " along s", mode -> (gl, box) -> {
                    gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                    gl.wraps(GL_TEXTURE_2D, mode, GL_REPEAT);
                    gl.fill(-1, across, 2, across);
                });
                tile(grid, TokenNames.name(filter) + " along t", mode -> (gl, box) -> {
                    gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                    gl.wraps(GL_TEXTURE_2D, GL_REPEAT, mode);
                    gl.fill(across, -1, across, 2);
                });
            }
        });
    }

    private static void magnifiedTile(TileGrid grid, int filter, int s, int t, int from) {
        IntFunction<Drawing> mirroredAs = mode -> (gl, box) -> {
            gl.filters(GL_TEXTURE_2D, filter, filter);
            gl.wraps(GL_TEXTURE_2D, s == GL_MIRRORED_REPEAT ? mode : s, t == GL_MIRRORED_REPEAT ? mode : t);
            gl.fill(from, from, from + 3, from + 3);
        };
        tile(grid, label(filter, s, t) + ", from " + from, mirroredAs);
    }

    private static void tile(TileGrid grid, String label, IntFunction<Drawing> mirroredAs) {
        grid.tile(label, mirroredAs.apply(GL_MIRRORED_REPEAT))
                .fault("repeated", mirroredAs.apply(GL_REPEAT))
                .fault("clamped", mirroredAs.apply(GL_CLAMP_TO_EDGE));
    }

    private static String label(int filter, int s, int t) {
        return TokenNames.name(filter) + ", s " + TokenNames.name(s) + ", t " + TokenNames.name(t);
    }
}
