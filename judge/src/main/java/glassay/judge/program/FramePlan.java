package glassay.judge.program;

import glassay.judge.picture.KnownImages;
import glassay.script.trace.Survey;
import java.util.BitSet;

/**
 * Which frames of a trace to judge.
 *
 * @param pictured those whose pictures are judged
 * @param drawn those that the model must draw for them
 */
public record FramePlan(int first, int last, BitSet pictured, BitSet drawn) {
    /** Frames from {@code first} to {@code last}, with the pictures that they have among {@code pictures}. */
    public static FramePlan of(Survey survey, int first, int last, BitSet pictures) {
        BitSet pictured = survey.reads();
        pictured.and(pictures);
        pictured.clear(0, first);
        pictured = pictured.get(0, (int) Math.min(Integer.MAX_VALUE, last + 1L));
        return new FramePlan(first, last, pictured, survey.framesBehind(pictured));
    }

    /** The pictures of some frames, and no more than they need. */
    public static FramePlan of(Survey survey, BitSet pictures) {
        return of(survey, pictures.nextSetBit(0), pictures.length() - 1, pictures);
    }

    KnownImages.Scope scope(int frame) {
        if (drawn.get(frame)) {
            return KnownImages.Scope.ALL;
        }
        return frame < pictured.length() ? KnownImages.Scope.OBJECTS : KnownImages.Scope.NONE;
    }
}
