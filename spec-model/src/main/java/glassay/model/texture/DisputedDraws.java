package glassay.model.texture;

import static glassay.state.StateTable.*;

import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Environment;
import glassay.raster.table.Filtering;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.object.Texture;
import glassay.state.token.texture.TexGenMode;
import glassay.state.token.texture.TextureFunction;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Matrix;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The draws for which a ruling admits other colours, which the envelope does not hold. */
public final class DisputedDraws {
    private DisputedDraws() {}

    /** The most lenient rule that admits other colours in this state. A texture rectangle generates no coordinates. */
    public static Optional<Rule> ruleFor(ContextState state, boolean rectangle) {
        List<ActiveUnit> units = ActiveUnit.all(state);
        if (units.isEmpty()) {
            return Optional.empty();
        }
        for (ActiveUnit unit : units) {
            boolean generates = !rectangle && unit.state().get(TEX_GEN);
            if (unit.texture().kind() == TextureKind.CUBE_MAP
                    && MipmapGeneration.formats(unit.texture()).size() > 1) {
                return Optional.of(MipmapGeneration.CUBE_TYPES);
            } else if (showsUnknownWrapMode(unit)) {
                return Optional.of(TextureObjects.CUBE_WRAP);
            } else if (generates && takesInQ(unit.state().get(TEXTURE_MATRIX).top())) {
                return Optional.of(CubeMapPictureRules.GENERATED_Q);
            } else if (generates
                    && unit.state().get(TEX_GEN_MODE) == TexGenMode.REFLECTION_MAP
                    && (state.get(NORMALIZE) || state.get(RESCALE_NORMAL))) {
                return Optional.of(CubeMapPictureRules.REFLECTION_NORMAL);
            }
        }
        if (units.stream()
                .map(unit -> unit.texture().parameters())
                .anyMatch(texture -> texture.isIndeterminate(WRAP_S) || texture.isIndeterminate(WRAP_T))) {
            return Optional.of(TextureObjects.DESKTOP_WRAP);
        }
        return units.stream()
                        .anyMatch(unit -> unit.state().get(ENV_MODE) == TextureFunction.COMBINE
                                && !unit.environment(units)
                                        .equals(Environment.of(
                                                unit.state(),
                                                unit.base().format().base())))
                ? Optional.of(TexturePictureRules.CROSSBAR_DISABLED)
                : Optional.empty();
    }

    /** A cube map starts with either of two modes, and only a linear filter reaches past the edge of a face. */
    private static boolean showsUnknownWrapMode(ActiveUnit unit) {
        Texture texture = unit.texture();
        Filtering filtering = Filtering.of(texture);
        return texture.kind() == TextureKind.CUBE_MAP
                && !(texture.parameters().wasSet(WRAP_S) && texture.parameters().wasSet(WRAP_T))
                && (filtering.magnifyLinear() || filtering.minifyLinear())
                && unit.base().width() > 1;
    }

    private static boolean takesInQ(Matrix matrix) {
        return IntStream.range(0, 3).anyMatch(row -> matrix.get(row, 3) != 0);
    }
}
