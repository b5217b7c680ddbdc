package glassay.model.primitive;

import glassay.api.Command;
import glassay.api.Token;
import glassay.engine.Request;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Geometry;
import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.object.Pointer;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import glassay.state.token.PrimitiveMode;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The vertices of a glDrawArrays or glDrawElements that was accepted while the vertex array is enabled. */
public record DrawnVertices(Request draw, ContextState state) {
    PrimitiveMode mode() {
        return Token.decode(PrimitiveMode.class, draw.integer(0)).orElseThrow();
    }

    /** Hands the primitives that survive clipping and culling to a sink. */
    public void assemble(PrimitiveSink sink) {
        Geometry.drawElements(state, ActiveUnit.states(ActiveUnit.all(state)), mode(), indices(), sink);
    }

    /** Whether the fixed-point arithmetic of the Common-Lite profile may overflow on the way. */
    boolean mayOverflow() {
        return FixedPointError.of(state, ActiveUnit.states(ActiveUnit.all(state)), this::indices)
                .overflows();
    }

    /** Whether an index or an element comes from bytes of a buffer object that were never given. */
    boolean readsUnwrittenBytes() {
        if (draw.command() == Command.DRAW_ELEMENTS
                && indexPointer() instanceof Pointer.Stored stored
                && !stored.buffer()
                        .isWritten(
                                stored.offset(), draw.integer(1) * indexType().bytes())) {
            return true;
        }
        return state.hasEnabledArray(this::readsUnwrittenBytes);
    }

    boolean usesDeletedBuffer() {
        return Drawing.hasDeletedArray(state)
                || (draw.command() == Command.DRAW_ELEMENTS && Drawing.isDeleted(indexPointer()));
    }

    private boolean readsUnwrittenBytes(VertexArray array) {
        return array.pointer() instanceof Pointer.Stored stored
                && !stored.buffer().isWritten(0, stored.buffer().size())
                && Arrays.stream(indices())
                        .anyMatch(index -> !stored.buffer()
                                .isWritten(stored.offset() + index * array.step(), array.elementBytes()));
    }

    private int[] indices() {
        if (draw.command() == Command.DRAW_ARRAYS) {
            return IntStream.range(draw.integer(1), draw.integer(1) + draw.integer(2))
                    .toArray();
        }
        int count = draw.integer(1);
        return indexType().indices(indexPointer().bytes(count * indexType().bytes()), count);
    }

    private ComponentType indexType() {
        return Token.decode(ComponentType.class, draw.integer(2)).orElseThrow();
    }

    private Pointer indexPointer() {
        return draw.pointer(3, state.get(StateTable.ELEMENT_ARRAY_BUFFER));
    }
}
