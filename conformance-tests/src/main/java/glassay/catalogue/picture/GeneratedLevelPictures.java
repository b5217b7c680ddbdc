package glassay.catalogue.picture;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.Scribe;
import glassay.catalogue.kit.Sheet;
import glassay.catalogue.kit.TextureSteps;
import glassay.model.pixel.PackPictureRules;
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
final class GeneratedLevelPictures {
    private static final int SIZE = 8;
    private static final int LEVELS = 4;

    /** Far from zero, from one, and from twice and half itself in red and green. */
    private static final int TONE = 0x66CC00FF;

    private static final Offscreen TARGET = new Offscreen(PixelFormat.RGBA_8888);

    private GeneratedLevelPictures() {}

    static void addTo(Cases cases) {
        cases.addPicture("flat", PackPictureRules.GENERATED_LEVELS, GeneratedLevelPictures::flat);
        cases.addPicture("formats", PackPictureRules.GENERATED_LEVELS, GeneratedLevelPictures::formats);
        cases.addPicture("cube-map", PackPictureRules.GENERATED_LEVELS, GeneratedLevelPictures::cube);
        Offscreen.addPicture(
                cases,
                "after-rendering",
                PackPictureRules.AFTER_RENDERING,
                TARGET::bind,
                GeneratedLevelPictures::afterRendering);
        Album.addCase(
                cases,
                "manual-equals-automatic",
                List.of(PackPictureRules.SAME_LEVELS),
                album -> album.compare(
                        "automatic generation, then manual",
                        PackPictureRules.SAME_LEVELS,
                        everyLevel(false),
                        everyLevel(true)));
    }

    private static void flat(Sheet sheet) {
        sheet.setUp(gl -> gl.glEnable(GL_TEXTURE_2D));
        for (int level = 1; level < LEVELS; level++) {
            generated(sheet, "level " + level + " of a new chain", level, gl -> image(gl, 0, SIZE, SIZE, TONE));
            generated(sheet, "level " + level + " of a narrow image", level, gl -> image(gl, 0, SIZE, 2, TONE));
            generated(sheet, "level " + level + " of an older chain", level, gl -> {
                IntStream.range(1, LEVELS).forEach(old -> image(gl, old, SIZE >> old, SIZE >> old, Hues.BLUE));
                image(gl, 0, SIZE, SIZE, TONE);
            });
        }
        Consumer<Easel> stripes =
                gl -> gl.texels(GL_TEXTURE_2D, 0, SIZE, Hues.image(SIZE, SIZE, (x, y) -> Hues.hue(x)));
        sheet.tile(
                "level 0 is left alone",
                level(0, stripes.andThen(GeneratedLevelPictures::generate)),
                new Sheet.Fault("it is filtered too", level(1, stripes.andThen(GeneratedLevelPictures::generate))));
    }

    /** The texels modulate a white fragment, which is blended over the grey so that alpha shows. */
    private static void formats(Sheet sheet) {
        sheet.setUp(gl -> {
            gl.glEnable(GL_TEXTURE_2D);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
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
                    gl -> gl.glTexImage2D(
                            GL_TEXTURE_2D, 0, base, SIZE, SIZE, 0, base, format.type(), Scribe.direct(texels)));
        }
    }

    /** Opaque red where the format has it; otherwise whatever is far from white. */
    private static void putTexel(ByteBuffer memory, PixelFormat format) {
        switch (format) {
            case RGBA_8888 -> memory.put(Hues.bytes(Hues.RED));
            case RGB_888 -> memory.put(Hues.bytes(Hues.RED), 0, 3);
            case RGBA_4444 -> memory.putShort((short) 0xF00F);
            case RGBA_5551 -> memory.putShort((short) 0xF801);
            case RGB_565 -> memory.putShort((short) 0xF800);
            case LUMINANCE_ALPHA_88 -> memory.put((byte) 0x33).put((byte) 0xFF);
            case LUMINANCE_8, ALPHA_8 -> memory.put((byte) 0x33);
        }
    }

    private static void generated(Sheet sheet, String label, int level, Consumer<Easel> images) {
        sheet.tile(
                label,
                level(level, images.andThen(GeneratedLevelPictures::generate)),
                new Sheet.Fault("nothing is generated", level(level, images)));
    }

    /** Sixteen texels in eight pixels are level 1. The samples of a flat face need not avoid its edges under GL_NEAREST. */
    private static void cube(Sheet sheet) {
        int size = 2 * SIZE;
        sheet.setUp(gl -> {
            gl.needs(Extension.TEXTURE_CUBE_MAP);
            TextureSteps.bindNew(gl, GL_TEXTURE_CUBE_MAP);
            Cube.FACES.forEach(face -> gl.texels(
                    Cube.target(gl, face), 0, size, Hues.image(size, size, (x, y) -> Hues.hue(face.index()))));
            gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
            gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
        });
        for (CubeFace face : Cube.FACES) {
            sheet.tile(
                    face.name(),
                    Cube.look(face, -1, 0.1f, 1, 0.1f),
                    new Sheet.Fault("the cube map stays incomplete", Hues.flat(Hues.WHITE)),
                    new Sheet.Fault("the opposite face's levels", Cube.look(Cube.opposite(face), -1, 0.1f, 1, 0.1f)));
        }
    }

    private static void afterRendering(Sheet sheet) {
        Map<String, Consumer<Easel>> renderings = new TreeMap<>();
        renderings.put("cleared", gl -> gl.clear(Hues.YELLOW));
        renderings.put("drawn to", gl -> Scenery.fill(gl, Hues.YELLOW));
        renderings.forEach((name, rendering) -> {
            for (int level : List.of(1, LEVELS - 1)) {
                Sheet.Drawing kept = rendered(rendering, gl -> {}, level);
                Sheet.Drawing renewed = rendered(rendering, GeneratedLevelPictures::generate, level);
                String label = "level " + level + " once level 0 is " + name;
                sheet.about(PackPictureRules.AFTER_RENDERING);
                sheet.tile(label, kept, new Sheet.Fault("the levels are generated again", renewed));
                sheet.about(PackPictureRules.GENERATED_LEVELS);
                sheet.tile(label + ", and generated", renewed, new Sheet.Fault("the upload is used", kept));
            }
        });
    }

    private static Sheet.Drawing rendered(Consumer<Easel> rendering, Consumer<Easel> afterwards, int level) {
        return (gl, box) -> {
            gl.glDisable(GL_TEXTURE_2D);
            int texture = bindNew(gl);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            image(gl, 0, SIZE, SIZE, Hues.BLUE);
            Offscreen.renderTo(gl, GL_TEXTURE_2D, texture);
            gl.enter(Offscreen.WHOLE);
            rendering.accept(gl);
            Offscreen.returnTo(gl, box);
            afterwards.accept(gl);
            gl.color(Hues.WHITE);
            gl.glEnable(GL_TEXTURE_2D);
            row(gl, level, 0);
        };
    }

    /** A frame with each row of each level of an image that is far from flat. */
    private static Consumer<Easel> everyLevel(boolean manual) {
        return gl -> {
            Scenery.resetMatrix(gl, GL_PROJECTION);
            gl.clear(Sheet.BACKGROUND);
            gl.glEnable(GL_TEXTURE_2D);
            bindNew(gl);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, manual ? GL_FALSE : GL_TRUE);
            gl.texels(GL_TEXTURE_2D, 0, SIZE, Hues.image(SIZE, SIZE, (x, y) -> Hues.hue(x * x + x * y + 3 * y)));
            if (manual) {
                generate(gl);
            }
            for (int level = 0; level < LEVELS; level++) {
                for (int y = 0; y < SIZE >> level; y++) {
                    gl.glViewport(level * SIZE, y, SIZE, 1);
                    row(gl, level, y);
                }
            }
            Album.read(gl, 0, 0);
        };
    }

    private static Sheet.Drawing level(int level, Consumer<Easel> images) {
        return (gl, box) -> {
            bindNew(gl);
            images.accept(gl);
            row(gl, level, 0);
        };
    }

    /** Repeats a row of a level, with one of its texels to each pixel. */
    private static void row(Easel gl, int level, int y) {
        float t = (y + 0.5f) / (SIZE >> level);
        gl.fill(0, t, 1 << level, t);
    }

    private static int bindNew(Easel gl) {
        int texture = gl.genTexture();
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        return texture;
    }

    private static void generate(Easel gl) {
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
    }

    private static void image(Easel gl, int level, int width, int height, int color) {
        gl.texels(GL_TEXTURE_2D, level, width, Hues.image(width, height, (x, y) -> color));
    }
}
