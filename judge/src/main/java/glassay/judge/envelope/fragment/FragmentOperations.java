package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibilities;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.token.Comparison;
import glassay.state.value.Vec4;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The per-fragment operations over ranges (ES 1.1 §4.1). A pixel keeps whatever any undecided test may leave. */
public final class FragmentOperations {
    private final Possibility sampleCoverage;
    private final boolean alphaToCoverage;
    private final boolean alphaToOne;
    private final Comparison alphaFunction;
    private final Range alphaReference = new Range();
    private final ComponentBits alphaBits;

    private final Comparison depthFunction;
    private final double depthStep;
    private final boolean writesDepth;

    private final @Nullable BufferUpdate colors;
    private final @Nullable BufferUpdate depths;
    private final @Nullable BufferUpdate stencils;
    private final @Nullable StencilRanges stencil;
    private final @Nullable ColorWrite write;
    private final List<BufferUpdate> buffers = new ArrayList<>(3);

    /** Whether the alpha of a fragment, its depth or the stencil can stop it. */
    private final boolean tested;

    private final Possibilities written = new Possibilities();
    private final Possibilities passesDepth = new Possibilities();
    private final Ranges stenciled;
    private final List<Image> images = new ArrayList<>(3);

    public FragmentOperations(ContextState state, RangeImages contents, ScratchBuffers scratch) {
        stenciled = scratch.ranges();
        RenderTarget target = state.drawTarget();
        boolean multisampling = Sample.isMultisampling(state, target);
        Range coverage = new Range().set(state.get(SAMPLE_COVERAGE_VALUE));
        sampleCoverage = multisampling && state.get(SAMPLE_COVERAGE)
                ? keeps(state.get(SAMPLE_COVERAGE_INVERT) ? coverage.complement() : coverage)
                : Possibility.MUST;
        alphaToCoverage = multisampling && state.get(SAMPLE_ALPHA_TO_COVERAGE);
        alphaToOne = multisampling && state.get(SAMPLE_ALPHA_TO_ONE);
        alphaFunction = state.get(ALPHA_TEST) ? state.get(ALPHA_FUNC) : Comparison.ALWAYS;
        alphaReference.set(Vec4.clamp(state.get(ALPHA_REF)));
        alphaBits = contents.imageBits.ofFragments(target)[Rgba.ALPHA];

        Function<Image, BufferUpdate> update = image -> use(image, contents, scratch);
        Optional<Image> depth = target.depth().filter(unused -> state.get(DEPTH_TEST));
        depthFunction = depth.isPresent() ? state.get(DEPTH_FUNC) : Comparison.ALWAYS;
        depthStep = depth.map(
                        image -> contents.imageBits.of(image, Channel.DEPTH).step())
                .orElse(0.0);
        writesDepth = state.get(DEPTH_MASK);
        depths = depth.map(update).orElse(null);

        Optional<Image> stencilBuffer = target.stencil().filter(unused -> state.get(STENCIL_TEST));
        stencils = stencilBuffer.map(update).orElse(null);
        stencil = stencilBuffer
                .map(image -> new StencilRanges(state, contents.imageBits.of(image, Channel.STENCIL)))
                .orElse(null);

        colors = target.color().map(update).orElse(null);
        write = target.color()
                .map(image -> new ColorWrite(state, contents.imageBits, image, scratch))
                .orElse(null);

        tested = depths != null
                || stencils != null
                || alphaFunction != Comparison.ALWAYS
                || alphaToCoverage
                || alphaToOne;
    }

    /** The buffers that it reads or writes. */
    public List<Image> images() {
        return images;
    }

    private BufferUpdate use(Image image, RangeImages contents, ScratchBuffers scratch) {
        BufferUpdate buffer = new BufferUpdate(contents.of(image), scratch);
        images.add(image);
        buffers.add(buffer);
        return buffer;
    }

    /** The first column after {@code x}, up to a limit, where a certain fragment may leave something else than there. */
    public int endOfRun(int x, int limit, int y) {
        if (!tested && sampleCoverage == Possibility.MUST && write != null && !write.readsDestination()) {
            return limit;
        }
        int end = limit;
        for (BufferUpdate buffer : buffers) {
            end = buffer.endOfRun(x, end, y);
        }
        return end;
    }

    /** Starts on a batch with the depth test, which needs no colours. */
    public void begin(PixelBatch batch, Ranges depth) {
        for (BufferUpdate buffer : buffers) {
            buffer.begin();
        }
        if (depths == null) {
            passesDepth.fill(batch.count, Possibility.MUST);
            return;
        }
        Ranges stored = depths.before(batch)[0];
        for (int i = 0; i < batch.count; i++) {
            passesDepth.set(i, Possibility.comparing(depthFunction, depth.get(i), stored.get(i), depthStep));
        }
    }

    /** Whether the colour of a fragment can matter. */
    public boolean needsColor(int place) {
        return stencil != null || passesDepth.get(place) != Possibility.MUST_NOT;
    }

    /** Does the rest. The colours and the depths are used up. */
    public void end(PixelBatch batch, Ranges[] color, Ranges depth) {
        written.set(batch.covered, batch.count);
        for (int i = 0; i < batch.count && sampleCoverage != Possibility.MUST; i++) {
            written.require(i, sampleCoverage);
        }
        testAlpha(color[Rgba.ALPHA], batch.count);
        if (stencil != null && stencils != null) {
            testStencil(batch, stencil, stencils);
        }
        for (int i = passesDepth.nextInDoubt(0, batch.count); i < batch.count; i++) {
            written.require(i, passesDepth.get(i));
        }
        if (depths != null && writesDepth) {
            depths.write(batch, new Ranges[] {depth}, written);
        }
        if (colors != null && write != null) {
            write.write(batch, color, written, colors);
        }
    }

    /** ES 1.1 §4.1.3 and §4.1.4. */
    private void testAlpha(Ranges alphas, int count) {
        for (int i = 0; i < count && alphaToCoverage; i++) {
            written.require(i, keeps(alphas.get(i)));
        }
        if (alphaToOne) {
            alphas.fill(count, 1, 1);
        }
        // An alpha given as a byte keeps its leading bits while the reference is rounded, so they can part by a step.
        double parting = alphaBits.bits() >= Byte.SIZE ? 0 : alphaBits.step();
        for (int i = 0; i < count && alphaFunction != Comparison.ALWAYS; i++) {
            Range alpha = alphas.get(i).loosen(parting);
            // Equal numbers may come from a float and from a byte.
            if (alpha.isPoint() && (float) alpha.low == (float) alphaReference.low) {
                alpha.set(alphaReference);
            }
            written.require(i, Possibility.comparing(alphaFunction, alpha, alphaReference, alphaBits.step()));
        }
    }

    private void testStencil(PixelBatch batch, StencilRanges test, BufferUpdate buffer) {
        for (int i = 0; i < batch.count; i++) {
            Possibility arrives = written.get(i);
            Range held = buffer.before(batch)[0].get(i);
            Range next = arrives == Possibility.MUST ? new Range().empty() : new Range().set(held);
            if (arrives != Possibility.MUST_NOT) {
                written.require(i, test.test(held, passesDepth.get(i), next));
            }
            stenciled.put(i, next);
        }
        buffer.store(batch, new Ranges[] {stenciled.resize(batch.count)});
    }

    /** Only the two extremes of a coverage value say which samples are kept. */
    private static Possibility keeps(Range coverage) {
        return Possibility.of(coverage.high > 0, coverage.low < 1);
    }
}
