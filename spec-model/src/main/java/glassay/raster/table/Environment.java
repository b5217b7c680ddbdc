package glassay.raster.table;

import static glassay.state.StateTable.*;

import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureFunction;
import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;

/** A texture environment. The five fixed functions (ES 1.1 tables 3.15 and 3.16) are spelt out as combiners. */
public record Environment(Combiner rgb, Combiner alpha, Vec4 constant) {
    private static final Combiner.Argument PREVIOUS = plain(CombineSource.Core.PREVIOUS);
    private static final Combiner.Argument TEXTURE = plain(CombineSource.Core.TEXTURE);
    private static final Combiner.Argument CONSTANT = plain(CombineSource.Core.CONSTANT);
    private static final Combiner.Argument TEXTURE_ALPHA =
            new Combiner.Argument(CombineSource.Core.TEXTURE, CombineOperand.SRC_ALPHA);
    private static final Combiner KEEP = Combiner.of(CombineFunction.REPLACE, PREVIOUS);
    private static final Combiner REPLACE = Combiner.of(CombineFunction.REPLACE, TEXTURE);
    private static final Combiner MODULATE = Combiner.of(CombineFunction.MODULATE, PREVIOUS, TEXTURE);

    /** Hands on the previous colour. */
    public static final Environment PASS_THROUGH = new Environment(KEEP, KEEP, Vec4.ZERO);

    /** A unit's environment for a texture of some format. DECAL, where it is undefined, changes nothing. */
    public static Environment of(StateVector unit, BaseFormat format) {
        Vec4 constant = unit.get(ENV_COLOR);
        TextureFunction mode = unit.get(ENV_MODE);
        return switch (mode) {
            case REPLACE -> fixed(REPLACE, REPLACE, format, constant);
            case MODULATE -> fixed(MODULATE, MODULATE, format, constant);
            case DECAL ->
                format == BaseFormat.RGB || format == BaseFormat.RGBA
                        ? fixed(
                                Combiner.of(CombineFunction.INTERPOLATE, TEXTURE, PREVIOUS, TEXTURE_ALPHA),
                                KEEP,
                                format,
                                constant)
                        : PASS_THROUGH;
            case BLEND ->
                fixed(
                        Combiner.of(CombineFunction.INTERPOLATE, CONSTANT, PREVIOUS, TEXTURE),
                        MODULATE,
                        format,
                        constant);
            case ADD -> fixed(Combiner.of(CombineFunction.ADD, PREVIOUS, TEXTURE), MODULATE, format, constant);
            case COMBINE -> combined(unit, constant);
        };
    }

    private static Environment fixed(Combiner rgb, Combiner alpha, BaseFormat format, Vec4 constant) {
        return new Environment(
                format.has(Channel.RED) ? rgb : KEEP, format.has(Channel.ALPHA) ? alpha : KEEP, constant);
    }

    private static Environment combined(StateVector unit, Vec4 constant) {
        Combiner rgb = Combiner.of(unit, COMBINE_RGB, SOURCES_RGB, OPERANDS_RGB, RGB_SCALE);
        Combiner alpha = Combiner.of(unit, COMBINE_ALPHA, SOURCES_ALPHA, OPERANDS_ALPHA, ALPHA_SCALE);
        return new Environment(
                rgb,
                rgb.function() == CombineFunction.DOT3_RGBA
                        ? new Combiner(rgb.function(), rgb.arguments(), alpha.scale())
                        : alpha,
                constant);
    }

    private static Combiner.Argument plain(CombineSource source) {
        return new Combiner.Argument(source, CombineOperand.SRC_COLOR);
    }
}
