package glassay.judge;

import static glassay.rule.Document.EGL;
import static glassay.rule.Document.JSR_EGL;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.api.EntryPoint;
import glassay.api.Signature;
import glassay.binding.ExceptionClause;
import glassay.egl.binding.EglContract;
import glassay.egl.model.Configs;
import glassay.egl.model.Contexts;
import glassay.egl.model.EglModel;
import glassay.egl.model.EglOutcome;
import glassay.egl.model.GlEffects;
import glassay.egl.model.LaterTokens;
import glassay.egl.model.SharedObjectRaces;
import glassay.egl.model.WaitAndSwap;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglCapabilities;
import glassay.egl.state.EglThread;
import glassay.egl.state.RenderingContext;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.KnownImages;
import glassay.outcome.Legality;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Argument;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges one script about EGL, as {@link Judge} does one about GL. It hands each GL call to a judge of the context that
 * is current.
 */
public final class EglJudge extends ScriptJudge {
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
    private final boolean sharesFramebuffers;
    private final Map<String, Integer> names = new LinkedHashMap<>(EglCalls.constants());
    private final Map<Integer, EglThread> threads = new HashMap<>();
    private final Map<RenderingContext, Judge> contexts = new HashMap<>();

    /** The names that were given before the display was last terminated. */
    private final Set<String> stale = new HashSet<>();

    private Optional<RenderingContext> glOwner = Optional.empty();
    private EglThread thread = thread(0);
    private boolean displayIsKnown;

    private EglJudge(
            EglCapabilities profile,
            DeviceCapabilities gl,
            Script script,
            ImageComparison images,
            boolean sharesFramebuffers) {
        super(script);
        this.sharesFramebuffers = sharesFramebuffers;
        this.display = new DisplayState(profile, gl);
        this.images = new KnownImages(images);
        this.races = new SharedObjectRaces(this.images);
        this.model = new EglModel(display, sharesFramebuffers, this.images);
    }

    /** Judges as many calls as there are observations. {@code gl} is what the contexts say of themselves. */
    public static Judgement judge(
            EglCapabilities profile,
            DeviceCapabilities gl,
            Script script,
            List<Observation> observations,
            ImageComparison images) {
        return judge(profile, gl, script, observations, images, null);
    }

    /** See {@link Judge#accounts}. */
    public static Map<Integer, CallReport> accounts(
            EglCapabilities profile,
            DeviceCapabilities gl,
            Script script,
            List<Observation> observations,
            ImageComparison images) {
        Map<Integer, CallReport> accounts = new TreeMap<>();
        judge(profile, gl, script, observations, images, accounts);
        return accounts;
    }

    private static Judgement judge(
            EglCapabilities profile,
            DeviceCapabilities gl,
            Script script,
            List<Observation> observations,
            ImageComparison images,
            @Nullable Map<Integer, CallReport> accounts) {
        Judgement shared = new EglJudge(profile, gl, script, images, true).judge(observations, accounts);
        boolean refuted = shared.findings().stream()
                .anyMatch(finding ->
                        finding.kind() == Finding.Kind.FAILURE && finding.rule().equals(Contexts.FRAMEBUFFERS));
        return refuted ? new EglJudge(profile, gl, script, images, false).judge(observations, accounts) : shared;
    }

    private Judgement judge(List<Observation> observations, @Nullable Map<Integer, CallReport> kept) {
        accounts = kept;
        if (kept != null) {
            kept.clear();
        }
        for (; step < observations.size() && !stopped; step++) {
            Observation seen = observations.get(step);
            Signature signature = call().signature();
            if (signature.equals(EglCalls.ON_THREAD)) {
                thread = thread(((Argument.Scalar) call().arguments().get(0)).word());
            } else if (signature.equals(EglCalls.GET_GL)) {
                judgeGetGl(seen);
            } else {
                EglCommand.of(signature).ifPresentOrElse(command -> judgeEgl(command, seen), () -> judgeGl(seen));
            }
        }
        return judgement();
    }

    private void judgeEgl(EglCommand command, Observation seen) {
        if (seen.thrown()
                .filter(thrown -> thrown.isA(NoSuchMethodException.class))
                .isPresent()) {
            Declarations.missing(step, call()).ifPresent(findings::add);
            stop(Status.UNSUPPORTED, "the implementation's EGL has no " + command.signature());
            return;
        }
        EglRequest request = request(command, seen);
        call().handles().forEach(stale::remove);
        ObservedEglCall evidence = new ObservedEglCall(request, seen, names);
        for (int i = 0; i < call().handles().size(); i++) {
            names.put(
                    call().handles().get(i),
                    command.result().isHandle()
                            ? seen.thrown().isPresent() ? EglRequest.NULL : seen.value()
                            : i < evidence.configs().length ? evidence.configs()[i] : EglCalls.NO_CONFIG);
        }
        List<ExceptionClause> breaches = EglContract.check(request);
        if (breaches.isEmpty() && !settlesOrSparesDisplay(request)) {
            stop(
                    Status.INCONCLUSIVE,
                    "call " + (step + 1) + " uses a display that earlier queries may have left initialised."
                            + " Put eglInitialize before it, or eglTerminate to ask about one that is not");
            return;
        }
        Optional<Rule> mayThrow = breaches.isEmpty() ? EglContract.optionalClause(request) : Optional.empty();
        account(() -> new CallReport(
                breaches.isEmpty() ? options(request, mayThrow) : CallReport.exceptions(breaches),
                evidence.toString(),
                Optional.empty()));
        exercise(Judge.SURVIVES);
        exercise(mayThrow.orElse(
                breaches.isEmpty() ? NO_EXCEPTION : breaches.get(0).rule()));
        if (seen.thrown()
                        .filter(thrown -> thrown.isA(IllegalArgumentException.class))
                        .isPresent()
                && (mayThrow.isPresent() || !breaches.isEmpty())) {
            mayThrow.ifPresent(
                    rule -> report(Finding.Kind.CHOICE, rule, "an exception or none", "IllegalArgumentException"));
            exercise(INTACT);
            if (!evidence.isAnErrorCode()) {
                wrongErrorAfterSuccess(evidence.error());
            }
            evidence.strayWrite(false)
                    .or(() -> seen.errors().isEmpty() || !evidence.isAnErrorCode()
                            ? Optional.empty()
                            : Optional.of(evidence.toString()))
                    .ifPresent(more -> report(Finding.Kind.FAILURE, INTACT, "the exception alone", more));
        } else if (!breaches.isEmpty()) {
            fail(breaches.get(0).rule(), "IllegalArgumentException", evidence.toString());
        } else if (command == EglCommand.WAIT_NATIVE
                && seen.thrown()
                        .filter(thrown -> thrown.isA(RuntimeException.class))
                        .isPresent()) {
            report(Finding.Kind.WARNING, WaitAndSwap.TARGET, "no exception", evidence.toString());
            undefined(WaitAndSwap.TARGET);
        } else if (seen.thrown().isPresent()) {
            fail(NO_EXCEPTION, "no exception", evidence.toString());
        } else {
            judgeOutcome(request, evidence);
        }
    }

    /** A config dies with its display (EGL 1.1 §3.4.2), but its handle may be given out again and so stay good. */
    private EglRequest request(EglCommand command, Observation seen) {
        int config = command.parameters().indexOf(EglRole.CONFIG);
        boolean refused = script.errors() == Script.Errors.HELD
                ? seen.value() <= 0
                : seen.errors().contains(EglError.BAD_CONFIG.code());
        EglRequest request = withNullConstants(EglCalls.request(command, call(), names));
        return config >= 0
                        && refused
                        && call().arguments().get(config) instanceof Argument.Name name
                        && stale.contains(name.id())
                        && request.arguments().get(config) != null
                ? request.with(config, EglRequest.FOREIGN)
                : request;
    }

    /** An implementation cannot tell null from a constant of its own that is null. */
    private EglRequest withNullConstants(EglRequest given) {
        EglRequest request = given;
        List<EglRole> roles = given.command().parameters();
        for (int i = 0; i < roles.size(); i++) {
            String constant = given.command() == EglCommand.GET_DISPLAY
                    ? EglCalls.DEFAULT_DISPLAY
                    : roles.get(i).none();
            if (given.arguments().get(i) == null
                    && display.profile().nullConstants().contains(constant)) {
                request = request.with(i, new Argument.Name(constant).resolve(names));
            }
        }
        return request;
    }

    /** A display outlasts a script, so its state is known only from the script's own eglInitialize or eglTerminate on. */
    private boolean settlesOrSparesDisplay(EglRequest request) {
        EglCommand command = request.command();
        if (!command.parameters().contains(EglRole.DISPLAY) || request.number(EglRole.DISPLAY) == EglRequest.NONE) {
            return true;
        }
        displayIsKnown |= command == EglCommand.INITIALIZE || command == EglCommand.TERMINATE;
        return displayIsKnown;
    }

    private List<CallReport.Option> options(EglRequest request, Optional<Rule> mayThrow) {
        return Stream.concat(
                        model.outcomes(thread, request).stream()
                                .map(outcome -> new CallReport.Option(
                                        outcome.description(), outcome.standing(), outcome.rule())),
                        mayThrow
                                .map(rule -> new CallReport.Option("IllegalArgumentException", Legality.LEGAL, rule))
                                .stream())
                .distinct()
                .toList();
    }

    private void judgeOutcome(EglRequest request, ObservedEglCall evidence) {
        List<EglOutcome> outcomes = model.outcomes(thread, request);
        outcomes.forEach(outcome -> exercise(outcome.rule()));
        Reply reply = evidence.reply();
        boolean held = script.errors() == Script.Errors.HELD;
        List<EglOutcome> fitting = outcomes.stream()
                .filter(outcome -> outcome.admits().test(reply))
                .toList();
        List<EglOutcome> matches = fitting.stream()
                .filter(outcome -> held || outcome.error().code() == evidence.error())
                .toList();
        if (matches.isEmpty() && !fitting.isEmpty() && fitting.get(0).error() == EglError.SUCCESS) {
            wrongErrorAfterSuccess(evidence.error());
            matches = fitting;
        }
        if (matches.isEmpty()
                && outcomes.stream().noneMatch(outcome -> outcome.error() == EglError.SUCCESS)
                && LaterTokens.mayGiveMeaning(display.profile(), request)) {
            stop(
                    Status.UNSUPPORTED,
                    "a later EGL or an extension, which is outside the model, may give call " + (step + 1)
                            + " a meaning");
            stopped = held || !request.command().isQuery();
            return;
        }
        if (matches.isEmpty() && listsUnknownConfigs(request, outcomes)) {
            findings.add(new Finding(
                    Finding.Kind.FAILURE,
                    Configs.VALUES,
                    step,
                    step,
                    EglCommand.GET_CONFIG_ATTRIB.signature().name(),
                    ScriptText.of(call()),
                    "configs whose EGL_CONFIG_ID eglGetConfigAttrib gives",
                    "a config for which eglGetConfigAttrib fails or writes nothing"));
            stopped = true;
            return;
        }
        if (matches.isEmpty()) {
            fail(outcomes.get(0).rule(), allowed(outcomes), evidence.toString());
            boolean rightlyRefused =
                    reply.value() == 0 && outcomes.stream().noneMatch(outcome -> outcome.error() == EglError.SUCCESS);
            stopped = held || !(request.command().isQuery() || rightlyRefused);
            return;
        }
        EglOutcome taken = matches.get(0);
        if (taken.standing() == Legality.TOLERATED || taken.rule().strength() == Strength.ALLOW) {
            report(
                    taken.standing() == Legality.TOLERATED ? Finding.Kind.WARNING : Finding.Kind.CHOICE,
                    taken.rule(),
                    allowed(outcomes),
                    evidence.toString());
        }
        boolean succeeded = taken.error() == EglError.SUCCESS;
        exercise(OUTPUT);
        evidence.strayWrite(succeeded)
                .ifPresent(write -> report(
                        Finding.Kind.FAILURE,
                        OUTPUT,
                        succeeded ? "only the results written" : "nothing written",
                        write));
        if (taken.standing() == Legality.DECLINED) {
            stop(
                    Status.UNSUPPORTED,
                    "the implementation declined call " + (step + 1) + " ("
                            + taken.rule().id() + ")");
        } else if (!taken.isFollowed()) {
            undefined(taken.rule());
        } else {
            taken.effect().accept(reply);
            if (succeeded) {
                follow(request.command());
            }
            thread.setErrors(
                    held
                            ? matches.stream()
                                    .filter(EglOutcome::isFollowed)
                                    .map(EglOutcome::error)
                                    .distinct()
                                    .toList()
                            : List.of(EglError.SUCCESS));
        }
    }

    /** What a call that succeeded means beyond the model's state. */
    private void follow(EglCommand command) {
        switch (command) {
            case TERMINATE -> stale.addAll(names.keySet());
            case WAIT_GL ->
                thread.current()
                        .ifPresent(current -> races.finish(current.context().gl()));
            case SWAP_BUFFERS -> exercise(WaitAndSwap.SWAPPED);
            default -> {}
        }
    }

    /** A list of configs is judged by their attributes. Where not even the id can be read, that is the fault. */
    private boolean listsUnknownConfigs(EglRequest request, List<EglOutcome> outcomes) {
        return request.command().parameters().contains(EglRole.CONFIGS)
                && outcomes.stream().anyMatch(outcome -> outcome.error() == EglError.SUCCESS)
                && display.profile().configs().stream()
                        .anyMatch(config -> !config.attributes().containsKey(ConfigAttribute.CONFIG_ID));
    }

    /** The call itself was right, so judging goes on: a broken eglGetError must not hide every other fault. */
    private void wrongErrorAfterSuccess(int error) {
        if (findings.stream().noneMatch(finding -> finding.rule().equals(EglModel.LAST_ERROR))) {
            findings.add(new Finding(
                    Finding.Kind.FAILURE,
                    EglModel.LAST_ERROR,
                    step,
                    step,
                    EglCommand.GET_ERROR.signature().name(),
                    ScriptText.of(call()),
                    "EGL_SUCCESS afterwards",
                    EglNames.name(error)));
        }
    }

    private void judgeGetGl(Observation seen) {
        glOwner = display.context(((Argument.Name) call().arguments().get(0)).resolve(names));
        exercise(GET_GL);
        account(() -> CallReport.only(
                new CallReport.Option(
                        glOwner.isPresent() ? "a GL10" : CallReport.ANYTHING,
                        glOwner.isPresent() ? Legality.LEGAL : Legality.UNDEFINED,
                        GET_GL),
                seen.value() != 0
                        ? "a GL10"
                        : seen.thrown().map(Object::toString).orElse("null or another object")));
        if (glOwner.isPresent() && seen.value() == 0) {
            fail(GET_GL, "a GL10", seen.thrown().map(Object::toString).orElse("null or another object"));
        }
    }

    private void judgeGl(Observation seen) {
        Optional<EglThread.Current> current = thread.current();
        if (current.isEmpty() || !current.map(EglThread.Current::context).equals(glOwner)) {
            exercise(GlEffects.NOT_CURRENT);
            account(() -> CallReport.only(
                    new CallReport.Option(CallReport.ANYTHING, Legality.UNDEFINED, GlEffects.NOT_CURRENT),
                    CallReport.unjudged(call(), seen)));
            undefined(GlEffects.NOT_CURRENT);
            return;
        }
        Command command = EntryPoint.of(call().signature()).command();
        int first = call().arguments().stream()
                .limit(1)
                .mapToInt(argument -> argument instanceof Argument.Scalar scalar ? scalar.word() : 0)
                .sum();
        Judgement judgement = judgeInContext(current.get(), command, first, seen);
        Optional<Rule> shown = GlEffects.shownBy(command, first, display);
        shown.ifPresent(this::exercise);
        judgement.exercised().getOrDefault(call().signature(), Set.of()).forEach(this::exercise);
        for (Finding finding : judgement.findings()) {
            // A wrong answer is put down to EGL. An exception or a GL error is the GL's own doing.
            boolean wrongAnswer = finding.kind() == Finding.Kind.FAILURE
                    && finding.rule().layer() == Layer.ENGINE
                    && seen.errors().isEmpty();
            report(wrongAnswer ? finding.under(shown.orElse(finding.rule())) : finding);
        }
        // A wrong answer may mean that objects or surfaces are not those of the model, so nothing more is known.
        stopped = judgement.status().isFailure() || judgement.lostAt().isPresent();
        if (!judgement.note().isEmpty()) {
            boolean open = judgement.status() == Status.INCONCLUSIVE || judgement.status() == Status.UNSUPPORTED;
            leaveOpen(open ? judgement.status() : otherwise, judgement.note());
        } else if (!stopped
                && shown.equals(Optional.of(Contexts.FRAMEBUFFERS))
                && findings.stream().noneMatch(finding -> finding.rule().equals(Contexts.FRAMEBUFFERS))) {
            report(
                    Finding.Kind.CHOICE,
                    Contexts.FRAMEBUFFERS,
                    "shared or not",
                    sharesFramebuffers ? "shared" : "not shared");
        }
    }

    private Judgement judgeInContext(EglThread.Current current, Command command, int first, Observation seen) {
        ContextState gl = current.context().gl();
        Judge judge = contexts.computeIfAbsent(current.context(), unused -> new Judge(script, gl, names, images));
        judge.accounts = accounts;
        boolean accepted = seen.thrown().isEmpty() && seen.errors().isEmpty();
        GlEffects.before(current, images);
        if (accepted && races.follow(gl, command, first)) {
            exercise(SharedObjectRaces.UNFINISHED);
        }
        Judgement judgement = judge.judgeAlone(step, seen);
        if (accepted) {
            GlEffects.after(current, command, images);
        }
        return judgement;
    }

    /** The outcomes that are no fault. Declining always is one, and goes without saying. */
    private static String allowed(List<EglOutcome> outcomes) {
        return outcomes.stream()
                .filter(outcome -> outcome.standing() == Legality.LEGAL || outcome.standing() == Legality.UNDEFINED)
                .map(EglOutcome::description)
                .distinct()
                .collect(Collectors.joining(" or "));
    }

    private EglThread thread(int number) {
        return threads.computeIfAbsent(number, unused -> new EglThread());
    }

    private void fail(Rule rule, String expected, String observed) {
        report(Finding.Kind.FAILURE, rule, expected, observed);
        stopped = true;
    }
}
