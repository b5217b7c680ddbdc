package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** Finds the data of a primitive at the pixels of a batch. They all have the same divisors, which are found once. */
public final class Interpolation {
    private final PixelCenters places;
    private final Divisors oneOverW;
    private final Ranges corrected;
    private boolean divisorsFound;

    public Interpolation(ScratchBuffers scratch) {
        places = scratch.places();
        oneOverW = new Divisors(scratch);
        corrected = scratch.ranges();
    }

    /** Starts on other pixels or another primitive. */
    public PixelCenters begin(PixelBatch batch, Footprint footprint) {
        batch.measure(footprint.frame, places);
        divisorsFound = false;
        return places;
    }

    public Ranges find(Interpolant datum, Ranges out) {
        datum.linear().at(places, out);
        if (!datum.hasPerspective()) {
            return out;
        }
        if (!divisorsFound) {
            oneOverW.set(datum.oneOverW(), places, 0);
            divisorsFound = true;
        }
        return out.include(oneOverW.divide(datum.overW().at(places, corrected)));
    }
}
