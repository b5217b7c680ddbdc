package glassay.catalogue.kit;

import glassay.api.ElementType;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The GL that cases write to. It records every call, and adds the steps that many cases share: see the interfaces that
 * it extends. Colours are written as {@code 0xRRGGBBAA}.
 */
public interface ScriptBuilder extends CommandSteps, TextureSteps, FramebufferSteps, DrawingSteps, SceneSteps {
    /** Makes the same queries before and after a call. If it is refused and an answer changes, the judge blames it. */
    default void between(Consumer<ScriptBuilder> queries, Runnable call) {
        queries.accept(this);
        call.run();
        queries.accept(this);
    }

    /** A direct buffer in the platform's order, with the elements of a primitive array. */
    static Buffer direct(Object array) {
        return (Buffer) Memory.Carrier.DIRECT_BUFFER.create(ElementType.of(array.getClass()), MemoryState.of(array));
    }

    /** A primitive array of some type that holds these bytes. */
    static Object elements(ElementType type, byte[] bytes) {
        return Memory.Carrier.ARRAY.create(type, new MemoryState(bytes, 0, bytes.length / type.bytes()));
    }

    static Buffer floats(float... elements) {
        return direct(elements);
    }

    static Buffer shorts(int... elements) {
        ShortBuffer narrowed = ShortBuffer.allocate(elements.length);
        Arrays.stream(elements).forEach(element -> narrowed.put((short) element));
        return direct(narrowed.array());
    }

    static Buffer bytes(int... elements) {
        ByteBuffer narrowed = ByteBuffer.allocate(elements.length);
        Arrays.stream(elements).forEach(element -> narrowed.put((byte) element));
        return direct(narrowed.array());
    }
}
