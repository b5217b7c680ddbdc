package glassay.assurance.history;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.run.DefaultRun;
import glassay.assurance.run.Detection;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The default run catches bugs from the histories of real ports. {@code -Dassurance.history=REGEX} picks faults by the
 * start of "set/id", and {@code -Dglassay.cases=REGEX} picks cases by the start of their ids.
 */
@Tag("slow")
class PortFaultsTest {
    private static final DefaultRun<Boolean> RUN = new DefaultRun<>(
            Catalogue.all().stream()
                    .filter(each -> isPicked("glassay.cases", each.id()))
                    .toList(),
            new LocalHost(new ReferenceBackend()),
            scripts -> scripts.stream().anyMatch(script -> !script.isAboutEgl()));

    static Stream<Arguments> sets() {
        return Stream.of(
                // One line for each set.
                Arguments.of("weak-spots", WeakSpotSet.all()),
                Arguments.of("first", FirstSet.all()),
                Arguments.of("second", SecondSet.all()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sets")
    void everyFaultIsCaught(String set, List<PortFault> faults) {
        List<PortFault> tried = faults.stream()
                .filter(fault -> isPicked("assurance.history", set + "/" + fault.id()))
                .toList();
        List<String> missed = new ArrayList<>();
        for (PortFault fault : tried) {
            // Contexts that are made through EGL have no fault.
            Detection detection = RUN.detect(new LocalHost(fault.backend()), usesGl -> usesGl);
            System.out.printf("%-8s %s/%s: %s%n", detection.result(), set, fault.id(), detection.detail());
            if (!detection.isCaught()) {
                missed.add(fault.id());
            }
        }
        System.out.printf(
                "%s: %d of %d caught by %d cases%n", set, tried.size() - missed.size(), tried.size(), RUN.size());
        assertThat(missed).isEmpty();
    }

    private static boolean isPicked(String property, String id) {
        return id.matches("(" + System.getProperty(property, "") + ").*");
    }
}
