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
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** The faces of a cube map as targets of the image commands. */
public final class CubeImageCases {
    private static final PixelFormat RGB = PixelFormat.RGB_888;
    private static final PalettedFormat PALETTED = PalettedFormat.PALETTE4_RGB8;
    private static final int FACE = GL_TEXTURE_CUBE_MAP_POSITIVE_Y;
    private static final int SIZE = 4;

    /** The commands that make a whole image. */
    private enum ImageCommand {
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
        for (ImageCommand command : ImageCommand.values()) {
            addCommand(cases.under(TokenNames.slug(command.name())), command);
        }
        addSubImages(cases);
        addLimits(cases.under("limit"));
        cases.addForms("form", Command.TEX_IMAGE, (gl, form) -> {
            byte[] texels = new byte[SIZE * SIZE * RGB.bytesPerPixel()];
            gl.send(form, FACE, 1, GL_RGB, SIZE, SIZE, 0, GL_RGB, GL_UNSIGNED_BYTE, texels);
            gl.probeSize(FACE, 1, RGB, SIZE, SIZE);
        });
        cases.addForms("form", Command.COMPRESSED_TEX_IMAGE, (gl, form) -> {
            int size = (int) PALETTED.byteSize(SIZE, SIZE, 3);
            gl.send(form, FACE, -2, PALETTED.code(), SIZE, SIZE, 0, size, new byte[size]);
        });
        cases.add("every-format", gl -> {
            for (PixelFormat format : PixelFormat.values()) {
                specifyAndProbe(gl, 0, format, SIZE);
            }
        });
        cases.add("border", gl -> gl.glCopyTexImage2D(FACE, 0, GL_RGB, 0, 0, SIZE + 2, SIZE + 2, 1));
        cases.add("not-power-of-two", gl -> specifyAndProbe(gl, 0, RGB, 3));
        cases.add("automatic-mipmaps", gl -> {
            gl.glTexParameterf(GL_TEXTURE_CUBE_MAP, GL_GENERATE_MIPMAP, GL_TRUE);
            FACES.forEach(face -> gl.blankImage(face, 0, RGB, SIZE, SIZE));
            FACES.forEach(face -> gl.probeSize(face, 1, RGB, SIZE / 2, SIZE / 2));
        });
    }

    private static void addCommand(Cases cases, ImageCommand command) {
        ObjIntConsumer<ScriptBuilder> oneFace = (gl, face) -> {
            gl.newTexture(GL_TEXTURE_CUBE_MAP);
            command.make(gl, face, SIZE, SIZE);
            if (command != ImageCommand.COMPRESSED) {
                gl.probeSize(face, 0, RGB, SIZE, SIZE);
            }
            for (ImageTarget other : ImageTarget.values()) {
                if (!gl.capabilities().imageTarget(face).equals(Optional.of(other))) {
                    gl.blankSubImage(other.code(), 0, RGB, 1, 1);
                }
            }
        };
        cases.addEach("face", FACES, oneFace);
        cases.add("declared-faces", gl -> gl.declaredFaces().forEach(face -> oneFace.accept(gl, face)));
        List<Integer> notFaces =
                List.of(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z + 1);
        cases.addEach("bad-target", notFaces, (gl, target) -> {
            command.make(gl, target, SIZE, SIZE);
            FACES.forEach(face -> gl.blankSubImage(face, 0, RGB, 1, 1));
        });
        cases.add("wide", gl -> notSquare(gl, command, 2 * SIZE, SIZE));
        cases.add("tall", gl -> notSquare(gl, command, SIZE / 2, SIZE));
    }

    private static void notSquare(ScriptBuilder gl, ImageCommand command, int width, int height) {
        gl.blankImage(FACE, 0, RGB, SIZE, SIZE);
        command.make(gl, FACE, width, height);
        gl.probeSize(FACE, 0, RGB, SIZE, SIZE);
    }

    private static void addSubImages(Cases cases) {
        addSubImage(cases.under("sub"), (gl, target) -> gl.blankSubImage(target, 0, PixelFormat.RGBA_8888, 3, 1));
        addSubImage(cases.under("copy-sub"), (gl, target) -> gl.glCopyTexSubImage2D(target, 0, 1, 2, 5, 6, 3, 1));
        // ES 1.1 itself refuses every paletted sub-image, so a wrong error there is not the extension's fault.
        addSubImage(cases.under("compressed-sub").about(Subject.CORE), (gl, target) -> {
            int size = (int) PALETTED.byteSize(SIZE, SIZE, 1);
            gl.glCompressedTexSubImage2D(target, 0, 0, 0, SIZE, SIZE, PALETTED.code(), size, direct(new byte[size]));
        });
    }

    private static void addSubImage(Cases all, ObjIntConsumer<ScriptBuilder> command) {
        Cases cases = all.before(gl -> gl.newCubeMap(SIZE));
        cases.add("faces", gl -> FACES.forEach(face -> command.accept(gl, face)));
        cases.add("declared-faces", gl -> gl.declaredFaces().forEach(face -> command.accept(gl, face)));
        cases.add("whole-cube", gl -> command.accept(gl, GL_TEXTURE_CUBE_MAP));
    }

    /** A face is square, so the largest may not fit in memory. Its small levels stand in for it. */
    private static void addLimits(Cases cases) {
        cases.add("base-level", gl -> {
            int size = Math.min(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE), 64);
            specifyAndProbe(gl, 0, RGB, size);
        });
        cases.add("last-level", gl -> specifyAndProbe(gl, lastLevel(gl), RGB, 1));
        cases.add("last-level-too-large", gl -> gl.blankImage(FACE, lastLevel(gl), RGB, 2, 2));
        cases.add("past-last-level", gl -> gl.blankImage(FACE, lastLevel(gl) + 1, RGB, 1, 1));
        cases.add("negative-level", gl -> gl.blankImage(FACE, -1, RGB, 1, 1));
    }

    private static int lastLevel(ScriptBuilder gl) {
        return Image.log2(gl.limit(Limit.MAX_CUBE_MAP_TEXTURE_SIZE));
    }

    private static void specifyAndProbe(ScriptBuilder gl, int level, PixelFormat format, int size) {
        gl.blankImage(FACE, level, format, size, size);
        gl.probeSize(FACE, level, format, size, size);
    }
}
