package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeadlyMethodsTest {
    private final Script script =
            ScriptParser.parse("a.gls", "glFlush()\nglFinish()").script();
    private final DeadlyMethods deadly = new DeadlyMethods();

    @Test
    void aMethodIsSuspectFromItsSecondDeathUntilACaseSurvivesIt() {
        Call finish = script.calls().get(1);
        Judgement survival = Judgement.of(Status.PASS, "");
        Judgement death = survival.endedBy(
                Status.CRASH,
                Finding.of(Finding.Kind.FAILURE, Judge.SURVIVES, 1, finish, "a return", "none")
                        .as(Symptom.CRASH));

        note(death);
        assertThat(deadly.in(script)).isEmpty();
        note(death);
        assertThat(deadly.in(script)).containsExactly(finish.signature());
        assertThat(deadly.in(script.upTo(0))).isEmpty();
        note(survival);
        assertThat(deadly.in(script)).isEmpty();
    }

    private void note(Judgement judgement) {
        deadly.note(new Execution(judgement, script, "", List.of(), List.of()), deadly.in(script));
    }
}
