package glassay.harness.runner;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.LocalHost;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls that only make a fault visible are neither kept nor blamed. The lit scene has a near triangle and a far one. */
class IncidentalCallsTest {
    private static final String POSITIONS =
            "direct(new float[] {-3, -3, -0.5f, 9, -3, -0.5f, -3, 9, -0.5f, -3, -3, 0.5f, 9, -3, 0.5f, -3, 9, 0.5f})";
    private static final String IN_CLIENT_MEMORY = "glVertexPointer(3, GL_FLOAT, 0, " + POSITIONS + ")\n";
    private static final String IN_A_BUFFER = "glBindBuffer(GL_ARRAY_BUFFER, 5)\n"
            + "glBufferData(GL_ARRAY_BUFFER, 72, " + POSITIONS + ", GL_STATIC_DRAW)\n"
            + "glVertexPointer(3, GL_FLOAT, 0, 0)\n";
    private static final String ONE_DRAW = "glDrawArrays(GL_TRIANGLES, 0, 6)\n";
    private static final String TWO_DRAWS = "glDrawArrays(GL_TRIANGLES, 0, 3)\n"
            + "glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, direct(new byte[] {5, 3, 4}))\n";

    private record Examined(List<String> calls, Blame blame) {}

    @ParameterizedTest
    @ValueSource(strings = {IN_CLIENT_MEMORY + ONE_DRAW, IN_CLIENT_MEMORY + TWO_DRAWS, IN_A_BUFFER + TWO_DRAWS})
    void aWrongDepthTestIsShownWithoutLightingAndBufferObjects(String draws) {
        // No query shows this fault, so the state audit cannot find it.
        Examined examined = examine(
                new AlteredReference(
                        Extension.IMPLEMENTED, method -> method.getName().startsWith("glDraw"), call -> {
                            call.gl().glDepthFunc(GL_ALWAYS);
                            call.proceed();
                            call.gl().glDepthFunc(GL_LESS);
                            return null;
                        }),
                draws);

        assertThat(examined.calls)
                .noneMatch(call -> call.matches("(?i)\\w*(light|normal|buffer).*|glEnable\\(GL_LIGHT.*"));
        assertThat(examined.blame.feature()).isEqualTo("glEnable(GL_DEPTH_TEST)");
    }

    @Test
    void aFaultOfLightingKeepsIt() {
        Examined examined = examine(AlteredReference.in("glLightfv", Interception::nothing), IN_A_BUFFER + ONE_DRAW);

        assertThat(examined.calls).contains("glEnable(GL_LIGHTING)");
        assertThat(examined.blame.method()).isEqualTo("glLightfv");
    }

    @Test
    void aFaultOfColourArraysDoesNotTakeThePlaceOfOneOfLighting() {
        Backend both = new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().matches("glLightfv|glColorPointer"), call -> {
                    if (call.method().getName().equals("glColorPointer")) {
                        call.gl().glDisableClientState(GL_COLOR_ARRAY);
                        call.gl().glColor4f(0, 0, 1, 1);
                    }
                    return call.nothing();
                });

        assertThat(examine(both, IN_CLIENT_MEMORY + ONE_DRAW).calls).contains("glEnable(GL_LIGHTING)");
    }

    @Test
    void aFaultOfBufferObjectsKeepsThem() {
        Backend port = AlteredReference.in("glBufferData", call -> {
            call.arguments()[2] = ByteBuffer.allocateDirect(72);
            return call.proceed();
        });

        assertThat(examine(port, IN_A_BUFFER + ONE_DRAW).calls).anyMatch(call -> call.startsWith("glBufferData"));
    }

    @Test
    void aDrawThatIgnoresItsFirstVertexIsBlamed() {
        Backend port = AlteredReference.in("glDrawArrays", call -> {
            call.arguments()[1] = 0;
            return call.proceed();
        });

        Blame blame = examine(port, IN_A_BUFFER + "glDrawArrays(GL_TRIANGLES, 3, 3)\n").blame;

        assertThat(blame.method()).isEqualTo("glDrawArrays");
        assertThat(blame.evidence()).isEqualTo(Evidence.OTHER_FORM);
    }

    @Test
    void anArrayWhoseTypeIsMisreadIsBlamed() {
        Backend port = new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().equals("glDrawArrays"), call -> {
                    boolean isMisread =
                            call.state().get(Attribute.VERTEX.array()).type() == ComponentType.SHORT;
                    return isMisread ? call.nothing() : call.proceed();
                });

        Blame blame = examine(port, """
                        glVertexPointer(2, GL_SHORT, 0, direct(new short[] {-3, -3, 9, -3, -3, 9}))
                        glDrawArrays(GL_TRIANGLES, 0, 3)
                        """).blame;

        assertThat(blame.feature()).isEqualTo("glVertexPointer(GL_SHORT)");
        assertThat(blame.evidence()).isEqualTo(Evidence.OTHER_FORM);
    }

    /** Each of these is a rarer feature than blending. The first brings the triangle into view, and the second tints it. */
    @ParameterizedTest
    @ValueSource(strings = {"glEnable(GL_CULL_FACE); glFrontFace(GL_CW)", "glColorMask(true, false, true, true)"})
    void aCallThatOnlyShapesTheWorstPixelIsNotBlamed(String incidental) {
        Backend port = AlteredReference.in("glDrawArrays", call -> {
            call.gl().glBlendFunc(GL_DST_COLOR, GL_ONE);
            call.proceed();
            call.gl().glBlendFunc(GL_ONE, GL_ZERO);
            return null;
        });
        CaseRunner runner = new CaseRunner(new LocalHost(port));
        Execution execution = run(
                runner,
                "glClearColor(0.2f, 0.2f, 0.2f, 1); glClear(GL_COLOR_BUFFER_BIT); glEnable(GL_BLEND);" + incidental
                        + """
                ; glEnableClientState(GL_VERTEX_ARRAY)
                glVertexPointer(3, GL_FLOAT, 0, direct(new float[] {-3, -3, 0.2f, -3, 9, 0.2f, 9, -3, 0.2f}))
                glDrawArrays(GL_TRIANGLES, 0, 3)
                """);
        Reduction whole = new Reduction(
                execution.script().orElseThrow(), execution.judgement().faults().get(0), false);

        assertThat(runner.blame(whole).blame().feature()).isEqualTo("glEnable(GL_BLEND)");
    }

    @Test
    void aLostDrawKeepsItsClear() {
        assertThat(examine(AlteredReference.in("glDrawArrays", Interception::nothing), IN_CLIENT_MEMORY + ONE_DRAW)
                        .calls)
                .anyMatch(call -> call.startsWith("glClear("))
                .doesNotContain("glEnable(GL_DEPTH_TEST)");
    }

    private static Execution run(CaseRunner runner, String calls) {
        String read = "glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[16]))";
        return runner.run(ScriptParser.parse("scene.gls", calls + read).script(), List.of());
    }

    private static Examined examine(Backend backend, String draws) {
        String text = """
                glDisable(GL_DITHER)
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
                glEnable(GL_DEPTH_TEST)
                glEnable(GL_LIGHTING)
                glEnable(GL_LIGHT0)
                glLightfv(GL_LIGHT0, GL_DIFFUSE, new float[] {1, 0.5f, 0, 1}, 0)
                glEnableClientState(GL_VERTEX_ARRAY)
                glEnableClientState(GL_NORMAL_ARRAY)
                glNormalPointer(GL_FLOAT, 0, direct(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0}))
                """ + draws;
        CaseRunner runner = new CaseRunner(new LocalHost(backend));
        Execution execution = run(runner, text);
        Reduction reduction =
                runner.reduce(execution, execution.judgement().faults().get(0)).orElseThrow();
        return new Examined(
                reduction.script().calls().stream().map(ScriptText::of).toList(),
                runner.blame(reduction).blame());
    }
}
