package glassay.raster.table;

import glassay.state.StateTable;
import glassay.state.object.Texture;
import glassay.state.token.texture.MagFilter;

/**
 * What a texture's two filters mean (ES 1.1 §3.7.7 and §3.7.8).
 *
 * @param magnifyLinear whether magnification weighs four texels
 * @param minifyLinear whether minification weighs four texels of a level
 */
public record Filtering(boolean magnifyLinear, boolean minifyLinear, Levels levels) {
    /** Which mipmap levels minification reads. */
    public enum Levels {
        BASE,
        NEAREST,
        TWO_NEAREST
    }

    public static Filtering of(Texture texture) {
        boolean magnifyLinear = texture.parameters().get(StateTable.MAG_FILTER) == MagFilter.LINEAR;
        return switch (texture.parameters().get(StateTable.MIN_FILTER)) {
            case NEAREST -> new Filtering(magnifyLinear, false, Levels.BASE);
            case LINEAR -> new Filtering(magnifyLinear, true, Levels.BASE);
            case NEAREST_MIPMAP_NEAREST -> new Filtering(magnifyLinear, false, Levels.NEAREST);
            case LINEAR_MIPMAP_NEAREST -> new Filtering(magnifyLinear, true, Levels.NEAREST);
            case NEAREST_MIPMAP_LINEAR -> new Filtering(magnifyLinear, false, Levels.TWO_NEAREST);
            case LINEAR_MIPMAP_LINEAR -> new Filtering(magnifyLinear, true, Levels.TWO_NEAREST);
        };
    }

    public boolean isMipmapped() {
        return levels != Levels.BASE;
    }

    public boolean dependsOnLevelOfDetail() {
        return isMipmapped() || magnifyLinear != minifyLinear;
    }

    /** The constant c: the highest level of detail that counts as magnification. */
    public double switchOver() {
        return magnifyLinear && !minifyLinear && isMipmapped() ? 0.5 : 0;
    }
}
