package glassay.judge.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import glassay.api.Extension;
import glassay.rule.Document;
import glassay.rule.Layer;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.DisputeFile;
import glassay.rule.dispute.Disputes;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DisputesTest {
    private static final List<String> IDS =
            Disputes.all().stream().map(Dispute::id).toList();
    private static final List<String> SETTLED =
            RuleBook.all().stream().flatMap(rule -> rule.disputes().stream()).toList();

    @Test
    void rulesNameOnlyDisputesThatExist() {
        assertThat(SETTLED).isSubsetOf(IDS);
    }

    @Test
    void aRuleCarriesOutEveryRuling() {
        assertThat(IDS).isSubsetOf(SETTLED);
    }

    /** {@code explain} tells a dispute from a rule by the dot. */
    @Test
    void eachHasAnIdOfItsOwnAQuestionAndASource() {
        assertThat(IDS).doesNotHaveDuplicates().allMatch(id -> id.matches("[a-z]+(-[a-z]+)+"));
        assertThat(Disputes.all()).allSatisfy(dispute -> {
            assertThat(dispute.question()).endsWith("?");
            assertThat(dispute.positions()).isNotEmpty();
        });
    }

    @Test
    void aFileIsReadWhateverItsLineEnds() {
        String file = """
                Topic

                first-one: Does it
                  wrap?
                ES 2.5: Yes: always.
                PACK chapter 1: No.
                Ruling: It must.
                Case: BINDING STENCIL_WRAP
                > glFlush()
                > glGetError() -> GL_NO_ERROR
                """;
        Dispute expected = new Dispute(
                "first-one",
                "Topic",
                "Does it wrap?",
                List.of(
                        new Dispute.Position(Document.ES.section("2.5"), "Yes: always."),
                        new Dispute.Position(Document.PACK.section("chapter 1"), "No.")),
                "It must.",
                Optional.of("glFlush()\nglGetError() -> GL_NO_ERROR\n"),
                Optional.empty(),
                Optional.of(new Dispute.Scope(Optional.of(Layer.BINDING), List.of(Extension.STENCIL_WRAP))));

        assertThat(DisputeFile.parse(file)).containsExactly(expected);
        assertThat(DisputeFile.parse(file.replace("\n", "\r\n"))).containsExactly(expected);
    }

    @Test
    void aDisputeNeedsARulingAndAScriptOrAReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DisputeFile.parse("Topic\n\nan-id: Why?\n> glFlush()\n"))
                .withMessage("an-id has no ruling");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DisputeFile.parse("Topic\n\nan-id: Why?\nRuling: So.\n"))
                .withMessageContaining("script");
    }
}
