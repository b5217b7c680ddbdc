package glassay.raster.scan;

import glassay.raster.fragment.Sample;
import glassay.raster.fragment.Scratch;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.SecondCore;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.token.PrimitiveMode;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Scans a draw on one core, or on two once it has shown itself to be large. The second core runs the geometry again, skips
 * what has been drawn, and takes every other stripe of rows. No bit depends on where a row is drawn, and each pixel still
 * gets its fragments in order.
 */
public final class SharedScan {
    /** What it costs, in shaded pixels, that the second core has to catch up with a primitive. */
    private static final double CATCHING_UP = 8;

    private final ContextState state;
    private final ScanStages stages;
    private final List<ActiveUnit> units;
    private final PrimitiveMode mode;
    private final Consumer<PrimitiveSink> geometry;
    private @Nullable ForkJoinTask<?> second;

    /** The geometry stages must give the same each time they are run, on any thread. */
    public SharedScan(
            ContextState state,
            ScanStages stages,
            List<ActiveUnit> units,
            PrimitiveMode mode,
            Consumer<PrimitiveSink> geometry) {
        this.state = state;
        this.stages = stages;
        this.units = units;
        this.mode = mode;
        this.geometry = geometry;
    }

    /** Returns when both cores have finished. */
    public void draw(Scratch scratch) {
        ScanConverter converter = converter(scratch);
        try {
            geometry.accept(mayShare(converter) ? new WorkCounter(converter) : converter);
            converter.finish();
        } finally {
            if (second != null) {
                second.join();
            }
        }
    }

    private ScanConverter converter(Scratch scratch) {
        boolean partial = switch (mode) {
            case POINTS -> state.get(StateTable.POINT_SMOOTH) || Sample.isMultisampling(state, state.drawTarget());
            case LINES, LINE_STRIP, LINE_LOOP -> state.get(StateTable.LINE_SMOOTH);
            case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> false;
        };
        return stages.converter(state, units, new ScanTarget(state, stages, units, partial, scratch));
    }

    /** Sampling the image that is being drawn to has to give the same each time, so it stays on one core. */
    private boolean mayShare(ScanConverter converter) {
        return SecondCore.isWorth(converter.pixels())
                && state.drawTarget().color().stream()
                        .noneMatch(image -> units.stream().anyMatch(unit -> unit.holds(image)));
    }

    private void drawOddStripes(long drawn) {
        ScanConverter converter = converter(new Scratch());
        converter.takeStripes(1);
        geometry.accept(new FilteringSink(converter) {
            @Override
            boolean admits(long number, double area, Vertex a, Vertex b, Vertex c) {
                return number >= drawn;
            }
        });
        converter.finish();
    }

    /** Numbers the primitives, and has a say before each is scanned. */
    private abstract static class FilteringSink implements PrimitiveSink {
        final ScanConverter converter;
        private long count;

        FilteringSink(ScanConverter converter) {
            this.converter = converter;
        }

        abstract boolean admits(long number, double area, Vertex a, Vertex b, Vertex c);

        @Override
        public void point(Vertex vertex, double size) {
            if (admits(count++, size * size, vertex, vertex, vertex)) {
                converter.point(vertex, size);
            }
        }

        @Override
        public void line(Vertex from, Vertex to) {
            // Both cores would step along the whole of a line.
            if (admits(count++, 0, from, to, to)) {
                converter.line(from, to);
            }
        }

        @Override
        public void triangle(Vertex a, Vertex b, Vertex c) {
            double area = Math.abs((b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y())) / 2;
            if (admits(count++, area, a, b, c)) {
                converter.triangle(a, b, c);
            }
        }
    }

    /** Adds up the work, and starts the second core before the primitive that makes it large. */
    private final class WorkCounter extends FilteringSink {
        private double work;

        WorkCounter(ScanConverter converter) {
            super(converter);
        }

        @Override
        boolean admits(long number, double area, Vertex a, Vertex b, Vertex c) {
            if (second == null) {
                work += converter.cost(area, a, b, c) - CATCHING_UP;
                if (SecondCore.isWorth(work)) {
                    converter.takeStripes(0);
                    second = SecondCore.start(() -> drawOddStripes(number));
                }
            }
            return true;
        }
    }
}
