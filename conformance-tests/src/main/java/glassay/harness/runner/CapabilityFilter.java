package glassay.harness.runner;

import static glassay.api.Gles.*;

import glassay.api.Version;
import glassay.harness.Case;
import glassay.judge.Es10Programs;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.Tile;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.rewrite.Es10Subset;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Fits a case to an implementation that has less than ES 1.1, and tells what a trial says about ES 1.0. */
public final class CapabilityFilter {
    private CapabilityFilter() {}

    /**
     * Leaves out the tiles that need what the implementation lacks, and for ES 1.0 the queries that it lacks.
     *
     * @throws Case.Unsupported if nothing is left, or the rest needs ES 1.1
     */
    static Staging fit(Staging whole) {
        DeviceCapabilities profile = whole.profile();
        Staging some = whole;
        if (!whole.tiles().isEmpty() && lack(profile, whole.script()).isPresent()) {
            TileCalls parts = new TileCalls(whole.script(), whole.tiles());
            List<Tile> tiles = whole.tiles().stream()
                    .filter(tile -> lack(profile, parts.only(tile.label())).isEmpty())
                    .toList();
            if (tiles.isEmpty()) {
                throw new Case.Unsupported(lack(profile, whole.script()).orElseThrow());
            }
            some = new Staging(profile, parts.only(tiles::contains), tiles);
        }
        if (profile.esVersion() == Version.ES11) {
            return some;
        }
        Script fitted = Es10Subset.fitted(some.script());
        Optional<String> later = laterCall(fitted.calls().isEmpty() ? some.script() : fitted);
        if (later.isPresent()) {
            throw new Case.Unsupported(later.get());
        }
        return new Staging(profile, fitted, some.tiles());
    }

    /**
     * Demands that the implementation has all that a script uses.
     *
     * @throws Case.Unsupported if it has not
     */
    static void requireAll(DeviceCapabilities profile, Script script) {
        Optional<String> missing = lack(profile, script)
                .or(() -> profile.esVersion() == Version.ES10 ? laterCall(script) : Optional.empty());
        if (missing.isPresent()) {
            throw new Case.Unsupported(missing.get());
        }
    }

    /** What a picture needs and the implementation lacks. ES 1.0 may have one texture unit and no stencil buffer. */
    private static Optional<String> lack(DeviceCapabilities profile, Script script) {
        boolean offscreen =
                script.calls().stream().anyMatch(call -> call.signature().name().equals("glBindFramebufferOES"));
        for (Call call : script.calls()) {
            String method = call.signature().name();
            int token = !call.arguments().isEmpty() && call.arguments().get(0) instanceof Argument.Scalar first
                    ? first.word()
                    : 0;
            if ((method.endsWith("ActiveTexture") || method.startsWith("glMultiTexCoord"))
                    && profile.textureUnit(token).isEmpty()) {
                return Optional.of("the picture needs more than " + profile.textureUnits() + " texture unit");
            } else if (method.equals("glEnable")
                    && token == GL_STENCIL_TEST
                    && profile.surface().bits().stencil() == 0
                    && !offscreen) {
                return Optional.of("the picture needs a stencil buffer");
            }
        }
        return profile.esVersion() == Version.ES10 ? laterCall(Es10Subset.fitted(script)) : Optional.empty();
    }

    private static Optional<String> laterCall(Script script) {
        return script.calls().stream()
                .filter(call -> !Es10Subset.has(call))
                .findFirst()
                .map(Es10Subset::whyNot);
    }

    /** Says in a trial of a fitted script what was left out. If that was all that the case could show, it is no pass. */
    static Execution explained(Execution trial, Staging whole) {
        Judgement judgement = trial.judgement();
        if (judgement.status() == Status.PASS
                && whole.profile().esVersion() == Version.ES10
                && !Es10Programs.showsSomething(whole.script(), judgement)) {
            return trial.with(new Judgement(
                    Status.UNSUPPORTED,
                    judgement.findings(),
                    "what it is about needs a query of OpenGL ES 1.1; its other calls were accepted",
                    judgement.exercised()));
        }
        int left = whole.tiles().size() - trial.tiles().size();
        return left == 0 || !judgement.note().isEmpty()
                ? trial
                : trial.with(judgement.noting(left + " of " + whole.tiles().size()
                        + " tiles need what the implementation lacks, and were left out"));
    }

    /** Whether a trial on ES 1.1 counts towards ES 1.0: an ES 1.0 program meets one of its faults, or it is one and has none. */
    public static boolean isAboutEs10(Execution trial) {
        Judgement judgement = trial.judgement();
        List<Finding> faults = judgement.findings().stream()
                .filter(finding -> finding.kind()
                        == (judgement.status().isFailure() ? Finding.Kind.FAILURE : Finding.Kind.WARNING))
                .toList();
        return trial.script()
                .filter(script -> faults.isEmpty()
                        ? Es10Programs.isOne(script) && Es10Programs.showsSomething(script, judgement)
                        : faults.stream()
                                .anyMatch(fault ->
                                        leadingTo(fault, trial).anyMatch(calls -> Es10Programs.meets(fault, calls))))
                .isPresent();
    }

    private static Stream<Script> leadingTo(Finding fault, Execution trial) {
        Set<String> labels =
                fault.picture().map(picture -> picture.tiles().keySet()).orElse(Set.of());
        Execution.Origin origin = trial.origin(fault).orElseThrow();
        return labels.isEmpty()
                ? Stream.of(origin.script().upTo(origin.finding().shownAt()))
                : labels.stream().map(new TileCalls(origin.script(), trial.tiles())::only);
    }
}
