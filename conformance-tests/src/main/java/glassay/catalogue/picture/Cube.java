package glassay.catalogue.picture;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.Scribe;
import glassay.catalogue.kit.Sheet;
import glassay.catalogue.kit.TextureSteps;
import glassay.raster.table.CubeFace;
import glassay.state.token.ImageTarget;
import java.nio.FloatBuffer;
import java.util.List;

/** Steps that make a cube map and look at its faces. Every face and level has a pattern of its own. */
final class Cube {
    static final List<CubeFace> FACES = List.of(CubeFace.values());

    private Cube() {}

    /** The target of a face, by the number that the implementation declares. */
    static int target(Easel gl, CubeFace face) {
        return gl.profile().declared(ImageTarget.FACES.get(face.index()));
    }

    static CubeFace opposite(CubeFace face) {
        return FACES.get(face.index() ^ 1);
    }

    static int[] texels(CubeFace face, int level, int size) {
        return Hues.pattern(size, face.index() + 3 * level);
    }

    /** Binds a new cube map with one level. */
    static int create(Easel gl, int size) {
        int name = TextureSteps.bindNew(gl, GL_TEXTURE_CUBE_MAP);
        level(gl, 0, size);
        return name;
    }

    /** Specifies a level of every face. */
    static void level(Easel gl, int level, int size) {
        FACES.forEach(face -> gl.texels(target(gl, face), level, size, texels(face, level, size)));
    }

    /** The direction of a place on a face, whose middle is (0, 0) and whose edges are 1 from there. */
    static float[] direction(CubeFace face, float s, float t) {
        float[] direction = new float[3];
        direction[face.major().index()] = face.major().sign();
        direction[face.s().index()] = face.s().sign() * s;
        direction[face.t().index()] = face.t().sign() * t;
        return direction;
    }

    /** Fills the tile with the part of a face between two such places. */
    static Sheet.Drawing look(CubeFace face, float s0, float t0, float s1, float t1) {
        FloatBuffer corners = FloatBuffer.allocate(12)
                .put(direction(face, s0, t0))
                .put(direction(face, s1, t0))
                .put(direction(face, s0, t1))
                .put(direction(face, s1, t1));
        return (gl, box) -> {
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
            gl.glTexCoordPointer(3, GL_FLOAT, 0, Scribe.direct(corners.array()));
            gl.fill();
            gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        };
    }

    /** Fills the tile with the square of a face that reaches some way from its middle. */
    static Sheet.Drawing look(CubeFace face, float reach) {
        return look(face, -reach, -reach, reach, reach);
    }

    static Sheet.Drawing filtered(int minifying, int magnifying, Sheet.Drawing drawing) {
        return (gl, box) -> {
            gl.filters(GL_TEXTURE_CUBE_MAP, minifying, magnifying);
            drawing.draw(gl, box);
        };
    }
}
