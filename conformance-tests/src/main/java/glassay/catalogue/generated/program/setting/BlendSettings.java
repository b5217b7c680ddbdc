package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_AND;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_LOGIC_OP;
import static javax.microedition.khronos.opengles.GL10.GL_COPY;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_DST_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_DST_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_INVERT;
import static javax.microedition.khronos.opengles.GL10.GL_MULTISAMPLE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_DST_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA_SATURATE;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_XOR;
import static javax.microedition.khronos.opengles.GL10.GL_ZERO;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_ADD;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_REVERSE_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_SUBTRACT;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Operand;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import java.util.List;
import java.util.stream.Stream;

/** What joins a fragment with the stored colour, and which samples and components it reaches. */
final class BlendSettings {
    static final Setting BLEND = Setting.capability("blending", FragmentPictureRules.BLEND, GL_BLEND);

    private static final Setting LOGIC = Setting.capability(
                    "logical operation", FragmentPictureRules.LOGIC_OP, GL_COLOR_LOGIC_OP)
            .hiding(true);

    private static final Setting COVERAGE =
            Setting.capability("sample coverage", FragmentPictureRules.SAMPLE_COVERAGE, GL_SAMPLE_COVERAGE);

    static final Topic TOPIC = Topic.of(
            "blending",
            Stream.of(
                    BLEND,
                    Setting.state("blend function")
                            .calls(
                                    FragmentPictureRules.BLEND,
                                    Command.BLEND_FUNC,
                                    List.of(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA),
                                    List.of(GL_ONE, GL_ZERO),
                                    List.of(GL_ONE, GL_ONE),
                                    List.of(GL_SRC_ALPHA, GL_ONE),
                                    List.of(GL_ONE, GL_ONE_MINUS_SRC_ALPHA),
                                    List.of(GL_DST_COLOR, GL_ZERO),
                                    List.of(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA),
                                    List.of(GL_SRC_ALPHA_SATURATE, GL_SRC_COLOR))
                            .calls(
                                    FragmentPictureRules.SEPARATE_FACTORS,
                                    Command.BLEND_FUNC_SEPARATE,
                                    List.of(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ZERO),
                                    List.of(GL_ONE, GL_ZERO, GL_ZERO, GL_ONE))
                            .under(BLEND.on())
                            .resentAfter(Setting.Trigger.START),
                    Setting.state("blend equation")
                            .calls(
                                    FragmentPictureRules.BLEND_EQUATION,
                                    Command.BLEND_EQUATION,
                                    GL_FUNC_ADD,
                                    GL_FUNC_SUBTRACT,
                                    GL_FUNC_REVERSE_SUBTRACT)
                            .calls(
                                    FragmentPictureRules.SEPARATE_EQUATIONS,
                                    Command.BLEND_EQUATION_SEPARATE,
                                    List.of(GL_FUNC_ADD, GL_FUNC_REVERSE_SUBTRACT),
                                    List.of(GL_FUNC_SUBTRACT, GL_FUNC_ADD))
                            .under(BLEND.on()),
                    LOGIC,
                    Setting.state("logical opcode")
                            .calls(FragmentPictureRules.LOGIC_OP, Command.LOGIC_OP, GL_XOR, GL_COPY, GL_INVERT, GL_AND)
                            .hiding(GL_INVERT)
                            .under(LOGIC.on())
                            .resentAfter(Setting.Trigger.START),
                    Setting.state("colour mask")
                            .calls(
                                    FragmentPictureRules.WRITE_MASK,
                                    Command.COLOR_MASK,
                                    List.of(true, true, true, true),
                                    List.of(true, false, true, false),
                                    List.of(false, true, false, true),
                                    List.of(true, true, true, false),
                                    List.of(false, false, false, false))
                            .hiding(List.of(false, false, false, false)),
                    Setting.capability("dithering", FragmentPictureRules.DITHER, GL_DITHER),
                    Setting.flag(
                            "no multisampling",
                            PrimitivePictureRules.MULTISAMPLING,
                            (program, off) -> program.enable(GL_MULTISAMPLE, !off)),
                    Setting.capability(
                            "alpha to coverage", FragmentPictureRules.SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE),
                    Setting.capability("alpha to one", FragmentPictureRules.SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE),
                    COVERAGE,
                    Setting.state("coverage value")
                            .values(
                                    FragmentPictureRules.SAMPLE_COVERAGE,
                                    List.of(true, false),
                                    (program, invert) ->
                                            program.send(Command.SAMPLE_COVERAGE, Operand.numbers(1), invert))
                            .under(COVERAGE.on())
                            .resentAfter(Setting.Trigger.START)));

    private BlendSettings() {}
}
