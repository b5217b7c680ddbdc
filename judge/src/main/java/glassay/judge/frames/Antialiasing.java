package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.finding.PixelError;
import glassay.judge.frames.ReadFrame.Pixel;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What holds for any way to compute the coverage of a smooth point or line. Hard edges are one such way. The green of a
 * frame is the coverage of the one primitive in it.
 */
public final class Antialiasing {
    public static final Rule MONOTONIC = Rule.required(
            "picture.coverage-monotonic",
            "If a smooth point or line covers all of one pixel that it covers of another, the first has no less coverage.",
            ES.section("3.2"));
    public static final Rule LOCAL = Rule.required(
            "picture.coverage-local",
            "The coverage of a smooth point or line depends on where a pixel lies in the primitive, not in the window.",
            ES.section("3.2"));
    public static final Rule PRESENT = Rule.required(
            "picture.coverage-present",
            "A pixel whose centre lies half a pixel or more inside a smooth point or line has some coverage.",
            ES.section("3.3.1 and 3.4.2")
                    .inferred(
                            "Width 1 must be provided, and no approximation of a coverage of three quarters or more is zero."));
    public static final Rule AFTER_TEXTURING = Rule.required(
            "picture.coverage-after-texturing",
            "The coverage of a smooth point or line multiplies the alpha that texturing gave.",
            ES.section("3.9"));

    /** Pixels so near an end of a line are not judged, because the end bears on them too. */
    private static final double END_MARGIN = 2;

    private Antialiasing() {}

    /** Judges a line along its axis, or a point, whose axis has no length. */
    public static List<FrameViolation> judge(
            ReadFrame frame, Segment axis, double width, int subpixelBits, int greenBits) {
        double snap = Math.sqrt(2) * Math.scalb(Allowance.SNAP_SUBPIXELS.value(), -subpixelBits);
        // Two equal coverages may fall on either side of a level.
        int noise = 2 * frame.tolerance() + 0xFF / ((1 << greenBits) - 1) + 1;
        List<Place> places = frame.pixels()
                .filter(pixel -> axis.isBeside(pixel.x() + 0.5, pixel.y() + 0.5, END_MARGIN))
                .map(pixel -> Place.of(pixel, axis, frame.green(pixel)))
                .filter(place -> place.distance < width / 2 + 2)
                .toList();
        List<FrameViolation> violations = new ArrayList<>();
        List<Place> empty = places.stream()
                .filter(place -> place.distance + 0.5 <= width / 2 && place.coverage == 0)
                .toList();
        if (!empty.isEmpty()) {
            violations.add(new FrameViolation(PRESENT, "some coverage in " + empty.get(0).pixel, "none", empty.size()));
        }
        for (Place outer : places) {
            for (Place inner : places) {
                if (outer.coverage > inner.coverage + noise && outer.isBeyond(inner, 2 * snap)) {
                    violations.add(new FrameViolation(
                            MONOTONIC,
                            "no more coverage in " + outer.pixel + " than the " + inner.coverage + " of " + inner.pixel,
                            String.valueOf(outer.coverage),
                            PixelError.of(1, outer.coverage - inner.coverage)));
                    return violations;
                }
            }
        }
        return violations;
    }

    /** A pixel, and how far its centre and its corners are from the axis. */
    private record Place(Pixel pixel, int coverage, double distance, List<Double> corners) {
        static Place of(Pixel pixel, Segment axis, int coverage) {
            List<Double> corners = IntStream.range(0, 4)
                    .mapToObj(corner -> axis.distance(pixel.x() + corner % 2, pixel.y() + corner / 2))
                    .toList();
            return new Place(pixel, coverage, axis.distance(pixel.x() + 0.5, pixel.y() + 0.5), corners);
        }

        /**
         * If each corner is farther out than the other pixel's, so is each point between them. Then the other is covered
         * wherever this one is, at any width.
         */
        boolean isBeyond(Place other, double margin) {
            return IntStream.range(0, 4).allMatch(corner -> corners.get(corner) > other.corners.get(corner) + margin);
        }
    }
}
