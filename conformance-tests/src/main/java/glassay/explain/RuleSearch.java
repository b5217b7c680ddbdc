package glassay.explain;

import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ways to pick rules out of the rule book, and the disputes that go with them. */
final class RuleSearch {
    private RuleSearch() {}

    static List<Rule> where(Predicate<Rule> wanted) {
        return RuleBook.all().stream().filter(wanted).toList();
    }

    static Set<String> ids(List<Use> uses) {
        return uses.stream().map(Use::rule).collect(Collectors.toSet());
    }

    /** Whether a text has one of some names as a whole word. */
    static Predicate<String> naming(Collection<String> names) {
        return Pattern.compile("\\b(" + String.join("|", names) + ")\\b").asPredicate();
    }

    static List<Dispute> disputes(List<Rule> rules) {
        return disputes(rules, text -> false);
    }

    /** The disputes whose question or ruling passes a test, and then those that some rules settle. */
    static List<Dispute> disputes(List<Rule> rules, Predicate<String> named) {
        return Stream.concat(
                        Disputes.all().stream()
                                .filter(dispute -> named.test(dispute.question()) || named.test(dispute.ruling())),
                        rules.stream()
                                .flatMap(rule -> rule.disputes().stream())
                                .flatMap(id -> Disputes.named(id).stream()))
                .distinct()
                .toList();
    }
}
