package glassay.catalogue.primitive;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.frames.ReadFrame.Pixel;
import glassay.judge.frames.Seams;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.state.Limit;
import glassay.state.value.Box;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square that is put together from triangles, or from the two sides of a clip plane. */
public final class SeamChecks {
    private static final Box AREA = new Box(2, 2, 28, 28);

    private record Point(float x, float y) {}

    /** Where the square is cut along each axis: at pixel centres, at pixel corners, and just off both. */
    private static final List<List<Float>> CUTS = List.of(
            List.of(2f, 6.5f, 12.5f, 18.5f, 24.5f, 30f),
            List.of(2f, 9f, 16f, 23f, 30f),
            List.of(2f, 7.501f, 7.53f, 15.47f, 22.03f, 30f));

    private SeamChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        // Vertices with one x, one y or both stay so however they are rounded. All these lie on the centres of pixels.
        cases.addFrames("seams.no-area", PrimitivePictureRules.NO_AREA, checks -> {
            for (float[] vertices : List.of(
                    new float[] {2.5f, 4.5f, 29.5f, 4.5f, 11.5f, 4.5f},
                    new float[] {7.5f, 1.5f, 7.5f, 30.5f, 7.5f, 12.5f},
                    new float[] {3.5f, 3.5f, 3.5f, 3.5f, 27.5f, 27.5f, 27.5f, 27.5f},
                    new float[] {9.5f, 9.5f, 9.5f, 9.5f, 9.5f, 9.5f})) {
                checks.compare(
                        "a strip of " + Arrays.toString(vertices),
                        PixelChecks.frame(Colors.BLACK, gl -> {}),
                        PixelChecks.frame(Colors.BLACK, gl -> gl.draw(GL_TRIANGLE_STRIP, 2, vertices)));
            }
        });

        cases.addFrames("seams.shared-edges", Seams.SHARED_EDGE, checks -> {
            for (List<Float> cuts : CUTS) {
                String name = " cut at " + cuts;
                for (Point hub : List.of(new Point(16, 16), new Point(15.5f, 12.5f))) {
                    figure(checks, "a fan about " + hub.x + name, GL_TRIANGLE_FAN, List.of(fan(hub, cuts)));
                }
                List<List<Point>> rows = IntStream.range(1, cuts.size())
                        .mapToObj(row -> cuts.stream()
                                .flatMap(x -> Stream.of(new Point(x, cuts.get(row - 1)), new Point(x, cuts.get(row))))
                                .toList())
                        .toList();
                figure(checks, "a strip for each row" + name, GL_TRIANGLE_STRIP, rows);
                List<List<Point>> triangles = rows.stream()
                        .flatMap(
                                row -> IntStream.range(2, row.size()).mapToObj(last -> row.subList(last - 2, last + 1)))
                        .toList();
                figure(checks, "a draw for each triangle" + name, GL_TRIANGLES, triangles);
                List<Point> mesh = triangles.stream().flatMap(List::stream).toList();
                figure(checks, "a mesh of both windings" + name, GL_TRIANGLES, List.of(mesh));
            }
        });

        // The first three planes run through pixel centres.
        cases.addFrames("seams.clip-planes", Seams.COMPLEMENTARY, checks -> {
            for (List<Float> plane : List.of(
                    List.of(1f, 0f, 0f, -12.5f),
                    List.of(0f, 1f, 0f, -20.5f),
                    List.of(1f, 1f, 0f, -27f),
                    List.of(0.8f, -0.37f, 0f, -5.1f),
                    List.of(0.02f, 0.05f, 1f, -1.1f))) {
                Consumer<ScriptBuilder> halves =
                        gl -> gl.with(GL_CLIP_PLANE0, () -> List.of(1, -1).forEach(sign -> side(gl, plane, sign)));
                checks.count(
                        "the plane " + plane, halves, frame -> Seams.judge(Seams.COMPLEMENTARY, frame, AREA, Set.of()));
            }
        });
    }

    private static void side(ScriptBuilder gl, List<Float> plane, int sign) {
        float[] equation = {sign * plane.get(0), sign * plane.get(1), sign * plane.get(2), sign * plane.get(3)};
        gl.glClipPlanef(GL_CLIP_PLANE0, equation, 0);
        gl.draw(GL_TRIANGLE_STRIP, 3, 2, 2, -0.5f, 30, 2, 0.5f, 2, 30, -0.5f, 30, 30, 0.5f);
    }

    private static List<Point> fan(Point hub, List<Float> cuts) {
        List<Point> points = new ArrayList<>(List.of(hub));
        List<Float> backwards = new ArrayList<>(cuts);
        Collections.reverse(backwards);
        float low = cuts.get(0);
        float high = backwards.get(0);
        cuts.forEach(x -> points.add(new Point(x, low)));
        cuts.stream().skip(1).forEach(y -> points.add(new Point(high, y)));
        backwards.stream().skip(1).forEach(x -> points.add(new Point(x, high)));
        backwards.stream().skip(1).forEach(y -> points.add(new Point(low, y)));
        return points;
    }

    private static void figure(PixelChecks checks, String label, int mode, List<List<Point>> draws) {
        double snap = Math.scalb(Allowance.SNAP_SUBPIXELS.value(), -checks.limit(Limit.SUBPIXEL_BITS));
        Set<Pixel> corners = draws.stream()
                .flatMap(List::stream)
                .filter(point -> Math.abs(point.x % 1 - 0.5) <= snap && Math.abs(point.y % 1 - 0.5) <= snap)
                .map(point -> new Pixel((int) point.x, (int) point.y))
                .collect(Collectors.toSet());
        checks.count(
                label,
                gl -> draws.forEach(points -> {
                    FloatBuffer positions = FloatBuffer.allocate(2 * points.size());
                    points.forEach(point -> positions.put(point.x).put(point.y));
                    gl.draw(mode, 2, positions.array());
                }),
                frame -> Seams.judge(Seams.SHARED_EDGE, frame, AREA, corners));
    }
}
