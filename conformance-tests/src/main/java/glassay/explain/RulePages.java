package glassay.explain;

import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.catalogue.Untested;
import glassay.report.Printable;
import glassay.report.coverage.Coverage;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;

/** The pages of a rule, of an area, of an extension and of the disputes. */
final class RulePages {
    private RulePages() {}

    static TextPage rule(Rule rule, Index index, TextPage page) {
        Predicate<Use> own = use -> use.rule().equals(rule.id());
        List<String> cases = index.casesOf(List.of(rule.id()));
        String owner = rule.extension()
                .map(Extension::glName)
                .orElse(
                        switch (rule.layer()) {
                            case BINDING -> "the Java binding";
                            case ENGINE -> "the OpenGL ES engine";
                            case EGL -> "EGL";
                        });
        return page.line(rule.id() + ": a rule of " + owner + ".")
                .section("Statement", rule.statement())
                .section("Source", rule.source().toString())
                .section("Inference", rule.source().inference())
                .section("Strength", Printable.label(rule.strength()) + ": " + meaning(rule.strength()))
                .section(
                        "Errors",
                        index.uses(Use.Kind.RAISES, own).stream()
                                .map(Use::constant)
                                .distinct()
                                .sorted()
                                .collect(Collectors.joining(", ")))
                .section(
                        "Tested through",
                        String.join(
                                ", ",
                                ApiNames.families(index.uses(Use.Kind.TESTS, own).stream()
                                        .map(Use::method)
                                        .toList())))
                .disputes(RuleSearch.disputes(List.of(rule)))
                .section(
                        "No fixed case",
                        cases.isEmpty()
                                ? Untested.reasons().getOrDefault(rule.id(), "It is left to the generated cases.")
                                : "")
                .cases(cases, List.of(rule.id()));
    }

    static TextPage area(String area, List<Rule> rules, TextPage page) {
        return page.line(area + ": an area of the rule book.")
                .rules("Rules", rules)
                .disputes(RuleSearch.disputes(rules));
    }

    static TextPage extension(Extension extension, Index index, TextPage page) {
        List<Rule> rules = RuleSearch.where(rule -> rule.extension().equals(Optional.of(extension)));
        List<String> methods = EntryPoint.all().stream()
                .filter(entry -> entry.command().extension().equals(Optional.of(extension)))
                .map(EntryPoint::name)
                .distinct()
                .toList();
        return page.line(extension.glName() + ": an extension "
                        + (Extension.PACK.contains(extension) ? "in" : "outside") + " the Extension Pack.")
                .section("Methods, which throw UnsupportedOperationException without it", String.join(", ", methods))
                .rules("Rules", rules)
                .disputes(RuleSearch.disputes(
                        rules, RuleSearch.naming(List.of(extension.glName().substring("GL_".length())))))
                .cases(
                        index.casesOf(Stream.concat(
                                        Stream.of(extension.glName()),
                                        rules.stream().map(Rule::id))
                                .toList()),
                        List.of(extension.slug()));
    }

    static TextPage dispute(Dispute dispute, Index index, TextPage page) {
        List<Rule> rules = Coverage.rulesSettling(dispute);
        List<String> ids = rules.stream().map(Rule::id).toList();
        return page.line(dispute.id() + ": " + dispute.question())
                .terms(
                        "What the texts say",
                        dispute.positions().stream()
                                .map(position -> Map.entry(position.source().toString(), position.says()))
                                .toList())
                .section("Ruling", dispute.ruling())
                .rules("Rules", rules)
                .listing(
                        "Script",
                        dispute.script().stream().flatMap(String::lines).toList())
                .section("No script", dispute.whyNoScript().orElse(""))
                .cases(index.casesOf(ids), ids);
    }

    static TextPage disputes(TextPage page) {
        page.line("The " + Disputes.all().size() + " questions on which the texts disagree or are silent.");
        Disputes.all().stream()
                .collect(Collectors.groupingBy(
                        Dispute::topic,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                dispute -> Map.entry(dispute.id(), dispute.question()), Collectors.toList())))
                .forEach(page::terms);
        return page;
    }

    private static String meaning(Strength strength) {
        return switch (strength) {
            case REQUIRE -> "whatever breaks it fails.";
            case ALLOW -> "several outcomes pass, and the report says which was seen.";
            case TOLERATE -> "one outcome passes, and another that some published text backs is a warning.";
            case UNDEFINED -> "nothing is asserted, except that the process survives.";
        };
    }
}
