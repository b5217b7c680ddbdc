package glassay.raster.fragment;

import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.BlendTerms;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * The fragment pipeline of one draw. Scan conversion describes a primitive in the {@link #frame}, and names its pixels
 * between {@link #begin} and {@link #end}. They gather in a span, which runs through the stages when it is full.
 */
public final class Fragments {
    /** The height of a stripe is a power of two. Both cores set up a primitive that lies in two, so higher is better. */
    private static final int LOWEST_STRIPE = 32;

    /** Enough for the cores to share a draw that covers a part of the target. */
    private static final int FEWEST_STRIPES = 16;

    private final Gradients frame = new Gradients();
    private final int width;
    private final int height;
    private final boolean partial;
    private final Span span;
    private final Program program;
    private final Shading shading;
    private final DepthPlane depthPlane;
    private final DepthStencil tests;

    /** Unless alpha can discard a fragment, the depth and stencil tests come first and save the shading. */
    private final boolean testsFirst;

    /** Blending reads the destination in bulk, so a span may then hold only one primitive, which cannot overlap itself. */
    private final boolean flushEachPrimitive;

    /** Whether a pixel's new value depends on nothing but its fragment's primary colour. */
    private final boolean plain;

    private final int[] colors;

    /** Whether the primitive leaves one value in all its pixels, and that value once a pixel has shown it. */
    private boolean solid;

    private OptionalInt solidValue = OptionalInt.empty();

    private int stripeMask;
    private int stripe;
    private int planeStart;
    private double offsetX;
    private double offsetY;
    private int primitiveStart;
    private int count;

    /** Chooses the stages. With {@code partial}, a fragment's coverage scales its alpha (ES 1.1 §3.9 and §3.10). */
    public Fragments(
            ContextState state,
            FragmentStages stages,
            RenderTarget target,
            List<ActiveUnit> units,
            boolean partial,
            Scratch scratch) {
        scratch.reset();
        this.partial = partial;
        width = target.width();
        height = target.height();
        span = new Span(scratch);
        program = new Program(scratch);
        depthPlane = new DepthPlane(target);
        tests = new DepthStencil(state, target);
        shading = new Shading(state, stages, units, program, span, frame);
        int[][] color = shading.color();
        if (partial) {
            color[Rgba.ALPHA] = program.product(color[Rgba.ALPHA], span.coverage);
        }
        AlphaOperations alpha = new AlphaOperations(state, target);
        color[Rgba.ALPHA] = alpha.add(program, span.address, color[Rgba.ALPHA]);
        testsFirst = !alpha.canDiscard();
        if (!testsFirst && tests.isEnabled()) {
            program.add(length -> tests.test(span.address, span.depth, length));
        }
        flushEachPrimitive = BlendTerms.isEnabled(state);
        boolean overwrites = false;
        if (target.color().isPresent()) {
            Image image = target.color().get();
            int[][] result = flushEachPrimitive ? Blending.add(state, program, image, span, color) : color;
            ColorOutput output = new ColorOutput(state, stages, scratch, image, span, result);
            program.add(output);
            overwrites = output.overwrites() && !flushEachPrimitive && testsFirst && !tests.isEnabled() && !partial;
        }
        plain = overwrites && shading.isPrimaryColor();
        colors = target.color().map(Image::values).orElse(new int[0]);
    }

    public Gradients frame() {
        return frame;
    }

    /** Whether a primitive with these vertices is filled at the speed of memory. */
    public boolean fillsSolid(Vertex a, Vertex b, Vertex c) {
        return plain && Vertex.haveOneColor(a, b, c);
    }

    /** From now on draws only every other stripe of rows, the even ones or the odd ones. */
    public void takeStripes(int parity) {
        stripeMask = Math.max(LOWEST_STRIPE, Integer.highestOneBit(height / FEWEST_STRIPES));
        stripe = parity * stripeMask;
    }

    /** Whether any of the rows from {@code bottom} up to but excluding {@code top} is drawn. */
    public boolean takesRows(int bottom, int top) {
        return bottom < top && (top - bottom > stripeMask || takes(bottom) || takes(top - 1));
    }

    /** Starts on one sample of the primitive in the frame. */
    public void begin(Sample sample) {
        planeStart = sample.index() * width * height;
        offsetX = (double) sample.x() / Sample.SUBPIXELS - frame.originX;
        offsetY = (double) sample.y() / Sample.SUBPIXELS - frame.originY;
        solid = fillsSolid(frame.a, frame.b, frame.c);
        solidValue = OptionalInt.empty();
        if (tests.needsDepth()) {
            depthPlane.set(frame, sample);
        }
    }

    /** Adds the pixels of a row from {@code left} up to but excluding {@code right}, with a coverage as a {@link Fraction}. */
    public void row(int left, int right, int y, int coverage) {
        if (!takes(y)) {
            return;
        }
        if (solid && right - left >= Span.LONG_ROW) {
            fill(left, right, y);
            return;
        }
        for (int x = left; x < right; ) {
            int length = Math.min(right - x, Scratch.LENGTH - count);
            add(planeStart + y * width + x, x, y, length, coverage);
            x += length;
        }
    }

    /** Adds one pixel, with the data of the pixel at ({@code dataX}, {@code dataY}). */
    public void pixel(int x, int y, int dataX, int dataY, int coverage) {
        if (takes(y)) {
            add(planeStart + y * width + x, dataX, dataY, 1, coverage);
        }
    }

    public void end() {
        interpolate();
        if (flushEachPrimitive) {
            flush();
        }
    }

    /** Writes out the fragments that are still waiting. */
    public void flush() {
        if (count > 0) {
            if (!testsFirst) {
                span.breakRows();
            }
            program.run(count);
        }
        span.clear();
        count = 0;
        primitiveStart = 0;
    }

    private boolean takes(int y) {
        return (y & stripeMask) == stripe;
    }

    /** One pixel goes through the stages, which also writes out earlier primitives. The others copy its value. */
    private void fill(int left, int right, int y) {
        int start = planeStart + y * width;
        if (solidValue.isEmpty()) {
            append(start + left, left, y, 1, Fraction.ONE);
            interpolate();
            flush();
            solidValue = OptionalInt.of(colors[start + left]);
        }
        Arrays.fill(colors, start + left, start + right, solidValue.getAsInt());
    }

    /** Adds adjacent pixels that the span has room for. Those that fail an early test never enter it. */
    private void add(int firstAddress, int x, int y, int length, int coverage) {
        int from = count;
        int to = from + length;
        if (tests.needsDepth()) {
            depthPlane.row(x, y, span.depth, from, to);
        }
        if (!testsFirst || !tests.isEnabled()) {
            append(firstAddress, x, y, length, coverage);
            return;
        }
        int atZero = firstAddress - from;
        for (int start = from, untested = from; start < to; untested = start + 1) {
            int end = tests.testWhile(true, atZero, span.depth, untested, to);
            if (end > start) {
                append(atZero + start, x + start - from, y, end - start, coverage);
            }
            start = end == to ? to : tests.testWhile(false, atZero, span.depth, end + 1, to);
        }
    }

    private void append(int firstAddress, int x, int y, int length, int coverage) {
        int from = count;
        int to = from + length;
        span.put(from, to, firstAddress, (float) (x + offsetX), (float) (y + offsetY));
        if (partial) {
            Arrays.fill(span.coverage, from, to, coverage);
        }
        count = to;
        if (count == Scratch.LENGTH) {
            interpolate();
            flush();
        }
    }

    private void interpolate() {

        if (count > primitiveStart) {
            shading.interpolate(primitiveStart, count);
        }
        primitiveStart = count;
    }
}
