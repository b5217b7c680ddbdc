package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.runner.CaseRunner;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.text.JavaPlatform;
import glassay.script.text.JavaText;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.opengles.GL;
import javax.microedition.khronos.opengles.GL10;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class JavaTextTest {
    private static final List<Script> SAMPLE = sample();

    @TempDir
    Path folder;

    /** Each reproducer runs on the reference, behind a spy. It must pass what a replay passes, and print what a replay sees. */
    @Test
    void reproducersMakeTheCallsOfTheirScriptsAndPrintWhatTheMarkedOneDid() throws Exception {
        List<Script> scripts = SAMPLE;
        assertThat(scripts)
                .anyMatch(script -> ScriptText.of(script).contains("onThread(1)"))
                .anyMatch(script -> ScriptText.of(script).contains("glReadPixels"));
        List<String> sources = scripts.stream()
                .map(script -> JavaText.of(script, last(script), "a finding", JavaPlatform.SE))
                .toList();
        try (URLClassLoader loader = compile(sources)) {
            for (int i = 0; i < scripts.size(); i++) {
                Script script = scripts.get(i);
                List<String> replayed = new ArrayList<>();
                Observation seen = replay(script, replayed).get(last(script));
                List<String> reproduced = new ArrayList<>();
                String printed = run(loader, i, spied(script, reproduced));
                assertThat(reproduced).as(sources.get(i)).isEqualTo(replayed);
                assertThat(printed.replaceAll("\\s", "")).as(sources.get(i)).contains(facts(script, seen));
            }
        }
    }

    @Test
    void reproducersCompileForJavaMeAndDifferThereOnlyByNotSettingTheByteOrder() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Script script : SAMPLE) {
            String source = JavaText.of(script, last(script), "", JavaPlatform.ME);
            sources.add(source);
            assertThat(source.lines().skip(1))
                    .containsExactlyElementsOf(JavaText.of(script, last(script), "", JavaPlatform.SE)
                            .replace("import java.nio.ByteOrder;\n", "")
                            .replace(".order(ByteOrder.nativeOrder())", "")
                            .lines()
                            .skip(1)
                            .toList());
        }

        assertThat(String.join("", sources))
                .contains("class Caller", "words(", "mark(", "list(", "sliced(", "printByteBuffer(", "printBooleans(");
        assertThat(JavaMeCompiler.errors(folder, sources)).isEmpty();
    }

    @Test
    void theCompilerForJavaMeRefusesWhatThatPlatformLacks() throws IOException {
        List<String> statements = List.of(
                "java.nio.ByteOrder.nativeOrder();",
                "java.nio.ByteBuffer.allocateDirect(1).duplicate();",
                "java.lang.reflect.Array.getLength(this);",
                "System.out.printf(\"\");",
                "Runnable task = () -> {};");

        assertThat(JavaMeCompiler.errors(
                        folder,
                        statements.stream()
                                .map("class A { void m() {\n%s\n} }"::formatted)
                                .toList()))
                .contains(statements);
    }

    @Test
    void aLongScriptWithLargeArraysStaysWithinTheLimitsOfAClassFile() throws Exception {
        byte[] noise = new byte[4 * 128 * 128];
        new Random(1).nextBytes(noise);
        Script script = record(gl -> {
            int[] texture = new int[1];
            gl.glGenTextures(1, texture, 0);
            for (int i = 0; i < 1500; i++) {
                gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {i, 2, 3, 4}, 0);
            }
            gl.glBindTexture(GL_TEXTURE_2D, texture[0]);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 128, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.wrap(noise));
            gl.glGetIntegerv(GL_TEXTURE_BINDING_2D, new int[1], 0);
        });
        List<String> replayed = new ArrayList<>();
        replay(script, replayed);
        List<String> reproduced = new ArrayList<>();
        try (URLClassLoader loader = compile(List.of(JavaText.of(script, last(script), "", JavaPlatform.SE)))) {
            run(loader, 0, spied(script, reproduced));
        }
        assertThat(reproduced).isEqualTo(replayed);
    }

    @Test
    void theOutputNamesTheErrorAndTheLaterQueryWhateverTheCommentHolds() throws Exception {
        Script script = record(gl -> {
            gl.glGenTextures(1, null, 0);
            gl.glEnable(GL_TEXTURE_1D);
            gl.glTexGeni(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, 0);
            gl.glLineWidth(-1);
            gl.glGetFloatv(GL_LINE_WIDTH, new float[2], 1);
        });
        String source = JavaText.of(
                script, 3, "*/ \\u000a oops \\\\uu000d\rclass A {\u2028\u0000 C:\\users §2", JavaPlatform.SE);
        assertThat(source)
                .contains("int GL_TEXTURE_1D = 0xDE0;", "int GL_TEXTURE_CUBE_MAP_POSITIVE_X = 0x8515;")
                .matches("[\n -~]*");
        assertThat(source.lines().filter(line -> line.startsWith("import")))
                .allMatch(line -> line.matches("import (javax.microedition|java.nio)\\..*"));
        try (URLClassLoader loader = compile(List.of(source))) {
            assertThat(run(loader, 0, spied(script, new ArrayList<>())).lines())
                    .containsExactly(
                            "call 4: glLineWidth",
                            "GL errors [0x501]",
                            "call 5: glGetFloatv",
                            "GL errors []",
                            "params: 0.0 1.0");
        }
    }

    private static List<Script> sample() {
        List<Script> scripts = new ArrayList<>(CatalogueScripts.sample(5, 3));
        scripts.add(LiveMemoryTest.SCRIPT);
        CaseRunner caseRunner = new CaseRunner(new LocalHost(new ReferenceBackend()));
        Catalogue.all().stream()
                .filter(each -> each.id().startsWith("egl.thread") || each.id().equals("array.color.pointer"))
                .forEach(each -> caseRunner.run(each).script().ifPresent(scripts::add));
        return scripts;
    }

    private static Script record(Consumer<Recording> body) {
        return Recorder.record(
                DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT), Recording.class, body);
    }

    private static int last(Script script) {
        int last = script.calls().size() - 1;
        return script.calls().get(last).signature().equals(EglCalls.ON_THREAD) ? last - 1 : last;
    }

    /** What the output must say of an observation, without white space. */
    private static List<String> facts(Script script, Observation seen) {
        Call call = script.calls().get(last(script));
        List<String> facts = new ArrayList<>(
                List.of("call" + (last(script) + 1) + ":" + call.signature().name()));
        seen.thrown().ifPresent(thrown -> facts.add("threw" + thrown.types().get(0)));
        seen.errors().forEach(error -> facts.add(TokenNames.hex(error)));
        seen.text().ifPresent(text -> facts.add("returned" + text.replaceAll("\\s", "")));
        if (call.signature().name().matches("e?glGetError|glCheckFramebufferStatusOES")
                && seen.thrown().isEmpty()) {
            facts.add("returned" + TokenNames.hex(seen.value()));
        }
        call.memories().forEach((position, before) -> {
            byte[] after = seen.memories().get(position).content();
            if (before.names().isEmpty() && !Arrays.equals(after, before.state().content())) {
                facts.add(
                        before.type() == ElementType.BYTE
                                ? HexFormat.of().withUpperCase().formatHex(after)
                                : IntStream.range(0, before.length())
                                        .mapToObj(i -> before.type()
                                                .box(before.type().get(ElementType.memory(after), i))
                                                .toString())
                                        .collect(Collectors.joining()));
            }
        });
        return facts;
    }

    private static List<Observation> replay(Script script, List<String> log) {
        List<String> all = new ArrayList<>();
        Object spied = spied(script, all);
        if (!script.isAboutEgl()) {
            List<Observation> seen = script.calls().stream()
                    .map(new Replayer(spied, script.errors())::next)
                    .toList();
            log.addAll(all);
            return seen;
        }
        try (Replayer replayer = Replayer.ofEgl(spied, script.errors())) {
            List<Observation> seen = script.calls().stream().map(replayer::next).toList();
            log.addAll(all);
            return seen;
        }
    }

    /** A new reference that logs each call with the bits of its arguments and its result, except those by which a replay observes. */
    private static Object spied(Script script, List<String> log) {
        ReferenceBackend backend = new ReferenceBackend();
        Object real = script.isAboutEgl()
                ? backend.egl().orElseThrow()
                : backend.open(Surface.of(script.surface())).gl();
        Class<?> api = script.isAboutEgl() ? EGL11.class : Gles.class;
        List<Object> objects = new ArrayList<>();
        return Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, (proxy, method, given) -> {
            Object[] arguments = given == null ? new Object[0] : given;
            boolean logged = !method.getName().endsWith("GetError")
                    && !Arrays.asList(arguments).contains(EGL10.EGL_CONFIG_ID);
            String call = logged
                    ? Signature.of(method)
                            + Stream.concat(Stream.of(Thread.currentThread()), Arrays.stream(arguments))
                                    .map(each -> describe(each, objects))
                                    .toList()
                                    .toString()
                    : "";
            try {
                Object result = method.invoke(real, arguments);
                if (logged) {
                    log.add(call + " = " + describe(result, objects));
                }
                return result;
            } catch (InvocationTargetException e) {
                log.add(call + " throws " + e.getCause().getClass());
                throw e.getCause();
            }
        });
    }

    private static String describe(Object value, List<Object> objects) {
        if (value == null || value instanceof String) {
            return String.valueOf(value);
        } else if (value instanceof Number || value instanceof Boolean) {
            return Integer.toString(ElementType.word(value));
        } else if (value instanceof Object[] room) {
            return "room for " + room.length;
        } else if (value instanceof Buffer || value.getClass().isArray()) {
            return value.getClass() + " " + MemoryState.of(value).hashCode()
                    + (value instanceof Buffer buffer && buffer.hasArray() ? " at " + buffer.arrayOffset() : "");
        } else if (value.getClass() == Object.class) {
            return value == EGL10.EGL_DEFAULT_DISPLAY ? "the default display" : "an object";
        }
        if (!objects.contains(value)) {
            objects.add(value);
        }
        return "object " + objects.indexOf(value);
    }

    private URLClassLoader compile(List<String> sources) throws Exception {
        String api = Path.of(GL10.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                "8",
                "-nowarn",
                "-proc:none",
                "-encoding",
                "US-ASCII",
                "-cp",
                api,
                "-d",
                folder.toString()));
        for (int i = 0; i < sources.size(); i++) {
            arguments.add(
                    Files.writeString(folder.resolve("Source" + i + ".java"), "package p" + i + "; " + sources.get(i))
                            .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    }

    private static String run(ClassLoader loader, int number, Object implementation)
            throws ReflectiveOperationException {
        Method method = loader.loadClass("p" + number + ".Reproducer")
                .getDeclaredMethod("reproduce", implementation instanceof EGL ? EGL.class : GL.class);
        method.setAccessible(true);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            method.invoke(null, implementation);
        } finally {
            System.setOut(out);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }
}
