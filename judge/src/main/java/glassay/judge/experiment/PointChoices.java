package glassay.judge.experiment;

import static glassay.api.Gles.*;

import glassay.script.recording.Recording;
import glassay.state.Limit;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds the two choices about points. Each counts as made only if a change of state leaves a visible point exactly as it was.
 * Any other effect is held to the reference's choice.
 */
public final class PointChoices {
    private static final int MIDDLE = Experiment.SIDE / 2;

    private PointChoices() {}

    /** Whether the fade threshold has an effect (ES 1.1 §3.3). The surface must be multisampled. */
    public static boolean fades(Experiment experiment) {
        Consumer<Recording> point = gl -> {
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            draw(gl, MIDDLE, Math.min(4, gl.capabilities().limit(Limit.SMOOTH_POINT_SIZE_RANGE, 1)));
        };
        Consumer<Recording> threshold = gl -> gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 12);
        return !alike(experiment, point, threshold.andThen(point));
    }

    /** Whether the largest sprite ends where one of the largest smooth size does (§3.3.1). */
    public static boolean clampsSprites(Experiment experiment) {
        float smooth = experiment.capabilities().limit(Limit.SMOOTH_POINT_SIZE_RANGE, 1);
        float aliased = experiment.capabilities().limit(Limit.ALIASED_POINT_SIZE_RANGE, 1);
        // The right edge of the smaller sprite runs through the middle of the frame.
        int x = MIDDLE - (int) (smooth / 2);
        Consumer<Recording> sprite = gl -> gl.glEnable(GL_POINT_SPRITE_OES);
        return aliased >= smooth + 2
                && alike(
                        experiment,
                        sprite.andThen(gl -> draw(gl, x, smooth)),
                        sprite.andThen(gl -> draw(gl, x, aliased)));
    }

    private static boolean alike(Experiment experiment, Consumer<Recording> one, Consumer<Recording> other) {
        Optional<int[]> visible = experiment
                .frame(one)
                .filter(colors -> Arrays.stream(colors).distinct().count() > 1);
        return visible.isPresent()
                && experiment
                        .frame(other)
                        .filter(colors -> Arrays.equals(colors, visible.get()))
                        .isPresent();
    }

    /** Draws a black point on the centre of a pixel. */
    private static void draw(Recording gl, int x, float size) {
        gl.glViewport(x - MIDDLE, 0, Experiment.SIDE + 1, Experiment.SIDE + 1);
        gl.glColor4f(0, 0, 0, 1);
        gl.glPointSize(size);
        gl.glVertexPointer(2, GL_FLOAT, 0, Experiment.floats(2));
        gl.glDrawArrays(GL_POINTS, 0, 1);
    }
}
