package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_FLAT;
import static javax.microedition.khronos.opengles.GL10.GL_GEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_GREATER;
import static javax.microedition.khronos.opengles.GL10.GL_LEQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_LESS;
import static javax.microedition.khronos.opengles.GL10.GL_NEVER;
import static javax.microedition.khronos.opengles.GL10.GL_SMOOTH;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.vertex.VertexPictureRules;
import java.util.List;
import java.util.stream.Stream;

/** Where an unlit vertex gets its colour from, and the test of its alpha. */
final class ColorSettings {
    static final Setting ARRAY = Setting.flag(
            "colour array", PrimitivePictureRules.SMOOTH_SHADING, (program, on) -> program.arrays.colors.enable(on));

    static final Setting ALPHA_TEST = Setting.capability("alpha test", FragmentPictureRules.ALPHA_TEST, GL_ALPHA_TEST)
            .seenWith(ARRAY.on());

    static final Topic TOPIC = Topic.of(
            "colors",
            Stream.of(
                    Setting.state("current colour")
                            .numbers(
                                    VertexPictureRules.CURRENT_VALUES,
                                    Command.COLOR,
                                    Colors.operand(0xFFCC6699),
                                    Colors.operand(Colors.WHITE),
                                    Colors.operand(0x44FF9933),
                                    Colors.operand(0x44FF99CC))
                            .value(
                                    VertexPictureRules.CURRENT_VALUES,
                                    program ->
                                            program.gl.glColor4ub((byte) 0x99, (byte) 0x44, (byte) 0xFF, (byte) 0xCC))
                            .onlyInEs11()
                            .numbers(LightingPictureRules.COLOR_CLAMP, Command.COLOR, Operand.numbers(-1, 2, 0.4, 1))
                            .resentAfter(Setting.Trigger.START, Setting.Trigger.COLOR_ARRAY),
                    ARRAY,
                    Setting.state("shade model")
                            .calls(LightingPictureRules.FLAT_SHADING, Command.SHADE_MODEL, GL_SMOOTH, GL_FLAT)
                            .seenWith(ARRAY.on()),
                    ALPHA_TEST,
                    alphaFunctions().under(ALPHA_TEST.on()).resentAfter(Setting.Trigger.START)));

    private ColorSettings() {}

    /** Each reference lies half way between two of the alphas that programs use. */
    private static Setting alphaFunctions() {
        Setting setting = Setting.state("alpha function");
        for (int function : new int[] {GL_GREATER, GL_LEQUAL}) {
            setting.parameter(FragmentPictureRules.ALPHA_TEST, Command.ALPHA_FUNC, List.of(function), 0.5, 0.7);
        }
        for (int function : new int[] {GL_ALWAYS, GL_LESS, GL_GEQUAL}) {
            setting.parameter(FragmentPictureRules.ALPHA_TEST, Command.ALPHA_FUNC, List.of(function), 0.5);
        }
        return setting.parameter(FragmentPictureRules.ALPHA_TEST, Command.ALPHA_FUNC, List.of(GL_NEVER), 0.1)
                .hiding(0.1);
    }
}
