package glassay.harness.stranger;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.ApiReflection;
import glassay.api.ApiDeclarations;
import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.backend.IsolatingClassLoader;
import glassay.backend.Surface;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL;
import javax.tools.ToolProvider;
import org.apache.commons.math3.util.FastMath;

/** Compiles a copy of the API, with a declaration to a line so that a test can strike out or change any of them. */
final class ApiSources {
    private ApiSources() {}

    /** {@code edit} gets each line with its type's name and a colon before it. A type whose first line is emptied is left out. */
    static Path compile(Path folder, UnaryOperator<String> edit) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none", "-nowarn", "-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        for (Class<?> type : Arrays.stream(ApiDeclarations.Part.values())
                .flatMap(part -> part.types().stream())
                .toList()) {
            String prefix = type.getSimpleName() + ": ";
            List<String> lines = lines(type)
                    .map(line -> edit.apply(prefix + line).replace(prefix, ""))
                    .toList();
            if (!lines.get(0).isEmpty()) {
                Path source = folder.resolve(type.getSimpleName() + ".java");
                Files.writeString(
                        source, "package " + type.getPackageName() + ";\n" + String.join("\n", lines) + "}\n");
                arguments.add(source.toString());
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    /** A jar that lists the model and the backends. These ports are built on them, and a worker of theirs would have neither. */
    static Path dependencies(Path folder) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(Gles.class, Surface.class, FastMath.class)
                                .map(type -> IsolatingClassLoader.homeOf(type).toString())
                                .collect(Collectors.joining(" ")));
        Path jar = folder.resolve("dependencies.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }

    private static Stream<String> lines(Class<?> type) {
        String parents = Arrays.stream(type.getInterfaces())
                .map(parent -> " extends " + parent.getName())
                .collect(Collectors.joining());
        Stream<String> rest = switch (type.getSimpleName()) {
            case "EGLContext" ->
                Stream.of(
                        "public static EGL getEGL() { return " + StrangerEgl.class.getName() + ".create(); }",
                        "public abstract " + GL.class.getName() + " getGL();");
            case "EGL10" ->
                Stream.of(
                        "Object EGL_DEFAULT_DISPLAY = null;",
                        "EGLDisplay EGL_NO_DISPLAY = null;",
                        "EGLContext EGL_NO_CONTEXT = null;",
                        "EGLSurface EGL_NO_SURFACE = null;");
            default -> Stream.empty();
        };
        return Stream.of(
                        Stream.of((type.isInterface() ? "public interface " : "public abstract class ")
                                + type.getSimpleName() + parents + " {"),
                        ApiReflection.constantsOf(type).entrySet().stream()
                                .map(field -> "int " + field.getKey().replaceFirst(".*\\.", "") + " = "
                                        + TokenNames.hex(field.getValue()) + ";"),
                        Arrays.stream(type.getDeclaredMethods())
                                .filter(method -> type.isInterface())
                                .map(ApiSources::line),
                        rest)
                .flatMap(lines -> lines);
    }

    private static String line(Method method) {
        return IntStream.range(0, method.getParameterCount())
                .mapToObj(index -> method.getParameterTypes()[index].getCanonicalName() + " p" + index)
                .collect(Collectors.joining(
                        ", ", method.getReturnType().getName() + " " + method.getName() + "(", ");"));
    }
}
