package glassay.judge.blame;

import glassay.judge.finding.Blame;
import glassay.script.Call;
import java.util.Optional;

/**
 * What experiments on a reduced script found.
 *
 * @param call the one to blame, unless the failure lies outside the script's calls
 * @param cure the swap that takes the failure away, if one does
 */
public record Culprit(Blame blame, Optional<Call> call, Optional<Swap> cure) {}
