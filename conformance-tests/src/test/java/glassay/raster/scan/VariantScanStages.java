package glassay.raster.scan;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.fragment.VariantFragmentStages;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Fraction;
import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import java.util.List;

/** The scan conversion of a {@link Variant}. */
public final class VariantScanStages extends ScanStages {
    private final Variant variant;

    public VariantScanStages(Variant variant) {
        super(new VariantFragmentStages(variant));
        this.variant = variant;
    }

    @Override
    ScanConverter converter(ContextState state, List<ActiveUnit> units, ScanTarget target) {
        return new VariantScanConverter(variant, state, units, target);
    }

    @Override
    RegionScan regions(Fragments fragments, Bounds bounds, Sample[] samples) {
        return new RegionScan(fragments, bounds, samples) {
            @Override
            void smooth(Region region) {
                if (variant.has(Deviation.HARD_SMOOTH_EDGES)) {
                    sample(region, Fraction.ONE);
                } else {
                    super.smooth(region);
                }
            }

            @Override
            long firstSample(double origin, double distance) {
                return variant.has(Deviation.TOP_RIGHT_FILL)
                        ? 1 - super.firstSample(-origin, -distance)
                        : super.firstSample(origin, distance);
            }
        };
    }
}
