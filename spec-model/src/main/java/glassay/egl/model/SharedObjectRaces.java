package glassay.egl.model;

import static glassay.rule.Document.EGL;

import glassay.api.Command;
import glassay.api.Token;
import glassay.raster.table.ActiveUnit;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.object.Attachment;
import glassay.state.object.GlObject;
import glassay.state.token.BufferTarget;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds where one context changes a shared object while the commands of another that uses it may still be running. EGL
 * orders only the commands of one stream, and a flush does not wait, so they may run until that context finishes them.
 */
public final class SharedObjectRaces {
    public static final Rule UNFINISHED = Rule.undefined(
            "egl.share.unfinished",
            "A change to a shared object has undefined results for another context that uses it, unless the earlier of the two calls was finished first.",
            EGL.section("2.4 and 2.5")
                    .inferred(
                            "A change is undefined while another context uses the object, and only finishing shows that a use or a change is over."));

    private final ImageEffects effects;
    private final Map<ContextState, Work> unfinished = new HashMap<>();

    /** The objects whose contents depend on who won a race. */
    private final Set<GlObject> raced = new HashSet<>();

    /** Some calls of one context. What they change they also use. */
    private static final class Work {
        final Set<GlObject> used = new HashSet<>();
        final Set<GlObject> changed = new HashSet<>();
        final Set<Image> images = new HashSet<>();

        void add(Work more) {
            used.addAll(more.used);
            changed.addAll(more.changed);
            images.addAll(more.images);
        }
    }

    public SharedObjectRaces(ImageEffects effects) {
        this.effects = effects;
    }

    /** Waits for everything that a context has been given. */
    public void finish(ContextState gl) {
        unfinished.remove(gl);
    }

    /** Notes an accepted call before it takes effect, given its first argument, and says whether it races with any. */
    public boolean follow(ContextState gl, Command command, int first) {
        if (command == Command.FINISH) {
            finish(gl);
            return false;
        }
        Work call = work(gl, command, first);
        boolean races = !Collections.disjoint(call.used, raced);
        for (Work other : unfinished.values()) {
            if (!other.equals(unfinished.get(gl))) {
                races |= !Collections.disjoint(call.used, other.changed);
                if (!Collections.disjoint(call.changed, other.used)) {
                    markRaced(other);
                }
            }
        }
        if (races) {
            markRaced(call);
        }
        if (!command.isQuery()) {
            unfinished.computeIfAbsent(gl, unused -> new Work()).add(call);
        }
        return races;
    }

    private void markRaced(Work work) {
        raced.addAll(work.changed);
        work.images.forEach(image -> effects.markUncertain(image, UNFINISHED));
    }

    private static Work work(ContextState gl, Command command, int first) {
        Work work = new Work();
        switch (command) {
            case DRAW_ARRAYS, DRAW_ELEMENTS, DRAW_TEX, CLEAR -> {
                work.changed.addAll(attached(gl));
                work.images.addAll(gl.drawTarget().buffers());
                work.used.addAll(sources(gl, command));
            }
            case READ_PIXELS -> {
                work.used.addAll(attached(gl));
                gl.readTarget().color().ifPresent(work.images::add);
            }
            case COPY_TEX_IMAGE, COPY_TEX_SUB_IMAGE -> {
                work.used.addAll(attached(gl));
                gl.textureAt(first).ifPresent(work.changed::add);
            }
            case TEX_IMAGE, TEX_SUB_IMAGE, COMPRESSED_TEX_IMAGE, GENERATE_MIPMAP, TEX_PARAMETER ->
                gl.textureAt(first).ifPresent(work.changed::add);
            case BUFFER_DATA, BUFFER_SUB_DATA ->
                Token.decode(BufferTarget.class, first)
                        .flatMap(target -> gl.get(ContextState.binding(target)))
                        .ifPresent(work.changed::add);
            case RENDERBUFFER_STORAGE -> gl.get(StateTable.RENDERBUFFER).ifPresent(work.changed::add);
            default -> {}
        }
        work.used.addAll(work.changed);
        return work;
    }

    /** The textures and buffers that a draw reads. */
    private static Set<GlObject> sources(ContextState gl, Command command) {
        Set<GlObject> sources = new HashSet<>();
        if (command != Command.CLEAR) {
            ActiveUnit.all(gl).forEach(unit -> sources.add(unit.texture()));
        }
        if (command == Command.DRAW_ARRAYS || command == Command.DRAW_ELEMENTS) {
            Arrays.stream(Attribute.values())
                    .flatMap(attribute -> gl.vectorsOf(attribute.array()).stream()
                            .filter(vector -> vector.get(attribute.enabled()))
                            .flatMap(vector -> vector.get(attribute.array()).buffer().stream()))
                    .forEach(sources::add);
        }
        if (command == Command.DRAW_ELEMENTS) {
            gl.get(StateTable.ELEMENT_ARRAY_BUFFER).ifPresent(sources::add);
        }
        return sources;
    }

    private static List<GlObject> attached(ContextState gl) {
        return gl.get(StateTable.FRAMEBUFFER).stream()
                .flatMap(framebuffer -> framebuffer.attachments().values().stream())
                .map(Attachment::object)
                .toList();
    }
}
