package glassay.judge.experiment;

import static glassay.api.Gles.*;

import glassay.api.Signature;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds an implementation that carries state from one context to the next. One script looks at the initial state, another
 * changes every part of it, and the first runs again. Only what was right before and is wrong afterwards counts.
 */
public final class FreshContexts {
    static final Rule FRESH = Rule.required(
            "egl.context.fresh",
            "Each new context starts from the initial state, whatever was done in the ones before it.",
            Document.EGL.section("3.7.1"));

    /** How many methods may end the worker, and be left out, before the question is given up. */
    private static final int MOST_DEATHS = 8;

    private FreshContexts() {}

    /** {@code replay} runs a script in what should be a new context. No case may have run in its worker. */
    public static Judgement judge(DeviceCapabilities capabilities, Function<Script, List<Observation>> replay) {
        Set<String> deadly = new HashSet<>();
        Script look = Recorder.record(capabilities, Recording.class, StateScripts::look);
        Script change = Recorder.record(capabilities, Recording.class, StateScripts::change);
        // Colours may be off by all that any binding is allowed, so that noise is not taken for state.
        DeviceCapabilities lenient = capabilities.withReformatting(ColorReformatting.MOST);
        while (deadly.size() <= MOST_DEATHS) {
            List<Script> scripts = Stream.of(look, change, look)
                    .map(script -> script.with(script.calls().stream()
                            .filter(call -> !deadly.contains(call.signature().name()))
                            .toList()))
                    .toList();
            List<List<Observation>> seen = new ArrayList<>();
            for (Script script : scripts) {
                List<Observation> observations = replay.apply(script);
                if (observations.size() < script.calls().size()) {
                    deadly.add(
                            script.calls().get(observations.size()).signature().name());
                    break;
                }
                seen.add(observations);
            }
            if (seen.size() == scripts.size()) {
                return compare(
                        Judge.judge(lenient, scripts.get(0), seen.get(0)),
                        Judge.judge(lenient, scripts.get(2), seen.get(2)));
            }
        }
        return Judgement.of(Status.INCONCLUSIVE, "the implementation did not survive setting and reading its state");
    }

    /** The judgement of a case in a fresh worker, with a warning of a failure that it showed only after other cases. */
    public static Judgement warnOf(Finding afterOthers, Judgement alone) {
        return alone.adding(finding(
                Finding.Kind.CARRY_OVER,
                "the same results as in a fresh worker",
                "only after other cases, " + afterOthers.call() + " breaks "
                        + afterOthers.rule().id() + ": " + afterOthers.observed()));
    }

    private static Finding finding(Finding.Kind kind, String expected, String observed) {
        return new Finding(kind, FRESH, 0, 0, "eglCreateContext", "a new context", expected, observed);
    }

    private static Judgement compare(Judgement before, Judgement after) {
        Set<Integer> wrongAnyway = failures(before).map(Finding::shownAt).collect(Collectors.toSet());
        return Judgement.of(
                failures(after)
                        .filter(finding -> !wrongAnyway.contains(finding.shownAt())
                                && finding.shownAt() <= before.lostAt().orElse(Integer.MAX_VALUE))
                        .limit(1)
                        .map(finding -> finding(
                                Finding.Kind.FAILURE,
                                finding.call() + " gives " + finding.expected() + ", as in the first context",
                                finding.observed() + ", once an earlier context has been used"))
                        .toList(),
                Status.PASS,
                "",
                Map.of(new Signature("eglCreateContext", List.of()), Set.of(FRESH)));
    }

    private static Stream<Finding> failures(Judgement judgement) {
        return judgement.findings().stream().filter(finding -> finding.kind() == Finding.Kind.FAILURE);
    }
}
