package glassay.catalogue.generated.program.setting;

import static glassay.catalogue.kit.DrawingSteps.ALL_BUFFERS;
import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DECR;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_EQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_GREATER;
import static javax.microedition.khronos.opengles.GL10.GL_INCR;
import static javax.microedition.khronos.opengles.GL10.GL_INVERT;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_LESS;
import static javax.microedition.khronos.opengles.GL10.GL_NEVER;
import static javax.microedition.khronos.opengles.GL10.GL_POLYGON_OFFSET_FILL;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_ZERO;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_DECR_WRAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_INCR_WRAP;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.transform.TransformPictureRules;
import java.util.List;
import java.util.stream.Stream;

/** The depth and stencil tests, and clears. The background has two depths and the stencil values 1 and 2. */
final class DepthStencilSettings {
    static final Setting DEPTH_TEST = Setting.capability("depth test", FragmentPictureRules.DEPTH_TEST, GL_DEPTH_TEST);

    private static final Setting STENCIL_TEST = Setting.capability(
                    "stencil test", FragmentPictureRules.STENCIL_TEST, GL_STENCIL_TEST)
            .onlyIf(program -> program.gl.bits().stencil() > 0);

    private static final Setting OFFSET = Setting.capability(
                    "polygon offset", PrimitivePictureRules.POLYGON_OFFSET, GL_POLYGON_OFFSET_FILL)
            .under(DEPTH_TEST.on());

    private static final Setting CLEARED = Setting.state("cleared buffers")
            .values(
                    FragmentPictureRules.CLEAR,
                    List.of(ALL_BUFFERS, GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT),
                    (program, buffers) -> program.draws.clearedBuffers = buffers)
            .under(DrawSettings.KIND.with(DrawCalls.Kind.CLEAR))
            .seenWith(DEPTH_TEST.on())
            .seenWith(STENCIL_TEST.on())
            .resentAfter(Setting.Trigger.START);

    static final Topic TOPIC = Topic.of(
            "depth-stencil",
            Stream.of(
                    DEPTH_TEST,
                    Setting.state("depth function")
                            .calls(
                                    FragmentPictureRules.DEPTH_TEST,
                                    Command.DEPTH_FUNC,
                                    GL_LESS,
                                    GL_GREATER,
                                    GL_ALWAYS,
                                    GL_LEQUAL,
                                    GL_NEVER)
                            .hiding(GL_NEVER)
                            .under(DEPTH_TEST.on()),
                    Setting.state("depth mask")
                            .calls(FragmentPictureRules.WRITE_MASK, Command.DEPTH_MASK, true, false)
                            .seenWith(DEPTH_TEST.on()),
                    Setting.state("depth range")
                            .numbers(
                                    TransformPictureRules.DEPTH_RANGE,
                                    Command.DEPTH_RANGE,
                                    Operand.numbers(0, 1),
                                    Operand.numbers(1, 0),
                                    Operand.numbers(0.25, 0.5))
                            .under(DEPTH_TEST.on()),
                    OFFSET,
                    Setting.state("offset factor")
                            .numbers(
                                    PrimitivePictureRules.POLYGON_OFFSET,
                                    Command.POLYGON_OFFSET,
                                    Operand.numbers(1, 1),
                                    Operand.numbers(-1, -2),
                                    Operand.numbers(0, 0))
                            .under(OFFSET.on())
                            .resentAfter(Setting.Trigger.START),
                    STENCIL_TEST,
                    Setting.state("stencil function")
                            .calls(
                                    FragmentPictureRules.STENCIL_TEST,
                                    Command.STENCIL_FUNC,
                                    List.of(GL_EQUAL, 1, -1),
                                    List.of(GL_EQUAL, 2, -1),
                                    List.of(GL_EQUAL, 2, 4),
                                    List.of(GL_LESS, 1, -1),
                                    List.of(GL_ALWAYS, 5, -1),
                                    List.of(GL_NEVER, 4, -1))
                            .hiding(List.of(GL_NEVER, 4, -1))
                            .under(STENCIL_TEST.on())
                            .resentAfter(Setting.Trigger.START),
                    Setting.state("stencil actions")
                            .calls(
                                    FragmentPictureRules.STENCIL_ACTIONS,
                                    Command.STENCIL_OP,
                                    List.of(GL_KEEP, GL_KEEP, GL_INCR),
                                    List.of(GL_KEEP, GL_KEEP, GL_KEEP),
                                    List.of(GL_INVERT, GL_KEEP, GL_INCR),
                                    List.of(GL_KEEP, GL_ZERO, GL_INCR),
                                    List.of(GL_REPLACE, GL_INCR, GL_DECR))
                            .calls(
                                    FragmentPictureRules.STENCIL_WRAP,
                                    Command.STENCIL_OP,
                                    List.of(GL_INCR_WRAP, GL_DECR_WRAP, GL_INCR_WRAP))
                            .under(STENCIL_TEST.on())
                            .seenWith(DEPTH_TEST.on())
                            .resentAfter(Setting.Trigger.START),
                    Setting.state("stencil mask")
                            .calls(FragmentPictureRules.WRITE_MASK, Command.STENCIL_MASK, -1, 0, 1, 6)
                            .seenWith(STENCIL_TEST.on()),
                    CLEARED,
                    clearValue(Setting.state("clear colour")
                            .numbers(
                                    FragmentPictureRules.CLEAR,
                                    Command.CLEAR_COLOR,
                                    Colors.operand(0x66FF44CC),
                                    Colors.operand(0),
                                    Colors.operand(0xFF4444FF))),
                    clearValue(Setting.state("clear depth")
                            .numbers(FragmentPictureRules.CLEAR, Command.CLEAR_DEPTH, 0.484375, 1.0, 0.25)),
                    clearValue(Setting.state("clear stencil")
                            .calls(FragmentPictureRules.CLEAR, Command.CLEAR_STENCIL, 4, 0, 3))));

    private DepthStencilSettings() {}

    private static Setting clearValue(Setting setting) {
        return setting.seenWith(CLEARED.at(0)).resentAfter(Setting.Trigger.START);
    }
}
