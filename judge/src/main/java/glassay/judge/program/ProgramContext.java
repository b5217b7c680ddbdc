package glassay.judge.program;

import glassay.api.Command;
import glassay.api.Signature;
import glassay.egl.model.SharedObjectRaces;
import glassay.engine.Request;
import glassay.judge.ContextJudge;
import glassay.judge.blame.CallFeatures;
import glassay.judge.finding.Finding;
import glassay.model.vertex.CurrentValues;
import glassay.outcome.Decisions;
import glassay.raster.PixelTransfer;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import glassay.state.image.RenderTarget;
import glassay.state.object.Framebuffer;
import glassay.state.value.Box;
import java.io.IOException;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.microedition.khronos.opengles.GL10;
import org.jspecify.annotations.Nullable;

/** One context of a program. It audits each call as the program's, and judges it as the implementation's where that is sound. */
final class ProgramContext {
    static final String NOTHING_MORE = "It may have changed any state, so nothing more is judged in its context.";

    /** With the pointer methods, the commands on whose effect the legality of later calls depends. */
    private static final Set<Command> PRECONDITIONS = EnumSet.of(
            Command.MATRIX_MODE,
            Command.PUSH_MATRIX,
            Command.POP_MATRIX,
            Command.ACTIVE_TEXTURE,
            Command.CLIENT_ACTIVE_TEXTURE,
            Command.PIXEL_STORE,
            Command.BIND_TEXTURE,
            Command.TEX_IMAGE,
            Command.COPY_TEX_IMAGE,
            Command.COMPRESSED_TEX_IMAGE,
            Command.BIND_BUFFER,
            Command.BUFFER_DATA,
            Command.BIND_RENDERBUFFER,
            Command.RENDERBUFFER_STORAGE,
            Command.BIND_FRAMEBUFFER,
            Command.FRAMEBUFFER_TEXTURE,
            Command.FRAMEBUFFER_RENDERBUFFER);

    private final ProgramState shared;
    private final ProgramState.ShareGroup group;
    private final ContextState state;
    private final ContextJudge judge;

    ProgramContext(ProgramState shared, int shareGroup, DeviceCapabilities capabilities, RenderTarget surface) {
        this.shared = shared;
        group = shared.groups.computeIfAbsent(shareGroup, unused -> new ProgramState.ShareGroup());
        group.contexts++;
        state = new ContextState(capabilities, group.objects, surface);
        judge = new ContextJudge(state, shared.names, shared.variables, shared.images);
    }

    void makeCurrent(RenderTarget draw, RenderTarget read) {
        state.setSurfaces(draw, read);
        judge.forgetAnswers();
    }

    Map<Signature, Set<Rule>> exercised() {
        return judge.exercised();
    }

    boolean isLost() {
        return group.unknown.isEverything();
    }

    void finish() {
        shared.races.finish(state);
    }

    /** {@code swapped} is whether the call has a buffer in the wrong byte order. */
    void judge(Command command, Call call, Observation seen, boolean swapped) {
        // Whoever polls the errors answers glGetError, and a pointer is a reference that a trace cannot keep.
        if (command == Command.GET_ERROR
                || command == Command.GET_POINTER
                || group.unknown.isEverything()
                || (command == Command.READ_PIXELS && seen.succeeded() && !isPictured())) {
            return;
        }
        if (seen.succeeded() && group.unknown.loseEmptyTextures(state, command)) {
            shared.unjudged(
                    call.name(),
                    "Its texture has no image in the trace. Either the program gave it none, or an upload such as that of GLUtils was not recorded. What is drawn with it is not judged.",
                    false);
        }
        boolean known = !swapped && group.unknown.knowsOutcome(state, command, call);

        if (group.contexts > 1 && seen.succeeded()) {
            findRace(command, call);
        }
        CallAudit audit = new CallAudit(shared, state, call, known);
        ContextJudge.Ruling ruling = judge.judge(shared.cursor.calls() - 1, call, seen, audit::audit);
        if (known) {
            report(call, ruling);
        }
        if (audit.isLegal()
                && !seen.succeeded()
                && !ruling.lost()
                && (command.setsPointer() || PRECONDITIONS.contains(command))) {
            shared.faults.doubt(
                    "It may come from the refusal of a legal " + call.name() + " in " + shared.cursor.place() + ".");
        }
        if (command.paints()) {
            drawn(
                    command,
                    call,
                    audit.request(),
                    known,
                    swapped
                            || ruling.lost()
                            || (!known && !(seen.succeeded() && ruling.faults().isEmpty())));
        } else if (swapped && !command.isQuery()) {
            group.unknown.lose(state, command, call);
        } else if (ruling.lost()) {
            lose(command, call, known, ruling);
        } else if (seen.succeeded()) {
            group.unknown.follow(state, command, call);
        }
        if (group.unknown.isEverything() && !ruling.lost()) {
            shared.unjudged(CallFeatures.of(call), NOTHING_MORE, true);
        }
    }

    private boolean isPictured() {
        return shared.plan.pictured().get(shared.cursor.frame());
    }

    private void findRace(Command command, Call call) {
        if (shared.races.follow(state, command, call.firstWord())) {
            shared.faults.add(
                    ProgramFault.Kind.UNDEFINED,
                    SharedObjectRaces.UNFINISHED,
                    "",
                    call,
                    () -> "It uses an object that another context has changed and not finished with.");
        }
    }

    private void report(Call call, ContextJudge.Ruling ruling) {
        for (Finding finding : ruling.faults()) {
            if (finding.picture().isEmpty()) {
                shared.wrongCall(call, finding);
            }
        }
        ruling.pixels().ifPresent(pixels -> {
            RenderTarget read = state.readTarget();
            Map<Rule, BitSet> marks = judge.uncertain().marksOfRead();
            BitSet open = new BitSet();
            marks.values().forEach(open::or);
            read.color().ifPresent(color -> shared.listener.read(shared.cursor.place(), color));
            shared.listener.picture(
                    shared.cursor.place(),
                    ruling.faults().stream()
                            .filter(finding -> finding.picture().isPresent())
                            .toList(),
                    PixelShare.of(
                            pixels,
                            open,
                            read.width(),
                            read.color()
                                    .map(shared.backgrounds::get)
                                    .map(OptionalInt::of)
                                    .orElse(OptionalInt.empty())),
                    Set.copyOf(marks.keySet()));
        });
    }

    private void drawn(Command command, Call call, @Nullable Request request, boolean known, boolean lost) {
        if (command.draws() && shared.cursor.frame() >= shared.plan.first()) {
            shared.hasDrawn = true;
            shared.hasKnownDraw |= group.unknown.knowsGeometry(state);
        }
        if (lost && command.draws()) {
            new CurrentValues(state, Decisions.forgotten()).afterDraw();
        }
        if (!known) {
            state.drawTarget().buffers().forEach(shared.draws::written);
        }
        if (!shared.images.followsDrawsOf(state)) {
            return;
        } else if (lost || (!known && (request == null || !group.unknown.knowsGeometry(state)))) {
            shared.lose(state.drawTarget());
        } else if (!known && (command == Command.DRAW_TEX || state.get(Attribute.VERTEX.enabled()))) {
            judge.uncertain().mark(Objects.requireNonNull(request), ProgramRules.UNKNOWN_STATE);
        }
        state.drawTarget().color().ifPresent(color -> {
            if (command == Command.CLEAR
                    && (call.word(0) & GL10.GL_COLOR_BUFFER_BIT) != 0
                    && !state.get(StateTable.SCISSOR_TEST)
                    && !color.isEmpty()) {
                shared.backgrounds.put(color, PixelTransfer.colorAt(color, 0, 0));
            }
            shared.listener.drawn(shared.cursor.place(), call, color);
        });
    }

    private void lose(Command command, Call call, boolean known, ContextJudge.Ruling ruling) {
        judge.forgetAnswers();
        boolean showsRefusal = ruling.faults().stream().anyMatch(finding -> finding.step() != finding.shownAt());
        // A hint may be ignored, so whatever it has done is inside the envelope.
        boolean harmless = !showsRefusal
                && (command.isQuery()
                        || command == Command.HINT
                        || command == Command.FLUSH
                        || command == Command.FINISH);
        if (!harmless) {
            group.unknown.lose(state, command, call);
        }
        String consequence = group.unknown.isEverything() ? NOTHING_MORE : "What depends on it is not judged.";
        String reason = ruling.note().isEmpty()
                ? (known ? "The implementation got it wrong." : "It uses state that is unknown.")
                : "Here " + ruling.note().replaceFirst("call \\d+", "the call") + ".";
        if (!harmless || !ruling.note().isEmpty()) {
            shared.unjudged(
                    CallFeatures.of(call), reason + (harmless ? "" : " " + consequence), group.unknown.isEverything());
        }
    }

    void foreign(ForeignEffect effect) {
        judge.forgetAnswers();
        switch (effect) {
            case PIXELS -> shared.lose(state.drawTarget());
            case TEXTURE -> group.unknown.loseTexture(state);
            case ANYTHING -> group.unknown.loseEverything();
            case NOTHING -> {}
        }
    }

    /** Judges the whole of a surface, whichever framebuffer the program has bound. */
    void picture(RenderTarget surface, byte[] rgba) throws IOException {
        if (rgba.length != (long) surface.width() * surface.height() * Integer.BYTES) {
            throw new IOException("it has a picture of another size than its surface");
        } else if (!isPictured() || group.unknown.isEverything()) {
            return;
        }
        Optional<Framebuffer> bound = state.get(StateTable.FRAMEBUFFER);
        int alignment = state.get(StateTable.PACK_ALIGNMENT);
        state.set(StateTable.FRAMEBUFFER, Optional.empty());
        state.set(StateTable.PACK_ALIGNMENT, 1);
        RenderTarget read = state.readTarget();
        state.setSurfaces(surface, surface);

        Call call = Call.reading(new Box(0, 0, surface.width(), surface.height()), Memory.Carrier.HEAP_BUFFER);
        Observation seen =
                Observation.NOTHING.with(Map.of(call.arguments().size() - 1, new MemoryState(rgba, 0, rgba.length)));
        report(call, judge.judge(shared.cursor.calls() - 1, call, seen, notTheProgramsCall -> {}));
        state.setSurfaces(surface, read);
        state.set(StateTable.PACK_ALIGNMENT, alignment);
        state.set(StateTable.FRAMEBUFFER, bound);
    }
}
