package glassay.harness.check;

import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.judge.CallReport;
import glassay.judge.program.FramePlan;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.trace.Cursor;
import glassay.script.trace.Event;
import glassay.script.trace.ForwardingTrace;
import glassay.script.trace.ReplayCalls;
import glassay.script.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The events of a trace as a backend does them. They are replayed in parts, a little ahead of the reader. */
final class ReplayedTrace extends ForwardingTrace {
    private static final int CALLS_OF_A_PART = 4096;
    private static final int BYTES_OF_A_PART = 1 << 20;

    private final ReplayDevice device;
    private final FramePlan plan;
    private final ReplayCalls translation;
    private final Cursor cursor;
    private final List<Call> calls = new ArrayList<>();
    private int parts;
    private Optional<Replay> death = Optional.empty();

    /** An event, with the calls that stand for it and the index of the first in its part. */
    private record Pending(Event event, ReplayCalls.Step step, int start) {}

    /** {@code source} asks for pictures, of which those of the plan are taken. */
    ReplayedTrace(Trace source, ReplayDevice device, FramePlan plan) {
        super(source);
        this.device = device;
        this.plan = plan;
        cursor = device.survey().cursor();
        translation = device.callsFor(source, ReplayCalls.Names.REUSED);
        calls.addAll(translation.start());
    }

    @Override
    public Script.Errors errors() {
        return Script.Errors.POLLED;
    }

    /** The part in which the worker crashed or hung, if it did. */
    Optional<Replay> death() {
        return death;
    }

    @Override
    protected boolean fill() throws IOException {
        List<Pending> pending = new ArrayList<>();
        boolean isLast = false;
        for (long bytes = 0;
                !isLast && Math.max(calls.size(), pending.size()) < CALLS_OF_A_PART && bytes < BYTES_OF_A_PART; ) {
            Event event = source.next().orElse(null);
            if (event != null) {
                cursor.advance(event);
            }
            if (event == null || cursor.frame() > plan.last()) {
                isLast = true;
            } else if (!(event instanceof Event.Picture) || plan.pictured().get(cursor.frame())) {
                ReplayCalls.Step step = translation.of(event);
                pending.add(new Pending(event, step, calls.size()));
                calls.addAll(step.calls());
                for (Call call : step.calls()) {
                    bytes += call.bytes();
                }
            }
        }
        Replay replay = device.replay(calls, new Script.Part(parts++, isLast));
        calls.clear();
        if (replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new Case.Unsupported(replay.detail());
        }
        death = Optional.of(replay).filter(unused -> replay.ending() != Replay.Ending.FINISHED);
        for (Pending each : pending) {
            if (!deliver(each, replay.observations())) {
                break;
            }
        }
        return !isLast && death.isEmpty();
    }

    /** Says whether all the calls of the event have returned. */
    private boolean deliver(Pending pending, List<Observation> observations) {
        List<Call> made = pending.step.calls();
        for (int i = 0; i < made.size(); i++) {
            if (pending.start + i >= observations.size()) {
                ready.add(new Event.Made(
                        made.get(i), Optional.empty(), pending.event instanceof Event.Made own ? own.site() : ""));
                return false;
            }
            Observation seen = observations.get(pending.start + i);
            if (made.get(i).isEgl()
                    ? seen.thrown().isPresent() || seen.value() <= 0
                    : pending.event instanceof Event.Picture && i == pending.step.own() && !seen.succeeded()) {
                throw new Case.Unsupported(made.get(i).name() + " gave " + CallReport.unjudged(made.get(i), seen));
            }
        }
        int own = pending.step.own();
        if (pending.event instanceof Event.Context context) {
            ready.add(new Event.Context(context.id(), context.shareGroup(), Optional.of(device.capabilities())));
        } else if (pending.event instanceof Event.Surface surface) {
            ready.add(new Event.Surface(surface.id(), device.surfaceFor(surface.format())));
        } else if (pending.event instanceof Event.Made recorded) {
            // A call of EGL that did not return when it was recorded says nothing of this backend.
            ready.add(
                    own < 0
                            ? new Event.Made(
                                    recorded.call(),
                                    recorded.seen().or(() -> Optional.of(Observation.NOTHING)),
                                    recorded.site())
                            : new Event.Made(
                                    made.get(own),
                                    Optional.of(observations.get(pending.start + own)),
                                    recorded.site()));
        } else if (own >= 0) {
            observations
                    .get(pending.start + own)
                    .memories()
                    .values()
                    .forEach(read -> ready.add(new Event.Picture(read.content())));
        } else {
            ready.add(pending.event);
        }
        return true;
    }
}
