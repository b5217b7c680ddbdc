package glassay.catalogue.pack;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.binding.BindingCatalogue;
import glassay.catalogue.kit.Cases;
import glassay.harness.Bench;
import glassay.harness.Trial;
import glassay.judge.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Runs the cases for the Extension Pack and the binding in this process. */
final class PackRuns {
    static final Map<String, Trial> WITH_EVERY_EXTENSION = on(EnumSet.allOf(Extension.class));
    static final Map<String, Trial> WITH_NO_EXTENSION = on(Set.of());

    /** Some rules hold only where one extension is present and another absent. */
    static final Map<String, Trial> WITH_FEW_EXTENSIONS =
            on(Set.of(Extension.FRAMEBUFFER_OBJECT, Extension.BLEND_EQUATION_SEPARATE));

    private PackRuns() {}

    static Map<String, Trial> on(Set<Extension> extensions) {
        return on(new LocalHost(new ReferenceBackend(extensions)), "");
    }

    /** The trials of the cases whose ids start with a prefix. */
    static Map<String, Trial> on(Host host, String prefix) {
        Cases cases = new Cases();
        PackCatalogue.addTo(cases);
        BindingCatalogue.addTo(cases);
        Bench bench = new Bench(host);
        Map<String, Trial> trials = new TreeMap<>();
        cases.toList().stream()
                .filter(each -> each.id().startsWith(prefix))
                .forEach(each -> trials.put(each.id(), each.run(bench)));
        return trials;
    }

    static List<String> idsWhere(Map<String, Trial> trials, Predicate<Status> status) {
        return trials.entrySet().stream()
                .filter(trial -> status.test(trial.getValue().judgement().status()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
