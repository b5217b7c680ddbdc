package glassay.rule.dispute;

import glassay.api.Extension;
import glassay.rule.Citation;
import glassay.rule.Layer;
import java.util.List;
import java.util.Optional;

/**
 * A question on which the texts disagree or are silent, and how glassay settles it.
 *
 * @param id stable, as {@link Rule#disputes()} names it
 * @param topic the heading that it shares with related disputes
 * @param script calls that show which choice an implementation makes, as the text of a {@code .gls} file
 * @param whyNoScript present exactly  if there is no script
 * @param scope what the case that runs the script is about. It has none if the judge cannot tell each legal choice from a fault.
 */
public record Dispute(
        String id,
        String topic,
        String question,
        List<Position> positions,
        String ruling,
        Optional<String> script,
        Optional<String> whyNoScript,
        Optional<Scope> scope) {
    public static final String CASE_PREFIX = "dispute.";

    /** What one text says, in our own words. */
    public record Position(Citation source, String says) {}

    /**
     * Whose verdict a script counts towards, and what it needs.
     *
     * @param layer absent if that is the first of the extensions
     */
    public record Scope(Optional<Layer> layer, List<Extension> extensions) {}

    public Dispute {
        if (script.isPresent() == whyNoScript.isPresent()) {
            throw new IllegalArgumentException(id + " needs either a script or a reason for having none");
        } else if (script.isEmpty() && scope.isPresent()) {
            throw new IllegalArgumentException(id + " needs a script for its case");
        }
    }

    /** The id of the case that runs its script. */
    public Optional<String> caseId() {
        return scope.map(unused -> CASE_PREFIX + id);
    }
}
