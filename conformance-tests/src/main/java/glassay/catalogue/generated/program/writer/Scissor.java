package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;

import glassay.state.value.Box;

/** Keeps the scissor box over the cell that is drawn next. It is sent only when it moves. */
public final class Scissor {
    /** The part of a cell that the box lets through. */
    public enum Part {
        /** This and the next hold for a whole row of cells. This one reaches past both sides of the target. */
        LOWER,
        UPPER,
        MIDDLE,
        NONE
    }

    private final ProgramWriter program;
    private Part part = Part.LOWER;
    private Box sent = ProgramWriter.FRAME;
    private boolean enabled;

    Scissor(ProgramWriter program) {
        this.program = program;
    }

    public void enable(boolean on) {
        enabled = on;
        program.enable(GL_SCISSOR_TEST, on);
    }

    public void cut(Part next) {
        part = next;
        send(boxFor(program.nextCell()));
    }

    /** Takes some steps with the test off. */
    public void suspend(Runnable steps) {
        withTest(false, steps);
    }

    void follow(int cell) {
        if (enabled) {
            send(boxFor(cell));
        }
    }

    /** Takes some steps with the test on, and a box of their own. */
    void confine(Box box, Runnable steps) {
        send(box);
        withTest(true, steps);
    }

    private void withTest(boolean on, Runnable steps) {
        boolean was = enabled;
        if (was != on) {
            enable(on);
        }
        steps.run();
        if (was != on) {
            enable(was);
        }
    }

    private Box boxFor(int index) {
        Box cell = Shape.cell(index);
        return switch (part) {
            case LOWER -> new Box(-Shape.CELL, cell.y(), 3 * ProgramWriter.FRAME.width(), 5);
            case UPPER -> new Box(0, cell.y() + 3, ProgramWriter.FRAME.width(), 5);
            case NONE -> new Box(cell.x(), cell.y(), 0, Shape.CELL);
            case MIDDLE -> new Box(cell.x() + 3, cell.y() + 1, 3, 6);
        };
    }

    private void send(Box box) {
        if (!box.equals(sent)) {
            sent = box;
            program.gl.glScissor(box.x(), box.y(), box.width(), box.height());
        }
    }
}
