package glassay.model.vertex;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.direct;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** ES 1.1 §2.7 to §2.9. */
class VertexStateTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;
    private final ByteBuffer memory = direct(64);

    @Test
    void eachArrayTakesTheSizesAndTypesOfItsRow() {
        Integer[] signed = {GL_BYTE, GL_SHORT, GL_FIXED, GL_FLOAT};
        takes(2, 4, (size, type) -> gl.glVertexPointer(size, type, 0, memory), signed);
        takes(2, 4, (size, type) -> gl.glTexCoordPointer(size, type, 0, memory), signed);
        takes(4, 4, (size, type) -> gl.glColorPointer(size, type, 0, memory), GL_UNSIGNED_BYTE, GL_FIXED, GL_FLOAT);
        takes(1, 4, (size, type) -> gl.glMatrixIndexPointerOES(size, type, 0, memory), GL_UNSIGNED_BYTE);
        takes(1, 4, (size, type) -> gl.glWeightPointerOES(size, type, 0, memory), GL_FIXED, GL_FLOAT);
        takes(type -> gl.glNormalPointer(type, 0, memory), signed);
        takes(type -> gl.glPointSizePointerOES(type, 0, memory), GL_FIXED, GL_FLOAT);
        context.refuses(GL_INVALID_VALUE, () -> gl.glNormalPointer(GL_BYTE, -1, memory));
    }

    private void takes(int least, int most, BiConsumer<Integer, Integer> pointer, Integer... types) {
        context.refuses(GL_INVALID_VALUE, () -> pointer.accept(least - 1, types[0]));
        context.refuses(GL_INVALID_VALUE, () -> pointer.accept(most + 1, types[0]));
        takes(type -> pointer.accept(least, type), types);
        takes(type -> pointer.accept(most, type), types);
    }

    private void takes(IntConsumer pointer, Integer... types) {
        for (int type : List.of(GL_BYTE, GL_UNSIGNED_BYTE, GL_SHORT, GL_UNSIGNED_SHORT, GL_INT, GL_FLOAT, GL_FIXED)) {
            if (List.of(types).contains(type)) {
                context.accepts(() -> pointer.accept(type));
            } else {
                context.refuses(GL_INVALID_ENUM, () -> pointer.accept(type));
            }
        }
    }

    @Test
    void arraysFollowTheClientUnitAndCurrentCoordinatesTheServerUnit() {
        Buffer[] pointer = {memory};
        gl.glClientActiveTexture(GL_TEXTURE1);
        gl.glTexCoordPointer(3, GL_SHORT, 10, memory);
        gl.glMultiTexCoord4f(GL_TEXTURE2, 1, 2, 3, 4);
        gl.glActiveTexture(GL_TEXTURE2);
        assertThat(context.integers(GL_TEXTURE_COORD_ARRAY_STRIDE)).containsExactly(10);
        assertThat(context.floats(GL_CURRENT_TEXTURE_COORDS)).containsExactly(1, 2, 3, 4);

        gl.glClientActiveTexture(GL_TEXTURE2);
        gl.glGetPointerv(GL_TEXTURE_COORD_ARRAY_POINTER, pointer);
        assertThat(pointer[0]).isNull();
        gl.glClientActiveTexture(GL_TEXTURE1);
        gl.glGetPointerv(GL_TEXTURE_COORD_ARRAY_POINTER, pointer);
        context.refuses(GL_INVALID_ENUM, () -> gl.glGetPointerv(GL_VERTEX_ARRAY, pointer));
        assertThat(pointer[0]).isSameAs(memory);
    }

    @Test
    void aDrawLeavesIndeterminateOnlyWhatCameFromAnArray() {
        SteeredGl other = new SteeredGl();
        other.gl.glNormalPointer(GL_BYTE, 0, memory);
        other.gl.glEnableClientState(GL_NORMAL_ARRAY);
        assertThat(other.admitsFloats(other.getFloat(GL_CURRENT_NORMAL), 7, 7, 7))
                .isFalse();

        other.gl.glDrawArrays(GL_POINTS, 0, 1);
        assertThat(other.admitsFloats(other.getFloat(GL_CURRENT_NORMAL), 7, 7, 7))
                .isTrue();
        assertThat(other.admitsFloats(other.getFloat(GL_CURRENT_COLOR), 7, 7, 7, 7))
                .isFalse();

        other.gl.glNormal3f(0, 1, 0);
        assertThat(other.admitsFloats(other.getFloat(GL_CURRENT_NORMAL), 7, 7, 7))
                .isFalse();
    }

    @Test
    void aBufferObjectHasAStoreOnlyOnceItIsBoundAndFilled() {
        context.refuses(GL_INVALID_ENUM, () -> gl.glBindBuffer(GL_TEXTURE_2D, 1));
        context.refuses(GL_INVALID_OPERATION, () -> gl.glBufferData(GL_ARRAY_BUFFER, 4, memory, GL_STATIC_DRAW));
        context.refusesQuery(
                GL_INVALID_OPERATION, out -> gl.glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, out, 0));
        gl.glBindBuffer(GL_ARRAY_BUFFER, 1);
        assertThat(parameters()).containsExactly(0, GL_STATIC_DRAW);

        gl.glBufferData(GL_ARRAY_BUFFER, 12, memory, GL_DYNAMIC_DRAW);
        assertThat(parameters()).containsExactly(12, GL_DYNAMIC_DRAW);
        memory.put(0, (byte) 1);
        context.refuses(GL_INVALID_VALUE, () -> gl.glBufferData(GL_ARRAY_BUFFER, -1, memory, GL_STATIC_DRAW));
        context.refuses(GL_INVALID_ENUM, () -> gl.glBufferData(GL_ARRAY_BUFFER, 4, memory, GL_STREAM_DRAW));
        context.refuses(GL_INVALID_VALUE, () -> gl.glBufferSubData(GL_ARRAY_BUFFER, 9, 4, memory));
        context.refuses(GL_INVALID_VALUE, () -> gl.glBufferSubData(GL_ARRAY_BUFFER, -1, 4, memory));
        context.refuses(GL_INVALID_VALUE, () -> gl.glBufferSubData(GL_ARRAY_BUFFER, Integer.MAX_VALUE, 4, memory));
        context.accepts(() -> gl.glBufferSubData(GL_ARRAY_BUFFER, 8, 4, memory));
    }

    private IntStream parameters() {
        return IntStream.of(GL_BUFFER_SIZE, GL_BUFFER_USAGE)
                .map(pname -> integers(out -> gl.glGetBufferParameteriv(GL_ARRAY_BUFFER, pname, out, 0))[0]);
    }

    @Test
    void anArrayKeepsItsBufferObjectUntilThatIsDeleted() {
        gl.glBindBuffer(GL_ARRAY_BUFFER, 6);
        gl.glBufferData(GL_ARRAY_BUFFER, 16, memory, GL_STATIC_DRAW);
        gl.glClientActiveTexture(GL_TEXTURE1);
        gl.glTexCoordPointer(2, GL_BYTE, 0, 4);
        gl.glBindBuffer(GL_ARRAY_BUFFER, 7);
        assertThat(context.integers(GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING)).containsExactly(6);

        gl.glClientActiveTexture(GL_TEXTURE0);
        gl.glDeleteBuffers(1, new int[] {6}, 0);
        gl.glClientActiveTexture(GL_TEXTURE1);
        assertThat(context.integers(GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING)).containsExactly(0);
        assertThat(context.integers(GL_TEXTURE_COORD_ARRAY_TYPE)).containsExactly(GL_BYTE);
        assertThat(context.integers(GL_ARRAY_BUFFER_BINDING)).containsExactly(7);
    }
}
