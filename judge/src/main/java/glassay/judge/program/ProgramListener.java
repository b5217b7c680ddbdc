package glassay.judge.program;

import glassay.judge.finding.Finding;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.trace.Place;
import glassay.state.image.Image;
import java.util.List;
import java.util.Set;

/** Told what a {@link ProgramJudge} finds about the implementation, in the frames of its plan. */
public interface ProgramListener {
    /** A failure or a warning that is not about pixels. {@code features} is the method with its tokens. */
    default void wrongCall(Place place, String features, Finding finding) {}

    /** The model's colour buffer for the next {@link #picture}. */
    default void read(Place place, Image color) {}

    /**
     * A picture, or a read of the program's own.
     *
     * @param open the rules by which some of its pixels may have any colour
     */
    default void picture(Place place, List<Finding> faults, PixelShare share, Set<Rule> open) {}

    /** A draw or a clear, with the model's colour buffer after it. */
    default void drawn(Place place, Call call, Image color) {}

    /**
     * A call that is not judged, or after which something is not.
     *
     * @param isFinal whether nothing more is judged in its context
     */
    default void unjudged(Place place, String method, String reason, boolean isFinal) {}
}
