package glassay.catalogue;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs the cases for the Extension Pack and the binding in this process. */
final class PackRuns {
    private static final Pattern IDS = Pattern.compile(
            "(renderbuffer|framebuffer|attachment|completeness|mipmap|cube-map|texgen|crossbar|mirrored-repeat"
                    + "|blend-[a-z-]+|stencil-wrap|extended-palette|binding|declaration)\\.");

    static final Map<String, Execution> WITH_EVERY_EXTENSION = on(EnumSet.allOf(Extension.class));
    static final Map<String, Execution> WITH_NO_EXTENSION = on(Set.of());

    /** Some rules hold only where one extension is present and another absent. */
    static final Map<String, Execution> WITH_FEW_EXTENSIONS =
            on(Set.of(Extension.FRAMEBUFFER_OBJECT, Extension.BLEND_EQUATION_SEPARATE));

    private PackRuns() {}

    static Map<String, Execution> on(Set<Extension> extensions) {
        return on(new LocalHost(new ReferenceBackend(extensions)), "");
    }

    /** The trials of the cases whose ids start with a prefix. */
    static Map<String, Execution> on(Host host, String prefix) {
        Cases cases = new Cases();
        Catalogue.addFixedCases(cases);
        CaseRunner caseRunner = new CaseRunner(host);
        Map<String, Execution> trials = new TreeMap<>();
        cases.toList().stream()
                .filter(each ->
                        each.id().startsWith(prefix) && IDS.matcher(each.id()).lookingAt())
                .forEach(each -> trials.put(each.id(), caseRunner.run(each)));
        return trials;
    }

    static List<String> idsWhere(Map<String, Execution> trials, Predicate<Status> status) {
        return trials.entrySet().stream()
                .filter(trial -> status.test(trial.getValue().judgement().status()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
