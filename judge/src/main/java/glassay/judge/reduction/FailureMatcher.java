package glassay.judge.reduction;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.Optional;
import java.util.stream.IntStream;

/** A finding, as something to look for in another script. */
public record FailureMatcher(Finding original) {

    public Optional<Finding> in(Execution execution) {
        String cause = original.cause();
        return execution.judgement().findings().stream()
                .filter(other -> other.cause().equals(cause) && hasSamePixel(other))
                .findFirst();
    }

    /**
     * A tile's rule is broken by any wrong pixel, so a shorter script could slide from one fault into another. The worst
     * pixel must therefore stay wrong, and keep either what was drawn or what the reference draws.
     */
    private boolean hasSamePixel(Finding other) {
        if (original.picture().isEmpty() || other.picture().isEmpty()) {
            return original.picture().isEmpty() && other.picture().isEmpty();
        }
        Readout was = original.picture().get().pixels();
        Readout now = other.picture().get().pixels();
        int worst = original.picture().get().worst();
        return whereStillWrong(original.picture().get(), now)
                .anyMatch(index -> now.observed()[index] == was.observed()[worst]
                        || now.reference()[index] == was.reference()[worst]);
    }

    /**
     * For a script that draws almost the same by other calls, which may have faults of their own. The worst pixel must
     * be far more like what was drawn before than like the reference's.
     */
    boolean looksAlike(Finding other) {
        WrongPicture was = original.picture().orElseThrow();
        int before = was.pixels().observed()[was.worst()];
        return other.picture().stream()
                .map(WrongPicture::pixels)
                .anyMatch(now -> whereStillWrong(was, now)
                        .anyMatch(index -> distance(now.observed()[index], before)
                                < distance(now.observed()[index], now.reference()[index]) / 2.0));
    }

    /** The position of the worst pixel in another read, if it is wrong there too. */
    private static IntStream whereStillWrong(WrongPicture was, Readout now) {
        Box area = was.pixels().area();
        return now.within(new Box(area.x() + was.worst() % area.width(), area.y() + was.worst() / area.width(), 1, 1))
                .filter(index -> now.excess(index) > 0);
    }

    private static int distance(int color, int other) {
        return IntStream.range(0, 4)
                .map(channel -> Math.abs(Rgba.component(color, channel) - Rgba.component(other, channel)))
                .sum();
    }
}
