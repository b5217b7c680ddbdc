package glassay.harness;

import glassay.judge.Es10Programs;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.report.Subject;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One test of an implementation.
 *
 * @param id stable, dotted, the area first
 * @param subject whose verdict it counts towards. Without that extension the case is unsupported.
 * @param isPicture whether it is one script, whose verdict rests on the tiles that its last call reads
 */
public record Case(String id, Subject subject, boolean isPicture, Function<Bench, Trial> body) {
    public Case(String id, Subject subject, Function<Bench, Trial> body) {
        this(id, subject, false, body);
    }

    /** Thrown by a body that finds that the implementation lacks what it needs. */
    public static final class Unsupported extends RuntimeException {
        public Unsupported(String reason) {
            super(reason, null, false, false);
        }
    }

    public Trial run(Bench bench) {
        return orUnsupported(() -> {
            if (!bench.profile().meets(subject.extension())) {
                throw new Unsupported(subject.name() + " is not advertised");
            }
            Trial trial = body.apply(bench);
            boolean aboutEs10 = (subject.equals(Subject.CORE) || subject.equals(Subject.BINDING))
                    && trial.judgement().status() != Status.UNSUPPORTED
                    && Fitting.isAboutEs10(trial);
            return aboutEs10 ? trial.with(Es10Programs.marked(trial.judgement())) : trial;
        });
    }

    static Trial orUnsupported(Supplier<Trial> run) {
        try {
            return run.get();
        } catch (Unsupported e) {
            return Trial.of(Judgement.of(Status.UNSUPPORTED, String.valueOf(e.getMessage())));
        }
    }
}
