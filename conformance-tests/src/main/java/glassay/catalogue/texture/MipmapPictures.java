package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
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
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
        cases.addPicture("flat", TexturePictureRules.GENERATED_LEVELS, MipmapPictures::flat);
        cases.addPicture("formats", TexturePictureRules.GENERATED_LEVELS, MipmapPictures::formats);
        cases.addPicture("cube-map", TexturePictureRules.GENERATED_LEVELS, MipmapPictures::cube);
        cases.addOffscreenPicture(
                "after-rendering", TexturePictureRules.AFTER_RENDERING, TARGET::bind, MipmapPictures::afterRendering);
        cases.addFrames(
                "manual-equals-automatic",
                List.of(TexturePictureRules.SAME_LEVELS),
                album -> album.compare(
                        "automatic generation, then manual",
                        TexturePictureRules.SAME_LEVELS,
                        everyLevel(false),
                        everyLevel(true)));
    }

    private static void flat(TileGrid sheet) {
        sheet.setUp(gl -> gl.glEnable(GL_TEXTURE_2D));
        for (int level = 1; level < LEVELS; level++) {
            generated(sheet, "level " + level + " of a new chain", level, gl -> image(gl, 0, SIZE, SIZE, TONE));
            generated(sheet, "level " + level + " of a narrow image", level, gl -> image(gl, 0, SIZE, 2, TONE));
            generated(sheet, "level " + level + " of an older chain", level, gl -> {
                IntStream.range(1, LEVELS).forEach(old -> image(gl, old, SIZE >> old, SIZE >> old, Colors.BLUE));
                image(gl, 0, SIZE, SIZE, TONE);
            });
        }
        Consumer<ScriptBuilder> stripes =
                gl -> gl.texels(GL_TEXTURE_2D, 0, SIZE, Colors.image(SIZE, SIZE, (x, y) -> Colors.hue(x)));
        sheet.tile("level 0 is left alone", level(0, stripes.andThen(MipmapPictures::generate)))
                .fault("it is filtered too", level(1, stripes.andThen(MipmapPictures::generate)));
    }

    /** The texels modulate a white fragment, which is blended over the grey so that alpha shows. */
    private static void formats(TileGrid sheet) {
        sheet.setUp(gl -> {
            gl.glEnable(GL_TEXTURE_2D);
            gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        });
        for (PixelFormat format : PixelFormat.values()) {
            byte[] texels = new byte[SIZE * SIZE * format.bytesPerPixel()];
            ByteBuffer memory = ByteBuffer.wrap(texels).order(ByteOrder.nativeOrder());
            while (memory.hasRemaining()) {
                putTexel(memory, format);
            }
            int base = format.base().code();
            generated(
                    sheet,
                    format.name(),
                    2,
                    gl -> gl.glTexImage2D(GL_TEXTURE_2D, 0, base, SIZE, SIZE, 0, base, format.type(), direct(texels)));
        }
    }

    /** Opaque red where the format has it; otherwise whatever is far from white. */
    private static void putTexel(ByteBuffer memory, PixelFormat format) {
        switch (format) {
            case RGBA_8888 -> memory.put(Colors.rgbaBytes(Colors.RED));
            case RGB_888 -> memory.put(Colors.rgbaBytes(Colors.RED), 0, 3);
            case RGBA_4444 -> memory.putShort((short) 0xF00F);
            case RGBA_5551 -> memory.putShort((short) 0xF801);
            case RGB_565 -> memory.putShort((short) 0xF800);
            case LUMINANCE_ALPHA_88 -> memory.put((byte) 0x33).put((byte) 0xFF);
            case LUMINANCE_8, ALPHA_8 -> memory.put((byte) 0x33);
        }
    }

    private static void generated(TileGrid sheet, String label, int level, Consumer<ScriptBuilder> images) {
        sheet.tile(label, level(level, images.andThen(MipmapPictures::generate)))
                .fault("nothing is generated", level(level, images));
    }

    /** Sixteen texels in eight pixels are level 1. The samples of a flat face need not avoid its edges under GL_NEAREST. */
    private static void cube(TileGrid sheet) {
        int size = 2 * SIZE;
        sheet.setUp(gl -> {
            gl.needs(Extension.TEXTURE_CUBE_MAP);
            gl.newTexture(GL_TEXTURE_CUBE_MAP);
            CubeMaps.FACES.forEach(face -> gl.texels(
                    CubeMaps.target(gl, face), 0, size, Colors.image(size, size, (x, y) -> Colors.hue(face.index()))));
            gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
            gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
        });
        for (CubeFace face : CubeMaps.FACES) {
            sheet.tile(face.name(), CubeMaps.look(face, -1, 0.1f, 1, 0.1f))
                    .fault("the cube map stays incomplete", clearedTo(Colors.WHITE))
                    .fault("the opposite face's levels", CubeMaps.look(CubeMaps.opposite(face), -1, 0.1f, 1, 0.1f));
        }
    }

    private static void afterRendering(TileGrid sheet) {
        Map<String, Consumer<ScriptBuilder>> renderings = new TreeMap<>();
        renderings.put("cleared", gl -> gl.clear(Colors.YELLOW));
        renderings.put("drawn to", gl -> gl.fill(Colors.YELLOW));
        renderings.forEach((name, rendering) -> {
            for (int level : List.of(1, LEVELS - 1)) {
                Drawing kept = rendered(rendering, gl -> {}, level);
                Drawing renewed = rendered(rendering, MipmapPictures::generate, level);
                String label = "level " + level + " once level 0 is " + name;
                sheet.about(TexturePictureRules.AFTER_RENDERING);
                sheet.tile(label, kept).fault("the levels are generated again", renewed);
                sheet.about(TexturePictureRules.GENERATED_LEVELS);
                sheet.tile(label + ", and generated", renewed).fault("the upload is used", kept);
            }
        });
    }

    private static Drawing rendered(Consumer<ScriptBuilder> rendering, Consumer<ScriptBuilder> afterwards, int level) {
        return (gl, box) -> {
            gl.glDisable(GL_TEXTURE_2D);
            int texture = bindNew(gl);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            image(gl, 0, SIZE, SIZE, Colors.BLUE);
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
            bindNew(gl);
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
            bindNew(gl);
            images.accept(gl);
            row(gl, level, 0);
        };
    }

    /** Repeats a row of a level, with one of its texels to each pixel. */
    private static void row(ScriptBuilder gl, int level, int y) {
        float t = (y + 0.5f) / (SIZE >> level);
        gl.fill(0, t, 1 << level, t);
    }

    private static int bindNew(ScriptBuilder gl) {
        int texture = gl.genTexture();
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        return texture;
    }

    private static void generate(ScriptBuilder gl) {
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
    }

    private static void image(ScriptBuilder gl, int level, int width, int height, int color) {
        gl.texels(GL_TEXTURE_2D, level, width, Colors.image(width, height, (x, y) -> color));
    }
}
