package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Token;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.BlendEquation;
import glassay.state.token.BlendFactor;
import glassay.state.token.Comparison;
import glassay.state.token.Face;
import glassay.state.token.HintMode;
import glassay.state.token.LogicOp;
import glassay.state.token.MatrixMode;
import glassay.state.token.ShadeModel;
import glassay.state.token.StencilAction;
import glassay.state.token.Winding;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.QueryGroup;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For each command, operands that the state at hand is likely to accept. See {@link CallForm#arguments}. */
final class ValidArguments {
    private static final List<QueryGroup> SERVER =
            List.of(QueryGroup.ENABLE, QueryGroup.UNIT_ENABLE, QueryGroup.LIGHT_ENABLE, QueryGroup.CLIP_PLANE_ENABLE);
    private static final List<QueryGroup> ENABLES =
            Stream.concat(SERVER.stream(), QueryGroup.CLIENT_ENABLES.stream()).toList();

    private final ArgumentValues draws;
    private final RandomSource dice;
    private final StateArguments variables;
    private final ImageArguments images;
    private final ArrayArguments arrays;

    ValidArguments(ArgumentValues draws) {
        this.draws = draws;
        this.dice = draws.dice;
        this.variables = new StateArguments(draws);
        this.images = new ImageArguments(draws);
        this.arrays = new ArrayArguments(draws);
    }

    List<Object> of(CallForm form) {
        Command command = form.entry().command();
        return switch (command) {
            case GET_ERROR, FLUSH, FINISH, LOAD_IDENTITY, PUSH_MATRIX, POP_MATRIX, LOAD_PALETTE_FROM_MODEL_VIEW ->
                List.of();
            case GET, GET_CLIP_PLANE, GET_LIGHT, GET_MATERIAL, GET_TEX_PARAMETER, GET_TEX_ENV, GET_TEX_GEN -> {
                StateQuery row = variables.readBy(command);
                yield command == Command.GET && dice.oneIn(6)
                        ? List.of(dice.pick(List.of(Channel.values())).framebufferQuery(), Operand.room(1))
                        : named(
                                variables.tokens(row),
                                Operand.room(row.variable().count()));
            }
            case LIGHT, MATERIAL, CLIP_PLANE, TEX_PARAMETER, TEX_ENV, TEX_GEN, FOG, LIGHT_MODEL, POINT_PARAMETER -> {
                StateQuery row = variables.setBy(command);
                yield named(variables.setterTokens(row), variables.value(row.variable()));
            }
            case GET_STRING -> List.of(dice.pick(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS));
            case ENABLE, DISABLE -> List.of(variables.capability(SERVER));
            case ENABLE_CLIENT_STATE, DISABLE_CLIENT_STATE -> List.of(variables.capability(QueryGroup.CLIENT_ENABLES));
            case IS_ENABLED -> List.of(variables.capability(ENABLES));
            case HINT -> List.of(dice.pick(StateTable.HINTS).pname(), draws.token(HintMode.values()));
            case COLOR, CLEAR_COLOR -> List.of(draws.components(4));
            case NORMAL -> List.of(draws.components(3));
            case DEPTH_RANGE -> List.of(draws.components(2));
            case CLEAR_DEPTH -> List.of(draws.components(1));
            case MULTI_TEX_COORD -> List.of(draws.unit(), draws.reals(4));
            case ACTIVE_TEXTURE, CLIENT_ACTIVE_TEXTURE -> List.of(draws.unit());
            case VIEWPORT, SCISSOR ->
                List.of(dice.between(-8, 24), dice.between(-8, 24), dice.between(0, 80), dice.between(0, 80));
            case MATRIX_MODE -> List.of(draws.token(MatrixMode.values()));
            case LOAD_MATRIX, MULT_MATRIX -> List.of(draws.reals(16));
            case ROTATE ->
                List.of(Operand.numbers(dice.between(-24, 24) * 15, draws.real(), draws.real(), draws.real()));
            case TRANSLATE, SCALE -> List.of(draws.reals(3));
            case FRUSTUM ->
                List.of(Operand.numbers(
                        draws.real(), draws.real(), draws.real(), draws.real(), draws.positive(), draws.positive()));
            case ORTHO -> List.of(draws.reals(6));
            case QUERY_CURRENT_MATRIX -> List.of(Operand.room(16), Operand.room(16));
            case CURRENT_PALETTE_MATRIX -> List.of(draws.below(draws.profile().limit(Limit.MAX_PALETTE_MATRICES)));
            case SHADE_MODEL -> List.of(draws.token(ShadeModel.values()));
            case POINT_SIZE, LINE_WIDTH -> List.of(Operand.numbers(draws.positive()));
            case FRONT_FACE -> List.of(draws.token(Winding.values()));
            case CULL_FACE -> List.of(draws.token(Face.values()));
            case POLYGON_OFFSET -> List.of(draws.reals(2));
            case PIXEL_STORE -> List.of(dice.pick(GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT), dice.pick(1, 2, 4, 8));
            case SAMPLE_COVERAGE -> List.of(draws.components(1), draws.flag());
            case ALPHA_FUNC -> List.of(draws.token(Comparison.values()), draws.components(1));
            case STENCIL_FUNC -> List.of(draws.token(Comparison.values()), draws.bits(), draws.bits());
            case DEPTH_FUNC -> List.of(draws.token(Comparison.values()));
            case STENCIL_OP -> tokens(command, StencilAction.values());
            case BLEND_FUNC, BLEND_FUNC_SEPARATE -> tokens(command, BlendFactor.values());
            case BLEND_EQUATION, BLEND_EQUATION_SEPARATE -> tokens(command, BlendEquation.values());
            case LOGIC_OP -> tokens(command, LogicOp.values());
            case COLOR_MASK -> List.of(draws.flag(), draws.flag(), draws.flag(), draws.flag());
            case DEPTH_MASK -> List.of(draws.flag());
            case STENCIL_MASK, CLEAR_STENCIL -> List.of(draws.bits());
            case CLEAR ->
                List.of((dice.oneIn(4) ? 0 : GL_COLOR_BUFFER_BIT)
                        | dice.pick(0, GL_DEPTH_BUFFER_BIT)
                        | dice.pick(0, GL_STENCIL_BUFFER_BIT));
            case GEN_TEXTURES, GEN_BUFFERS, GEN_RENDERBUFFERS, GEN_FRAMEBUFFERS -> {
                int count = dice.between(0, 3);
                yield List.of(count, Operand.room(count));
            }
            case DELETE_TEXTURES, DELETE_BUFFERS, DELETE_RENDERBUFFERS, DELETE_FRAMEBUFFERS -> {
                int[] names = IntStream.generate(() -> draws.name(ObjectKind.of(command)))
                        .limit(dice.between(0, 2))
                        .toArray();
                yield List.of(names.length, Operand.token(names));
            }
            case IS_TEXTURE, IS_BUFFER, IS_RENDERBUFFER, IS_FRAMEBUFFER -> List.of(draws.name(ObjectKind.of(command)));
            case BIND_TEXTURE -> List.of(draws.token(TextureKind.values()), draws.name(ObjectKind.TEXTURE));
            case GENERATE_MIPMAP -> List.of(draws.token(TextureKind.values()));
            case TEX_IMAGE,
                    TEX_SUB_IMAGE,
                    COPY_TEX_IMAGE,
                    COPY_TEX_SUB_IMAGE,
                    COMPRESSED_TEX_IMAGE,
                    COMPRESSED_TEX_SUB_IMAGE,
                    READ_PIXELS -> images.of(command);
            case BIND_RENDERBUFFER -> List.of(GL_RENDERBUFFER_OES, draws.name(ObjectKind.RENDERBUFFER));
            case RENDERBUFFER_STORAGE ->
                List.of(GL_RENDERBUFFER_OES, draws.token(RenderbufferFormat.values()), images.side(), images.side());
            case GET_RENDERBUFFER_PARAMETER ->
                List.of(GL_RENDERBUFFER_OES, dice.pick(FramebufferSteps.RENDERBUFFER_PARAMETERS), Operand.room(1));
            case BIND_FRAMEBUFFER ->
                List.of(GL_FRAMEBUFFER_OES, dice.oneIn(3) ? 0 : draws.name(ObjectKind.FRAMEBUFFER));
            case CHECK_FRAMEBUFFER_STATUS -> List.of(GL_FRAMEBUFFER_OES);
            case FRAMEBUFFER_TEXTURE ->
                List.of(
                        GL_FRAMEBUFFER_OES,
                        dice.oneIn(4) ? point() : GL_COLOR_ATTACHMENT0_OES,
                        images.target().code(),
                        draws.name(ObjectKind.TEXTURE),
                        0);
            case FRAMEBUFFER_RENDERBUFFER ->
                List.of(GL_FRAMEBUFFER_OES, point(), GL_RENDERBUFFER_OES, draws.name(ObjectKind.RENDERBUFFER));
            case GET_ATTACHMENT_PARAMETER ->
                List.of(GL_FRAMEBUFFER_OES, point(), draws.token(AttachmentParameter.values()), Operand.room(1));
            case VERTEX_POINTER,
                    NORMAL_POINTER,
                    COLOR_POINTER,
                    POINT_SIZE_POINTER,
                    TEX_COORD_POINTER,
                    MATRIX_INDEX_POINTER,
                    WEIGHT_POINTER,
                    GET_POINTER,
                    BIND_BUFFER,
                    BUFFER_DATA,
                    BUFFER_SUB_DATA,
                    GET_BUFFER_PARAMETER,
                    DRAW_ARRAYS,
                    DRAW_ELEMENTS -> arrays.of(form);
            case DRAW_TEX ->
                List.of(Operand.numbers(draws.real(), draws.real(), draws.real(), draws.positive(), draws.positive()));
        };
    }

    static List<Object> named(List<Integer> tokens, Operand numbers) {
        return Stream.concat(tokens.stream(), Stream.of(numbers))
                .map(Object.class::cast)
                .toList();
    }

    private List<Object> tokens(Command command, Token... choices) {
        return command.parameters().stream()
                .<Object>map(unused -> draws.token(choices))
                .toList();
    }

    private int point() {
        return dice.pick(FramebufferSteps.POINTS);
    }
}
