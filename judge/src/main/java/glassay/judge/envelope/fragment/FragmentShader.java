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
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.judge.envelope.texture.TextureFilter;
import glassay.judge.envelope.texture.TextureLookup;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.RenderTarget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives fragments their ranges of colour and depth, up to and including antialiasing (ES 1.1 figure 3.1). */
public final class FragmentShader {
    private final ContextState state;
    private final UndefinedAttributes undefined;
    private final ComponentBits[] fixedPoint;
    private final Optional<ComponentBits> depthBits;
    private final List<TextureLookup> mappings;
    private final CombinerRanges combiners;
    private final boolean fogged;
    private final boolean feedback;
    private final Ranges[] primary;
    private final Ranges depth;
    private final Interpolation interpolation;
    private final Ranges fogFactor;
    private final Ranges spare;

    public FragmentShader(
            ContextState state,
            RangeImages contents,
            List<ActiveUnit> units,
            UndefinedAttributes undefined,
            ScratchBuffers scratch) {
        primary = scratch.ranges(4);
        depth = scratch.ranges();
        interpolation = new Interpolation(scratch);
        fogFactor = scratch.ranges();
        spare = scratch.ranges();
        this.state = state;
        this.undefined = undefined;
        RenderTarget target = state.drawTarget();
        fixedPoint = contents.imageBits.ofFragments(target);
        depthBits = target.depth()
                .filter(unused -> state.get(StateTable.DEPTH_TEST))
                .map(image -> contents.imageBits.of(image, Channel.DEPTH));
        List<TextureFilter> filters = units.stream()
                .map(unit -> new TextureFilter(unit, contents, scratch))
                .toList();
        feedback = filters.stream()
                .anyMatch(filter -> target.color().filter(filter::reads).isPresent());
        mappings = IntStream.range(0, units.size())
                .mapToObj(set -> new TextureLookup(units.get(set), set, filters.get(set), undefined, scratch))
                .toList();
        combiners = new CombinerRanges(
                units, primary, mappings.stream().map(TextureLookup::color).toList(), scratch);
        fogged = state.get(StateTable.FOG);
    }

    /** Where shading leaves the colours. */
    public Ranges[] color() {
        return combiners.result();
    }

    /** Where shading leaves the depths, if they are tested. */
    public Ranges depth() {
        return depth;
    }

    public Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The shading of one primitive. */
    public final class Prepared {
        private final Footprint footprint;
        private final Interpolant[] colors = new Interpolant[4];

        /** What lighting and the conversion to fixed point may add to each component at a vertex. */
        private final Range[] errors = new Range[4];

        private final TextureLookup.Prepared[] textures;
        private final @Nullable FogRanges fog;
        private final @Nullable DepthRanges depths;
        private final boolean uniform;

        private Prepared(Footprint footprint) {
            this.footprint = footprint;
            textures =
                    mappings.stream().map(mapping -> mapping.prepare(footprint)).toArray(TextureLookup.Prepared[]::new);
            fog = fogged ? new FogRanges(state, footprint) : null;
            depths = depthBits
                    .map(bits -> new DepthRanges(state, footprint, bits))
                    .orElse(null);
            Arrays.setAll(colors, channel -> Interpolant.of(footprint, vertex -> vertex.color(channel)));
            Arrays.setAll(errors, this::error);
            uniform = textures.length == 0
                    && fog == null
                    && (depths == null || depths.isConstant())
                    && Arrays.stream(colors).allMatch(Interpolant::isConstant);
        }

        /** Whether all fragments that are certain have the same ranges. */
        public boolean isUniform() {
            return uniform;
        }

        /** Finds the fragment at each pixel of a batch. */
        public void shade(PixelBatch batch, Possibility covered) {
            PixelCenters places = interpolation.begin(batch, footprint);
            for (int channel = 0; channel < 4; channel++) {
                interpolate(places, colors[channel], errors[channel], primary[channel]);
            }
            for (TextureLookup.Prepared texture : textures) {
                texture.sample(places);
            }
            combiners.combine(batch.count);
            Ranges[] color = color();
            for (int channel = 0; channel < 4 && feedback; channel++) {
                color[channel].fill(batch.count, 0, 1);
            }
            if (fog != null) {
                fog.apply(interpolation, fogFactor, spare, color);
            }
            double leastFade = footprint.smooth && covered == Possibility.MAY ? 0 : footprint.fade.low;
            if (leastFade < 1) {
                color[Rgba.ALPHA].scale(leastFade, footprint.fade.high);
            }
            if (depths != null) {
                depths.at(places, depth);
            }
        }

        private void interpolate(PixelCenters places, Interpolant color, Range error, Ranges out) {
            if (color.isConstant()) {
                out.fill(places.count, color.linear().at(0, 0).plus(error).clamp());
            } else {
                interpolation.find(color, out).plus(error.low, error.high).clamp();
            }
        }

        /** A colour that nothing changes is converted just once, which the per-fragment operations allow for. */
        private Range error(int channel) {
            Range error = new Range();
            if (undefined.anyColor()) {
                return error.set(-1, 1);
            }
            boolean unchanged =
                    colors[channel].isConstant() && textures.length == 0 && fog == null && footprint.fade.low == 1;
            double lighting = undefined.lit() && channel != Rgba.ALPHA
                    ? Allowance.LIGHTING_ERROR.value() + footprint.fixedPoint.lighting()
                    : 0;
            double arithmetic =
                    lighting + (colors[channel].isConstant() ? 0 : Allowance.fixedPoint(footprint.fixedPoint));
            List<Vertex> vertices = footprint.frame.vertices();
            Ranges converted = spare.resize(vertices.size());
            for (int i = 0; i < vertices.size(); i++) {
                double value = vertices.get(i).color(channel);
                converted.put(i, Range.clampLow(value - arithmetic), Range.clampHigh(value + arithmetic));
            }
            if (!unchanged) {
                fixedPoint[channel].convert(converted);
            }
            for (int i = 0; i < vertices.size(); i++) {
                double value = vertices.get(i).color(channel);
                error.include(converted.low[i] - value, converted.high[i] - value);
            }
            return error;
        }
    }
}
