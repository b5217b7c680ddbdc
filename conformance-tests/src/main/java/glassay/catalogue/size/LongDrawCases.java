package glassay.catalogue.size;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.DrawForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.model.base.SizeRules;
import glassay.state.Limit;
import glassay.state.token.PrimitiveMode;
import java.util.List;
import java.util.stream.IntStream;

/** Long draws, which a port has to split, and many draws, which it has to queue. */
public final class LongDrawCases {
    /** The vertices that show at the end of a draw. */
    private static final int TAIL = 12;

    /** A multiple of 6, which keeps whole primitives and their winding in every mode. */
    private static final int HIDDEN = 65_538;

    private static final int SIDE = 256;

    private LongDrawCases() {}

    public static void addTo(Cases all) {
        for (PrimitiveMode mode : PrimitiveMode.values()) {
            Cases cases = all.under("size.draw." + TokenNames.slug(mode.name()))
                    .showing(SizeRules.LONG_DRAW)
                    .enlarged(SIDE);
            // The rows differ in length, so that no primitive is the join of two rows in both.
            cases.add("every-primitive.arrays", gl -> everyPrimitive(gl, mode, DrawForm.ARRAYS, 0));
            cases.add("every-primitive.indices", gl -> everyPrimitive(gl, mode, DrawForm.SHORT_INDICES, 2));
            cases.add("count.arrays", gl -> countsOfArrays(gl, mode));
            cases.add("count.indices", gl -> countsOfIndices(gl, mode));
        }
        Cases many = all.under("size.draws").showing(SizeRules.MANY_DRAWS).enlarged(SIDE);
        many.add("same-state", gl -> {
            int draws = 4100;
            begin(gl, new VertexPath(PrimitiveMode.TRIANGLES, 64), 3 * draws);
            IntStream.range(0, draws).forEach(draw -> gl.glDrawArrays(GL_TRIANGLES, 3 * draw, 3));
            gl.readPixels(0, 0, 64, 65);
        });
        for (PrimitiveMode mode : List.of(
                PrimitiveMode.POINTS,
                PrimitiveMode.LINES,
                PrimitiveMode.TRIANGLES,
                PrimitiveMode.TRIANGLE_STRIP,
                PrimitiveMode.TRIANGLE_FAN)) {
            Cases joined = many.under("joined." + TokenNames.slug(mode.name()));
            joined.add("arrays", gl -> joined(gl, mode, DrawForm.ARRAYS));
            joined.add("indices", gl -> joined(gl, mode, DrawForm.SHORT_INDICES));
        }
        many.add("changing-state", gl -> {
            Cells cells = new Cells(gl, 1, 1);
            for (int draw = 0; draw < 1030; draw++) {
                cells.next();
                gl.glPushMatrix();
                gl.glScalef(2, 2, 1);
                gl.color(Colors.hue(draw % 7));
                gl.rectangle(-0.5f, -0.5f, 0.5f, 0.5f);
                gl.glPopMatrix();
            }
            cells.read();
        });
    }

    /** Draws that a port may join, with more vertices together than 16 bits count. The last primitive of each shows. */
    private static void joined(ScriptBuilder gl, PrimitiveMode mode, DrawForm form) {
        int count = 1002;
        int columns = 9;
        int pitch = 8;
        boolean connected = mode == PrimitiveMode.TRIANGLE_STRIP || mode == PrimitiveMode.TRIANGLE_FAN;
        float[] last = switch (mode) {
            case POINTS -> new float[] {3.5f, 3.5f};
            case LINES -> new float[] {0, 4, 7, 4};
            default -> new float[] {0, 0, 7, 0, 0, 7};
        };
        gl.clearExactly(TileGrid.BACKGROUND);
        gl.countPixels(gl.capabilities().surface().width());
        gl.glLineWidth(VertexPath.LINE_WIDTH);
        for (int draw = 0; draw < columns * columns; draw++) {
            float[] coordinates = new float[2 * count];
            int[] corner = {draw % columns * pitch, draw / columns * pitch};
            for (int i = 0; i < coordinates.length; i++) {
                int shown = i - (coordinates.length - last.length);
                // The other vertices repeat the first that shows, or lie outside the viewport.
                coordinates[i] = shown >= 0 ? corner[i % 2] + last[shown] : connected ? corner[i % 2] : -pitch;
            }
            gl.glVertexPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(coordinates));
            if (draw == 0) {
                gl.glEnableClientState(GL_VERTEX_ARRAY);
            }
            form.draw(gl, mode.code(), 0, count);
        }
        gl.readPixels(0, 0, columns * pitch, columns * pitch);
    }

    /** Wherever a port splits the draw, a primitive that it loses, turns over or shades wrongly there shows. */
    private static void everyPrimitive(ScriptBuilder gl, PrimitiveMode mode, DrawForm form, int fewerColumns) {
        int count = switch (mode) {
            case LINES, LINE_STRIP, LINE_LOOP, TRIANGLE_FAN -> 1030;
            default -> 4104;
        };
        int columns = (new VertexPath(mode, 1).hasLines() ? 40 : 64) - fewerColumns;
        float[] coordinates = begin(gl, new VertexPath(mode, columns), count);
        form.draw(gl, mode.code(), 0, count);
        int[] extent = new int[2];
        for (int i = 0; i < coordinates.length; i++) {
            extent[i % 2] = Math.max(extent[i % 2], (int) coordinates[i] + VertexPath.LINE_WIDTH);
        }
        gl.readPixels(0, 0, extent[0], extent[1]);
    }

    private static float[] begin(ScriptBuilder gl, VertexPath path, int count) {
        gl.clearExactly(TileGrid.BACKGROUND);
        gl.countPixels(gl.capabilities().surface().width());
        float[] coordinates = path.coordinates(count);
        supply(gl, path, coordinates);
        return coordinates;
    }

    /** The colours repeat after seven vertices, which is no power of two. */
    private static void supply(ScriptBuilder gl, VertexPath path, float[] coordinates) {
        if (path.hasLines()) {
            gl.needs(
                    gl.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= VertexPath.LINE_WIDTH,
                    "no line is wide enough to judge");
            gl.glLineWidth(VertexPath.LINE_WIDTH);
        }
        gl.glEnable(GL_CULL_FACE);
        gl.positions(2, coordinates);
        int[] colors = IntStream.range(0, coordinates.length / 2)
                .map(index -> Colors.hue(index % 7))
                .toArray();
        gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, ScriptBuilder.direct(Colors.rgbaBytes(colors)));
        gl.glEnableClientState(GL_COLOR_ARRAY);
    }

    /** Around each power of two while that is cheap, and then just above each. */
    private static int[] counts() {
        return IntStream.concat(
                        IntStream.rangeClosed(5, 10)
                                .flatMap(power -> IntStream.rangeClosed((1 << power) - 1, (1 << power) + 1)),
                        IntStream.of(4096, 16_384 + 4, 65_536 + 4))
                .toArray();
    }

    /** Each draw starts among the hidden vertices, so far back that its last ones show. */
    private static void countsOfArrays(ScriptBuilder gl, PrimitiveMode mode) {
        Cells cells = hideAllButTail(gl, mode, HIDDEN);
        for (int count : counts()) {
            cells.next();
            gl.glDrawArrays(mode.code(), HIDDEN - hidden(count), count);
        }
        cells.read();
    }

    private static void countsOfIndices(ScriptBuilder gl, PrimitiveMode mode) {
        Cells cells = hideAllButTail(gl, mode, 1);
        int turn = 0;
        for (int count : counts()) {
            cells.next();
            DrawForm form = turn++ % 2 == 0 ? DrawForm.SHORT_INDICES : DrawForm.BYTE_INDICES;
            int[] indices = IntStream.range(0, count)
                    .map(i -> Math.max(0, 1 + i - hidden(count)))
                    .toArray();
            form.drawElements(gl, mode.code(), 0, indices);
        }
        cells.read();
    }

    /** How many vertices of a draw are hidden, so that between 7 and 12 are left. */
    private static int hidden(int count) {
        return (count - TAIL + 5) / 6 * 6;
    }

    /** The hidden vertices all lie at one place outside the viewport, which is the hub of a fan. */
    private static Cells hideAllButTail(ScriptBuilder gl, PrimitiveMode mode, int hidden) {
        VertexPath path = new VertexPath(
                mode, mode == PrimitiveMode.TRIANGLE_STRIP || mode == PrimitiveMode.TRIANGLE_FAN ? TAIL : 3);
        int side = 32;
        Cells cells = new Cells(gl, side, side);
        gl.countPixels(side);
        float[] coordinates = new float[2 * (hidden + TAIL)];
        for (int vertex = 0; vertex < hidden; vertex++) {
            coordinates[2 * vertex + 1] = 2 * side;
        }
        float[] tail = path.coordinates(TAIL + 1);
        System.arraycopy(tail, mode == PrimitiveMode.TRIANGLE_FAN ? 2 : 0, coordinates, 2 * hidden, 2 * TAIL);
        supply(gl, path, coordinates);
        return cells;
    }
}
