package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.TextureSteps.FACES;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.List;

/** {@code glGenerateMipmapOES}: which levels it makes, of which texture, and when it must refuse. */
public final class MipmapCases {
    private static final PixelFormat RGBA = PixelFormat.RGBA_8888;
    private static final int SIZE = 4;

    private MipmapCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("mipmap").about(Extension.FRAMEBUFFER_OBJECT);
        cases.addEach("format", PixelFormat.values(), (gl, format) -> generate(gl, format, 8, 8));
        cases.add("size.wide", gl -> generate(gl, RGBA, 16, 2));
        cases.add("size.tall", gl -> generate(gl, RGBA, 1, 8));
        cases.add("size.one-texel", gl -> generate(gl, RGBA, 1, 1));
        cases.add("size.not-power-of-two", gl -> generate(gl, RGBA, 6, 3));
        cases.about(Extension.TEXTURE_NPOT).add("size.odd", gl -> generate(gl, RGBA, 13, 7));
        addSubjects(cases);
        addCubes(cases.under("cube"));

        cases.add("past-the-last-level", gl -> {
            gl.newTexture(RGBA, 4, 4);
            gl.blankImage(GL_TEXTURE_2D, 4, RGBA, 2, 2);
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            gl.probeSize(GL_TEXTURE_2D, 4, RGBA, 2, 2);
        });
        cases.add("no-image", gl -> {
            gl.newTexture(GL_TEXTURE_2D);
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            gl.blankSubImage(GL_TEXTURE_2D, 1, RGBA, 1, 1);
        });
        cases.add("empty-image", gl -> {
            gl.newTexture(RGBA, 0, 0);
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        });
        cases.add("compressed", gl -> {
            gl.newTexture(GL_TEXTURE_2D);
            gl.blankPalettedImage(GL_TEXTURE_2D, PalettedFormat.PALETTE4_RGBA8, SIZE, SIZE);
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        });
        List<Integer> badTargets = List.of(GL_TEXTURE_CUBE_MAP_POSITIVE_X, GL_TEXTURE_1D, GL_FRAMEBUFFER_OES, 0);
        cases.addEach("bad-target", badTargets, (gl, target) -> {
            gl.newTexture(RGBA, SIZE, SIZE);
            if (gl.has(Extension.TEXTURE_CUBE_MAP)) {
                gl.newCubeMap(SIZE);
            }
            gl.glGenerateMipmapOES(target);
            gl.blankSubImage(GL_TEXTURE_2D, 1, RGBA, 1, 1);
        });
    }

    private static void addSubjects(Cases cases) {
        cases.add("default-texture", gl -> {
            gl.blankImage(GL_TEXTURE_2D, 0, RGBA, SIZE, SIZE);
            generateAndProbe(gl, RGBA, SIZE, SIZE);
        });
        cases.add("active-unit", gl -> {
            gl.newTexture(RGBA, SIZE, SIZE);
            gl.glActiveTexture(GL_TEXTURE1);
            gl.newTexture(RGBA, 8, 2);
            generateAndProbe(gl, RGBA, 8, 2);
            gl.glActiveTexture(GL_TEXTURE0);
            gl.blankSubImage(GL_TEXTURE_2D, 1, RGBA, 1, 1);
        });
        cases.add("bound-not-attached", gl -> {
            gl.newFramebuffer();
            int attached = gl.attachNew(GL_COLOR_ATTACHMENT0_OES, RGBA, SIZE, SIZE);
            generate(gl, RGBA, 8, 2);
            gl.glBindTexture(GL_TEXTURE_2D, attached);
            gl.blankSubImage(GL_TEXTURE_2D, 1, RGBA, 1, 1);
        });
        cases.add("replaces-level.other-format", gl -> replaceLevel(gl, PixelFormat.RGB_888, SIZE / 2, SIZE / 2));
        cases.add("replaces-level.other-size", gl -> replaceLevel(gl, RGBA, 8, 8));
        cases.add("replaces-level.other-shape", gl -> replaceLevel(gl, RGBA, 8, 1));
        cases.add("only-once", gl -> {
            generate(gl, RGBA, SIZE, SIZE);
            gl.getInteger(Command.GET_TEX_PARAMETER, GL_TEXTURE_2D, GL_GENERATE_MIPMAP);
            gl.blankImage(GL_TEXTURE_2D, 0, RGBA, 16, 16);
            gl.probeSize(GL_TEXTURE_2D, 1, RGBA, SIZE / 2, SIZE / 2);
        });
    }

    private static void replaceLevel(ScriptBuilder gl, PixelFormat format, int width, int height) {
        gl.newTexture(RGBA, SIZE, SIZE);
        gl.blankImage(GL_TEXTURE_2D, 1, format, width, height);
        generateAndProbe(gl, RGBA, SIZE, SIZE);
    }

    /** Generation is the one command whose error shows whether a cube map is complete. */
    private static void addCubes(Cases cases) {
        cases.add("complete", gl -> {
            gl.newCubeMap(SIZE);
            gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
            FACES.forEach(face -> probeLevels(gl, face, RGBA, SIZE, SIZE));
        });
        Cases generating = cases.after(gl -> {
            gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
            gl.blankSubImage(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 1, RGBA, 1, 1);
        });
        generating.add("empty-faces", gl -> gl.newCubeMap(0));
        Cases bare = generating
                .before(gl -> gl.needs(Extension.TEXTURE_CUBE_MAP))
                .before(gl -> gl.newTexture(GL_TEXTURE_CUBE_MAP));
        bare.add("no-face", gl -> {});
        bare.addEach(
                "missing-face",
                FACES,
                (gl, missing) -> FACES.stream()
                        .filter(face -> face != missing)
                        .forEach(face -> gl.blankImage(face, 0, RGBA, SIZE, SIZE)));
        Cases whole = generating.before(gl -> gl.newCubeMap(SIZE));
        int odd = GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
        whole.add("other-size", gl -> gl.blankImage(odd, 0, RGBA, 2 * SIZE, 2 * SIZE));
        whole.add("other-format", gl -> gl.blankImage(odd, 0, PixelFormat.RGB_888, SIZE, SIZE));
        whole.add("other-type", gl -> gl.blankImage(odd, 0, PixelFormat.RGBA_4444, SIZE, SIZE));
    }

    private static void generate(ScriptBuilder gl, PixelFormat format, int width, int height) {
        gl.newTexture(format, width, height);
        generateAndProbe(gl, format, width, height);
    }

    private static void generateAndProbe(ScriptBuilder gl, PixelFormat format, int width, int height) {
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        probeLevels(gl, GL_TEXTURE_2D, format, width, height);
    }

    /** Measures each level of a whole mipmap, and looks for one more. */
    private static void probeLevels(ScriptBuilder gl, int target, PixelFormat format, int width, int height) {
        int last = Image.log2(Math.max(width, height));
        for (int level = 0; level <= last; level++) {
            gl.probeSize(target, level, format, Image.levelSize(width, level), Image.levelSize(height, level));
        }
        gl.blankSubImage(target, last + 1, format, 1, 1);
    }
}
