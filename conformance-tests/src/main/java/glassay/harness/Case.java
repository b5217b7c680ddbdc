package glassay.harness;

import glassay.api.Extension;
import glassay.report.result.CaseIds;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.function.Function;

/**
 * One test of an implementation. It is a value: it says which scripts to run, and the runner replays and judges them.
 *
 * @param id stable, dotted, the area first
 * @param subject whose verdict it counts towards
 * @param needs the extensions without which it is unsupported
 * @param rules those that it is about. If the judge cannot tell which feature made a picture wrong, the first is blamed.
 * @param isPicture whether it is one script, whose verdict rests on the tiles that its last call reads
 */
public record Case(
        String id,
        Subject subject,
        List<Extension> needs,
        List<Rule> rules,
        boolean isPicture,
        Function<Capabilities, Procedure> procedure) {
    /** A case that needs only its subject, and whose rules the judge finds by itself. */
    public Case(String id, Subject subject, Function<Capabilities, Procedure> procedure) {
        this(id, subject, subject.extension().stream().toList(), List.of(), false, procedure);
    }

    /** Whether it tries what other cases lean on, and so runs before them. */
    public boolean isBasic() {
        return id.startsWith(CaseIds.BASICS);
    }

    /** Thrown while a case makes its scripts, if the implementation lacks something that they need. */
    public static final class Unsupported extends RuntimeException {
        public Unsupported(String reason) {
            super(reason, null, false, false);
        }
    }

    /**
     * What to run on an implementation.
     *
     * @throws Unsupported if it lacks what the case needs
     */
    public Procedure procedureFor(Capabilities implementation) {
        DeviceCapabilities gl = implementation.gl();
        for (Extension extension : needs) {
            if (!gl.has(extension)) {
                throw new Unsupported(extension.glName() + " is not advertised");
            }
        }
        return procedure.apply(implementation);
    }
}
