package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.DataStore;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Operand;
import glassay.model.transform.TransformPictureRules;
import glassay.rule.Rule;
import glassay.state.Limit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Moves of the model and the projection by about a pixel or in depth, clip planes, and the matrix palette. */
final class TransformSettings {
    private static final Choice PERSPECTIVE = DrawSettings.CAMERA.with(MatrixStacks.Camera.PERSPECTIVE);

    static final Topic TOPIC = topic();

    private TransformSettings() {}

    /** Adds no move, and then some. */
    static Setting moves(Setting setting, Rule rule, MatrixStacks.Stack stack, MatrixStacks.Move... moves) {
        return setting.values(
                rule,
                Stream.concat(
                                Stream.of(Optional.<MatrixStacks.Move>empty()),
                                Arrays.stream(moves).map(Optional::of))
                        .toList(),
                (program, move) -> program.matrices.move(stack, move));
    }

    private static Topic topic() {
        MatrixStacks.Stack modelView = new MatrixStacks.Stack(GL_MODELVIEW, 0);
        Rule rule = TransformPictureRules.TRANSFORM;
        Setting pose = moves(
                        Setting.state("pose"),
                        rule,
                        modelView,
                        MatrixStacks.Move.translation(1, 0, 0),
                        MatrixStacks.Move.translation(0, 0, 5),
                        MatrixStacks.Move.scale(1, 1, -1),
                        MatrixStacks.Move.product(1),
                        MatrixStacks.Move.rotation(1))
                // The near or the far plane cuts the cell. With perspective their place is too sensitive to rounding.
                .values(
                        TransformPictureRules.CLIPPING,
                        List.of(22, -22),
                        (program, z) ->
                                program.matrices.move(modelView, Optional.of(MatrixStacks.Move.translation(0, 0, z))))
                .excluding(PERSPECTIVE)
                .seenWith(DepthStencilSettings.DEPTH_TEST.on());
        Setting projection = moves(
                Setting.state("projection"),
                rule,
                new MatrixStacks.Stack(GL_PROJECTION, 0),
                MatrixStacks.Move.translation(-1, 0, 0),
                MatrixStacks.Move.product(-1));
        List<Setting> first = clipPlane("first clip plane", program -> GL_CLIP_PLANE0, 1);
        List<Setting> last = clipPlane(
                "last clip plane", program -> GL_CLIP_PLANE0 + program.gl.limit(Limit.MAX_CLIP_PLANES) - 1, -1);
        Setting palette = Setting.state("matrix palette")
                .value(TransformPictureRules.PALETTE, program -> usePalette(program, false))
                .onlyInEs11()
                .value(TransformPictureRules.PALETTE, program -> usePalette(program, true))
                .excluding(
                        first.get(0).on(),
                        last.get(0).on(),
                        LightingSettings.RESCALE.on(),
                        DrawSettings.PLACEMENT.with(DrawCalls.Placement.TRANSLATION),
                        DrawSettings.PLACEMENT.with(DrawCalls.Placement.ROTATION));
        return Topic.of(
                "transforms",
                Stream.of(
                                List.of(pose, projection),
                                first,
                                last,
                                List.of(
                                        palette,
                                        Setting.state("palette matrices")
                                                .values(
                                                        TransformPictureRules.PALETTE,
                                                        List.of(Operand.numbers(0, 1, 0), Operand.numbers(1, 0, 0)),
                                                        TransformSettings::loadPalette)
                                                .under(palette.on())
                                                .resentAfter(Setting.Trigger.CAMERA),
                                        Setting.action("matrix indices")
                                                .values(
                                                        TransformPictureRules.PALETTE,
                                                        List.of(DataStore.Update.SUB_DATA, DataStore.Update.NEW_STORE),
                                                        (program, how) -> program.arrays.matrixIndices.rewrite(how))
                                                .under(palette.on())))
                        .flatMap(List::stream));
    }

    /** The capability, and the equation. Each cuts off three rows of a cell. */
    private static List<Setting> clipPlane(String name, ToIntFunction<ProgramWriter> plane, int side) {
        Rule rule = TransformPictureRules.CLIPPING;
        Setting enabled = Setting.state(name)
                .value(rule, program -> program.enable(plane.applyAsInt(program), false))
                .onlyInEs11()
                .value(rule, program -> program.enable(plane.applyAsInt(program), true))
                .excluding(PERSPECTIVE);
        return List.of(
                enabled,
                Setting.state(name + " equation")
                        .values(
                                rule,
                                List.of(side, -side),
                                (program, z) -> program.send(
                                        Command.CLIP_PLANE, plane.applyAsInt(program), Operand.numbers(0, 0, z, 4)))
                        .under(enabled.on())
                        .resentAfter(Setting.Trigger.CAMERA));
    }

    private static void usePalette(ProgramWriter program, boolean on) {
        program.enable(GL_MATRIX_PALETTE_OES, on);
        program.arrays.matrixIndices.enable(on);
        program.arrays.weights.enable(on);
    }

    /** Both matrices are moved, one the opposite way to the other. */
    private static void loadPalette(ProgramWriter program, Operand shift) {
        program.selectors.matrixMode(GL_MATRIX_PALETTE_OES);
        for (int index = 0; index < 2; index++) {
            int sign = 1 - 2 * index;
            program.gl.glCurrentPaletteMatrixOES(index);
            program.gl.glLoadPaletteFromModelViewMatrixOES();
            program.send(
                    Command.TRANSLATE,
                    Operand.numbers(Arrays.stream(shift.values())
                            .map(each -> sign * each)
                            .toArray()));
        }
    }
}
