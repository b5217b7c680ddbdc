package glassay.raster.table;

import glassay.api.Extension;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.object.Texture;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.StateVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A texture unit that takes part in a draw: it is enabled, and its texture is complete (ES 1.1 §3.7.9 and §3.7.13). */
public record ActiveUnit(int number, StateVector state, Texture texture) {
    /** The active units in order. An enabled cube map hides the unit's 2D texture even if it is incomplete. */
    public static List<ActiveUnit> all(ContextState context) {
        List<ActiveUnit> active = new ArrayList<>();
        for (int number = 0; number < context.units().size(); number++) {
            StateVector unit = context.units().get(number);
            boolean cube = unit.get(StateTable.TEXTURE_CUBE_MAP);
            if (cube || unit.get(StateTable.TEXTURE_2D)) {
                Texture texture = context.texture(unit, cube ? TextureKind.CUBE_MAP : TextureKind.TEXTURE_2D);
                if (isComplete(texture, context.capabilities())) {
                    active.add(new ActiveUnit(number, unit, texture));
                }
            }
        }
        return active;
    }

    /** The state of each of some units, which is all that the geometry stages need. */
    public static List<StateVector> states(List<ActiveUnit> units) {
        List<StateVector> states = new ArrayList<>(units.size());
        units.forEach(unit -> states.add(unit.state));
        return states;
    }

    /** OES_required_internalformat adds that all the images in use have one type. */
    private static boolean isComplete(Texture texture, DeviceCapabilities capabilities) {
        boolean mipmapped = Filtering.of(texture).isMipmapped();
        if (!(mipmapped ? texture.isMipmapComplete() : texture.isBaseComplete())) {
            return false;
        }
        return !capabilities.has(Extension.REQUIRED_INTERNALFORMAT)
                || !texture.hasMixedTypes(
                        mipmapped
                                ? texture.image(texture.targets().get(0), 0)
                                        .orElseThrow()
                                        .lastLevel()
                                : 0);
    }

    /** A level of a face, which is a position in {@link Texture#targets}. */
    public Image image(int face, int level) {
        return texture.image(texture.targets().get(face), level).orElseThrow();
    }

    /** The images that its filters may read, by face and then by level. */
    public Image[][] sampled() {
        int levels = Filtering.of(texture).isMipmapped() ? base().lastLevel() + 1 : 1;
        Image[][] images = new Image[texture.targets().size()][levels];
        for (int face = 0; face < images.length; face++) {
            for (int level = 0; level < levels; level++) {
                images[face][level] = image(face, level);
            }
        }
        return images;
    }

    /** Whether an image is a level of the texture. */
    public boolean holds(Image image) {
        return texture.targets().stream()
                .anyMatch(
                        target -> texture.image(target, image.layout().level()).equals(Optional.of(image)));
    }

    public Image base() {
        return image(0, 0);
    }

    /** The environment in force. It does nothing if it reads a unit that is not active (OES_texture_env_crossbar). */
    public Environment environment(List<ActiveUnit> active) {
        Environment environment = Environment.of(state, base().format().base());
        return readsOnly(environment.rgb(), active) && readsOnly(environment.alpha(), active)
                ? environment
                : Environment.PASS_THROUGH;
    }

    private static boolean readsOnly(Combiner combiner, List<ActiveUnit> active) {
        for (Combiner.Argument argument : combiner.arguments()) {
            if (argument.source() instanceof CombineSource.Unit other
                    && active.stream().noneMatch(unit -> unit.number == other.index())) {
                return false;
            }
        }
        return true;
    }
}
