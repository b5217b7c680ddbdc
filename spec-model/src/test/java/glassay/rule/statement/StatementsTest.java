package glassay.rule.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import glassay.rule.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementsTest {
    @Test
    void theTablesLoadAndRepeatNothing() {
        assertThat(Statements.all()).hasSizeGreaterThan(1000).doesNotHaveDuplicates();
    }

    @Test
    void aRowNeedsRulesOrAReasonButNotBoth() {
        for (String rest : List.of("", "\t\ta.case", "\ta.rule\t\tA reason.", "\t\ta.case\tA reason.")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() ->
                            Statements.parse(Document.ES, "2.1\tText." + rest).toList())
                    .withMessageContaining("either rules or the reason");
        }
    }

    @Test
    void aCaseIsNamedByWholePartsOfItsId() {
        Statement named = Statements.parse(Document.ES, "2.1\tText.\ta.rule\tone.two other")
                .findFirst()
                .orElseThrow();

        assertThat(List.of("one.two", "one.two.three", "other.one")).allMatch(named::isShownBy);
        assertThat(List.of("one", "one.twofold")).noneMatch(named::isShownBy);
    }

    @Test
    void aRowWithTooFewOrTooManyCellsIsRefused() {
        for (String row : List.of("2.1", "2.1\tText.\t\t\tA reason.\tMore.")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Statements.parse(Document.ES, row).toList());
        }
    }
}
