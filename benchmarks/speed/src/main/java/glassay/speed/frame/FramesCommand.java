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
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.DoublePredicate;
import picocli.CommandLine;

/** Times frames, and holds their ratios against the targets. */
@CommandLine.Command(name = "frames", description = "Times scenes on the reference, llvmpipe and softpipe with JMH.")
public final class FramesCommand implements Callable<Integer> {
    private static final int SMALL = 64;
    private static final int LARGE = 2048;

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
            description = "Some of: ${COMPLETION-CANDIDATES}. Default: the first nine.")
    Set<Scene> scenes = EnumSet.range(Scene.FLAT, Scene.UPLOAD);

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
        SCENES,
        CONTEXT,
        CORES,
        ENVELOPE
    }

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
        for (Scene scene : scenes) {
            for (int side : sides) {
                double own = watch.frame(Implementation.REFERENCE, scene, side);
                double llvmpipe = Double.NaN;
                double softpipe = Double.NaN;
                // Mesa has no matrix palette.
                if (scene == Scene.SKINNING) {
                    skinning.add(new Ratio(scene, side, own / watch.frame(Implementation.REFERENCE, Scene.MESH, side)));
                } else {
                    llvmpipe = watch.frame(Implementation.LLVMPIPE, scene, side);
                    softpipe = watch.frame(Implementation.SOFTPIPE, scene, side);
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
        List<Ratio> fills = toLlvmpipe.stream()
                .filter(ratio -> Scene.FILLS.contains(ratio.scene))
                .toList();
        if (scenes.containsAll(Scene.FILLS)) {
            // The flat fill is a memory fill, and would carry the mean.
            double shaded = mean(
                    fills.stream().filter(ratio -> ratio.scene != Scene.FLAT).toList());
            targets.add(
                    "The four shaded fill scenes, geometric mean",
                    "2x llvmpipe",
                    figure(shaded) + "x",
                    verdict(shaded >= 2));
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
        double own = watch.firstPixel(Implementation.REFERENCE, SMALL);
        double llvmpipe = watch.firstPixel(Implementation.LLVMPIPE, SMALL);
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
        for (Scene scene : scenes) {
            // An upload draws nothing, and skinning adds nothing to what the mesh shows.
            if (scene != Scene.UPLOAD && scene != Scene.SKINNING) {
                double one = watch.frame(Implementation.REFERENCE, scene, LARGE);
                double two = watch.frame(Implementation.TWO_CORES, scene, LARGE);
                ratios.add(new Ratio(scene, LARGE, one / two));
                table.add(scene.label(), figure(one), figure(two), figure(one / two));
            }
        }
        each("Large targets on two cores", "1.6x one core", ratios, value -> value >= 1.6);
        return table;
    }

    private MarkdownTable envelope(FrameTimer watch) {
        MarkdownTable table = new MarkdownTable(
                "The envelope", "Scene", "Side", "Exact, µs", "With the envelope, µs", "x the exact time");
        List<Ratio> ratios = new ArrayList<>();
        for (Scene scene : scenes) {
            for (int side : sides) {
                // No picture of the suite is that large, and a frame would take seconds.
                if (Scene.FILLS.contains(scene) && side < LARGE) {
                    double exact = watch.frame(Implementation.REFERENCE, scene, side);
                    double ranges = watch.frame(Implementation.ENVELOPE, scene, side);
                    ratios.add(new Ratio(scene, side, ranges / exact));
                    table.add(
                            scene.label(), String.valueOf(side), figure(exact), figure(ranges), figure(ranges / exact));
                }
            }
        }
        each("The envelope", "at most 10x the exact time", ratios, value -> value <= 10);
        return table;
    }

    /** Adds a target that each of some ratios has to meet. */
    private void each(String work, String target, List<Ratio> ratios, DoublePredicate meets) {
        if (!ratios.isEmpty()) {
            long met = ratios.stream().mapToDouble(Ratio::value).filter(meets).count();
            Comparator<Ratio> byValue = Comparator.comparingDouble(Ratio::value);
            targets.add(
                    work,
                    target,
                    met + " of " + ratios.size() + " meet it; from "
                            + Collections.min(ratios, byValue).where() + " to "
                            + Collections.max(ratios, byValue).where() + "; geometric mean " + figure(mean(ratios))
                            + "x",
                    verdict(met == ratios.size()));
        }
    }

    private static double mean(List<Ratio> ratios) {
        return Math.exp(ratios.stream()
                .mapToDouble(ratio -> Math.log(ratio.value))
                .average()
                .orElse(Double.NaN));
    }
}
