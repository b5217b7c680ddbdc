package glassay.judge;

import static glassay.rule.Document.*;

import glassay.api.EntryPoint;
import glassay.api.ErrorCode;
import glassay.api.Token;
import glassay.api.Version;
import glassay.binding.Contract;
import glassay.binding.ExceptionClause;
import glassay.binding.Invocation;
import glassay.engine.Reply;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.picture.KnownImages;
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
import glassay.script.rewrite.Es10Subset;
import glassay.script.rewrite.FixedPointForm;
import glassay.script.text.ScriptText;
import glassay.state.ContextState;
import glassay.state.token.GlError;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges the calls of one GL context. After a wrong call it goes on only if it still knows the implementation's state. */
final class GlJudge extends CallJudge<ObservedGlCall> {
    static final Rule BOUNDS = Rule.required(
            "output.bounds",
            "A call writes only its results, from the offset or position on, and never to its inputs.",
            ES.section("6.1.1")
                    .inferred(
                            "A query places only its values, and JSR 239 measures the room for them from the offset or position."));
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
    private final QueryHistory history = new QueryHistory();
    private final KnownImages images;

    /** It is kept only for a script without tiles, since a tile names its own rule. */
    private final UncertainPixelTracker uncertain;

    /** The contexts of one script have the symbolic names and the images in common. */
    GlJudge(ContextState state, Map<String, Integer> names, KnownImages images, List<Tile> tiles) {
        super(new ApiRules("GL", Contract.NO_EXCEPTION, Contract.EXCEPTION_ALONE, Judge.IGNORED, BOUNDS));
        this.tiles = tiles;
        this.names = names;
        this.es10 = state.capabilities().esVersion() == Version.ES10;
        Decisions decisions = Decisions.remembered();
        this.model = new Model(state, decisions, images.renderer(state, decisions));
        this.uncertain = new UncertainPixelTracker(state, images.uncertain);
        this.images = images;
    }

    /** The verdict on the log's current call alone. Other contexts may have been at work since the last. */
    Judgement judgeAlone(JudgeLog log, Observation seen) {
        JudgeLog own = log.fork();
        forgetAnswers();
        judge(own, seen);
        return own.judgement();
    }

    void forgetAnswers() {
        history.forget();
    }

    UncertainPixelTracker uncertain() {
        return uncertain;
    }

    @Override
    void judge(JudgeLog log, Observation seen) {
        Call call = log.call();
        EntryPoint entry = EntryPoint.of(call.signature());
        if (es10 && !Es10Subset.has(call)) {
            log.stop(Status.UNSUPPORTED, Es10Subset.whyNot(call));
            // A query changes nothing that the model follows, unless its error is still held.
            log.stopped = !entry.command().isQuery() || log.holdsErrors();
        } else if (model.state().capabilities().isCommonLite() && FixedPointForm.needsCommon(call)) {
            log.stop(Status.UNSUPPORTED, FixedPointForm.whyNot(call));
        } else if (StuckErrorFlag.showsIn(seen)) {
            judge(log, StuckErrorFlag.without(seen));
            log.add(StuckErrorFlag.finding(log, seen));
            log.stopped = true;
        } else if (!lacksMethod(log, seen, () -> model.state().capabilities().promises(entry))) {
            @Nullable Object[] arguments = call.materialize(names, log.variables);
            ObservedGlCall observed = new ObservedGlCall(
                    call, seen, new Invocation(entry, arguments, model.state()), model, names, pointers);
            log.exercise(Declarations.METHODS);
            if (observed.hasMemory()) {
                call.define(seen, names);
                if (log.keepsPointers && entry.command().setsPointer()) {
                    pointers.put(log.step, (Buffer) Objects.requireNonNull(arguments[arguments.length - 1]));
                }
                log.exercise(Contract.POSITION);
                observed.movedBuffer()
                        .ifPresent(moved -> log.fail(Contract.POSITION, "the position and limit unchanged", moved));
            }
            log.beforeEffect.accept(observed);
            judgeCall(log, observed);
        }
    }

    @Override
    void judgeException(JudgeLog log, ObservedGlCall call, ExceptionClause met) {
        String type = call.seen.thrown().orElseThrow().types().get(0);
        if (call.mayThrowSeveral()) {
            log.add(Finding.Kind.CHOICE, Contract.SEVERAL_EXCEPTIONS, call.allowedExceptions(), type);
        } else if (met.is(Strength.ALLOW)) {
            log.add(Finding.Kind.CHOICE, met.rule(), "an exception or none", type);
        }
        if (!call.seen.errors().isEmpty()) {
            log.fail(Contract.EXCEPTION_ALONE, "the exception and no GL error", call.observed(Answer.NONE, Reply.NONE));
            recordErrors(call.seen);
        }
        call.strayWrite(Optional.empty())
                .ifPresent(write -> log.fail(Contract.EXCEPTION_ALONE, "nothing written", write));
        history.refused(log.step, call.call, Contract.EXCEPTION_ALONE);
    }

    @Override
    void judgeWrongException(JudgeLog log, ObservedGlCall call) {
        String observed = call.observed(Answer.NONE, Reply.NONE);
        if (call.clauses.isEmpty()) {
            boolean guarded =
                    call.command().extension().isPresent() && call.seen.threw(UnsupportedOperationException.class);
            log.fail(guarded ? Contract.EXTENSION : Contract.NO_EXCEPTION, "no exception", observed);
        } else {
            log.fail(call.clauses.get(0).rule(), call.allowedExceptions(), observed);
        }
        // An exception that no check threw may have come from the middle of the work.
        stopUnless(log, call, false);
    }

    @Override
    void judgeMissingException(JudgeLog log, ObservedGlCall call, ExceptionClause required) {
        boolean refused = !call.seen.errors().isEmpty();
        log.fail(
                required.rule(),
                call.allowedExceptions(),
                refused ? "no exception, and " + call.observed(Answer.NONE, Reply.NONE) : "no exception");
        stopUnless(log, call, refused);
    }

    @Override
    void judgeUnusedClause(JudgeLog log, ObservedGlCall call, ExceptionClause clause) {
        log.add(
                clause.is(Strength.TOLERATE) ? Finding.Kind.WARNING : Finding.Kind.CHOICE,
                clause.rule(),
                call.allowedExceptions(),
                "no exception");
    }

    @Override
    boolean leavesModel(JudgeLog log, ObservedGlCall call, Outcomes outcomes) {
        if (outcomes.unconstrained()) {
            recordErrors(call.seen);
            if (!call.command().isQuery()) {
                log.undefined(outcomes.first().rule());
            }
            return true;
        }
        Optional<String> other = outcomes.success().isEmpty()
                ? OtherExtensions.allowing(model.state().capabilities(), call.request())
                : Optional.empty();
        if (other.isPresent()) {
            log.stop(
                    Status.UNSUPPORTED,
                    other.get() + ", which is outside the model, gives " + log.place() + " a meaning");
        } else if (log.holdsErrors()
                && matches(log, call, outcomes).stream()
                                .map(outcome -> outcome.error().isPresent())
                                .distinct()
                                .count()
                        > 1) {
            log.stop(
                    Status.INCONCLUSIVE,
                    "with errors held, it cannot be told whether " + log.place() + " was accepted");
        }
        return log.stopped;
    }

    @Override
    List<Outcome> matches(JudgeLog log, ObservedGlCall call, Outcomes outcomes) {
        List<Outcome> matches = new ArrayList<>(1);
        for (Outcome outcome : outcomes.allowed()) {
            if (hasErrorsOf(outcome, log, call, outcomes) && outcome.answer().admits(call.reply())) {
                matches.add(outcome);
            }
        }
        return matches;
    }

    private static boolean hasErrorsOf(Outcome outcome, JudgeLog log, ObservedGlCall call, Outcomes outcomes) {
        List<Integer> errors = call.seen.errors();
        if (outcome.error().isEmpty()) {
            return errors.isEmpty();
        } else if (log.holdsErrors()) {
            return outcome.legality() != Legality.UNDEFINED
                    && call.strayWrite(Optional.empty()).isEmpty();
        }
        return errors.contains(outcome.error().get().code())
                && errorsOf(outcomes.allowed()).map(ErrorCode::code).toList().containsAll(errors);
    }

    @Override
    void judgeTaken(JudgeLog log, ObservedGlCall call, Outcomes outcomes, Outcome taken) {
        if (taken.answer() instanceof Picture picture && taken.rule().strength() != Strength.ALLOW) {
            judgePicture(log, picture, call.reply());
        } else {
            super.judgeTaken(log, call, outcomes, taken);
        }
    }

    @Override
    void follow(JudgeLog log, ObservedGlCall call, Outcomes outcomes, List<Outcome> matches) {
        Outcome taken = matches.get(0);
        boolean refused = taken.error().isPresent();
        if (refused && errorsOf(outcomes.allowed()).count() > 1) {
            log.exercise(SEVERAL_ERRORS);
        }
        if (taken.legality() == Legality.UNDEFINED) {
            log.stop(Status.INCONCLUSIVE, "the state is undefined after " + log.place() + " (" + taken.rule() + ")");
            return;
        }
        if (taken.legality() == Legality.DECLINED) {
            log.otherwise = Status.UNSUPPORTED;
            log.note = "the implementation legally declined " + log.place() + " (" + taken.rule() + ")";
        }
        try {
            taken.take(call.reply());
        } catch (OutOfMemoryError tooLarge) {
            log.stop(Status.INCONCLUSIVE, log.place() + " was accepted, and its store is too large to follow");
            return;
        }
        images.writes.follow(model.state(), call.command(), refused ? Optional.of(Judge.IGNORED) : Optional.empty());
        if (taken.answer() instanceof Picture && tiles.isEmpty()) {
            log.exercise(images.writes.ofRead(model.state()));
        }
        if (refused) {
            history.refused(log.step, call.call, Judge.IGNORED);
            if (log.holdsErrors()) {
                model.errors().record(errorsOf(matches).toList());
            }
            recordErrors(call.seen);
            return;
        }
        if (tiles.isEmpty() && images.followsDrawsOf(model.state())) {
            uncertain.follow(call.request());
        }
        if (call.command().isQuery()) {
            compareWithEarlierAnswer(log, call, taken.answer());
        } else {
            history.changed(call.request());
        }
    }

    private void compareWithEarlierAnswer(JudgeLog log, ObservedGlCall call, Answer answer) {
        log.exercise(QueryHistory.SAME_ANSWER);
        history.answered(log.step, call.request(), call.reply()).ifPresent(earlier -> {
            String expected = call.observed(answer, earlier.answer());
            earlier.since()
                    .ifPresentOrElse(
                            refusal -> blame(log, refusal, expected, call.observed(answer)),
                            () -> log.fail(
                                    QueryHistory.SAME_ANSWER,
                                    expected + ", as in call " + (earlier.step() + 1),
                                    call.observed(answer)));
        });
    }

    /** The current query shows that a refused call has changed something. */
    private static void blame(JudgeLog log, QueryHistory.Refusal refusal, String expected, String observed) {
        log.add(Finding.of(
                        Finding.Kind.FAILURE,
                        refusal.rule(),
                        refusal.step(),
                        refusal.call(),
                        ScriptText.of(log.call()) + " still gives " + expected,
                        "it gives " + observed)
                .as(Symptom.WRONG_REFUSAL)
                .shownAt(log.step));
        log.stopped = true;
    }

    @Override
    void mismatch(JudgeLog log, ObservedGlCall call, Outcomes outcomes) {
        boolean accepted = call.seen.errors().isEmpty();
        Outcome nearest = outcomes.success().filter(unused -> accepted).orElse(outcomes.first());
        Reply reply = call.reply();
        boolean unwritten = accepted
                && nearest.error().isEmpty()
                && reply.words().length > 0
                && call.strayWrite(Optional.empty()).isEmpty();
        String expected = call.allowed(outcomes);
        String observed = call.observed(nearest.answer()) + (unwritten ? ", as before the call" : "");
        Optional<QueryHistory.Refusal> refusal = history.of(call.request()).flatMap(QueryHistory.EarlierAnswer::since);
        if (accepted && refusal.isPresent()) {
            blame(log, refusal.get(), expected, observed);
            return;
        } else if (accepted && nearest.answer() instanceof Picture picture && picture.keepsPadding(reply)) {
            judgePicture(log, picture, reply);
        } else {
            Optional<Rule> closer = accepted ? nearest.answer().explanation(reply) : Optional.empty();
            log.fail(closer.orElse(nearest.rule()), expected, observed);
        }
        stopUnless(log, call, !accepted);
    }

    private void judgePicture(JudgeLog log, Picture picture, Reply reply) {
        log.hasJudgedPicture = true;
        List<Tile> shown = log.isAtLastCall() ? tiles : List.of();
        PictureJudge judge =
                new PictureJudge(picture, reply, shown, uncertain.ofRead(images.writes.ofRead(model.state())));
        judge.findings(log.step, log.call()).forEach(log::add);
        judge.inconclusiveRule().ifPresent(rule -> {
            log.leaveOpen(
                    Status.INCONCLUSIVE, "the model cannot follow the picture of " + log.place() + " (" + rule + ")");
            // The state is still known, so any later call can be judged.
            log.stopped = log.isAtLastCall();
        });
        shown.forEach(tile -> log.exercise(tile.rule()));
        // A picture may ask for a precision that Common-Lite does not promise.
        Status insensitive = model.state().capabilities().isCommonLite() ? Status.UNSUPPORTED : Status.INCONCLUSIVE;
        judge.whyInsensitive()
                .map(reason -> "the picture of " + log.place() + " proves too little: " + reason)
                .ifPresent(log.otherwise == Status.PASS ? reason -> log.leaveOpen(insensitive, reason) : log::withhold);
    }

    /** After a wrong call, goes on only if it is known to have changed nothing. */
    private void stopUnless(JudgeLog log, ObservedGlCall call, boolean ignored) {
        recordErrors(call.seen);
        log.stopped |=
                call.command().generatesNames() || !(ignored || call.command().isQuery());
    }

    private void recordErrors(Observation seen) {
        List<ErrorCode> errors = seen.errors().stream()
                .<ErrorCode>flatMap(code -> Token.decode(GlError.class, code).stream())
                .toList();
        if (!errors.isEmpty()) {
            model.errors().record(errors);
        }
    }

    private static Stream<ErrorCode> errorsOf(List<Outcome> outcomes) {
        return outcomes.stream().flatMap(outcome -> outcome.error().stream()).distinct();
    }
}
