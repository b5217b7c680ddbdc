package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.query.EnablesAndHints;
import glassay.state.Limit;
import glassay.state.StateTable;
import java.util.List;

/** A hint chooses among legal pictures. All five are set at once, for a tile of each thing that one is about. */
public final class HintPictures {

    private HintPictures() {}

    public static void addTo(Cases all) {
        for (int hint : List.of(GL_FASTEST, GL_NICEST)) {
            all.addPicture("picture.hints." + TokenNames.slug(hint), EnablesAndHints.HINTED_PICTURE, grid -> {
                grid.tileSize(16);
                grid.setUp(gl -> StateTable.HINTS.forEach(target -> gl.glHint(target.pname(), hint)));
                tiles(grid);
            });
        }
    }

    private static void tiles(TileGrid grid) {
        Drawing white = (gl, box) -> gl.color(WHITE);
        Drawing distant = (gl, box) -> {
            gl.glFogf(GL_FOG_MODE, GL_LINEAR);
            gl.glFogf(GL_FOG_END, 200);
            gl.glMatrixMode(GL_PROJECTION);
            gl.glOrthof(-1, 1, -1, 1, 0, 200);
            gl.slope(-100, -100);
            gl.glLoadIdentity();
        };
        grid.variantsAfter(white).tile("fog", distant.with(GL_FOG)).fault("there is none", distant);
        grid.variantsAfter(white)
                .tile("a texture in perspective", (gl, box) -> {
                    gl.newTexture(GL_TEXTURE_2D);
                    gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
                    gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, 1, 0, 0, 1, 1, 1));
                    gl.withArray(
                            GL_TEXTURE_COORD_ARRAY,
                            () -> gl.draw(GL_TRIANGLE_STRIP, 4, -1, -1, 0, 1, 2, -2, 0, 2, -1, 1, 0, 1, 2, 2, 0, 2));
                    gl.glDisable(GL_TEXTURE_2D);
                })
                .fault("it is untextured", FILL);
        grid.variantsAfter(white)
                .tile("generated levels", (gl, box) -> {
                    gl.newMipmappedTexture();
                    gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
                    gl.flatImage(GL_TEXTURE_2D, 0, 4, 4, GREEN);
                    gl.with(GL_TEXTURE_2D, () -> gl.fill(0, 0, 16, 16));
                })
                .fault("there are none", FILL);
        float size = 8;
        if (grid.largest(Limit.SMOOTH_POINT_SIZE_RANGE) >= size) {
            grid.variantsAfter(white)
                    .tile("a smooth point", (gl, box) -> {
                        gl.glPointSize(size);
                        gl.with(GL_POINT_SMOOTH, () -> gl.draw(GL_POINTS, 2, 0, 0));
                    })
                    .notBlank();
        }
        if (grid.largest(Limit.SMOOTH_LINE_WIDTH_RANGE) >= size) {
            grid.variantsAfter(white)
                    .tile("a smooth line", (gl, box) -> {
                        gl.glLineWidth(size);
                        gl.with(GL_LINE_SMOOTH, () -> gl.draw(GL_LINES, 2, -0.75f, 0, 0.75f, 0));
                    })
                    .notBlank();
        }
    }
}
