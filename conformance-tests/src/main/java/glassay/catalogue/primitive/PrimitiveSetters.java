package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.state.StateTable;
import glassay.state.token.Face;
import glassay.state.token.FogMode;
import glassay.state.token.HintMode;
import glassay.state.token.Winding;
import java.util.List;

/** Points, lines, polygons, fog and the hints about them (ES 1.1 chapter 3 and §5.2). */
public final class PrimitiveSetters {
    private PrimitiveSetters() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("primitive"), shapes());
        StateSetterCases.add(all.under("fog"), fog());
        StateSetterCases.add(all.under("hint"), hints());
    }

    public static List<StateSetter> shapes() {
        return List.of(
                positive(StateSetter.of(Command.POINT_SIZE, GL_POINT_SIZE)),
                notNegative(StateSetter.named(Command.POINT_PARAMETER, StateTable.POINT_SIZE_MIN), 0.25)
                        .refusingCall("bad-parameter", GL_POINT_SIZE, numbers(2)),
                notNegative(StateSetter.named(Command.POINT_PARAMETER, StateTable.POINT_SIZE_MAX), 0.75),
                notNegative(StateSetter.named(Command.POINT_PARAMETER, StateTable.POINT_FADE_THRESHOLD), 2.625),
                StateSetter.named(Command.POINT_PARAMETER, StateTable.POINT_ATTENUATION)
                        .to(numbers(0.25, 1.75, 3))
                        .to(numbers(6, 0, 0.125)),
                positive(StateSetter.of(Command.LINE_WIDTH, GL_LINE_WIDTH)),
                StateSetter.oneOf(Command.FRONT_FACE, GL_FRONT_FACE, Winding.values(), GL_FRONT),
                StateSetter.oneOf(Command.CULL_FACE, GL_CULL_FACE_MODE, Face.values(), GL_CW),
                StateSetter.of(Command.POLYGON_OFFSET, GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS)
                        .called("polygon-offset")
                        .to(numbers(1.25, -3.75))
                        .to(numbers(-0.125, 200)),
                StateSetter.of(Command.SAMPLE_COVERAGE, GL_SAMPLE_COVERAGE_VALUE, GL_SAMPLE_COVERAGE_INVERT)
                        .called("sample-coverage")
                        .to(numbers(0.25), true)
                        .to(numbers(2), false)
                        .to(numbers(-1), true)
                        .to(numbers(0.75), false));
    }

    public static List<StateSetter> fog() {
        return List.of(
                StateSetter.named(Command.FOG, StateTable.FOG_MODE)
                        .toEach(FogMode.values())
                        .refusingTokens(GL_NEAREST),
                notNegative(StateSetter.named(Command.FOG, StateTable.FOG_DENSITY), 0.375)
                        .refusingCall("bad-parameter", GL_FOG_DENSITY - 1, numbers(2)),
                StateSetter.named(Command.FOG, StateTable.FOG_START).toEach(2.25, -7.75, 0),
                StateSetter.named(Command.FOG, StateTable.FOG_END).toEach(30.625, -0.25, 0),
                StateSetter.named(Command.FOG, StateTable.FOG_COLOR)
                        .to(numbers(0.125, 0.25, 0.625, 0.875))
                        .to(numbers(1, 0.75, 0, 0.375)));
    }

    public static List<StateSetter> hints() {
        return StateTable.HINTS.stream()
                .map(hint -> StateSetter.named(Command.HINT, hint).toEach(HintMode.values()))
                .map(setter -> setter.name().equals("fog-hint")
                        ? setter.refusingTokens(NO_TOKEN)
                                .refusingCall("bad-target", GL_FOG, GL_NICEST)
                                .refusingCall("polygon-smooth", GL_POLYGON_SMOOTH_HINT, GL_NICEST)
                        : setter)
                .toList();
    }

    /** A size is held as given, and clamped to the supported range only when it is used. */
    private static StateSetter positive(StateSetter setter) {
        return setter.toEach(2.75, 0.25, 5000, 1).refusing("zero", numbers(0)).refusing("negative", numbers(-1.5));
    }

    private static StateSetter notNegative(StateSetter setter, double number) {
        return setter.toEach(number, 0, 1).refusing("negative", numbers(-0.125));
    }
}
