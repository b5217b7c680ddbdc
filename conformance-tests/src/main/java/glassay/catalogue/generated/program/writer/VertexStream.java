package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;

import glassay.api.ElementType;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import glassay.state.value.Vec4;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One vertex array of a program. Whenever it gets a new place or format it gets new data, so that a stale one shows. */
public final class VertexStream {
    /** How many cells an array has vertices for. */
    static final int CELLS = 4;

    static final int VERTICES = CELLS * Shape.VERTICES;

    /** The bytes that each array has in an interleaved vertex. */
    static final int SLOT = 16;

    /**
     * The arguments of a pointer command.
     *
     * @param padding the elements between one vertex and the next; with -1 there are none, and the stride is given
     */
    public record Format(ComponentType type, int size, int padding) {}

    /** Where the data lie. */
    public enum Storage {
        CLIENT,
        BUFFER,
        INTERLEAVED_CLIENT,
        INTERLEAVED_BUFFER;

        boolean isStored() {
            return this == BUFFER || this == INTERLEAVED_BUFFER;
        }

        boolean isInterleaved() {
            return this == INTERLEAVED_CLIENT || this == INTERLEAVED_BUFFER;
        }
    }

    /** The value of a vertex in some version of the data. */
    interface Data {
        Vec4 of(int vertex, int version);
    }

    private record Place(Storage storage, ElementType type, int side) {}

    private final ProgramWriter program;
    private final Attribute attribute;
    private final int unit;
    private final Data data;
    private final Map<Place, DataStore> stores = new HashMap<>();
    private Format format;
    private Storage storage = Storage.CLIENT;
    private @Nullable DataStore store;
    private int version;
    private int side;
    private int leadingVertices;
    private boolean enabled;

    /** Whether a draw has left its current value indeterminate (ES 1.1 §2.8). */
    boolean drawn;

    VertexStream(ProgramWriter program, Attribute attribute, int unit, Format format, Data data) {
        this.program = program;
        this.attribute = attribute;
        this.unit = unit;
        this.format = format;
        this.data = data;
    }

    public boolean wasDrawn() {
        return drawn;
    }

    boolean isEnabled() {
        return enabled;
    }

    public void enable(boolean on) {
        if (on && store == null) {
            place(DataStore.Update.NEW_STORE);
        }
        enabled = on;
        select();
        StateQuery.of(attribute.enabled()).turn(program.gl, on);
    }

    public void format(Format next) {
        format = next;
        place(DataStore.Update.SUB_DATA);
    }

    /** JSR 239 has no form of glPointSizePointerOES for a buffer object. */
    public void storage(Storage next) {
        storage = attribute == Attribute.POINT_SIZE ? Storage.CLIENT : next;
        if (store != null) {
            place(DataStore.Update.NEW_STORE);
        }
    }

    /** Points at the other of two stores, at the same offset. */
    public void swap() {
        side = 1 - side;
        place(DataStore.Update.SUB_DATA);
    }

    /** Points at another offset of the same store. */
    public void shift() {
        leadingVertices = 1 - leadingVertices;
        place(DataStore.Update.SUB_DATA);
    }

    /** Gives it new data, and calls its pointer command again with the same arguments. */
    public void repeat(DataStore.Update how) {
        place(how);
    }

    /** Gives it new data without a call of its pointer command. */
    public void rewrite(DataStore.Update how) {
        if (store == null) {
            place(how);
        } else {
            write(store, how);
        }
    }

    void pointAgainInto(DataStore recreated) {
        if (recreated.equals(store)) {
            point(recreated);
        }
    }

    private void place(DataStore.Update how) {
        // One buffer object takes every type, so that only the arguments of the pointer command differ.
        ElementType type = storage.isStored() ? ElementType.FLOAT : ArrayLayout.elementType(format.type);
        DataStore next = storage.isInterleaved()
                ? program.arrays.interleaved(storage)
                : stores.computeIfAbsent(
                        new Place(storage, type, side),
                        unused -> new DataStore(
                                program,
                                GL_ARRAY_BUFFER,
                                storage.isStored(),
                                (VERTICES + 1)
                                        * (attribute.maximumSize(program.gl.capabilities()) + 1)
                                        * type.bytes()));
        store = next;
        write(next, how);
        point(next);
    }

    private void write(DataStore into, DataStore.Update how) {
        version++;
        ArrayLayout layout = layout();
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            Vec4 value = data.of(vertex, version);
            layout.put(into.memory, vertex, i -> layout.word(attribute, value.get(i)));
        }
        if (into.update(how)) {
            program.arrays.all().forEach(each -> each.pointAgainInto(into));
        }
    }

    private void point(DataStore into) {
        ArrayLayout layout = layout();
        Object pointer = into.pointer(format.type, layout.offset());
        select();
        new PointerCommand(attribute).point(program.gl, layout, pointer);
    }

    private ArrayLayout layout() {
        if (storage.isInterleaved()) {
            int stride = program.arrays.interleavedStride();
            int slot = program.arrays.all().indexOf(this) * SLOT;
            return new ArrayLayout(format.type, format.size, leadingVertices * stride + slot, stride);
        }
        int stride = (format.size + Math.max(0, format.padding)) * format.type.bytes();
        return new ArrayLayout(format.type, format.size, leadingVertices * stride, format.padding == 0 ? 0 : stride);
    }

    private void select() {
        if (attribute == Attribute.TEXTURE_COORD) {
            program.selectors.clientUnit(unit);
        }
    }
}
