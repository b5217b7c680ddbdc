package glassay.report.html;

import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where each case stands in the results. The pages refer to cases in this way. */
public final class Positions {
    private final Map<String, Integer> byId = new HashMap<>();

    /** The position of a case, and that of a finding among the case's own. */
    public record Place(int result, int finding) {}

    Positions(List<CaseResult> results) {
        for (int position = 0; position < results.size(); position++) {
            byId.put(results.get(position).id(), position);
        }
    }

    Place of(Cause.Occurrence occurrence) {
        return new Place(
                of(occurrence.result().id()), occurrence.result().findings().indexOf(occurrence.finding()));
    }

    BitSet of(Collection<String> ids) {
        BitSet positions = new BitSet();
        ids.forEach(id -> positions.set(of(id)));
        return positions;
    }

    private int of(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }
}
