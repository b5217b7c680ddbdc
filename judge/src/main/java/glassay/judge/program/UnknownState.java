package glassay.judge.program;

import glassay.api.Command;
import glassay.model.transform.Matrices;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.object.Texture;
import glassay.state.token.MatrixMode;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.StateVector;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import javax.microedition.khronos.opengles.GL10;

/**
 * The parts of the state that the model has lost, in the contexts of one share group. Nothing that depends on such a part is
 * judged. A part is known again once a legal call has overwritten it.
 */
final class UnknownState {
    private final Set<Part> parts = new HashSet<>();
    private final Map<Texture, Set<Part>> textures = new WeakHashMap<>();
    private boolean everything;

    /** What a command overwrites in a context, given its selectors. */
    private record Part(ContextState context, Command command, List<?> selectors) {}

    boolean isEverything() {
        return everything;
    }

    void loseEverything() {
        everything = true;
    }

    /** Loses the images of the 2D texture that is bound, for good. */
    void loseTexture(ContextState state) {
        textures.computeIfAbsent(state.texture(TextureKind.TEXTURE_2D), unused -> new HashSet<>())
                .add(new Part(state, Command.BIND_TEXTURE, List.of()));
    }

    /**
     * Loses each 2D texture without an image that an accepted call samples or updates, and says whether there was one. Android's
     * {@code GLUtils} uploads past any recorder.
     */
    boolean loseEmptyTextures(ContextState state, Command command) {
        boolean lost = false;
        if (command.draws()) {
            for (StateVector unit : state.units()) {
                lost |= unit.get(StateTable.TEXTURE_2D) && loseIfEmpty(state, unit.get(StateTable.BINDING_2D));
            }
        } else if (command == Command.TEX_SUB_IMAGE || command == Command.COPY_TEX_SUB_IMAGE) {
            lost = loseIfEmpty(state, state.get(StateTable.BINDING_2D));
        }
        return lost;
    }

    private boolean loseIfEmpty(ContextState state, Optional<Texture> bound) {
        if (bound.isEmpty()
                || bound.get().image(ImageTarget.TEXTURE_2D, 0).isPresent()
                || textures.containsKey(bound.get())) {
            return false;
        }
        List<Argument> baseLevel = List.of(new Argument.Scalar(GL10.GL_TEXTURE_2D), new Argument.Scalar(0));
        textures.put(bound.get(), new HashSet<>(Set.of(new Part(state, Command.TEX_IMAGE, baseLevel))));
        return true;
    }

    /** Loses what a call may have changed. It is no draw, clear or query. */
    void lose(ContextState state, Command command, Call call) {
        Optional<Part> part = partOf(state, command, call);
        Optional<Texture> texture = textureOf(state, command, call);
        if (part.isEmpty() || (command.changesTexture() && texture.isEmpty())) {
            everything = true;
        } else {
            texture.map(its -> textures.computeIfAbsent(its, unused -> new HashSet<>()))
                    .orElse(parts)
                    .add(part.get());
        }
    }

    /** Follows a legal call that has taken effect. */
    void follow(ContextState state, Command command, Call call) {
        if (parts.isEmpty() && textures.isEmpty()) {
            return;
        }
        switch (command) {
            case POP_MATRIX -> parts.remove(matrix(state, 1));
            case MULT_MATRIX,
                    ROTATE,
                    TRANSLATE,
                    SCALE,
                    FRUSTUM,
                    ORTHO,
                    TEX_SUB_IMAGE,
                    COPY_TEX_SUB_IMAGE,
                    COMPRESSED_TEX_SUB_IMAGE,
                    GENERATE_MIPMAP -> {}
            case LOAD_PALETTE_FROM_MODEL_VIEW -> {
                if (lacks(state, Command.LOAD_MATRIX::equals)) {
                    parts.add(matrix(state, MatrixMode.PALETTE, 0));
                }
            }
            case FRAMEBUFFER_TEXTURE ->
                everything |= state.get(StateTable.FRAMEBUFFER).stream()
                        .flatMap(framebuffer -> framebuffer.attachments().values().stream())
                        .anyMatch(attachment ->
                                attachment.object() instanceof Texture texture && textures.containsKey(texture));
            default -> partOf(state, command, call).ifPresent(part -> overwrite(part, textureOf(state, command, call)));
        }
    }

    private void overwrite(Part part, Optional<Texture> texture) {
        if (texture.isPresent()) {
            textures.computeIfPresent(texture.get(), (unused, its) -> its.remove(part) && its.isEmpty() ? null : its);
        } else if ((part.command == Command.LIGHT || part.command == Command.CLIP_PLANE)
                && lacks(part.context, Command.LOAD_MATRIX::equals)) {
            // These keep their values in eye coordinates.
            parts.add(part);
        } else {
            parts.remove(part);
        }
    }

    /** Whether the model knows all that decides what a call does. */
    boolean knowsOutcome(ContextState state, Command command, Call call) {
        if (everything || (parts.isEmpty() && textures.isEmpty())) {
            return !everything;
        } else if (command == Command.CLEAR) {
            return !lacks(state, lost -> lost != Command.LOAD_MATRIX);
        } else if (command.draws()) {
            return knowsGeometry(state) && state.units().stream().noneMatch(unit -> usesUnknownTexture(state, unit));
        }
        return textureOf(state, command, call).filter(textures::containsKey).isEmpty()
                && (!command.isGetter() || knowsGeometry(state))
                && (command != Command.IS_ENABLED || knowsGeometry(state));
    }

    /** Whether nothing but textures is unknown to a context. */
    boolean knowsGeometry(ContextState state) {
        return !everything && !lacks(state, lost -> true);
    }

    private boolean lacks(ContextState state, Predicate<Command> kind) {
        return parts.stream().anyMatch(part -> part.context.equals(state) && kind.test(part.command));
    }

    private boolean usesUnknownTexture(ContextState state, StateVector unit) {
        return (unit.get(StateTable.TEXTURE_2D) && textures.containsKey(state.texture(unit, TextureKind.TEXTURE_2D)))
                || (unit.get(StateTable.TEXTURE_CUBE_MAP)
                        && textures.containsKey(state.texture(unit, TextureKind.CUBE_MAP)));
    }

    private static Optional<Texture> textureOf(ContextState state, Command command, Call call) {
        return command.changesTexture() || command == Command.GET_TEX_PARAMETER
                ? state.textureAt(call.word(0))
                : Optional.empty();
    }

    /** Empty for a command that changes what later calls refer to, such as a binding. */
    private static Optional<Part> partOf(ContextState state, Command command, Call call) {
        List<Argument> tokens = CallTokens.selectors(call);
        int unit = state.get(StateTable.ACTIVE_TEXTURE);
        return Optional.ofNullable(
                switch (command) {
                    case LOAD_IDENTITY, LOAD_MATRIX, MULT_MATRIX, ROTATE, TRANSLATE, SCALE, FRUSTUM, ORTHO ->
                        matrix(state, 0);
                    case ENABLE, DISABLE -> new Part(state, Command.ENABLE, List.of(tokens, unit));
                    case TEX_ENV, TEX_GEN -> new Part(state, command, List.of(tokens, unit));
                    case TEX_PARAMETER,
                            LIGHT,
                            MATERIAL,
                            LIGHT_MODEL,
                            FOG,
                            POINT_PARAMETER,
                            CLIP_PLANE,
                            MULTI_TEX_COORD -> new Part(state, command, tokens);
                    case TEX_IMAGE,
                            COPY_TEX_IMAGE,
                            COMPRESSED_TEX_IMAGE,
                            TEX_SUB_IMAGE,
                            COPY_TEX_SUB_IMAGE,
                            COMPRESSED_TEX_SUB_IMAGE ->
                        new Part(state, Command.TEX_IMAGE, call.arguments().subList(0, 2));
                    case GENERATE_MIPMAP -> new Part(state, command, tokens);
                    case TEX_COORD_POINTER ->
                        new Part(state, command, List.of(state.get(StateTable.CLIENT_ACTIVE_TEXTURE)));
                    case BLEND_FUNC_SEPARATE -> new Part(state, Command.BLEND_FUNC, List.of());
                    case BLEND_EQUATION_SEPARATE -> new Part(state, Command.BLEND_EQUATION, List.of());
                    case COLOR,
                            NORMAL,
                            VERTEX_POINTER,
                            NORMAL_POINTER,
                            COLOR_POINTER,
                            POINT_SIZE_POINTER,
                            MATRIX_INDEX_POINTER,
                            WEIGHT_POINTER,
                            VIEWPORT,
                            DEPTH_RANGE,
                            SHADE_MODEL,
                            POINT_SIZE,
                            LINE_WIDTH,
                            FRONT_FACE,
                            CULL_FACE,
                            POLYGON_OFFSET,
                            SCISSOR,
                            SAMPLE_COVERAGE,
                            ALPHA_FUNC,
                            STENCIL_FUNC,
                            STENCIL_OP,
                            DEPTH_FUNC,
                            BLEND_FUNC,
                            BLEND_EQUATION,
                            LOGIC_OP,
                            COLOR_MASK,
                            DEPTH_MASK,
                            STENCIL_MASK,
                            CLEAR_COLOR,
                            CLEAR_DEPTH,
                            CLEAR_STENCIL -> new Part(state, command, List.of());
                    default -> null;
                });
    }

    /** The current matrix, or the one that many levels above it. */
    private static Part matrix(ContextState state, int above) {
        return matrix(state, state.get(StateTable.MATRIX_MODE), above);
    }

    private static Part matrix(ContextState state, MatrixMode mode, int above) {
        int place = mode == MatrixMode.PALETTE
                ? state.get(StateTable.CURRENT_PALETTE_MATRIX)
                : state.get(Matrices.stack(mode)).depth() + above;
        return new Part(
                state,
                Command.LOAD_MATRIX,
                List.of(mode, place, mode == MatrixMode.TEXTURE ? state.get(StateTable.ACTIVE_TEXTURE) : 0));
    }
}
