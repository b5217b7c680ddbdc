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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The per-fragment operations over ranges (ES 1.1 §4.1). Between {@link #begin} and {@link #end} a pixel is given the
 * fragments of which one reaches it, and it keeps whatever any of them, and any undecided test, may leave.
 */
final class FragmentOperations {
    private static final int DEPTH = Shader.DEPTH;
    private static final int STENCIL = 5;

    private final Chance sampleCoverage;
    private final boolean alphaToCoverage;
    private final boolean alphaToOne;
    private final Comparison alphaFunction;
    private final Range alphaReference = new Range();
    private final Range tested = new Range();
    private final Precision alphaBits;
    private final Comparison depthFunction;
    private final double depthStep;
    private final boolean writesDepth;
    private final @Nullable RangeImage colors;
    private final @Nullable RangeImage depths;
    private final @Nullable RangeImage stencils;
    private final @Nullable Stencil stencil;
    private final @Nullable ColorWrite write;
    private final Range[] before = Range.several(6);
    private final Range[] after = Range.several(6);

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
        depths = depth.map(contents::of).orElse(null);
        Optional<Image> stenciled = target.stencil().filter(unused -> state.get(STENCIL_TEST));
        stencils = stenciled.map(contents::of).orElse(null);
        stencil = stenciled
                .map(image -> new Stencil(state, contents.precisions.of(image, Channel.STENCIL)))
                .orElse(null);
        colors = target.color().map(contents::of).orElse(null);
        write = target.color()
                .map(image -> new ColorWrite(state, contents.precisions, image))
                .orElse(null);
    }

    /** The first column after {@code x}, up to a limit, whose pixel differs from that one in a buffer in use. */
    int endOfRun(int x, int limit, int y) {
        int end = colors == null ? limit : colors.endOfRun(x, limit, y);
        end = depths == null ? end : depths.endOfRun(x, end, y);
        return stencils == null ? end : stencils.endOfRun(x, end, y);
    }

    void begin(int x, int y) {
        if (colors != null) {
            colors.load(x, y, before, 0);
        }
        if (depths != null) {
            depths.load(x, y, before, DEPTH);
        }
        if (stencils != null) {
            stencils.load(x, y, before, STENCIL);
        }
        for (Range range : after) {
            range.empty();
        }
    }

    /** Takes a fragment's colour and depth, which it may change. */
    void add(Range[] fragment, Chance covered) {
        Chance arrives = covered.and(sampleCoverage).and(byAlpha(fragment[Rgba.ALPHA]));
        Chance passes = Chance.comparing(depthFunction, fragment[DEPTH], before[DEPTH], depthStep);
        if (stencil != null && arrives != Chance.MUST_NOT) {
            passes = passes.and(stencil.test(before[STENCIL], passes, after[STENCIL]));
        }
        if (arrives != Chance.MUST) {
            after[STENCIL].include(before[STENCIL]);
        }
        Chance written = arrives.and(passes);
        for (int i = 0; i <= DEPTH && written != Chance.MUST; i++) {
            after[i].include(before[i]);
        }
        if (written != Chance.MUST_NOT) {
            after[DEPTH].include(writesDepth ? fragment[DEPTH] : before[DEPTH]);
            if (write != null) {
                write.add(fragment, before, after);
            }
        }
    }

    void end(int x, int y) {
        if (colors != null) {
            colors.store(x, y, after, 0);
        }
        if (depths != null) {
            depths.store(x, y, after, DEPTH);
        }
        if (stencils != null) {
            stencils.store(x, y, after, STENCIL);
        }
    }

    /** ES 1.1 §4.1.3 and §4.1.4. */
    private Chance byAlpha(Range alpha) {
        Chance kept = alphaToCoverage ? keeps(alpha) : Chance.MUST;
        if (alphaToOne) {
            alpha.set(1);
        }
        if (alphaFunction == Comparison.ALWAYS) {
            return kept;
        }
        // An alpha given as a byte keeps its leading bits while the reference is rounded, so they can part by a step.
        boolean sameRounding = alphaBits.bits() >= Byte.SIZE;
        tested.set(alpha).loosen(sameRounding ? 0 : alphaBits.step()).clamp();
        // Equal numbers may come from a float and from a byte.
        if (tested.isPoint() && (float) tested.low == (float) alphaReference.low) {
            tested.set(alphaReference);
        }
        return kept.and(Chance.comparing(alphaFunction, tested, alphaReference, alphaBits.step()));
    }

    /** Only the two extremes of a coverage value say which samples are kept. */
    private static Chance keeps(Range coverage) {
        return Chance.of(coverage.high > 0, coverage.low < 1);
    }
}
