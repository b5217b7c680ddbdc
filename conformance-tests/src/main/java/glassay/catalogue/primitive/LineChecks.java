package glassay.catalogue.primitive;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.Seams;
import glassay.judge.frames.Segment;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Aliased lines in every direction, with their ends at different places within a pixel. */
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
            int bits = checks.limit(Limit.SUBPIXEL_BITS);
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

        cases.addFrames("lines.joints", LineRules.JOINT, checks -> {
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

        cases.showing(PrimitivePictureRules.LINE_WIDTH).addFrames("lines.columns", LineRules.REPLICATION, checks -> {
            List<Float> widths = List.of(0.3f, 1.4f, 1.6f, 2.4f, 2.6f, 4f, 5f, 8f);
            float largest = checks.largest(Limit.ALIASED_LINE_WIDTH_RANGE);
            for (int octant = 0; octant < 8; octant++) {
                for (int i = octant % 2; i < widths.size(); i += 2) {
                    float width = widths.get(i);
                    float[] ends =
                            across(new Offset(9, octant % 4 < 2 ? 7 : 2).turned(octant), PLACES.get(i % PLACES.size()));
                    int whole = (int) Math.max(1, Math.min(Math.round(width), largest));
                    checks.count(
                            Arrays.toString(ends) + " at width " + width,
                            gl -> {
                                gl.glLineWidth(width);
                                gl.draw(GL_LINES, 2, ends);
                            },
                            frame -> LineRules.judgeWidth(frame, first(ends), whole));
                }
            }
        });

        cases.showing(TransformPictureRules.CLIPPING).addFrames("seams.clipped-lines", Seams.COMPLEMENTARY, checks -> {
            for (int octant = 0; octant < 8; octant++) {
                Offset place = PLACES.get(octant % PLACES.size());
                float[] ends = across(new Offset(10, 3).turned(octant), place);
                Segment half = new Segment(ends[0], ends[1], MIDDLE + place.x, MIDDLE + place.y);
                Consumer<ScriptBuilder> halves = gl -> List.of(1, -1).forEach(sign -> {
                    gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, sign, 0}, 0);
                    gl.with(
                            GL_CLIP_PLANE0,
                            () -> gl.draw(GL_LINES, 3, ends[0], ends[1], -0.5f, ends[2], ends[3], 0.5f));
                });
                checks.count(
                        Arrays.toString(ends), halves, frame -> LineRules.judgeJoint(Seams.COMPLEMENTARY, frame, half));
            }
        });
    }

    /** The ends of a line whose middle lies at some place of the frame's middle pixel. */
    private static float[] across(Offset half, Offset place) {
        float x = MIDDLE + place.x;
        float y = MIDDLE + place.y;
        return new float[] {x - half.x, y - half.y, x + half.x, y + half.y};
    }

    private static void joint(PixelChecks checks, String name, int mode, float... positions) {
        String label = name + Arrays.toString(positions);
        checks.count(
                label,
                gl -> gl.draw(mode, 2, positions),
                frame -> LineRules.judgeJoint(LineRules.JOINT, frame, first(positions)));
    }

    private static Segment first(float[] positions) {
        return new Segment(positions[0], positions[1], positions[2], positions[3]);
    }
}
