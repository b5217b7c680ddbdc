package glassay.catalogue.size;

import glassay.state.token.PrimitiveMode;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/**
 * Vertices in window coordinates that give each primitive of one long draw some pixels of its own. They run in rows of
 * some number of primitives. Every triangle that should show is counter-clockwise.
 */
record VertexPath(PrimitiveMode mode, int columns) {
    /** Only the core of a wide line must be drawn. */
    static final int LINE_WIDTH = 4;

    private static final int LINE_PITCH = 6;

    /** How far the hub of a fan is from its nearest row. */
    private static final int HUB_DISTANCE = 64;

    boolean hasLines() {
        return mode == PrimitiveMode.LINES || mode == PrimitiveMode.LINE_STRIP || mode == PrimitiveMode.LINE_LOOP;
    }

    /** The x and y of each vertex. */
    float[] coordinates(int count) {
        FloatBuffer all = FloatBuffer.allocate(2 * count);
        IntStream.range(0, count).forEach(index -> all.put(vertex(index, count)));
        return all.array();
    }

    private float[] vertex(int index, int count) {
        return switch (mode) {
            case POINTS -> point(index % columns + 0.5f, index / columns, 0.5f);
            case LINES -> point((index / 2 % columns + index % 2) * LINE_PITCH, index / 2 / columns * LINE_PITCH, 3);
            case LINE_STRIP, LINE_LOOP -> {
                // Every other row runs backwards, and none lies on the segment that closes a loop.
                int row = index / columns;
                int column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
                yield point(index == 0 ? 3 : (column + 1) * LINE_PITCH + 3, row * LINE_PITCH, 3);
            }
            case TRIANGLES ->
                point(
                        index / 3 % columns + (index % 3 == 2 ? 0.5f : index % 3),
                        index / 3 / columns,
                        index % 3 == 2 ? 1 : 0);
            case TRIANGLE_STRIP -> {
                // Two repeated vertices lead to the next row.
                int place = (index + 1) % (columns + 4);
                int column = Math.max(0, Math.min(place - 1, columns + 1));
                yield point(column + 0.5f, (index + 1) / (columns + 4), 1 - column % 2);
            }
            case TRIANGLE_FAN -> {
                // Each row is nearer to the hub, and leaves a pixel of the last. The way back is culled.
                int rows = count / (columns + 1) + 1;
                yield index == 0
                        ? point(columns / 2f, rows, HUB_DISTANCE)
                        : point((index - 1) % (columns + 1), (index - 1) / (columns + 1), 0);
            }
        };
    }

    private static float[] point(float x, int row, float above) {
        return new float[] {x, row + above};
    }
}
