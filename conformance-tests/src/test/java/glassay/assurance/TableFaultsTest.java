package glassay.assurance;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.assurance.run.DefaultRun;
import glassay.assurance.run.Detection;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.script.Call;
import glassay.script.Script;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The default run catches the faults that the table of entry points gives. {@code docs/assurance.md} has the method. */
class TableFaultsTest {
    /** How many faults of each kind to try, or {@code all}. */
    private static final String SAMPLE = System.getProperty("assurance.faults", "20");

    /** A replay reports only the first element of an array of buffers. */
    private static final String KNOWN_MISS = "glGetPointerv(int, Buffer[]) writes-past-the-end params: SAME";

    private static final long SEED = 239;
    private static final List<Fault> FAULTS = Fault.all();
    private static final DefaultRun<Set<Signature>> RUN =
            new DefaultRun<>(Catalogue.all(), new LocalHost(new ReferenceBackend()), TableFaultsTest::called);

    @ParameterizedTest
    @EnumSource
    void everyFaultThatCanBeObservedIsCaught(Fault.Kind kind) {
        List<Fault> faults = FAULTS.stream()
                .filter(fault -> fault.kind() == kind && fault.hiddenBecause().isEmpty())
                .collect(Collectors.toList());
        Collections.shuffle(faults, new Random(SEED));
        List<Fault> tried =
                SAMPLE.equals("all") ? faults : faults.subList(0, Math.min(faults.size(), Integer.parseInt(SAMPLE)));
        List<String> missed = tried.stream()
                .flatMap(fault -> Stream.of(detect(fault))
                        .filter(detection -> !detection.isCaught())
                        .map(detection -> (fault + ": " + detection.result() + " " + detection.detail()).strip()))
                .sorted()
                .toList();
        System.out.printf(
                "%-26s %4d made, %4d observable, %4d tried, %4d caught by %d cases%n",
                TokenNames.slug(kind.name()),
                FAULTS.stream().filter(fault -> fault.kind() == kind).count(),
                faults.size(),
                tried.size(),
                tried.size() - missed.size(),
                RUN.size());
        assertThat(tried).isNotEmpty();
        assertThat(missed).isSubsetOf(KNOWN_MISS);
    }

    /** Such a fault is a legal implementation. To fail it would be a false alarm, or its reason would be wrong. */
    @Test
    void noFaultThatCannotBeObservedIsCaught() {
        assertThat(FAULTS)
                .filteredOn(fault -> fault.hiddenBecause().isPresent())
                .isNotEmpty()
                .filteredOn(fault -> (SAMPLE.equals("all") || fault.kind() != Fault.Kind.DROPS_THE_CALL)
                        && detect(fault).isCaught())
                .isEmpty();
    }

    private static Detection detect(Fault fault) {
        return RUN.detect(
                new LocalHost(fault.backend()),
                called -> called.contains(fault.entry().signature()));
    }

    /** The faults are in the contexts that the backend opens, and not in those made through its EGL. */
    private static Set<Signature> called(Set<Script> scripts) {
        return scripts.stream()
                .filter(script -> !script.isAboutEgl())
                .flatMap(script -> Stream.concat(
                        script.calls().stream().map(Call::signature),
                        Stream.of(new Signature("glGetError", List.of()))))
                .collect(Collectors.toSet());
    }
}
