package glassay.judge.envelope.fragment;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.primitive.DepthRanges;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.Interpolant;
import glassay.judge.envelope.primitive.Interpolation;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Places;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.judge.envelope.texture.TextureFilter;
import glassay.judge.envelope.texture.TextureLookup;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives fragments their ranges of colour and depth, up to and including antialiasing (ES 1.1 figure 3.1). What depends on
 * the primitive is found for its own places, and the rest for the whole batch.
 */
public final class FragmentShader {
    private final UndefinedAttributes undefined;
    private final ComponentBits[] fixedPoint;
    private final @Nullable DepthRanges depths;

    private final TextureLookup[] mappings;
    private final CombinerRanges combiners;
    private final @Nullable FogRanges fog;
    private final List<Image> sampled = new ArrayList<>();
    private final boolean feedback;
    private final Ranges[] primary;

    /** The components of the primary colour and of each texture's. */
    private final List<Ranges> inputs = new ArrayList<>();

    private final Ranges depth;
    private final Ranges fade;
    private final Places places;

    /** Takes all that it needs of the state, which may then change. */
    public FragmentShader(
            ContextState state,
            RangeImages contents,
            List<ActiveUnit> units,
            UndefinedAttributes undefined,
            ScratchBuffers scratch) {
        this.undefined = undefined;
        primary = scratch.ranges(4);
        inputs.addAll(List.of(primary));
        depth = scratch.ranges();
        fade = scratch.ranges();
        places = scratch.places;
        RenderTarget target = state.drawTarget();
        fixedPoint = contents.imageBits.ofFragments(target);
        depths = target.depth()
                .filter(unused -> state.get(StateTable.DEPTH_TEST))
                .map(image -> new DepthRanges(state, contents.imageBits.of(image, Channel.DEPTH)))
                .orElse(null);

        mappings = new TextureLookup[units.size()];
        List<Ranges[]> textureColors = new ArrayList<>();
        for (int set = 0; set < units.size(); set++) {
            TextureFilter filter = new TextureFilter(units.get(set), contents, scratch);
            mappings[set] = new TextureLookup(units.get(set), set, filter, undefined, scratch);
            textureColors.add(filter.color());
            inputs.addAll(List.of(filter.color()));
            sampled.addAll(filter.images());
        }
        feedback = target.color().filter(sampled::contains).isPresent();
        combiners = new CombinerRanges(units, primary, textureColors, scratch);
        fog = state.get(StateTable.FOG) ? new FogRanges(state, scratch) : null;
    }

    /** The images that its textures may read. */
    public List<Image> sampled() {
        return sampled;
    }

    public Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The depth of each fragment of a batch, if depths are tested. The primitives are by their position in the draw. */
    public Ranges depths(PixelBatch batch, IntFunction<Prepared> primitives) {
        for (int place = 0; place < batch.count && depths != null; place++) {
            primitives.apply(batch.primitives[place]).findDepth(batch, place);
        }
        return depth.resize(batch.count);
    }

    /** Their colours. Those of fragments that cannot be seen are arbitrary. */
    public Ranges[] colors(PixelBatch batch, IntFunction<Prepared> primitives, IntPredicate visible) {
        int count = batch.count;
        fade.resize(0);
        for (int from = 0, to; from < count; from = to) {
            to = from + 1;
            if (visible.test(from)) {
                while (to < count && batch.primitives[to] == batch.primitives[from] && visible.test(to)) {
                    to++;
                }
                primitives.apply(batch.primitives[from]).shade(batch, from, to);
            }
        }
        for (Ranges component : inputs) {
            component.resize(count);
        }
        combiners.combine(count);
        Ranges[] color = combiners.result();
        for (int channel = 0; channel < 4 && feedback; channel++) {
            color[channel].fill(count, 0, 1);
        }
        if (fog != null) {
            fog.apply(count, color);
        }
        if (fade.count > 0) {
            color[Rgba.ALPHA].product(color[Rgba.ALPHA], fade);
        }
        return color;
    }

    /** The shading of one primitive. */
    public final class Prepared {
        private final Footprint footprint;
        private final Interpolation interpolation;
        private final Interpolant[] colors = new Interpolant[4];

        /** What lighting and the conversion to fixed point may add to each component at a vertex. */
        private final Range[] errors = new Range[4];

        private final TextureLookup.Prepared[] textures = new TextureLookup.Prepared[mappings.length];
        private final FogRanges.@Nullable Prepared fogging;
        private final DepthRanges.@Nullable Prepared plane;
        private final boolean uniform;

        private Prepared(Footprint footprint) {
            this.footprint = footprint;
            interpolation = new Interpolation(footprint);
            for (int set = 0; set < textures.length; set++) {
                textures[set] = mappings[set].prepare(footprint);
            }
            fogging = fog == null ? null : fog.prepare(footprint, interpolation);
            plane = depths == null ? null : depths.prepare(footprint);
            boolean constant = textures.length == 0 && fog == null && (plane == null || plane.isConstant());
            for (int channel = 0; channel < 4; channel++) {
                colors[channel] = interpolation.of(
                        footprint.vertex(0).color(channel),
                        footprint.vertex(1).color(channel),
                        footprint.vertex(2).color(channel));
                errors[channel] = error(channel);
                constant &= colors[channel].isConstant();
            }
            uniform = constant;
        }

        /** Whether all fragments that are certain have the same ranges. */
        public boolean isUniform() {
            return uniform;
        }

        private void findDepth(PixelBatch batch, int place) {
            if (plane != null) {
                plane.at(
                        batch.x[place] - footprint.frame.originX(),
                        batch.y[place] - footprint.frame.originY(),
                        depth,
                        place);
            }
        }

        private void shade(PixelBatch batch, int from, int to) {
            places.select(batch, from, to, footprint.frame.originX(), footprint.frame.originY());
            interpolation.moveTo(places);
            for (int channel = 0; channel < 4; channel++) {
                findColor(colors[channel], errors[channel], primary[channel]);
            }
            for (TextureLookup.Prepared texture : textures) {
                texture.sample(places);
            }
            if (fogging != null) {
                fogging.findFactors(places);
            }
            for (int i = from; i < to && (footprint.smooth || footprint.fade.low < 1); i++) {
                double leastFade = footprint.smooth && batch.covered.get(i) == Possibility.MAY ? 0 : footprint.fade.low;
                if (leastFade < 1) {
                    if (fade.count == 0) {
                        fade.fill(batch.count, 1, 1);
                    }
                    fade.put(i, leastFade, footprint.fade.high);
                }
            }
        }

        private void findColor(Interpolant color, Range error, Ranges out) {
            if (color.isConstant()) {
                out.fill(
                        places.from,
                        places.to,
                        Range.clampLow(color.linear().low(0, 0) + error.low),
                        Range.clampHigh(color.linear().high(0, 0) + error.high));
                return;
            }
            interpolation.find(color, places, out);
            for (int i = places.from; i < places.to; i++) {
                out.put(i, Range.clampLow(out.low[i] + error.low), Range.clampHigh(out.high[i] + error.high));
            }
        }

        /** A colour that nothing changes is converted just once, which the per-fragment operations allow for. */
        private Range error(int channel) {
            Range error = new Range();
            if (undefined.anyColor()) {
                return error.set(-1, 1);
            }
            boolean constant = colors[channel].isConstant();
            boolean unchanged = constant && textures.length == 0 && fog == null && footprint.fade.low == 1;
            double lighting = undefined.lit() && channel != Rgba.ALPHA
                    ? Allowance.LIGHTING_ERROR.value() + footprint.fixedPoint.lighting()
                    : 0;
            double arithmetic = lighting + (constant ? 0 : Allowance.fixedPoint(footprint.fixedPoint));
            ComponentBits bits = fixedPoint[channel];
            for (int i = 0; i < 3; i++) {
                double value = footprint.vertex(i).color(channel);
                double low = Range.clampLow(value - arithmetic);
                double high = Range.clampHigh(value + arithmetic);
                error.include(
                        (unchanged ? low : bits.convertedLow(low)) - value,
                        (unchanged ? high : bits.convertedHigh(high)) - value);
            }
            return error;
        }
    }
}
