package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.dependent;

import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.OtherTokens;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.random.RandomValues;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.MemoryMutation;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Image;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/** Spoils one part of a likely call: a token, a size, a value, or the array or buffer that carries it. */
record InvalidArguments(DeviceCapabilities capabilities) {
    /** Those of other commands are the ones that a driver is likely to let through. */
    private static final Arbitrary<Integer> TOKEN = RandomValues.inSession(Arbitraries.frequencyOf(
            Tuple.of(
                    5,
                    Arbitraries.of(Arrays.stream(Gles.class.getFields())
                            .filter(field -> field.getDeclaringClass() != OtherTokens.class)
                            .map(field -> TokenNames.code(field.getName()).orElseThrow())
                            .distinct()
                            .sorted()
                            .toList())),
            Tuple.of(1, Arbitraries.of(0, -1, 0x7A5B, Integer.MIN_VALUE))));

    private static final Arbitrary<Limit> SIZE_LIMIT = Arbitraries.of(
            Limit.MAX_TEXTURE_SIZE,
            Limit.MAX_CUBE_MAP_TEXTURE_SIZE,
            Limit.MAX_RENDERBUFFER_SIZE,
            Limit.MAX_VIEWPORT_DIMS,
            Limit.MAX_PALETTE_MATRICES);

    @Nullable
    Object[] arguments(CallForm form, List<Object> likely, RandomSource random) {
        if (likely.isEmpty()) {
            return form.arguments();
        }
        int position = random.next(between(0, likely.size() - 1));
        EntryPoint.Slot slot = form.entry().slots().get(position);
        Object[] operands = likely.toArray();
        boolean carried =
                slot.form() != EntryPoint.Form.SCALARS && slot.parameter().role() != Parameter.Role.POINTER_OUTPUT;
        if (carried && (slot.parameter().role() != Parameter.Role.INPUT || random.next(FLAG))) {
            @Nullable Object[] arguments = form.arguments(operands);
            random.next(mutation(slot)).apply(arguments, slot.index());
            return arguments;
        }
        if (operands[position] instanceof Operand numbers && slot.parameter().count() != Parameter.BY_N) {
            operands[position] = random.next(spoiled(numbers));
        } else if (operands[position] instanceof Integer number) {
            operands[position] = switch (slot.parameter().role()) {
                case TOKEN -> random.next(otherToken(number));
                case BITS -> random.next(ArgumentValues.BITS);
                case INTEGER, BYTE_COUNT -> random.next(boundary(number));
                default -> number;
            };
        }
        return form.arguments(operands);
    }

    private static Arbitrary<MemoryMutation> mutation(EntryPoint.Slot slot) {
        return dependent(between(slot.form() == EntryPoint.Form.ARRAY ? 0 : 2, 3), kind -> switch (kind) {
            case 0 -> Arbitraries.just(MemoryMutation.offset(length -> -1));
            case 1 -> between(-1, 3).map(left -> MemoryMutation.offset(length -> length - left));
            case 2 -> Arbitraries.just(MemoryMutation.NULL);
            default -> between(0, CallForm.TRAIL).map(MemoryMutation::leaving);
        });
    }

    private Arbitrary<Operand> spoiled(Operand numbers) {
        return composite(random -> {
            double[] values = numbers.values().clone();
            int index = random.next(between(0, values.length - 1));
            double neighbor = values[index ^ (values.length > (index | 1) ? 1 : 0)];
            values[index] = numbers.meaning() == Operand.Meaning.TOKEN
                    ? random.next(otherToken((int) values[index]))
                    : random.next(Arbitraries.of(0.0, -1.0, -1.0 / 1024, 3.0, 90.5, 128.5, 181.0, neighbor));
            return new Operand(numbers.meaning(), values);
        });
    }

    /** A neighbour, the first past a series, or any other. */
    private Arbitrary<Integer> otherToken(int likely) {
        return dependent(between(0, 7), kind -> switch (kind) {
            case 0 -> Arbitraries.of(likely - 1, likely + 1).map(near -> isDeclared(near) ? near : likely);
            case 1 -> Arbitraries.just(pastTheEnd(likely));
            default -> TOKEN;
        });
    }

    private int pastTheEnd(int token) {
        if (capabilities.textureUnit(token).isPresent()) {
            return GL_TEXTURE0 + capabilities.textureUnits();
        }
        return capabilities.light(token).isPresent()
                ? GL_LIGHT0 + capabilities.limit(Limit.MAX_LIGHTS)
                : GL_CLIP_PLANE0 + capabilities.limit(Limit.MAX_CLIP_PLANES);
    }

    private static boolean isDeclared(int token) {
        return token < GL_DEPTH_BUFFER_BIT || TokenNames.isNamed(token);
    }

    private Arbitrary<Integer> boundary(int likely) {
        return dependent(
                SIZE_LIMIT.map(capabilities::limit),
                limit -> Arbitraries.of(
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
                        Integer.MIN_VALUE));
    }
}
