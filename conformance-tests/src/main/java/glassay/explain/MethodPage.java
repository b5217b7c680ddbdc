package glassay.explain;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.rule.Layer;
import glassay.rule.Rule;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is demanded of one method, or of all the forms of one command. */
final class MethodPage {
    private MethodPage() {}

    static TextPage write(String title, List<String> names, Index index, TextPage page) {
        List<Method> methods = names.stream()
                .flatMap(name -> ApiNames.METHODS.getOrDefault(name, List.of()).stream())
                .toList();
        Optional<Command> command = ApiNames.entryPoint(methods.get(0)).map(EntryPoint::command);
        Set<String> tested = RuleSearch.ids(index.uses(Use.Kind.TESTS, use -> names.contains(use.method())));
        // The model checks all the forms of a command alike, and not every error has a case in each.
        List<String> forms = command.map(ApiNames::names).orElse(names);
        List<Use> raised = index.uses(Use.Kind.RAISES, use -> forms.contains(use.method()));
        Set<String> raising = RuleSearch.ids(raised);
        Set<String> general = general(index);
        // A rule about pictures is tested by the read at the end, so only its statement ties it to the method.
        Predicate<String> named = RuleSearch.naming(Stream.concat(names.stream(), command.map(Command::stem).stream())
                .toList());
        List<Rule> own = RuleSearch.where(rule -> !general.contains(rule.id())
                && (tested.contains(rule.id())
                        || raising.contains(rule.id())
                        || (rule.layer() != Layer.BINDING && named.test(rule.statement()))));
        Map<Boolean, List<Rule>> byLayer = own.stream()
                .sorted(Comparator.comparing(rule -> !named.test(rule.statement())))
                .collect(Collectors.partitioningBy(MethodPage::isClause));
        return page.line(title + ": a method of "
                        + command.map(each ->
                                        each.extension().map(Extension::glName).orElse("OpenGL ES"))
                                .orElse("EGL") + ".")
                .listing("Declarations", declarations(methods))
                .rules("Contract of the binding", byLayer.getOrDefault(true, List.of()))
                .terms("Errors", errors(raised))
                .rules("Rules", byLayer.getOrDefault(false, List.of()))
                .section(
                        "Rules that most methods share",
                        general.stream().filter(tested::contains).sorted().collect(Collectors.joining(", ")))
                .disputes(RuleSearch.disputes(
                        own.stream()
                                .sorted(Comparator.comparing(MethodPage::isClause))
                                .toList(),
                        named))
                .cases(index.casesOf(names), names);
    }

    private static boolean isClause(Rule rule) {
        return rule.layer() == Layer.BINDING || rule.id().startsWith("egl.exception.");
    }

    /** The rules that more than half of all methods test. */
    private static Set<String> general(Index index) {
        return index.uses(Use.Kind.TESTS, use -> true).stream()
                .collect(Collectors.groupingBy(Use::rule, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> 2 * count.getValue() > ApiNames.METHODS.size())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private static List<String> declarations(List<Method> methods) {
        Map<String, String> owners = methods.stream()
                .collect(Collectors.groupingBy(
                        MethodPage::declaration,
                        TreeMap::new,
                        Collectors.mapping(
                                method -> method.getDeclaringClass().getSimpleName(), Collectors.joining(", "))));
        return owners.entrySet().stream()
                .map(each -> each.getKey() + "  // " + each.getValue())
                .toList();
    }

    private static String declaration(Method method) {
        String[] parameters = Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .toArray(String[]::new);
        for (EntryPoint.Slot slot :
                ApiNames.entryPoint(method).map(EntryPoint::slots).orElse(List.of())) {
            if (slot.form() != EntryPoint.Form.SCALARS || slot.width() == 1) {
                parameters[slot.index()] += " " + slot.parameter().name();
            }
            if (slot.form() == EntryPoint.Form.ARRAY && slot.width() == 2) {
                parameters[slot.index() + 1] += " offset";
            }
        }
        return method.getReturnType().getSimpleName() + " " + method.getName() + "(" + String.join(", ", parameters)
                + ")";
    }

    /** Each error, with the rules by which a call gives it. */
    private static List<Map.Entry<String, String>> errors(List<Use> raised) {
        Map<String, Set<String>> rules = raised.stream()
                .collect(Collectors.groupingBy(
                        Use::constant,
                        TreeMap::new,
                        Collectors.mapping(Use::rule, Collectors.toCollection(TreeSet::new))));
        return rules.entrySet().stream()
                .map(error -> Map.entry(error.getKey(), String.join(", ", error.getValue())))
                .toList();
    }
}
