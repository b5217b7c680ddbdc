package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.egl.EGL11.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_FALSE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.Catalogue;
import glassay.catalogue.Untested;
import glassay.egl.state.EglCapabilities;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.rules.RuleBook;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EglCatalogueTest {
    private static final List<Case> CASES = catalogue();
    private static final Map<String, Judgement> OF_REFERENCE = run(new ReferenceBackend(), "");

    @Test
    void theReferencePassesEveryCaseThatNeedsNoWindow() {
        assertThat(OF_REFERENCE)
                .allSatisfy((id, judgement) -> assertThat(judgement.status())
                        .as("%s: %s %s", id, judgement.note(), judgement.findings())
                        .isEqualTo(id.startsWith("egl.window.") ? Status.UNSUPPORTED : Status.PASS));
    }

    @Test
    void everyMethodIsJudgedByARuleOfTheModel() {
        Set<Signature> judged = exercised()
                .filter(entry -> entry.getValue().stream()
                        .anyMatch(
                                rule -> rule.layer() == Layer.EGL && !rule.id().startsWith("egl.exception.")))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());

        assertThat(Arrays.stream(EGL11.class.getMethods()).map(Signature::of))
                .hasSize(29)
                .isSubsetOf(judged);
    }

    @Test
    void everyRuleHasACase() {
        assertThat(exercised().flatMap(entry -> entry.getValue().stream()).collect(Collectors.toSet()))
                .containsAll(RuleBook.all().stream()
                        .filter(rule ->
                                rule.layer() == Layer.EGL && !Untested.reasons().containsKey(rule.id()))
                        .toList());
    }

    @Test
    void aBackendWithoutEglSupportsNone() {
        Backend glAlone = new ReferenceBackend()::open;

        assertThat(run(glAlone, "").values())
                .map(judgement -> judgement.status() + ": " + judgement.note())
                .containsOnly("UNSUPPORTED: the backend offers no EGL");
    }

    @Test
    void anEglWithoutEgl11IsJudgedForWhatItHas() {
        Map<String, Judgement> results =
                run(new AlteredEgl(EGL10.class, "", (egl, arguments, original) -> null), "post");

        assertThat(results)
                .extractingByKeys("egl.post.swap.current", "egl.post.interval.clamped")
                .map(Judgement::status)
                .containsExactly(Status.PASS, Status.UNSUPPORTED);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("egl.share.objects", "share.buffer.partner", "eglCreateContext", (egl, arguments, original) -> {
                    arguments[2] = EGL_NO_CONTEXT;
                    return original.get();
                }),
                fault("egl.share.objects", "share.texture.stranger", "eglCreateContext", (egl, arguments, original) -> {
                    arguments[2] = egl.eglGetCurrentContext();
                    return original.get();
                }),
                fault(
                        "egl.current.pixels",
                        "context.surface-outlives-context",
                        "eglDestroyContext",
                        (egl, arguments, original) -> {
                            ((Gles) egl.eglGetCurrentContext().getGL()).glClear(GL_COLOR_BUFFER_BIT);
                            return original.get();
                        }),
                fault("egl.current.query", "context.draw-and-read", "eglMakeCurrent", (egl, arguments, original) -> {
                    arguments[2] = arguments[1];
                    return original.get();
                }),
                fault(
                        "egl.current.first-viewport",
                        "context.first-viewport",
                        "eglMakeCurrent",
                        (egl, arguments, original) -> {
                            Object result = original.get();
                            ((Gles) egl.eglGetCurrentContext().getGL()).glViewport(0, 0, 8, 4);
                            return result;
                        }),
                fault(
                        "egl.current.other-thread",
                        "thread.context-taken",
                        "eglMakeCurrent",
                        (egl, arguments, original) ->
                                Boolean.TRUE.equals(original.get()) || egl.eglGetError() == EGL_BAD_ACCESS),
                fault("egl.config.select", "config.choose.pbuffers", "eglChooseConfig", (egl, arguments, original) -> {
                    Object result = original.get();
                    if (arguments[2] instanceof EGLConfig[] configs) {
                        configs[1] = configs[2];
                    }
                    return result;
                }),
                fault(
                        "egl.config.select",
                        "config.choose.defaults",
                        "eglChooseConfig",
                        (egl, arguments, original) ->
                                egl.eglGetConfigs((EGLDisplay) arguments[0], null, 0, (int[]) arguments[4])),
                fault(
                        "egl.config.values",
                        "config.attribute.buffer-size",
                        "eglGetConfigAttrib",
                        (egl, arguments, original) -> {
                            arguments[2] = Objects.equals(arguments[2], EGL_BUFFER_SIZE) ? EGL_RED_SIZE : arguments[2];
                            return original.get();
                        }),
                fault("egl.handle.valid", "surface.destroy", "eglDestroySurface", (egl, arguments, original) -> true),
                fault(
                        "egl.display.initialized",
                        "display.terminated.eglQuerySurface",
                        "eglTerminate",
                        (egl, arguments, original) -> true),
                fault(
                        "egl.error.last-call",
                        "thread.error.own",
                        "eglGetError",
                        (egl, arguments, original) -> EGL_SUCCESS),
                fault("egl.error.output", "surface.query-unknown", "eglQuerySurface", (egl, arguments, original) -> {
                    ((int[]) Objects.requireNonNull(arguments[3]))[0] = 0;
                    return original.get();
                }),
                fault(
                        "egl.exception.null",
                        "exception.eglTerminate",
                        "eglTerminate",
                        (egl, arguments, original) ->
                                Objects.requireNonNull(arguments[0]).equals(EGL_NO_DISPLAY)),
                fault(
                        "egl.display.strings",
                        "display.string.version",
                        "eglQueryString",
                        (egl, arguments, original) -> null),
                fault(
                        "egl.texture.bind",
                        "texture.draw.texture-rgba",
                        "eglBindTexImage",
                        (egl, arguments, original) -> true));
    }

    @ParameterizedTest(name = "{0} in {1}")
    @MethodSource("faults")
    void aFaultFailsItsRule(String rule, String id, Backend backend) {
        assertThat(run(backend, id).values()).singleElement().satisfies(judgement -> {
            assertThat(judgement.status()).isEqualTo(Status.FAIL);
            assertThat(judgement.findings().stream()
                            .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                            .map(finding -> finding.rule().id()))
                    .first()
                    .isEqualTo(rule);
        });
    }

    @Test
    void aBrokenEglGetErrorHidesNoOtherFault() {
        Backend broken = new AlteredEgl(EGL11.class, "eglGetError", (egl, arguments, original) -> 0);

        assertThat(new CaseRunner(new LocalHost(broken))
                        .run(only("display.string.unknown"))
                        .judgement()
                        .findings())
                .map(finding -> finding.rule().id() + " " + finding.entryPoint())
                .containsExactly("egl.error.last-call eglGetError", "egl.display.strings eglQueryString");
    }

    @Test
    void aPlatformMayThrowForANativeObjectOfAnotherType() {
        Backend strict = new AlteredEgl(EGL11.class, "eglCreateWindowSurface", (egl, arguments, original) -> {
            throw new IllegalArgumentException("no window");
        });

        assertThat(run(strict, "surface.window").values())
                .map(Judgement::status)
                .containsExactly(Status.PASS);
    }

    @Test
    void framebuffersMayBeSharedOrNotButNotHalfShared() {
        Execution shared = new CaseRunner(new LocalHost(new ReferenceBackend())).run(only("share.framebuffer"));
        Script script = shared.script().orElseThrow();
        List<Observation> seen = new ArrayList<>(
                new LocalHost(new ReferenceBackend()).replay(script).observations());
        Supplier<Judgement> judgement = () -> new Judge(
                        DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT),
                        () -> EglCapabilities.REFERENCE,
                        ImageComparison.ENVELOPE)
                .judge(script, seen, List.of());
        assertThat(shared.judgement().findings()).map(Finding::observed).containsExactly("shared");

        seen.set(seen.size() - 3, new Observation(Optional.empty(), GL_FALSE, Optional.empty(), List.of(), Map.of()));
        assertThat(judgement.get().status()).isEqualTo(Status.FAIL);

        MemoryState nothingAttached = MemoryState.of(new int[] {GL_NONE_OES, EglScriptBuilder.room(0)[0]});
        seen.set(
                seen.size() - 1,
                new Observation(Optional.empty(), 0, Optional.empty(), List.of(), Map.of(3, nothingAttached)));
        assertThat(judgement.get().status()).isEqualTo(Status.PASS);
        assertThat(judgement.get().findings()).map(Finding::observed).containsExactly("not shared");
    }

    @Test
    void aCrashInAWorkerNamesItsCallAndCostsOneCase() {
        try (Supervisor host = new Supervisor(BackendOptions.of(AlteredEgl.class.getName()))) {
            CaseRunner caseRunner = new CaseRunner(host);
            Execution crashed = caseRunner.run(only("post.wait.no-context"));

            assertThat(crashed.judgement().status()).isEqualTo(Status.CRASH);
            assertThat(crashed.judgement().findings()).map(Finding::call).containsExactly("eglWaitGL()");
            assertThat(ScriptText.of(crashed.script().orElseThrow())).isEqualTo("""
                    eglGetDisplay(EGL_DEFAULT_DISPLAY) -> display1
                    eglInitialize(display1, new int[2])
                    eglWaitGL()
                    eglWaitNative(EGL_CORE_NATIVE_ENGINE, null)
                    """);
            assertThat(Stream.of("thread.hand-over", "constants.EGL11")
                            .map(id -> caseRunner.run(only(id)).judgement().status()))
                    .containsOnly(Status.PASS);
        }
    }

    @Test
    void aScriptLeavesTheDisplayInitialisedAndNothingCurrent() {
        Backend backend = new ReferenceBackend();
        EGL11 egl = (EGL11) backend.egl().orElseThrow();
        run(backend, "display.terminated.eglInitialize");
        run(backend, "display.terminated.eglTerminate");
        assertThat(egl.eglQueryString(egl.eglGetDisplay(EGL_DEFAULT_DISPLAY), EGL_VENDOR))
                .isNotNull();

        run(backend, "context.own-state");
        assertThat(egl.eglGetCurrentContext()).isSameAs(EGL_NO_CONTEXT);
    }

    private static Arguments fault(String rule, String id, String method, AlteredEgl.Alteration alteration) {
        return Arguments.of(rule, id, new AlteredEgl(EGL11.class, method, alteration));
    }

    private static Stream<Map.Entry<Signature, Set<Rule>>> exercised() {
        return OF_REFERENCE.values().stream().flatMap(judgement -> judgement.exercised().entrySet().stream());
    }

    private static Stream<Case> under(String id) {
        return CASES.stream().filter(each -> id.isEmpty() || (each.id() + ".").startsWith("egl." + id + "."));
    }

    private static Case only(String id) {
        return under(id).findFirst().orElseThrow();
    }

    private static Map<String, Judgement> run(Backend backend, String id) {
        CaseRunner caseRunner = new CaseRunner(new LocalHost(backend));
        return under(id)
                .collect(Collectors.toMap(Case::id, each -> caseRunner.run(each).judgement()));
    }

    private static List<Case> catalogue() {
        return Catalogue.all().stream()
                .filter(each -> each.id().startsWith("egl."))
                .toList();
    }
}
