package glassay.backend.worker;

import glassay.api.ElementType;
import glassay.api.Signature;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** The binary form of scripts and observations between a supervisor and its worker, which share a machine. */
final class Wire {
    /** What a worker says. */
    enum Message {
        READY,
        /** No backend, or no context; the reason follows. */
        REFUSED,
        /** A context is current, or EGL is at hand; the declared constants follow if there are new ones. */
        OPENED,
        OBSERVED,
        CLOSED
    }

    /** A string from an implementation is cut here, far above any real extension string. */
    private static final int LONGEST_TEXT = 1 << 16;

    private static final List<Class<?>> TYPES = List.of(
            int.class,
            float.class,
            boolean.class,
            byte.class,
            short.class,
            int[].class,
            float[].class,
            boolean[].class,
            short[].class,
            Buffer.class,
            IntBuffer.class,
            FloatBuffer.class,
            ShortBuffer.class,
            Buffer[].class,
            EGLDisplay.class,
            EGLConfig.class,
            EGLSurface.class,
            EGLContext.class,
            EGLConfig[].class,
            Object.class);
    private static final List<Class<? extends Argument>> ARGUMENTS = List.of(
            Argument.Scalar.class,
            Argument.Name.class,
            Argument.Null.class,
            Argument.Pointers.class,
            Argument.Configs.class,
            Memory.class);

    private final DataInputStream in;
    private final DataOutputStream out;

    private interface Encoder<T> {
        void write(T value) throws IOException;
    }

    private interface Decoder<T> {
        T read() throws IOException;
    }

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    Wire(SocketChannel channel) {
        this(Channels.newInputStream(channel), Channels.newOutputStream(channel));
    }

    void flush() throws IOException {
        out.flush();
    }

    void write(Enum<?> constant) throws IOException {
        out.writeByte(constant.ordinal());
    }

    <T extends Enum<T>> T read(Class<T> type) throws IOException {
        return type.getEnumConstants()[in.readByte()];
    }

    void writeText(String text) throws IOException {
        writeBytes(text.substring(0, Math.min(text.length(), LONGEST_TEXT)).getBytes(StandardCharsets.UTF_8));
    }

    String readText() throws IOException {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    void writeConstants(Map<String, Integer> constants) throws IOException {
        writeMap(constants, this::writeText, out::writeInt);
    }

    Map<String, Integer> readConstants() throws IOException {
        return readMap(this::readText, in::readInt);
    }

    void writeScript(Script script) throws IOException {
        SurfaceFormat surface = script.surface();
        writeList(List.of(surface.width(), surface.height(), surface.samples()), out::writeInt);
        writeList(
                List.of(Channel.values()),
                channel -> out.writeInt(surface.bits().get(channel)));
        write(script.errors());
        writeList(script.calls(), call -> {
            writeText(call.signature().name());
            writeList(call.signature().parameterTypes(), type -> out.writeByte(TYPES.indexOf(type)));
            writeList(call.arguments(), this::writeArgument);
            writeList(call.handles(), this::writeText);
        });
    }

    Script readScript() throws IOException {
        List<Integer> shape = readList(in::readInt);
        List<Integer> bits = readList(in::readInt);
        SurfaceFormat surface = new SurfaceFormat(
                shape.get(0), shape.get(1), BitDepths.of(channel -> bits.get(channel.ordinal())), shape.get(2));
        return new Script(
                surface,
                read(Script.Errors.class),
                readList(() -> new Call(
                        new Signature(readText(), readList(() -> TYPES.get(in.readByte()))),
                        readList(this::readArgument),
                        readList(this::readText))));
    }

    void writeObservation(Observation seen) throws IOException {
        writeList(seen.thrown().stream().toList(), thrown -> {
            writeList(thrown.types(), this::writeText);
            writeText(thrown.message());
        });
        out.writeInt(seen.value());
        writeList(seen.text().stream().toList(), this::writeText);
        writeList(seen.errors(), out::writeInt);
        writeMap(seen.memories(), out::writeInt, this::writeState);
    }

    Observation readObservation() throws IOException {
        return new Observation(
                readList(() -> new Observation.Thrown(readList(this::readText), readText())).stream()
                        .findFirst(),
                in.readInt(),
                readList(this::readText).stream().findFirst(),
                readList(in::readInt),
                readMap(in::readInt, this::readState));
    }

    private void writeArgument(Argument argument) throws IOException {
        out.writeByte(ARGUMENTS.indexOf(argument.getClass()));
        if (argument instanceof Argument.Scalar scalar) {
            out.writeInt(scalar.word());
        } else if (argument instanceof Argument.Name name) {
            writeText(name.id());
        } else if (argument instanceof Argument.Pointers pointers) {
            out.writeInt(pointers.length());
        } else if (argument instanceof Argument.Configs configs) {
            out.writeInt(configs.length());
        } else if (argument instanceof Memory memory) {
            write(memory.carrier());
            write(memory.type());
            writeState(memory.state());
            writeMap(memory.names(), out::writeInt, name -> writeText(name.id()));
            writeMap(memory.defines(), out::writeInt, name -> writeText(name.id()));
        }
    }

    private Argument readArgument() throws IOException {
        Class<? extends Argument> kind = ARGUMENTS.get(in.readByte());
        Decoder<Argument.Name> name = () -> new Argument.Name(readText());
        if (kind == Argument.Scalar.class) {
            return new Argument.Scalar(in.readInt());
        } else if (kind == Argument.Name.class) {
            return name.read();
        } else if (kind == Argument.Pointers.class) {
            return new Argument.Pointers(in.readInt());
        } else if (kind == Argument.Configs.class) {
            return new Argument.Configs(in.readInt());
        } else if (kind == Memory.class) {
            return new Memory(
                    read(Memory.Carrier.class),
                    read(ElementType.class),
                    readState(),
                    readMap(in::readInt, name),
                    readMap(in::readInt, name));
        }
        return new Argument.Null();
    }

    private void writeState(MemoryState state) throws IOException {
        writeBytes(state.content());
        out.writeInt(state.position());
        out.writeInt(state.limit());
    }

    private MemoryState readState() throws IOException {
        return new MemoryState(readBytes(), in.readInt(), in.readInt());
    }

    private void writeBytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private byte[] readBytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private <T> void writeList(Collection<T> items, Encoder<T> encoder) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            encoder.write(item);
        }
    }

    private <T> List<T> readList(Decoder<T> decoder) throws IOException {
        int size = in.readInt();
        List<T> items = new ArrayList<>();
        while (items.size() < size) {
            items.add(decoder.read());
        }
        return items;
    }

    private <K, V> void writeMap(Map<K, V> map, Encoder<K> keys, Encoder<V> values) throws IOException {
        writeList(map.entrySet(), entry -> {
            keys.write(entry.getKey());
            values.write(entry.getValue());
        });
    }

    private <K, V> Map<K, V> readMap(Decoder<K> keys, Decoder<V> values) throws IOException {
        Map<K, V> map = new HashMap<>();
        readList(() -> Map.entry(keys.read(), values.read()))
                .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }
}
