package glassay.catalogue.size;

import static glassay.api.Gles.*;
import static glassay.catalogue.size.LargeImage.WINDOW;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.base.SizeRules;
import glassay.raster.table.CubeFace;
import glassay.state.Limit;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.Buffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each way to give a texture its texels, at each size up to the limit. Thin images reach the limit cheaply. */
public final class LargeTextureCases {
    private static final int SURFACE = 256;

    private LargeTextureCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("size.texture").showing(SizeRules.LARGE_TEXTURE).before(gl -> {
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
            gl.glEnable(GL_TEXTURE_2D);
            gl.newTexture(GL_TEXTURE_2D);
        });
        cases.addEach("thin", PixelFormat.values(), (gl, format) -> upload(gl, format, LargeImage.thin(gl)));
        cases.addEach("thin", PalettedFormat.values(), (gl, format) -> upload(gl, format, longest(gl)));
        // Each has more texels than 16 bits count.
        cases.add("square.rgba-8888", gl -> upload(gl, PixelFormat.RGBA_8888, fitting(gl, 512, 256)));
        cases.add("square.rgb-565", gl -> upload(gl, PixelFormat.RGB_565, fitting(gl, 256, 512)));
        cases.add("square.palette4-rgb8", gl -> upload(gl, PalettedFormat.PALETTE4_RGB8, fitting(gl, 512, 512)));
        cases.about(Extension.TEXTURE_NPOT).add("any-size", gl -> {
            int limit = LargeImage.longest(gl.limit(Limit.MAX_TEXTURE_SIZE));
            List<LargeImage> images = IntStream.of(63, 65, 255, 257, 1023, 1025, limit - 1)
                    .filter(length -> length < limit)
                    .mapToObj(LargeImage::thin)
                    .flatMap(List::stream)
                    .toList();
            upload(gl, PixelFormat.RGB_888, images);
        });
        cases.add("linear", gl -> {
            gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
            upload(gl, PixelFormat.RGBA_8888, LargeImage.thin(gl));
        });
        cases.add("sub-image.long", LargeTextureCases::longSubImages);
        cases.add("sub-image.far", gl -> farUpdates(gl, false));
        cases.add("copy.far", gl -> farUpdates(gl, true));
        cases.enlarged(SURFACE).add("copy.large", LargeTextureCases::largeCopy);
        cases.add("mipmap.given", LargeTextureCases::givenLevels);
        cases.add("mipmap.automatic", gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            generatedLevels(gl, () -> {});
        });
        cases.about(Extension.FRAMEBUFFER_OBJECT)
                .add("mipmap.generated", gl -> generatedLevels(gl, () -> gl.glGenerateMipmapOES(GL_TEXTURE_2D)));
        cases.about(Extension.DRAW_TEXTURE).add("crop", LargeTextureCases::crops);
        Cases cubes = cases.under("cube-map").about(Extension.TEXTURE_CUBE_MAP);
        cubes.add("corners", LargeTextureCases::cubeCorners);
        // A copy defines a face without putting its texels in the script.
        cubes.add("largest", gl -> {
            int size = LargeImage.longest(Math.min(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE), 2048));
            int face = gl.declaredFaces().get(0);
            gl.glCopyTexImage2D(face, 0, GL_RGB, 0, 0, size, size, 0);
            for (int offset : List.of(size - 1, size)) {
                gl.glCopyTexSubImage2D(face, 0, offset, offset, 0, 0, 1, 1);
            }
        });
    }

    private static List<LargeImage> longest(ScriptBuilder gl) {
        return LargeImage.thin(LargeImage.longest(gl.limit(Limit.MAX_TEXTURE_SIZE)));
    }

    private static List<LargeImage> fitting(ScriptBuilder gl, int width, int height) {
        int limit = LargeImage.longest(gl.limit(Limit.MAX_TEXTURE_SIZE));
        return List.of(new LargeImage(Math.min(width, limit), Math.min(height, limit)));
    }

    private static void upload(ScriptBuilder gl, ImageFormat format, List<LargeImage> images) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        if (format == PixelFormat.ALPHA_8) {
            gl.blend(GL_SRC_ALPHA, GL_ZERO);
        }
        for (LargeImage image : images) {
            image.upload(gl, format);
            image.show(gl, cells);
        }
        cells.read();
    }

    private static void longSubImages(ScriptBuilder gl) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        for (LargeImage image : Stream.concat(longest(gl).stream(), fitting(gl, 512, 256).stream())
                .toList()) {
            LargeImage part = new LargeImage(image.width() - 1, image.height() - 1);
            gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGB_565, image.width(), image.height());
            subImage(gl, PixelFormat.RGB_565, 1, 1, part);
            image.show(gl, cells);
        }
        cells.read();
    }

    /** Changes four texels around each power of two, and the last four. */
    private static void farUpdates(ScriptBuilder gl, boolean copies) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        cells.next();
        gl.paintPattern();
        for (LargeImage image : longest(gl)) {
            gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGB_888, image.width(), image.height());
            LargeImage part = new LargeImage(Math.min(4, image.width()), Math.min(4, image.height()));
            for (int middle = 32; middle <= image.length(); middle *= 2) {
                int x = Math.min(middle - 2, image.width() - part.width());
                int y = Math.min(middle - 2, image.height() - part.height());
                if (copies) {
                    gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 1, 2, part.width(), part.height());
                } else {
                    subImage(gl, PixelFormat.RGB_888, x, y, part);
                }
                image.showAround(gl, cells, middle, middle);
            }
        }
        cells.read();
    }

    private static void subImage(ScriptBuilder gl, PixelFormat format, int x, int y, LargeImage part) {
        Buffer pixels = ScriptBuilder.direct(part.pixels(format));
        gl.texSubImage(GL_TEXTURE_2D, 0, format, new Box(x, y, part.width(), part.height()), pixels);
    }

    /** Copies the far corner of the surface, by each command. */
    private static void largeCopy(ScriptBuilder gl) {
        LargeImage image = fitting(gl, SURFACE, SURFACE).get(0);
        int corner = SURFACE - image.width();
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        LargeTargetCases.markDiagonal(gl, SURFACE, SURFACE);
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, corner, corner, image.width(), image.height(), 0);
        image.show(gl, cells);
        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, corner + 1, corner + 1, image.width() - 1, image.height() - 1);
        image.show(gl, cells);
        cells.read();
    }

    private static void givenLevels(ScriptBuilder gl) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        for (LargeImage image : longest(gl)) {
            gl.newMipmappedTexture();
            IntStream.rangeClosed(0, image.lastLevel()).forEach(level -> flat(gl, image, level, Colors.hue(level % 7)));
            IntStream.rangeClosed(0, image.lastLevel()).forEach(level -> image.showLevel(gl, cells, level));
        }
        cells.read();
    }

    /** The text leaves the filter open, so only a flat image has known levels. */
    private static void generatedLevels(ScriptBuilder gl, Runnable generate) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        int count = 0;
        for (LargeImage image : Stream.concat(LargeImage.thin(gl).stream(), fitting(gl, 256, 256).stream())
                .toList()) {
            flat(gl, image, 0, Colors.hue(count++ % 6));
            generate.run();
            IntStream.of(1, image.lastLevel() / 2, image.lastLevel())
                    .forEach(level -> image.showLevel(gl, cells, level));
        }
        cells.read();
    }

    private static void flat(ScriptBuilder gl, LargeImage image, int level, int color) {
        LargeImage size = image.level(level);
        gl.flatImage(GL_TEXTURE_2D, level, size.width(), size.height(), color);
    }

    private static void crops(ScriptBuilder gl) {
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        for (LargeImage image : LargeImage.thin(gl)) {
            image.upload(gl, PixelFormat.RGBA_8888);
            int width = Math.min(WINDOW, image.width());
            int height = Math.min(WINDOW, image.height());
            int[] crop = {image.width() - width, image.height() - height, width, height};
            gl.cropRectangle(crop);
            Box box = cells.next();
            gl.viewSurface();
            gl.glDrawTexiOES(box.x(), box.y(), 0, WINDOW, WINDOW);
        }
        cells.read();
    }

    private static void cubeCorners(ScriptBuilder gl) {
        int size = LargeImage.longest(Math.min(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE), 256));
        Cells cells = new Cells(gl, WINDOW, WINDOW);
        gl.newTexture(GL_TEXTURE_CUBE_MAP);
        gl.glEnable(GL_TEXTURE_CUBE_MAP);
        for (CubeFace face : CubeMaps.FACES) {
            // The pattern of a wider image differs from face to face, once its rows are cut to this width.
            byte[] pixels = new LargeImage(size + face.index(), size).pixels(PixelFormat.RGB_565);
            gl.texImage(CubeMaps.target(gl, face), 0, PixelFormat.RGB_565, size, size, pixels);
        }
        float inner = 1 - 2f * WINDOW / size;
        for (CubeFace face : CubeMaps.FACES) {
            CubeMaps.look(face, -1, -1, -inner, -inner).draw(gl, cells.next());
            CubeMaps.look(face, inner, inner, 1, 1).draw(gl, cells.next());
        }
        cells.read();
    }
}
