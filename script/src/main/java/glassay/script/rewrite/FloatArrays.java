package glassay.script.rewrite;

import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE31;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.Token;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds the words of a script's memory that its draws read as {@code GL_FLOAT}, be they in a client array or on their way to a
 * buffer object.
 */
final class FloatArrays {
    private static final Argument ZERO = new Argument.Scalar(0);

    private final IdentityHashMap<Memory, Content> contents = new IdentityHashMap<>();
    private final Map<String, Content> variables = new HashMap<>();
    private final Map<Integer, Argument> bindings = new HashMap<>();
    private final Map<Argument, List<Upload>> buffers = new HashMap<>();
    private final Map<ArrayName, Array> arrays = new HashMap<>();
    private final Set<ArrayName> enabled = new HashSet<>();
    private final BitSet inconvertible = new BitSet();
    private int clientUnit = GL_TEXTURE0;

    /** The bytes of one memory, or of a variable until the script next writes to it. */
    private static final class Content {
        final ByteBuffer bytes;

        /** The offsets at which a float is read. */
        final BitSet floats = new BitSet();

        /** The offsets of the bytes that are read as any other type. */
        final BitSet others = new BitSet();

        final BitSet floatPointerSteps = new BitSet();

        Content(Memory memory) {
            bytes = ElementType.memory(memory.state().content());
        }
    }

    /** Some bytes of a content, which lie at an offset of a buffer object or from a client's pointer on. */
    private record Upload(Content content, int from, long offset, long length) {}

    private record ArrayName(int token, int unit) {}

    /** @param step the index of the call that set it */
    private record Array(
            int step, int size, ComponentType type, int stride, long offset, Supplier<List<Upload>> store) {}

    FloatArrays(Script script) {
        for (int step = 0; step < script.calls().size(); step++) {
            Call call = script.calls().get(step);
            call.writes().forEach(this::note);
            call.memories().values().forEach(this::note);
            if (!call.isEgl()) {
                follow(call, step);
            }
        }
        for (Content content : contents.values()) {
            if (content.floats.stream()
                    .anyMatch(at -> !content.others.get(at, at + Float.BYTES).isEmpty())) {
                inconvertible.or(content.floatPointerSteps);
            }
        }
    }

    /** The byte offsets in one of the script's memories at which a draw reads a float. */
    BitSet floatsIn(Memory memory) {
        return contentOf(memory).floats;
    }

    /** Whether fixed point can stand for what is read through a pointer call: it fits, and is read as nothing but floats. */
    boolean isConvertible(int step) {
        return !inconvertible.get(step);
    }

    private Content contentOf(Memory memory) {
        return Objects.requireNonNull(contents.get(memory));
    }

    private void note(Memory memory) {
        Content last = memory.variable().map(variables::get).orElse(null);
        Content content =
                last != null && last.bytes.equals(ByteBuffer.wrap(memory.state().content()))
                        ? last
                        : contents.computeIfAbsent(memory, Content::new);
        contents.put(memory, content);
        memory.variable().ifPresent(name -> variables.put(name, content));
    }

    private void follow(Call call, int step) {
        Command command = call.command().orElseThrow();
        switch (command) {
            case CLIENT_ACTIVE_TEXTURE ->
                clientUnit = call.word(0) >= GL_TEXTURE0 && call.word(0) <= GL_TEXTURE31 ? call.word(0) : clientUnit;
            case ENABLE_CLIENT_STATE -> enabled.add(name(call.word(0)));
            case DISABLE_CLIENT_STATE -> enabled.remove(name(call.word(0)));
            case BIND_BUFFER -> bindings.put(call.word(0), call.arguments().get(1));
            case DELETE_BUFFERS -> call.memories().values().forEach(names -> delete(call, names));
            case BUFFER_DATA ->
                bound(call.word(0)).ifPresent(buffer -> {
                    buffer.clear();
                    upload(call, 2, 0, call.word(1)).ifPresent(buffer::add);
                });
            case BUFFER_SUB_DATA ->
                bound(call.word(0))
                        .ifPresent(buffer ->
                                upload(call, 3, call.word(1), call.word(2)).ifPresent(buffer::add));
            case DRAW_ARRAYS -> draw(() -> IntStream.range(0, call.word(2)).mapToLong(i -> (long) call.word(1) + i));
            case DRAW_ELEMENTS -> draw(() -> indices(call));
            default -> Attribute.setBy(command).ifPresent(attribute -> point(call, step, attribute));
        }
    }

    private ArrayName name(int token) {
        return new ArrayName(token, token == GL_TEXTURE_COORD_ARRAY ? clientUnit : 0);
    }

    private Optional<List<Upload>> bound(int target) {
        return Optional.ofNullable(bindings.get(target))
                .filter(name -> !name.equals(ZERO))
                .map(name -> buffers.computeIfAbsent(name, unused -> new ArrayList<>()));
    }

    private void delete(Call call, Memory names) {
        int start = call.start(1);
        for (int i = Math.max(0, start); i < Math.min((long) start + call.word(0), names.length()); i++) {
            Argument name = names.names().containsKey(i)
                    ? names.names().get(i)
                    : new Argument.Scalar(ElementType.INT.get(contentOf(names).bytes, i));
            buffers.remove(name);
            bindings.values().removeIf(name::equals);
        }
    }

    private Optional<Upload> upload(Call call, int position, long offset, long length) {
        return Optional.ofNullable(call.memories().get(position)).map(memory -> {
            int from = memory.state().position() * memory.type().bytes();
            return new Upload(
                    contentOf(memory),
                    from,
                    offset,
                    Math.min(length, memory.state().content().length - from));
        });
    }

    /** The bytes behind the last argument of a call, unless the binding must refuse it. */
    private Optional<Supplier<List<Upload>>> store(Call call, int target) {
        int last = call.arguments().size() - 1;
        if (call.arguments().get(last) instanceof Argument.Scalar) {
            return bound(target).map(buffer -> () -> buffer);
        }
        Optional<String> variable =
                Optional.ofNullable(call.memories().get(last)).flatMap(Memory::variable);
        return upload(call, last, 0, Integer.MAX_VALUE)
                .filter(unused -> bound(target).isEmpty())
                .map(given -> () -> List.of(
                        new Upload(variable.map(variables::get).orElse(given.content), given.from, 0, given.length)));
    }

    private static long offset(Call call) {
        return call.arguments().get(call.arguments().size() - 1) instanceof Argument.Scalar offset ? offset.word() : 0;
    }

    private void point(Call call, int step, Attribute attribute) {
        int first = call.command().orElseThrow().indexOf("type");
        int size = first == 0 ? attribute.minimumSize() : call.word(0);
        int stride = call.word(first + 1);
        Token.decode(ComponentType.class, call.word(first))
                .filter(type -> attribute.types().contains(type) && size >= attribute.minimumSize() && stride >= 0)
                .filter(type -> size <= attribute.array().initial().size()
                        || attribute.array().extension().isPresent())
                .ifPresent(type -> store(call, GL_ARRAY_BUFFER)
                        .ifPresent(store -> arrays.put(
                                name(attribute.enabled().pname()),
                                new Array(step, size, type, stride, offset(call), store))));
    }

    private LongStream indices(Call call) {
        int width = call.word(2) == GL_UNSIGNED_BYTE ? 1 : Short.BYTES;
        List<Upload> store =
                store(call, GL_ELEMENT_ARRAY_BUFFER).map(Supplier::get).orElse(List.of());
        LongStream.Builder indices = LongStream.builder();
        for (long i = 0; i < call.word(1) && offset(call) + i * width < end(store); i++) {
            locate(
                    store,
                    offset(call) + i * width,
                    width,
                    (content, at) -> indices.add(
                            width == 1
                                    ? Byte.toUnsignedInt(content.bytes.get(at))
                                    : Short.toUnsignedInt(content.bytes.getShort(at))));
        }
        return indices.build().sorted().distinct();
    }

    /** The vertices come in ascending order. */
    private void draw(Supplier<LongStream> vertices) {
        for (ArrayName name : enabled) {
            Array array = arrays.get(name);
            if (array != null) {
                List<Upload> store = array.store.get();
                long end = end(store);
                long step = array.stride == 0 ? (long) array.size * array.type.bytes() : array.stride;
                vertices.get()
                        .map(vertex -> array.offset + vertex * step)
                        .takeWhile(at -> at >= 0 && at < end)
                        .forEach(at -> readElement(array, store, at, end));
            }
        }
    }

    private void readElement(Array array, List<Upload> store, long offset, long end) {
        int width = array.type.bytes();
        for (long at = offset; at < Math.min(end, offset + (long) array.size * width); at += width) {
            locate(store, at, width, (content, index) -> {
                if (array.type != ComponentType.FLOAT) {
                    content.others.set(index, index + width);
                    return;
                }
                content.floats.set(index);
                content.floatPointerSteps.set(array.step);
                if (!FixedPointForm.fits(content.bytes.getFloat(index))) {
                    inconvertible.set(array.step);
                }
            });
        }
    }

    private static long end(List<Upload> store) {
        return store.stream()
                .mapToLong(upload -> upload.offset + upload.length)
                .max()
                .orElse(0);
    }

    /** Passes on where some bytes of a store were last uploaded from, if they were. */
    private static void locate(List<Upload> store, long offset, int width, ObjIntConsumer<Content> found) {
        for (int i = store.size() - 1; i >= 0; i--) {
            Upload upload = store.get(i);
            if (offset >= upload.offset && offset + width <= upload.offset + upload.length) {
                found.accept(upload.content, (int) (upload.from + offset - upload.offset));
                return;
            }
        }
    }
}
