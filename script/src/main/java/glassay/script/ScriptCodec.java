package glassay.script;

import glassay.agent.ArgumentMemory;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.ElementType;
import glassay.api.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Scripts and observations as the messages of the agent's {@link Protocol}. */
public final class ScriptCodec {
    private static final Map<Signature, String> SIGNATURES = new ConcurrentHashMap<>();

    private ScriptCodec() {}

    public static Message message(Script script) {
        Message out = new Message(Protocol.SCRIPT);
        IntStream.of(script.surface().numbers()).forEach(out::putInt);
        out.putInt(script.isAboutEgl() ? 1 : 0)
                .putInt(script.errors() == Script.Errors.POLLED ? 1 : 0)
                .putInt(script.part().number())
                .putInt(script.part().isLast() ? 1 : 0);
        script.calls().forEach(call -> put(out, call));
        return out;
    }

    public static Observation observation(Message in) {
        List<String> types = List.of(in.getTexts());
        Observation.Thrown thrown = new Observation.Thrown(types, in.getText(), trace(in));
        int value = in.getInt();
        String[] text = in.getTexts();
        List<Integer> errors = new ArrayList<>(0);
        for (int left = in.getCount(); left > 0; left--) {
            errors.add(in.getInt());
        }
        Map<Integer, MemoryState> memories = new TreeMap<>();
        while (in.hasMore()) {
            memories.put(in.getInt(), new MemoryState(reorder(in.getInt(), in.getBytes()), in.getInt(), in.getInt()));
        }
        return new Observation(
                types.isEmpty() ? Optional.empty() : Optional.of(thrown),
                value,
                text.length == 0 ? Optional.empty() : Optional.of(text[0]),
                errors,
                memories);
    }

    /** Reads the lines of a stack trace. */
    public static String trace(Message in) {
        return String.join("\n", in.getTexts());
    }

    static void put(Message out, Call call) {
        out.putText(SIGNATURES.computeIfAbsent(call.signature(), Signature::toString))
                .putTexts(call.handles().toArray(String[]::new))
                .putInt(call.writes().size());
        call.writes().forEach(memory -> put(out, memory));
        out.putInt(call.arguments().size());
        for (int i = 0; i < call.arguments().size(); i++) {
            Argument argument = call.arguments().get(i);
            if (argument instanceof Argument.Scalar scalar) {
                out.putInt(code(ElementType.of(call.signature().parameterTypes().get(i))))
                        .putInt(scalar.word());
            } else if (argument instanceof Argument.Name name) {
                out.putInt(Protocol.NAME).putText(name.id());
            } else if (argument instanceof Argument.Pointers pointers) {
                out.putInt(Protocol.POINTERS).putInt(pointers.length());
            } else if (argument instanceof Argument.Configs configs) {
                out.putInt(Protocol.CONFIGS).putInt(configs.length());
            } else if (argument instanceof Memory memory) {
                put(out, memory);
                put(out, memory.defines());
            } else {
                out.putInt(Protocol.NULL);
            }
        }
    }

    public static char code(ElementType type) {
        return switch (type) {
            case BOOLEAN -> Protocol.BOOLEAN;
            case BYTE -> Protocol.BYTE;
            case SHORT -> Protocol.SHORT;
            case INT -> Protocol.INT;
            case FLOAT -> Protocol.FLOAT;
        };
    }

    public static char code(Memory.Carrier carrier) {
        return switch (carrier) {
            case ARRAY -> Protocol.ARRAY;
            case HEAP_BUFFER -> Protocol.HEAP_BUFFER;
            case SLICED_BUFFER -> Protocol.SLICED_BUFFER;
            case DIRECT_BUFFER -> Protocol.DIRECT_BUFFER;
        };
    }

    private static void put(Message out, Memory memory) {
        out.putInt(code(memory.carrier()))
                .putText(memory.variable().orElse(""))
                .putInt(code(memory.type()))
                .putBytes(reorder(code(memory.type()), memory.state().content()))
                .putInt(memory.state().position())
                .putInt(memory.state().limit());
        put(out, memory.names());
    }

    private static void put(Message out, Map<Integer, Argument.Name> names) {
        out.putInt(names.size());
        names.forEach((index, name) -> out.putInt(index).putText(name.id()));
    }

    private static byte[] reorder(int type, byte[] content) {
        return ArgumentMemory.reorder(JavaSePlatform.INSTANCE, type, content);
    }
}
