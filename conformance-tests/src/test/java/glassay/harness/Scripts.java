package glassay.harness;

import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import java.util.function.Consumer;

/** Runs a test's own calls as a case would. */
public final class Scripts {
    private Scripts() {}

    public static Execution run(CaseRunner runner, Consumer<ScriptBuilder> calls) {
        Capabilities implementation = runner.capabilities();
        return runner.run(Procedure.record(implementation, implementation.surface(), ScriptBuilder.class, calls));
    }
}
