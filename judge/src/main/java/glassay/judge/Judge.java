package glassay.judge;

import static glassay.binding.Contract.EXCEPTION_ALONE;
import static glassay.binding.Contract.NO_EXCEPTION;
import static glassay.binding.Contract.POSITION;
import static glassay.binding.Contract.SEVERAL_EXCEPTIONS;
import static glassay.rule.Document.*;

import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.Token;
import glassay.api.Version;
import glassay.binding.Contract;
import glassay.binding.ExceptionClause;
import glassay.binding.Invocation;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.KnownImages;
import glassay.judge.picture.LastWrites;
import glassay.judge.picture.PictureJudge;
import glassay.judge.picture.Tile;
import glassay.judge.picture.UncertainPixelTracker;
import glassay.model.Model;
import glassay.model.base.OtherExtensions;
import glassay.model.pixel.Picture;
import glassay.outcome.Answer;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.rewrite.Es10Subset;
import glassay.script.text.ScriptText;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.token.GlError;
import java.nio.Buffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges one script. For each call it looks for the allowed outcome that the implementation took, and makes the model
 * take it too. It stops once it can no longer know the implementation's state.
 */
public final class Judge extends ScriptJudge {
    public static final Rule SURVIVES = Rule.required(
            "process.survives",
            "No call ends the process or fails to return: bad arguments give an error, an exception or an unspecified result.",
            ES.section("2.1.1 and 2.5")
                    .inferred(
                            "The text forbids termination only for some bad values, and has an error ignore its command; JSR 239 has the binding throw where the engine could touch invalid memory."));
    static final Rule BOUNDS = Rule.required(
            "output.bounds",
            "A call writes only its results, from the offset or position on, and never to its inputs.",
            ES.section("6.1.1")
                    .inferred(
                            "A query places only its values, and JSR 239 measures the room for them from the offset or position."));
    public static final Rule IGNORED = Rule.required(
            "error.ignored",
            "A command that gives an error other than GL_OUT_OF_MEMORY changes no state and writes nothing.",
            ES.section("2.5"));
    static final Rule SEVERAL_ERRORS = Rule.allowing(
                    "error.several",
                    "Where several errors apply to one call, any of them may be given.",
                    ES.section("2.5").inferred("The text sets no order among the errors of one call."))
            .settles("several-errors");

    private final List<Tile> tiles;
    private final Model model;
    private final boolean es10;
    private final Map<String, Integer> names;
    private final Map<Integer, Buffer> pointers = new HashMap<>();

    private final QueryHistory precedents = new QueryHistory();

    /** It is kept only for a script without tiles, since a tile names its own rule. */
    private final UncertainPixelTracker open;

    private final LastWrites writes;

    private Judge(DeviceCapabilities profile, Script script, ImageComparison images, List<Tile> tiles) {
        this(script, new ContextState(profile), new HashMap<>(), new KnownImages(images), tiles);
    }

    /** The judge of one context among several, which have the symbolic names and the images in common. */
    Judge(Script script, ContextState state, Map<String, Integer> names, KnownImages images) {
        this(script, state, names, images, List.of());
    }

    private Judge(Script script, ContextState state, Map<String, Integer> names, KnownImages images, List<Tile> tiles) {
        super(script);
        this.tiles = tiles;
        this.names = names;
        this.es10 = state.profile().esVersion() == Version.ES10;
        Decisions decisions = Decisions.remembered();
        this.model = new Model(state, decisions, images.renderer(state, decisions));
        this.open = new UncertainPixelTracker(state, images.marks);
        this.writes = images.writes;
    }

    /** The verdict on one call alone. Other contexts may have been at work since the last. */
    Judgement judgeAlone(int index, Observation seen) {
        findings.clear();
        otherwise = Status.PASS;
        note = "";
        precedents.forget();
        step = index;
        judge(call(), seen);
        return judgement();
    }

    /** Judges as many calls as there are observations. */
    public static Judgement judge(DeviceCapabilities profile, Script script, List<Observation> observations) {
        return judge(profile, script, observations, ImageComparison.ENVELOPE, List.of());
    }

    /** The same, with a choice of what pictures are held to, and with the tiles of the one that the last call reads. */
    public static Judgement judge(
            DeviceCapabilities profile,
            Script script,
            List<Observation> observations,
            ImageComparison images,
            List<Tile> tiles) {
        return new Judge(profile, script, images, tiles).judge(observations);
    }

    /** What each call might have done and what it did, by its index, as far as they can be judged. */
    public static Map<Integer, CallReport> accounts(
            DeviceCapabilities profile, Script script, List<Observation> observations, ImageComparison images) {
        Map<Integer, CallReport> accounts = new TreeMap<>();
        Judge judge = new Judge(profile, script, images, List.of());
        judge.accounts = accounts;
        judge.judge(observations);
        return accounts;
    }

    private Judgement judge(List<Observation> observations) {
        for (; step < observations.size() && !stopped; step++) {
            judge(call(), observations.get(step));
        }
        return judgement();
    }

    private void judge(Call call, Observation seen) {
        if (es10 && !Es10Subset.has(call)) {
            stop(Status.UNSUPPORTED, Es10Subset.whyNot(call));
            // A query changes nothing that the model follows, unless its error is still held.
            stopped = !EntryPoint.of(call.signature()).command().isQuery() || script.errors() == Script.Errors.HELD;
            return;
        }
        if (StuckErrorFlag.showsIn(seen)) {
            judge(call, StuckErrorFlag.without(seen));
            findings.add(StuckErrorFlag.finding(step, call, seen));
            stopped = true;
            return;
        }
        if (seen.thrown()
                .filter(thrown -> thrown.isA(NoSuchMethodException.class))
                .isPresent()) {
            Declarations.missing(model.state().profile(), step, call).ifPresent(findings::add);
            stop(Status.UNSUPPORTED, "the implementation's GL has no " + call.signature());
            return;
        }
        @Nullable Object[] arguments = call.materialize(names);
        Invocation invocation = new Invocation(EntryPoint.of(call.signature()), arguments, model.state());
        ObservedGlCall evidence = new ObservedGlCall(call, invocation, seen, names);
        call.define(seen, names);
        invocation.entry().slots().stream()
                .filter(slot -> slot.parameter().role() == Parameter.Role.POINTER)
                .forEach(slot -> {
                    if (arguments[slot.index()] instanceof Buffer buffer) {
                        pointers.put(step, buffer);
                    }
                });
        exercise(SURVIVES);
        exercise(Declarations.METHODS);
        if (!call.memories().isEmpty()) {
            exercise(POSITION);
            evidence.movedBuffer().ifPresent(moved -> fail(POSITION, "the position and limit unchanged", moved));
        }
        List<ExceptionClause> breaches = Contract.checkOnAnyReading(invocation);
        account(() -> CallReport.of(
                call, seen, breaches, () -> model.outcomes(invocation.request()), () -> evidence.reply(pointers)));
        Optional<ExceptionClause> binding = breaches.stream()
                .filter(breach -> breach.rule().strength() == Strength.REQUIRE)
                .findFirst();
        exerciseContract(breaches);
        if (seen.thrown().isPresent()) {
            judgeException(invocation, breaches, seen, evidence);
        } else if (binding.isPresent()) {
            fail(
                    binding.get().rule(),
                    OutcomeText.allowed(breaches, List.of(), Reply.NONE),
                    seen.errors().isEmpty()
                            ? "no exception"
                            : "no exception, and " + OutcomeText.observed(seen, Answer.NONE, Reply.NONE));
            lostUnless(invocation, !seen.errors().isEmpty(), seen);
        } else if (breaches.stream().anyMatch(breach -> breach.rule().strength() == Strength.UNDEFINED)) {
            undefined(breaches.get(0).rule());
        } else {
            breaches.forEach(breach -> report(
                    breach.rule().strength() == Strength.TOLERATE ? Finding.Kind.WARNING : Finding.Kind.CHOICE,
                    breach.rule(),
                    OutcomeText.allowed(breaches, List.of(), Reply.NONE),
                    "no exception"));
            judgeOutcome(invocation, seen, evidence);
        }
    }

    /** A clause counts as tested only by a call that meets no other. */
    private void exerciseContract(List<ExceptionClause> breaches) {
        if (breaches.size() <= 1) {
            exercise(breaches.isEmpty() ? NO_EXCEPTION : breaches.get(0).rule());
        } else if (breaches.stream().map(ExceptionClause::kind).distinct().count() > 1) {
            exercise(SEVERAL_EXCEPTIONS);
        }
    }

    private void judgeException(
            Invocation invocation, List<ExceptionClause> breaches, Observation seen, ObservedGlCall evidence) {
        Observation.Thrown thrown = seen.thrown().orElseThrow();
        String observed = OutcomeText.observed(seen, Answer.NONE, Reply.NONE);
        Optional<ExceptionClause> met = breaches.stream()
                .filter(breach ->
                        thrown.isA(breach.kind().type()) || breach.rule().strength() == Strength.UNDEFINED)
                .findFirst();
        if (met.isEmpty()) {
            boolean guarded = invocation.entry().command().extension().isPresent()
                    && thrown.isA(UnsupportedOperationException.class);
            fail(
                    !breaches.isEmpty() ? breaches.get(0).rule() : guarded ? Contract.EXTENSION : NO_EXCEPTION,
                    breaches.isEmpty() ? "no exception" : OutcomeText.allowed(breaches, List.of(), Reply.NONE),
                    observed);
            // An exception that no check threw may have come from the middle of the work.
            lostUnless(invocation, false, seen);
            return;
        }
        if (breaches.stream().map(ExceptionClause::kind).distinct().count() > 1) {
            report(
                    Finding.Kind.CHOICE,
                    SEVERAL_EXCEPTIONS,
                    OutcomeText.allowed(breaches, List.of(), Reply.NONE),
                    thrown.types().get(0));
        } else if (met.get().rule().strength() == Strength.ALLOW) {
            report(
                    Finding.Kind.CHOICE,
                    met.get().rule(),
                    "an exception or none",
                    thrown.types().get(0));
        }
        exercise(EXCEPTION_ALONE);
        if (!seen.errors().isEmpty()) {
            fail(EXCEPTION_ALONE, "the exception and no GL error", observed);
            recordErrors(seen);
        }
        evidence.strayWrite(Optional.empty()).ifPresent(write -> fail(EXCEPTION_ALONE, "nothing written", write));
        precedents.refused(step, call(), EXCEPTION_ALONE);
    }

    private void judgeOutcome(Invocation invocation, Observation seen, ObservedGlCall evidence) {
        Request request = invocation.request();
        Outcomes outcomes = model.outcomes(request);
        outcomes.allowed().forEach(outcome -> exercise(outcome.rule()));
        outcomes.alsoTested().forEach(this::exercise);
        if (outcomes.unconstrained()) {
            recordErrors(seen);
            if (!request.command().isQuery()) {
                undefined(outcomes.first().rule());
            }
            return;
        }
        Optional<String> other =
                outcomes.allowed().stream().allMatch(outcome -> outcome.error().isPresent())
                        ? OtherExtensions.allowing(model.state().profile(), request)
                        : Optional.empty();
        if (other.isPresent()) {
            stop(
                    Status.UNSUPPORTED,
                    other.get() + ", which is outside the model, gives call " + (step + 1) + " a meaning");
            return;
        }
        Reply reply = evidence.reply(pointers);
        List<Outcome> matches = outcomes.allowed().stream()
                .filter(outcome -> matches(outcome, outcomes, seen, reply, evidence))
                .toList();
        if (matches.isEmpty()) {
            mismatch(invocation, outcomes, seen, reply, evidence);
        } else if (script.errors() == Script.Errors.HELD
                && matches.stream()
                                .map(outcome -> outcome.error().isPresent())
                                .distinct()
                                .count()
                        > 1) {
            stop(
                    Status.INCONCLUSIVE,
                    "with errors held, it cannot be told whether call " + (step + 1) + " was accepted");
        } else {
            follow(request, outcomes, matches, seen, reply, evidence);
        }
    }

    private boolean matches(Outcome outcome, Outcomes all, Observation seen, Reply reply, ObservedGlCall evidence) {
        if (outcome.error().isEmpty()) {
            return seen.errors().isEmpty() && outcome.answer().admits(reply);
        }
        if (script.errors() == Script.Errors.HELD) {
            return outcome.standing() != Legality.UNDEFINED
                    && outcome.answer().admits(reply)
                    && evidence.strayWrite(Optional.empty()).isEmpty();
        }
        return seen.errors().contains(outcome.error().get().code())
                && seen.errors().stream()
                        .allMatch(code -> errorsOf(all.allowed()).anyMatch(error -> error.code() == code))
                && outcome.answer().admits(reply);
    }

    private void follow(
            Request request,
            Outcomes outcomes,
            List<Outcome> matches,
            Observation seen,
            Reply reply,
            ObservedGlCall evidence) {
        Outcome taken = matches.get(0);
        boolean refused = taken.error().isPresent();
        if (taken.answer() instanceof Picture picture && taken.rule().strength() != Strength.ALLOW) {
            judgePicture(picture, reply);
        } else if (taken.standing() == Legality.TOLERATED || taken.rule().strength() == Strength.ALLOW) {
            report(
                    taken.standing() == Legality.TOLERATED ? Finding.Kind.WARNING : Finding.Kind.CHOICE,
                    taken.rule(),
                    OutcomeText.allowed(List.of(), outcomes.allowed(), reply),
                    OutcomeText.observed(seen, taken.answer(), reply));
        }
        if (refused && errorsOf(outcomes.allowed()).count() > 1) {
            exercise(SEVERAL_ERRORS);
        }
        exercise(refused ? IGNORED : BOUNDS);
        evidence.strayWrite(
                        refused ? Optional.empty() : Optional.of(taken.answer().preferred()))
                .ifPresent(write -> fail(
                        refused ? IGNORED : BOUNDS, refused ? "nothing written" : "only the results written", write));
        if (taken.standing() == Legality.UNDEFINED) {
            stop(
                    Status.INCONCLUSIVE,
                    "the state is undefined after call " + (step + 1) + " ("
                            + taken.rule().id() + ")");
            return;
        }
        if (taken.standing() == Legality.DECLINED) {
            otherwise = Status.UNSUPPORTED;
            note = "the implementation legally declined call " + (step + 1) + " ("
                    + taken.rule().id() + ")";
        }
        try {
            taken.effect().run();
        } catch (OutOfMemoryError tooLarge) {
            stop(Status.INCONCLUSIVE, "call " + (step + 1) + " was accepted, and its store is too large to follow");
            return;
        }
        taken.answer().follow(reply);
        writes.follow(model.state(), request.command(), refused);
        if (taken.answer() instanceof Picture && tiles.isEmpty()) {
            exercise(writes.ofRead(model.state()));
        }
        if (!refused && tiles.isEmpty()) {
            open.follow(request);
        }
        if (refused) {
            precedents.refused(step, call(), IGNORED);
            if (script.errors() == Script.Errors.HELD) {
                model.errors().record(errorsOf(matches).toList());
            }
            recordErrors(seen);
        } else if (!request.command().isQuery()) {
            precedents.changed(request);
        } else {
            exercise(QueryHistory.SAME_ANSWER);
            precedents.answered(step, request, reply).ifPresent(earlier -> {
                String expected = OutcomeText.observed(seen, taken.answer(), earlier.answer());
                String observed = OutcomeText.observed(seen, taken.answer(), reply);
                earlier.since()
                        .ifPresentOrElse(
                                refusal -> blame(refusal, expected, observed),
                                () -> fail(
                                        QueryHistory.SAME_ANSWER,
                                        expected + ", as in call " + (earlier.step() + 1),
                                        observed));
            });
        }
    }

    /** The current query shows that a refused call has changed something. */
    private void blame(QueryHistory.Refusal refusal, String expected, String observed) {
        findings.add(Finding.of(
                        Finding.Kind.FAILURE,
                        refusal.rule(),
                        refusal.step(),
                        script.calls().get(refusal.step()),
                        ScriptText.of(call()) + " still gives " + expected,
                        "it gives " + observed)
                .shownAt(step));
        stopped = true;
    }

    private void mismatch(
            Invocation invocation, Outcomes outcomes, Observation seen, Reply reply, ObservedGlCall evidence) {
        Optional<Outcome> success = outcomes.allowed().stream()
                .filter(outcome -> outcome.error().isEmpty())
                .findFirst();

        Outcome nearest = seen.errors().isEmpty() ? success.orElse(outcomes.first()) : outcomes.first();
        String expected = OutcomeText.allowed(List.of(), outcomes.allowed(), reply);
        boolean unwritten = seen.errors().isEmpty()
                && reply.words().length > 0
                && evidence.strayWrite(Optional.empty()).isEmpty();
        String observed = OutcomeText.observed(seen, nearest.answer(), reply)
                + (unwritten && nearest.error().isEmpty() ? ", as before the call" : "");
        Optional<QueryHistory.Refusal> refusal =
                precedents.of(invocation.request()).flatMap(QueryHistory.Precedent::since);
        if (refusal.isPresent() && seen.errors().isEmpty()) {
            blame(refusal.get(), expected, observed);
            return;
        } else if (seen.errors().isEmpty()
                && nearest.answer() instanceof Picture picture
                && picture.keepsPadding(reply)) {
            judgePicture(picture, reply);
        } else {
            Optional<Rule> closer = seen.errors().isEmpty() ? nearest.answer().explanation(reply) : Optional.empty();
            fail(closer.orElse(nearest.rule()), expected, observed);
        }
        lostUnless(invocation, !seen.errors().isEmpty(), seen);
    }

    private void judgePicture(Picture picture, Reply reply) {
        List<Tile> shown = step == script.calls().size() - 1 ? tiles : List.of();
        PictureJudge judge = new PictureJudge(picture, reply, shown, open.ofRead(writes.ofRead(model.state())));
        findings.addAll(judge.findings(step, call()));
        judge.excuse().ifPresent(rule -> {
            stop(
                    Status.INCONCLUSIVE,
                    "the model cannot follow the picture of call " + (step + 1) + " (" + rule.id() + ")");
            // The state is still known, so any later call can be judged.
            stopped = step == script.calls().size() - 1;
        });
        shown.forEach(tile -> exercise(tile.rule()));
        judge.blindness()
                .map(reason -> "the picture of call " + (step + 1) + " proves too little: " + reason)
                .ifPresent(
                        otherwise == Status.PASS ? reason -> leaveOpen(Status.INCONCLUSIVE, reason) : this::withhold);
    }

    /** After a wrong call, goes on only if it is known to have changed nothing. */
    private void lostUnless(Invocation invocation, boolean ignored, Observation seen) {
        recordErrors(seen);
        boolean generates = invocation.entry().slots().stream()
                .anyMatch(slot -> slot.parameter().role() == Parameter.Role.OUTPUT
                        && slot.parameter().count() == Parameter.BY_N);
        stopped |= generates || !(ignored || invocation.entry().command().isQuery());
    }

    private void recordErrors(Observation seen) {
        List<GlError> errors = seen.errors().stream()
                .flatMap(code -> Token.decode(GlError.class, code).stream())
                .toList();
        if (!errors.isEmpty()) {
            model.errors().record(errors);
        }
    }

    private static Stream<GlError> errorsOf(List<Outcome> outcomes) {
        return outcomes.stream().flatMap(outcome -> outcome.error().stream()).distinct();
    }

    private void fail(Rule rule, String expected, String observed) {
        report(Finding.Kind.FAILURE, rule, expected, observed);
    }
}
