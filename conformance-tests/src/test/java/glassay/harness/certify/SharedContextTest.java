package glassay.harness.certify;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Degradation;
import glassay.assurance.DegradedBackend;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.CatalogueSample;
import glassay.catalogue.OneContextHost;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A port that carries state from one context to the next gets the statuses that each case has alone. */
@Tag("slow")
class SharedContextTest {
    /** It ignores a setter, which a case would not notice where the one before it has left the same value. */
    private static Backend faulty() {
        return new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().matches("glFogx|glLightModelx"), call -> null);
    }

    @Test
    void twoShuffledOrdersOfTheCatalogueGiveTheSameStatuses() {
        Map<String, Status> first = statuses(1);

        assertThat(statuses(2)).isEqualTo(first);
        assertThat(first)
                .containsEntry("egl.context.fresh", Status.FAIL)
                .containsEntry("fog.fog-mode.fixed", Status.FAIL);
        assertThat(first.keySet())
                .filteredOn(id -> first.get(id).isFailure())
                .allMatch(id -> id.matches("(?i)egl.context.fresh|generated.*|.*(fog|light-?model|lighting).*"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "glScissor",
                "glBindFramebufferOES",
                "glBindTexture",
                "glEnable",
                "glColorMask",
                "glBindBuffer",
                "glPixelStorei",
                "glLightf",
                "glTexEnvf",
                "glMatrixMode"
            })
    void aPortThatKeepsOnePartOfItsStateIsFound(String setter) {
        List<Interception> kept = new ArrayList<>();
        Backend remembering = AlteredReference.in(setter, call -> {
            kept.add(call);
            return call.proceed();
        });
        CaseRunner runner = new CaseRunner(new LocalHost(surface -> {
            Backend.Context context = remembering.open(surface);
            for (Interception call : List.copyOf(kept)) {
                assertThatCode(() -> call.method().invoke(context.gl(), call.arguments()))
                        .doesNotThrowAnyException();
                kept.remove(kept.size() - 1);
            }
            return context;
        }));

        assertThat(runner.capabilities().freshContexts().status()).isEqualTo(Status.FAIL);
    }

    @ParameterizedTest
    @EnumSource(Degradation.class)
    void noOtherFaultIsTakenForCarriedState(Degradation fault) {
        assertThat(new CaseRunner(new LocalHost(new DegradedBackend(Set.of(fault))))
                        .capabilities()
                        .freshContexts()
                        .status())
                .isEqualTo(Status.PASS);
    }

    private static Map<String, Status> statuses(long seed) {
        List<Case> cases = new ArrayList<>(CatalogueSample.ofCatalogue());
        cases.removeIf(each -> !CatalogueSample.takes(each, 3) && !each.id().matches("egl.context.fresh|fog.*"));
        Collections.shuffle(cases, new Random(seed));
        CaseRunner runner = new CaseRunner(new OneContextHost(SharedContextTest::faulty));
        runner.capabilities().start();
        return cases.stream()
                .collect(Collectors.toMap(
                        Case::id, each -> runner.run(each).judgement().status()));
    }
}
