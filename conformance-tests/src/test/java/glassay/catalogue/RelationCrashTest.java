package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import glassay.script.Script;
import org.junit.jupiter.api.Test;

class RelationCrashTest {
    @Test
    void aWorkerThatDiesInARelationIsACrash() {
        Case relation = Catalogue.all().stream()
                .filter(each -> each.id().contains("relation."))
                .findFirst()
                .orElseThrow();
        CaseRunner runner = new CaseRunner(new ForwardingHost(new LocalHost(new ReferenceBackend())) {
            @Override
            public Replay replay(Script script) {
                Replay whole = super.replay(script);
                return script.calls().stream().anyMatch(call -> call.isGl(Command::draws))
                        ? new Replay(Replay.Ending.CRASHED, whole.observations().subList(0, 1), true, "killed", "")
                        : whole;
            }
        });

        assertThat(runner.run(relation).judgement().status()).isEqualTo(Status.CRASH);
    }
}
