package glassay.harness;

import glassay.backend.BackendException;
import glassay.report.CaseResult;
import glassay.report.ReportFolder;
import glassay.report.Results;
import glassay.report.Run;
import glassay.state.Profile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** One run of the suite. The caller asks for results in order, and the workers keep a little ahead of it. */
public final class Certification implements AutoCloseable {
    /** Cases in flight for each worker: enough to ride out a slow one, few enough to bound memory. */
    private static final int LOOK_AHEAD = 16;

    private final Plan plan;
    private final List<Case> cases;
    private final Benches benches;
    private final ReportFolder folder;
    private final Map<Integer, CompletableFuture<Trial>> pending = new HashMap<>();
    private int submitted;
    private boolean failed;

    private Certification(Plan plan, List<Case> cases, Benches benches, ReportFolder folder) {
        this.plan = plan;
        this.cases = cases;
        this.benches = benches;
        this.folder = folder;
    }

    /**
     * Selects the cases and starts the backend. If either fails, the output folder says so.
     *
     * @throws UsageException with the cause and the remedy
     */
    public static Certification start(Plan plan, List<Case> catalogue) {
        String started = Run.now();
        Benches benches = null;
        try {
            ReportFolder.clear(plan.out());
            try {
                List<Case> cases = plan.selection().of(catalogue);
                benches = new Benches(plan, Math.min(plan.jobs(), cases.size()));
                Profile profile = benches.start();
                plan.depth().requireOf(profile.surface().bits());
                Run run = describe(plan, started, cases.size(), catalogue.size(), Run.Implementation.of(profile), "");
                Certification certification =
                        new Certification(plan, cases, benches, new ReportFolder(plan.out(), run));
                benches = null;
                return certification;
            } catch (UsageException | BackendException e) {
                String problem = String.valueOf(e.getMessage());
                Run run = describe(plan, started, 0, catalogue.size(), Run.Implementation.UNKNOWN, problem);
                new ReportFolder(plan.out(), run).finish();
                throw new UsageException(problem, e);
            }
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        } finally {
            if (benches != null) {
                benches.close();
            }
        }
    }

    private static Run describe(
            Plan plan, String started, int selected, int catalogue, Run.Implementation implementation, String problem) {
        return new Run(
                Run.FORMAT,
                plan.backend().name(),
                started,
                plan.depth().label(),
                Plan.label(plan.images()),
                plan.selection().asOptions(),
                selected,
                catalogue,
                implementation,
                problem);
    }

    public List<Case> cases() {
        return cases;
    }

    /** Whether the user asked for the run to end at the first failure, and there has been one. */
    public boolean hasStopped() {
        return plan.failFast() && failed;
    }

    /** Waits for the result of one case and records it. Each index may be asked for once, in rising order. */
    public CaseResult result(int index) {
        for (submitted = Math.max(submitted, index);
                submitted < Math.min(cases.size(), index + LOOK_AHEAD * plan.jobs());
                submitted++) {
            pending.put(submitted, benches.submit(cases.get(submitted)));
        }
        Case selected = cases.get(index);
        Conclusion conclusion = benches.conclude(
                selected, Objects.requireNonNull(pending.remove(index)).join());
        failed |= conclusion.result().status().isFailure();
        try {
            return folder.append(conclusion.result(), conclusion.exhibits());
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        }
    }

    /** Writes the reports for the results so far. */
    public Results finish() {
        try {
            return folder.finish();
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        }
    }

    @Override
    public void close() {
        benches.close();
    }
}
