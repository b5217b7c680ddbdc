package glassay.judge.program;

import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;

import glassay.api.Command;
import glassay.engine.Request;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.picture.UncertainPixelTracker;
import glassay.model.texture.TexturePictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.raster.table.ActiveUnit;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.object.Texture;
import glassay.state.token.BlendFactor;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.ColorMask;
import glassay.state.variable.StateVector;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** Finds the draws of a program that are accepted, and yet are undefined or disputed, or do not use what they have enabled. */
final class DrawAudit {
    private final ProgramFaults faults;

    /** The buffers of surfaces that nothing has been written to. */
    private final Set<Image> unwritten = Collections.newSetFromMap(new WeakHashMap<>());

    DrawAudit(ProgramFaults faults) {
        this.faults = faults;
    }

    void created(RenderTarget surface) {
        unwritten.addAll(surface.buffers());
    }

    void written(Image buffer) {
        unwritten.remove(buffer);
    }

    /** Audits a legal call before it takes effect. */
    void audit(ContextState state, Call call, Request request) {
        if (request.command() == Command.CLEAR) {
            RenderTarget target = state.drawTarget();
            written(target.color(), (request.integer(0) & GL_COLOR_BUFFER_BIT) != 0);
            written(target.depth(), (request.integer(0) & GL_DEPTH_BUFFER_BIT) != 0);
            written(target.stencil(), (request.integer(0) & GL_STENCIL_BUFFER_BIT) != 0);
        } else if (request.command() == Command.DRAW_TEX) {
            draw(state, call, request);
        } else if (request.command().draws()
                && request.integer(request.command().indexOf("count")) > 0) {
            if (state.get(Attribute.VERTEX.enabled())) {
                draw(state, call, request);
            } else {
                add(
                        ProgramFault.Kind.INEFFECTIVE,
                        VertexPictureRules.NO_POSITIONS,
                        call,
                        "It draws nothing, because GL_VERTEX_ARRAY is disabled.");
            }
        }
    }

    private void draw(ContextState state, Call call, Request request) {
        for (Rule rule : UncertainPixelTracker.rulesFor(request, state)) {
            if (rule.strength() == Strength.UNDEFINED) {
                add(ProgramFault.Kind.UNDEFINED, rule, call, "Its picture is undefined.");
            } else {
                add(ProgramFault.Kind.DISPUTED, rule, call, "Legal implementations draw it differently.");
            }
        }
        List<ActiveUnit> units = ActiveUnit.all(state);
        incompleteTextures(state, call, units);
        ColorMask mask = state.get(StateTable.COLOR_MASK);
        boolean paints = mask.red() || mask.green() || mask.blue();
        if (paints) {
            indeterminateValues(state, call, request, units);
        }
        if (!unwritten.isEmpty()) {
            unwrittenBuffers(state, call, paints);
        }
    }

    private void indeterminateValues(ContextState state, Call call, Request request, List<ActiveUnit> units) {
        UndefinedAttributes open = request.command() == Command.DRAW_TEX
                ? UndefinedAttributes.ofRectangle(state)
                : UndefinedAttributes.ofArrays(state, units);
        if (open.anyColor() && showsVertexColor(units)) {
            add(
                    ProgramFault.Kind.UNDEFINED,
                    ProgramRules.INDETERMINATE,
                    call,
                    "It uses the current " + (open.lit() ? "normal or material colour" : "colour")
                            + ", which was not set since a draw from its array.");
        }
        boolean sprites = request.command() != Command.DRAW_TEX
                && request.integer(0) == GL_POINTS
                && state.get(StateTable.POINT_SPRITE);
        for (ActiveUnit unit : units) {
            if (open.anyCoordinates().contains(unit.number())
                    && !unit.state().get(StateTable.TEX_GEN)
                    && !(sprites && unit.state().get(StateTable.COORD_REPLACE))) {
                add(
                        ProgramFault.Kind.UNDEFINED,
                        ProgramRules.INDETERMINATE,
                        call,
                        "It uses the current texture coordinates of unit " + unit.number()
                                + ", which were not set since a draw from their array.");
            }
        }
    }

    /** Alpha is left out: a program seldom shows it, and a false alarm costs more than a miss. */
    private static boolean showsVertexColor(List<ActiveUnit> units) {
        boolean shows = true;
        for (ActiveUnit unit : units) {
            boolean previous = shows;
            shows = unit.environment(units).rgb().arguments().stream()
                    .anyMatch(argument -> argument.source() == CombineSource.Core.PRIMARY_COLOR
                            || (previous && argument.source() == CombineSource.Core.PREVIOUS));
        }
        return shows;
    }

    /** A unit with no image at all is the usual way to draw without a texture. */
    private void incompleteTextures(ContextState state, Call call, List<ActiveUnit> active) {
        for (int number = 0, next = 0; number < state.units().size(); number++) {
            StateVector unit = state.units().get(number);
            boolean cube = unit.get(StateTable.TEXTURE_CUBE_MAP);
            if (next < active.size() && active.get(next).number() == number) {
                next++;
            } else if (cube || unit.get(StateTable.TEXTURE_2D)) {
                Texture texture = state.texture(unit, cube ? TextureKind.CUBE_MAP : TextureKind.TEXTURE_2D);
                if (texture.isBaseComplete()) {
                    faults.add(
                            ProgramFault.Kind.INEFFECTIVE,
                            TexturePictureRules.INCOMPLETE_TEXTURE,
                            "",
                            call,
                            () -> "Texture " + texture.name()
                                    + " is not drawn, because its minification filter needs mipmap levels that it lacks.");
                }
            }
        }
    }

    /** Blending by the source's alpha may well be opaque, as in a game that never clears and starts with its background. */
    private static boolean keepsDestination(ContextState state) {
        return state.get(StateTable.BLEND)
                && !(List.of(BlendFactor.ONE, BlendFactor.SRC_ALPHA).contains(state.get(StateTable.BLEND_SRC_RGB))
                        && List.of(BlendFactor.ZERO, BlendFactor.ONE_MINUS_SRC_ALPHA)
                                .contains(state.get(StateTable.BLEND_DST_RGB)));
    }

    private void unwrittenBuffers(ContextState state, Call call, boolean paints) {
        RenderTarget target = state.drawTarget();
        used(target.color(), paints, keepsDestination(state), "blends with the colour", call);
        used(
                target.depth(),
                state.get(StateTable.DEPTH_TEST),
                state.get(StateTable.DEPTH_FUNC).code() != GL_ALWAYS,
                "tests against the depth",
                call);
        used(
                target.stencil(),
                state.get(StateTable.STENCIL_TEST),
                state.get(StateTable.STENCIL_FUNC).code() != GL_ALWAYS,
                "tests against the stencil",
                call);
    }

    private void used(Optional<Image> buffer, boolean enabled, boolean reads, String how, Call call) {
        if (enabled && reads && buffer.filter(unwritten::contains).isPresent()) {
            add(
                    ProgramFault.Kind.UNDEFINED,
                    ProgramRules.UNDEFINED_BUFFER,
                    call,
                    "It " + how + " buffer, which was never cleared.");
        }
        written(buffer, enabled && !reads);
    }

    private void written(Optional<Image> buffer, boolean when) {
        buffer.filter(unused -> when).ifPresent(this::written);
    }

    private void add(ProgramFault.Kind kind, Rule rule, Call call, String problem) {
        faults.add(kind, rule, problem, call, () -> problem);
    }
}
