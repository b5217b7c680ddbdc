package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.frames.ReadFrame.Pixel;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The four rules for any way to rasterize a line of width 1, and how a wider one follows. Each frame counts the fragments of what it is judged for. */
public final class LineRules {
    public static final Rule DEVIATION = Rule.required(
            "picture.line-deviation",
            "Each fragment of a line lies within one pixel, in x and in y, of one that the diamond-exit rule gives.",
            ES.section("3.4.1"));
    public static final Rule COUNT = Rule.required(
            "picture.line-count",
            "A line has at most one fragment more or fewer than the diamond-exit rule gives.",
            ES.section("3.4.1"));
    public static final Rule THINNESS = Rule.required(
            "picture.line-thinness",
            "An x-major line has at most one fragment in a column, and a y-major line at most one in a row.",
            ES.section("3.4.1"));
    public static final Rule JOINT = Rule.required(
            "picture.line-joint",
            "Joined segments that run the same way along the same major axis neither repeat a fragment nor leave a gap.",
            ES.section("3.4.1"));

    public static final Rule REPLICATION = Rule.required(
            "picture.line-replication",
            "An aliased line has as many fragments in a column, or in a row if it is y-major, as its width rounded to a whole number from 1 up.",
            ES.section("3.4.2"));

    private LineRules() {}

    /** Rules 1 to 3. The ideal is that of any place to which an implementation with these subpixel bits can move the ends. */
    public static List<FrameViolation> judge(ReadFrame frame, Segment segment, int subpixelBits) {
        List<Segment> legal = segment.moved(Math.scalb(Allowance.SNAP_SUBPIXELS.value(), -subpixelBits));
        List<Set<Pixel>> ideals = legal.stream().map(Segment::diamondExit).toList();
        Set<Pixel> ideal = ideals.stream().flatMap(Set::stream).collect(Collectors.toSet());
        List<Pixel> drawn = frame.fragments();
        List<FrameViolation> violations = new ArrayList<>();
        List<Pixel> strays = drawn.stream()
                .filter(pixel -> ideal.stream().noneMatch(other -> isNear(pixel, other)))
                .toList();
        if (!strays.isEmpty()) {
            violations.add(
                    new FrameViolation(DEVIATION, "no fragment in " + strays.get(0), "a fragment", strays.size()));
        }
        int fewest = ideals.stream().mapToInt(Set::size).min().orElseThrow() - 1;
        int most = ideals.stream().mapToInt(Set::size).max().orElseThrow() + 1;
        if (drawn.size() < fewest || drawn.size() > most) {
            violations.add(new FrameViolation(
                    COUNT,
                    Math.max(fewest, 0) + " to " + most + " fragments",
                    drawn.size() + " fragments",
                    Math.max(fewest - drawn.size(), drawn.size() - most)));
        }
        if (legal.stream().allMatch(each -> crowded(drawn, each).isPresent())) {
            violations.add(new FrameViolation(
                    THINNESS,
                    "at most one fragment in "
                            + lane(segment, crowded(drawn, segment).orElseThrow()),
                    "more than one",
                    drawn.size()
                            - drawn.stream()
                                    .map(pixel -> major(segment, pixel))
                                    .distinct()
                                    .count()));
        }
        return violations;
    }

    /** Rules 1 to 3 let a line end early, or skip one column, so only columns that have a fragment are counted. */
    public static List<FrameViolation> judgeWidth(ReadFrame frame, Segment segment, int width) {
        Map<Integer, Long> counts = frame.fragments().stream()
                .collect(Collectors.groupingBy(pixel -> major(segment, pixel), TreeMap::new, Collectors.counting()));
        if (counts.isEmpty()) {
            return List.of(new FrameViolation(REPLICATION, "a line", "no fragment", width));
        }
        counts.values().removeIf(count -> count == width);
        long wrong = counts.values().stream()
                .mapToLong(count -> Math.abs(count - width))
                .sum();
        return counts.entrySet().stream()
                .limit(1)
                .map(lane -> new FrameViolation(
                        REPLICATION,
                        width + " fragments in " + lane(segment, lane.getKey()),
                        lane.getValue() + " fragments",
                        wrong))
                .toList();
    }

    /** Rule 4, for a segment and another that goes on from its end. A cut by a clip plane makes such a joint too. */
    public static List<FrameViolation> judgeJoint(Rule rule, ReadFrame frame, Segment first) {
        List<Pixel> repeated =
                frame.pixels().filter(pixel -> frame.hits(pixel) > 1).toList();
        if (!repeated.isEmpty()) {
            return List.of(new FrameViolation(
                    rule, "at most one fragment in " + repeated.get(0), "more than one", repeated.size()));
        }
        Set<Integer> filled =
                frame.fragments().stream().map(pixel -> major(first, pixel)).collect(Collectors.toSet());
        int joint = (int) Math.floor(first.isXMajor() ? first.toX() : first.toY());
        int[] gaps = IntStream.rangeClosed(joint - 1, joint + 1)
                .filter(place -> !filled.contains(place))
                .toArray();
        return IntStream.of(gaps)
                .limit(1)
                .mapToObj(place -> new FrameViolation(rule, "a fragment in " + lane(first, place), "none", gaps.length))
                .toList();
    }

    private static boolean isNear(Pixel one, Pixel other) {
        return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()))
                <= Allowance.LINE_DEVIATION.value();
    }

    /** The first column, or row, with two fragments. */
    private static Optional<Integer> crowded(List<Pixel> drawn, Segment segment) {
        Set<Integer> seen = new HashSet<>();
        return drawn.stream()
                .map(pixel -> major(segment, pixel))
                .filter(place -> !seen.add(place))
                .findFirst();
    }

    private static int major(Segment segment, Pixel pixel) {
        return segment.isXMajor() ? pixel.x() : pixel.y();
    }

    private static String lane(Segment segment, int place) {
        return (segment.isXMajor() ? "column " : "row ") + place;
    }
}
