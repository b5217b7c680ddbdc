package glassay.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import glassay.golden.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenSetTest {
    private static final Path MISMATCHES = Path.of("target", "mismatches");

    private static Map<String, Plane> planes;

    @TempDir
    Path scratch;

    @BeforeAll
    static void drawEveryScene() throws IOException {
        planes = GoldenSet.draw(Scene.all());
        if (Boolean.getBoolean("golden.regenerate")) {
            new GoldenSet(GoldenSet.STORED, MISMATCHES.resolve("replaced")).regenerate(planes);
        }
    }

    @Test
    void theReferenceDrawsTheStoredSet() throws IOException {
        assertThat(new GoldenSet(GoldenSet.STORED, MISMATCHES).problems(planes))
                .as("See %s. docs/internals/golden-set.md says how to accept a change.", MISMATCHES.toAbsolutePath())
                .isEmpty();
    }

    @Test
    void everySceneHasANameOfItsOwnAndShowsSomething() {
        assertThat(Scene.all()).extracting(Scene::name).doesNotHaveDuplicates().hasSizeGreaterThanOrEqualTo(60);
        planes.forEach((name, plane) -> assertThat(
                        Arrays.stream(plane.values()).distinct().count())
                .as(name)
                .isGreaterThan(1));
    }

    @Test
    void theInterpreterDrawsTheSameSet() throws Exception {
        assertThat(runChild(System.getProperty("java.home"), "-Xint")).contains("interpreted mode");
    }

    @Test
    void anotherJdkDrawsTheSameSet() throws Exception {
        String home = System.getenv().getOrDefault("GLASSAY_OTHER_JDK", "");
        assumeTrue(!home.isBlank(), "Set GLASSAY_OTHER_JDK to the home of another JDK to draw the golden set there.");

        assertThat(runChild(home, "-Xmixed")).contains("mixed mode");
    }

    private String runChild(String home, String mode) throws IOException, InterruptedException {
        Path log = scratch.resolve("output.txt");
        Process child = new ProcessBuilder(
                        Path.of(home, "bin", "java").toString(),
                        mode,
                        "-cp",
                        System.getProperty("java.class.path"),
                        GoldenSet.class.getName(),
                        GoldenSet.STORED.toString(),
                        MISMATCHES.resolve("child" + mode).toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(10, TimeUnit.MINUTES))
                    .as("the child JVM ends")
                    .isTrue();
        } finally {
            child.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(output).contains(planes.size() + " planes, 0 problems");
        return output;
    }

    @Test
    void changedMissingAndStaleFilesAreReportedUntilTheSetIsRegenerated() throws IOException {
        GoldenSet set = new GoldenSet(scratch.resolve("set"), scratch);
        set.regenerate(Map.of("changed.tif", depths(1, 2), "resized.tif", depths(1), "stale.tif", depths(1)));
        Map<String, Plane> drawn =
                Map.of("changed.tif", depths(1, 3), "resized.tif", depths(1, 1), "new.tif", depths(1));

        assertThat(set.problems(drawn))
                .map(problem ->
                        problem.substring(scratch.resolve("set").toString().length() + 1))
                .containsExactlyInAnyOrder(
                        "changed.tif: 1 of 2 pixels differ; at (1, 0) expected 2, observed 3",
                        "resized.tif: Expected 1 x 1 depth values, but got 2 x 1 depth values.",
                        "new.tif: no such file",
                        "stale.tif: no scene draws it");
        assertThat(ImageFiles.read(scratch.resolve("observed/changed.tif"), Plane.Kind.DEPTH)
                        .values())
                .containsExactly(1, 3);
        assertThat(scratch.resolve("difference/changed.png")).isRegularFile();

        set.regenerate(drawn);
        assertThat(set.problems(drawn)).isEmpty();
    }

    private static Plane depths(int... values) {
        return new Plane(Plane.Kind.DEPTH, values.length, 1, values);
    }
}
