package glassay.harness.runner;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.Catalogue;
import glassay.docs.DriverFinding;
import glassay.docs.GeneratedPage;
import glassay.harness.Case;
import glassay.harness.certify.CaseFilter;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.picture.LastWrites;
import glassay.script.Script;
import glassay.script.parser.ParsedScript;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptRunTest {
    private static final Path EXAMPLES =
            GeneratedPage.DOCS.resolveSibling("examples").resolve("scripts");

    /** What the EGL scripts of the findings start with. */
    private static final String EGL_START = """
            eglGetDisplay(EGL_DEFAULT_DISPLAY) -> display1
            eglInitialize(display1, null)
            eglChooseConfig(display1, new int[] {EGL_BIND_TO_TEXTURE_RGB, EGL_TRUE, EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {config1}
            eglCreatePbufferSurface(display1, config1, new int[] {EGL_WIDTH, 8, EGL_HEIGHT, 4, EGL_NONE}) -> surface1
            eglCreateContext(display1, config1, EGL_NO_CONTEXT, null) -> context1
            eglMakeCurrent(display1, surface1, surface1, context1)
            getGL(context1)
            """;

    @Test
    void theScriptsOfTheDocsRunAndTheReferenceBreaksNothingInThem() throws IOException {
        List<String> texts = new ArrayList<>();
        DriverFinding.all().forEach(finding -> finding.inlineScript().ifPresent(texts::add));
        texts.replaceAll(text -> text.contains("display1") ? EGL_START + text : text);
        for (Path folder : List.of(DriverFinding.FOLDER, EXAMPLES)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.gls")) {
                for (Path file : files) {
                    texts.add(Files.readString(file));
                }
            }
        }
        CaseRunner runner = new CaseRunner(new LocalHost(new ReferenceBackend()));

        assertThat(texts).hasSizeGreaterThan(50).allSatisfy(text -> {
            ScriptRun run = ScriptRun.on(runner, parse(text));
            assertThat(run.failed()).isFalse();
            assertThat(run.callReports()).isNotEmpty();
            assertThat(parse(ScriptText.of(run.parsed().script())).script())
                    .isEqualTo(run.parsed().script());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "errors.gls, guide/ask-the-specification.md",
        "names.gls, reference/script-language.md",
        "handles.gls, reference/script-language.md"
    })
    void theDocsQuoteTheExamplesExactly(String example, String page) throws IOException {
        assertThat(Files.readAllLines(GeneratedPage.DOCS.resolve(page)))
                .containsSequence(Files.readAllLines(EXAMPLES.resolve(example)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eglQueryString(d, EGL_VENDOR)                                           | INCONCLUSIVE
            eglTerminate(d); eglQueryString(d, EGL_VENDOR) -> EGL_NOT_INITIALIZED   | PASS
            eglGetDisplay(null) -> e; eglTerminate(e) -> IllegalArgumentException   | PASS
            eglInitialize(d, null); eglGetConfigs(d, new EGLConfig[1], 0, new int[1]) -> {c}; eglCreatePbufferSurface(d, c, null) -> IllegalArgumentException | PASS
            """)
    void whatNoCaseWouldAskOfEglIsNoFaultOfTheReference(String calls, Status status) {
        ScriptRun run = ScriptRun.on(
                new CaseRunner(new LocalHost(new ReferenceBackend())),
                parse("eglGetDisplay(EGL_DEFAULT_DISPLAY) -> d\n" + calls));

        assertThat(run.execution().judgement().status()).isEqualTo(status);
        assertThat(run.unmet()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"picture.*fog*, glFog", "*seam*, glDrawArrays"})
    void aReproducerBreaksTheRulesThatOnlyItsCaseKnows(String pattern, String dropped) {
        Case origin =
                new CaseFilter(List.of(pattern), List.of()).of(Catalogue.all()).get(0);
        CaseRunner runner = new CaseRunner(new LocalHost(surface -> {
            Backend.Context inner = new ReferenceBackend().open(surface);
            return new AlteredContext(
                    inner,
                    Proxy.newProxyInstance(
                            Gles.class.getClassLoader(),
                            new Class<?>[] {Gles.class},
                            (proxy, method, arguments) -> method.getName().startsWith(dropped)
                                    ? null
                                    : Proxy.getInvocationHandler(inner.gl()).invoke(proxy, method, arguments)));
        }));
        Execution execution = runner.run(origin);
        Finding found = execution.judgement().findings().stream()
                .filter(finding -> !LastWrites.isGeneral(finding.rule()) && finding.kind() == Finding.Kind.FAILURE)
                .findFirst()
                .orElseThrow();
        Script whole = execution.script().orElseThrow().upTo(found.shownAt());

        for (Script script :
                List.of(whole, runner.reduce(execution, found).orElseThrow().script())) {
            ScriptRun alone = ScriptRun.on(runner, parse(ScriptText.of(script)));
            assertThat(alone.execution().judgement().findings())
                    .extracting(Finding::rule)
                    .doesNotContain(found.rule());
            assertThat(alone.judgedAs(origin, runner).execution().judgement().findings())
                    .extracting(Finding::rule)
                    .contains(found.rule());
            ScriptRun edited =
                    ScriptRun.on(runner, parse(ScriptText.of(script).replaceFirst("\ngl", "\nglLineWidth(77)\ngl")));
            assertThat(edited.judgedAs(origin, runner)).isSameAs(edited);
        }
    }

    private static ParsedScript parse(String text) {
        return ScriptParser.parse("a.gls", text);
    }
}
