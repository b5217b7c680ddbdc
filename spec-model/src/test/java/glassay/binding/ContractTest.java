package glassay.binding;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.direct;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** The exception clauses of JSR 239, each at its boundary. */
class ContractTest {
    private static final Class<IllegalArgumentException> ARGUMENT = IllegalArgumentException.class;
    private static final Class<ArrayIndexOutOfBoundsException> INDEX = ArrayIndexOutOfBoundsException.class;

    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void anArrayNeedsAsManyElementsAsItsParameter() {
        needs(1, room -> gl.glGetIntegerv(GL_FRAMEBUFFER_BINDING_OES, new int[room], 0));
        needs(1, room -> gl.glGetIntegerv(GL_TEXTURE_CUBE_MAP, new int[room + 3], 3));
        needs(2, room -> gl.glGetFloatv(GL_ALIASED_LINE_WIDTH_RANGE, FloatBuffer.allocate(room)));
        needs(3, room -> gl.glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, new float[room], 0));
        needs(4, room -> gl.glMaterialxv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, new int[room], 0));
        needs(4, room -> gl.glGetBooleanv(GL_COLOR_WRITEMASK, new boolean[room], 0));
        needs(
                4,
                room -> gl.glClipPlanef(
                        GL_CLIP_PLANE0, FloatBuffer.allocate(9).position(2).limit(2 + room)));
        needs(5, room -> gl.glDrawTexsvOES(Arrays.copyOf(new short[] {0, 0, 0, 1, 1}, room), 0));
        needs(7, room -> gl.glGenFramebuffersOES(7, new int[room], 0));
        needs(10, room -> gl.glGetIntegerv(GL_COMPRESSED_TEXTURE_FORMATS, new int[room], 0));
        needs(16, room -> gl.glLoadMatrixx(new int[room], 0));
        needs(16, room -> gl.glQueryMatrixxOES(new int[16], 0, new int[room], 0));
        needs(1, room -> gl.glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[room]));
    }

    @Test
    void pixelsAreCountedInBytesWithEachAlignment() {
        gl.glPixelStorei(GL_PACK_ALIGNMENT, 8);
        needs(
                8 + 6,
                room -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(room)));
        needs(4 + 3, room -> gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 2, GL_RGB, GL_UNSIGNED_BYTE, direct(room)));
        needs(2 + 1, room -> gl.glReadPixels(0, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, IntBuffer.allocate(room)));
    }

    @Test
    void compressedDataIsCountedInElements() {
        needs(
                34,
                room -> gl.glCompressedTexImage2D(
                        GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA4_OES, 2, 2, 0, 34, IntBuffer.allocate(room)));
    }

    @Test
    void nullAndOffsetsAreCheckedEvenWhenNoValueIsNeeded() {
        context.throwsOnly(ARGUMENT, () -> gl.glGenTextures(0, null, 0));
        context.throwsOnly(ARGUMENT, () -> gl.glDeleteBuffers(0, null));
        context.throwsOnly(ARGUMENT, () -> gl.glGenTextures(0, new int[2], -1));
        context.throwsOnly(ARGUMENT, () -> gl.glGenTextures(0, new int[2], 3));
        context.throwsOnly(ARGUMENT, () -> gl.glGenTextures(Integer.MAX_VALUE, new int[2], Integer.MAX_VALUE));
        context.throwsOnly(
                ARGUMENT, () -> gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 0, GL_RGB, GL_UNSIGNED_BYTE, null));
        context.accepts(() -> gl.glGenTextures(0, new int[2], 2));
        context.refuses(GL_INVALID_VALUE, () -> gl.glGenTextures(-1, new int[2], 2));
    }

    @Test
    void anExceptionComesBeforeAnError() {
        context.throwsOnly(ARGUMENT, () -> gl.glLightfv(GL_FOG, GL_AMBIENT, new float[3], 0));
    }

    @Test
    void valuesLieAtThePositionWhichStays() {
        IntBuffer input = direct(28)
                .asIntBuffer()
                .put(new int[] {9, 9, 0, 0x4000, 0x8000, 0x10000, 9})
                .position(2);
        FloatBuffer output =
                FloatBuffer.wrap(new float[] {7, 7, 7, 7, 7, 7, 7}).position(1).limit(6);

        gl.glFogxv(GL_FOG_COLOR, input);
        gl.glGetFloatv(GL_FOG_COLOR, output);

        assertThat(output.array()).containsExactly(7, 0, 0.25f, 0.5f, 1, 7, 7);
        assertThat(List.of(input.position(), input.limit(), output.position(), output.limit()))
                .containsExactly(2, 7, 1, 6);
    }

    @Test
    void aPointerIsADirectBufferOrAnOffsetAsTheBindingDemands() {
        context.throwsOnly(ARGUMENT, () -> gl.glVertexPointer(2, GL_FLOAT, 0, FloatBuffer.allocate(2)));
        context.throwsOnly(ARGUMENT, () -> gl.glColorPointer(4, GL_FLOAT, 0, null));
        context.throwsOnly(IllegalStateException.class, () -> gl.glVertexPointer(2, GL_FLOAT, 0, 0));
        context.throwsOnly(IllegalStateException.class, () -> gl.glDrawElements(GL_POINTS, 0, GL_UNSIGNED_BYTE, 0));

        gl.glBindBuffer(GL_ARRAY_BUFFER, 1);
        gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
        context.accepts(() -> gl.glBufferData(GL_ARRAY_BUFFER, 8, null, GL_STATIC_DRAW));
        context.throwsOnly(ARGUMENT, () -> gl.glBufferData(GL_ARRAY_BUFFER, 4, ByteBuffer.allocate(4), GL_STATIC_DRAW));
        context.throwsOnly(IllegalStateException.class, () -> gl.glNormalPointer(GL_FLOAT, 0, direct(12)));
        context.throwsOnly(
                IllegalStateException.class, () -> gl.glDrawElements(GL_POINTS, 0, GL_UNSIGNED_BYTE, direct(1)));
        context.throwsOnly(INDEX, () -> gl.glVertexPointer(2, GL_BYTE, 0, -1));
        context.throwsOnly(INDEX, () -> gl.glVertexPointer(2, GL_BYTE, 0, 8));
        context.accepts(() -> gl.glVertexPointer(2, GL_BYTE, 0, 7));
    }

    @Test
    void aDrawStaysWithinEveryEnabledArray() {
        // Three vertices: the last needs no room for its stride.
        gl.glVertexPointer(2, GL_SHORT, 8, direct(2 + 8 + 8 + 4).position(2));
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        context.accepts(() -> gl.glDrawArrays(GL_POINTS, 1, 2));
        context.accepts(() -> gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_SHORT, ShortBuffer.wrap(new short[] {2, 3})));
        context.throwsOnly(INDEX, () -> gl.glDrawArrays(GL_POINTS, 1, 3));
        context.throwsOnly(INDEX, () -> gl.glDrawArrays(GL_POINTS, -1, 2));
        context.throwsOnly(INDEX, () -> gl.glDrawArrays(GL_POINTS, Integer.MAX_VALUE, Integer.MAX_VALUE));
        context.throwsOnly(
                INDEX, () -> gl.glDrawElements(GL_POINTS, 2, GL_UNSIGNED_SHORT, ShortBuffer.wrap(new short[] {2, 3})));
        context.throwsOnly(
                INDEX, () -> gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, ByteBuffer.wrap(new byte[] {-1})));
        context.throwsOnly(INDEX, () -> gl.glDrawElements(GL_POINTS, 2, GL_UNSIGNED_SHORT, direct(3)));

        gl.glClientActiveTexture(GL_TEXTURE2);
        gl.glTexCoordPointer(2, GL_BYTE, 0, direct(4));
        context.accepts(() -> gl.glDrawArrays(GL_POINTS, 0, 3));
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glClientActiveTexture(GL_TEXTURE0);
        context.throwsOnly(INDEX, () -> gl.glDrawArrays(GL_POINTS, 0, 3));
    }

    private void needs(int count, IntConsumer call) {
        context.throwsOnly(ARGUMENT, () -> call.accept(count - 1));
        context.accepts(() -> call.accept(count));
    }
}
