package glassay.catalogue.generated.program;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.Catalogue;
import glassay.harness.certify.CaseFilter;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellReductionTest {
    @Test
    void aCellThatIsWrongAloneIsReducedWithoutTheRestOfItsProgram() {
        List<Script> replayed = new ArrayList<>();
        Backend port = new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().startsWith("glFog"), Interception::nothing);
        CaseRunner runner = new CaseRunner(new ForwardingHost(new LocalHost(port)) {
            @Override
            public Replay replay(Script script) {
                replayed.add(script);
                return super.replay(script);
            }
        });
        Execution failed = new CaseFilter(List.of("generated.program.mixed"), List.of())
                .of(Catalogue.all()).stream()
                        .map(runner::run)
                        .filter(execution -> execution.judgement().status().isFailure())
                        .findFirst()
                        .orElseThrow();
        replayed.clear();

        Reduction reduction =
                runner.reduce(failed, failed.judgement().faults().get(0)).orElseThrow();

        assertThat(reduction.script().calls()).anyMatch(call -> call.is(Command.FOG));
        assertThat(reduction.isMinimal()).isTrue();
        int whole = failed.script().orElseThrow().calls().size();
        assertThat(replayed).allMatch(script -> script.calls().size() < whole / 2);
    }
}
