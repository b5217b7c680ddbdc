package glassay.explain;

import glassay.api.OtherTokens;
import glassay.api.TokenNames;
import glassay.rule.Rule;
import java.lang.reflect.Field;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a constant goes in and comes out, and by which rules. */
final class ConstantPage {
    private ConstantPage() {}

    static TextPage write(String name, Index index, TextPage page) {
        List<String> names = synonyms(name);
        Map<Use.Kind, List<Use>> uses = new EnumMap<>(Use.Kind.class);
        Function<Use.Kind, List<Use>> usesOf =
                kind -> uses.computeIfAbsent(kind, unused -> index.uses(kind, use -> names.contains(use.constant())));
        List<String> takers = methods(usesOf.apply(Use.Kind.TAKES));
        // Where a method takes the constant at all, it refused a call for some other argument's sake.
        List<Use> refusals = usesOf.apply(Use.Kind.REFUSES).stream()
                .filter(use -> !takers.containsAll(methods(List.of(use))))
                .toList();
        Set<String> reached = RuleSearch.ids(Stream.of(
                        usesOf.apply(Use.Kind.TAKES),
                        usesOf.apply(Use.Kind.RETURNS),
                        usesOf.apply(Use.Kind.RAISES),
                        takers.isEmpty() ? refusals : List.<Use>of())
                .flatMap(List::stream)
                .toList());
        Predicate<String> named = RuleSearch.naming(names);
        List<Rule> rules = Stream.concat(
                        RuleSearch.where(rule -> named.test(rule.statement())).stream(),
                        RuleSearch.where(rule -> reached.contains(rule.id())).stream())
                .distinct()
                .toList();
        return page.line(name
                        + ApiNames.value(name)
                                .map(value -> " = " + (value < 0 ? value.toString() : TokenNames.hex(value)))
                                .orElse("")
                        + ": " + origin(name) + ".")
                .section(
                        "Other names",
                        names.stream().filter(other -> !other.equals(name)).collect(Collectors.joining(", ")))
                .section("Taken by", String.join(", ", takers))
                .section("Refused in every case by", String.join(", ", methods(refusals)))
                .section("A result of", String.join(", ", methods(usesOf.apply(Use.Kind.RETURNS))))
                .section("An error of", String.join(", ", methods(usesOf.apply(Use.Kind.RAISES))))
                .rules("Rules", rules)
                .disputes(RuleSearch.disputes(rules, named))
                .cases(index.casesOf(names), List.of(TokenNames.slug(name)));
    }

    /** The names of the same token. Small numbers and the bits of a mask only share a value with others. */
    private static List<String> synonyms(String name) {
        Optional<Integer> code = TokenNames.code(name).filter(TokenNames::isNamed);
        return code.isEmpty() || name.endsWith("_BIT")
                ? List.of(name)
                : ApiNames.CONSTANTS.keySet().stream()
                        .filter(other -> TokenNames.code(other).equals(code) && !other.endsWith("_BIT"))
                        .toList();
    }

    private static String origin(String name) {
        List<Class<?>> owners = ApiNames.CONSTANTS.getOrDefault(name, List.of()).stream()
                .<Class<?>>map(Field::getDeclaringClass)
                .toList();
        return owners.contains(OtherTokens.class)
                ? "a Khronos token for which JSR 239 has no field"
                : "a constant of " + owners.stream().map(Class::getSimpleName).collect(Collectors.joining(" and "));
    }

    private static List<String> methods(List<Use> uses) {
        return ApiNames.families(uses.stream().map(Use::method).toList());
    }
}
