package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.TexturePictureRules;
import glassay.raster.table.CubeFace;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What can be said of generated mipmaps, whose filter is free. A level is picked by a row of samples at constant t. */
public final class MipmapPictures {
    private static final int SIZE = 8;
    private static final int LEVELS = 4;

    /** Far from zero, from one, and from twice and half itself in red and green. */
    private static final int TONE = 0x66CC00FF;

    private static final OffscreenTarget TARGET = new OffscreenTarget(PixelFormat.RGBA_8888);

    private MipmapPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.generate-mipmap").about(Extension.FRAMEBUFFER_OBJECT);
        cases.addPicture("flat", TexturePictureRules.GENERATED_LEVELS, grid -> {
            grid.setUp(gl -> gl.glEnable(GL_TEXTURE_2D));
            for (int level = 1; level < LEVELS; level++) {
                generated(
                        grid,
                        "level " + level + " of a new chain",
                        level,
                        gl -> gl.flatImage(GL_TEXTURE_2D, 0, SIZE, SIZE, TONE));
                generated(
                        grid,
                        "level " + level + " of a narrow image",
                        level,
                        gl -> gl.flatImage(GL_TEXTURE_2D, 0, SIZE, 2, TONE));
                generated(grid, "level " + level + " of an older chain", level, gl -> {
                    IntStream.range(1, LEVELS)
                            .forEach(old -> gl.flatImage(GL_TEXTURE_2D, old, SIZE >> old, SIZE >> old, Colors.BLUE));
                    gl.flatImage(GL_TEXTURE_2D, 0, SIZE, SIZE, TONE);
                });
            }
            Consumer<ScriptBuilder> stripes =
                    gl -> gl.texels(GL_TEXTURE_2D, 0, SIZE, Colors.image(SIZE, SIZE, (x, y) -> Colors.hue(x)));
            grid.tile("level 0 is left alone", level(0, stripes.andThen(MipmapPictures::generate)))
                    .fault("it is filtered too", level(1, stripes.andThen(MipmapPictures::generate)));
        });

        // The texels modulate a white fragment, which is blended over the grey so that alpha shows.
        cases.addPicture("formats", TexturePictureRules.GENERATED_LEVELS, grid -> {
            grid.setUp(gl -> {
                gl.glEnable(GL_TEXTURE_2D);
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            });
            for (PixelFormat format : PixelFormat.values()) {
                // Opaque red where the format has it; otherwise whatever is far from white.
                int color = switch (format) {
                    case LUMINANCE_ALPHA_88 -> 0x333333FF;
                    case LUMINANCE_8, ALPHA_8 -> 0x33333333;
                    default -> Colors.RED;
                };
                byte[] texels = ClientImages.rows(format, SIZE, 1, Colors.image(SIZE, SIZE, (x, y) -> color));
                generated(grid, format.name(), 2, gl -> gl.texImage(GL_TEXTURE_2D, 0, format, SIZE, SIZE, texels));
            }
        });

        // Sixteen texels in eight pixels are level 1. The samples of a flat face need not avoid its edges under
        // GL_NEAREST.
        cases.addPicture("cube-map", TexturePictureRules.GENERATED_LEVELS, grid -> {
            int size = 2 * SIZE;
            grid.setUp(gl -> {
                gl.needs(Extension.TEXTURE_CUBE_MAP);
                gl.newTexture(GL_TEXTURE_CUBE_MAP);
                CubeMaps.paint(gl, 0, size, face -> Colors.hue(face.index()));
                gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
                gl.glEnable(GL_TEXTURE_CUBE_MAP);
            });
            for (CubeFace face : CubeMaps.FACES) {
                grid.tile(face.name(), CubeMaps.look(face, -1, 0.1f, 1, 0.1f))
                        .fault("the cube map stays incomplete", clearedTo(Colors.WHITE))
                        .fault("the opposite face's levels", CubeMaps.look(CubeMaps.opposite(face), -1, 0.1f, 1, 0.1f));
            }
        });

        cases.addOffscreenPicture("after-rendering", TexturePictureRules.AFTER_RENDERING, TARGET::bind, grid -> {
            Map<String, Consumer<ScriptBuilder>> renderings = new TreeMap<>();
            renderings.put("cleared", gl -> gl.clear(Colors.YELLOW));
            renderings.put("drawn to", gl -> gl.fill(Colors.YELLOW));
            renderings.forEach((name, rendering) -> {
                for (int level : List.of(1, LEVELS - 1)) {
                    Drawing kept = rendered(rendering, gl -> {}, level);
                    Drawing renewed = rendered(rendering, MipmapPictures::generate, level);
                    String label = "level " + level + " once level 0 is " + name;
                    grid.about(TexturePictureRules.AFTER_RENDERING);
                    grid.tile(label, kept).fault("the levels are generated again", renewed);
                    grid.about(TexturePictureRules.GENERATED_LEVELS);
                    grid.tile(label + ", and generated", renewed).fault("the upload is used", kept);
                }
            });
        });
        cases.addFrames(
                "manual-equals-automatic",
                TexturePictureRules.SAME_LEVELS,
                checks -> checks.compare("automatic generation, then manual", everyLevel(false), everyLevel(true)));
    }

    private static void generated(TileGrid grid, String label, int level, Consumer<ScriptBuilder> images) {
        grid.tile(label, level(level, images.andThen(MipmapPictures::generate)))
                .fault("nothing is generated", level(level, images));
    }

    private static Drawing rendered(Consumer<ScriptBuilder> rendering, Consumer<ScriptBuilder> afterwards, int level) {
        return (gl, box) -> {
            gl.glDisable(GL_TEXTURE_2D);
            int texture = gl.newMipmappedTexture();
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            gl.flatImage(GL_TEXTURE_2D, 0, SIZE, SIZE, Colors.BLUE);
            gl.renderTo(GL_TEXTURE_2D, texture);
            gl.enter(OffscreenTarget.WHOLE);
            rendering.accept(gl);
            OffscreenTarget.returnTo(gl, box);
            afterwards.accept(gl);
            gl.color(Colors.WHITE);
            gl.glEnable(GL_TEXTURE_2D);
            row(gl, level, 0);
        };
    }

    /** A frame with each row of each level of an image that is far from flat. */
    private static Consumer<ScriptBuilder> everyLevel(boolean manual) {
        return gl -> {
            gl.resetMatrix(GL_PROJECTION);
            gl.clear(TileGrid.BACKGROUND);
            gl.glEnable(GL_TEXTURE_2D);
            gl.newMipmappedTexture();
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, manual ? GL_FALSE : GL_TRUE);
            gl.texels(GL_TEXTURE_2D, 0, SIZE, Colors.image(SIZE, SIZE, (x, y) -> Colors.hue(x * x + x * y + 3 * y)));
            if (manual) {
                generate(gl);
            }
            for (int level = 0; level < LEVELS; level++) {
                for (int y = 0; y < SIZE >> level; y++) {
                    gl.glViewport(level * SIZE, y, SIZE, 1);
                    row(gl, level, y);
                }
            }
            PixelChecks.read(gl, 0, 0);
        };
    }

    private static Drawing level(int level, Consumer<ScriptBuilder> images) {
        return (gl, box) -> {
            gl.newMipmappedTexture();
            images.accept(gl);
            row(gl, level, 0);
        };
    }

    /** Repeats a row of a level, with one of its texels to each pixel. */
    private static void row(ScriptBuilder gl, int level, int y) {
        float t = (y + 0.5f) / (SIZE >> level);
        gl.fill(0, t, 1 << level, t);
    }

    private static void generate(ScriptBuilder gl) {
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
    }
}
