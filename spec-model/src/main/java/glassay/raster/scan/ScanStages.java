package glassay.raster.scan;

import glassay.raster.fragment.FragmentStages;
import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Sample;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.List;

/** Makes the stages whose coverage rules ES 1.1 leaves to the implementation. */
public class ScanStages {
    public final FragmentStages fragment;

    public ScanStages(FragmentStages fragment) {
        this.fragment = fragment;
    }

    ScanConverter converter(ContextState state, List<ActiveUnit> units, ScanTarget target) {
        return new ScanConverter(state, units, target);
    }

    RegionScan regions(Fragments fragments, Bounds bounds, Sample[] samples) {
        return new RegionScan(fragments, bounds, samples);
    }
}
