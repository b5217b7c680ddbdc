package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.Command;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.DrawForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.value.Box;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the draws of a program. Each gets into its cell with as few other calls as its placement allows. */
public final class DrawCalls {
    /** What writes to a cell. */
    public enum Kind {
        TRIANGLES,
        LINES,
        POINTS,
        RECTANGLE,
        CLEAR
    }

    /** What differs between the draws of two cells. */
    public enum Placement {
        /** The first vertex or the indices. The positions are written anew when they run out. */
        FIRST_VERTEX,
        POINTER,
        OFFSET,
        /** The data, with no call of the pointer command. */
        SUB_DATA,
        NEW_STORE,
        TRANSLATION,
        /** A translation, and a quarter turn about the middle of the cell. */
        ROTATION,
        VIEWPORT
    }

    public Kind kind = Kind.TRIANGLES;
    public Shape triangles = Shape.TRIANGLES;
    public Shape lines = Shape.LINES;
    public Placement placement = Placement.FIRST_VERTEX;
    public DrawForm indices = DrawForm.ARRAYS;

    /** How each draw's indices replace those of the last. Without it they all lie in one table. */
    public Optional<DataStore.Update> indexUpdate = Optional.empty();

    public int clearedBuffers = GL_COLOR_BUFFER_BIT;

    private final ProgramWriter program;
    private final ScriptBuilder gl;
    private final Map<DrawForm, DataStore> indexStores = new EnumMap<>(DrawForm.class);
    private final Set<DrawForm> tables = EnumSet.noneOf(DrawForm.class);
    private Box viewport = ProgramWriter.FRAME;

    DrawCalls(ProgramWriter program) {
        this.program = program;
        this.gl = program.gl;
    }

    boolean usesArrays() {
        return kind != Kind.RECTANGLE && kind != Kind.CLEAR;
    }

    void draw(int cell) {
        Box box = Shape.cell(cell);
        switch (kind) {
            case RECTANGLE -> {
                viewport(0, 0);
                program.selectors.rest();
                program.send(Command.DRAW_TEX, Operand.numbers(box.x(), box.y(), 0.5, box.width(), box.height()));
            }
            case CLEAR -> {
                if (placement == Placement.VIEWPORT) {
                    viewport(box.x() + Shape.CELL, box.y());
                }
                program.scissor.confine(box, () -> gl.glClear(clearedBuffers));
            }
            default -> draw(kind == Kind.POINTS ? Shape.POINTS : kind == Kind.LINES ? lines : triangles, cell);
        }
    }

    void viewport(int x, int y) {
        if (viewport.x() != x || viewport.y() != y) {
            viewport = new Box(x, y, viewport.width(), viewport.height());
            gl.glViewport(x, y, viewport.width(), viewport.height());
        }
    }

    private void draw(Shape shape, int cell) {
        int slot = supplyPositions(cell);
        Box from = Shape.cell(program.arrays.firstCell + slot);
        Box to = Shape.cell(cell);
        boolean byViewport = placement == Placement.VIEWPORT;
        viewport(byViewport ? to.x() - from.x() : 0, byViewport ? to.y() - from.y() : 0);
        if (placement != Placement.TRANSLATION && placement != Placement.ROTATION) {
            submit(shape, slot);
            return;
        }
        program.selectors.matrixMode(GL_MODELVIEW);
        gl.glPushMatrix();
        if (placement == Placement.ROTATION) {
            program.send(Command.TRANSLATE, Operand.numbers(to.x() + Shape.CELL + from.y(), to.y() - from.x(), 0));
            program.send(Command.ROTATE, Operand.numbers(90, 0, 0, 1));
        } else {
            program.send(Command.TRANSLATE, Operand.numbers(to.x() - from.x(), to.y() - from.y(), 0));
        }
        submit(shape, slot);
        program.selectors.matrixMode(GL_MODELVIEW);
        gl.glPopMatrix();
    }

    /** Gives the place in the arrays of the vertices to draw. */
    private int supplyPositions(int cell) {
        VertexStreams arrays = program.arrays;
        int slot = cell - arrays.firstCell;
        boolean moved = placement.compareTo(Placement.TRANSLATION) >= 0;
        if (moved && arrays.firstCell < ProgramWriter.CELLS) {
            return 0;
        } else if (placement == Placement.FIRST_VERTEX && slot >= 0 && slot < VertexStream.CELLS) {
            return slot;
        }
        arrays.firstCell = cell;
        switch (placement) {
            case OFFSET -> arrays.positions.shift();
            case SUB_DATA -> arrays.positions.rewrite(DataStore.Update.SUB_DATA);
            case NEW_STORE -> arrays.positions.rewrite(DataStore.Update.NEW_STORE);
            default -> arrays.positions.swap();
        }
        return 0;
    }

    private void submit(Shape shape, int slot) {
        int first = slot * Shape.VERTICES + shape.first;
        program.selectors.rest();
        if (indices == DrawForm.ARRAYS) {
            gl.glDrawArrays(shape.mode, first, shape.count);
            return;
        }
        int bytes = indices.type().bytes();
        DataStore store = indexStores.computeIfAbsent(
                indices,
                unused -> new DataStore(
                        program, GL_ELEMENT_ARRAY_BUFFER, indices.isStored(), 2 * VertexStream.VERTICES * bytes));
        // A binding may count an offset in indices when it checks the range, so a table holds twice as many.
        int start = indexUpdate.isPresent() ? 0 : first;
        if (indexUpdate.isPresent() || tables.add(indices)) {
            int count = indexUpdate.isPresent() ? shape.count : VertexStream.VERTICES;
            for (int i = 0; i < count; i++) {
                ArrayLayout.elementType(indices.type()).put(store.memory, i, Shape.twin(first - start + i));
            }
            store.update(indexUpdate.orElse(DataStore.Update.NEW_STORE));
            indexUpdate.ifPresent(unused -> tables.remove(indices));
        }
        gl.drawElements(shape.mode, shape.count, indices.type(), store.pointer(indices.type(), start * bytes));
    }
}
