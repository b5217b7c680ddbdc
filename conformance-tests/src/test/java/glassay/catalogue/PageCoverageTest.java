package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.ApiReflection;
import glassay.api.Extension;
import glassay.api.Signature;
import glassay.judge.execution.Execution;
import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import glassay.script.Argument;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL11ExtensionPack;
import org.junit.jupiter.api.Test;

/** Holds the catalogue to the GL11ExtensionPack page, whose methods and clauses are written out here. */
class PageCoverageTest {
    private static final Map<String, String> RULES = Map.of(
            "unsupported",
            "binding.extension",
            "null",
            "binding.null",
            "offset",
            "binding.negative-offset",
            "short",
            "binding.too-short");

    /** Each method, and the conditions under which the page says that it throws. */
    private static final String PAGE = """
            glTexEnvf(int, int, float):
            glTexEnvfv(int, int, float[], int): null offset short
            glTexEnvfv(int, int, FloatBuffer): null short
            glTexEnvx(int, int, int):
            glTexEnvxv(int, int, int[], int): null offset short
            glTexEnvxv(int, int, IntBuffer): null short
            glTexParameterf(int, int, float):
            glBindTexture(int, int):
            glCompressedTexImage2D(int, int, int, int, int, int, int, Buffer): null short
            glCopyTexImage2D(int, int, int, int, int, int, int, int):
            glEnable(int):
            glGetIntegerv(int, int[], int): null offset short
            glGetIntegerv(int, IntBuffer): null short
            glTexGeni(int, int, int): unsupported
            glTexGenf(int, int, float): unsupported
            glTexGenx(int, int, int): unsupported
            glTexGenfv(int, int, float[], int): unsupported null offset short
            glTexGenfv(int, int, FloatBuffer): unsupported null short
            glTexGeniv(int, int, int[], int): unsupported null offset short
            glTexGeniv(int, int, IntBuffer): unsupported null short
            glTexGenxv(int, int, int[], int): unsupported null offset short
            glTexGenxv(int, int, IntBuffer): unsupported null short
            glGetTexGeniv(int, int, int[], int): unsupported null offset short
            glGetTexGeniv(int, int, IntBuffer): unsupported null short
            glGetTexGenfv(int, int, float[], int): unsupported null offset short
            glGetTexGenfv(int, int, FloatBuffer): unsupported null short
            glGetTexGenxv(int, int, int[], int): unsupported null offset short
            glGetTexGenxv(int, int, IntBuffer): unsupported null short
            glBlendEquation(int): unsupported
            glBlendFuncSeparate(int, int, int, int): unsupported
            glBlendEquationSeparate(int, int): unsupported
            glStencilOp(int, int, int):
            glIsRenderbufferOES(int): unsupported
            glBindRenderbufferOES(int, int): unsupported
            glDeleteRenderbuffersOES(int, int[], int): unsupported null offset short
            glDeleteRenderbuffersOES(int, IntBuffer): unsupported null short
            glGenRenderbuffersOES(int, int[], int): unsupported null offset short
            glGenRenderbuffersOES(int, IntBuffer): unsupported null short
            glRenderbufferStorageOES(int, int, int, int): unsupported
            glGetRenderbufferParameterivOES(int, int, int[], int): unsupported null offset short
            glGetRenderbufferParameterivOES(int, int, IntBuffer): unsupported null short
            glIsFramebufferOES(int): unsupported
            glBindFramebufferOES(int, int): unsupported
            glDeleteFramebuffersOES(int, int[], int): unsupported null offset short
            glDeleteFramebuffersOES(int, IntBuffer): unsupported null short
            glGenFramebuffersOES(int, int[], int): unsupported null offset short
            glGenFramebuffersOES(int, IntBuffer): unsupported null short
            glCheckFramebufferStatusOES(int): unsupported
            glFramebufferTexture2DOES(int, int, int, int, int): unsupported
            glFramebufferRenderbufferOES(int, int, int, int): unsupported
            glGetFramebufferAttachmentParameterivOES(int, int, int, int[], int): unsupported null offset short
            glGetFramebufferAttachmentParameterivOES(int, int, int, IntBuffer): unsupported null short
            glGenerateMipmapOES(int): unsupported
            """;

    /** The constants that only ever come back from a call. */
    private static final Pattern RESULTS = Pattern.compile(
            ".*\\.GL_(FRAMEBUFFER_(COMPLETE|INCOMPLETE_.*|UNSUPPORTED)|INVALID_FRAMEBUFFER_OPERATION)_OES");

    private static final List<String> METHODS =
            PAGE.lines().map(line -> line.substring(0, line.indexOf(':'))).toList();

    private static final List<Use> CLAUSES = PAGE.lines()
            .flatMap(line -> RULES.entrySet().stream()
                    .filter(clause -> line.substring(line.indexOf(':')).contains(clause.getKey()))
                    .map(clause -> new Use(line.substring(0, line.indexOf(':')), clause.getValue())))
            .toList();

    private record Use(String method, String rule) {}

    @Test
    void thePageHasTheMethodsOfTheInterface() {
        assertThat(METHODS)
                .hasSize(53)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(GL11ExtensionPack.class.getDeclaredMethods())
                        .map(method -> Signature.of(method).toString())
                        .toList());
    }

    @Test
    void everyMethodIsCalledSoThatTheEngineAcceptsIt() {
        assertThat(uses(PackRuns.WITH_EVERY_EXTENSION))
                .containsAll(METHODS.stream()
                        .map(method -> new Use(method, "output.bounds"))
                        .toList());
    }

    @Test
    void everyIllegalArgumentClauseIsMetAlone() {
        List<Use> clauses = CLAUSES.stream()
                .filter(clause -> !clause.rule().equals("binding.extension"))
                .toList();
        assertThat(clauses).hasSize(77);
        assertThat(uses(PackRuns.WITH_EVERY_EXTENSION)).containsAll(clauses);
    }

    @Test
    void everyUnsupportedOperationClauseIsMetAloneAndNoOtherMethodHasOne() {
        List<Use> clauses = CLAUSES.stream()
                .filter(clause -> clause.rule().equals("binding.extension"))
                .toList();
        assertThat(clauses).hasSize(39);
        assertThat(uses(PackRuns.WITH_NO_EXTENSION))
                .filteredOn(use -> use.rule().equals("binding.extension") && METHODS.contains(use.method()))
                .containsExactlyInAnyOrderElementsOf(clauses);
    }

    @Test
    void everyConstantThatCanBePassedIsPassed() {
        Set<Integer> passed = PackRuns.WITH_EVERY_EXTENSION.values().stream()
                .flatMap(trial -> trial.script().stream())
                .flatMap(script -> script.calls().stream())
                .flatMap(call -> call.arguments().stream())
                .flatMap(argument ->
                        argument instanceof Argument.Scalar scalar ? Stream.of(scalar.word()) : Stream.empty())
                .collect(Collectors.toSet());
        Map<String, Integer> constants = ApiReflection.constantsOf(GL11ExtensionPack.class);
        assertThat(constants).hasSize(86);
        assertThat(constants.entrySet())
                .filteredOn(constant -> !passed.contains(constant.getValue()))
                .allMatch(constant -> RESULTS.matcher(constant.getKey()).matches());
    }

    @Test
    void everyRuleOfAPackExtensionIsExercised() {

        Set<String> exercised = Stream.of(PackRuns.WITH_EVERY_EXTENSION, PackRuns.WITH_FEW_EXTENSIONS)
                .flatMap(trials -> uses(trials).stream())
                .map(Use::rule)
                .collect(Collectors.toSet());
        assertThat(RuleBook.all())
                .filteredOn(rule ->
                        rule.extension().filter(Extension.PACK::contains).isPresent())
                .map(Rule::id)
                // These areas have catalogues of their own.
                .filteredOn(id -> !id.matches("(string|egl|picture)\\..*"))
                .filteredOn(id -> !exercised.contains(id))
                // These need a second colour point, and an implementation that refuses all combinations but one.
                .containsExactlyInAnyOrder("completeness.same-format", "completeness.some-supported");
    }

    private static Set<Use> uses(Map<String, Execution> trials) {
        Set<Use> uses = new HashSet<>();
        trials.values()
                .forEach(trial -> trial.judgement()
                        .exercised()
                        .forEach((method, rules) ->
                                rules.forEach(rule -> uses.add(new Use(method.toString(), rule.id())))));
        return uses;
    }
}
