package glassay.catalogue.generated.scene;

/** What a feature decides. A scene has at most one feature in each stage, and sets them up in this order. */
public enum Stage {
    TARGET,
    SHAPE,
    VIEWPORT,
    PROJECTION,
    MODEL,
    CURRENT,
    CLIPPING,
    CULLING,
    SHADING,
    LIGHTS,
    NORMALS,
    SIDES,
    MATERIAL,
    TEXTURE,
    UNITS,
    UPDATE,
    WRAP,
    MAPPING,
    ENVIRONMENT,
    FOG,
    COVERAGE,
    ALPHA,
    STENCIL,
    DEPTH,
    DEPTH_RANGE,
    OFFSET,
    RECTANGLE,
    BLEND,
    EQUATION,
    MASK,
    SCISSOR,
    DITHER;

    /** Whether its features depend on what the buffers hold, which should then vary. */
    boolean readsBuffers() {
        return this == UPDATE || this == STENCIL || this == DEPTH || this == BLEND || this == MASK;
    }
}
