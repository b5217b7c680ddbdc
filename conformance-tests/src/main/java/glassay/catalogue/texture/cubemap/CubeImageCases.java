package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TextureSteps.FACES;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.report.result.Subject;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.ImageTarget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** The faces of a cube map as targets of the image commands. */
public final class CubeImageCases {
    private static final PixelFormat RGB = PixelFormat.RGB_888;
    private static final PalettedFormat PALETTED = PalettedFormat.PALETTE4_RGB8;
    private static final int FACE = GL_TEXTURE_CUBE_MAP_POSITIVE_Y;
    private static final int SIZE = 4;

    /** The commands that make a whole image. */
    private enum Maker {
        UPLOAD,
        COPY,
        COMPRESSED;

        void make(ScriptBuilder gl, int target, int width, int height) {
            switch (this) {
                case UPLOAD -> gl.blankImage(target, 0, RGB, width, height);
                case COPY -> gl.glCopyTexImage2D(target, 0, GL_RGB, 1, 2, width, height, 0);
                case COMPRESSED -> gl.blankPalettedImage(target, PALETTED, width, height);
            }
        }
    }

    private CubeImageCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("cube-map.image").about(Extension.TEXTURE_CUBE_MAP);
        for (Maker maker : Maker.values()) {
            addMaker(cases.under(TokenNames.slug(maker.name())), maker);
        }
        addSubImages(cases);
        addLimits(cases.under("limit"));
        cases.addForms("form", Command.TEX_IMAGE, (gl, form) -> {
            gl.send(
                    form,
                    FACE,
                    1,
                    GL_RGB,
                    SIZE,
                    SIZE,
                    0,
                    GL_RGB,
                    GL_UNSIGNED_BYTE,
                    new byte[SIZE * SIZE * RGB.bytesPerPixel()]);
            gl.probeSize(FACE, 1, RGB, SIZE, SIZE);
        });
        cases.addForms("form", Command.COMPRESSED_TEX_IMAGE, (gl, form) -> {
            int size = (int) PALETTED.byteSize(SIZE, SIZE, 3);
            gl.send(form, FACE, -2, PALETTED.code(), SIZE, SIZE, 0, size, new byte[size]);
        });
        cases.add("every-format", gl -> {
            for (PixelFormat format : PixelFormat.values()) {
                gl.blankImage(FACE, 0, format, SIZE, SIZE);
                gl.probeSize(FACE, 0, format, SIZE, SIZE);
            }
        });
        cases.add("border", gl -> gl.glCopyTexImage2D(FACE, 0, GL_RGB, 0, 0, SIZE + 2, SIZE + 2, 1));
        cases.add("not-power-of-two", gl -> {
            gl.blankImage(FACE, 0, RGB, 3, 3);
            gl.probeSize(FACE, 0, RGB, 3, 3);
        });
        cases.add("automatic-mipmaps", gl -> {
            gl.glTexParameterf(GL_TEXTURE_CUBE_MAP, GL_GENERATE_MIPMAP, GL_TRUE);
            FACES.forEach(face -> gl.blankImage(face, 0, RGB, SIZE, SIZE));
            FACES.forEach(face -> gl.probeSize(face, 1, RGB, SIZE / 2, SIZE / 2));
        });
    }

    private static void addMaker(Cases cases, Maker maker) {
        ObjIntConsumer<ScriptBuilder> oneFace = (gl, face) -> {
            gl.newTexture(GL_TEXTURE_CUBE_MAP);
            maker.make(gl, face, SIZE, SIZE);
            if (maker != Maker.COMPRESSED) {
                gl.probeSize(face, 0, RGB, SIZE, SIZE);
            }
            for (ImageTarget other : ImageTarget.values()) {
                if (!gl.profile().imageTarget(face).equals(Optional.of(other))) {
                    gl.blankSubImage(other.code(), 0, RGB, 1, 1);
                }
            }
        };
        cases.addEach("face", FACES, oneFace);
        cases.add(
                "declared-faces",
                gl -> ImageTarget.FACES.forEach(
                        face -> oneFace.accept(gl, gl.profile().declared(face))));
        cases.addEach(
                "bad-target",
                List.of(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z + 1),
                (gl, target) -> {
                    maker.make(gl, target, SIZE, SIZE);
                    FACES.forEach(face -> gl.blankSubImage(face, 0, RGB, 1, 1));
                });
        cases.add("wide", gl -> notSquare(gl, maker, 2 * SIZE, SIZE));
        cases.add("tall", gl -> notSquare(gl, maker, SIZE / 2, SIZE));
    }

    private static void notSquare(ScriptBuilder gl, Maker maker, int width, int height) {
        gl.blankImage(FACE, 0, RGB, SIZE, SIZE);
        maker.make(gl, FACE, width, height);
        gl.probeSize(FACE, 0, RGB, SIZE, SIZE);
    }

    private static void addSubImages(Cases cases) {
        Map<String, ObjIntConsumer<ScriptBuilder>> commands = Map.of(
                "sub", (gl, target) -> gl.blankSubImage(target, 0, PixelFormat.RGBA_8888, 3, 1),
                "copy-sub", (gl, target) -> gl.glCopyTexSubImage2D(target, 0, 1, 2, 5, 6, 3, 1),
                "compressed-sub",
                        (gl, target) -> {
                            int size = (int) PALETTED.byteSize(SIZE, SIZE, 1);
                            gl.glCompressedTexSubImage2D(
                                    target, 0, 0, 0, SIZE, SIZE, PALETTED.code(), size, direct(new byte[size]));
                        });
        commands.forEach((name, command) -> {
            // ES 1.1 itself refuses every paletted sub-image, so a wrong error there is not the extension's fault.
            Cases own = name.equals("compressed-sub") ? cases.about(Subject.CORE) : cases;
            own.add(name + ".faces", gl -> {
                gl.newCubeMap(SIZE);
                FACES.forEach(face -> command.accept(gl, face));
            });
            own.add(name + ".declared-faces", gl -> {
                gl.newCubeMap(SIZE);
                ImageTarget.FACES.forEach(
                        face -> command.accept(gl, gl.profile().declared(face)));
            });
            own.add(name + ".whole-cube", gl -> {
                gl.newCubeMap(SIZE);
                command.accept(gl, GL_TEXTURE_CUBE_MAP);
            });
        });
    }

    /** A face is square, so the largest may not fit in memory. Its small levels stand in for it. */
    private static void addLimits(Cases cases) {
        cases.add("base-level", gl -> {
            int size = Math.min(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE), 64);
            gl.blankImage(FACE, 0, RGB, size, size);
            gl.probeSize(FACE, 0, RGB, size, size);
        });
        cases.add("last-level", gl -> {
            gl.blankImage(FACE, lastLevel(gl), RGB, 1, 1);
            gl.probeSize(FACE, lastLevel(gl), RGB, 1, 1);
        });
        cases.add("last-level-too-large", gl -> gl.blankImage(FACE, lastLevel(gl), RGB, 2, 2));
        cases.add("past-last-level", gl -> gl.blankImage(FACE, lastLevel(gl) + 1, RGB, 1, 1));
        cases.add("negative-level", gl -> gl.blankImage(FACE, -1, RGB, 1, 1));
    }

    private static int lastLevel(ScriptBuilder gl) {
        return Image.log2(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE));
    }
}
