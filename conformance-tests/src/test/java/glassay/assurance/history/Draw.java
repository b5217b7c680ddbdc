package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A legal draw with its arrays, matrices, colour and textures, which can be altered and run now or later. */
final class Draw {
    private final Port port;
    private final int mode;
    private final int[] indices;
    private final Map<Slot, ArraySource> sources = new HashMap<>();
    private final float[] modelView;
    private final float[] projection;
    private final float[] color;
    private final int[] textures;

    Draw(Port port, Call call) {
        this.port = port;
        this.mode = call.integer(0);
        this.indices = port.arrays().indices(call);
        this.modelView = port.matrix(GL_MODELVIEW);
        this.projection = port.matrix(GL_PROJECTION);
        this.color = port.reals(GL_CURRENT_COLOR, 4);
        this.textures = IntStream.range(0, port.units()).map(port::boundTexture).toArray();
        port.arrays().enabled().forEach(slot -> sources.put(slot, port.arrays().source(slot)));
    }

    static boolean hasVertices(Port port, Call call) {
        return call.integer(call.is("glDrawArrays") ? 2 : 1) > 0
                && port.arrays().isEnabled(Slot.VERTEX)
                && port.arrays().isReadable();
    }

    /** Whether a draw's indices, if it has any, lie within their memory. */
    static boolean hasIndices(Port port, Call call) {
        if (call.is("glDrawArrays")) {
            return true;
        }
        int element = port.integer(GL_ELEMENT_ARRAY_BUFFER_BINDING);
        long length = (long) call.integer(1) * ArraySource.bytesOf(call.integer(2));
        if (call.argument(3) instanceof Integer offset) {
            return offset >= 0
                    && offset + length <= port.arrays().storeOf(element).capacity();
        }
        Object client = call.argument(3);
        return element == 0
                && ((client instanceof ByteBuffer bytes && length <= bytes.remaining())
                        || (client instanceof ShortBuffer shorts && length <= 2L * shorts.remaining()));
    }

    int mode() {
        return mode;
    }

    int[] indices() {
        return indices.clone();
    }

    Set<Slot> slots() {
        return Set.copyOf(sources.keySet());
    }

    /** Changes an array, if the draw has it. */
    void alter(Slot slot, UnaryOperator<ArraySource> change) {
        sources.computeIfPresent(slot, (unused, source) -> change.apply(source));
    }

    void omit(Slot slot) {
        sources.remove(slot);
    }

    float[] eyePosition(int index) {
        return Vectors.transform(modelView, sources.get(Slot.VERTEX).element(index));
    }

    float[] clipPosition(int index) {
        return Vectors.transform(projection, eyePosition(index));
    }

    /** The triangles of a draw of triangles, each in its winding and with its provoking vertex last. */
    List<int[]> triangles() {
        List<int[]> triangles = new ArrayList<>();
        for (int i = 2; i < indices.length; i += mode == GL_TRIANGLES ? 3 : 1) {
            int odd = mode == GL_TRIANGLE_STRIP ? i % 2 : 0;
            int first = mode == GL_TRIANGLE_FAN ? 0 : i - 2 + odd;
            triangles.add(new int[] {indices[first], indices[i - 1 - odd], indices[i]});
        }
        return triangles;
    }

    void run() {
        run(mode, indices);
    }

    void run(List<int[]> triangles) {
        run(GL_TRIANGLES, triangles.stream().flatMapToInt(Arrays::stream).toArray());
    }

    /** Runs the draw in its own mode with other vertices. */
    void runVertices(int[] vertices) {
        run(mode, vertices);
    }

    private void run(int primitive, int[] vertices) {
        if (vertices.length == 0) {
            return;
        }
        Gles gl = port.gl();
        try (Detour detour = new Detour(port)) {
            detour.matrix(GL_MODELVIEW, modelView);
            detour.matrix(GL_PROJECTION, projection);
            detour.change(port.reals(GL_CURRENT_COLOR, 4), color, c -> gl.glColor4f(c[0], c[1], c[2], c[3]));
            for (int unit = 0; unit < textures.length; unit++) {
                detour.bind(unit, textures[unit]);
            }
            int clientUnit = port.integer(GL_CLIENT_ACTIVE_TEXTURE);
            int arrayBuffer = port.integer(GL_ARRAY_BUFFER_BINDING);
            detour.afterwards(() -> {
                gl.glClientActiveTexture(clientUnit);
                gl.glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
            });
            Set<Slot> slots = new HashSet<>(port.arrays().enabled());
            slots.addAll(sources.keySet());
            for (Slot slot : slots) {
                detour.change(port.arrays().isEnabled(slot), sources.containsKey(slot), on -> enable(slot, on));
            }
            sources.forEach((slot, source) -> {
                ByteBuffer packed = source.gather(vertices);
                new ArrayPointer(slot, source.size(), source.type(), 0, packed, 0, 0, packed.limit()).send(gl);
                detour.afterwards(() -> port.arrays().pointer(slot).send(gl));
            });
            gl.glDrawArrays(primitive, 0, vertices.length);
        }
    }

    private void enable(Slot slot, boolean on) {
        port.gl().glClientActiveTexture(GL_TEXTURE0 + slot.unit());
        if (on) {
            port.gl().glEnableClientState(slot.array());
        } else {
            port.gl().glDisableClientState(slot.array());
        }
    }
}
