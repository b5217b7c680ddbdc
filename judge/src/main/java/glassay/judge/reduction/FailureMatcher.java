package glassay.judge.reduction;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.model.pixel.Readout;
import glassay.state.value.Box;
import java.util.Optional;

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
        Box area = was.area();
        return now.within(new Box(area.x() + worst % area.width(), area.y() + worst / area.width(), 1, 1))
                .anyMatch(index -> now.excess(index) > 0
                        && (now.observed()[index] == was.observed()[worst]
                                || now.reference()[index] == was.reference()[worst]));
    }
}
