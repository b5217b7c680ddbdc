package glassay.judge;

import static glassay.rule.Document.EGL;
import static glassay.rule.Document.JSR_EGL;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.api.ErrorCode;
import glassay.binding.ExceptionClause;
import glassay.egl.model.Configs;
import glassay.egl.model.Contexts;
import glassay.egl.model.EglModel;
import glassay.egl.model.GlEffects;
import glassay.egl.model.LaterTokens;
import glassay.egl.model.SharedObjectRaces;
import glassay.egl.model.WaitAndSwap;
import glassay.egl.model.Windows;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglCapabilities;
import glassay.egl.state.EglThread;
import glassay.egl.state.RenderingContext;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.KnownImages;
import glassay.outcome.Constrained;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the calls of a script about EGL. It hands each GL call to a judge of the context that is current. */
final class EglJudge extends CallJudge<ObservedEglCall> {
    static final Rule NO_EXCEPTION = Rule.required(
            "egl.exception.none",
            "An EGL call that meets no exception clause reaches the engine.",
            JSR_EGL.section("EGL10 and EGL11")
                    .inferred(
                            "The exception clauses are normative, so a call that meets none has no ground to throw."));
    static final Rule INTACT = Rule.required(
            "egl.exception.intact",
            "An EGL call that throws sets no error and writes nothing.",
            JSR_EGL.section("EGL10")
                    .inferred("A method that throws leaves the engine intact, so the call has not reached it."));
    static final Rule OUTPUT = Rule.required(
            "egl.error.output",
            "An EGL call writes only its results, and nothing if it fails.",
            EGL.section("3.1")
                    .inferred(
                            "A failed function has no side effects where that is possible, and leaving its results unwritten always is."));
    static final Rule GET_GL =
            Rule.required("egl.context.gl", "getGL gives an object that implements GL10.", JSR_EGL.section("GL"));

    private final DisplayState display;
    private final EglModel model;
    private final KnownImages images;
    private final SharedObjectRaces races;
    private final PostedPixels posted = new PostedPixels();
    private final boolean sharesFramebuffers;
    private final Map<String, Integer> names = new LinkedHashMap<>(EglCalls.constants());
    private final Map<Integer, EglThread> threads = new HashMap<>();
    private final Map<RenderingContext, GlJudge> contexts = new HashMap<>();

    /** The names that were given before the display was last terminated. */
    private final Set<String> stale = new HashSet<>();

    private Optional<RenderingContext> glOwner = Optional.empty();
    private EglThread thread = thread(0);
    private boolean displayIsKnown;

    EglJudge(EglCapabilities capabilities, DeviceCapabilities gl, ImageComparison images, boolean sharesFramebuffers) {
        super(new ApiRules("EGL", NO_EXCEPTION, INTACT, OUTPUT, OUTPUT));
        this.sharesFramebuffers = sharesFramebuffers;
        this.display = new DisplayState(capabilities, gl);
        this.images = new KnownImages(images);
        this.races = new SharedObjectRaces(this.images);
        this.model = new EglModel(display, sharesFramebuffers, this.images);
    }

    @Override
    void judge(JudgeLog log, Observation seen) {
        Call call = log.call();
        posted.follow(
                call,
                seen,
                thread.current()
                        .filter(current -> current.read().isWindow()
                                && current.draw().equals(current.read())
                                && current.context()
                                        .gl()
                                        .get(StateTable.FRAMEBUFFER)
                                        .isEmpty())
                        .isPresent());
        if (call.signature().equals(EglCalls.READ_WINDOW)) {
            posted.judge(log, seen);
        } else if (call.signature().equals(EglCalls.ON_THREAD)) {
            thread = thread(call.word(0));
        } else if (call.signature().equals(EglCalls.GET_GL)) {
            judgeGetGl(log, seen);
        } else if (!call.isEgl()) {
            judgeGl(log, seen);
        } else if (!lacksMethod(log, seen, () -> true)) {
            judgeEgl(log, seen);
        }
    }

    private void judgeEgl(JudgeLog log, Observation seen) {
        Call call = log.call();
        ObservedEglCall observed =
                new ObservedEglCall(call, seen, request(log, seen), request -> model.outcomes(thread, request), names);
        call.handles().forEach(stale::remove);
        int[] handles = call.returnedHandle().isEmpty()
                ? observed.configs()
                : new int[] {seen.thrown().isPresent() ? EglRequest.NULL : seen.value()};
        for (int i = 0; i < call.handles().size(); i++) {
            names.put(call.handles().get(i), i < handles.length ? handles[i] : EglCalls.NO_CONFIG);
        }
        if (observed.clause(Strength.REQUIRE).isPresent() || knowsDisplayState(observed.request)) {
            judgeCall(log, observed);
        } else {
            log.stop(
                    Status.INCONCLUSIVE,
                    log.place() + " uses a display that earlier queries may have left initialised."
                            + " Put eglInitialize before it, or eglTerminate to ask about one that is not");
        }
    }

    /** The call as an engine would get it. */
    private EglRequest request(JudgeLog log, Observation seen) {
        Call call = log.call();
        EglCommand command = EglCommand.of(call.signature()).orElseThrow();
        boolean badConfig =
                log.holdsErrors() ? seen.value() <= 0 : seen.errors().contains(EglError.BAD_CONFIG.code());
        @Nullable Object[] values = call.materialize(names, log.variables);
        for (int i = 0; i < values.length; i++) {
            EglRole role = command.parameters().get(i);
            Argument argument = call.arguments().get(i);
            if (argument instanceof Argument.Configs room) {
                values[i] = IntStream.generate(() -> EglCalls.NO_CONFIG)
                        .limit(room.length())
                        .toArray();
            } else if (role.isHandle()
                    && Objects.equals(values[i], role == EglRole.CONFIG ? EglCalls.NO_CONFIG : EglRequest.NULL)) {
                // The call that was to give this handle gave none, so null is what a replay passes.
                values[i] = null;
            } else if (role == EglRole.CONFIG
                    && badConfig
                    && argument instanceof Argument.Name name
                    && stale.contains(name.id())) {
                // A config dies with its display (EGL 1.1 §3.4.2), but its handle may be given out again.
                values[i] = EglRequest.FOREIGN;
            }
            // An implementation cannot tell null from a constant of its own that is null.
            String constant = command == EglCommand.GET_DISPLAY ? EglCalls.DEFAULT_DISPLAY : role.none();
            if (values[i] == null && display.capabilities().nullConstants().contains(constant)) {
                values[i] = new Argument.Name(constant).resolve(names);
            }
        }
        return new EglRequest(command, Arrays.asList(values));
    }

    /** A display outlasts a script, so its state is known only from the script's own eglInitialize or eglTerminate on. */
    private boolean knowsDisplayState(EglRequest request) {
        EglCommand command = request.command();
        if (!command.parameters().contains(EglRole.DISPLAY) || request.number(EglRole.DISPLAY) == EglRequest.NONE) {
            return true;
        }
        displayIsKnown |= command == EglCommand.INITIALIZE || command == EglCommand.TERMINATE;
        return displayIsKnown;
    }

    @Override
    void judgeException(JudgeLog log, ObservedEglCall call, ExceptionClause met) {
        if (met.is(Strength.ALLOW)) {
            log.add(Finding.Kind.CHOICE, met.rule(), "an exception or none", call.allowedExceptions());
        }
        if (!call.isAnErrorCode()) {
            wrongErrorAfterSuccess(log, call);
        }
        call.strayWrite(Optional.empty())
                .or(() -> call.seen.errors().isEmpty() || !call.isAnErrorCode()
                        ? Optional.empty()
                        : Optional.of(call.observed()))
                .ifPresent(more -> log.fail(INTACT, "the exception alone", more));
    }

    @Override
    void judgeWrongException(JudgeLog log, ObservedEglCall call) {
        Optional<ExceptionClause> required = call.clause(Strength.REQUIRE);
        if (required.isPresent()) {
            judgeMissingException(log, call, required.get());
        } else if (call.request.command() == EglCommand.WAIT_NATIVE && call.seen.threw(RuntimeException.class)) {
            log.add(Finding.Kind.WARNING, WaitAndSwap.TARGET, "no exception", call.observed());
            log.undefined(WaitAndSwap.TARGET);
        } else {
            log.fail(NO_EXCEPTION, "no exception", call.observed());
            log.stopped = true;
        }
    }

    @Override
    void judgeMissingException(JudgeLog log, ObservedEglCall call, ExceptionClause required) {
        log.fail(required.rule(), call.allowedExceptions(), call.observed());
        log.stopped = true;
    }

    @Override
    boolean leavesModel(JudgeLog log, ObservedEglCall call, Outcomes outcomes) {
        boolean later = outcomes.success().isEmpty()
                && LaterTokens.mayGiveMeaning(display.capabilities(), call.request)
                && matches(log, call, outcomes).isEmpty();
        if (later) {
            log.leaveOpen(
                    Status.UNSUPPORTED,
                    "a later EGL or an extension, which is outside the model, may give " + log.place() + " a meaning");
            log.stopped = log.holdsErrors() || !call.request.command().isQuery();
        }
        return later;
    }

    @Override
    List<Outcome> matches(JudgeLog log, ObservedEglCall call, Outcomes outcomes) {
        Reply reply = call.reply();
        List<Outcome> fitting = outcomes.allowed().stream()
                .filter(outcome -> outcome.answer().admits(reply))
                .toList();
        List<Outcome> matches = fitting.stream()
                .filter(outcome -> log.holdsErrors() || errorOf(outcome).code() == call.error())
                .toList();
        if (matches.isEmpty() && !fitting.isEmpty() && fitting.get(0).error().isEmpty()) {
            wrongErrorAfterSuccess(log, call);
            return fitting;
        }
        return matches;
    }

    @Override
    void mismatch(JudgeLog log, ObservedEglCall call, Outcomes outcomes) {
        EglCommand command = call.request.command();
        // A list of configs is judged by their attributes. Where not even the id can be read, that is the fault.
        if (command.parameters().contains(EglRole.CONFIGS)
                && outcomes.success().isPresent()
                && display.capabilities().configs().stream()
                        .anyMatch(config -> !config.attributes().containsKey(ConfigAttribute.CONFIG_ID))) {
            log.add(log.failure(
                            Configs.VALUES,
                            "configs whose EGL_CONFIG_ID eglGetConfigAttrib gives",
                            "a config for which eglGetConfigAttrib fails or writes nothing")
                    .blaming(EglCommand.GET_CONFIG_ATTRIB.signature().name()));
            log.stopped = true;
            return;
        }
        log.fail(outcomes.first().rule(), call.allowed(outcomes), call.observed());
        boolean rightlyRefused = call.seen.value() == 0 && outcomes.success().isEmpty();
        log.stopped = log.holdsErrors() || !(command.isQuery() || rightlyRefused);
    }

    @Override
    void follow(JudgeLog log, ObservedEglCall call, Outcomes outcomes, List<Outcome> matches) {
        Outcome taken = matches.get(0);
        if (taken.legality() == Legality.DECLINED) {
            log.stop(Status.UNSUPPORTED, "the implementation declined " + log.place() + " (" + taken.rule() + ")");
            return;
        } else if (!canFollow(taken)) {
            log.undefined(taken.rule());
            return;
        }
        taken.take(call.reply());
        if (taken.error().isEmpty()) {
            switch (call.request.command()) {
                case TERMINATE -> stale.addAll(names.keySet());
                case WAIT_GL ->
                    thread.current()
                            .ifPresent(current -> races.finish(current.context().gl()));
                case SWAP_BUFFERS ->
                    log.exercise(taken.rule().equals(Windows.SWAP) ? Windows.SWAP : WaitAndSwap.SWAPPED);
                default -> {}
            }
        }
        thread.setErrors(
                log.holdsErrors()
                        ? matches.stream()
                                .filter(EglJudge::canFollow)
                                .map(EglJudge::errorOf)
                                .distinct()
                                .toList()
                        : List.of(EglError.SUCCESS));
    }

    private static boolean canFollow(Outcome outcome) {
        return outcome.legality() != Legality.UNDEFINED && !outcome.answer().equals(Constrained.UNKNOWN);
    }

    private static ErrorCode errorOf(Outcome outcome) {
        return outcome.error().orElse(EglError.SUCCESS);
    }

    /** The call itself was right, so judging goes on: a broken eglGetError must not hide every other fault. */
    private static void wrongErrorAfterSuccess(JudgeLog log, ObservedEglCall call) {
        if (!log.mentions(EglModel.LAST_ERROR)) {
            log.add(log.failure(EglModel.LAST_ERROR, "EGL_SUCCESS afterwards", EglNames.name(call.error()))
                    .blaming(EglCommand.GET_ERROR.signature().name()));
        }
    }

    private void judgeGetGl(JudgeLog log, Observation seen) {
        glOwner = display.context(((Argument.Name) log.call().arguments().get(0)).resolve(names));
        String observed = seen.value() != 0
                ? "a GL10"
                : seen.thrown().map(Object::toString).orElse("null or another object");
        log.exercise(GET_GL);
        log.describe(() -> glOwner.isPresent()
                ? CallReport.only("a GL10", Legality.LEGAL, GET_GL, observed)
                : CallReport.undefined(GET_GL, observed));
        if (glOwner.isPresent() && seen.value() == 0) {
            log.fail(GET_GL, "a GL10", observed);
            log.stopped = true;
        }
    }

    private void judgeGl(JudgeLog log, Observation seen) {
        Call call = log.call();
        Optional<EglThread.Current> current = thread.current();
        if (current.isEmpty() || !current.map(EglThread.Current::context).equals(glOwner)) {
            log.exercise(GlEffects.NOT_CURRENT);
            log.describe(() -> CallReport.undefined(GlEffects.NOT_CURRENT, CallReport.unjudged(call, seen)));
            log.undefined(GlEffects.NOT_CURRENT);
            return;
        }
        Command command = call.command().orElseThrow();
        int first = call.firstWord();
        ContextState gl = current.get().context().gl();
        GlJudge judge =
                contexts.computeIfAbsent(current.get().context(), unused -> new GlJudge(gl, names, images, List.of()));
        GlEffects.before(current.get(), images);
        if (seen.succeeded() && races.follow(gl, command, first)) {
            log.exercise(SharedObjectRaces.UNFINISHED);
        }
        Judgement judgement = judge.judgeAlone(log, seen);
        if (seen.succeeded()) {
            GlEffects.after(current.get(), command, images);
        }
        adopt(log, judgement, GlEffects.shownBy(command, first, display), seen);
    }

    /** Takes over the verdict on a GL call, which may put a rule of EGL to the test. */
    private void adopt(JudgeLog log, Judgement judgement, Optional<Rule> shown, Observation seen) {
        shown.ifPresent(log::exercise);
        judgement.exercised().values().forEach(rules -> rules.forEach(log::exercise));
        for (Finding finding : judgement.findings()) {
            // A wrong answer is put down to EGL. An exception or a GL error is the GL's own doing.
            boolean wrongAnswer = finding.kind() == Finding.Kind.FAILURE
                    && finding.rule().layer() == Layer.ENGINE
                    && seen.errors().isEmpty();
            log.add(wrongAnswer ? finding.under(shown.orElse(finding.rule())) : finding);
        }
        // A wrong answer may mean that objects or surfaces are not those of the model, so nothing more is known.
        log.stopped = judgement.status().isFailure() || judgement.lostAt().isPresent();
        if (!judgement.note().isEmpty()) {
            boolean open = judgement.status() == Status.INCONCLUSIVE || judgement.status() == Status.UNSUPPORTED;
            log.leaveOpen(open ? judgement.status() : log.otherwise, judgement.note());
        } else if (!log.stopped
                && shown.equals(Optional.of(Contexts.FRAMEBUFFERS))
                && !log.mentions(Contexts.FRAMEBUFFERS)) {
            log.add(
                    Finding.Kind.CHOICE,
                    Contexts.FRAMEBUFFERS,
                    "shared or not",
                    sharesFramebuffers ? "shared" : "not shared");
        }
    }

    private EglThread thread(int number) {
        return threads.computeIfAbsent(number, unused -> new EglThread());
    }
}
