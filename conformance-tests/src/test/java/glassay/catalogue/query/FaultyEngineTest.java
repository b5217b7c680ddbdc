package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.AlteredReference;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

/** Faults put into the reference are blamed on the right rule. */
class FaultyEngineTest {
    private static final List<Case> CASES = initialStateCases();

    @Test
    void aMisconversionIsOneCauseButAWrongValueIsItsVariables() {
        assertThat(rulesBrokenInHints((pname, token) -> token * 0x10000))
                .hasSize(5)
                .containsOnly("query.fixed-token");
        assertThat(rulesBrokenInHints((pname, token) -> pname == GL_FOG_HINT ? GL_NEVER : token))
                .containsExactly("state.fog-hint");
    }

    /** With a glGetFixedv that reports what the fault makes of the parameter's name and its right value. */
    private static List<String> rulesBrokenInHints(IntBinaryOperator fault) {
        CaseRunner caseRunner = new CaseRunner(new LocalHost(AlteredReference.in("glGetFixedv", call -> {
            call.proceed();
            int[] values = (int[]) call.arguments()[1];
            int offset = (int) call.arguments()[2];
            values[offset] = fault.applyAsInt((int) call.arguments()[0], values[offset]);
            return null;
        })));
        return CASES.stream()
                .filter(each -> each.id().equals("initial.table-6-19.glGetFixedv"))
                .flatMap(each -> caseRunner.run(each).judgement().findings().stream())
                .map(finding -> finding.rule().id())
                .toList();
    }

    private static List<Case> initialStateCases() {
        Cases cases = new Cases();
        InitialStateCases.addTo(cases);
        return cases.toList();
    }
}
