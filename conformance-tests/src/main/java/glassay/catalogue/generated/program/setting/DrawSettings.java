package glassay.catalogue.generated.program.setting;

import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.RenderTargets;
import glassay.catalogue.generated.program.writer.Scissor;
import glassay.catalogue.generated.program.writer.Selectors;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.judge.picture.LastWrites;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is drawn, where to, and how it gets into its cell. */
public final class DrawSettings {
    public static final Setting KIND = Setting.state("kind of draw")
            .values(LastWrites.DRAWING, List.of(DrawCalls.Kind.TRIANGLES), DrawSettings::use)
            .values(PrimitivePictureRules.LINES, List.of(DrawCalls.Kind.LINES), DrawSettings::use)
            .values(PrimitivePictureRules.POINT_SIZE, List.of(DrawCalls.Kind.POINTS), DrawSettings::use)
            .values(PrimitivePictureRules.DRAW_TEXTURE, List.of(DrawCalls.Kind.RECTANGLE), DrawSettings::use)
            .onlyInEs11()
            .values(FragmentPictureRules.CLEAR, List.of(DrawCalls.Kind.CLEAR), DrawSettings::use)
            .hiding(DrawCalls.Kind.LINES, DrawCalls.Kind.POINTS, DrawCalls.Kind.RECTANGLE, DrawCalls.Kind.CLEAR);

    /** Value 0 is the surface, and the others are {@link RenderTargets#OFFSCREEN}. */
    public static final Setting TARGET = targets();

    static final Setting PLACEMENT = Setting.state("placement")
            .values(
                    VertexPictureRules.ARRAYS,
                    List.of(DrawCalls.Placement.FIRST_VERTEX, DrawCalls.Placement.POINTER, DrawCalls.Placement.OFFSET),
                    DrawSettings::place)
            .values(
                    VertexPictureRules.CALL_TIME,
                    List.of(DrawCalls.Placement.SUB_DATA, DrawCalls.Placement.NEW_STORE),
                    DrawSettings::place)
            .values(
                    TransformPictureRules.TRANSFORM,
                    List.of(DrawCalls.Placement.TRANSLATION, DrawCalls.Placement.ROTATION),
                    DrawSettings::place)
            .values(TransformPictureRules.VIEWPORT, List.of(DrawCalls.Placement.VIEWPORT), DrawSettings::place);

    static final Setting CAMERA = Setting.state("camera")
            .values(
                    TransformPictureRules.TRANSFORM,
                    List.of(MatrixStacks.Camera.values()),
                    (program, camera) -> program.matrices.camera(camera));

    static final Setting SELECTORS = Setting.state("selectors")
            .values(
                    LastWrites.DRAWING,
                    List.of(Selectors.Resting.values()),
                    (program, resting) -> program.selectors.resting = resting);

    static final Setting SCISSOR =
            Setting.flag("scissor test", FragmentPictureRules.SCISSOR, (program, on) -> program.scissor.enable(on));

    static final Topic TOPIC = Topic.of(
            "draws",
            Stream.of(
                    KIND,
                    TARGET,
                    PLACEMENT,
                    CAMERA,
                    SELECTORS,
                    SCISSOR,
                    Setting.state("scissor box")
                            .values(
                                    FragmentPictureRules.SCISSOR,
                                    List.of(Scissor.Part.values()),
                                    (program, part) -> program.scissor.cut(part))
                            .hiding(Scissor.Part.NONE)
                            .under(SCISSOR.on())));

    private DrawSettings() {}

    private static void use(ProgramWriter program, DrawCalls.Kind kind) {
        program.draws.kind = kind;
    }

    private static void place(ProgramWriter program, DrawCalls.Placement placement) {
        program.draws.placement = placement;
    }

    private static Setting targets() {
        Setting setting = Setting.state("framebuffer object")
                .value(FramebufferPictureRules.COLOR_TARGET, program -> program.targets.bind(Optional.empty()));
        for (OffscreenTarget target : RenderTargets.OFFSCREEN) {
            setting.value(FramebufferPictureRules.COLOR_TARGET, program -> program.targets.bind(Optional.of(target)))
                    .onlyIf(program -> program.accepts(target));
        }
        return setting;
    }
}
