package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.TileGrid;
import glassay.state.token.texture.ImageTarget;
import java.util.List;

/** Generated coordinates, seen as the face of a cube map that they choose. */
public final class TexGenModePictures {
    private static final List<Integer> FACE_COLORS =
            List.of(0xFF0000FF, 0x00FFFFFF, 0x00FF00FF, 0xFF00FFFF, 0x0000FFFF, 0xFFFF00FF);

    /** One for each face. Seen along -z, each reflects to another face than it points at. */
    private static final List<Normal> NORMALS = List.of(
            new Normal(1, 0, 0),
            new Normal(-1, 0, 0),
            new Normal(0, 1, 0),
            new Normal(0, -1, 0),
            new Normal(0.6f, 0, 0.8f),
            new Normal(0, 0.6f, -0.8f));

    private record Normal(float x, float y, float z) {
        String label() {
            return "normal (" + x + ", " + y + ", " + z + ")";
        }
    }

    private TexGenModePictures() {}

    public static void modes(TileGrid sheet) {
        sheet.setUp(gl -> {
            for (ImageTarget face : ImageTarget.FACES) {
                gl.texels(gl.profile().declared(face), 0, 1, FACE_COLORS.get(ImageTarget.FACES.indexOf(face)));
            }
            gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST, GL_NEAREST);
            gl.wraps(GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
            gl.glEnable(GL_TEXTURE_GEN_STR);
            // From far away, the eye sees every vertex along nearly the same line.
            gl.glTranslatef(0, 0, -20);
            gl.glMatrixMode(GL_PROJECTION);
            gl.glOrthof(-1, 1, -1, 1, 10, 30);
        });
        for (Normal normal : NORMALS) {
            sheet.tiles(
                    List.of(GL_NORMAL_MAP, GL_REFLECTION_MAP),
                    mode -> TokenNames.name(mode) + ", " + normal.label(),
                    mode -> (gl, box) -> {
                        gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
                        gl.glNormal3f(normal.x, normal.y, normal.z);
                        gl.fill();
                    });
        }
    }
}
