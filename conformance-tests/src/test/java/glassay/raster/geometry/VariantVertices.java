package glassay.raster.geometry;

import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.token.texture.TextureKind;
import java.util.List;

/** What a {@link Variant} does to a vertex before scan conversion. */
public final class VariantVertices {
    private VariantVertices() {}

    public static Vertex of(Variant variant, List<ActiveUnit> units, Vertex original) {
        Vertex vertex = original.snapshot();
        if (variant.has(Deviation.FOUR_SUBPIXEL_BITS)) {
            vertex.x = Math.floor(vertex.x * 16) / 16;
            vertex.y = Math.floor(vertex.y * 16) / 16;
        }
        if (variant.has(Deviation.NO_PERSPECTIVE_CORRECTION)) {
            vertex.data[Vertex.CLIP + 3] = 1;
            for (int set = 0; set < units.size(); set++) {
                if (units.get(set).texture().kind() == TextureKind.TEXTURE_2D) {
                    double q = vertex.texture(set, 3);
                    vertex.setTexture(set, vertex.texture(set, 0) / q, vertex.texture(set, 1) / q);
                }
            }
        }
        return vertex;
    }
}
