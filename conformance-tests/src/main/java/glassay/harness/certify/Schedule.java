package glassay.harness.certify;

import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.report.result.CaseIds;
import glassay.report.run.Standings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one run sets out to do.
 *
 * @param cases the selected ones that fall to its shard
 * @param digest tells the selected cases of all shards together from any others
 * @param families those that it fuzzes
 * @param rerunOf what it must remember of the run that it reruns
 */
record Schedule(List<Case> cases, String digest, Set<String> families, Optional<Standings> rerunOf) {
    static final Schedule NOTHING = new Schedule(List.of(), "", Set.of(), Optional.empty());

    static Schedule of(RunOptions options, List<Case> catalogue, CaseSource source) {
        Set<String> families =
                options.fuzz().isZero() ? Set.of() : options.filter().families(catalogue);
        Optional<Standings> earlier = options.others().rerunOf();
        List<Case> selected = earlier.map(standings -> notPassed(standings, options.filter(), catalogue, source))
                .orElseGet(() -> options.filter().of(catalogue, !families.isEmpty()));
        Set<String> ids = selected.stream().map(Case::id).collect(Collectors.toSet());
        if (families.isEmpty() && earlier.isEmpty() && options.shard().count() > selected.size()) {
            throw new UsageException("--shard " + options.shard() + " asks for more shards than the " + selected.size()
                    + " selected cases. Use fewer shards, or select more.");
        }
        return new Schedule(
                IntStream.range(0, selected.size())
                        .filter(options.shard()::takes)
                        .mapToObj(selected::get)
                        .toList(),
                CaseIds.digest(selected.stream().map(Case::id).toList()),
                families,
                earlier.map(standings -> standings.only(id -> ids.contains(id) || standings.isPassedBasic(id))));
    }

    /** Those of an earlier run, as far as the filter leaves them. The fuzz cases that it recorded come last. */
    private static List<Case> notPassed(Standings earlier, CaseFilter filter, List<Case> catalogue, CaseSource source) {
        Map<String, Case> all = new LinkedHashMap<>();
        catalogue.forEach(each -> all.put(each.id(), each));
        List<String> ids = earlier.notPassed();
        ids.stream()
                .filter(id -> !all.containsKey(id))
                .flatMap(id -> source.fuzzCaseById().apply(id).stream())
                .forEach(each -> all.put(each.id(), each));
        Set<String> wanted = Set.copyOf(ids);
        List<Case> selected = filter.of(List.copyOf(all.values())).stream()
                .filter(each -> wanted.contains(each.id()))
                .toList();
        if (selected.isEmpty() && earlier.hasFault()) {
            throw new UsageException("None of the " + ids.size() + " cases that did not pass in " + earlier.folder()
                    + (filter.asOptions().isEmpty()
                            ? " is in this glassay's catalogue. Make a whole run."
                            : " is selected. Select more."));
        }
        return selected;
    }
}
