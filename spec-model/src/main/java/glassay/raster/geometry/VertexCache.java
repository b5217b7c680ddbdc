package glassay.raster.geometry;

import org.jspecify.annotations.Nullable;

/** Keeps recently processed vertices, so that a draw of any length needs few of them and seldom repeats work. */
final class VertexCache {
    private final int textureSets;
    private final Processor processor;
    private final @Nullable Vertex[] slots;
    private final int[] indices;
    private final Vertex[] spares;

    /** Fills a vertex with the data of an index. */
    interface Processor {
        void process(int index, Vertex vertex);
    }

    /** A cache whose size is a power of two. */
    VertexCache(int size, int textureSets, Processor processor) {
        this.textureSets = textureSets;
        this.processor = processor;
        slots = new Vertex[size];
        indices = new int[size];
        spares = new Vertex[] {new Vertex(textureSets), new Vertex(textureSets)};
    }

    /** The vertex of an index. The two that the primitive already has, if any, are left as they are. */
    Vertex get(int index, @Nullable Vertex first, @Nullable Vertex second) {
        int slot = index & (slots.length - 1);
        Vertex vertex = slots[slot];
        if (vertex == null) {
            vertex = new Vertex(textureSets);
        } else if (indices[slot] == index) {
            return vertex;
        } else if (vertex == first || vertex == second) {
            // Only the first can have become a spare, when the second took its slot.
            int free = spares[0] == first ? 1 : 0;
            Vertex inUse = vertex;
            vertex = spares[free];
            spares[free] = inUse;
        }
        slots[slot] = vertex;
        indices[slot] = index;
        processor.process(index, vertex);
        return vertex;
    }
}
