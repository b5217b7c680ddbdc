package glassay.judge.program;

import glassay.egl.model.SharedObjectRaces;
import glassay.judge.blame.CallFeatures;
import glassay.judge.finding.Finding;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.KnownImages;
import glassay.script.BufferVariables;
import glassay.script.Call;
import glassay.script.trace.Cursor;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.object.SharedObjects;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** What the contexts of a program have in common. */
final class ProgramState {
    final Cursor cursor;
    final FramePlan plan;
    final ProgramListener listener;
    final ProgramFaults faults;
    final DrawAudit draws;
    final PortabilityAudit portability;
    final KnownImages images = new KnownImages(ImageComparison.ENVELOPE);
    final SharedObjectRaces races = new SharedObjectRaces(images);
    final Map<String, Integer> names = new HashMap<>();
    final BufferVariables variables = new BufferVariables();
    final Map<Integer, ShareGroup> groups = new HashMap<>();
    final Map<String, ForeignEffect> effects = new HashMap<>();

    /** The colour that each buffer was last cleared to. */
    final Map<Image, Integer> backgrounds = new WeakHashMap<>();

    /** In the frames of the plan: whether the program has drawn, and whether it has done so with geometry that is known. */
    boolean hasDrawn;

    boolean hasKnownDraw;

    static final class ShareGroup {
        final SharedObjects objects = new SharedObjects();
        final UnknownState unknown = new UnknownState();
        int contexts;
        int destroyed;
    }

    ProgramState(Cursor cursor, FramePlan plan, ProgramListener listener) {
        this.cursor = cursor;
        this.plan = plan;
        this.listener = listener;
        faults = new ProgramFaults(cursor, plan.first());
        draws = new DrawAudit(faults);
        portability = new PortabilityAudit(faults);
    }

    void wrongCall(Call call, Finding finding) {
        if (cursor.frame() >= plan.first() || finding.symptom().isFatal()) {
            listener.wrongCall(cursor.place(), CallFeatures.of(call), finding);
        }
    }

    /** Anything may have been drawn to it. */
    void lose(RenderTarget target) {
        for (Image buffer : target.buffers()) {
            images.markUncertain(buffer, ProgramRules.UNKNOWN_STATE);
            draws.written(buffer);
        }
    }

    void unjudged(String method, String reason, boolean isFinal) {
        listener.unjudged(cursor.place(), method, reason, isFinal);
    }
}
