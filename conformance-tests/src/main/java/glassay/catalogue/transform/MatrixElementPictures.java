package glassay.catalogue.transform;

import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.transform.TransformPictureRules;
import java.util.List;
import java.util.stream.IntStream;

/** Each element of each matrix, alone. A port may keep only some of them, or take a matrix for the identity by looking at a few. */
public final class MatrixElementPictures {
    private static final int SIDE = 16;

    private static final int ELEMENTS = 16;

    /** The depth test cuts off its part behind z = 0. */
    private static final Drawing SLOPE =
            (gl, box) -> gl.draw(GL_TRIANGLES, 3, -0.8f, -0.7f, -0.8f, 0.8f, -0.6f, 0.45f, -0.3f, 0.8f, -0.55f);

    private static final Drawing TEXTURED = (gl, box) -> {
        gl.texCoords(4, 0, 0, 0.5f, 1, 1, 0, 0.5f, 1, 0, 1, 0.5f, 1, 1, 1, 0.5f, 1);
        gl.fill();
    };

    private MatrixElementPictures() {}

    public static void addTo(Cases all) {
        for (Command command : List.of(Command.LOAD_MATRIX, Command.MULT_MATRIX)) {
            Cases cases = all.under(
                    "picture.transform.elements." + (command == Command.LOAD_MATRIX ? "loaded" : "multiplied"));
            for (int mode : new int[] {GL_MODELVIEW, GL_PROJECTION}) {
                cases.addPicture(TokenNames.slug(TokenNames.name(mode)), TransformPictureRules.TRANSFORM, grid -> {
                    grid.testAgainstDepth(0.5f);
                    addTiles(grid, command, mode, IntStream.range(0, ELEMENTS), SLOPE);
                });
            }
            cases.addPicture("texture", TransformPictureRules.TEXTURE_MATRIX, grid -> {
                grid.setUp(gl -> gl.useTexture(4, Colors.pattern(4, 0)));
                // A 2D texture has no use for the row that makes r.
                addTiles(
                        grid,
                        command,
                        GL_TEXTURE,
                        IntStream.range(0, ELEMENTS).filter(element -> element % 4 != 2),
                        TEXTURED);
            });
        }
    }

    private static void addTiles(TileGrid grid, Command command, int mode, IntStream elements, Drawing drawing) {
        grid.tileSize(SIDE);
        Drawing identity = (gl, box) -> gl.resetMatrix(mode);
        elements.forEach(element -> {
            double[] matrix = IntStream.range(0, ELEMENTS)
                    .mapToDouble(index -> index % 5 == 0 ? 1 : 0)
                    .toArray();
            matrix[element] = element == ELEMENTS - 1 ? 2 : element % 5 == 0 ? -1 : 0.5;
            grid.tile(
                            "element " + element,
                            identity.then((gl, box) -> gl.send(command, NumberFormat.FLOAT, Operand.numbers(matrix)))
                                    .then(drawing))
                    .fault("the identity", identity.then(drawing));
        });
    }
}
