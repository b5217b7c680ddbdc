package glassay.junit;

import glassay.agent.Agent;
import glassay.api.ApiDeclarations;
import glassay.backend.Backend;
import glassay.backend.IsolatingClassLoader;
import glassay.golden.Plane;
import glassay.judge.finding.Finding;
import glassay.report.run.Results;
import glassay.script.Script;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * One JUnit test for each case. The system properties {@code backend} and {@code glassay.<option>} choose what runs.
 * Unsupported and inconclusive cases are skipped, never passed, and so are the failures that a baseline expects.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.MethodName.class)
public class ConformanceSuite {
    /** The test class path may have a port's API types first. The catalogue and the judge must have glassay's. */
    private static final IsolatingClassLoader GLASSAY = new IsolatingClassLoader(
            Stream.of(
                            Agent.class,
                            ApiDeclarations.class,
                            Script.class,
                            Finding.class,
                            Plane.class,
                            Backend.class,
                            Results.class,
                            SuiteRun.class)
                    .map(IsolatingClassLoader::homeOf)
                    .toList(),
            name -> name.startsWith("javax.microedition.khronos.")
                    || (name.startsWith("glassay.") && !name.equals(SuiteRun.class.getName())));

    private final SuiteRun run = GLASSAY.create("glassay.junit.CertificationAsTests", SuiteRun.class);

    @TestFactory
    public Stream<? extends DynamicNode> cases() {
        return run.cases(System.getProperties());
    }

    /**
     * Fails if the run as a whole does, as for an unexpected pass. Maven lists failures by name, so this one, with the
     * causes and the report's path, comes after those of the cases.
     */
    @Test
    public void summary() {
        run.summary(System.getProperties());
    }

    /** Fails in the summary's place, for a runner that was asked for the cases alone. */
    @AfterAll
    public void report() {
        run.end();
    }
}
