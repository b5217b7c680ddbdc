package glassay.envelope;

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
final class Shader {
    /** Where a fragment, or a pixel, has its depth after its four components of colour. */
    static final int DEPTH = 4;

    private final ContextState state;
    private final VertexDoubts doubts;
    private final Precision[] fixedPoint;
    private final Optional<Precision> depthBits;
    private final List<Mapping> mappings;
    private final Combiners combiners;
    private final boolean fogged;
    private final boolean feedback;
    private final Range[] primary = Range.several(4);
    private final Range[] fragment = Range.several(5);

    Shader(ContextState state, Contents contents, List<ActiveUnit> units, VertexDoubts doubts) {
        this.state = state;
        this.doubts = doubts;
        RenderTarget target = state.drawTarget();
        fixedPoint = contents.precisions.ofFragments(target);
        depthBits = target.depth()
                .filter(unused -> state.get(StateTable.DEPTH_TEST))
                .map(image -> contents.precisions.of(image, Channel.DEPTH));
        List<Filter> filters =
                units.stream().map(unit -> new Filter(unit, contents)).toList();
        feedback = filters.stream()
                .anyMatch(filter -> target.color().filter(filter::reads).isPresent());
        mappings = IntStream.range(0, units.size())
                .mapToObj(set -> new Mapping(units.get(set), set, filters.get(set), doubts))
                .toList();
        combiners = new Combiners(
                units, primary, mappings.stream().map(Mapping::color).toList());
        fogged = state.get(StateTable.FOG);
    }

    Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The shading of one primitive. */
    final class Prepared {
        private final Footprint footprint;
        private final Interpolant[] colors = new Interpolant[4];

        /** What lighting and the conversion to fixed point may add to each component at a vertex. */
        private final Range[] errors = Range.several(4);

        private final Mapping.Prepared[] textures;
        private final @Nullable Fogging fog;
        private final @Nullable Depths depths;
        private final boolean uniform;

        private Prepared(Footprint footprint) {
            this.footprint = footprint;
            textures =
                    mappings.stream().map(mapping -> mapping.prepare(footprint)).toArray(Mapping.Prepared[]::new);
            fog = fogged ? new Fogging(state, footprint) : null;
            depths = depthBits.map(bits -> new Depths(state, footprint, bits)).orElse(null);
            Arrays.setAll(colors, channel -> new Interpolant(footprint, vertex -> vertex.color(channel)));
            Arrays.setAll(errors, this::error);
            uniform = textures.length == 0
                    && fog == null
                    && (depths == null || depths.isConstant())
                    && Arrays.stream(colors).allMatch(Interpolant::isConstant);
        }

        /** Whether all fragments that are certain have the same ranges. */
        boolean isUniform() {
            return uniform;
        }

        /** The ranges of the fragment at a pixel, which hold until the next one is shaded. */
        Range[] shade(int column, int row, Chance covered) {
            double x = column + 0.5 - footprint.frame.originX();
            double y = row + 0.5 - footprint.frame.originY();
            for (int channel = 0; channel < 4; channel++) {
                Range color = colors[channel].at(x, y, primary[channel]);
                color.set(color.low + errors[channel].low, color.high + errors[channel].high)
                        .clamp();
            }
            for (Mapping.Prepared texture : textures) {
                texture.sample(x, y);
            }
            Range[] textured = combiners.combine();
            for (int channel = 0; channel < 4; channel++) {
                fragment[channel].set(feedback ? 0 : textured[channel].low, feedback ? 1 : textured[channel].high);
            }
            if (fog != null) {
                fog.apply(x, y, fragment);
            }
            Range alpha = fragment[Rgba.ALPHA];
            alpha.set(
                    footprint.smooth && covered == Chance.MAY ? 0 : alpha.low * footprint.fade.low,
                    alpha.high * footprint.fade.high);
            if (depths != null) {
                depths.at(x, y, fragment[DEPTH]);
            }
            return fragment;
        }

        /** A colour that nothing changes is converted just once, which the per-fragment operations allow for. */
        private Range error(int channel) {
            Range error = new Range();
            if (doubts.anyColor()) {
                return error.set(-1, 1);
            }
            boolean unchanged =
                    colors[channel].isConstant() && textures.length == 0 && fog == null && footprint.fade.is(1);
            double lighting = doubts.lit() && channel != Rgba.ALPHA ? Allowance.LIGHTING_ERROR.value() : 0;
            Range converted = new Range();
            for (Vertex vertex : footprint.frame.vertices()) {
                double value = vertex.color(channel);
                converted.set(value).widen(lighting).clamp();
                if (!unchanged) {
                    fixedPoint[channel].convert(converted);
                }
                error.include(converted.low - value, converted.high - value);
            }
            return error;
        }
    }
}
