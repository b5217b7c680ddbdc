package glassay.backend.worker;

import glassay.agent.Agent;
import glassay.agent.javase.ApiReflection;
import glassay.agent.javase.BackendLoader;
import glassay.api.ApiDeclarations;
import glassay.backend.Backend;
import glassay.backend.IsolatingClassLoader;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The class path of a worker: the implementation, then the agent, and the model and the backends unless it is a {@code jsr239}
 * port with its own API types. The implementation is on {@code --classpath} or, as under JUnit, on this process's class path.
 *
 * @param workerHomes the jars or folders of the agent, the model and the backends, in that order
 * @param harnessHomes those of the modules that no worker needs
 * @param libraries the file names of the jars that glassay brings to a project
 */
record WorkerClasspath(List<File> workerHomes, List<File> harnessHomes, Set<String> libraries) {
    /** In the manifest of a jar that also holds libraries: how the names of the entries for a worker start. */
    static final String WORKER_ENTRIES = "Glassay-Worker-Entries";

    /** The build writes it as a class path, with the versions that it uses. A port's own version of a library stays. */
    private static final String LIBRARIES = "/glassay/libraries.txt";

    private static final String MODEL_LIBRARY = "commons-math3";

    private static final List<String> HARNESS_PACKAGES =
            List.of("script", "judge", "golden", "report", "catalogue", "harness", "explain", "cli", "junit");

    private static final Map<List<Object>, File> EXTRACTS = new HashMap<>();

    static WorkerClasspath ofThisProcess() throws IOException {
        List<File> harness = new ArrayList<>();
        for (String name : HARNESS_PACKAGES) {
            ApiReflection.load("glassay." + name + ".package-info", Backend.class)
                    .ifPresent(type -> harness.add(home(type)));
        }
        try (InputStream list = Backend.class.getResourceAsStream(LIBRARIES)) {
            String libraries = list == null ? "" : new String(list.readAllBytes(), StandardCharsets.UTF_8);
            return new WorkerClasspath(
                    List.of(home(Agent.class), home(ApiDeclarations.class), home(Backend.class)),
                    harness,
                    Set.copyOf(List.of(libraries.split("[:;/\\\\]"))));
        }
    }

    /** The entries hold in any working directory. */
    List<File> entries(BackendOptions options, String inherited) throws IOException {
        List<File> given = options.classpath().stream()
                .map(entry -> new File(entry).getAbsoluteFile())
                .toList();
        List<File> others = withoutOwn(inherited);
        boolean needsModel = !options.name().equals(BackendLoader.JSR239)
                || !hasEglContext(Stream.concat(given.stream(), others.stream()));
        others.removeIf(entry -> libraries.contains(entry.getName())
                && !(needsModel && entry.getName().startsWith(MODEL_LIBRARY)));
        // Our own backends need our own API types first. They run no foreign code, so copying the jar would only cost
        // time.
        boolean isOwn = BackendOptions.OWN_BACKENDS.containsKey(options.name());
        Set<File> own = new LinkedHashSet<>();
        for (File home : needsModel ? workerHomes : workerHomes.subList(0, 1)) {
            own.add(isOwn ? home : extract(home, needsModel));
        }
        return (isOwn ? Stream.of(given, own, others) : Stream.of(given, others, own))
                .flatMap(Collection::stream)
                .toList();
    }

    private List<File> withoutOwn(String classpath) throws IOException {
        List<File> own =
                Stream.concat(workerHomes.stream(), harnessHomes.stream()).toList();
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

    private static boolean hasEglContext(Stream<File> entries) throws IOException {
        List<URL> addresses = new ArrayList<>();
        for (File entry : entries.toList()) {
            File[] listed = entry.getName().equals("*") ? entry.getParentFile().listFiles(File::isFile) : null;
            for (File each : listed == null ? new File[] {entry} : listed) {
                addresses.add(each.toURI().toURL());
            }
        }
        try (URLClassLoader port = new URLClassLoader(addresses.toArray(URL[]::new), null)) {
            return port.findResource("javax/microedition/khronos/egl/EGLContext.class") != null;
        }
    }

    private static File home(Class<?> type) {
        return file(IsolatingClassLoader.homeOf(type));
    }

    private static File file(URL address) {
        try {
            return new File(URLDecoder.decode(address.getPath().replace("+", "%2B"), StandardCharsets.UTF_8))
                    .getCanonicalFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

    /** A copy of a worker's part of the stand-alone jar. Any other entry is whole. */
    private static synchronized File extract(File entry, boolean withModel) throws IOException {
        List<Object> key = List.of(entry, withModel);
        List<String> wanted = attribute(entry, WORKER_ENTRIES);
        if (!wanted.isEmpty() && !EXTRACTS.containsKey(key)) {
            Path copy = ShutdownHook.lastingFolder().resolve("glassay-worker.jar");
            copy(entry, withModel ? wanted : List.of("glassay/agent/"), copy);
            EXTRACTS.put(key, copy.toFile());
        }
        return EXTRACTS.getOrDefault(key, entry);
    }

    private static void copy(File jar, List<String> wanted, Path copy) throws IOException {
        List<String> unwanted =
                HARNESS_PACKAGES.stream().map(name -> "glassay/" + name + "/").toList();
        try (ZipFile from = new ZipFile(jar);
                ZipOutputStream to = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            for (ZipEntry entry : Collections.list(from.entries())) {
                if (wanted.stream().anyMatch(entry.getName()::startsWith)
                        && unwanted.stream().noneMatch(entry.getName()::startsWith)) {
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
