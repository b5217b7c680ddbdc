package glassay.explain;

import glassay.report.Printable;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Plain text in sections, for a terminal. A section with nothing in it is left out. */
final class TextPage {
    private static final int WIDTH = 100;
    private static final int MOST_RULES = 20;
    private static final int MOST_CASES = 8;
    private static final String INDENT = "  ";

    private final StringBuilder text = new StringBuilder();
    private final boolean whole;

    /** Long lists are cut short unless {@code whole}. */
    TextPage(boolean whole) {
        this.whole = whole;
    }

    TextPage line(String sentences) {
        return wrap(sentences, "");
    }

    TextPage section(String heading, String sentences) {
        return sentences.isEmpty() ? this : heading(heading).wrap(sentences, INDENT);
    }

    /** Lines that are never broken. */
    TextPage listing(String heading, List<String> lines) {
        return entries(heading, lines, Integer.MAX_VALUE, this::unbroken);
    }

    /** Terms, each with a paragraph below it. */
    TextPage terms(String heading, List<Map.Entry<String, String>> terms) {
        return entries(heading, terms, Integer.MAX_VALUE, term -> term(term.getKey(), term.getValue()));
    }

    TextPage rules(String heading, List<Rule> rules) {
        return entries(
                heading,
                rules,
                MOST_RULES,
                rule -> term(
                        rule.id() + " (" + Printable.label(rule.strength()) + "; " + rule.source() + ")",
                        rule.statement()));
    }

    TextPage disputes(List<Dispute> disputes) {
        return entries("Disputes", disputes, MOST_RULES, dispute -> term(dispute.id(), dispute.question()));
    }

    /** Those whose id holds one of some words come first, since they are about the topic and do not just use it. */
    TextPage cases(List<String> ids, Collection<String> words) {
        List<String> ranked = ids.stream()
                .sorted(Comparator.comparing(id -> words.stream().noneMatch(id::contains)))
                .toList();
        return entries("Cases (" + ids.size() + ")", ranked, MOST_CASES, this::unbroken);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private <T> TextPage entries(String heading, List<T> entries, int most, Consumer<T> writer) {
        if (!entries.isEmpty()) {
            heading(heading);
        }
        int shown = whole ? entries.size() : Math.min(most, entries.size());
        entries.subList(0, shown).forEach(writer);
        return shown == entries.size()
                ? this
                : wrap("... and " + (entries.size() - shown) + " more, which --all prints.", INDENT);
    }

    private TextPage heading(String heading) {
        text.append('\n').append(heading).append('\n');
        return this;
    }

    private void term(String term, String meaning) {
        unbroken(term);
        wrap(meaning, INDENT.repeat(3));
    }

    private void unbroken(String line) {
        text.append(INDENT).append(line).append('\n');
    }

    private TextPage wrap(String sentences, String indent) {
        Pattern.compile("\\S.{0," + (WIDTH - indent.length() - 1) + "}(?= |$)|\\S+")
                .matcher(sentences)
                .results()
                .forEach(line -> text.append(indent).append(line.group()).append('\n'));
        return this;
    }
}
