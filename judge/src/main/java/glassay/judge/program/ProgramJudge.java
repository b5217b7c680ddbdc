package glassay.judge.program;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.Signature;
import glassay.egl.model.GlEffects;
import glassay.judge.CallReport;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Symptom;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.trace.Cursor;
import glassay.script.trace.Event;
import glassay.script.trace.Survey;
import glassay.script.trace.Trace;
import glassay.state.DeviceCapabilities;
import glassay.state.image.RenderTarget;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes the events of a trace in order, keeps its contexts and surfaces, and hands each call to the judge of its context. */
public final class ProgramJudge {
    private final Cursor cursor;
    private final Survey survey;
    private final ProgramState shared;
    private final UnaryOperator<DeviceCapabilities> choices;
    private final Map<Integer, Event.Context> declared = new HashMap<>();
    private final Map<Integer, ProgramContext> contexts = new HashMap<>();
    private final Map<Integer, Event.Surface> formats = new HashMap<>();
    private final Map<Integer, RenderTarget> surfaces = new HashMap<>();
    private final Map<Signature, Set<Rule>> exercised = new HashMap<>();
    private Event.Current current = Event.Current.NOWHERE;
    private @Nullable ProgramContext context;
    private boolean hasSwapped;

    /** Whether the next call has a buffer in the wrong byte order. */
    private boolean hasSwappedBuffer;

    /** {@code choices} amends what each context says of itself. */
    public ProgramJudge(
            Survey survey, FramePlan plan, UnaryOperator<DeviceCapabilities> choices, ProgramListener listener) {
        this.survey = survey;
        this.choices = choices;
        cursor = survey.cursor();
        shared = new ProgramState(cursor, plan, listener);
        shared.images.follow(plan.scope(1));
    }

    /** Judges a trace whose errors were polled, up to the last frame of the plan. */
    public void judge(Trace trace) throws IOException {
        for (Optional<Event> next = trace.next(); next.isPresent(); next = trace.next()) {
            cursor.advance(next.get());
            if (cursor.frame() > shared.plan.last()) {
                return;
            }
            accept(next.get());
        }
    }

    public List<ProgramFault> programFaults() {
        return shared.faults.all();
    }

    /** As with a program of floats on Common-Lite. */
    public boolean hasLostEveryDraw() {
        return shared.hasDrawn && !shared.hasKnownDraw;
    }

    public Map<Signature, Set<Rule>> exercised() {
        contexts.values().forEach(this::keepExercised);
        return exercised;
    }

    private void keepExercised(ProgramContext from) {
        from.exercised()
                .forEach((method, rules) -> exercised
                        .computeIfAbsent(method, unused -> new HashSet<>())
                        .addAll(rules));
    }

    private void accept(Event event) throws IOException {
        if (event instanceof Event.Made made) {
            call(made);
        } else if (event instanceof Event.Foreign foreign) {
            foreign(foreign.method());
        } else if (event instanceof Event.Picture picture && context != null) {
            context.picture(surface(current.draw()), picture.rgba());
        } else if (event instanceof Event.SwappedBuffer && context != null) {
            hasSwappedBuffer = true;
        } else if (event instanceof Event.FrameEnd end) {
            endFrame(end);
        } else if (event instanceof Event.Current next) {
            makeCurrent(next);
        } else if (event instanceof Event.Context created) {
            declared.put(created.id(), created);
        } else if (event instanceof Event.Surface surface) {
            resize(surface);
        } else if (event instanceof Event.Destroyed destroyed) {
            Optional.ofNullable(contexts.remove(destroyed.context())).ifPresent(ended -> {
                keepExercised(ended);
                shared.groups.computeIfPresent(
                        Objects.requireNonNull(declared.get(destroyed.context()))
                                .shareGroup(),
                        (id, group) -> ++group.destroyed < survey.contextsOf(id) ? group : null);
            });
            Optional.ofNullable(surfaces.remove(destroyed.surface())).ifPresent(this::forget);
        }
    }

    private void call(Event.Made made) {
        Call call = made.call();
        Optional<Command> command = call.command();
        boolean swapped = hasSwappedBuffer;
        hasSwappedBuffer = false;
        if (swapped) {
            shared.faults.add(
                    ProgramFault.Kind.UNDEFINED,
                    ProgramRules.BYTE_ORDER,
                    call.name(),
                    call,
                    () -> "Its buffer lacks order(ByteOrder.nativeOrder()), so what depends on it is not judged.");
        }
        if (command.isPresent() && context == null) {
            shared.faults.add(
                    ProgramFault.Kind.UNDEFINED,
                    GlEffects.NOT_CURRENT,
                    "",
                    call,
                    () -> "Its context is not current on its thread.");
        } else if (made.seen().isEmpty()) {
            shared.wrongCall(
                    call,
                    Finding.of(
                                    Finding.Kind.FAILURE,
                                    Judge.SURVIVES,
                                    cursor.calls() - 1,
                                    call,
                                    "a return or an exception",
                                    "no return: it crashed or hung, unless the program was killed just then")
                            .as(Symptom.CRASH));
        } else if (command.isPresent()) {
            Objects.requireNonNull(context)
                    .judge(command.get(), call, made.seen().get(), swapped);
        } else if (made.seen().get().thrown().isPresent()
                || (!made.seen().get().succeeded() && made.seen().get().value() <= 0)) {
            shared.unjudged(
                    call.name(),
                    "It gave " + CallReport.unjudged(call, made.seen().get()) + ". EGL is judged by 'certify'.",
                    false);
        } else if (call.is(EglCommand.BIND_TEX_IMAGE, EglCommand.RELEASE_TEX_IMAGE)) {
            foreign(call.name());
        } else if (call.is(EglCommand.WAIT_GL) && context != null) {
            context.finish();
        } else if (call.is(EglCommand.WAIT_NATIVE) && context != null) {
            // The platform may have drawn anything.
            surface(current.draw()).color().ifPresent(color -> {
                shared.images.markUndefined(color);
                shared.draws.written(color);
            });
        } else {
            hasSwapped |= call.is(EglCommand.SWAP_BUFFERS);
        }
    }

    private void foreign(String method) {
        ForeignEffect effect = context == null
                ? ForeignEffect.NOTHING
                : shared.effects.computeIfAbsent(method, ForeignEffect::effectOf);
        if (context != null) {
            context.foreign(effect);
        }
        shared.unjudged(
                method,
                "It is outside the model. "
                        + switch (effect) {
                            case NOTHING -> "It changes nothing that is judged.";
                            case PIXELS -> "Its framebuffer is not judged until it is cleared.";
                            case TEXTURE -> "What is drawn with its texture is not judged.";
                            case ANYTHING -> ProgramContext.NOTHING_MORE;
                        },
                effect == ForeignEffect.ANYTHING);
    }

    /** The texts leave open what a swap leaves in the buffers, even in those of a pbuffer. */
    private void endFrame(Event.FrameEnd end) {
        if (end.posted() != Event.NONE || hasSwapped) {
            Optional.ofNullable(surfaces.get(end.posted() == Event.NONE ? current.draw() : end.posted()))
                    .ifPresent(this::forget);
        }
        hasSwapped = false;
        shared.images.follow(shared.plan.scope(cursor.frame() + 1));
    }

    private void forget(RenderTarget surface) {
        surface.buffers().forEach(shared.images::markUndefined);
    }

    private void resize(Event.Surface surface) throws IOException {
        formats.put(surface.id(), surface);
        Optional.ofNullable(surfaces.remove(surface.id())).ifPresent(this::forget);
        if (context != null && (surface.id() == current.draw() || surface.id() == current.read())) {
            makeCurrent(current);
        }
    }

    private void makeCurrent(Event.Current next) throws IOException {
        if (context != null && context.isLost()) {
            Optional.ofNullable(surfaces.get(current.draw())).ifPresent(shared::lose);
        }
        current = next;
        if (next.context() == Event.NONE) {
            context = null;
            return;
        }
        Event.Context created = declared.get(next.context());
        Event.Surface drawn = formats.get(next.draw());
        if (created == null || created.capabilities().isEmpty() || drawn == null || !formats.containsKey(next.read())) {
            throw new IOException("it uses a context or a surface that it does not describe");
        }
        context = contexts.computeIfAbsent(next.context(), unused -> {
            DeviceCapabilities said = created.capabilities().get();
            return new ProgramContext(
                    shared,
                    created.shareGroup(),
                    choices.apply(said.with(said.limits(), drawn.format())),
                    surface(next.draw()));
        });
        context.makeCurrent(surface(next.draw()), surface(next.read()));
    }

    private RenderTarget surface(int id) {
        return surfaces.computeIfAbsent(id, unused -> {
            RenderTarget surface =
                    RenderTarget.of(Objects.requireNonNull(formats.get(id)).format());
            shared.draws.created(surface);
            return surface;
        });
    }
}
