package glassay.raster.fragment;

import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses the stages that give fragments their colour, up to and including fog (ES 1.1 figure 3.1). */
final class Shading {
    private final Weights weights;
    private final PrimaryColor primary;
    private final TextureMapping[] mappings;
    private final @Nullable Fog fog;
    private final int[][] color;

    Shading(
            ContextState state,
            FragmentStages stages,
            List<ActiveUnit> units,
            Program program,
            Span span,
            Gradients frame) {
        Scratch scratch = program.scratch;
        weights = new Weights(scratch, span, frame);
        primary = new PrimaryColor(state, scratch, frame, weights);
        mappings = new TextureMapping[units.size()];
        Map<Integer, int[][]> textures = new HashMap<>();
        for (int set = 0; set < mappings.length; set++) {
            ActiveUnit unit = units.get(set);
            mappings[set] = stages.mapping(scratch, frame, weights, unit, set);
            Sampler sampler = new Sampler(scratch, mappings[set], unit);
            program.add(sampler);
            textures.put(unit.number(), sampler.color());
        }
        int[][] textured = Combining.add(program, units, primary.color, textures);
        fog = state.get(StateTable.FOG) ? stages.fog(state, scratch, frame, weights) : null;
        color = fog == null ? textured : fog.add(program, textured);
    }

    /** Where the program leaves the colour. */
    int[][] color() {
        return color.clone();
    }

    boolean isPrimaryColor() {
        return mappings.length == 0 && fog == null;
    }

    /** Does the part of the work that needs the primitive, for those of its fragments that are in the span. */
    void interpolate(int from, int to) {
        weights.compute(from, to);
        primary.interpolate(from, to);
        for (TextureMapping mapping : mappings) {
            mapping.interpolate(from, to);
        }
        if (fog != null) {
            fog.interpolate(from, to);
        }
    }
}
