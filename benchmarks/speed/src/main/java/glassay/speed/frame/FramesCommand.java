package glassay.speed.frame;

import static glassay.speed.output.MarkdownTable.figure;
import static glassay.speed.output.MarkdownTable.verdict;

import glassay.speed.output.Machine;
import glassay.speed.output.MarkdownTable;
import glassay.speed.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.DoublePredicate;
import picocli.CommandLine;

/** Times frames, and holds their ratios against the targets. */
@CommandLine.Command(name = "frames", description = "Times scenes on the reference, llvmpipe and softpipe with JMH.")
public final class FramesCommand implements Callable<Integer> {
    private static final int SMALL = 64;
    private static final int LARGE = 2048;
    private static final Set<Scene> WITH_TARGETS = EnumSet.range(Scene.FLAT, Scene.UPLOAD);

    @CommandLine.Option(
            names = "--rows",
            split = ",",
            paramLabel = "ROW",
            description = "Some of: ${COMPLETION-CANDIDATES}. Default: all.")
    Set<Row> rows = EnumSet.allOf(Row.class);

    @CommandLine.Option(
            names = "--scenes",
            split = ",",
            paramLabel = "SCENE",
            description =
                    "Some of: ${COMPLETION-CANDIDATES}. Default: the first nine, and for the rows fills and envelope the four shaded fills.")
    Set<Scene> chosen = Set.of();

    @CommandLine.Option(
            names = "--sides",
            split = ",",
            paramLabel = "PIXELS",
            description = "Powers of two from 64 to 2048. Default: 64,512,2048.")
    List<Integer> sides = List.of(SMALL, 512, LARGE);

    @CommandLine.Option(names = "--repeat", paramLabel = "N", description = "Warms up and measures N times as long.")
    int repeat = 1;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandLine.Model.CommandSpec spec;

    private final MarkdownTable targets =
            new MarkdownTable("Frames against the targets", "Work", "Target", "Measured", "");

    /** The tables that can be asked for. */
    enum Row {
        FILLS,
        UPLOAD,
        SCENES,
        CONTEXT,
        CORES,
        ENVELOPE
    }

    /** A frame, and how many of its pixels the envelope has to look at. */
    private record Judged(byte[] bytes, int pixels) {}

    /** How many times as fast as another something is. */
    private record Ratio(Scene scene, int side, double value) {
        String where() {
            return figure(value) + "x (" + scene.label() + " at " + side + ")";
        }
    }

    @Override
    public Integer call() {
        if (repeat < 1
                || sides.stream().anyMatch(side -> side < SMALL || side > LARGE || Integer.bitCount(side) != 1)) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "--repeat must be positive, and --sides powers of two from 64 to 2048.");
        }
        System.out.println(Machine.description());
        FrameTimer watch = new FrameTimer(repeat);
        for (Row row : rows) {
            MarkdownTable table = switch (row) {
                case FILLS -> fills(watch);
                case UPLOAD -> upload(watch);
                case SCENES -> scenes(watch);
                case CONTEXT -> context(watch);
                case CORES -> cores(watch);
                case ENVELOPE -> envelope(watch);
            };
            table.print(System.out);
        }
        targets.print(System.out);
        return 0;
    }

    private Set<Scene> chosenOr(Set<Scene> usual) {
        return chosen.isEmpty() ? usual : EnumSet.copyOf(chosen);
    }

    private MarkdownTable fills(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "The rasterizer on one core", "Scene", "Side", "Reference, µs", "llvmpipe, µs", "x llvmpipe");
        List<Ratio> ratios = new ArrayList<>();
        for (Scene scene : chosenOr(Scene.FILLS)) {
            for (int side : scene == Scene.SKINNING ? List.<Integer>of() : sides) {
                double own = watch.frame(Implementation.REFERENCE, scene, side).processor();
                double llvmpipe =
                        watch.frame(Implementation.LLVMPIPE, scene, side).processor();
                ratios.add(new Ratio(scene, side, llvmpipe / own));
                table.add(scene.label(), String.valueOf(side), figure(own), figure(llvmpipe), figure(llvmpipe / own));
            }
        }
        summary(
                "The rasterizer on one core",
                "2x llvmpipe, and no scene below 1.3x",
                ratios,
                mean(ratios) >= 2 && ratios.stream().allMatch(ratio -> ratio.value >= 1.3));
        return table;
    }

    /** Processor time cannot show what a second core gains. */
    private MarkdownTable upload(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "Upload with read-back at " + LARGE, "Cores", "Reference, µs", "softpipe, µs", "x softpipe");
        FrameTimer.Timed softpipe = watch.frame(Implementation.SOFTPIPE, Scene.UPLOAD, LARGE);
        double one = watch.frame(Implementation.REFERENCE, Scene.UPLOAD, LARGE).processor();
        double two = watch.frame(Implementation.TWO_CORES, Scene.UPLOAD, LARGE).elapsed();
        table.add("1, processor time", figure(one), figure(softpipe.processor()), figure(softpipe.processor() / one));
        table.add("2, elapsed time", figure(two), figure(softpipe.elapsed()), figure(softpipe.elapsed() / two));
        targets.add(
                "Upload with read-back at " + LARGE,
                "2x softpipe",
                figure(softpipe.elapsed() / two) + "x on two cores, " + figure(softpipe.processor() / one) + "x on one",
                verdict(softpipe.elapsed() / two >= 2));
        return table;
    }

    private MarkdownTable scenes(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "Frames on one core",
                "Scene",
                "Side",
                "Reference, µs",
                "llvmpipe, µs",
                "softpipe, µs",
                "x llvmpipe",
                "x softpipe");
        List<Ratio> toLlvmpipe = new ArrayList<>();
        List<Ratio> toSoftpipe = new ArrayList<>();
        List<Ratio> skinning = new ArrayList<>();
        for (Scene scene : chosenOr(WITH_TARGETS)) {
            for (int side : sides) {
                double own = watch.frame(Implementation.REFERENCE, scene, side).processor();
                double llvmpipe = Double.NaN;
                double softpipe = Double.NaN;
                // Mesa has no matrix palette.
                if (scene == Scene.SKINNING) {
                    skinning.add(new Ratio(
                            scene,
                            side,
                            own
                                    / watch.frame(Implementation.REFERENCE, Scene.MESH, side)
                                            .processor()));
                } else {
                    llvmpipe = watch.frame(Implementation.LLVMPIPE, scene, side).processor();
                    softpipe = watch.frame(Implementation.SOFTPIPE, scene, side).processor();
                    toLlvmpipe.add(new Ratio(scene, side, llvmpipe / own));
                    toSoftpipe.add(new Ratio(scene, side, softpipe / own));
                }
                table.add(
                        scene.label(),
                        String.valueOf(side),
                        figure(own),
                        figure(llvmpipe),
                        figure(softpipe),
                        figure(llvmpipe / own),
                        figure(softpipe / own));
            }
        }
        each("Every scene that both can draw", "3x softpipe", toSoftpipe, value -> value >= 3);
        each("Every scene that both can draw", "0.5x llvmpipe", toLlvmpipe, value -> value >= 0.5);
        if (!skinning.isEmpty()) {
            targets.add(
                    "The skinned mesh, geometric mean",
                    MarkdownTable.NOTHING,
                    figure(mean(skinning)) + "x the unskinned one's time",
                    MarkdownTable.NOTHING);
        }
        return table;
    }

    private MarkdownTable context(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "A new context to its first pixel", "Side", "Reference, µs", "llvmpipe, µs", "x llvmpipe");
        double own = watch.firstPixel(Implementation.REFERENCE, SMALL).processor();
        double llvmpipe = watch.firstPixel(Implementation.LLVMPIPE, SMALL).processor();
        table.add(String.valueOf(SMALL), figure(own), figure(llvmpipe), figure(llvmpipe / own));
        targets.add(
                "A new context to its first pixel",
                "10x llvmpipe",
                figure(llvmpipe / own) + "x",
                verdict(llvmpipe / own >= 10));
        return table;
    }

    private MarkdownTable cores(FrameTimer watch) {
        MarkdownTable table =
                new MarkdownTable("Two cores, at " + LARGE, "Scene", "One core, µs", "Two cores, µs", "x one core");
        List<Ratio> ratios = new ArrayList<>();
        for (Scene scene : chosenOr(WITH_TARGETS)) {
            // The upload has a row of its own, and skinning adds nothing to what the mesh shows.
            if (scene != Scene.UPLOAD && scene != Scene.SKINNING) {
                double one = watch.frame(Implementation.REFERENCE, scene, LARGE).elapsed();
                double two = watch.frame(Implementation.TWO_CORES, scene, LARGE).elapsed();
                ratios.add(new Ratio(scene, LARGE, one / two));
                table.add(scene.label(), figure(one), figure(two), figure(one / two));
            }
        }
        each("Large targets on two cores", "1.6x one core", ratios, value -> value >= 1.6);
        return table;
    }

    /** The judge looks only at the pixels that differ from the reference's, unless the picture has tiles or is wrong. */
    private MarkdownTable envelope(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "The envelope",
                "Scene",
                "Side",
                "Exact, µs",
                "Limits of",
                "Share of the pixels",
                "µs",
                "x the exact time");
        Map<String, List<Ratio>> ratios = new LinkedHashMap<>();
        for (Scene scene : chosenOr(Scene.FILLS)) {
            // No picture of the suite is as large as the largest side, and a frame would take seconds.
            for (int side : sides.stream().filter(side -> side < LARGE).toList()) {
                double exact =
                        watch.frame(Implementation.REFERENCE, scene, side).processor();
                judged(watch, scene, side).forEach((which, frame) -> {
                    double ranges = watch.envelope(scene, side, frame.bytes).processor();
                    ratios.computeIfAbsent(which, unused -> new ArrayList<>())
                            .add(new Ratio(scene, side, ranges / exact));
                    table.add(
                            scene.label(),
                            String.valueOf(side),
                            figure(exact),
                            which,
                            figure(100.0 * frame.pixels / side / side) + "%",
                            figure(ranges),
                            figure(ranges / exact));
                });
            }
        }
        ratios.forEach((which, its) ->
                summary("The envelope, for " + which, "at most 4x the exact time", its, mean(its) <= 4));
        return table;
    }

    private static Map<String, Judged> judged(FrameTimer watch, Scene scene, int side) {
        Map<String, Judged> frames = new LinkedHashMap<>();
        for (Implementation driver : List.of(Implementation.SOFTPIPE, Implementation.LLVMPIPE)) {
            if (scene != Scene.SKINNING) {
                FrameTimer.Timed frame = watch.frame(driver, scene, side);
                frames.put(
                        "a frame of " + driver.renderer(),
                        new Judged(frame.drawn().bytes(), frame.differences()));
            }
        }
        frames.put("every pixel", new Judged(new byte[0], side * side));
        return frames;
    }

    /** Adds a target that each of some ratios has to meet. */
    private void each(String work, String target, List<Ratio> ratios, DoublePredicate meets) {
        summary(work, target, ratios, ratios.stream().mapToDouble(Ratio::value).allMatch(meets));
    }

    private void summary(String work, String target, List<Ratio> ratios, boolean met) {
        if (!ratios.isEmpty()) {
            Comparator<Ratio> byValue = Comparator.comparingDouble(Ratio::value);
            targets.add(
                    work,
                    target,
                    "geometric mean " + figure(mean(ratios)) + "x; from "
                            + Collections.min(ratios, byValue).where() + " to "
                            + Collections.max(ratios, byValue).where(),
                    verdict(met));
        }
    }

    private static double mean(List<Ratio> ratios) {
        return Math.exp(ratios.stream()
                .filter(ratio -> ratio.scene != Scene.FLAT)
                .mapToDouble(ratio -> Math.log(ratio.value))
                .average()
                .orElse(Double.NaN));
    }
}
