package glassay.judge.blame;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.binding.Binding;
import glassay.binding.Contract;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.picture.LastWrites;
import glassay.judge.reduction.ScriptEdits;
import glassay.model.ReferenceEngine;
import glassay.model.pixel.Reads;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the call of a reduced script that is to blame for its failure, which is often not the call that shows it. The
 * experiments go from the surest to the least sure, as {@link Evidence} lists them, and the first that answers decides.
 */
public final class BlameSearch {
    /** A script that is still longer was not reduced far enough for its calls to be suspects. */
    private static final int MOST_CALLS = 60;

    private final Implementation implementation;
    private final Script script;
    private final Finding finding;
    private final int last;

    /** What the implementation did, unless it died. */
    private final List<Observation> seen;

    private BlameSearch(Implementation implementation, Script script, Finding finding, List<Observation> seen) {
        this.implementation = implementation;
        this.script = script.upTo(finding.shownAt());
        this.finding = finding;
        this.last = this.script.calls().size() - 1;
        this.seen = seen.subList(0, Math.min(seen.size(), last + 1));
    }

    public static Culprit of(Implementation implementation, Reduction reduction) {
        Finding shown = reduction.finding();
        // With errors polled, a wrong one shows at its own call.
        Script script = new Script(
                reduction.script().surface(),
                Script.Errors.POLLED,
                reduction.script().calls());
        int last = Math.min(shown.shownAt(), script.calls().size() - 1);
        if (isOutsideTheCalls(reduction) || last >= MOST_CALLS) {
            return withoutExperiments(reduction);
        } else if (shown.symptom().isFatal()) {
            return new BlameSearch(implementation, script, shown, List.of()).afterDeath();
        }
        Execution execution = implementation.run(script);
        List<Finding> faults = execution.judgement().faults().stream()
                .filter(fault -> fault.kind() == shown.kind())
                .toList();
        Optional<Finding> first = faults.stream()
                .filter(fault -> fault.shownAt() < last && !fault.rule().equals(Contract.POSITION))
                .findFirst()
                .or(() -> faults.stream()
                        .filter(fault -> fault.rule().equals(shown.rule())
                                || (fault.picture().isPresent()
                                        && shown.picture().isPresent()))
                        .map(fault -> fault.under(shown.rule()))
                        .findFirst());
        if (first.isEmpty()) {
            return unexplained(reduction);
        }
        BlameSearch search = new BlameSearch(implementation, script, first.get(), execution.observations());
        return search.culprit(search.search(), allowed(first.get()));
    }

    /** For a script that cannot be relied on to fail again. */
    public static Culprit withoutExperiments(Reduction reduction) {
        return isOutsideTheCalls(reduction) ? outsideTheCalls(reduction.finding()) : unexplained(reduction);
    }

    private static boolean isOutsideTheCalls(Reduction reduction) {
        Finding finding = reduction.finding();
        return reduction.script().calls().stream()
                .skip(finding.step())
                .limit(1)
                .noneMatch(call -> call.name().equals(finding.entryPoint()));
    }

    /** For a finding about what the implementation declares, or about the opening of a context. */
    public static Culprit outsideTheCalls(Finding finding) {
        String method = finding.entryPoint();
        return new Culprit(
                new Blame(
                        method,
                        method,
                        Evidence.ITSELF,
                        finding.symptom(),
                        finding.rule().id(),
                        allowed(finding)),
                Optional.empty(),
                Optional.empty());
    }

    /** The judge alone does not see the failure, as with a rule that ties several reads together. */
    private static Culprit unexplained(Reduction reduction) {
        Finding finding = reduction.finding();
        List<Call> calls = reduction.script().calls();
        Optional<Call> call =
                Optional.of(calls.get(finding.step())).filter(unused -> finding.symptom() != Symptom.PICTURE);
        List<String> context = calls.stream()
                .map(CallFeatures::of)
                .map(CallFeatures::coarse)
                .distinct()
                .toList();
        return new Culprit(
                new Blame(
                        call.map(Call::name).orElse(""),
                        call.map(CallFeatures::of).orElse(""),
                        Evidence.NONE,
                        finding.symptom(),
                        finding.rule().id(),
                        allowed(finding),
                        context,
                        List.of(),
                        false,
                        List.of()),
                call,
                Optional.empty());
    }

    /** Only the error or the exception that was owed tells one bug from another. */
    private static String allowed(Finding finding) {
        return finding.symptom().needsIllegalCall() ? finding.expected() : "";
    }

    /** Each experiment that fails costs a worker, so only the call itself is swapped. */
    private Culprit afterDeath() {
        Optional<String> owed = owedException();
        return culprit(
                owed.isPresent()
                        ? new Suspect(last, Evidence.ITSELF)
                        : bySwapping(last).orElseGet(() -> new Suspect(last, Evidence.ITSELF)),
                owed.orElse(""));
    }

    /** The exception that the reference throws for the last call. A binding that lacks the check lacks it in many methods. */
    private Optional<String> owedException() {
        if (script.isAboutEgl()) {
            return Optional.empty();
        }
        try (Replayer reference =
                new Replayer(Binding.over(new ReferenceEngine(implementation.gl(script))), script.errors())) {
            return script.calls().stream()
                    .map(reference::next)
                    .toList()
                    .get(last)
                    .thrown()
                    .map(thrown -> thrown.types().get(0).replaceFirst(".*\\.", ""));
        }
    }

    private Suspect search() {
        if (finding.step() != last || finding.rule().equals(Contract.POSITION)) {
            return new Suspect(finding.step(), Evidence.ITSELF);
        }
        boolean illegal = finding.symptom().needsIllegalCall();
        return IntStream.range(0, illegal ? last : last + 1)
                .mapToObj(this::bySwapping)
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> new StateAudit(implementation, script)
                        .culprit().stream()
                                .mapToObj(step -> new Suspect(step, Evidence.STATE))
                                .findFirst())
                .orElseGet(() -> last == 0 || illegal || finding.rule().equals(Reads.PIXELS)
                        ? new Suspect(last, Evidence.ITSELF)
                        : byFinishing()
                                .or(this::byOtherVertices)
                                .orElseGet(() -> new Omissions(implementation, script, finding, seen, this::isCured)
                                        .likeliest()));
    }

    private Optional<Suspect> bySwapping(int step) {
        Call call = script.calls().get(step);
        return Swap.of(call, implementation.gl(script)).stream()
                .filter(swap -> isCured(implementation.run(ScriptEdits.replacing(script, step, swap.apply(call)))))
                .findFirst()
                .map(swap -> new Suspect(step, swap.kind(), Optional.of(swap)));
    }

    /** A port that batches draws may let a later call overtake them. That call is the first before which a glFinish is too early to help. */
    private Optional<Suspect> byFinishing() {
        Call finish = new Call(EntryPoint.of(Command.FINISH).get(0).signature(), List.of());
        IntPredicate cures = before -> {
            List<Call> calls = new ArrayList<>(script.calls());
            calls.add(before, finish);
            return isCured(implementation.run(script.with(calls)));
        };
        return IntStream.range(0, script.isAboutEgl() ? 0 : last - 1)
                .filter(step -> script.calls().get(step).isGl(Command::draws) && cures.test(step + 1))
                .mapToObj(draw -> new Suspect(
                        IntStream.range(draw + 1, last)
                                .filter(step -> !cures.test(step + 1))
                                .findFirst()
                                .orElse(draw),
                        Evidence.FINISH))
                .findFirst();
    }

    /** Cases do not go round such a bug, since one call does not tell whether it may be written so. */
    private Optional<Suspect> byOtherVertices() {
        return IntStream.range(0, finding.symptom() == Symptom.PICTURE ? last : 0)
                .filter(step -> VertexForms.of(script.calls().get(step), script, implementation.gl(script))
                        .filter(other -> isCured(implementation.run(ScriptEdits.replacing(script, step, other))))
                        .isPresent())
                .mapToObj(step -> new Suspect(step, Evidence.OTHER_FORM))
                .findFirst();
    }

    private boolean isCured(Execution execution) {
        Judgement judgement = execution.judgement();
        boolean survived = execution
                        .script()
                        .filter(ran ->
                                ran.calls().size() == execution.observations().size())
                        .isPresent()
                && !judgement.status().isFatal();
        if (!survived || finding.symptom().isFatal()) {
            return survived;
        }
        return judgement.lostAt().isEmpty()
                && judgement.ending() == Status.PASS
                && judgement.faults().stream()
                        .noneMatch(fault -> fault.kind().compareTo(finding.kind()) <= 0
                                && !fault.rule().equals(Contract.POSITION));
    }

    private Culprit culprit(Suspect suspect, String allowed) {
        Call call = script.calls().get(suspect.step());
        boolean knowsExtensions = seen.size() > last && !script.isAboutEgl();
        return new Culprit(
                new Blame(
                        call.name(),
                        CallFeatures.of(call),
                        suspect.evidence(),
                        finding.symptom(),
                        ruleFor(call).id(),
                        allowed,
                        context(suspect.step(), false),
                        context(suspect.step(), true),
                        knowsExtensions,
                        knowsExtensions ? extensions() : List.of()),
                Optional.of(call),
                suspect.cure());
    }

    /** A case names the topic that it set out to show, which the reduced script may have nothing left of. */
    private Rule ruleFor(Call call) {
        Rule given = finding.rule();
        boolean knowsBetter =
                LastWrites.isGeneral(given) || (PictureTopics.isTopic(given.id()) && !PictureTopics.isCommon(call));
        return finding.symptom() == Symptom.PICTURE && knowsBetter
                ? PictureTopics.ruleOf(call).orElse(given)
                : given;
    }

    private List<String> context(int blamed, boolean common) {
        return IntStream.rangeClosed(0, last)
                .filter(step ->
                        step != blamed && PictureTopics.isCommon(script.calls().get(step)) == common)
                .mapToObj(step -> CallFeatures.of(script.calls().get(step)))
                .map(feature -> common ? CallFeatures.coarse(feature) : feature)
                .distinct()
                .toList();
    }

    /** One is needed if the judge would allow something else of an implementation without it. */
    private List<String> extensions() {
        DeviceCapabilities gl = implementation.gl(script);
        Function<DeviceCapabilities, List<String>> allowed =
                capabilities -> implementation.judge(capabilities, script, seen).faults().stream()
                        .map(fault -> fault.step() + " " + fault.expected())
                        .toList();
        List<String> withAll = allowed.apply(gl);
        boolean needsAny = !allowed.apply(gl.without(gl.extensions())).equals(withAll);
        return gl.extensions().stream()
                .filter(extension -> finding.rule().extension().equals(Optional.of(extension))
                        || (needsAny
                                && !allowed.apply(gl.without(Set.of(extension))).equals(withAll)))
                .map(Extension::glName)
                .toList();
    }
}
