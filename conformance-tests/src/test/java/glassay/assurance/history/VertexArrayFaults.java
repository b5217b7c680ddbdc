package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Bugs that ports had in vertex arrays and buffer objects. */
final class VertexArrayFaults {
    private VertexArrayFaults() {}

    static PortFault cachedPointerMissesNewStore() {
        Consumer<Port> fault = port -> {
            Map<Slot, ArrayPointer> pointers = new HashMap<>();
            Map<Slot, ArraySource> sources = new HashMap<>();
            port.redraw(call -> !sources.isEmpty() || port.arrays().usesAny(array -> array.buffer() != 0), draw -> {
                sources.keySet().retainAll(draw.slots());
                for (Slot slot : draw.slots()) {
                    ArrayPointer pointer = port.arrays().pointer(slot);
                    if (pointer.buffer() == 0) {
                        sources.remove(slot);
                        continue;
                    }
                    ArraySource fresh = port.arrays().source(slot);
                    boolean same = pointer.equals(pointers.put(slot, pointer));
                    ArraySource read = sources.merge(
                            slot,
                            fresh,
                            (old, now) ->
                                    same && old.bytes().limit() != now.bytes().limit() ? old : now);
                    draw.alter(slot, source -> read);
                }
                draw.run();
            });
            port.after("glDeleteBuffers", call -> sources.clear());
        };
        Consumer<Gles> witness = gl -> {
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 0));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            Scene.strip(gl);
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Memory.floats(0, -1, 1, -1, 0, 1, 1, 1, 0, 0));
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            Scene.strip(gl);
        };
        return new PortFault(
                "cached-pointer-misses-new-store",
                "ptitSeb/gl4es 5b210f94ce55",
                "An array whose pointer arguments are unchanged keeps reading a buffer object's old store"
                        + " after glBufferData has given it one of another size.",
                Port.with(fault),
                witness);
    }

    static PortFault packedStrideComesFromFormerType() {
        Consumer<Port> fault = port -> {
            Cell<Integer> formerType = new Cell<>(GL_FLOAT);
            Cell<Integer> wrongStride = new Cell<>(0);
            port.after("glVertexPointer", call -> {
                int former = ArraySource.bytesOf(formerType.get());
                boolean wrong = call.integer(2) == 0 && former != ArraySource.bytesOf(call.integer(1));
                wrongStride.set(wrong ? call.integer(0) * former : 0);
                formerType.set(call.integer(1));
            });
            port.redraw(call -> wrongStride.get() != 0, draw -> {
                draw.alter(Slot.VERTEX, source -> source.withStride(wrongStride.get()));
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.left(gl);
            gl.glVertexPointer(2, GL_SHORT, 0, Memory.shorts(0, -1, 1, -1, 0, 1, 1, 1));
            Scene.strip(gl);
        };
        return new PortFault(
                "packed-stride-comes-from-former-type",
                "Kazade/GLdc 91b59ceca803",
                "glVertexPointer works out a stride of 0 from the type that the array had before the" + " call.",
                Port.with(fault),
                witness);
    }

    static PortFault arrayEnabledAfterItsPointerIsNotRead() {
        Consumer<Port> fault = port -> {
            Map<Slot, List<Integer>> formats = new HashMap<>();
            Set<Slot> unread = new HashSet<>();
            port.after("gl(Color|Normal|TexCoord)Pointer", call -> {
                ArrayPointer array = port.arrays().pointer(port.arrays().slotOf(call));
                int stride = array.stride() != 0 ? array.stride() : array.size() * ArraySource.bytesOf(array.type());
                List<Integer> format = List.of(array.size(), array.type(), stride);
                if (!format.equals(formats.put(array.slot(), format))) {
                    unread.remove(array.slot());
                    if (!port.arrays().isEnabled(array.slot())) {
                        unread.add(array.slot());
                    }
                }
            });
            port.redraw(call -> unread.stream().anyMatch(port.arrays()::isEnabled), draw -> {
                for (Slot slot : unread) {
                    float[] fill = slot.equals(Slot.COLOR)
                            ? new float[] {1, 1, 1, 1}
                            : slot.isTexture() ? new float[2] : new float[] {0, 0, -1};
                    draw.alter(slot, source -> source.map(fill.length, element -> fill));
                }
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, Scene.plain(4, Scene.RED));
            gl.glEnableClientState(GL_COLOR_ARRAY);
            Scene.fill(gl);
        };
        return new PortFault(
                "array-enabled-after-its-pointer-is-not-read",
                "Kazade/GLdc a35659ce3d0d",
                "An array's reader is chosen only when its format changes, so one that was disabled then"
                        + " gives white, zeros or a fixed normal after it is enabled.",
                Port.with(fault),
                witness);
    }

    static PortFault subDataOvertakesQueuedDraws() {
        Consumer<Port> fault = port -> {
            Batch.queue(port, call -> port.arrays().usesAny(array -> array.buffer() != 0), "glBufferSubData");
        };
        Consumer<Gles> witness = gl -> {
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 0));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            Scene.strip(gl);
            gl.glBufferSubData(GL_ARRAY_BUFFER, 0, 32, Scene.band(0, 1));
            Scene.strip(gl);
        };
        return new PortFault(
                "sub-data-overtakes-queued-draws",
                "devkitPro/opengx 07daf5b3d7dd",
                "glBufferSubData does not wait for queued draws that read the buffer object, so they take"
                        + " the new vertex data.",
                Port.with(fault),
                witness);
    }

    static PortFault untexturedDrawLosesCoordinateArray() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dirty = new Cell<>(false);
            Set<Integer> dropped = new HashSet<>();
            port.after(Port.SWITCHES, call -> dirty.set(dirty.get() || call.integer(0) == GL_TEXTURE_2D));
            port.after("glEnableClientState", call -> {
                if (call.integer(0) == GL_TEXTURE_COORD_ARRAY) {
                    dropped.remove(port.clientUnit());
                }
            });
            port.redraw(call -> dirty.get() || !dropped.isEmpty(), draw -> {
                int unit = port.clientUnit();
                if (dirty.get() && port.enabled(unit, GL_TEXTURE_2D)) {
                    dropped.remove(unit);
                } else if (dirty.get() && port.boundTexture() == 0) {
                    dropped.add(unit);
                }
                dirty.set(false);
                dropped.stream()
                        .filter(other -> !port.enabled(other, GL_TEXTURE_CUBE_MAP))
                        .forEach(other -> draw.omit(Slot.texture(other)));
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            Scene.coordinates(gl, 1);
            gl.glBindTexture(GL_TEXTURE_2D, 0);
            gl.glDisable(GL_TEXTURE_2D);
            Scene.left(gl);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glEnable(GL_TEXTURE_2D);
            gl.glClientActiveTexture(GL_TEXTURE1);
            Scene.right(gl);
        };
        return new PortFault(
                "untextured-draw-loses-coordinate-array",
                "google/angle 180910046809",
                "A draw with texturing off and texture 0 bound drops the client unit's coordinate array,"
                        + " which does not come back if another client unit is active when texturing resumes.",
                Port.with(fault),
                witness);
    }
}
