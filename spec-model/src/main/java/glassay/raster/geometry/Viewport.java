package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.ContextState;
import glassay.state.value.Box;

/** The perspective division and the viewport transformation (ES 1.1 §2.10.1). */
final class Viewport {
    private final Box box;
    private final double near;
    private final double far;

    Viewport(ContextState state) {
        box = state.get(VIEWPORT);
        near = state.get(DEPTH_RANGE).x();
        far = state.get(DEPTH_RANGE).y();
    }

    /** Sets the window coordinates of a vertex inside the clip volume. */
    void project(Vertex vertex) {
        vertex.x = box.x() + box.width() * fraction(vertex, 0);
        vertex.y = box.y() + box.height() * fraction(vertex, 1);
        vertex.z = near + (far - near) * fraction(vertex, 2);
    }

    /** The clamp only removes what rounding adds, which can be a lot after clipping huge coordinates. */
    private static double fraction(Vertex vertex, int axis) {
        return Vertex.unit((vertex.data[Vertex.CLIP + axis] / vertex.w() + 1) * 0.5);
    }
}
