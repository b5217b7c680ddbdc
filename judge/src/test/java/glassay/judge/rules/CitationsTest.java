package glassay.judge.rules;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds rules to the places that state them, and to saying so where none does. */
class CitationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    process.survives                   | inferred from OpenGL ES 1.1.12 Full Specification §2.1.1 and 2.5
                    picture.framebuffer.depth          | inferred from EXT_framebuffer_object §4.4.1
                    declaration.cube-faces             | inferred from JSR 239, GL11ExtensionPack
                    egl.surface.bad-attribute          | inferred from EGL 1.1 §3.1 and 3.5.5
                    binding.buffer-position            | inferred from JSR 239, GL11ExtensionPack
                    egl.context.fresh                  | EGL 1.1 §3.7.1
                    picture.extended-palette.skinning  | OES_extended_matrix_palette, Overview
                    state.vertex-array-buffer-binding  | OpenGL ES 1.1.12 Full Specification, table 6.5
                    state.vertex-array-stride          | OpenGL ES 1.1.12 Full Specification, table 6.4
                    state.weight-array-buffer-binding  | OES_matrix_palette, New State
                    texture.exists                     | OpenGL ES 1.1.12 Full Specification §3.7.11 and 6.1.4
                    """)
    void aRuleCitesItsGround(String id, String citation) {
        assertThat(RuleBook.all())
                .filteredOn(rule -> rule.id().equals(id))
                .singleElement()
                .extracting(Rule::source)
                .hasToString(citation);
    }

    @Test
    void theReasonForAnInferenceIsOneSentence() {
        assertThat(RuleBook.all())
                .map(rule -> rule.source().inference())
                .filteredOn(reason -> !reason.isEmpty())
                .isNotEmpty()
                .allSatisfy(reason -> assertThat(reason).endsWith(".").doesNotContain(". "));
    }
}
