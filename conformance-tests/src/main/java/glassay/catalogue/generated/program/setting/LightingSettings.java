package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_AMBIENT_AND_DIFFUSE;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_CONSTANT_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_DIFFUSE;
import static javax.microedition.khronos.opengles.GL10.GL_EMISSION;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT1;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT7;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_TWO_SIDE;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_NORMALIZE;
import static javax.microedition.khronos.opengles.GL10.GL_POSITION;
import static javax.microedition.khronos.opengles.GL10.GL_QUADRATIC_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_RESCALE_NORMAL;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SPECULAR;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_CUTOFF;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_DIRECTION;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_EXPONENT;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import java.util.List;
import java.util.stream.Stream;

/** Normals, lights and the material. No light grazes a normal, and no vertex is near the edge of a spotlight's cone. The terms add up to at most 1 in each channel, so that none hides another, but for one value that is about the clamp. */
final class LightingSettings {
    static final Setting LIGHTING = Setting.capability("lighting", LightingPictureRules.LIGHTING, GL_LIGHTING);

    static final Setting NORMAL_ARRAY = Setting.flag(
                    "normal array", TransformPictureRules.NORMALS, (program, on) -> program.arrays.normals.enable(on))
            .seenWith(LIGHTING.on());

    /** The last is too short. */
    private static final Setting NORMAL = Setting.state("current normal")
            .numbers(
                    VertexPictureRules.CURRENT_VALUES,
                    Command.NORMAL,
                    Operand.numbers(0, 0, 1),
                    Operand.numbers(-0.6, 0, 0.8),
                    Operand.numbers(0, 0, 0.5))
            .seenWith(LIGHTING.on())
            .resentAfter(Setting.Trigger.NORMAL_ARRAY);

    static final Setting NORMALIZE = Setting.capability("normalising", TransformPictureRules.NORMALS, GL_NORMALIZE)
            .seenWith(NORMAL.at(2));

    /** An implementation may normalise instead, which shows unless the normals have unit length. */
    static final Setting RESCALE = Setting.state("rescaling")
            .value(TransformPictureRules.NORMALS, program -> program.enable(GL_RESCALE_NORMAL, false))
            .value(TransformPictureRules.NORMALS, program -> program.enable(GL_RESCALE_NORMAL, true))
            .excluding(NORMAL.at(2))
            .seenWith(LIGHTING.on())
            .seenWith(DrawSettings.CAMERA.with(MatrixStacks.Camera.DOUBLE_SCALE));

    private static final double DISTANCE = MatrixStacks.DISTANCE;

    private static final Operand LEFT = Operand.numbers(-0.75 * DISTANCE, 0, DISTANCE, 1);

    private static final Operand RIGHT = Operand.numbers(0.75 * DISTANCE, 0, DISTANCE, 1);

    private static final Setting SPOTLIGHT = Setting.capability("light 1", LightingPictureRules.LIGHTING, GL_LIGHT1)
            .under(LIGHTING.on());

    private static final Setting LAST_LIGHT = Setting.capability("light 7", LightingPictureRules.LIGHTING, GL_LIGHT7)
            .under(LIGHTING.on());

    private static final Setting CUTOFF = spotlight("cut-off", GL_SPOT_CUTOFF, 180.0, 60.0, 15.0);

    private static final Setting SPECULAR =
            material("specular", GL_SPECULAR, Colors.operand(Colors.BLACK), Colors.operand(0x00004CFF));

    private static final Setting DIRECTION = firstLight(
                    "position",
                    GL_POSITION,
                    Operand.numbers(0.6, 0, 0.8, 0),
                    Operand.numbers(0, 0, 1, 0),
                    Operand.numbers(0, -0.6, 0.8, 0),
                    LEFT)
            .seenWith(NORMAL_ARRAY.on())
            .resentAfter(Setting.Trigger.CAMERA);

    static final Topic TOPIC = Topic.of(
            "lighting",
            Stream.of(
                    LIGHTING,
                    NORMAL,
                    NORMAL_ARRAY,
                    NORMALIZE,
                    RESCALE,
                    Setting.flag(
                                    "no light 0",
                                    LightingPictureRules.LIGHTING,
                                    (program, off) -> program.enable(GL_LIGHT0, !off))
                            .hiding(true)
                            .under(LIGHTING.on())
                            .resentAfter(Setting.Trigger.START),
                    DIRECTION,
                    firstLight("ambient", GL_AMBIENT, Colors.operand(Colors.BLACK), Colors.operand(0x330000FF)),
                    firstLight("diffuse", GL_DIFFUSE, Colors.operand(0x595959FF), Colors.operand(0x005900FF))
                            .resentAfter(Setting.Trigger.START),
                    SPECULAR,
                    firstLight("specular", GL_SPECULAR, Colors.operand(Colors.WHITE), Colors.operand(0xFFFF00FF))
                            .seenWith(SPECULAR.on()),
                    material("shininess", GL_SHININESS, 2.0, 64.0)
                            .seenWith(SPECULAR.on())
                            .seenWith(NORMAL_ARRAY.on())
                            .resentAfter(Setting.Trigger.START),
                    material("ambient", GL_AMBIENT, Colors.operand(0xFFCCCCFF), Colors.operand(0x00FF33FF))
                            .resentAfter(Setting.Trigger.START, Setting.Trigger.COLOR_MATERIAL),
                    material("diffuse", GL_DIFFUSE, Colors.operand(0xFFFF9999), Colors.operand(0x0033CCFF))
                            .parameter(
                                    LightingPictureRules.LIGHTING,
                                    Command.MATERIAL,
                                    List.of(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE),
                                    Colors.operand(0x33CC0033))
                            .resentAfter(Setting.Trigger.START, Setting.Trigger.COLOR_MATERIAL),
                    material("emission", GL_EMISSION, Colors.operand(Colors.BLACK), Colors.operand(0x000026FF)),
                    Setting.flag("colour material", LightingPictureRules.COLOR_MATERIAL, LightingSettings::trackColor)
                            .seenWith(LIGHTING.on()),
                    Setting.state("ambient light")
                            .parameter(
                                    LightingPictureRules.LIGHTING,
                                    Command.LIGHT_MODEL,
                                    List.of(GL_LIGHT_MODEL_AMBIENT),
                                    Colors.operand(0x333333FF),
                                    Colors.operand(0x000033FF))
                            .parameter(
                                    LightingPictureRules.COLOR_CLAMP,
                                    Command.LIGHT_MODEL,
                                    List.of(GL_LIGHT_MODEL_AMBIENT),
                                    Operand.numbers(-1, 1.25, 0.2, 1))
                            .resentAfter(Setting.Trigger.START)
                            .under(LIGHTING.on()),
                    Setting.state("two sides")
                            .parameter(
                                    LightingPictureRules.TWO_SIDES,
                                    Command.LIGHT_MODEL,
                                    List.of(GL_LIGHT_MODEL_TWO_SIDE),
                                    0.0,
                                    1.0)
                            .under(LIGHTING.on()),
                    SPOTLIGHT,
                    spotlight("diffuse", GL_DIFFUSE, Colors.operand(0x007300FF), Colors.operand(0x001900FF))
                            .resentAfter(Setting.Trigger.START),
                    spotlight("position", GL_POSITION, LEFT, RIGHT)
                            .seenWith(NORMAL_ARRAY.on())
                            .resentAfter(Setting.Trigger.CAMERA),
                    CUTOFF,
                    spotlight("direction", GL_SPOT_DIRECTION, Operand.numbers(0, 0, -1), Operand.numbers(0.6, 0, -0.8))
                            .seenWith(CUTOFF.at(2))
                            .resentAfter(Setting.Trigger.CAMERA),
                    spotlight("exponent", GL_SPOT_EXPONENT, 0.0, 8.0).seenWith(CUTOFF.at(1)),
                    spotlight("constant attenuation", GL_CONSTANT_ATTENUATION, 1.0, 4.0),
                    spotlight("linear attenuation", GL_LINEAR_ATTENUATION, 0.0, 2 / DISTANCE),
                    // Fixed point cannot hold so small a number.
                    Setting.state("light 1 quadratic attenuation")
                            .values(
                                    LightingPictureRules.LIGHTING,
                                    List.of(0.0, 2 / DISTANCE / DISTANCE),
                                    (program, factor) -> program.gl.glLightf(
                                            GL_LIGHT1, GL_QUADRATIC_ATTENUATION, factor.floatValue()))
                            .under(SPOTLIGHT.on()),
                    LAST_LIGHT,
                    light(GL_LIGHT7, "diffuse", GL_DIFFUSE, Colors.operand(0x400000FF), Colors.operand(0x0D0000FF))
                            .under(LAST_LIGHT.on())
                            .resentAfter(Setting.Trigger.START)));

    private LightingSettings() {}

    /** The material keeps the last colour that it followed, but that is indeterminate after a draw with the colour array. */
    private static void trackColor(ProgramWriter program, boolean on) {
        program.enable(GL_COLOR_MATERIAL, on);
        if (!on && program.arrays.colors.wasDrawn()) {
            program.raise(Setting.Trigger.COLOR_MATERIAL);
        }
    }

    private static Setting material(String name, int pname, Object... values) {
        return Setting.state("material " + name)
                .parameter(LightingPictureRules.LIGHTING, Command.MATERIAL, List.of(GL_FRONT_AND_BACK, pname), values)
                .under(LIGHTING.on());
    }

    private static Setting firstLight(String name, int pname, Object... values) {
        return light(GL_LIGHT0, name, pname, values).under(LIGHTING.on());
    }

    private static Setting spotlight(String name, int pname, Object... values) {
        return light(GL_LIGHT1, name, pname, values).under(SPOTLIGHT.on());
    }

    private static Setting light(int light, String name, int pname, Object... values) {
        return Setting.state("light " + (light - GL_LIGHT0) + " " + name)
                .parameter(LightingPictureRules.LIGHTING, Command.LIGHT, List.of(light, pname), values);
    }
}
