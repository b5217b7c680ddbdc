package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Each way to write texels, to each level, and what it does to the other levels with and without GL_GENERATE_MIPMAP. */
public final class LevelUpdatePictures {
    private static final int SIZE = 8;
    private static final List<Integer> LEVEL_COLORS = List.of(RED, GREEN, BLUE, MAGENTA);

    /** Shows the four levels as bands, from the bottom up. */
    private static final Drawing LEVELS = (gl, box) -> {
        for (int level = 0; level < LEVEL_COLORS.size(); level++) {
            gl.glViewport(box.x(), box.y() + 2 * level, SIZE, 2);
            gl.fill(0, 0.3f, 1 << level, 0.3f);
        }
    };

    private static final Drawing CHAIN = (gl, box) -> {
        gl.newMipmappedTexture();
        for (int level = 0; level < LEVEL_COLORS.size(); level++) {
            upload(gl, level, LEVEL_COLORS.get(level));
        }
        gl.glEnable(GL_TEXTURE_2D);
    };

    private static final Drawing AUTOMATIC =
            (gl, box) -> gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);

    /** A command that makes a whole level yellow. */
    private enum Writer {
        IMAGE,
        SUB_IMAGE,
        COPY,
        SUB_COPY;

        Drawing to(int level) {
            int size = SIZE >> level;
            return (gl, box) -> {
                gl.clear(YELLOW);
                switch (this) {
                    case IMAGE -> upload(gl, level, YELLOW);
                    case SUB_IMAGE ->
                        gl.glTexSubImage2D(
                                GL_TEXTURE_2D,
                                level,
                                0,
                                0,
                                size,
                                size,
                                GL_RGB,
                                GL_UNSIGNED_BYTE,
                                direct(texels(size, YELLOW)));
                    case COPY -> gl.glCopyTexImage2D(GL_TEXTURE_2D, level, GL_RGB, box.x(), box.y(), size, size, 0);
                    case SUB_COPY -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, box.x(), box.y(), size, size);
                }
            };
        }
    }

    private LevelUpdatePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.texture");
        for (Writer writer : Writer.values()) {
            String name = TokenNames.slug(writer.name());
            cases.addPicture("level-updates." + name, TexturePictureRules.TEXTURE_UPDATE, grid -> {
                TileVariants variants = grid.variants(CHAIN, LEVELS).fault("nothing is written", NO_CALLS);
                IntStream.range(0, LEVEL_COLORS.size())
                        .forEach(level -> variants.tile("level " + level, writer.to(level)));
            });
            cases.addPicture(
                    "automatic-levels." + name,
                    TexturePictureRules.AUTOMATIC_LEVELS,
                    grid -> grid.variants(CHAIN, LEVELS)
                            .tile("level 0", AUTOMATIC.then(writer.to(0)))
                            .tile("level 1", AUTOMATIC.then(writer.to(1)))
                            .tile(
                                    "level 0, before the flag is set",
                                    writer.to(0).then(AUTOMATIC)));
        }

        cases.addPicture("automatic-levels.new-texture", TexturePictureRules.AUTOMATIC_LEVELS, grid -> {
            Drawing fresh = (gl, box) -> {
                gl.newMipmappedTexture();
                gl.glEnable(GL_TEXTURE_2D);
            };
            grid.variants(fresh, LEVELS)
                    .tile("an image", AUTOMATIC.then(Writer.IMAGE.to(0)))
                    .same("a copy", AUTOMATIC.then(Writer.COPY.to(0)))
                    .fault("nothing is generated", Writer.IMAGE.to(0));
            grid.about(TexturePictureRules.COMPRESSED_LEVELS);
            grid.variants(fresh.then(AUTOMATIC), LEVELS)
                    .tile(
                            "a paletted image",
                            (gl, box) -> gl.blankPalettedImage(GL_TEXTURE_2D, PalettedFormat.values()[0], SIZE, SIZE))
                    .fault(
                            "levels are generated",
                            (gl, box) -> gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGB_888, SIZE, SIZE));
        });

        cases.addPicture("unmasked-copies", TexturePictureRules.TEXTURE_UPDATE, grid -> {
            Drawing masked = (gl, box) -> {
                gl.clear(YELLOW);
                gl.glColorMask(false, false, false, false);
                gl.glScissor(0, 0, 0, 0);
            };
            Drawing unmasked = (gl, box) -> {
                gl.glColorMask(true, true, true, true);
                gl.enter(box);
            };
            grid.variants(CHAIN.then(masked), unmasked.then(LEVELS))
                    .tile("a copy", Writer.COPY.to(0))
                    .same("a copy to a part", Writer.SUB_COPY.to(0))
                    .fault("nothing is written", NO_CALLS);
        });
    }

    /** Without alpha, so that any surface can be copied from. */
    private static void upload(ScriptBuilder gl, int level, int color) {
        gl.texImage(
                GL_TEXTURE_2D, level, PixelFormat.RGB_888, SIZE >> level, SIZE >> level, texels(SIZE >> level, color));
    }

    private static byte[] texels(int size, int color) {
        return ClientImages.rows(PixelFormat.RGB_888, size, 4, image(size, size, (x, y) -> color));
    }
}
