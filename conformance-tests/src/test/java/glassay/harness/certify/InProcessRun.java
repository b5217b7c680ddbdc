package glassay.harness.certify;

import glassay.backend.Backend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.judge.picture.ImageComparison;
import glassay.report.result.CaseResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs cases as a certification does, with the basics, reduction and blame, but in this process and without a report. */
public final class InProcessRun {
    private InProcessRun() {}

    /** The basic cases must be among them if they are to have an effect. */
    public static List<CaseResult> of(Backend backend, List<Case> cases) {
        RunOptions options = SampleOptions.plain(
                BackendOptions.of("reference"),
                new CaseFilter(List.of(), List.of()),
                DefaultSurface.RGBA_8888,
                ImageComparison.ENVELOPE,
                Path.of("unused"),
                1,
                false);
        try (WorkerPool workers = new WorkerPool(options, () -> new LocalHost(backend))) {
            workers.plan(cases, cases);
            workers.start(1);
            return cases.stream()
                    .map(each -> CaseResult.of(
                            each.id(),
                            each.subject(),
                            workers.submit(each, Optional.empty()).join()))
                    .toList();
        }
    }
}
