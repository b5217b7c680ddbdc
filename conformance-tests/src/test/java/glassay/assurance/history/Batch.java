package glassay.assurance.history;

import static glassay.api.Gles.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Draws that a port holds back until some other call makes it run them. */
final class Batch {
    /** The calls whose effects a held draw does not feel, since it has its own copy of what they change. */
    private static final String RECORDED = "glColor4.*|glMatrixMode|glActiveTexture";

    private static final String NEVER_FLUSHING =
            "gl.*Pointer(OES)?|gl.*ClientState|glClientActiveTexture|glBindBuffer|glGet.*|glIs.*|" + Port.DRAWS;
    private static final String MATRIX_CALLS =
            "glLoadIdentity|gl(Load|Mult|Push|Pop)Matrix.?|gl(Translate|Rotate|Scale|Ortho|Frustum).";
    private static final int CAPACITY = 1024;

    private final List<Draw> held = new ArrayList<>();
    private final Consumer<List<Draw>> runner;

    private Batch(Consumer<List<Draw>> runner) {
        this.runner = runner;
    }

    /**
     * Holds the draws that meet a condition. Queries, the calls that set arrays up and the {@code passing} calls
     * overtake them. Any other call first hands them to the runner.
     */
    static void hold(Port port, Predicate<Call> condition, String passing, Consumer<List<Draw>> runner) {
        Batch batch = new Batch(runner);
        port.around("(?!(" + NEVER_FLUSHING + "|" + passing + ")$).*", call -> {
            batch.flush();
            call.proceed();
        });
        batch.collect(port, condition);
    }

    /** The same for a port that queues a whole frame: changes of colour, texture and position overtake too. */
    static void queue(Port port, Predicate<Call> condition, String passing) {
        Batch batch = new Batch(draws -> draws.forEach(Draw::run));
        port.around("(?!(" + NEVER_FLUSHING + "|" + RECORDED + "|" + passing + ")$).*", call -> {
            int mode = port.integer(GL_MATRIX_MODE);
            boolean moves = call.name().matches(MATRIX_CALLS) && (mode == GL_MODELVIEW || mode == GL_PROJECTION);
            boolean binds = call.is("glBindTexture") && call.integer(0) == GL_TEXTURE_2D;
            if (!moves && !binds) {
                batch.flush();
            }
            call.proceed();
        });
        batch.collect(port, condition);
    }

    private void collect(Port port, Predicate<Call> condition) {
        port.redraw(
                call -> {
                    boolean joins = condition.test(call) && Draw.hasVertices(port, call);
                    if (!joins || held.size() == CAPACITY) {
                        flush();
                    }
                    return joins;
                },
                held::add);
    }

    private void flush() {
        if (!held.isEmpty()) {
            List<Draw> draws = List.copyOf(held);
            held.clear();
            runner.accept(draws);
        }
    }
}
