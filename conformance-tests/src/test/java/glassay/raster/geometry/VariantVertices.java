package glassay.raster.geometry;

import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.token.texture.TextureKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** What a {@link Variant} does to a vertex before scan conversion. */
public final class VariantVertices {
    private VariantVertices() {}

    /** With its depth, colour and texture coordinates rounded down to 16.16. */
    public static Vertex inFixedPoint(Vertex original) {
        Vertex vertex = original.snapshot();
        DoubleUnaryOperator down = value -> Math.floor(value * 0x1p16) / 0x1p16;
        vertex.z = down.applyAsDouble(vertex.z);
        Arrays.setAll(vertex.front, i -> down.applyAsDouble(vertex.front[i]));
        Arrays.setAll(vertex.data, i -> i < Vertex.TEXTURE ? vertex.data[i] : down.applyAsDouble(vertex.data[i]));
        return vertex;
    }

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
