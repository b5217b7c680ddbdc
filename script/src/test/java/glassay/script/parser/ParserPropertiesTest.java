package glassay.script.parser;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ParserPropertiesTest {
    private static final int[] EDGES = {
        0,
        1,
        -1,
        255,
        65535,
        65536,
        Integer.MIN_VALUE,
        Integer.MAX_VALUE,
        0x7FC00001,
        0xFF800000,
        0x3F800000,
        0x46180400,
        GL_LINEAR,
        GL_COLOR_BUFFER_BIT
    };

    /** Every try has each overload once. */
    @Property(seed = "7", tries = 40)
    void printingAndParsingGivesTheSameScript(@ForAll long seed) {
        Script script = script(new Random(seed), List.copyOf(EntryPoint.all()));
        assertThat(ScriptParser.parse("a.gls", ScriptText.of(script)).script()).isEqualTo(script);
    }

    @Property(seed = "8", tries = 2000)
    void damagedTextIsReadOrRefusedAndNeverBreaksTheParser(@ForAll long seed) {
        Random random = new Random(seed);
        List<EntryPoint> entries = new ArrayList<>(EntryPoint.all());
        Collections.shuffle(entries, random);
        String text = random.nextBoolean() ? ScriptText.of(script(random, entries.subList(0, 3))) : """
                EGLDisplay d = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY) -> null; EGLConfig[] c = new EGLConfig[2]; int[] n = {1, 2};
                eglGetConfigs(d, c, 2, n) -> {one, two}
                eglCreateContext(d, c[1], EGL_NO_CONTEXT, null) -> x
                ((GL10) x.getGL()).glGetString(1 << 2) -> "a"
                var b = ByteBuffer.allocateDirect(8).order(ByteOrder.nativeOrder()).asIntBuffer().put(1).rewind();
                glGenTextures(1, b); glIsTexture(b.get(0)) -> true
                glGetIntegerv(0, IntBuffer.wrap(n, 0, n.length)) -> {repeat(-1, 2)}
                """;
        List<String> words = new ArrayList<>(List.of(text.split("\\b|(?<=\\W)")));
        for (int i = random.nextInt(3); i >= 0; i--) {
            words.set(
                    random.nextInt(words.size()), random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
        }
        try {
            Script script = ScriptParser.parse("a.gls", String.join("", words)).script();
            assertThat(ScriptParser.parse("b.gls", ScriptText.of(script)).script())
                    .isEqualTo(script);
        } catch (ScriptException refusal) {
            assertThat(refusal).hasMessageMatching("a\\.gls:[1-9]\\d*:[1-9]\\d*: .*[.?]");
        }
    }

    private static Script script(Random random, List<EntryPoint> entries) {
        SurfaceFormat surface = new SurfaceFormat(
                1 + random.nextInt(300),
                1 + random.nextInt(300),
                BitDepths.of(unused -> random.nextInt(17)),
                random.nextInt(5));
        return Recorder.record(DeviceCapabilities.reference(Set.of(), surface), Recording.class, gl -> {
            if (random.nextBoolean()) {
                gl.holdErrors();
            }
            int[] names = new int[3];
            gl.glGenTextures(3, names, 0);
            for (EntryPoint entry : entries) {
                List<Class<?>> types = entry.signature().parameterTypes();
                gl.call(
                        entry,
                        IntStream.range(0, types.size())
                                .mapToObj(i -> argument(
                                        random, types.get(i), entry.slotAt(i).parameter(), names))
                                .toArray());
            }
        });
    }

    private static Object argument(Random random, Class<?> type, Parameter parameter, int[] names) {
        boolean named = parameter.role() == Parameter.Role.OBJECT_NAME
                || (parameter.count() == Parameter.BY_N && !type.isPrimitive());
        IntSupplier word = () -> switch (random.nextInt(4)) {
            case 0 -> random.nextInt();
            case 1 -> EDGES[random.nextInt(EDGES.length)];
            default -> named ? names[random.nextInt(names.length)] : random.nextInt(4);
        };
        if (type.isPrimitive()) {
            return ElementType.of(type).box(word.getAsInt());
        } else if (random.nextInt(10) == 0) {
            return null;
        } else if (type == Buffer[].class) {
            return new Buffer[random.nextInt(3)];
        }
        ElementType element = type == Buffer.class ? ElementType.values()[1 + random.nextInt(4)] : ElementType.of(type);
        int length = random.nextInt(24);
        byte[] content = new byte[length * element.bytes()];
        for (int i = 0, value = 0; i < length; i++) {
            value = random.nextInt(4) == 0 ? word.getAsInt() : value;
            element.put(ElementType.memory(content), i, value);
        }
        int limit = random.nextBoolean() ? length : random.nextInt(length + 1);
        Memory.Carrier carrier = type.isArray() ? Memory.Carrier.ARRAY : Memory.Carrier.values()[1 + random.nextInt(3)];
        return carrier.create(element, new MemoryState(content, random.nextInt(limit + 1), limit));
    }
}
