package glassay.script;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.Agent;
import glassay.agent.ContextSource;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.UnavailableException;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.script.parser.ScriptParser;
import glassay.state.image.SurfaceFormat;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Calls go through the codec to the agent's replayer, and observations come back. */
class ScriptCodecTest {
    @Property(seed = "239", tries = 2000)
    void anyCallArrivesAsItWasWrittenAndItsMemoryComesBack(@ForAll("calls") Call call) {
        List<Object> received = new ArrayList<>();
        Object gl = gl((proxy, method, arguments) -> {
            received.add(Signature.of(method));
            for (Object argument : arguments == null ? new Object[0] : arguments) {
                received.add(asArgument(argument));
            }
            throw new IllegalStateException("é");
        });

        Observation seen = new Replayer(gl, Script.Errors.HELD).next(call);

        assertThat(received).first().isEqualTo(call.signature());
        assertThat(received.subList(1, received.size())).isEqualTo(call.arguments());
        assertThat(seen.memories()).containsOnlyKeys(call.memories().keySet());
        call.memories().forEach((place, memory) -> assertThat(seen.memories()).containsEntry(place, memory.state()));
        assertThat(seen.thrown().orElseThrow()).hasToString("IllegalStateException (é)");
    }

    @Property(seed = "239", tries = 100)
    void aGeneratedNameGoesBackInAsTheNumberThatWasWritten(@ForAll int number) {
        List<Integer> received = new ArrayList<>();
        Object gl = gl((proxy, method, arguments) -> switch (method.getName()) {
            case "glGenTextures" -> ((int[]) arguments[1])[0] = number;
            case "glDeleteTextures" -> received.add(((int[]) arguments[1])[1]);
            default -> received.add((Integer) arguments[1]);
        });
        Script script = ScriptParser.parse("a.gls", """
                glGenTextures(1, new int[1], 0) -> {tex}
                glBindTexture(GL_TEXTURE_2D, tex)
                glDeleteTextures(2, new int[] {0, tex}, 0)
                """).script();

        script.calls().forEach(new Replayer(gl, Script.Errors.HELD)::next);

        assertThat(received).containsExactly(number, number);
    }

    @Test
    void thePointersOfAProgramAreRememberedForOnePartOnly() throws IOException {
        Object gl = gl((proxy, method, arguments) -> method.getName().equals("glGetPointerv")
                ? ((Buffer[]) arguments[1])[0] = FloatBuffer.wrap(new float[] {1, 2})
                : null);
        Agent agent = new Agent(JavaSePlatform.INSTANCE, new OneContext(gl));
        List<Call> calls = ScriptParser.parse("a.gls", """
                glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {1, 2}))
                glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[1])
                """).script().calls();
        List<Integer> values = new ArrayList<>();
        Agent.Receiver receiver = new Agent.Receiver() {
            @Override
            public void begin() {}

            @Override
            public void receive(Message message) {
                if (message.kind() == Protocol.OBSERVED) {
                    values.add(ScriptCodec.observation(message).value());
                }
            }
        };

        for (int part = 0; part < 2; part++) {
            agent.replay(
                    ScriptCodec.message(new Script(
                            SurfaceFormat.DEFAULT,
                            Script.Errors.HELD,
                            calls.subList(part, 2),
                            new Script.Part(part, false))),
                    receiver);
        }

        assertThat(values).containsExactly(0, 0, Observation.UNKNOWN_POINTER);
    }

    private record OneContext(Object gl) implements ContextSource, ContextSource.Context {
        @Override
        public Context open(int[] surface) {
            return this;
        }

        @Override
        public Object egl() {
            throw new UnavailableException("no EGL");
        }

        @Override
        public void close() {}
    }

    @Provide
    Arbitrary<Call> calls() {
        return Arbitraries.of(EntryPoint.all())
                .map(EntryPoint::signature)
                .flatMap(signature -> Combinators.combine(signature.parameterTypes().stream()
                                .map(ScriptCodecTest::arguments)
                                .toList())
                        .as(arguments -> new Call(signature, arguments)));
    }

    private static Arbitrary<Argument> arguments(Class<?> type) {
        if (type.isPrimitive()) {
            return Arbitraries.integers()
                    .map(word -> new Argument.Scalar(
                            ElementType.word(ElementType.of(type).box(word))));
        } else if (type == Buffer[].class) {
            return Arbitraries.integers().between(0, 3).map(Argument.Pointers::new);
        }
        Arbitrary<ElementType> types = type == Buffer.class
                ? Arbitraries.of(ElementType.class).filter(each -> each != ElementType.BOOLEAN)
                : Arbitraries.just(ElementType.of(type));
        Arbitrary<Memory.Carrier> carriers = Arbitraries.of(Memory.Carrier.class)
                .filter(carrier -> type.isArray() == (carrier == Memory.Carrier.ARRAY));
        Arbitrary<Argument> memories =
                Combinators.combine(carriers, types, Arbitraries.randoms()).as(ScriptCodecTest::memory);
        return Arbitraries.oneOf(memories, memories, Arbitraries.just(new Argument.Null()));
    }

    private static Argument memory(Memory.Carrier carrier, ElementType type, Random random) {
        int length = random.nextInt(40);
        byte[] content = new byte[length * type.bytes()];
        for (int i = 0; i < content.length; i++) {
            content[i] = (byte) random.nextInt(type == ElementType.BOOLEAN ? 2 : 256);
        }
        boolean isArray = carrier == Memory.Carrier.ARRAY;
        int limit = isArray ? length : random.nextInt(length + 1);
        return new Memory(
                carrier,
                type,
                new MemoryState(content, isArray ? 0 : random.nextInt(limit + 1), limit),
                Map.of(),
                Map.of());
    }

    private static Argument asArgument(Object value) {
        if (value == null) {
            return new Argument.Null();
        } else if (value instanceof Buffer[] pointers) {
            return new Argument.Pointers(pointers.length);
        } else if (value instanceof Number || value instanceof Boolean) {
            return new Argument.Scalar(ElementType.word(value));
        }
        return new Memory(
                Memory.Carrier.of(value), ElementType.of(value.getClass()), MemoryState.of(value), Map.of(), Map.of());
    }

    private static Object gl(InvocationHandler handler) {
        return Proxy.newProxyInstance(Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, handler);
    }
}
