package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_HINT;
import static javax.microedition.khronos.opengles.GL10.GL_MAX_TEXTURE_SIZE;
import static javax.microedition.khronos.opengles.GL10.GL_NICEST;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;

import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.Judge;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.vertex.VertexPictureRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Calls between two draws that change no state, but that make a port send its batch or touch its cache. */
final class InterruptionSettings {
    private static final Setting SYNCHRONIZATION = Setting.action("synchronization")
            .value(VertexPictureRules.ORDER, program -> program.gl.glFinish())
            .value(VertexPictureRules.ORDER, program -> program.gl.glFlush())
            .value(VertexPictureRules.ORDER, program -> program.gl.glGetError())
            .value(VertexPictureRules.ORDER, program -> program.gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 0))
            .value(VertexPictureRules.ORDER, program -> program.gl.getIntegers(GL_MAX_TEXTURE_SIZE))
            .value(VertexPictureRules.ORDER, program -> program.gl.glHint(GL_FOG_HINT, GL_NICEST));

    static final Setting READ = Setting.action("read")
            .values(
                    VertexPictureRules.ORDER,
                    List.of(1, 4),
                    (program, side) -> program.gl.readPixels(0, 0, side, side));

    private static final int BAD = Operand.NO_TOKEN;

    private static final List<Consumer<ScriptBuilder>> REFUSED = List.of(
            gl -> gl.glEnable(BAD),
            gl -> gl.glDepthFunc(BAD),
            gl -> gl.glBlendFunc(GL_ONE, BAD),
            gl -> gl.glAlphaFunc(BAD, 1),
            gl -> gl.glStencilFunc(BAD, 2, -1),
            gl -> gl.glCullFace(BAD),
            gl -> gl.glMatrixMode(BAD),
            gl -> gl.glActiveTexture(BAD),
            gl -> gl.glClientActiveTexture(BAD),
            gl -> gl.glBindTexture(BAD, 0),
            gl -> gl.glViewport(8, 8, -1, 8),
            gl -> gl.glScissor(0, 0, 8, -1),
            gl -> gl.glLineWidth(0),
            gl -> gl.glPointSize(0),
            gl -> gl.glDrawArrays(BAD, 0, 3));

    static final Topic TOPIC = Topic.of(
            "interruptions",
            Stream.of(
                    SYNCHRONIZATION,
                    READ,
                    Setting.action("refused call").values(Judge.IGNORED, REFUSED, (program, call) -> {
                        call.accept(program.gl);
                        program.gl.glGetError();
                    }),
                    Setting.action("whole clear")
                            .values(
                                    FragmentPictureRules.CLEAR,
                                    List.of(0, GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT),
                                    InterruptionSettings::clear)
                            .values(
                                    FragmentPictureRules.CLEAR,
                                    List.of(GL_COLOR_BUFFER_BIT),
                                    InterruptionSettings::clear)
                            .onlyIf(ProgramWriter::isAtStart)
                            .seenWith(DepthStencilSettings.DEPTH_TEST.on())));

    private InterruptionSettings() {}

    private static void clear(ProgramWriter program, int buffers) {
        program.scissor.suspend(() -> program.gl.glClear(buffers));
    }
}
