package glassay.judge.blame;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Version;
import glassay.judge.experiment.StateScripts;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Symptom;
import glassay.script.Call;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts queries into a script, to find the call after which the implementation's state is first wrong. */
final class StateAudit {
    private final Implementation implementation;
    private final Script script;

    StateAudit(Implementation implementation, Script script) {
        this.implementation = implementation;
        this.script = script;
    }

    /** The step of that call. A variable counts as wrong only if every query for it is, since a getter may be at fault. */
    OptionalInt culprit() {
        int last = script.calls().size() - 1;
        DeviceCapabilities gl = implementation.gl(script);
        if (script.isAboutEgl() || last == 0 || gl.esVersion() == Version.ES10) {
            return OptionalInt.empty();
        }
        List<List<Call>> variables = new ArrayList<>(StateScripts.queries(gl));
        Call shown = script.calls().get(last);
        if (shown.isGl(Command::isGetter)) {
            // It may ask about a light, a plane or an object that the others do not.
            CallForms.alternatives(shown, gl).stream()
                    .filter(other ->
                            other.format() != EntryPoint.of(shown.signature()).format())
                    .flatMap(other -> CallForms.in(other, shown, gl).stream())
                    .forEach(other -> variables.add(List.of(shown, other)));
        }
        Map<Integer, List<List<Call>>> atEnds = wrongBefore(Set.of(0, last), variables);
        List<List<Call>> spoiled = new ArrayList<>(atEnds.getOrDefault(last, List.of()));
        spoiled.removeAll(atEnds.getOrDefault(0, List.of()));
        if (spoiled.isEmpty()) {
            return OptionalInt.empty();
        }
        return wrongBefore(IntStream.rangeClosed(1, last).boxed().collect(Collectors.toSet()), spoiled)
                .keySet()
                .stream()
                .mapToInt(step -> step - 1)
                .min();
    }

    /** The variables that are wrong just before each of some steps. */
    private Map<Integer, List<List<Call>>> wrongBefore(Set<Integer> steps, List<List<Call>> variables) {
        record Question(int before, List<Call> queries, int first) {}
        List<Question> questions = new ArrayList<>();
        List<Call> calls = new ArrayList<>();
        for (int step = 0; step < script.calls().size(); step++) {
            for (List<Call> queries : steps.contains(step) ? variables : List.<List<Call>>of()) {
                questions.add(new Question(step, queries, calls.size()));
                calls.addAll(queries);
            }
            calls.add(script.calls().get(step));
        }
        Set<Integer> wrong =
                implementation.run(script.with(calls.subList(0, calls.size() - 1))).judgement().findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.FAILURE && finding.symptom() == Symptom.VALUE)
                        .map(Finding::step)
                        .collect(Collectors.toSet());
        return questions.stream()
                .filter(question -> IntStream.range(0, question.queries.size())
                        .allMatch(index -> wrong.contains(question.first + index)))
                .collect(Collectors.groupingBy(
                        Question::before, Collectors.mapping(Question::queries, Collectors.toList())));
    }
}
