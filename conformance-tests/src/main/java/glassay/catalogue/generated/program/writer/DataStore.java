package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL11.GL_DYNAMIC_DRAW;
import static javax.microedition.khronos.opengles.GL11.GL_STATIC_DRAW;

import glassay.api.ElementType;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Map;

/** Bytes that draws read: client memory that the program goes on writing to, or a buffer object. */
public final class DataStore {
    /** How new bytes reach a buffer object. Client memory needs no call. */
    public enum Update {
        SUB_DATA,
        /** Each half by a call of its own, the second first. */
        TWO_PARTS,
        NEW_STORE,
        /** A new store of another size than the last. */
        RESIZED,
        /** A new store without data, which is then filled. */
        ORPHANED,
        /** The object is deleted, and a new one may get its name. */
        RECREATED
    }

    /** A multiple of every type's size. */
    private static final int WORD = 4;

    /** What the program writes to, before it calls {@link #update}. */
    final ByteBuffer memory;

    private final ScriptBuilder gl;
    private final Selectors selectors;
    private final int target;
    private final boolean stored;
    private final Map<ElementType, Buffer> views = new EnumMap<>(ElementType.class);
    private int name;
    private int spare;
    private int updates;

    DataStore(ProgramWriter program, int target, boolean stored, int bytes) {
        this.gl = program.gl;
        this.selectors = program.selectors;
        this.target = target;
        this.stored = stored;
        memory = ByteBuffer.allocateDirect((bytes + WORD - 1) / WORD * WORD).order(ByteOrder.nativeOrder());
    }

    /** Tells whether the arrays that point into the store have lost it. */
    boolean update(Update how) {
        updates++;
        if (!stored) {
            return false;
        }
        boolean recreated = name != 0 && how == Update.RECREATED;
        if (recreated) {
            selectors.deleteBuffer(name);
        }
        boolean isNew = recreated || name == 0;
        if (isNew) {
            name = gl.genBuffer();
        }
        selectors.buffer(target, name);
        int size = memory.capacity();
        int half = size / WORD / 2 * WORD;
        switch (isNew ? Update.NEW_STORE : how) {
            case SUB_DATA -> send(0, size);
            case TWO_PARTS -> {
                send(half, size);
                send(0, half);
            }
            case ORPHANED -> {
                gl.glBufferData(target, size + spare, null, GL_DYNAMIC_DRAW);
                send(0, size);
            }
            default -> {
                spare = how == Update.RESIZED ? half - spare : spare;
                int usage = how == Update.NEW_STORE ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW;
                gl.glBufferData(target, size + spare, bytes(0, size + spare), usage);
            }
        }
        return recreated;
    }

    /** Binds what a pointer into the store needs, and gives that pointer: an offset, or a buffer at a position. */
    Object pointer(ComponentType type, int offset) {
        selectors.buffer(target, name);
        return stored
                ? offset
                : views.computeIfAbsent(
                                ArrayLayout.elementType(type), each -> gl.live(each.view(whole()), () -> updates))
                        .position(offset / type.bytes());
    }

    /** A view starts at the position of its buffer, so no two views may share one. */
    private ByteBuffer whole() {
        return memory.duplicate().order(memory.order());
    }

    private void send(int from, int to) {
        gl.glBufferSubData(target, from, to - from, bytes(from, to));
    }

    private Buffer bytes(int from, int to) {
        byte[] part = new byte[to - from];
        memory.get(from, part, 0, Math.min(to, memory.capacity()) - from);
        return ScriptBuilder.direct(part);
    }
}
