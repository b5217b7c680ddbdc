package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Token;
import glassay.binding.ValueCounts;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.StateTable;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Box;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Calls that set or read a row of the state tables by its tokens. */
final class StateArguments {
    private static final Map<Command, List<StateQuery>> BY_GETTER =
            StateTable.all().stream().map(StateQuery::of).collect(Collectors.groupingBy(StateQuery::command));

    /** The rows that each command sets by naming them. */
    private static final Map<Command, List<StateQuery>> BY_SETTER = Stream.of(
                    Map.entry(Command.LIGHT, Command.GET_LIGHT),
                    Map.entry(Command.MATERIAL, Command.GET_MATERIAL),
                    Map.entry(Command.CLIP_PLANE, Command.GET_CLIP_PLANE),
                    Map.entry(Command.TEX_PARAMETER, Command.GET_TEX_PARAMETER),
                    Map.entry(Command.TEX_ENV, Command.GET_TEX_ENV),
                    Map.entry(Command.TEX_GEN, Command.GET_TEX_GEN))
            .collect(Collectors.toMap(Map.Entry::getKey, pair -> read(pair.getValue())));

    static final List<Command> SETTERS = List.of(
            Command.LIGHT,
            Command.MATERIAL,
            Command.CLIP_PLANE,
            Command.TEX_PARAMETER,
            Command.TEX_ENV,
            Command.TEX_GEN,
            Command.FOG,
            Command.LIGHT_MODEL,
            Command.POINT_PARAMETER);

    private final ArgumentValues draws;

    StateArguments(ArgumentValues draws) {
        this.draws = draws;
    }

    /** One copy of a row that a command sets. */
    StateQuery setBy(Command setter) {
        List<StateQuery> rows = BY_SETTER.get(setter);
        return copy(
                rows != null
                        ? rows
                        : read(Command.GET).stream()
                                .filter(row -> ValueCounts.of(
                                                setter, row.variable().pname(), draws.profile())
                                        .isPresent())
                                .toList());
    }

    StateQuery readBy(Command getter) {
        return copy(read(getter));
    }

    int capability(List<QueryGroup> groups) {
        return copy(read(Command.GET).stream()
                        .filter(row -> groups.contains(row.variable().group()))
                        .toList())
                .selectors()
                .get(0);
    }

    /** The tokens that name a row for its setter. */
    List<Integer> setterTokens(StateQuery row) {
        List<Integer> tokens = tokens(row);
        if (row.variable().group() == QueryGroup.MATERIAL) {
            return List.of(GL_FRONT_AND_BACK, draws.dice.oneIn(6) ? GL_AMBIENT_AND_DIFFUSE : tokens.get(1));
        }
        return tokens;
    }

    List<Integer> tokens(StateQuery row) {
        return row.variable().group() == QueryGroup.TEX_PARAMETER
                ? List.of(draws.token(TextureKind.values()), row.variable().pname())
                : row.selectors();
    }

    /** A value that is legal, or nearly so. */
    Operand value(Variable<?> variable) {
        Object initial = variable.initial();
        if (initial instanceof CombineSource) {
            return Operand.token(draws.dice.oneIn(3) ? draws.unit() : draws.token(CombineSource.Core.values()));
        } else if (initial instanceof Token token) {
            return Operand.token(draws.token(token.getClass().getEnumConstants()));
        } else if (initial instanceof Boolean) {
            return Operand.token(draws.flag() ? GL_TRUE : GL_FALSE);
        } else if (initial instanceof Box) {
            return Operand.numbers(DoubleStream.generate(() -> draws.dice.between(-16, 64))
                    .limit(4)
                    .toArray());
        } else if (variable.quantity() == Quantity.NORMALIZED) {
            return draws.components(variable.count());
        }
        return switch (variable.pname()) {
            case GL_RGB_SCALE, GL_ALPHA_SCALE -> Operand.numbers(draws.dice.pick(1, 2, 4));
            case GL_SPOT_CUTOFF -> Operand.numbers(draws.dice.pick(0, 30, 45, 90, 180));
            case GL_SPOT_EXPONENT, GL_SHININESS -> Operand.numbers(draws.dice.pick(0, 1, 10, 127, 128));
            case GL_FOG_START, GL_FOG_END, GL_POSITION, GL_SPOT_DIRECTION, GL_CLIP_PLANE0 ->
                draws.reals(variable.count());
            default ->
                Operand.numbers(DoubleStream.generate(draws::positive)
                        .limit(variable.count())
                        .toArray());
        };
    }

    private StateQuery copy(List<StateQuery> rows) {
        Variable<?> variable = draws.dice.pick(rows).variable();
        return new StateQuery(variable, draws.below(StateQuery.of(variable).namedCopies(draws.profile())));
    }

    private static List<StateQuery> read(Command getter) {
        return Objects.requireNonNull(BY_GETTER.get(getter));
    }
}
