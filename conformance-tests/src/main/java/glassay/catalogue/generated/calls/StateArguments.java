package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.calls.ArgumentValues.repeat;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.operands;
import static glassay.catalogue.generated.random.RandomValues.token;

import glassay.api.Command;
import glassay.api.Token;
import glassay.binding.ValueCounts;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.image.Channel;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Box;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Operands of the calls that set or read a row of the state tables by its tokens. */
record StateArguments(ArgumentValues values) {
    static final Arbitrary<Command> SETTER = Arbitraries.of(
            Command.LIGHT,
            Command.MATERIAL,
            Command.CLIP_PLANE,
            Command.TEX_PARAMETER,
            Command.TEX_ENV,
            Command.TEX_GEN,
            Command.FOG,
            Command.LIGHT_MODEL,
            Command.POINT_PARAMETER);

    private static final Map<Command, List<StateQuery>> BY_GETTER =
            StateQuery.ALL.stream().collect(Collectors.groupingBy(StateQuery::command));

    /** The operands of a call that names its row by some tokens. */
    static List<Object> named(List<Integer> tokens, Operand value) {
        return Stream.<Object>concat(tokens.stream(), Stream.of(value)).toList();
    }

    Arbitrary<List<Object>> ofSetter(Command setter) {
        return dependent(
                setBy(setter),
                row -> Combinators.combine(setterTokens(row), value(row.variable()))
                        .as(StateArguments::named));
    }

    Arbitrary<List<Object>> ofGetter(Command getter) {
        return dependent(row(getter, any -> true), row -> {
            Arbitrary<List<Object>> ofRow = tokens(row)
                    .map(tokens -> named(tokens, Operand.room(row.variable().count())));
            Arbitrary<Integer> bitDepth = Arbitraries.of(Channel.class).map(Channel::framebufferQuery);
            return getter == Command.GET ? oneIn(6, operands(bitDepth, Operand.room(1)), ofRow) : ofRow;
        });
    }

    /** One copy of a row that a command sets. */
    Arbitrary<StateQuery> setBy(Command setter) {
        Command getter = switch (setter) {
            case LIGHT -> Command.GET_LIGHT;
            case MATERIAL -> Command.GET_MATERIAL;
            case CLIP_PLANE -> Command.GET_CLIP_PLANE;
            case TEX_PARAMETER -> Command.GET_TEX_PARAMETER;
            case TEX_ENV -> Command.GET_TEX_ENV;
            case TEX_GEN -> Command.GET_TEX_GEN;
            default -> Command.GET;
        };
        return row(
                getter,
                variable -> getter != Command.GET
                        || ValueCounts.of(setter, variable.pname(), values.state.capabilities())
                                .isPresent());
    }

    Arbitrary<Integer> capability(List<QueryGroup> groups) {
        return row(Command.GET, variable -> groups.contains(variable.group()))
                .map(row -> row.selectors().get(0));
    }

    /** The tokens that name a row for its setter. */
    Arbitrary<List<Integer>> setterTokens(StateQuery row) {
        return row.variable().group() == QueryGroup.MATERIAL
                ? oneIn(6).map(both -> List.of(
                        GL_FRONT_AND_BACK,
                        both ? GL_AMBIENT_AND_DIFFUSE : row.variable().pname()))
                : tokens(row);
    }

    /** A value that is legal, or nearly so. */
    Arbitrary<Operand> value(Variable<?> variable) {
        Object initial = variable.initial();
        if (initial instanceof CombineSource) {
            return oneIn(3, values.unit(), token(CombineSource.Core.values())).map(Operand::token);
        } else if (initial instanceof Token first) {
            return token(first.getClass().getEnumConstants()).map(Operand::token);
        } else if (initial instanceof Boolean) {
            return Arbitraries.of(GL_TRUE, GL_FALSE).map(Operand::token);
        } else if (initial instanceof Box) {
            return repeat(4, between(-16, 64));
        } else if (variable.quantity() == Quantity.NORMALIZED) {
            return ArgumentValues.components(variable.count());
        }
        return switch (variable.pname()) {
            case GL_RGB_SCALE, GL_ALPHA_SCALE -> numbers(Arbitraries.of(1, 2, 4));
            case GL_SPOT_CUTOFF -> numbers(Arbitraries.of(0, 30, 45, 90, 180));
            case GL_SPOT_EXPONENT, GL_SHININESS -> numbers(Arbitraries.of(0, 1, 10, 127, 128));
            case GL_FOG_START, GL_FOG_END, GL_POSITION, GL_SPOT_DIRECTION, GL_CLIP_PLANE0 ->
                repeat(variable.count(), ArgumentValues.REAL);
            default -> repeat(variable.count(), ArgumentValues.POSITIVE);
        };
    }

    private static Arbitrary<List<Integer>> tokens(StateQuery row) {
        return row.variable().group() == QueryGroup.TEX_PARAMETER
                ? token(TextureKind.values())
                        .map(target -> List.of(target, row.variable().pname()))
                : Arbitraries.just(row.selectors());
    }

    /** One copy, such as that of one light, of a row that a getter reads. */
    private Arbitrary<StateQuery> row(Command getter, Predicate<Variable<?>> wanted) {
        List<StateQuery> rows = Objects.requireNonNull(BY_GETTER.get(getter)).stream()
                .filter(row -> wanted.test(row.variable()))
                .toList();
        return dependent(
                Arbitraries.of(rows),
                row -> ArgumentValues.below(row.namedCopies(values.state.capabilities()))
                        .map(index -> new StateQuery(row.variable(), index)));
    }
}
