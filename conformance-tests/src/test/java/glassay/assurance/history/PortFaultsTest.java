package glassay.assurance.history;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.run.DefaultRun;
import glassay.assurance.run.Detection;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The default run catches bugs from the histories of real ports. {@code -Dassurance.history=REGEX} picks faults by the start of
 * their ids. Searching the catalogue takes minutes, so the case that is listed for a fault in {@value #LIKELY_CASES} is tried first.
 */
@Tag("slow")
class PortFaultsTest {
    private static final String LIKELY_CASES = "likely-cases.properties";

    private static final Map<String, Case> CASES = Catalogue.all().stream()
            .collect(Collectors.toMap(Case::id, each -> each, (one, other) -> one, LinkedHashMap::new));

    /** Made when the first search needs it. */
    private static final class Search {
        static final DefaultRun<Boolean> RUN = new DefaultRun<>(
                List.copyOf(CASES.values()),
                new LocalHost(new ReferenceBackend()),
                scripts -> scripts.stream().anyMatch(script -> !script.isAboutEgl()));
    }

    static Stream<Named<PortFault>> faults() {
        return PortFault.all().stream()
                .filter(fault -> fault.id().matches("(" + System.getProperty("assurance.history", "") + ").*"))
                .map(fault -> Named.of(fault.id(), fault));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void theDefaultRunCatchesIt(PortFault fault) throws IOException {
        Properties likely = new Properties();
        try (InputStream list = PortFaultsTest.class.getResourceAsStream(LIKELY_CASES)) {
            likely.load(list);
        }
        Case first = CASES.get(likely.getProperty(fault.id()));
        if (first != null && fails(first, fault.backend())) {
            assertThat(fails(first, new ReferenceBackend())).isFalse();
            return;
        }
        // Contexts that are made through EGL have no fault.
        Detection detection = Search.RUN.detect(new LocalHost(fault.backend()), usesGl -> usesGl);
        System.out.printf("%s %s = %s%n", detection.result(), fault.id(), detection.detail());

        assertThat(detection.result()).isEqualTo(Detection.Result.CAUGHT);
    }

    private static boolean fails(Case tried, Backend backend) {
        return new CaseRunner(new LocalHost(backend))
                .run(tried)
                .judgement()
                .status()
                .isFailure();
    }
}
