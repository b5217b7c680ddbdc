package glassay.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.fail;

import glassay.api.Extension;
import glassay.catalogue.Catalogue;
import glassay.harness.UsageException;
import glassay.harness.certify.CaseFilter;
import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages, from an index of a few areas that has been through its text form. */
class ExplainerTest {
    private static final List<String> AREAS = List.of(
            "texgen",
            "stencil-wrap",
            "completeness",
            "clear",
            "binding.glTexGeniv",
            "binding.extension.glTexGeniv",
            "egl.exception.eglMakeCurrent",
            "egl.display.none.eglMakeCurrent");
    private static final Index INDEX = Index.parse(
            Indexer.of(new CaseFilter(AREAS, List.of()).of(Catalogue.all())).text());
    private static final Explainer EXPLAINER = new Explainer(() -> INDEX);

    @Test
    void aMethodHasItsFormsItsContractItsErrorsItsRulesAndItsCases() {
        String page = EXPLAINER.explain("glTexGeniv", true);

        assertThat(section(page, "Declarations"))
                .contains(
                        "void glTexGeniv(int coord, int pname, int[] params, int offset) // GL11ExtensionPack",
                        "IntBuffer params");
        assertThat(section(page, "Contract"))
                .contains("UnsupportedOperationException", "binding.null", "binding.too-short")
                .doesNotContain("texgen.");
        assertThat(section(page, "Errors"))
                .contains("GL_INVALID_ENUM", "texgen.coord")
                .doesNotContain("GL_INVALID_VALUE");
        assertThat(section(page, "Rules\n"))
                .contains("texgen.coord (require; OpenGL ES 1.1 Extension Pack 1.03, chapter 4)")
                .doesNotContain("stencil");
        assertThat(section(page, "Disputes")).contains("str-as-coord");
        assertThat(section(page, "Cases"))
                .contains("binding.glTexGeniv.array.null")
                .doesNotContain("stencil-wrap");
    }

    @Test
    void aMethodOfEglHasItsErrorsToo() {
        String page = EXPLAINER.explain("eglMakeCurrent", true);

        assertThat(section(page, "Contract")).contains("egl.exception.null");
        assertThat(section(page, "Errors")).contains("EGL_BAD_DISPLAY");
    }

    @ParameterizedTest
    @CsvSource({
        "GL_INCR_WRAP, Taken by, glStencilOp",
        "GL_SPHERE_MAP, Refused, glTexGen",
        "GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_OES, A result of, glCheckFramebufferStatusOES",
        "GL_DEPTH_BUFFER_BIT, Taken by, glClear",
        "GL_BLEND_EQUATION, Other names, GL_BLEND_EQUATION_RGB",
        "texgen.coord, Errors, GL_INVALID_ENUM",
        "texgen.coord, Tested through, 'glGetTexGen, glTexGen'",
        "OES_blend_subtract, Methods, glBlendEquation",
        "completeness.same-format, No fixed case, 'It needs two colour attachments, and the reference has one.'"
    })
    void aSectionHoldsJustWhatBelongsThere(String topic, String heading, String content) {
        assertThat(section(EXPLAINER.explain(topic, true), heading)).isEqualTo(content);
    }

    @Test
    void anInferredRuleSaysSoAndWhy() {
        String page = EXPLAINER.explain("process.survives", true);

        assertThat(section(page, "Source")).startsWith("inferred from OpenGL ES 1.1.12");
        assertThat(section(page, "Inference")).contains("forbids termination only");
        assertThat(EXPLAINER.explain("process", true)).contains("(require; inferred from");
        assertThat(EXPLAINER.explain("texgen.coord", true)).doesNotContain("Inference", "inferred");
    }

    @Test
    void aBitIsNotTakenForTheTokenWithItsValue() {
        assertThat(EXPLAINER.explain("GL_LIGHT0", true))
                .startsWith("GL_LIGHT0 = 0x4000")
                .doesNotContain("glClear", "GL_COLOR_BUFFER_BIT");
    }

    @Test
    void aDisputeHasItsTextsItsRulingItsRulesAndItsScript() {
        String page = EXPLAINER.explain("texgen-initial-mode", false);

        assertThat(section(page, "What the texts say"))
                .contains("OpenGL 1.5 §2.11.4 GL_EYE_LINEAR", "OES_texture_cube_map, New State GL_REFLECTION_MAP");
        assertThat(section(page, "Ruling")).contains("GL_REFLECTION_MAP");
        assertThat(section(page, "Rules")).startsWith("state.texgen.texture-gen-mode");
        assertThat(section(page, "Script"))
                .isEqualTo(EXPLAINER.script("texgen-initial-mode").strip())
                .startsWith("glGetTexGeniv(");
    }

    @Test
    void longListsAreCutUnlessAllIsAskedFor() {
        assertThat(EXPLAINER.explain("OES_texture_cube_map", false)).contains("more, which --all prints");
        assertThat(EXPLAINER.explain("OES_texture_cube_map", true)).doesNotContain("--all");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gl.glTexGeni(GL_STR, 0, 0);           | glTexGeni: a method of GL_OES_texture_cube_map
            glTexGen                              | glTexGen: a method
            glGenerateMipmap                      | glGenerateMipmapOES: a method
            GL11ExtensionPack.GL_STR              | GL_STR = -1: a constant of GL11ExtensionPack
            GL_RGBA4_OES                          | GL_RGBA4 = 0x8056
            rgb565                                | GL_RGB565_OES = 0x8D62
            0x8cd6                                | GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT_OES
            1282                                  | GL_INVALID_OPERATION
            GL_MIN                                | GL_MIN = 0x8007: a Khronos token for which JSR 239 has no field
            OES_stencil_wrap                      | GL_OES_stencil_wrap: an extension in the Extension Pack
            texgen                                | texgen: an area
            """)
    void aTopicMayBeSpeltAsPeopleSpellIt(String topic, String start) {
        assertThat(EXPLAINER.explain(topic, false)).startsWith(start);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glBlendEqaution     | glBlendEquation,
            GL_MIRROR_REPEAT    | The nearest are GL_MIRRORED_REPEAT,
            texgen.coords       | The nearest are texgen.coord,
            negative-names      | The nearest are negative-name,
            (                   | There is no method, constant, rule, extension or dispute '('.
            99999999999         | There is no method
            0x7777              | No constant has the value 0x7777
            0x4000              | Name one of GL_COLOR_BUFFER_BIT, GL_LIGHT0
            ' '                 | A topic has 1 to 200 characters
            """)
    void aMissIsRefusedWithoutTheIndex(String topic, String message) {
        Explainer explainer = new Explainer(() -> fail("the index was read"));

        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> explainer.explain(topic, false))
                .withMessageContaining(message);
    }

    @Test
    void onlySomeTopicsHaveAScript() {
        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> EXPLAINER.script("str-value"))
                .withMessageContaining("cannot read a field");
        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> EXPLAINER.script("glFlush"))
                .withMessageContaining("Only a dispute");
    }

    @Test
    void everyNameHasAPageOfItsOwn() {
        assertThat(Stream.of(
                                RuleBook.all().stream().map(Rule::id),
                                Disputes.all().stream().map(Dispute::id),
                                ApiNames.METHODS.keySet().stream(),
                                ApiNames.CONSTANTS.keySet().stream(),
                                Arrays.stream(Extension.values()).map(Extension::glName))
                        .flatMap(names -> names))
                .allSatisfy(name ->
                        assertThat(EXPLAINER.explain(name, false)).matches("(?s)" + Pattern.quote(name) + "(:| =).*"));
    }

    /** What stands under a heading, with its white space folded. */
    private static String section(String page, String heading) {
        return Arrays.stream(page.split("\n\n"))
                .filter(each -> each.startsWith(heading))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".*\n", "")
                .strip()
                .replaceAll("\\s+", " ");
    }
}
