package glassay.harness;

import glassay.harness.runner.CapabilityFilter;
import glassay.harness.runner.CaseRunner;
import glassay.judge.Es10Programs;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.result.Subject;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One test of an implementation.
 *
 * @param id stable, dotted, the area first
 * @param subject whose verdict it counts towards. Without that extension the case is unsupported.
 * @param isPicture whether it is one script, whose verdict rests on the tiles that its last call reads
 */
public record Case(String id, Subject subject, boolean isPicture, Function<CaseRunner, Execution> body) {
    public Case(String id, Subject subject, Function<CaseRunner, Execution> body) {
        this(id, subject, false, body);
    }

    /** Thrown by a body that finds that the implementation lacks what it needs. */
    public static final class Unsupported extends RuntimeException {
        public Unsupported(String reason) {
            super(reason, null, false, false);
        }
    }

    public Execution run(CaseRunner bench) {
        return orUnsupported(() -> {
            if (!bench.profile().meets(subject.extension())) {
                throw new Unsupported(subject.name() + " is not advertised");
            }
            Execution trial = body.apply(bench);
            boolean aboutEs10 = (subject.equals(Subject.CORE) || subject.equals(Subject.BINDING))
                    && trial.judgement().status() != Status.UNSUPPORTED
                    && CapabilityFilter.isAboutEs10(trial);
            return aboutEs10 ? trial.with(Es10Programs.marked(trial.judgement())) : trial;
        });
    }

    public static Execution orUnsupported(Supplier<Execution> run) {
        try {
            return run.get();
        } catch (Unsupported e) {
            return Execution.of(Judgement.of(Status.UNSUPPORTED, String.valueOf(e.getMessage())));
        }
    }
}
