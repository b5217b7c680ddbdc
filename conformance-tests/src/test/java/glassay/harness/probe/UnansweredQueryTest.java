package glassay.harness.probe;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.Catalogue;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import java.lang.reflect.Proxy;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One query or string that is broken fails its own case, and hides nothing. */
class UnansweredQueryTest {
    /** None is the reference's or the least, so neither would pass for the answer. */
    private static final Map<Limit, List<Float>> LIMITS = new EnumMap<>(Map.ofEntries(
            Map.entry(Limit.MAX_LIGHTS, List.of(11f)),
            Map.entry(Limit.MAX_CLIP_PLANES, List.of(3f)),
            Map.entry(Limit.MAX_MODELVIEW_STACK_DEPTH, List.of(21f)),
            Map.entry(Limit.MAX_PROJECTION_STACK_DEPTH, List.of(5f)),
            Map.entry(Limit.MAX_TEXTURE_STACK_DEPTH, List.of(7f)),
            Map.entry(Limit.MAX_TEXTURE_SIZE, List.of(512f)),
            Map.entry(Limit.MAX_VIEWPORT_DIMS, List.of(1500f, 1300f)),
            Map.entry(Limit.ALIASED_POINT_SIZE_RANGE, List.of(1f, 20f)),
            Map.entry(Limit.SMOOTH_POINT_SIZE_RANGE, List.of(1f, 12f)),
            Map.entry(Limit.ALIASED_LINE_WIDTH_RANGE, List.of(1f, 9f)),
            Map.entry(Limit.SMOOTH_LINE_WIDTH_RANGE, List.of(1f, 6f)),
            Map.entry(Limit.MAX_TEXTURE_UNITS, List.of(3f)),
            Map.entry(Limit.MAX_CUBE_MAP_TEXTURE_SIZE, List.of(256f)),
            Map.entry(Limit.MAX_RENDERBUFFER_SIZE, List.of(1000f)),
            Map.entry(Limit.MAX_PALETTE_MATRICES, List.of(40f)),
            Map.entry(Limit.MAX_VERTEX_UNITS, List.of(5f))));

    @ParameterizedTest
    @ValueSource(strings = {"glGetIntegerv", "glGet(Integer|Float)v"})
    void aLimitThatIsNotAnsweredIsFoundAllTheSame(String silent) {
        Backend real = new ReferenceBackend(Extension.IMPLEMENTED, surface -> {
            DeviceCapabilities usual = DeviceCapabilities.reference(Extension.IMPLEMENTED, surface);
            Map<Limit, List<Float>> limits = new EnumMap<>(usual.limits());
            limits.putAll(LIMITS);
            return new ReferenceEngine(usual.with(limits, surface));
        });
        CaseRunner runner = new CaseRunner(new LocalHost(surface -> {
            Backend.Context context = real.open(surface);
            return new AlteredContext(
                    context,
                    Proxy.newProxyInstance(
                            Gles.class.getClassLoader(),
                            new Class<?>[] {Gles.class},
                            (proxy, method, arguments) -> method.getName().matches(silent)
                                            && Limit.of((Integer) arguments[0]).isPresent()
                                    ? null
                                    : Proxy.getInvocationHandler(context.gl()).invoke(proxy, method, arguments)));
        }));

        assertThat(runner.capabilities().gl().limits()).containsAllEntriesOf(LIMITS);
    }

    @Test
    void anUnansweredRenderbufferSizeFailsOneCaseAndLeavesNoneOut() {
        String ids = "(limit|renderbuffer|completeness)\\..*";
        Map<String, Status> expected = new HashMap<>(statuses(ids, new ReferenceBackend()));
        Map<String, Status> seen = statuses(
                ids,
                new AlteredReference(
                        Extension.IMPLEMENTED,
                        method -> method.getName().matches("glGet(Integer|Float|Fixed|Boolean)v"),
                        call -> call.arguments()[0].equals(GL_MAX_RENDERBUFFER_SIZE_OES) ? null : call.proceed()));

        seen.entrySet().removeAll(expected.entrySet());
        assertThat(seen)
                .containsValue(Status.FAIL)
                .allSatisfy((id, status) -> assertThat(id).containsPattern("max-renderbuffer-size|limits"));
    }

    @Test
    void anEmptyExtensionStringHidesNoExtensionThatHasMethodsOrTokens() {
        CaseRunner runner = new CaseRunner(new LocalHost(AlteredReference.in(
                "glGetString", call -> call.arguments()[0].equals(GL_EXTENSIONS) ? "" : call.proceed())));

        assertThat(runner.capabilities().gl().unadvertised())
                .isEqualTo(ExtensionProbe.extensions())
                .containsAll(EnumSet.range(Extension.TEXTURE_ENV_CROSSBAR, Extension.STENCIL_WRAP));
    }

    @Test
    void brokenCoordinateGenerationIsJudgedWhereCubeMapsWorkUnadvertised() {
        Map<String, Status> seen = statuses(
                "texgen.mode.glTexGen[if]|declaration.advertised.texture-cube-map",
                new AlteredReference(
                        Extension.IMPLEMENTED, method -> method.getName().matches("glGetString|glTexGeni"), call -> {
                            if (call.method().getName().equals("glTexGeni")) {
                                throw new UnsupportedOperationException();
                            }
                            return ((String) call.proceed()).replace(Extension.TEXTURE_CUBE_MAP.glName(), "");
                        }));

        assertThat(seen)
                .isEqualTo(Map.of(
                        "texgen.mode.glTexGeni",
                        Status.FAIL,
                        "texgen.mode.glTexGenf",
                        Status.PASS,
                        "declaration.advertised.texture-cube-map",
                        Status.FAIL));
    }

    @Test
    void aPortThatNeverGivesAnErrorIsNotTakenToHaveEveryExtension() {
        CaseRunner runner = new CaseRunner(new LocalHost(
                new AlteredReference(Set.of(), method -> method.getName().equals("glGetError"), call -> GL_NO_ERROR)));

        assertThat(runner.capabilities().gl().unadvertised()).isEmpty();
    }

    private static Map<String, Status> statuses(String ids, Backend backend) {
        CaseRunner runner = new CaseRunner(new LocalHost(backend));
        return Catalogue.all().stream()
                .filter(each -> each.id().matches(ids))
                .collect(Collectors.toMap(
                        Case::id, each -> runner.run(each).judgement().status()));
    }
}
