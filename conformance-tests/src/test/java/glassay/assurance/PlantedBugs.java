package glassay.assurance;

import glassay.api.Extension;
import glassay.api.Signature;
import glassay.assurance.history.PortFault;
import glassay.assurance.run.DefaultRun;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.certify.InProcessRun;
import glassay.judge.blame.CallFeatures;
import glassay.report.bug.Bug;
import glassay.report.result.CaseResult;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The bugs that a run reports of the reference with some faults planted in it. */
final class PlantedBugs {
    private final List<Case> cases;
    private final DefaultRun<Set<Signature>> intact;

    /** A fault of the table, or one from the history of a port. */
    record Planted(Optional<Fault> ofTable, Optional<PortFault> ofPort) {
        /** Whether a bug names the right method: for the table's faults the very one, and for a port's one of its labels. */
        boolean isNamedBy(String method, List<String> features) {
            return ofTable.map(fault -> fault.entry().name().equals(method))
                    .orElseGet(() ->
                            features.stream().anyMatch(ofPort.orElseThrow().methodsToBlame()::contains));
        }

        /** Whether the first method that a bug blames is right. */
        boolean isNamedFirstBy(Bug bug) {
            return bug.methods().stream().limit(1).anyMatch(method -> isNamedBy(method, features(bug, method)));
        }

        /** A fault in the guard of an extension shows only on a port without any, where many others cannot. */
        boolean keepsTheExtensions() {
            return ofTable.map(fault -> !fault.extensions().isEmpty()).orElse(true);
        }

        boolean isAmong(List<Bug> bugs) {
            return bugs.stream()
                    .anyMatch(bug ->
                            bug.methods().stream().anyMatch(method -> isNamedBy(method, features(bug, method))));
        }

        private static List<String> features(Bug bug, String method) {
            return Stream.concat(
                            Stream.of(bug.example()),
                            bug.causes().stream().flatMap(cause -> cause.occurrences().stream()))
                    .flatMap(
                            occurrence -> Stream.ofNullable(occurrence.finding().blame()))
                    .filter(blame -> blame.method().equals(method))
                    .map(blame -> CallFeatures.coarse(blame.feature()))
                    .limit(1)
                    .toList();
        }

        @Override
        public String toString() {
            return ofTable.map(Fault::toString)
                    .orElseGet(() -> ofPort.orElseThrow().id());
        }
    }

    PlantedBugs(List<Case> cases) {
        this.cases = cases;
        this.intact = new DefaultRun<>(cases, new LocalHost(new ReferenceBackend()), TableFaultsTest::called);
    }

    /** The faults of the table that a program can observe, in an order that a seed decides. */
    static List<Planted> ofTable(long seed) {
        return shuffled(
                Fault.all().stream()
                        .filter(fault -> fault.hiddenBecause().isEmpty())
                        .map(fault -> new Planted(Optional.of(fault), Optional.empty())),
                seed);
    }

    static List<Planted> ofAll(long seed) {
        return shuffled(Stream.concat(ofTable(0).stream(), ofPorts(0).stream()), seed);
    }

    static List<Planted> ofPorts(long seed) {
        return shuffled(PortFault.all().stream().map(fault -> new Planted(Optional.empty(), Optional.of(fault))), seed);
    }

    private static List<Planted> shuffled(Stream<Planted> faults, long seed) {
        List<Planted> all = new ArrayList<>(faults.toList());
        Collections.shuffle(all, new Random(seed));
        return all;
    }

    /** Only the basics and the cases that see a difference are run, since the others pass and have no bearing on the bugs. */
    List<CaseResult> results(List<Planted> faults) {
        List<Fault> ofTable =
                faults.stream().flatMap(fault -> fault.ofTable.stream()).toList();
        Function<Method, Optional<Fault>> faultOf = method -> ofTable.stream()
                .filter(fault -> method.getName().equals(fault.entry().name())
                        && Signature.of(method).equals(fault.entry().signature()))
                .findFirst();
        Backend backend = new AlteredReference(
                ofTable.size() == 1 ? ofTable.get(0).extensions() : Extension.IMPLEMENTED,
                method -> faultOf.apply(method).isPresent(),
                call -> faultOf.apply(call.method()).orElseThrow().behaviour().of(call));
        for (Planted fault : faults) {
            backend = fault.ofPort.isPresent() ? fault.ofPort.get().plantedIn(backend) : backend;
        }
        Set<Case> differing = Set.copyOf(intact.differing(
                new LocalHost(backend),
                called -> !called.isEmpty()
                        && (ofTable.size() < faults.size()
                                || ofTable.stream()
                                        .anyMatch(fault ->
                                                called.contains(fault.entry().signature())))));
        return InProcessRun.of(
                backend,
                cases.stream()
                        .filter(each -> each.isBasic() || differing.contains(each))
                        .toList());
    }
}
