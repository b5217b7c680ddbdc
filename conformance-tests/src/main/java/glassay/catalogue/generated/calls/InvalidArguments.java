package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.OtherTokens;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.MemoryMutation;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Image;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/** Spoils one part of a likely call: a token, a size, a value, or the array or buffer that carries it. */
record InvalidArguments(ArgumentValues draws) {
    /** Those of other commands are the ones that a driver is likely to let through. */
    private static final Arbitrary<Integer> TOKEN = Arbitraries.frequencyOf(
            Tuple.of(
                    5,
                    Arbitraries.of(Arrays.stream(Gles.class.getFields())
                            .filter(field -> field.getDeclaringClass() != OtherTokens.class)
                            .map(field -> TokenNames.code(field.getName()).orElseThrow())
                            .distinct()
                            .sorted()
                            .toList())),
            Tuple.of(1, Arbitraries.of(0, -1, 0x7A5B, Integer.MIN_VALUE)));

    @Nullable
    Object[] arguments(CallForm form, List<Object> likely) {
        if (likely.isEmpty()) {
            return form.arguments();
        }
        int position = draws.dice.between(0, likely.size() - 1);
        EntryPoint.Slot slot = form.entry().slots().get(position);
        Object[] operands = likely.toArray();
        boolean carried =
                slot.form() != EntryPoint.Form.SCALARS && slot.parameter().role() != Parameter.Role.POINTER_OUTPUT;
        if (carried && (slot.parameter().role() != Parameter.Role.INPUT || draws.flag())) {
            @Nullable Object[] arguments = form.arguments(operands);
            spoiler(slot).apply(arguments, slot.index());
            return arguments;
        }
        if (operands[position] instanceof Operand numbers && slot.parameter().count() != Parameter.BY_N) {
            operands[position] = spoiled(numbers);
        } else if (operands[position] instanceof Integer number) {
            operands[position] = switch (slot.parameter().role()) {
                case TOKEN -> token(number);
                case BITS -> draws.bits();
                case INTEGER, BYTE_COUNT -> boundary(number);
                default -> number;
            };
        }
        return form.arguments(operands);
    }

    private MemoryMutation spoiler(EntryPoint.Slot slot) {
        return switch (draws.dice.between(slot.form() == EntryPoint.Form.ARRAY ? 0 : 2, 3)) {
            case 0 -> MemoryMutation.offset(length -> -1);
            case 1 -> MemoryMutation.offset(length -> length - draws.dice.between(-1, 3));
            case 2 -> MemoryMutation.NULL;
            default -> MemoryMutation.leaving(draws.dice.between(0, CallForm.TRAIL));
        };
    }

    private Operand spoiled(Operand numbers) {
        double[] values = numbers.values().clone();
        int index = draws.dice.between(0, values.length - 1);
        values[index] = numbers.meaning() == Operand.Meaning.TOKEN
                ? token((int) values[index])
                : draws.dice.pick(List.of(
                        0.0,
                        -1.0,
                        -1.0 / 1024,
                        3.0,
                        90.5,
                        128.5,
                        181.0,
                        values[index ^ (values.length > (index | 1) ? 1 : 0)]));
        return new Operand(numbers.meaning(), values);
    }

    /** A neighbour, the first past a series, or any other. */
    private int token(int likely) {
        DeviceCapabilities profile = draws.profile();
        return switch (draws.dice.between(0, 7)) {
            case 0 ->
                Optional.of(likely + draws.dice.pick(-1, 1))
                        .filter(InvalidArguments::isDeclared)
                        .orElse(likely);
            case 1 ->
                profile.textureUnit(likely).isPresent()
                        ? GL_TEXTURE0 + profile.textureUnits()
                        : profile.light(likely).isPresent()
                                ? GL_LIGHT0 + profile.limit(Limit.MAX_LIGHTS)
                                : GL_CLIP_PLANE0 + profile.limit(Limit.MAX_CLIP_PLANES);
            default -> draws.dice.draw(TOKEN);
        };
    }

    private static boolean isDeclared(int token) {
        return token < GL_DEPTH_BUFFER_BIT || TokenNames.isNamed(token);
    }

    private int boundary(int likely) {
        int limit = draws.profile()
                .limit(draws.dice.pick(List.of(
                        Limit.MAX_TEXTURE_SIZE,
                        Limit.MAX_CUBE_MAP_TEXTURE_SIZE,
                        Limit.MAX_RENDERBUFFER_SIZE,
                        Limit.MAX_VIEWPORT_DIMS,
                        Limit.MAX_PALETTE_MATRICES)));
        return draws.dice.pick(
                -1,
                -1,
                0,
                0,
                likely - 1,
                likely + 1,
                likely + 1,
                2 * likely,
                limit,
                limit + 1,
                2 * limit,
                Image.log2(limit),
                Image.log2(limit) + 1,
                Integer.MAX_VALUE,
                Integer.MIN_VALUE);
    }
}
