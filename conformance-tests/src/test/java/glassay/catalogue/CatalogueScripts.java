package glassay.catalogue;

import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The scripts that the cases make for the reference. */
final class CatalogueScripts {
    private CatalogueScripts() {}

    /** Those of up to so many cases from each area, drawn by a seed. */
    static List<Script> sample(long seed, int fromEachArea) {
        List<Case> cases = new ArrayList<>(Catalogue.all());
        Collections.shuffle(cases, new Random(seed));
        CaseRunner caseRunner = new CaseRunner(new LocalHost(new ReferenceBackend()));
        Map<String, Integer> taken = new HashMap<>();
        return cases.stream()
                .filter(each -> taken.merge(each.id().split("\\.", 2)[0], 1, Integer::sum) <= fromEachArea)
                .flatMap(each -> caseRunner.run(each).script().stream())
                .toList();
    }
}
