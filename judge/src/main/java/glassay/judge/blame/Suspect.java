package glassay.judge.blame;

import glassay.judge.finding.Evidence;
import java.util.Optional;

/** A step of a script that an experiment points to. */
record Suspect(int step, Evidence evidence, Optional<Swap> cure) {
    Suspect(int step, Evidence evidence) {
        this(step, evidence, Optional.empty());
    }
}
