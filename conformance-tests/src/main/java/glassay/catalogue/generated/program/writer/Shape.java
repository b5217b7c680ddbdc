package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_LOOP;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_FAN;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;

import glassay.state.value.Box;
import java.util.stream.IntStream;

/**
 * What a draw puts in its cell. Every cell has the same vertices, on whole pixels, with a z that rises with y. They lie so that
 * one array serves every shape, and no point, line or triangle reaches far into another cell.
 */
public enum Shape {
    /** The second triangle faces away, so that culling and two-sided lighting show. */
    TRIANGLES(GL_TRIANGLES, 0, 6),
    TRIANGLE_STRIP(GL_TRIANGLE_STRIP, 0, 4),
    TRIANGLE_FAN(GL_TRIANGLE_FAN, 5, 4),
    /** A port that joins draws must keep the winding after a strip of odd length, and drop the vertices that are left over. */
    ODD_STRIP(GL_TRIANGLE_STRIP, 0, 3),
    TRIANGLES_WITH_REST(GL_TRIANGLES, 0, 5),
    LINES_WITH_REST(GL_LINES, 9, 5),
    LINES(GL_LINES, 9, 4),
    LINE_STRIP(GL_LINE_STRIP, 9, 4),
    LINE_LOOP(GL_LINE_LOOP, 9, 4),
    POINTS(GL_POINTS, 13, 4);

    /** The side of a cell. */
    static final int CELL = 8;

    static final int CELLS_IN_ROW = 8;
    static final int VERTICES = 17;

    private static final int[] CORNERS = {0, 1, 2, 3, 1, 2, 0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    private static final int[] X = {0, 8, 0, 8, 2, 2, 6, 6, 2, 6, 2, 6};
    private static final int[] Y = {0, 0, 8, 8, 1, 7, 1, 7, 2, 2, 6, 6};

    final int mode;
    final int first;
    final int count;

    Shape(int mode, int first, int count) {
        this.mode = mode;
        this.first = first;
        this.count = count;
    }

    /** Vertices of one corner have the same data. */
    static int corner(int vertex) {
        return CORNERS[vertex % VERTICES];
    }

    static int x(int vertex) {
        return X[corner(vertex)];
    }

    static int y(int vertex) {
        return Y[corner(vertex)];
    }

    static int z(int vertex) {
        return 4 * y(vertex) - 16;
    }

    /** Another vertex of the same cell and corner if there is one, so that indices do not simply count up. */
    static int twin(int vertex) {
        int start = vertex - vertex % VERTICES;
        return IntStream.rangeClosed(1, VERTICES)
                .map(step -> start + (vertex + step) % VERTICES)
                .filter(other -> corner(other) == corner(vertex))
                .findFirst()
                .orElseThrow();
    }

    static Box cell(int index) {
        return new Box(index % CELLS_IN_ROW * CELL, index / CELLS_IN_ROW * CELL, CELL, CELL);
    }
}
