package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.TexturePictureRules;
import glassay.state.token.texture.MinFilter;
import java.util.List;
import java.util.function.IntFunction;

/** The wrap modes, and GL_MIRRORED_REPEAT on each axis, beside each other mode and under each filter. */
public final class WrapPictures {

    private static final List<Integer> MODES = List.of(GL_MIRRORED_REPEAT, GL_REPEAT, GL_CLAMP_TO_EDGE);

    private WrapPictures() {}

    public static void addTo(Cases all) {
        all.addPicture("picture.texture.wrap", TexturePictureRules.WRAP, WrapPictures::wrapModes);
        Cases cases = all.under("picture.mirrored-repeat").about(Extension.TEXTURE_MIRRORED_REPEAT);
        cases.addPicture("magnified", TexturePictureRules.MIRRORED_REPEAT, WrapPictures::magnified);
        cases.addPicture("minified", TexturePictureRules.MIRRORED_REPEAT, WrapPictures::minified);
    }

    private static void wrapModes(TileGrid sheet) {
        sheet.tileSize(12);
        sheet.setUp(gl -> {
            gl.texels(GL_TEXTURE_2D, 0, 2, RED, GREEN, BLUE, WHITE);
            gl.glEnable(GL_TEXTURE_2D);
        });
        List<Integer> modes = List.of(GL_REPEAT, GL_CLAMP_TO_EDGE);
        for (int filter : List.of(GL_NEAREST, GL_LINEAR)) {
            sheet.tiles(
                    modes.stream()
                            .flatMap(s -> modes.stream().map(t -> List.of(s, t)))
                            .toList(),
                    pair -> TokenNames.name(filter) + ", s " + TokenNames.name(pair.get(0)) + ", t "
                            + TokenNames.name(pair.get(1)),
                    pair -> (gl, box) -> {
                        gl.filters(GL_TEXTURE_2D, filter, filter);
                        gl.wraps(GL_TEXTURE_2D, pair.get(0), pair.get(1));
                        gl.fill(-1, -1, 2, 2);
                    });
        }
    }

    /** Three copies along each axis: around the image itself, and far to either side. */
    private static void magnified(TileGrid sheet) {
        sheet.tileSize(12);
        sheet.setUp(gl -> {
            gl.texels(GL_TEXTURE_2D, 0, 2, Colors.pattern(2, 0));
            gl.glEnable(GL_TEXTURE_2D);
        });
        for (int filter : List.of(GL_NEAREST, GL_LINEAR)) {
            for (int other : MODES) {
                magnifiedTile(sheet, filter, GL_MIRRORED_REPEAT, other, -1);
                if (other != GL_MIRRORED_REPEAT) {
                    magnifiedTile(sheet, filter, other, GL_MIRRORED_REPEAT, -1);
                }
            }
            magnifiedTile(sheet, filter, GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT, -8);
            magnifiedTile(sheet, filter, GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT, 5);
        }
    }

    private static void magnifiedTile(TileGrid sheet, int filter, int s, int t, int from) {
        IntFunction<Drawing> mirroredAs = mode -> (gl, box) -> {
            gl.filters(GL_TEXTURE_2D, filter, filter);
            gl.wraps(GL_TEXTURE_2D, s == GL_MIRRORED_REPEAT ? mode : s, t == GL_MIRRORED_REPEAT ? mode : t);
            gl.fill(from, from, from + 3, from + 3);
        };
        tile(
                sheet,
                "%s, s %s, t %s, from %s"
                        .formatted(TokenNames.name(filter), TokenNames.name(s), TokenNames.name(t), from),
                mirroredAs);
    }

    /**
     * Three copies of 16 texels in 12 pixels, which is level 2 exactly as the other coordinate is constant. Levels 0 to 2
     * hold the same 4 x 4 blocks. The constant lies in a copy that would be mirrored if the axes were confused.
     */
    private static void minified(TileGrid sheet) {
        float across = 1.375f;
        sheet.tileSize(12);
        sheet.setUp(gl -> {
            for (int level = 0; level <= 4; level++) {
                int size = 16 >> level;
                gl.texels(
                        GL_TEXTURE_2D,
                        level,
                        size,
                        Colors.image(size, size, (x, y) -> Colors.hue(4 * x / size + 3 * (4 * y / size))));
            }
            gl.glEnable(GL_TEXTURE_2D);
        });
        for (MinFilter each : MinFilter.values()) {
            int filter = each.code();
            tile(sheet, TokenNames.name(filter) + " along s", mode -> (gl, box) -> {
                gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                gl.wraps(GL_TEXTURE_2D, mode, GL_REPEAT);
                gl.fill(-1, across, 2, across);
            });
            tile(sheet, TokenNames.name(filter) + " along t", mode -> (gl, box) -> {
                gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                gl.wraps(GL_TEXTURE_2D, GL_REPEAT, mode);
                gl.fill(across, -1, across, 2);
            });
        }
    }

    private static void tile(TileGrid sheet, String label, IntFunction<Drawing> mirroredAs) {
        sheet.tile(label, mirroredAs.apply(GL_MIRRORED_REPEAT))
                .fault("repeated", mirroredAs.apply(GL_REPEAT))
                .fault("clamped", mirroredAs.apply(GL_CLAMP_TO_EDGE));
    }
}
