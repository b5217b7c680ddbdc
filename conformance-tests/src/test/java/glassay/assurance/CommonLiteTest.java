package glassay.assurance;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.catalogue.CatalogueSample;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.Limit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A legal Common-Lite engine must pass, and one that is too coarse or has a fault must not. */
@Tag("slow")
class CommonLiteTest {
    private static final int LEGAL_BITS = 16;

    /** With {@code -Dassurance.whole}, every case. */
    @Test
    void aLegalEngineRaisesNoAlarmAndIsJudged() {
        CaseRunner runner = runner(CommonLiteEngine.VERSION, LEGAL_BITS, UnaryOperator.identity());
        Map<String, Status> statuses = new TreeMap<>();
        Catalogue.all().stream()
                .filter(each -> CatalogueSample.takes(each, each.id().matches("(generated|size)\\..*") ? 150 : 10))
                .forEach(each ->
                        statuses.put(each.id(), runner.run(each).judgement().status()));
        assertThat(statuses)
                .allSatisfy((id, status) -> assertThat(status).as(id).isIn(Status.PASS, Status.UNSUPPORTED));
        assertThat(Collections.frequency(statuses.values(), Status.PASS)).isGreaterThan(statuses.size() * 4 / 5);
        assertThat(runner.capabilities().freshContexts().status()).isEqualTo(Status.PASS);
        assertThat(runner.capabilities().gl().limit(Limit.ALIASED_POINT_SIZE_RANGE, 1))
                .isEqualTo(Limit.ALIASED_POINT_SIZE_RANGE.reference().get(1));
    }

    @Test
    void commonLitesVersionOfEs10IsJudgedToo() {
        assertThat(statuses(runner("OpenGL ES-CL 1.0", LEGAL_BITS, UnaryOperator.identity()), "picture.environment"))
                .contains(Status.PASS)
                .isSubsetOf(Status.PASS, Status.UNSUPPORTED);
    }

    @Test
    void theSameArithmeticFailsInTheCommonProfile() {
        Script script = ScriptParser.parse("ortho.gls", """
                glOrthox(0, 300 << 16, 0, 300 << 16, -65536, 65536)
                glGetFixedv(GL_MODELVIEW_MATRIX, new int[16], 0)
                """).script();
        assertThat(Stream.of(CommonLiteEngine.VERSION, "OpenGL ES-CM 1.1")
                        .map(version -> runner(version, LEGAL_BITS, UnaryOperator.identity())
                                .run(script, List.of())
                                .judgement()
                                .status()))
                .containsExactly(Status.PASS, Status.FAIL);
    }

    @ParameterizedTest
    @CsvSource({"12, matrix.ortho", "10, picture.transform"})
    void coarserArithmeticFails(int fractionBits, String cases) {
        assertThat(statuses(runner(CommonLiteEngine.VERSION, fractionBits, UnaryOperator.identity()), cases))
                .contains(Status.FAIL);
    }

    /** These cases are written with floats, so only their fixed-point form can find the fault. */
    @ParameterizedTest
    @CsvSource({
        "glFogx, picture.fog",
        "glPolygonOffsetx, picture.triangles.polygon-offset",
        "glMaterialxv, picture.lighting.terms"
    })
    void anIgnoredFixedPointCommandFails(String method, String cases) {
        UnaryOperator<Engine> fault = engine -> altered(
                engine, request -> request.entry().name().equals(method) ? Reply.NONE : engine.execute(request));
        assertThat(statuses(runner(CommonLiteEngine.VERSION, LEGAL_BITS, fault), cases))
                .contains(Status.FAIL);
    }

    @Test
    void anArrayThatStartsAsFloatsFails() {
        UnaryOperator<Engine> fault = engine -> {
            engine.clientState()
                    .set(Attribute.VERTEX.array(), Attribute.VERTEX.array().initial());
            return engine;
        };
        Script script = ScriptParser.parse("type.gls", "glGetIntegerv(GL_VERTEX_ARRAY_TYPE, new int[1], 0)")
                .script();
        assertThat(Stream.of(UnaryOperator.<Engine>identity(), fault)
                        .map(each -> runner(CommonLiteEngine.VERSION, LEGAL_BITS, each)
                                .run(script, List.of())
                                .judgement()
                                .status()))
                .containsExactly(Status.PASS, Status.FAIL);
    }

    @Test
    void whatNeedsFloatsOrTheirPrecisionIsUnsupported() {
        CaseRunner runner = runner(CommonLiteEngine.VERSION, LEGAL_BITS, UnaryOperator.identity());
        for (String cases : List.of(
                "texgen.mode.glTexGenf",
                "draw.array.vertex.float",
                "survival.nan.glFog",
                "dispute.enum-through-f",
                "picture.alpha-bits")) {
            assertThat(statuses(runner, cases)).as(cases).containsOnly(Status.UNSUPPORTED);
        }
        assertThat(runner.run(
                                ScriptParser.parse("fog.gls", "glFogf(GL_FOG_END, 2)")
                                        .script(),
                                List.of())
                        .judgement()
                        .note())
                .isEqualTo("the implementation has the Common-Lite profile, which lacks glFogf");
    }

    private static List<Status> statuses(CaseRunner runner, String prefix) {
        return Catalogue.all().stream()
                .filter(each -> each.id().startsWith(prefix))
                .map(each -> runner.run(each).judgement().status())
                .toList();
    }

    private static CaseRunner runner(String version, int fractionBits, UnaryOperator<Engine> fault) {
        return new CaseRunner(new LocalHost(new ReferenceBackend(
                Extension.IMPLEMENTED, surface -> fault.apply(new CommonLiteEngine(surface, version, fractionBits)))));
    }

    private static Engine altered(Engine engine, Function<Request, Reply> behaviour) {
        return new Engine() {
            @Override
            public Reply execute(Request request) {
                return behaviour.apply(request);
            }

            @Override
            public ContextState clientState() {
                return engine.clientState();
            }
        };
    }
}
