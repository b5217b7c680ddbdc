package glassay.junit;

import java.io.PrintWriter;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the suite as a build tool or an IDE does. */
public final class JunitLauncher {
    private JunitLauncher() {}

    public static void main(String[] arguments) {
        TestExecutionSummary ending = launch(DiscoverySelectors.selectClass(ConformanceSuite.class));
        ending.printFailuresTo(new PrintWriter(System.out, true));
        System.exit(ending.getFailures().isEmpty() ? 0 : 1);
    }

    static TestExecutionSummary launch(DiscoverySelector selector) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selector)
                                .filters(EngineFilter.includeEngines("junit-jupiter"))
                                .build(),
                        listener);
        return listener.getSummary();
    }
}
