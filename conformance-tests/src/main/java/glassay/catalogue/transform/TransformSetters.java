package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.state.StateTable;
import glassay.state.token.MatrixMode;
import java.util.List;

/** The viewport, clip planes and matrices as state (ES 1.1 §2.10 and §2.11). */
public final class TransformSetters {
    /** Sixteen different elements, well conditioned, so that any transposition or wrong order of factors shows. */
    private static final Operand GENERAL =
            numbers(4, 0.5, -0.25, 0.125, -0.75, 3, 1.25, -0.0625, 0.375, -1.5, 5, 0.1875, 1.75, -2.25, 0.625, 2);

    private static final Operand OTHER = numbers(1, -2, 3, 0.25, 5, 6, -7, 0.5, 9, 10, 11, -0.75, -13, 14, 15, 16);

    private TransformSetters() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("transform"), transformation());
        StateSetterCases.add(all.under("matrix"), matrices());
        all.add("transform.clip-plane.each-plane", gl -> {
            StateQuery planes = StateQuery.of(StateTable.CLIP_PLANE);
            for (int plane = 0; plane < planes.namedCopies(gl.capabilities()); plane++) {
                gl.glClipPlanef(GL_CLIP_PLANE0 + plane, new float[] {plane, -0.5f, 0.25f, 40}, 0);
            }
            planes.forEachCopy(gl, plane -> plane.ask(gl));
        });
    }

    public static void loadGeneral(ScriptBuilder gl) {
        gl.send(Command.LOAD_MATRIX, NumberFormat.FLOAT, GENERAL);
    }

    public static List<StateSetter> transformation() {
        return List.of(
                StateSetter.of(Command.VIEWPORT, GL_VIEWPORT)
                        .to(1, 2, 30, 40)
                        .to(-5, -7, 0, 9)
                        .to(11, 13, 17, 0)
                        .refusing("negative-width", 3, 4, -1, 6)
                        .refusing("negative-height", 3, 4, 5, -1),
                StateSetter.of(Command.DEPTH_RANGE, GL_DEPTH_RANGE)
                        .to(numbers(0.25, 0.625))
                        .to(numbers(0.875, 0.125))
                        .to(numbers(-2, 3))
                        .to(numbers(1.5, -0.5)),
                StateSetter.named(Command.CLIP_PLANE, StateTable.CLIP_PLANE)
                        .called("clip-plane")
                        .to(numbers(0.25, -1.5, 2.75, 40))
                        .to(numbers(-3, 0, 0.125, -7))
                        .refusingCall("before-first", GL_CLIP_PLANE0 - 1, numbers(1, 2, 3, 4)),
                StateSetter.named(Command.CLIP_PLANE, StateTable.CLIP_PLANE)
                        .called("clip-plane-in-eye-space")
                        .after(TransformSetters::loadGeneral)
                        .to(numbers(0.25, -1.5, 2.75, 40)),
                StateSetter.oneOf(
                        Command.MATRIX_MODE, GL_MATRIX_MODE, MatrixMode.values(), GL_MODELVIEW_MATRIX, GL_TEXTURE + 1));
    }

    public static List<StateSetter> matrices() {
        return List.of(
                StateSetter.of(Command.LOAD_MATRIX, GL_MODELVIEW_MATRIX)
                        .called("load")
                        .to(OTHER)
                        .to(GENERAL),
                change("load-identity", Command.LOAD_IDENTITY).to(),
                change("multiply", Command.MULT_MATRIX).to(OTHER),
                change("translate", Command.TRANSLATE).to(numbers(1.5, -2.25, 7)),
                change("scale", Command.SCALE).to(numbers(1.5, -2.25, 7)).to(numbers(0, 3, 0.5)),
                change("rotate", Command.ROTATE)
                        .to(numbers(30, 1, -2, 3))
                        .to(numbers(90, 5, 0, 0))
                        .to(numbers(-45, 0, -0.5, 0))
                        .to(numbers(400, 0, 0, -1))
                        .to(numbers(0, 1, 2, 3)),
                volume("ortho", Command.ORTHO).to(numbers(3, -1, 6, -2, 0, -8)),
                volume("frustum", Command.FRUSTUM)
                        .to(numbers(3, -1, 6, -2, 8, 0.5))
                        .refusing("zero-near", numbers(-1, 3, -2, 6, 0, 9))
                        .refusing("negative-near", numbers(-1, 3, -2, 6, -4, 9))
                        .refusing("zero-far", numbers(-1, 3, -2, 6, 4, 0))
                        .refusing("negative-far", numbers(-1, 3, -2, 6, 4, -9)));
    }

    private static StateSetter change(String name, Command command) {
        return StateSetter.of(command, GL_MODELVIEW_MATRIX).called(name).after(TransformSetters::loadGeneral);
    }

    private static StateSetter volume(String name, Command command) {
        return change(name, command)
                .to(numbers(-1, 3, -2, 6, 1.5, 9))
                .refusing("no-width", numbers(3, 3, -2, 6, 4, 9))
                .refusing("no-height", numbers(-1, 3, 6, 6, 4, 9))
                .refusing("no-depth", numbers(-1, 3, -2, 6, 9, 9));
    }
}
