package glassay.judge.experiment;

import static glassay.api.Gles.*;

import glassay.judge.envelope.range.Allowance;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.script.recording.Recording;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Measures how far a binding moves colours when it reformats the engine's image. JSR 239's package description allows that up
 * to 16 steps. An implementation that gives back known colours exactly does not reformat, and gets no allowance.
 */
public final class ColorReformatting {
    public static final int MOST = (int) Allowance.BINDING_STEPS.value();

    /** Enough for the pattern of a conversion that dithers. */
    private static final int SIDE = 4;

    private ColorReformatting() {}

    /**
     * The most steps by which a component of a cleared surface comes back outside its limits. A component that is further off
     * than a binding may make it is broken, and earns the others nothing.
     */
    public static int measure(Experiment experiment) {
        Consumer<Recording> clears = gl -> {
            for (int level = 0; level <= 0xFF; level++) {
                // Odd multiples take each component through all its levels, in different company.
                gl.glClearColor(color(level), color(level * 97), color(~level), color(level * 57));
                gl.glClear(GL_COLOR_BUFFER_BIT);
                gl.glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, Experiment.square(SIDE));
            }
        };
        List<Readout> reads = experiment
                .pictureFindings(clears)
                .map(finding -> finding.picture().orElseThrow().pixels())
                .toList();
        return IntStream.range(0, Rgba.CHANNELS.size())
                .map(channel -> reads.stream()
                        .flatMapToInt(read -> read.within(read.area())
                                .map(index -> read.excess(index, read.observed()[index], channel)))
                        .max()
                        .orElse(0))
                .filter(steps -> steps <= MOST)
                .max()
                .orElse(0);
    }

    private static float color(int level) {
        return (level & 0xFF) / 255f;
    }
}
