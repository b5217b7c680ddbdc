package glassay.rule.dispute;

import glassay.rule.Citation;
import java.util.List;
import java.util.Optional;

/**
 * A question on which the texts disagree or are silent, and how glassay settles it.
 *
 * @param id stable, as {@link Rule#disputes()} names it
 * @param topic the heading that it shares with related disputes
 * @param script calls that show which side an implementation takes, as the text of a {@code .gls} file
 * @param whyNoScript present exactly if there is no script
 */
public record Dispute(
        String id,
        String topic,
        String question,
        List<Position> positions,
        String ruling,
        Optional<String> script,
        Optional<String> whyNoScript) {
    /** What one text says, in our own words. */
    public record Position(Citation source, String says) {}

    public Dispute {
        if (script.isPresent() == whyNoScript.isPresent()) {
            throw new IllegalArgumentException(id + " needs either a script or a reason for having none");
        }
    }
}
