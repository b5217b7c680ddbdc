package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Bugs that ports had in vertex arrays and buffer objects. */
final class ArraySourceFaults {
    private ArraySourceFaults() {}

    static PortFault newStoreLosesArrayOffset() {
        Consumer<Port> fault = port -> {
            Set<Slot> known = new HashSet<>();
            Set<Slot> lost = new HashSet<>();
            port.after("gl(Vertex|Normal|Color|TexCoord)Pointer", call -> {
                known.add(port.arrays().slotOf(call));
                lost.remove(port.arrays().slotOf(call));
            });
            port.after("glBufferData", call -> {
                int buffer = port.integer(
                        call.integer(0) == GL_ARRAY_BUFFER ? GL_ARRAY_BUFFER_BINDING : GL_ELEMENT_ARRAY_BUFFER_BINDING);
                for (Slot slot : known) {
                    ArrayPointer pointer = port.arrays().pointer(slot);
                    if (pointer != null && pointer.buffer() == buffer) {
                        lost.add(slot);
                    }
                }
            });
            port.redraw(
                    call -> lost.stream().anyMatch(port.arrays()::isEnabled) && Draw.hasIndices(port, call), draw -> {
                        lost.forEach(slot -> draw.alter(slot, ArraySourceFaults::zeros));
                        draw.run();
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 0));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            Scene.strip(gl);
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(0, 1));
            Scene.strip(gl);
        };
        return new PortFault(
                "new-store-loses-array-offset",
                "ptitSeb/gl4es 22eaac79757b",
                "glBufferData overwrites the offset of each array that already points into the buffer"
                        + " object, and such an array reads nothing until its pointer is set again.",
                Port.with(fault),
                witness);
    }

    static PortFault arraysReadBufferBoundAtDraw() {
        Consumer<Port> fault = port -> {
            Predicate<ArrayPointer> strays = array -> array.buffer() != port.integer(GL_ARRAY_BUFFER_BINDING);
            port.redraw(call -> port.arrays().usesAny(strays) && Draw.hasIndices(port, call), draw -> {
                ByteBuffer store = port.arrays().storeOf(port.integer(GL_ARRAY_BUFFER_BINDING));
                for (Slot slot : draw.slots()) {
                    ArrayPointer array = port.arrays().pointer(slot);
                    if (strays.test(array)) {
                        draw.alter(
                                slot,
                                old -> array.buffer() == 0
                                        ? zeros(old)
                                        : new ArraySource(old.size(), old.type(), old.stride(), store, old.offset()));
                    }
                }
                draw.run();
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.buffer(gl, GL_ARRAY_BUFFER, 1, Scene.band(-1, 0));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            Scene.buffer(gl, GL_ARRAY_BUFFER, 2, Scene.band(0, 1));
            Scene.strip(gl);
        };
        return new PortFault(
                "arrays-read-buffer-bound-at-draw",
                "devkitPro/opengx 75201aacee0d",
                "An array is read from the buffer object that is bound at the draw, instead of the one"
                        + " that was bound when its pointer was set.",
                Port.with(fault),
                witness);
    }

    static PortFault otherUnitEndsFixedPointConversion() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> converting = new Cell<>(false);
            Predicate<ArrayPointer> fixed = array -> array.slot().isTexture() && array.type() == GL_FIXED;
            port.after("glTexCoordPointer", call -> converting.set(call.integer(1) == GL_FIXED));
            port.redraw(
                    call -> !converting.get() && port.arrays().usesAny(fixed) && Draw.hasIndices(port, call), draw -> {
                        draw.slots().stream()
                                .filter(slot -> port.arrays().uses(slot, fixed))
                                .forEach(slot -> draw.alter(slot, ArraySourceFaults::zeros));
                        draw.run();
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
            gl.glTexCoordPointer(2, GL_FIXED, 0, Memory.ints(0, 0, 0x10000, 0, 0, 0, 0x10000, 0));
            gl.glClientActiveTexture(GL_TEXTURE1);
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "other-unit-ends-fixed-point-conversion",
                "touchHLE/touchHLE 16c7fd507c97",
                "One flag says that texture coordinates are in fixed point. A pointer of another type on"
                        + " another unit clears it, and the fixed-point array then reads as floats near zero.",
                Port.with(fault),
                witness);
    }

    static PortFault resumedTexturingWaitsForArrayChange() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> switched = new Cell<>(false);
            Cell<Boolean> changed = new Cell<>(true);
            Set<Integer> unwanted = new HashSet<>();
            Set<Integer> dropped = new HashSet<>();
            port.after(Port.SWITCHES, call -> switched.set(switched.get() || call.integer(0) == GL_TEXTURE_2D));
            port.after("gl.*Pointer(OES)?|gl.*ClientState|glBuffer(Sub)?Data", call -> changed.set(true));
            port.after("glEnableClientState", call -> {
                if (call.integer(0) == GL_TEXTURE_COORD_ARRAY) {
                    unwanted.remove(port.clientUnit());
                }
            });
            port.after(Port.DRAWS, call -> {
                if (switched.get() && port.arrays().isEnabled(Slot.texture(port.clientUnit()))) {
                    unwanted.add(port.clientUnit());
                }
                unwanted.removeIf(port::isTextured);
                if (changed.get()) {
                    dropped.clear();
                    dropped.addAll(unwanted);
                }
                switched.set(false);
                changed.set(false);
            });
            port.redraw(
                    call -> !changed.get()
                            && dropped.stream().anyMatch(port::isTextured)
                            && Draw.hasIndices(port, call),
                    draw -> {
                        dropped.forEach(unit -> draw.omit(Slot.texture(unit)));
                        draw.run();
                    });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            Scene.coordinates(gl, 1);
            gl.glDisable(GL_TEXTURE_2D);
            Scene.fill(gl);
            gl.glEnable(GL_TEXTURE_2D);
            Scene.strip(gl);
        };
        return new PortFault(
                "resumed-texturing-waits-for-array-change",
                "google/angle 82c0ba9350b5",
                "A draw after texturing is disabled drops the client unit's coordinate array. Enabling"
                        + " texturing does not bring it back until some array is next changed.",
                Port.with(fault),
                witness);
    }

    private static ArraySource zeros(ArraySource source) {
        return new ArraySource(source.size(), source.type(), source.stride(), ByteBuffer.allocate(0), 0);
    }
}
