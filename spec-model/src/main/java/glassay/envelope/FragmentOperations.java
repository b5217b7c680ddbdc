package glassay.envelope;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.token.Comparison;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The per-fragment operations over ranges (ES 1.1 §4.1). Between {@link #begin} and {@link #end} each pixel of a batch is
 * given the fragments of which one reaches it, and it keeps whatever any of them, and any undecided test, may leave.
 */
final class FragmentOperations {
    private final Chance sampleCoverage;
    private final boolean alphaToCoverage;
    private final boolean alphaToOne;
    private final Comparison alphaFunction;
    private final Range alphaReference = new Range();
    private final Precision alphaBits;

    private final Comparison depthFunction;
    private final double depthStep;
    private final boolean writesDepth;

    private final @Nullable Update colors;
    private final @Nullable Update depths;
    private final @Nullable Update stencils;
    private final @Nullable Stencil stencil;
    private final @Nullable ColorWrite write;
    private final Update[] buffers;

    /** Whether the alpha of a fragment, its depth or the stencil can stop it. */
    private final boolean tested;

    private final Chance[] written = new Chance[Batch.CAPACITY];

    FragmentOperations(ContextState state, Contents contents) {
        RenderTarget target = state.drawTarget();
        boolean multisampling = Sample.isMultisampling(state, target);
        Range coverage = new Range().set(state.get(SAMPLE_COVERAGE_VALUE));
        sampleCoverage = multisampling && state.get(SAMPLE_COVERAGE)
                ? keeps(state.get(SAMPLE_COVERAGE_INVERT) ? coverage.complement() : coverage)
                : Chance.MUST;
        alphaToCoverage = multisampling && state.get(SAMPLE_ALPHA_TO_COVERAGE);
        alphaToOne = multisampling && state.get(SAMPLE_ALPHA_TO_ONE);
        alphaFunction = state.get(ALPHA_TEST) ? state.get(ALPHA_FUNC) : Comparison.ALWAYS;
        alphaReference.set(Vec4.clamp(state.get(ALPHA_REF)));
        alphaBits = contents.precisions.ofFragments(target)[Rgba.ALPHA];

        Optional<Image> depth = target.depth().filter(unused -> state.get(DEPTH_TEST));
        depthFunction = depth.isPresent() ? state.get(DEPTH_FUNC) : Comparison.ALWAYS;
        depthStep = depth.map(
                        image -> contents.precisions.of(image, Channel.DEPTH).step())
                .orElse(0.0);
        writesDepth = state.get(DEPTH_MASK);
        depths = depth.map(contents::of).map(Update::new).orElse(null);

        Optional<Image> stenciled = target.stencil().filter(unused -> state.get(STENCIL_TEST));
        stencils = stenciled.map(contents::of).map(Update::new).orElse(null);
        stencil = stenciled
                .map(image -> new Stencil(state, contents.precisions.of(image, Channel.STENCIL)))
                .orElse(null);

        colors = target.color().map(contents::of).map(Update::new).orElse(null);
        write = target.color()
                .map(image -> new ColorWrite(state, contents.precisions, image))
                .orElse(null);
        buffers = Stream.of(colors, depths, stencils).filter(Objects::nonNull).toArray(Update[]::new);
        tested = depths != null
                || stencils != null
                || alphaFunction != Comparison.ALWAYS
                || alphaToCoverage
                || alphaToOne;
    }

    /** The first column after {@code x}, up to a limit, where a certain fragment may leave something else than there. */
    int endOfRun(int x, int limit, int y) {
        if (!tested && sampleCoverage == Chance.MUST && write != null && !write.readsDestination()) {
            return limit;
        }
        int end = limit;
        for (Update buffer : buffers) {
            end = buffer.endOfRun(x, end, y);
        }
        return end;
    }

    void begin(Batch batch) {
        for (Update buffer : buffers) {
            buffer.begin(batch);
        }
    }

    /** Takes the colour and the depth of a fragment for each pixel, which it may change. */
    void add(Batch batch, Ranges[] color, Ranges depth, Chance covered) {
        Arrays.fill(written, 0, batch.count, covered.and(sampleCoverage));
        if (tested) {
            testAlpha(color[Rgba.ALPHA], batch.count);
            testStencilAndDepth(batch, depth);
        }
        if (depths != null) {
            writeDepth(batch, depth, depths);
        }
        if (colors != null && write != null) {
            for (int i = 0; i < batch.count; i++) {
                if (written[i] != Chance.MUST) {
                    colors.keep(batch, i);
                }
            }
            write.add(batch, color, written, colors);
        }
    }

    void end(Batch batch) {
        for (Update buffer : buffers) {
            buffer.end(batch);
        }
    }

    /** ES 1.1 §4.1.3 and §4.1.4. */
    private void testAlpha(Ranges alphas, int count) {
        for (int i = 0; i < count && alphaToCoverage; i++) {
            written[i] = written[i].and(keeps(alphas.get(i)));
        }
        if (alphaToOne) {
            alphas.fill(count, new Range().set(1));
        }
        // An alpha given as a byte keeps its leading bits while the reference is rounded, so they can part by a step.
        double parting = alphaBits.bits() >= Byte.SIZE ? 0 : alphaBits.step();
        for (int i = 0; i < count && alphaFunction != Comparison.ALWAYS; i++) {
            Range alpha = alphas.get(i).loosen(parting).clamp();
            // Equal numbers may come from a float and from a byte.
            if (alpha.isPoint() && (float) alpha.low == (float) alphaReference.low) {
                alpha.set(alphaReference);
            }
            written[i] = written[i].and(Chance.comparing(alphaFunction, alpha, alphaReference, alphaBits.step()));
        }
    }

    private void testStencilAndDepth(Batch batch, Ranges depth) {
        Ranges stored = depths == null ? depth : depths.before(batch)[0];
        for (int i = 0; i < batch.count; i++) {
            Chance arrives = written[i];
            Chance passes = Chance.comparing(depthFunction, depth.get(i), stored.get(i), depthStep);
            if (stencil != null && stencils != null) {
                if (arrives != Chance.MUST_NOT) {
                    Range next = new Range().empty();
                    passes = passes.and(stencil.test(stencils.before(batch)[0].get(i), passes, next));
                    stencils.after[0].include(i, next);
                }
                if (arrives != Chance.MUST) {
                    stencils.keep(batch, i);
                }
            }
            if (passes != Chance.MUST) {
                written[i] = arrives.and(passes);
            }
        }
    }

    private void writeDepth(Batch batch, Ranges depth, Update buffer) {
        Ranges before = buffer.before(batch)[0];
        Ranges after = buffer.after[0];
        for (int i = 0; i < batch.count; i++) {
            if (written[i] != Chance.MUST || !writesDepth) {
                after.include(i, before.get(i));
            }
            if (written[i] != Chance.MUST_NOT && writesDepth) {
                after.include(i, depth.get(i));
            }
        }
    }

    /** Only the two extremes of a coverage value say which samples are kept. */
    private static Chance keeps(Range coverage) {
        return Chance.of(coverage.high > 0, coverage.low < 1);
    }
}
