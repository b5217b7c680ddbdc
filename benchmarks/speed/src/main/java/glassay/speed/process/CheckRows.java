package glassay.speed.process;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.speed.output.MarkdownTable;
import glassay.speed.scene.Scene;
import glassay.speed.scene.SpriteGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The rows about {@code check}, each in a heap of 512 MB and with the start of its JVM. */
record CheckRows(Jar glassay, Launcher launcher, MarkdownTable table) {
    private static final int FRAMES_OF_CALLS = 1000;
    private static final int FRAMES_OF_PICTURES = 100;
    private static final int LONGER = 10;
    private static final int SPRITE_SIDE = 24;
    private static final double LEAST_CALLS_A_SECOND = 500_000;
    private static final double LEAST_FRAMES_A_SECOND = 20;

    void add() throws IOException, InterruptedException {
        // The sprites are tiny only to make the recording quickly: without pictures nothing is drawn to judge it.
        addRows("calls", "calls", FRAMES_OF_CALLS, false, gl -> new SpriteGame(gl, 1)::drawFrame);
        addRows(
                "sprites",
                "pictures of 250 sprites",
                FRAMES_OF_PICTURES,
                true,
                gl -> new SpriteGame(gl, SPRITE_SIDE)::drawFrame);
        addRows(
                "meshes",
                "pictures of the scene `game`",
                FRAMES_OF_PICTURES,
                true,
                gl -> Scene.GAME.prepare(gl, SpriteGame.WIDTH));
    }

    private void addRows(String name, String what, int frames, boolean withPictures, Function<Gles, Runnable> program)
            throws IOException, InterruptedException {
        List<Launcher.Exit> exits = new ArrayList<>();
        for (int length : List.of(frames, LONGER * frames)) {
            Launcher.Exit exit = check(name + length, length, withPictures ? "all" : "none", program);
            int count = withPictures ? length : length * SpriteGame.CALLS;
            rate(count + " " + what, exit, count, withPictures ? LEAST_FRAMES_A_SECOND : LEAST_CALLS_A_SECOND);
            exits.add(exit);
        }
        exits.get(1).against(exits.get(0), table, "The longer of the two", LONGER, "the shorter");
    }

    private void rate(String work, Launcher.Exit exit, int count, double least) {
        double rate = count / exit.seconds();
        table.add(
                "`check` of " + work,
                MarkdownTable.figure(least) + " a second",
                MarkdownTable.figure(rate) + " a second: " + exit.text(),
                exit.passed() ? MarkdownTable.verdict(rate >= least) : Launcher.UNDECIDED);
    }

    private Launcher.Exit check(String name, int frames, String pictures, Function<Gles, Runnable> program)
            throws IOException, InterruptedException {
        Path file = Files.createDirectories(glassay.out()).resolve(name + ".glt");
        GlRecorder recorder = Recordings.toFile(file.toFile(), pictures);
        try (Backend.Context context =
                new ReferenceBackend().open(new Surface(SpriteGame.WIDTH, SpriteGame.HEIGHT, 8, 8, 8, 8, 16, 0, 0))) {
            Runnable frame = program.apply((Gles) recorder.wrap(context.gl()));
            for (int number = 0; number < frames; number++) {
                frame.run();
                recorder.endFrame();
            }
            recorder.close();
            return launcher.succeeding(name, Map.of(), glassay.checkInSmallHeap(name, file));
        } finally {
            Files.delete(file);
        }
    }
}
