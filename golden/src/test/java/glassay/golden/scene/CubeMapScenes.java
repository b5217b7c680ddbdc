package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;
import static glassay.golden.scene.Solids.*;

import glassay.api.Gles;
import java.nio.FloatBuffer;
import java.util.List;

/** Cube maps and generated coordinates. Faces +x, -x, +y, -y, +z and -z are red, yellow, green, cyan, blue, magenta. */
final class CubeMapScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("cube.faces", gl -> {
                letteredCube(gl);
                showFaces(gl);
            }),
            Scene.of("cube.filters", CubeMapScenes::cubeFilters),
            Scene.of("cube.generated-mipmaps", CubeMapScenes::generatedMipmaps),
            Scene.of("texgen.reflection-map", gl -> generated(gl, GL_REFLECTION_MAP)),
            Scene.of("texgen.normal-map", gl -> generated(gl, GL_NORMAL_MAP)));

    private CubeMapScenes() {}

    private static void letteredCube(Gles gl) {
        newTexture(gl, GL_TEXTURE_CUBE_MAP);
        wrap(gl, GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        for (int face = 0; face < 6; face++) {
            int ground = hue(face);
            upload(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 32, (x, y) -> inLetter(x / 4, y / 4) ? BLACK : ground);
        }
    }

    /** Each face in turn, through directions for which s runs right and t up: the letters stand upright. */
    static void showFaces(Gles gl) {
        cells(gl, 3, 2, face -> {
            FloatBuffer directions = floats(new float[12]);
            for (int corner = 0; corner < 4; corner++) {
                float s = corner % 2 * 2 - 1;
                float t = corner / 2 * 2 - 1;
                directions.put(
                        new float[][] {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}
                                [face]);
            }
            lookUp(gl, directions.flip());
        });
    }

    private static void lookUp(Gles gl, FloatBuffer directions) {
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(3, GL_FLOAT, 0, directions);
        fill(gl);
    }

    /** A wide view of +z and its four neighbours, under each filter. */
    private static void wideViews(Gles gl) {
        cells(gl, 3, 2, i -> {
            filters(gl, GL_TEXTURE_CUBE_MAP, SamplingScenes.MIN_FILTERS[i], i < 3 ? GL_NEAREST : GL_LINEAR);
            lookUp(gl, floats(-3.1f, -2.9f, 1, 2.9f, -2.9f, 1, -3.1f, 3, 1, 2.9f, 3, 1));
        });
    }

    /** Levels have hues of their own: red only in the first column, bands in the second, blends in the third. */
    private static void cubeFilters(Gles gl) {
        letteredCube(gl);
        for (int face = 0; face < 6; face++) {
            levels(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 32);
        }
        wideViews(gl);
    }

    /** Blue in the middle, red right, yellow left, green above and cyan below, with letters blurred by mipmaps. */
    private static void generatedMipmaps(Gles gl) {
        letteredCube(gl);
        gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
        wideViews(gl);
    }

    /**
     * A ball: blue in the middle, red right, green above. A reflection shows more, out to magenta at the rim. Then the
     * ball turned, which changes little; the texture matrix turned a quarter; and the first again on unit 3.
     */
    private static void generated(Gles gl, int mode) {
        cells(gl, 2, 2, i -> {
            if (i == 3) {
                gl.glDisable(GL_TEXTURE_CUBE_MAP);
                gl.glActiveTexture(GL_TEXTURE3);
            }
            letteredCube(gl);
            gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
            gl.glEnable(GL_TEXTURE_GEN_STR);
            perspective(gl, 9);
            gl.glTranslatef(0, 0, -2.4f);
            gl.glRotatef(i == 1 ? 40 : 0, 0, 0, 1);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glRotatef(i == 2 ? 90 : 0, 0, 0, 1);
            gl.glEnable(GL_CULL_FACE);
            ball(gl, 1);
        });
    }
}
