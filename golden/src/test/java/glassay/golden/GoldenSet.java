package glassay.golden;

import glassay.api.Extension;
import glassay.binding.Binding;
import glassay.golden.scene.Scene;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The stored pictures, and what the reference draws for them. Paths are relative to the module. */
final class GoldenSet {
    static final Path STORED = Path.of("scenes");

    private final Path folder;
    private final Path mismatches;

    GoldenSet(Path folder, Path mismatches) {
        this.folder = folder;
        this.mismatches = mismatches;
    }

    /** Compares every scene with the set in one folder, and leaves the evidence in another. For child JVMs. */
    public static void main(String[] arguments) throws IOException {
        Map<String, Plane> planes = draw(Scene.all());
        List<String> problems = new GoldenSet(Path.of(arguments[0]), Path.of(arguments[1])).problems(planes);
        problems.forEach(System.out::println);
        System.out.println(planes.size() + " planes, " + problems.size() + " problems, Java "
                + Runtime.version().feature() + ", " + System.getProperty("java.vm.info"));
    }

    /** The reference's planes by file name: colour always, depth and stencil where they are not one value all over. */
    static Map<String, Plane> draw(List<Scene> scenes) {
        Map<String, Plane> planes = new TreeMap<>();
        for (Scene scene : scenes) {
            ReferenceEngine engine =
                    new ReferenceEngine(DeviceCapabilities.reference(EnumSet.allOf(Extension.class), scene.surface()));
            planes.put(scene.name() + ".png", scene.drawOn(Binding.over(engine)));
            RenderTarget target = engine.clientState().drawTarget();
            used(target.depth(), Plane.Kind.DEPTH).ifPresent(plane -> planes.put(scene.name() + ".depth.tif", plane));
            used(target.stencil(), Plane.Kind.STENCIL)
                    .ifPresent(plane -> planes.put(scene.name() + ".stencil.tif", plane));
        }
        return planes;
    }

    /** The samples of a multisampled buffer are stacked, the first at the bottom. */
    private static Optional<Plane> used(Optional<Image> buffer, Plane.Kind kind) {
        return buffer.filter(image -> !Arrays.equals(
                        image.values(), 1, image.values().length, image.values(), 0, image.values().length - 1))
                .map(image -> new Plane(kind, image.width(), image.height() * image.samples(), image.values()));
    }

    /** One line for each file that is missing, different or stale. */
    List<String> problems(Map<String, Plane> planes) throws IOException {
        List<String> problems = new ArrayList<>();
        planes.forEach((name, plane) -> problem(name, plane).ifPresent(text -> {
            ImageFiles.write(plane, mismatches.resolve("observed").resolve(name));
            problems.add(text);
        }));
        stale(planes).forEach(file -> problems.add(file + ": no scene draws it"));
        return problems;
    }

    /** Makes the folder hold these planes and nothing else. A file whose pixels are right keeps its bytes. */
    void regenerate(Map<String, Plane> planes) throws IOException {
        planes.forEach(
                (name, plane) -> problem(name, plane).ifPresent(text -> ImageFiles.write(plane, folder.resolve(name))));
        for (Path file : stale(planes)) {
            Files.delete(file);
        }
    }

    private Optional<String> problem(String name, Plane observed) {
        Path file = folder.resolve(name);
        try {
            Difference difference = new Difference(ImageFiles.read(file, observed.kind()), observed);
            if (difference.isEmpty()) {
                return Optional.empty();
            }
            ImageFiles.write(
                    difference.picture(), mismatches.resolve("difference").resolve(name.replace(".tif", ".png")));
            return Optional.of(file + ": " + difference.summary());
        } catch (ImageFileException unreadable) {
            return Optional.of(unreadable.getMessage());
        } catch (IllegalArgumentException otherSize) {
            return Optional.of(file + ": " + otherSize.getMessage());
        }
    }

    private List<Path> stale(Map<String, Plane> planes) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !planes.containsKey(file.getFileName().toString()))
                    .sorted()
                    .toList();
        }
    }
}
