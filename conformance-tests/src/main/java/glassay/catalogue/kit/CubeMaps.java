package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.raster.table.CubeFace;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/** Steps that make a cube map and look at its faces. Every face and level has a pattern of its own. */
public final class CubeMaps {
    public static final List<CubeFace> FACES = List.of(CubeFace.values());

    private CubeMaps() {}

    /** The target of a face, by the number that the implementation declares. */
    public static int target(ScriptBuilder gl, CubeFace face) {
        return gl.declaredFaces().get(face.index());
    }

    public static CubeFace opposite(CubeFace face) {
        return FACES.get(face.index() ^ 1);
    }

    public static int[] texels(CubeFace face, int level, int size) {
        return Colors.pattern(size, face.index() + 3 * level);
    }

    /** Binds a new cube map with one level. */
    public static int create(ScriptBuilder gl, int size) {
        int name = gl.newTexture(GL_TEXTURE_CUBE_MAP);
        level(gl, 0, size);
        return name;
    }

    /** Specifies a level of every face. */
    public static void level(ScriptBuilder gl, int level, int size) {
        FACES.forEach(face -> gl.texels(target(gl, face), level, size, texels(face, level, size)));
    }

    /** The same with one colour for each face. */
    public static void paint(ScriptBuilder gl, int level, int size, ToIntFunction<CubeFace> color) {
        FACES.forEach(face -> gl.flatImage(target(gl, face), level, size, size, color.applyAsInt(face)));
    }

    /** The direction of a place on a face, whose middle is (0, 0) and whose edges are 1 from there. */
    public static float[] direction(CubeFace face, float s, float t) {
        float[] direction = new float[3];
        direction[face.major().index()] = face.major().sign();
        direction[face.s().index()] = face.s().sign() * s;
        direction[face.t().index()] = face.t().sign() * t;
        return direction;
    }

    /** Fills the tile with the part of a face between two such places. */
    public static Drawing look(CubeFace face, float s0, float t0, float s1, float t1) {
        FloatBuffer corners = FloatBuffer.allocate(12)
                .put(direction(face, s0, t0))
                .put(direction(face, s1, t0))
                .put(direction(face, s0, t1))
                .put(direction(face, s1, t1));
        return (gl, box) -> {
            gl.texCoords(3, corners.array());
            gl.fill();
            gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        };
    }

    /** Fills the tile with the square of a face that reaches some way from its middle. */
    public static Drawing look(CubeFace face, float reach) {
        return look(face, -reach, -reach, reach, reach);
    }

    public static Drawing filtered(int minifying, int magnifying, Drawing drawing) {
        return (gl, box) -> {
            gl.filters(GL_TEXTURE_CUBE_MAP, minifying, magnifying);
            drawing.draw(gl, box);
        };
    }
}
