package glassay.harness.runner;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE31;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Version;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.judge.Es10Programs;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.Tile;
import glassay.judge.reduction.TileCalls;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.rewrite.Es10Subset;
import glassay.script.rewrite.FixedPointForm;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/** Adapts a script to an implementation that has less than ES 1.1's Common profile, and tells what a result says about ES 1.0. */
public final class CapabilityFilter {
    private static final Set<String> FLOAT_NAMES = Stream.concat(
                    Stream.of("float"),
                    EntryPoint.all().stream()
                            .filter(entry -> entry.format() == NumberFormat.FLOAT)
                            .map(EntryPoint::name))
            .collect(Collectors.toSet());

    private CapabilityFilter() {}

    /**
     * As much of a script as its mode lets the implementation be held to.
     *
     * @throws Case.Unsupported if that is nothing
     */
    public static Procedure.Single apply(Procedure.Single whole, Capabilities implementation) {
        if (whole.mode() == Procedure.Mode.WHOLE) {
            requireAll(implementation, whole.script());
        }
        Procedure.Single part = isFiltered(whole) ? filtered(whole, implementation.gl(whole.surface())) : whole;
        require(floatCall(implementation.gl(), part.script()));
        return part;
    }

    /**
     * A case that is named after a float method or array would pass on Common-Lite by its fixed-point twin.
     *
     * @throws Case.Unsupported for such a case
     */
    static Case requireSubject(Case selected, Capabilities implementation) {
        if (implementation.gl().isCommonLite()
                && Pattern.compile("\\.").splitAsStream(selected.id()).anyMatch(FLOAT_NAMES::contains)) {
            throw new Case.Unsupported("the implementation has the Common-Lite profile, and the case is about floats");
        }
        return selected;
    }

    /** Such a call is left in a recorded script only if fixed point cannot hold its numbers. */
    private static Optional<String> floatCall(DeviceCapabilities capabilities, Script script) {
        return capabilities.isCommonLite()
                ? script.calls().stream()
                        .filter(FixedPointForm::needsCommon)
                        .findFirst()
                        .map(FixedPointForm::whyNot)
                : Optional.empty();
    }

    private static boolean isFiltered(Procedure.Single single) {
        return single.mode() == Procedure.Mode.FILTERED
                || (single.mode() == Procedure.Mode.WHOLE && !single.script().isAboutEgl());
    }

    /** Leaves out the tiles that need what the implementation lacks, and for ES 1.0 the queries that it lacks. */
    private static Procedure.Single filtered(Procedure.Single whole, DeviceCapabilities capabilities) {
        Script script = whole.script();
        List<Tile> tiles = whole.tiles();
        if (!whole.tiles().isEmpty() && lack(capabilities, whole.script()).isPresent()) {
            TileCalls parts = new TileCalls(whole.script(), whole.tiles());
            tiles = whole.tiles().stream()
                    .filter(tile -> lack(capabilities, parts.only(tile.label())).isEmpty())
                    .toList();
            if (tiles.isEmpty()) {
                throw new Case.Unsupported(lack(capabilities, whole.script()).orElseThrow());
            }
            script = parts.only(tiles::contains);
        }
        if (capabilities.esVersion() == Version.ES10) {
            Script subset =
                    Es10Subset.fitted(script, capabilities.isCommonLite() ? NumberFormat.FIXED : NumberFormat.FLOAT);
            require(laterCall(subset.calls().isEmpty() ? script : subset));
            script = subset;
        }
        return new Procedure.Single(whole.surface(), script, tiles, whole.mode());
    }

    private static void requireAll(Capabilities implementation, Script script) {
        DeviceCapabilities capabilities = implementation.gl(script.surface());
        require(lack(capabilities, script)
                .or(() -> capabilities.esVersion() == Version.ES10 ? laterCall(script) : Optional.empty()));
        if (script.isAboutEgl()
                && implementation.egl().configs().stream()
                        .noneMatch(config -> config.supports(EGL10.EGL_PBUFFER_BIT))) {
            throw new Case.Unsupported("eglGetConfigAttrib shows no pbuffer config");
        }
    }

    private static void require(Optional<String> missing) {
        if (missing.isPresent()) {
            throw new Case.Unsupported(missing.get());
        }
    }

    /** What a picture needs and the implementation lacks. ES 1.0 may have one texture unit and no stencil buffer. */
    private static Optional<String> lack(DeviceCapabilities capabilities, Script script) {
        boolean offscreen = script.calls().stream().anyMatch(call -> call.is(Command.BIND_FRAMEBUFFER));
        for (Call call : script.calls()) {

            if (call.is(Command.ACTIVE_TEXTURE, Command.CLIENT_ACTIVE_TEXTURE, Command.MULTI_TEX_COORD)
                    && call.word(0) >= GL_TEXTURE0
                    && call.word(0) <= GL_TEXTURE31
                    && capabilities.textureUnit(call.word(0)).isEmpty()) {
                return Optional.of("the picture needs more than " + capabilities.textureUnits() + " texture unit");
            } else if (call.is(Command.ENABLE)
                    && call.word(0) == GL_STENCIL_TEST
                    && capabilities.surface().bits().stencil() == 0
                    && !offscreen) {
                return Optional.of("the picture needs a stencil buffer");
            }
        }
        return floatCall(capabilities, script)
                .or(() -> capabilities.esVersion() == Version.ES10
                        ? laterCall(Es10Subset.fitted(script))
                        : Optional.empty());
    }

    private static Optional<String> laterCall(Script script) {
        return script.calls().stream()
                .filter(call -> !Es10Subset.has(call))
                .findFirst()
                .map(Es10Subset::whyNot);
    }

    /** Says in the result of a filtered script what was left out. If that was all that the case could show, it is no pass. */
    static Execution explained(Execution result, Procedure.Single whole, Capabilities implementation) {
        if (!isFiltered(whole)) {
            return result;
        }
        Judgement judgement = result.judgement();
        if (judgement.status() == Status.PASS
                && implementation.gl(whole.surface()).esVersion() == Version.ES10
                && !Es10Programs.showsSomething(whole.script(), judgement)) {
            return result.with(judgement.endingIn(
                    Status.UNSUPPORTED,
                    "what it is about needs a query of OpenGL ES 1.1; its other calls were accepted"));
        }
        int left = whole.tiles().size() - result.tiles().size();
        return left == 0 || !judgement.note().isEmpty()
                ? result
                : result.with(judgement.noting(left + " of " + whole.tiles().size()
                        + " tiles need what the implementation lacks, and were left out"));
    }

    /** Whether a result on ES 1.1 counts towards ES 1.0: an ES 1.0 program meets one of its faults, or it is one and has none. */
    static boolean isAboutEs10(Execution result) {
        Judgement judgement = result.judgement();
        List<Finding> faults = judgement.findings().stream()
                .filter(finding -> finding.kind()
                        == (judgement.status().isFailure() ? Finding.Kind.FAILURE : Finding.Kind.WARNING))
                .toList();
        return result.script()
                .filter(script -> faults.isEmpty()
                        ? Es10Programs.isOne(script) && Es10Programs.showsSomething(script, judgement)
                        : faults.stream()
                                .anyMatch(fault ->
                                        leadingTo(fault, result).anyMatch(calls -> Es10Programs.meets(fault, calls))))
                .isPresent();
    }

    private static Stream<Script> leadingTo(Finding fault, Execution result) {
        Set<String> labels =
                fault.picture().map(picture -> picture.tiles().keySet()).orElse(Set.of());
        Execution.Origin origin = result.origin(fault).orElseThrow();
        return labels.isEmpty()
                ? Stream.of(origin.script().upTo(origin.finding().shownAt()))
                : labels.stream().map(new TileCalls(origin.script(), result.tiles())::only);
    }
}
