package glassay.raster.geometry;

/**
 * Receives the primitives that survive clipping and culling, in drawing order. The vertices are lent for the call only.
 * Their window coordinates are finite, lie in the viewport, and are not yet snapped.
 */
public interface PrimitiveSink {
    /** A point with its derived size, after the user's clamp and before the implementation's (ES 1.1 §3.3). */
    void point(Vertex vertex, double size);

    void line(Vertex from, Vertex to);

    /** A triangle of either winding. A clipped one arrives as a fan. */
    void triangle(Vertex a, Vertex b, Vertex c);

    /** What arrives until {@link #endPieces} was cut from these vertices. A line gives its last one twice. */
    default void beginPieces(Vertex a, Vertex b, Vertex c) {}

    default void endPieces() {}
}
