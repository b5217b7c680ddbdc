package glassay.judge.experiment;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.model.pixel.Readout;
import glassay.model.pixel.Reads;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.recording.Recording;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** If not even a cleared surface can be read back, a wrong picture says nothing about the feature that it shows. */
public final class ClearReadback {
    public static final Rule PLAIN_CLEAR = Rule.required(
            "picture.plain-clear",
            "In the initial state, a clear leaves the clear colour in every pixel of the surface.",
            Document.ES.section("4.2.3"));

    private static final int SIDE = 8;

    private static final int UNWRITTEN = 0x5A5A5A5A;

    /** Of zeros and ones, which every colour depth holds. */
    private static final List<float[]> COLORS =
            List.of(new float[] {1, 1, 0}, new float[] {0, 1, 0}, new float[] {0, 0, 1});

    private ClearReadback() {}

    /**
     * The rule that is broken if cleared surfaces do not come back right. It is the read's if the read writes nothing, or if
     * its wrong colours follow the clears and a draw comes back wrong too.
     */
    public static Optional<Rule> fault(Experiment experiment) {
        List<Readout> cleared = wrongReads(experiment, (gl, color) -> {
            gl.glClearColor(color[0], color[1], color[2], 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
        });
        if (cleared.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> colors = cleared.stream().map(read -> read.observed()[0]).toList();
        boolean stuck = colors.size() == COLORS.size() && Set.copyOf(colors).size() == 1;
        boolean isTheRead = stuck
                ? colors.get(0) == UNWRITTEN
                : !wrongReads(experiment, ClearReadback::draw).isEmpty();
        return Optional.of(isTheRead ? Reads.PIXELS : PLAIN_CLEAR);
    }

    /** The judgement with its wrong pictures put down to the {@link #fault}. */
    public static Judgement blame(Rule fault, Judgement judgement) {
        return judgement
                .rewording(finding -> finding.isWrongPicture() ? finding.under(fault) : finding)
                .noting(
                        "Not even a cleared surface is read back right, so this picture says nothing about its own rules.");
    }

    private static void draw(Recording gl, float[] color) {

        gl.glColor4f(color[0], color[1], color[2], 1);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(2, GL_BYTE, 0, Experiment.bytes(-2, -2, 6, -2, -2, 6));
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    private static List<Readout> wrongReads(Experiment experiment, BiConsumer<Recording, float[]> fill) {
        Consumer<Recording> calls = gl -> {
            for (float[] color : COLORS) {
                fill.accept(gl, color);
                ByteBuffer room = Experiment.square(SIDE);
                while (room.hasRemaining()) {
                    room.putInt(UNWRITTEN);
                }
                gl.glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, room.flip());
            }
        };
        return experiment
                .pictureFindings(calls)
                .filter(Finding::isWrongPicture)
                .map(finding -> finding.picture().orElseThrow().pixels())
                .toList();
    }
}
