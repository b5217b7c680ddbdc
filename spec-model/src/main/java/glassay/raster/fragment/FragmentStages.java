package glassay.raster.fragment;

import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Quantizer;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.Optional;

/** Makes the stages whose arithmetic ES 1.1 leaves to the implementation. */
public class FragmentStages {
    /** Nothing where it is enough to keep the leading bits of the nearest byte. */
    public Optional<Quantizer> quantizer(ColorDepth depth, boolean dither) {
        return dither && depth.isNarrow() ? Optional.of(Quantizer.dithering(depth)) : Optional.empty();
    }

    TextureMapping mapping(Scratch scratch, Gradients frame, Weights weights, ActiveUnit unit, int set) {
        return new TextureMapping(scratch, frame, weights, unit, set);
    }

    Fog fog(ContextState state, Scratch scratch, Gradients frame, Weights weights) {
        return new Fog(state, scratch, frame, weights);
    }
}
