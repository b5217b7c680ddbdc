package glassay.harness.certify;

import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.report.result.CaseIds;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What one run sets out to do.
 *
 * @param cases the selected ones that fall to its shard
 * @param digest tells the selected cases of all shards together from any others
 * @param families those that it fuzzes
 */
record Schedule(List<Case> cases, String digest, Set<String> families) {
    static final Schedule NOTHING = new Schedule(List.of(), "", Set.of());

    static Schedule of(RunOptions options, List<Case> catalogue) {
        Set<String> families =
                options.fuzz().isZero() ? Set.of() : options.filter().families(catalogue);
        List<Case> selected = options.filter().of(catalogue, !families.isEmpty());
        if (families.isEmpty() && options.shard().count() > selected.size()) {
            throw new UsageException("--shard " + options.shard() + " asks for more shards than the " + selected.size()
                    + " selected cases. Use fewer shards, or select more.");
        }
        return new Schedule(
                IntStream.range(0, selected.size())
                        .filter(options.shard()::takes)
                        .mapToObj(selected::get)
                        .toList(),
                CaseIds.digest(selected.stream().map(Case::id).toList()),
                families);
    }
}
