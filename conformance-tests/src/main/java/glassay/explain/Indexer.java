package glassay.explain;

import glassay.api.EglCommand;
import glassay.api.EglNames;
import glassay.api.Extension;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.catalogue.ReferenceExtensions;
import glassay.catalogue.generated.GeneratedCases;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.model.ReferenceEngine;
import glassay.report.result.Subject;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the {@link Index} by running cases on the reference. The build puts that of the catalogue in the jar. */
public final class Indexer {
    private static final Pattern EGL_CONSTANT = Pattern.compile("\\bEGL_[A-Z0-9_]+");

    private static final Comparator<Use> ORDER = Comparator.comparing(Use::kind)
            .thenComparing(Use::method)
            .thenComparing(Use::rule)
            .thenComparing(Use::constant);

    private final Map<String, BitSet> coverage = new TreeMap<>();
    private final Set<Use> uses = new LinkedHashSet<>();

    private Indexer() {}

    /** Writes the index to the file that the argument names. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), ofCatalogue().text());
    }

    /** Without the generated cases, since what they reach changes with the seed. */
    static Index ofCatalogue() {
        Set<String> generated = GeneratedCases.of(GeneratedCases.DEFAULT_SEED).stream()
                .map(Case::id)
                .collect(Collectors.toSet());
        return of(Catalogue.all().stream()
                .filter(each -> !generated.contains(each.id()))
                .toList());
    }

    static Index of(List<Case> cases) {
        // The other pictures and EGL take half of the time, and reach no new rule with fewer extensions.
        Predicate<Case> quick = each -> each.id().equals(ReferenceExtensions.OVERRULED_PICTURE)
                || (!each.id().startsWith("picture.") && !each.subject().equals(Subject.EGL));
        List<Indexer> passes =
                List.of(ReferenceExtensions.ALL, ReferenceExtensions.NONE, ReferenceExtensions.SOME).parallelStream()
                        .map(extensions -> {
                            Indexer pass = new Indexer();
                            pass.run(
                                    cases,
                                    extensions,
                                    extensions.equals(ReferenceExtensions.ALL) ? each -> true : quick);
                            return pass;
                        })
                        .toList();
        Indexer indexer = new Indexer();
        for (Indexer pass : passes) {
            indexer.uses.addAll(pass.uses);
            pass.coverage.forEach((topic, places) -> indexer.placesOf(topic).or(places));
        }
        return new Index(cases.stream().map(Case::id).toList(), indexer.coverage, List.copyOf(indexer.uses));
    }

    private void run(List<Case> cases, Set<Extension> extensions, Predicate<Case> wanted) {
        Set<Use> watched = new LinkedHashSet<>();
        CaseRunner runner = new CaseRunner(new LocalHost(new ReferenceBackend(
                extensions,
                surface -> new WatchedEngine(
                        new ReferenceEngine(DeviceCapabilities.reference(extensions, surface)), watched::add))));
        for (int place = 0; place < cases.size(); place++) {
            Case each = cases.get(place);
            if (!wanted.test(each)) {
                continue;
            }
            watched.clear();
            Execution execution = runner.run(each);
            Set<Use> found = new LinkedHashSet<>();
            execution
                    .judgement()
                    .exercised()
                    .forEach((signature, rules) ->
                            rules.forEach(rule -> found.add(new Use(Use.Kind.TESTS, signature.name(), rule.id(), ""))));
            // The engine also sees the queries with which the runner probes a new surface, which no judge does.
            Set<String> judged =
                    found.stream().map(use -> use.method() + " " + use.rule()).collect(Collectors.toSet());
            watched.stream()
                    .filter(use -> judged.contains(use.method() + " " + use.rule()))
                    .forEach(found::add);
            execution.script().ifPresent(script -> addEgl(script, execution.observations(), found));
            note(place, each, found);
        }
    }

    /** EGL's constants and errors are read off the calls and what came of them, and so come without a rule. */
    private static void addEgl(Script script, List<Observation> observations, Set<Use> found) {
        for (int step = 0; step < observations.size(); step++) {
            Call call = script.calls().get(step);
            if (EglCommand.of(call.signature()).isPresent()) {
                String method = call.signature().name();
                Observation seen = observations.get(step);
                Use.Kind kind = seen.errors().isEmpty() && seen.thrown().isEmpty() ? Use.Kind.TAKES : Use.Kind.REFUSES;
                EGL_CONSTANT
                        .matcher(ScriptText.of(call))
                        .results()
                        .forEach(name -> found.add(new Use(kind, method, "", name.group())));
                seen.errors().forEach(error -> found.add(new Use(Use.Kind.RAISES, method, "", EglNames.name(error))));
            }
        }
    }

    private void note(int place, Case each, Set<Use> found) {
        // The order of the rules that a call tests differs from one JVM to the next, and the jar must not.
        found.stream().sorted(ORDER).forEach(uses::add);
        Stream.concat(
                        each.subject().extension().map(Extension::glName).stream(),
                        found.stream().flatMap(use -> Stream.of(use.method(), use.rule(), use.constant())))
                .filter(topic -> !topic.isEmpty())
                .forEach(topic -> placesOf(topic).set(place));
    }

    private BitSet placesOf(String topic) {
        return coverage.computeIfAbsent(topic, unused -> new BitSet());
    }
}
