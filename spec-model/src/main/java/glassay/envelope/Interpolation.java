package glassay.envelope;

/** Finds the data of a primitive at the pixels of a batch. They all have the same divisors, which are found once. */
final class Interpolation {
    private final Places places;
    private final Divisors oneOverW;
    private final Ranges corrected;
    private boolean divisorsFound;

    Interpolation(Scratch scratch) {
        places = scratch.places();
        oneOverW = new Divisors(scratch);
        corrected = scratch.ranges();
    }

    /** Starts on other pixels or another primitive. */
    Places begin(Batch batch, Footprint footprint) {
        batch.measure(footprint.frame, places);
        divisorsFound = false;
        return places;
    }

    Ranges find(Interpolant datum, Ranges out) {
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
