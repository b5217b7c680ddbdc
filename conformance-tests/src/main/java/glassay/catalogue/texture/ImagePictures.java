package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.showingAlpha;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Function;

/** The ways in which texels get into a texture. */
public final class ImagePictures {
    /** Two rows of two texels. Each component alone tells them from their mirror images. */
    private static final int[] TEXELS = {0xFF000000, 0x00FF00FF, 0x0000FFFF, 0x88888800};

    private static final int[] MIRRORED = {TEXELS[1], TEXELS[0], TEXELS[3], TEXELS[2]};

    /** The image twice, one above the other, in a colour that shows where a format has no component of its own. */
    private static final Drawing SHOW = showingAlpha((gl, box) -> {
        gl.color(0x00C0FFC0);
        gl.fill(0, 0, 1, 2);
    });

    private static final Drawing NEW_TEXTURE = (gl, box) -> {
        gl.bindOnUnit(0);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
        gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glEnable(GL_TEXTURE_2D);
    };

    private ImagePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("texture.formats", TexturePictureRules.TEXTURE_IMAGE, grid -> {
            for (PixelFormat format : PixelFormat.values()) {
                TileVariants variants = grid.variants(format + ", ", NEW_TEXTURE, SHOW)
                        .fault("mirrored", (gl, box) -> upload(gl, format, 2, 1, MIRRORED))
                        .fault("not textured", (gl, box) -> gl.glDisable(GL_TEXTURE_2D))
                        .tile("alignment 1", (gl, box) -> upload(gl, format, 2, 1, TEXELS));
                for (int alignment : List.of(2, 4, 8)) {
                    variants.same("alignment " + alignment, (gl, box) -> upload(gl, format, 2, alignment, TEXELS));
                }
            }
        });

        cases.addPicture("texture.sub-images", TexturePictureRules.TEXTURE_UPDATE, grid -> {
            for (PixelFormat format : PixelFormat.values()) {
                grid.variants(
                                format + ", ",
                                NEW_TEXTURE.then((gl, box) -> upload(gl, format, 2, 4, -1, -1, 0, 0)),
                                SHOW)
                        .tile("the right column", replace(format, 1, 0, 1, 0, -1))
                        .tile("the upper row", replace(format, 0, 1, 2, -1, 0))
                        .fault("the offset is ignored", replace(format, 0, 0, 1, 0, -1))
                        .fault("nothing is replaced", NO_CALLS);
            }
        });

        // The source is the middle four pixels of the tile's quadrants.
        cases.addPicture("texture.copies", TexturePictureRules.TEXTURE_UPDATE, grid -> {
            Drawing source = (gl, box) -> {
                for (int i = 0; i < TEXELS.length; i++) {
                    gl.glScissor(box.x() + i % 2 * 4, box.y() + i / 2 * 4, 4, 4);
                    gl.clear(TEXELS[i]);
                }
                gl.enter(box);
                NEW_TEXTURE.draw(gl, box);
            };
            for (BaseFormat base : BaseFormat.values()) {
                if (!base.isColor() || (base.has(Channel.ALPHA) && grid.bits().alpha() == 0)) {
                    continue;
                }
                PixelFormat format =
                        PixelFormat.of(base.code(), GL_UNSIGNED_BYTE).orElseThrow();
                Function<Integer, Drawing> whole = x -> (gl, box) ->
                        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), box.x() + x, box.y() + 3, 2, 2, 0);
                Function<Integer, Drawing> part = x -> (gl, box) -> {
                    upload(gl, format, 2, 4, -1, -1, -1, -1);
                    gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, 0, box.x() + 3, box.y() + 3, 1, 2);
                };
                grid.variants("GL_" + base + ", ", source, SHOW)
                        .tile("a whole image", whole.apply(3))
                        .tile("a column", part.apply(1))
                        .fault("copied from the corner", whole.apply(0))
                        .fault("the offset is ignored", part.apply(0));
            }
        });

        cases.addPicture("texture.paletted", TexturePictureRules.PALETTED_TEXTURE, grid -> {
            for (PalettedFormat format : PalettedFormat.values()) {
                grid.variants(format + ", ", NEW_TEXTURE, SHOW)
                        .tile("one level", (gl, box) -> compressed(gl, format, 1, 0, 1, 2, 3))
                        .fault("indices change places", (gl, box) -> compressed(gl, format, 1, 1, 0, 3, 2));
            }
        });

        cases.addPicture("texture.paletted-levels", TexturePictureRules.PALETTED_TEXTURE, grid -> {
            for (PalettedFormat format : PalettedFormat.values()) {
                Drawing minified = (gl, box) -> {
                    gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                    gl.color(WHITE);
                    gl.fill(0, 0.25f, 16, 0.25f);
                };
                grid.variants(format + ", ", NEW_TEXTURE, minified)
                        .tile("the second level", (gl, box) -> compressed(gl, format, 2, 0, 0, 0, 0, 2, 1))
                        .fault("the wrong half of a byte", (gl, box) -> compressed(gl, format, 2, 0, 0, 0, 0, 1, 2))
                        .fault("only one level is loaded", (gl, box) -> compressed(gl, format, 1, 0, 0, 0, 0));
            }
        });
    }

    /** Specifies level 0 with rows of some width, each padded to an alignment. */
    static void upload(ScriptBuilder gl, PixelFormat format, int width, int alignment, int... colors) {
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        byte[] rows = ClientImages.rows(format, width, alignment, colors);
        gl.texImage(GL_TEXTURE_2D, 0, format, width, colors.length / width, rows);
    }

    private static Drawing replace(PixelFormat format, int x, int y, int width, int... colors) {
        Box part = new Box(x, y, width, colors.length / width);
        byte[] rows = ClientImages.rows(format, width, 4, colors);
        return (gl, box) -> gl.texSubImage(GL_TEXTURE_2D, 0, format, part, direct(rows));
    }

    /** An image of 2 by 2. The texels are the palette's last entries, so that their indices have the high bit set. */
    private static void compressed(ScriptBuilder gl, PalettedFormat format, int levels, int... texels) {
        int first = (1 << format.indexBits()) - TEXELS.length;
        byte[] data = ClientImages.paletted(
                format,
                2,
                2,
                levels,
                entry -> entry < first ? 0 : TEXELS[entry - first],
                texel -> first + texels[texel]);
        gl.palettedImage(GL_TEXTURE_2D, format, 2, 2, levels, data);
    }
}
