package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.calls.ArgumentValues.BITS;
import static glassay.catalogue.generated.calls.ArgumentValues.POSITIVE;
import static glassay.catalogue.generated.calls.ArgumentValues.REAL;
import static glassay.catalogue.generated.calls.ArgumentValues.components;
import static glassay.catalogue.generated.calls.ArgumentValues.repeat;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.dependent;
import static glassay.catalogue.generated.random.RandomValues.listOf;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.operands;
import static glassay.catalogue.generated.random.RandomValues.token;

import glassay.api.Command;
import glassay.api.Token;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Limit;
import glassay.state.StateTable;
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
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** For each command, operands that the state at hand is likely to accept. See {@link CallForm#arguments}. */
record ValidArguments(ArgumentValues values) {
    private static final Arbitrary<Integer> POINT = Arbitraries.of(FramebufferSteps.POINTS);
    private static final Arbitrary<Integer> COMPARISON = token(Comparison.values());

    Arbitrary<List<Object>> of(CallForm form) {
        Command command = form.entry().command();
        StateArguments variables = new StateArguments(values);
        return switch (command) {
            case GET_ERROR, FLUSH, FINISH, LOAD_IDENTITY, PUSH_MATRIX, POP_MATRIX, LOAD_PALETTE_FROM_MODEL_VIEW ->
                operands();
            case GET, GET_CLIP_PLANE, GET_LIGHT, GET_MATERIAL, GET_TEX_PARAMETER, GET_TEX_ENV, GET_TEX_GEN ->
                variables.ofGetter(command);
            case LIGHT, MATERIAL, CLIP_PLANE, TEX_PARAMETER, TEX_ENV, TEX_GEN, FOG, LIGHT_MODEL, POINT_PARAMETER ->
                variables.ofSetter(command);
            case GET_STRING -> operands(Arbitraries.of(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS));
            case ENABLE, DISABLE -> operands(variables.capability(StateQuery.CAPABILITIES));
            case ENABLE_CLIENT_STATE, DISABLE_CLIENT_STATE -> operands(variables.capability(QueryGroup.CLIENT_ENABLES));
            case IS_ENABLED -> operands(variables.capability(StateQuery.ENABLES));
            case HINT -> operands(Arbitraries.of(StateTable.HINTS).map(Variable::pname), token(HintMode.values()));
            case COLOR, CLEAR_COLOR -> operands(components(4));
            case NORMAL -> operands(components(3));
            case DEPTH_RANGE -> operands(components(2));
            case CLEAR_DEPTH -> operands(components(1));
            case MULTI_TEX_COORD -> operands(values.unit(), repeat(4, REAL));
            case ACTIVE_TEXTURE, CLIENT_ACTIVE_TEXTURE -> operands(values.unit());
            case VIEWPORT, SCISSOR -> operands(between(-8, 24), between(-8, 24), between(0, 80), between(0, 80));
            case MATRIX_MODE -> operands(token(MatrixMode.values()));
            case LOAD_MATRIX, MULT_MATRIX -> operands(repeat(16, REAL));
            case ROTATE -> operands(numbers(between(-24, 24).map(steps -> 15 * steps), REAL, REAL, REAL));
            case TRANSLATE, SCALE -> operands(repeat(3, REAL));
            case FRUSTUM -> operands(numbers(REAL, REAL, REAL, REAL, POSITIVE, POSITIVE));
            case ORTHO -> operands(repeat(6, REAL));
            case QUERY_CURRENT_MATRIX -> operands(Operand.room(16), Operand.room(16));
            case CURRENT_PALETTE_MATRIX ->
                operands(ArgumentValues.below(values.state.capabilities().limit(Limit.MAX_PALETTE_MATRICES)));
            case SHADE_MODEL -> operands(token(ShadeModel.values()));
            case POINT_SIZE, LINE_WIDTH -> operands(numbers(POSITIVE));
            case FRONT_FACE -> operands(token(Winding.values()));
            case CULL_FACE -> operands(token(Face.values()));
            case POLYGON_OFFSET -> operands(repeat(2, REAL));
            case PIXEL_STORE ->
                operands(Arbitraries.of(GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT), Arbitraries.of(1, 2, 4, 8));
            case SAMPLE_COVERAGE -> operands(components(1), FLAG);
            case ALPHA_FUNC -> operands(COMPARISON, components(1));
            case STENCIL_FUNC -> operands(COMPARISON, BITS, BITS);
            case DEPTH_FUNC -> operands(COMPARISON);
            case STENCIL_OP -> tokens(command, StencilAction.values());
            case BLEND_FUNC, BLEND_FUNC_SEPARATE -> tokens(command, BlendFactor.values());
            case BLEND_EQUATION, BLEND_EQUATION_SEPARATE -> tokens(command, BlendEquation.values());
            case LOGIC_OP -> tokens(command, LogicOp.values());
            case COLOR_MASK -> operands(FLAG, FLAG, FLAG, FLAG);
            case DEPTH_MASK -> operands(FLAG);
            case STENCIL_MASK, CLEAR_STENCIL -> operands(BITS);
            case CLEAR ->
                Combinators.combine(
                                oneIn(4),
                                Arbitraries.of(0, GL_DEPTH_BUFFER_BIT),
                                Arbitraries.of(0, GL_STENCIL_BUFFER_BIT))
                        .as((noColor, depth, stencil) ->
                                List.of((noColor ? 0 : GL_COLOR_BUFFER_BIT) | depth | stencil));
            case GEN_TEXTURES, GEN_BUFFERS, GEN_RENDERBUFFERS, GEN_FRAMEBUFFERS ->
                between(0, 3).map(count -> List.of(count, Operand.room(count)));
            case DELETE_TEXTURES, DELETE_BUFFERS, DELETE_RENDERBUFFERS, DELETE_FRAMEBUFFERS ->
                dependent(between(0, 2), count -> listOf(count, values.name(ArgumentValues.kindOf(command))))
                        .map(names -> List.of(
                                names.size(),
                                Operand.token(
                                        names.stream().mapToInt(name -> name).toArray())));
            case IS_TEXTURE, IS_BUFFER, IS_RENDERBUFFER, IS_FRAMEBUFFER ->
                operands(values.name(ArgumentValues.kindOf(command)));
            case BIND_TEXTURE -> operands(token(TextureKind.values()), values.name(ObjectKind.TEXTURE));
            case GENERATE_MIPMAP -> operands(token(TextureKind.values()));
            case TEX_IMAGE,
                    TEX_SUB_IMAGE,
                    COPY_TEX_IMAGE,
                    COPY_TEX_SUB_IMAGE,
                    COMPRESSED_TEX_IMAGE,
                    COMPRESSED_TEX_SUB_IMAGE,
                    READ_PIXELS -> new ImageArguments(values.state).of(command);
            case BIND_RENDERBUFFER -> operands(GL_RENDERBUFFER_OES, values.name(ObjectKind.RENDERBUFFER));
            case RENDERBUFFER_STORAGE ->
                operands(
                        GL_RENDERBUFFER_OES,
                        token(RenderbufferFormat.values()),
                        ImageArguments.SIDE,
                        ImageArguments.SIDE);
            case GET_RENDERBUFFER_PARAMETER ->
                operands(
                        GL_RENDERBUFFER_OES, Arbitraries.of(FramebufferSteps.RENDERBUFFER_PARAMETERS), Operand.room(1));
            case BIND_FRAMEBUFFER -> operands(GL_FRAMEBUFFER_OES, oneIn(3, 0, values.name(ObjectKind.FRAMEBUFFER)));
            case CHECK_FRAMEBUFFER_STATUS -> operands(GL_FRAMEBUFFER_OES);
            case FRAMEBUFFER_TEXTURE ->
                operands(
                        GL_FRAMEBUFFER_OES,
                        oneIn(4, POINT, Arbitraries.just(GL_COLOR_ATTACHMENT0_OES)),
                        ImageArguments.TARGET.map(ImageTarget::code),
                        values.name(ObjectKind.TEXTURE),
                        0);
            case FRAMEBUFFER_RENDERBUFFER ->
                operands(GL_FRAMEBUFFER_OES, POINT, GL_RENDERBUFFER_OES, values.name(ObjectKind.RENDERBUFFER));
            case GET_ATTACHMENT_PARAMETER ->
                operands(GL_FRAMEBUFFER_OES, POINT, token(AttachmentParameter.values()), Operand.room(1));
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
                    DRAW_ELEMENTS -> new ArrayArguments(values).of(form);
            case DRAW_TEX -> operands(numbers(REAL, REAL, REAL, POSITIVE, POSITIVE));
        };
    }

    private static Arbitrary<List<Object>> tokens(Command command, Token... choices) {
        return listOf(command.parameters().size(), token(choices).asGeneric());
    }
}
