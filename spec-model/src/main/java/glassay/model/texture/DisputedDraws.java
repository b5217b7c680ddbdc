package glassay.model.texture;

import glassay.api.Command;
import glassay.model.pixel.PackPictureRules;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Environment;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.token.TexGenMode;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The draws for which a ruling admits a second picture, which the envelope does not hold. */
public final class DisputedDraws {
    private static final Set<Command> DRAWS = EnumSet.of(Command.DRAW_ARRAYS, Command.DRAW_ELEMENTS, Command.DRAW_TEX);

    private DisputedDraws() {}

    /** The rule that admits other pixels, if a command is such a draw in this state. */
    public static Optional<Rule> ruleFor(Command command, ContextState state) {
        List<ActiveUnit> units = DRAWS.contains(command) ? ActiveUnit.all(state) : List.of();
        if (units.stream()
                .anyMatch(unit -> MipmapGeneration.formats(unit.texture()).size() > 1)) {
            return Optional.of(MipmapGeneration.CUBE_TYPES);
        }
        if ((state.get(StateTable.NORMALIZE) || state.get(StateTable.RESCALE_NORMAL))
                && units.stream()
                        .anyMatch(unit -> unit.state().get(StateTable.TEX_GEN)
                                && unit.state().get(StateTable.TEX_GEN_MODE) == TexGenMode.REFLECTION_MAP)) {
            return Optional.of(PackPictureRules.REFLECTION_NORMAL);
        }
        return units.stream()
                        .anyMatch(unit -> !unit.environment(units)
                                .equals(Environment.of(
                                        unit.state(), unit.base().format().base())))
                ? Optional.of(PackPictureRules.CROSSBAR_DISABLED)
                : Optional.empty();
    }
}
