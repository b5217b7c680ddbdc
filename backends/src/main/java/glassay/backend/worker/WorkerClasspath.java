package glassay.backend.worker;

import glassay.agent.javase.Worker;
import glassay.api.ApiDeclarations;
import glassay.backend.Backend;
import glassay.backend.IsolatingClassLoader;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The class path of a worker. An implementation's classes go before glassay's, whether {@code --classpath} names them or
 * they are on this process's class path, as under JUnit. It sees none of the libraries in the stand-alone jar.
 */
final class WorkerClasspath {
    /** These run no foreign code, and need glassay's own API types. */
    private static final Set<String> OWN_BACKENDS = Set.of("reference", "lwjgl");

    /** In the manifest of a jar that also holds libraries: how the names of the entries for a worker start. */
    static final String WORKER_ENTRIES = "Glassay-Worker-Entries";

    private static final Map<File, File> WITHOUT_LIBRARIES = new HashMap<>();

    private WorkerClasspath() {}

    /** It holds in any working directory. */
    static String of(BackendOptions options) throws IOException {
        Set<File> own = new LinkedHashSet<>();
        for (Class<?> type : List.of(ApiDeclarations.class, Worker.class, Backend.class)) {
            own.add(file(IsolatingClassLoader.homeOf(type)));
        }
        return of(options, System.getProperty("java.class.path"), own);
    }

    static String of(BackendOptions options, String inherited, Set<File> own) throws IOException {
        List<File> entries =
                new ArrayList<>(options.classpath().stream().map(File::new).toList());
        List<File> others = others(inherited, own);
        if (OWN_BACKENDS.contains(options.name())) {
            entries.addAll(own);
            entries.addAll(others);
        } else {
            entries.addAll(others);
            for (File entry : own) {
                entries.add(withoutLibraries(entry));
            }
        }
        return entries.stream().map(File::getAbsolutePath).collect(Collectors.joining(File.pathSeparator));
    }

    private static List<File> others(String classpath, Set<File> own) throws IOException {
        List<File> others = new ArrayList<>();
        List<File> pointingToOwn = new ArrayList<>();
        for (String name : classpath.split(Pattern.quote(File.pathSeparator), -1)) {
            File entry = new File(name).getCanonicalFile();
            // A launcher may shorten a class path to a jar that lists it, which would bring glassay in too early.
            List<File> listed = new ArrayList<>();
            for (String link : attribute(entry, "Class-Path")) {
                listed.add(file(new URL(entry.toURI().toURL(), link)));
            }
            if (Collections.disjoint(listed, own)) {
                others.add(entry);
            } else {
                others.addAll(listed);
                pointingToOwn.add(entry);
            }
        }
        others.addAll(pointingToOwn);
        others.removeAll(own);
        return others;
    }

    private static File file(URL address) throws IOException {
        return new File(URLDecoder.decode(address.getPath().replace("+", "%2B"), StandardCharsets.UTF_8))
                .getCanonicalFile();
    }

    /** The words of an attribute of a jar's manifest. There are none for anything else. */
    private static List<String> attribute(File entry, String name) throws IOException {
        if (!entry.isFile()) {
            return List.of();
        }
        try (JarFile jar = new JarFile(entry, false)) {
            return Stream.ofNullable(jar.getManifest())
                    .map(Manifest::getMainAttributes)
                    .flatMap(attributes -> Stream.ofNullable(attributes.getValue(name)))
                    .flatMap(words -> Pattern.compile("\\s+").splitAsStream(words.strip()))
                    .toList();
        } catch (ZipException noJar) {
            return List.of();
        }
    }

    private static synchronized File withoutLibraries(File entry) throws IOException {
        List<String> wanted = attribute(entry, WORKER_ENTRIES);
        if (!wanted.isEmpty() && !WITHOUT_LIBRARIES.containsKey(entry)) {
            Path copy = ShutdownHook.lastingFolder().resolve("glassay-worker.jar");
            copy(entry, wanted, copy);
            WITHOUT_LIBRARIES.put(entry, copy.toFile());
        }
        return WITHOUT_LIBRARIES.getOrDefault(entry, entry);
    }

    private static void copy(File jar, List<String> wanted, Path copy) throws IOException {
        try (ZipFile from = new ZipFile(jar);
                ZipOutputStream to = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            for (ZipEntry entry : Collections.list(from.entries())) {
                if (wanted.stream().anyMatch(entry.getName()::startsWith)) {
                    // Compressing would take longer than starting the worker.
                    entry.setMethod(ZipEntry.STORED);
                    entry.setCompressedSize(entry.getSize());
                    to.putNextEntry(entry);
                    try (InputStream in = from.getInputStream(from.getEntry(entry.getName()))) {
                        in.transferTo(to);
                    }
                }
            }
        }
    }
}
