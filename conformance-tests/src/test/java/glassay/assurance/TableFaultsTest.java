package glassay.assurance;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.assurance.run.DefaultRun;
import glassay.assurance.run.Detection;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.CatalogueSample;
import glassay.harness.Case;
import glassay.script.Call;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The default run catches the faults that the table of commands gives. {@code docs/internals/assurance.md} has the method. */
@Tag("slow")
class TableFaultsTest {
    /** How many faults of each kind to try, or {@code all}. */
    private static final String SAMPLE = System.getProperty("assurance.faults", "10");

    private static final long SEED = 239;
    private static final List<Fault> FAULTS = Fault.all();
    private static final List<Case> CASES = CatalogueSample.ofCatalogue();
    private static final DefaultRun<Set<Signature>> CHEAP = record(false);

    /** The pictures and the generated cases take most of the time, so they run only once a fault has got past the rest. */
    private static final class Costly {
        static final DefaultRun<Set<Signature>> RUN = record(true);
    }

    @ParameterizedTest
    @EnumSource
    void everyFaultThatCanBeObservedIsCaught(Fault.Kind kind) {
        List<Fault> faults = FAULTS.stream()
                .filter(fault -> fault.kind() == kind && fault.hiddenBecause().isEmpty())
                .toList();
        List<Fault> tried = sample(faults);
        List<String> missed = tried.stream()
                .filter(fault -> !detect(fault).isCaught())
                .map(Fault::toString)
                .sorted()
                .toList();
        System.out.printf(
                "%-26s %4d made, %4d observable, %4d tried, %4d caught by %d cases%n",
                TokenNames.slug(kind.name()),
                FAULTS.stream().filter(fault -> fault.kind() == kind).count(),
                faults.size(),
                tried.size(),
                tried.size() - missed.size(),
                CASES.size());
        assertThat(tried).isNotEmpty();
        assertThat(missed).isEmpty();
    }

    /** Such a fault is a legal implementation. To fail it would be a false alarm, or its reason would be wrong. */
    @Test
    void noFaultThatCannotBeObservedIsCaught() {
        List<Fault> hidden = FAULTS.stream()
                .filter(fault -> fault.hiddenBecause().isPresent())
                .toList();
        assertThat(sample(hidden))
                .isNotEmpty()
                .noneMatch(fault -> (SAMPLE.equals("all") ? detect(fault) : detect(CHEAP, fault)).isCaught());
    }

    private static List<Fault> sample(List<Fault> faults) {
        List<Fault> shuffled = new ArrayList<>(faults);
        Collections.shuffle(shuffled, new Random(SEED));
        return SAMPLE.equals("all") ? shuffled : shuffled.subList(0, Math.min(faults.size(), Integer.parseInt(SAMPLE)));
    }

    private static DefaultRun<Set<Signature>> record(boolean costly) {
        return new DefaultRun<>(
                CASES.stream()
                        .filter(each -> each.id().matches("(picture|generated)\\..*") == costly)
                        .toList(),
                new LocalHost(new ReferenceBackend()),
                TableFaultsTest::called);
    }

    private static Detection detect(Fault fault) {
        Detection cheap = detect(CHEAP, fault);
        return cheap.isCaught() ? cheap : detect(Costly.RUN, fault);
    }

    private static Detection detect(DefaultRun<Set<Signature>> run, Fault fault) {
        return run.detect(
                new LocalHost(fault.backend()),
                called -> called.contains(fault.entry().signature()));
    }

    /** The faults are in the contexts that the backend opens, and not in those made through its EGL. */
    static Set<Signature> called(Set<Script> scripts) {
        return scripts.stream()
                .filter(script -> !script.isAboutEgl())
                .flatMap(script -> Stream.concat(
                        script.calls().stream().map(Call::signature),
                        Stream.of(new Signature("glGetError", List.of()))))
                .collect(Collectors.toSet());
    }
}
