package glassay.catalogue.primitive;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.Segment;
import glassay.state.Limit;
import java.util.Arrays;
import java.util.List;

/** Lines of width 1 in every direction, with their ends at different places within a pixel. */
public final class LineChecks {
    /** A pixel's centre, two places in its diamond, and two outside it. */
    private static final List<Offset> PLACES = List.of(
            new Offset(0.5f, 0.5f),
            new Offset(0.25f, 0.5f),
            new Offset(0.625f, 0.6875f),
            new Offset(0, 0),
            new Offset(0.875f, 0.1875f));

    private static final int MIDDLE = PixelChecks.SIDE / 2;

    private record Offset(float x, float y) {
        /** The same in another of the eight octants. */
        Offset turned(int octant) {
            Offset mirrored = new Offset((octant & 1) == 0 ? x : -x, (octant & 2) == 0 ? y : -y);
            return (octant & 4) == 0 ? mirrored : new Offset(mirrored.y, mirrored.x);
        }
    }

    private LineChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addFrames("lines.segments", List.of(LineRules.DEVIATION, LineRules.COUNT, LineRules.THINNESS), checks -> {
            int bits = checks.profile().limit(Limit.SUBPIXEL_BITS);
            List<Offset> runs =
                    List.of(new Offset(12, 0), new Offset(11, 3), new Offset(9, 7), new Offset(8, 8), new Offset(3, 1));
            for (int octant = 0; octant < 8; octant++) {
                for (int i = 0; i < runs.size(); i++) {
                    Offset run = runs.get(i).turned(octant);
                    Offset start = PLACES.get((octant + i) % PLACES.size());
                    Offset end = PLACES.get((2 * octant + i) % PLACES.size());
                    float[] ends = {MIDDLE + start.x, MIDDLE + start.y, MIDDLE + run.x + end.x, MIDDLE + run.y + end.y};
                    checks.count(
                            Arrays.toString(ends),
                            gl -> gl.draw(GL_LINES, 2, ends),
                            frame -> LineRules.judge(frame, first(ends), bits));
                }
            }
        });

        cases.addFrames("lines.joints", List.of(LineRules.JOINT), checks -> {
            for (int octant = 0; octant < 8; octant++) {
                for (Offset place : PLACES) {
                    // Not whole pixels, so that the first segment starts elsewhere in its pixel than it ends.
                    Offset before = new Offset(-10.75f, -4.25f).turned(octant);
                    Offset after = new Offset(10, PLACES.indexOf(place) % 2 == 0 ? -6 : 2).turned(octant);
                    float x = MIDDLE + place.x;
                    float y = MIDDLE + place.y;
                    float[] strip = {x + before.x, y + before.y, x, y, x + after.x, y + after.y};
                    joint(checks, "the strip ", GL_LINE_STRIP, strip);
                    joint(checks, "the separate lines ", GL_LINES, strip[0], strip[1], x, y, x, y, strip[4], strip[5]);
                }
            }
        });
    }

    private static void joint(PixelChecks checks, String name, int mode, float... positions) {
        String label = name + Arrays.toString(positions);
        checks.count(label, gl -> gl.draw(mode, 2, positions), frame -> LineRules.judgeJoint(frame, first(positions)));
    }

    private static Segment first(float[] positions) {
        return new Segment(positions[0], positions[1], positions[2], positions[3]);
    }
}
