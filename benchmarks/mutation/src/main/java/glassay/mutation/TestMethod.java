package glassay.mutation;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** One of glassay's own tests, run in this JVM. All times are the CPU time of its thread, which a busy machine does not stretch. */
final class TestMethod {
    private static final Launcher LAUNCHER = LauncherFactory.create();
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** A test is in an endless loop once it has taken this many times its usual time, and the margin more. */
    private static final int SLOWDOWN = 10;

    private static final long MARGIN = TimeUnit.SECONDS.toNanos(4);

    private final String id;
    private final String name;
    private long nanos = TimeUnit.MINUTES.toNanos(1);

    enum Outcome {
        PASSED,
        FAILED,
        ENDLESS
    }

    private TestMethod(String id, MethodSource source) {
        this.id = id;
        name = source.getJavaClass().getSimpleName() + "." + source.getMethodName();
    }

    /** The tests of the classes with matching names, but for the slow ones. */
    static List<TestMethod> discover(Pattern classes) {
        TestPlan plan = LAUNCHER.discover(request()
                .selectors(DiscoverySelectors.selectPackage("glassay"))
                .filters(ClassNameFilter.includeClassNamePatterns(classes.pattern()), TagFilter.excludeTags("slow"))
                .build());
        List<TestMethod> tests = new ArrayList<>();
        for (TestIdentifier engine : plan.getRoots()) {
            for (TestIdentifier each : plan.getDescendants(engine)) {
                if (each.getSource().orElse(null) instanceof MethodSource source) {
                    tests.add(new TestMethod(each.getUniqueId(), source));
                }
            }
        }
        tests.sort(Comparator.comparing(TestMethod::name));
        return tests;
    }

    private static LauncherDiscoveryRequestBuilder request() {
        return LauncherDiscoveryRequestBuilder.request()
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.shrinking.default", "OFF")
                .configurationParameter("jqwik.reporting.onlyfailures", "true")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true");
    }

    String name() {
        return name;
    }

    /** The least time in which it has passed. */
    long nanos() {
        return nanos;
    }

    /** Nothing but {@code Thread.stop} ends a loop that checks nothing. It works up to JDK 19. */
    @SuppressWarnings({"deprecation", "removal"})
    Outcome run() throws InterruptedException {
        AtomicBoolean passed = new AtomicBoolean();
        AtomicLong took = new AtomicLong();
        Thread thread = new Thread(() -> {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LAUNCHER.execute(
                    request().selectors(DiscoverySelectors.selectUniqueId(id)).build(), listener);
            took.set(THREADS.getCurrentThreadCpuTime());
            passed.set(listener.getSummary().getTotalFailureCount() == 0);
        });
        // JUnit lets an OutOfMemoryError through. The test has not passed then, and there is no more to say.
        thread.setUncaughtExceptionHandler((unused, error) -> {});
        thread.start();
        boolean endless = false;
        while (thread.isAlive()) {
            thread.join(100);
            if (THREADS.getThreadCpuTime(thread.getId()) > SLOWDOWN * nanos + MARGIN) {
                endless = true;
                thread.stop();
            }
        }
        if (endless || !passed.get()) {
            return endless ? Outcome.ENDLESS : Outcome.FAILED;
        }
        nanos = Math.min(nanos, took.get());
        return Outcome.PASSED;
    }
}
