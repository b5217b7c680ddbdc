package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.frames.ReadFrame.Pixel;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.List;
import java.util.Set;

/** Pieces that make up an area must cover each of its pixels once. */
public final class Seams {
    public static final Rule SHARED_EDGE = Rule.required(
            "picture.shared-edge",
            "A pixel whose centre lies on an edge that two triangles share gets a fragment from exactly one of them.",
            ES.section("3.5.1"));
    public static final Rule COMPLEMENTARY = Rule.required(
            "picture.clip-complement",
            "Drawing with a clip plane and then with its negation misses no pixel and draws none twice.",
            ES.section("2.11"));

    private Seams() {}

    /**
     * Judges a frame that counts fragments.
     *
     * @param corners the pixels with a vertex at their centre. The texts speak only of two triangles on one edge.
     */
    public static List<FrameViolation> judge(Rule rule, ReadFrame frame, Box area, Set<Pixel> corners) {
        List<Pixel> wrong = frame.pixels()
                .filter(pixel -> pixel.x() >= area.x() && pixel.x() < area.x() + area.width())
                .filter(pixel -> pixel.y() >= area.y() && pixel.y() < area.y() + area.height())
                .filter(pixel -> frame.hits(pixel) != 1 && !corners.contains(pixel))
                .toList();
        if (wrong.isEmpty()) {
            return List.of();
        }
        long cracks = wrong.stream().filter(pixel -> frame.hits(pixel) == 0).count();
        return List.of(new FrameViolation(
                rule,
                "one fragment in " + wrong.get(0),
                frame.hits(wrong.get(0)) + " fragments; in all, " + cracks + " missed and " + (wrong.size() - cracks)
                        + " drawn again",
                wrong.size()));
    }
}
