package glassay.harness.stranger;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.JavaSePlatform;
import glassay.api.Extension;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.CatalogueSample;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Verdict;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.opengles.GL;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts on implementations that have less than ES 1.1, or say something odd of themselves. */
class VersionsAndClaimsTest {
    private static final List<Case> CASES = CatalogueSample.ofCatalogue().stream()
            .filter(each -> !each.id().matches("generated\\.(?!program).*"))
            .toList();

    private Results results;

    @Test
    @Tag("slow")
    void aStrictEs10PassesAsSuchWithPicturesAndNeverAsMore() {
        certify(".*", Quirk.GL10_ALONE, Quirk.ES10);

        assertThat(results.cases().stream()
                        .filter(result -> result.status() != Status.PASS && result.status() != Status.UNSUPPORTED)
                        .map(result -> result.id() + " " + result.headline()))
                .isEmpty();
        assertThat(List.of(grade(Subject.BINDING), grade(Subject.ES10), grade(Subject.CORE), grade(Subject.PACK)))
                .containsExactly(
                        Verdict.Grade.PASS,
                        Verdict.Grade.PASS,
                        Verdict.Grade.NOT_ADVERTISED,
                        Verdict.Grade.NOT_ADVERTISED);
        assertThat(ids(Status.PASS))
                .anyMatch(id -> id.startsWith("picture.texture"))
                .anyMatch(id -> id.startsWith("picture.light"))
                .anyMatch(id -> id.startsWith("generated.program"))
                .noneMatch(id -> id.matches(".*(glGetFloatv|glIsEnabled|glTexEnvi|glBindBuffer).*"));
    }

    @Test
    void aGl11ThatReportsEs10IsHeldToThatAlone() {
        certify("(query|limit|buffer|declaration)\\..*", Quirk.ES10);

        assertThat(ids(Status.FAIL)).isEmpty();
        assertThat(grade(Subject.ES10)).isEqualTo(Verdict.Grade.PASS);
    }

    @Test
    void claimingEs11WithGl10AloneIsOneFailureOfTheBinding() {
        certify("(query|limit|buffer|declaration)\\..*", Quirk.GL10_ALONE);

        assertThat(ids(Status.FAIL)).containsExactly("declaration.interfaces");
        assertThat(grade(Subject.ES10)).isEqualTo(Verdict.Grade.PASS);
    }

    @Test
    void aFaultInEs10FailsThatVersionWhicheverTheImplementationHas() {
        certify("picture\\.fog.*", Quirk.GL10_ALONE, Quirk.ES10, Quirk.NO_FOG);
        assertThat(List.of(grade(Subject.ES10), grade(Subject.CORE)))
                .containsExactly(Verdict.Grade.FAIL, Verdict.Grade.NOT_ADVERTISED);

        certify("picture\\.fog.*", Quirk.NO_FOG);
        assertThat(List.of(grade(Subject.ES10), grade(Subject.CORE))).containsOnly(Verdict.Grade.FAIL);
    }

    @Test
    void aFaultInWhatEs11AddsLeavesEs10Alone() {
        certify("picture\\.(fog|combine).*", Quirk.NO_COMBINE);

        assertThat(List.of(grade(Subject.ES10), grade(Subject.CORE)))
                .containsExactly(Verdict.Grade.PASS, Verdict.Grade.FAIL);
    }

    @Test
    void aDesktopVersionAndASilentLimitFailOneCaseEach() {
        certify("(query|limit|binding|declaration)\\..*", Quirk.DESKTOP_VERSION, Quirk.SILENT_LIMIT);

        assertThat(ids(Status.FAIL)).containsExactly("limit.max-texture-size.value", "query.string.version");
    }

    @Test
    void anExtensionThatAnswersUnadvertisedIsOneFailureAndIsJudged() {
        certify(
                "(query\\.string|binding\\.(extension|token)|declaration|renderbuffer)\\..*",
                Quirk.HIDDEN_FRAMEBUFFERS);

        assertThat(ids(Status.FAIL)).containsExactly("declaration.advertised.framebuffer-object");
        Verdict framebuffers = verdict(Subject.of(Extension.FRAMEBUFFER_OBJECT));
        assertThat(framebuffers.claim()).isEqualTo(Verdict.Claim.NOT_ADVERTISED);
        assertThat(framebuffers.grade()).isEqualTo(Verdict.Grade.PASS);
        assertThat(verdict(Subject.PACK).claim()).isEqualTo(Verdict.Claim.PARTLY_ADVERTISED);
    }

    @Test
    void methodsThatDoNothingAreNoExtension() {
        certify(
                "declaration\\.advertised\\..*|binding\\.extension\\.glCurrentPalette.*|array\\.independent",
                Quirk.IDLE_EXTENSIONS);

        assertThat(ids(Status.FAIL)).containsExactly("binding.extension.glCurrentPaletteMatrixOES");
        assertThat(ids(Status.PASS)).contains("array.independent", "declaration.advertised.matrix-palette");
    }

    @ParameterizedTest
    @CsvSource({"0x3053, vendor", "0x3054, version", "0x3055, extensions"})
    void aNullFromAnEglQueryFailsOneCase(int name, String id) {
        ReferenceBackend real = new ReferenceBackend();
        Object egl = altered(
                EGL11.class,
                real.egl().orElseThrow(),
                (method, arguments) -> method.equals("eglQueryString")
                        && arguments[1].equals(name)
                        && real.egl()
                                        .map(EGL11.class::cast)
                                        .orElseThrow()
                                        .eglQueryString((EGLDisplay) arguments[0], name)
                                != null);

        certify("egl\\.(display|thread|exception)\\..*", new Backend() {
            @Override
            public Context open(Surface surface) {
                return real.open(surface);
            }

            @Override
            public Optional<Object> egl() {
                return Optional.of(egl);
            }
        });

        assertThat(ids(Status.FAIL)).containsExactly("egl.display.string." + id);
    }

    @Test
    void aReadThatWritesNothingIsNotPutDownToWhatWasDrawn() {
        certify("picture\\.(fog|shading).*", surface -> {
            Backend.Context real = new ReferenceBackend().open(surface);
            return new AlteredContext(
                    real, altered(Gles.class, real.gl(), (method, arguments) -> method.equals("glReadPixels")));
        });

        assertThat(ids(Status.FAIL)).hasSameSizeAs(results.cases());
        assertThat(results.cases())
                .flatMap(CaseResult::findings)
                .map(FindingRecord::rule)
                .containsOnly("read.pixels");
    }

    @Test
    void anErrorThatIsNeverClearedIsPutDownToGlGetError() {
        certify("fog\\..*\\.error\\..*", surface -> {
            Backend.Context real = new ReferenceBackend().open(surface);
            AtomicInteger last = new AtomicInteger();
            return new AlteredContext(
                    real,
                    Proxy.newProxyInstance(
                            GL.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                                Object result = method.invoke(real.gl(), arguments);
                                return method.getName().equals("glGetError")
                                        ? last.accumulateAndGet((int) result, Math::max)
                                        : result;
                            }));
        });

        assertThat(results.cases())
                .flatMap(CaseResult::findings)
                .map(finding -> finding.rule() + " " + finding.entryPoint())
                .containsOnly("error.flags glGetError");
    }

    @Test
    void anExceptionFromTheMiddleOfADrawIsNotPutDownToLaterCalls() {
        Script script = Recorder.record(
                DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), ScriptBuilder.class, gl -> {
                    gl.glVertexPointer(2, GL_FLOAT, 0, ScriptBuilder.direct(new float[2]));
                    gl.glEnableClientState(GL_VERTEX_ARRAY);
                    gl.glDrawArrays(GL_POINTS, 0, 2);
                    gl.glClearStencil(1);
                });

        List<Observation> seen = new ArrayList<>(
                new LocalHost(new ReferenceBackend()).replay(script).observations());
        seen.set(
                2,
                new Observation(
                        Optional.of(new Observation.Thrown(
                                List.of(JavaSePlatform.INSTANCE.classNames(new BufferUnderflowException())), "")),
                        0,
                        Optional.empty(),
                        List.of(),
                        Map.of()));
        seen.set(3, new Observation(Optional.empty(), 0, Optional.empty(), List.of(GL_INVALID_OPERATION), Map.of()));

        assertThat(Judge.judge(DeviceCapabilities.reference(Set.of(), SurfaceFormat.DEFAULT), script, seen)
                        .findings())
                .map(Finding::entryPoint)
                .containsExactly("glDrawArrays");
    }

    /** An object whose chosen calls do nothing and give null. */
    private static Object altered(Class<?> type, Object real, BiPredicate<String, Object[]> skipped) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            try {
                return skipped.test(method.getName(), arguments) ? null : method.invoke(real, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    private void certify(String ids, Quirk... quirks) {
        certify(
                ids,
                surface -> new AlteredContext(
                        new ReferenceBackend().open(surface), StrangerGl.of(surface.format(), Set.of(quirks))));
    }

    /** Runs some cases in this process, as if they were the whole catalogue. */
    private void certify(String ids, Backend backend) {
        CaseRunner runner = new CaseRunner(new LocalHost(backend));
        List<CaseResult> cases = CASES.stream()
                .filter(each -> each.id().matches(ids))
                .map(each -> CaseResult.of(
                        each.id(), each.subject(), runner.run(each).judgement(), ""))
                .toList();
        results = new Results(
                new Run(
                        "stranger",
                        "",
                        "8888",
                        "envelope",
                        List.of(),
                        cases.size(),
                        cases.size(),
                        Run.Implementation.of(runner.capabilities().gl()),
                        null,
                        null),
                cases);
    }

    private List<String> ids(Status status) {
        return results.cases().stream()
                .filter(result -> result.status() == status)
                .map(CaseResult::id)
                .toList();
    }

    private Verdict verdict(Subject subject) {
        return results.verdicts().stream()
                .filter(verdict -> verdict.subject().equals(subject.name()))
                .findFirst()
                .orElseThrow();
    }

    private Verdict.Grade grade(Subject subject) {
        return results.verdicts().stream()
                .filter(verdict -> verdict.subject().equals(subject.name()))
                .map(Verdict::grade)
                .findFirst()
                .orElse(Verdict.Grade.NOT_ADVERTISED);
    }
}
