package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_CCW;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_CW;
import static javax.microedition.khronos.opengles.GL10.GL_FALSE;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_POINT_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_TRUE;
import static javax.microedition.khronos.opengles.GL11.GL_COORD_REPLACE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_DISTANCE_ATTENUATION;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SIZE_MAX;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SIZE_MIN;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Shape;
import glassay.catalogue.kit.Operand;
import glassay.judge.picture.LastWrites;
import glassay.model.primitive.PrimitivePictureRules;
import java.util.List;
import java.util.stream.Stream;

/** How triangles, lines and points are assembled and rasterized. Points have even sizes, because vertices lie on the corners of pixels. */
public final class PrimitiveSettings {
    private static final Choice TRIANGLES = DrawSettings.KIND.with(DrawCalls.Kind.TRIANGLES);
    private static final Choice LINES = DrawSettings.KIND.with(DrawCalls.Kind.LINES);
    private static final Choice POINTS = DrawSettings.KIND.with(DrawCalls.Kind.POINTS);

    public static final Setting SMOOTH_LINES = Setting.capability(
                    "smooth lines", PrimitivePictureRules.LINE_WIDTH, GL_LINE_SMOOTH)
            .under(LINES);

    public static final Setting SMOOTH_POINTS = Setting.capability(
                    "smooth points", PrimitivePictureRules.SMOOTH_POINT, GL_POINT_SMOOTH)
            .under(POINTS);

    public static final Setting SPRITES = Setting.capability(
                    "sprites", PrimitivePictureRules.POINT_SPRITE, GL_POINT_SPRITE_OES)
            .onlyInEs11()
            .under(POINTS);

    static final Setting SIZE_ARRAY = Setting.flag(
                    "point size array",
                    PrimitivePictureRules.POINT_SIZE,
                    (program, on) -> program.arrays.pointSizes.enable(on))
            .onlyInEs11()
            .under(POINTS);

    static final Setting CULLING = Setting.capability("culling", PrimitivePictureRules.CULLING, GL_CULL_FACE);

    private static final Setting SIZE = Setting.state("point size")
            .numbers(PrimitivePictureRules.POINT_SIZE, Command.POINT_SIZE, 4.0, 2.0)
            .under(POINTS)
            .resentAfter(Setting.Trigger.START, Setting.Trigger.POINT_SIZE_ARRAY);

    private static final Setting LARGEST =
            pointParameter("largest point", GL_POINT_SIZE_MAX, 4.0, 2.0).resentAfter(Setting.Trigger.START);

    static final Topic TOPIC = Topic.of(
            "primitives",
            Stream.concat(
                    Stream.of(
                            Setting.state("triangle mode")
                                    .values(
                                            LastWrites.DRAWING,
                                            List.of(
                                                    Shape.TRIANGLES,
                                                    Shape.TRIANGLE_STRIP,
                                                    Shape.TRIANGLE_FAN,
                                                    Shape.ODD_STRIP,
                                                    Shape.TRIANGLES_WITH_REST),
                                            (program, shape) -> program.draws.triangles = shape)
                                    .under(TRIANGLES)
                                    .seenWith(CULLING.on())
                                    .seenWith(ColorSettings.ARRAY.on()),
                            CULLING,
                            Setting.state("culled faces")
                                    .calls(
                                            PrimitivePictureRules.CULLING,
                                            Command.CULL_FACE,
                                            GL_BACK,
                                            GL_FRONT,
                                            GL_FRONT_AND_BACK)
                                    .hiding(GL_FRONT_AND_BACK)
                                    .under(CULLING.on()),
                            Setting.state("front face")
                                    .calls(PrimitivePictureRules.CULLING, Command.FRONT_FACE, GL_CCW, GL_CW)
                                    .seenWith(CULLING.on()),
                            Setting.state("line mode")
                                    .values(
                                            PrimitivePictureRules.LINES,
                                            List.of(
                                                    Shape.LINES,
                                                    Shape.LINE_STRIP,
                                                    Shape.LINE_LOOP,
                                                    Shape.LINES_WITH_REST),
                                            (program, shape) -> program.draws.lines = shape)
                                    .under(LINES),
                            Setting.state("line width")
                                    .numbers(PrimitivePictureRules.LINE_WIDTH, Command.LINE_WIDTH, 4.0, 1.0, 6.0)
                                    .under(LINES)
                                    .resentAfter(Setting.Trigger.START),
                            SMOOTH_LINES,
                            SIZE,
                            SIZE_ARRAY,
                            LARGEST,
                            pointParameter("least point", GL_POINT_SIZE_MIN, 0.0)
                                    .parameter(
                                            PrimitivePictureRules.POINT_ATTENUATION,
                                            Command.POINT_PARAMETER,
                                            List.of(GL_POINT_SIZE_MIN),
                                            4.0)
                                    .excluding(LARGEST.on())
                                    .seenWith(SIZE.on()),
                            // The flat camera has the eye among the points.
                            pointParameter(
                                            "point attenuation",
                                            GL_POINT_DISTANCE_ATTENUATION,
                                            Operand.numbers(1, 0, 0),
                                            Operand.numbers(4, 0, 0))
                                    .parameter(
                                            PrimitivePictureRules.POINT_ATTENUATION,
                                            Command.POINT_PARAMETER,
                                            List.of(GL_POINT_DISTANCE_ATTENUATION),
                                            Operand.numbers(0, 4 / MatrixStacks.DISTANCE, 0))
                                    .excluding(DrawSettings.CAMERA.with(MatrixStacks.Camera.FLAT)),
                            SMOOTH_POINTS,
                            SPRITES),
                    TextureSettings.UNITS.stream()
                            .map(unit -> unit.state("sprite coordinates")
                                    .parameter(
                                            PrimitivePictureRules.POINT_SPRITE,
                                            Command.TEX_ENV,
                                            List.of(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES),
                                            GL_FALSE,
                                            GL_TRUE)
                                    .under(SPRITES.on()))));

    private PrimitiveSettings() {}

    private static Setting pointParameter(String name, int pname, Object... values) {
        return Setting.state(name)
                .parameter(PrimitivePictureRules.POINT_ATTENUATION, Command.POINT_PARAMETER, List.of(pname), values)
                .onlyInEs11()
                .under(POINTS);
    }
}
