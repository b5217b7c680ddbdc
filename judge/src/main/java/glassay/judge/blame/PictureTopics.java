package glassay.judge.blame;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_LOGIC_OP;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT7;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_LOOP;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_MULTISAMPLE;
import static javax.microedition.khronos.opengles.GL10.GL_NORMALIZE;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_POINT_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_POLYGON_OFFSET_FILL;
import static javax.microedition.khronos.opengles.GL10.GL_RESCALE_NORMAL;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_T;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;
import static javax.microedition.khronos.opengles.GL11.GL_GENERATE_MIPMAP;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_TEXTURE_CROP_RECT_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_STR;

import glassay.api.Command;
import glassay.judge.picture.LastWrites;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.CallTokens;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What each call adds to a picture, for when experiments leave several suspects. The fewer pictures need a topic, the
 * later it stands here, and the likelier it is to blame for one that does.
 */
public final class PictureTopics {
    /** The calls that have one of some tokens, or else are of one of some commands. Its later entries are the likelier. */
    private record Topic(Rule rule, List<Integer> tokens, List<Command> commands) {}

    /** What nearly every picture needs. */
    private static final List<Topic> COMMON = List.of(
            new Topic(
                    TransformPictureRules.TRANSFORM,
                    List.of(),
                    List.of(Command.MATRIX_MODE, Command.LOAD_IDENTITY, Command.ORTHO)),
            new Topic(TransformPictureRules.VIEWPORT, List.of(), List.of(Command.VIEWPORT)),
            new Topic(FragmentPictureRules.SCISSOR, List.of(GL_SCISSOR_TEST), List.of(Command.SCISSOR)),
            new Topic(FragmentPictureRules.DITHER, List.of(GL_DITHER), List.of()),
            new Topic(
                    FragmentPictureRules.CLEAR,
                    List.of(),
                    List.of(Command.CLEAR, Command.CLEAR_COLOR, Command.CLEAR_DEPTH, Command.CLEAR_STENCIL)),
            new Topic(
                    VertexPictureRules.ARRAYS,
                    List.of(),
                    List.of(
                            Command.VERTEX_POINTER,
                            Command.TEX_COORD_POINTER,
                            Command.ENABLE_CLIENT_STATE,
                            Command.DISABLE_CLIENT_STATE)),
            new Topic(
                    LastWrites.DRAWING, List.of(), List.of(Command.COLOR, Command.DRAW_ARRAYS, Command.DRAW_ELEMENTS)),
            new Topic(
                    TexturePictureRules.TEXTURE_OBJECT,
                    List.of(GL_TEXTURE_2D),
                    List.of(Command.GEN_TEXTURES, Command.BIND_TEXTURE)),
            new Topic(TexturePictureRules.MINIFICATION, List.of(GL_TEXTURE_MIN_FILTER), List.of()),
            new Topic(TexturePictureRules.TEXTURE_IMAGE, List.of(), List.of(Command.PIXEL_STORE, Command.TEX_IMAGE)));

    private static final List<Topic> SPECIAL = List.of(
            new Topic(VertexPictureRules.CURRENT_VALUES, List.of(), List.of(Command.NORMAL, Command.MULTI_TEX_COORD)),
            new Topic(
                    VertexPictureRules.ARRAYS,
                    List.of(),
                    List.of(
                            Command.GEN_BUFFERS,
                            Command.BIND_BUFFER,
                            Command.BUFFER_DATA,
                            Command.BUFFER_SUB_DATA,
                            Command.COLOR_POINTER,
                            Command.NORMAL_POINTER)),
            new Topic(
                    TexturePictureRules.MULTITEXTURE,
                    List.of(),
                    List.of(Command.CLIENT_ACTIVE_TEXTURE, Command.ACTIVE_TEXTURE)),
            new Topic(
                    FramebufferPictureRules.COLOR_TARGET,
                    List.of(),
                    List.of(
                            Command.GEN_FRAMEBUFFERS,
                            Command.GEN_RENDERBUFFERS,
                            Command.BIND_RENDERBUFFER,
                            Command.BIND_FRAMEBUFFER,
                            Command.RENDERBUFFER_STORAGE,
                            Command.FRAMEBUFFER_RENDERBUFFER,
                            Command.FRAMEBUFFER_TEXTURE)),
            new Topic(
                    TransformPictureRules.TRANSFORM,
                    List.of(),
                    List.of(
                            Command.TRANSLATE,
                            Command.SCALE,
                            Command.ROTATE,
                            Command.FRUSTUM,
                            Command.LOAD_MATRIX,
                            Command.MULT_MATRIX,
                            Command.PUSH_MATRIX,
                            Command.POP_MATRIX)),
            new Topic(PrimitivePictureRules.POINT_SIZE, List.of(GL_POINTS), List.of(Command.POINT_SIZE)),
            new Topic(PrimitivePictureRules.LINES, List.of(GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP), List.of()),
            new Topic(PrimitivePictureRules.DRAW_TEXTURE, List.of(GL_TEXTURE_CROP_RECT_OES), List.of(Command.DRAW_TEX)),
            new Topic(FragmentPictureRules.DEPTH_TEST, List.of(GL_DEPTH_TEST), List.of(Command.DEPTH_FUNC)),
            new Topic(FragmentPictureRules.BLEND, List.of(GL_BLEND), List.of(Command.BLEND_FUNC)),
            new Topic(
                    LightingPictureRules.LIGHTING,
                    List.of(GL_LIGHT0, GL_LIGHTING),
                    List.of(Command.MATERIAL, Command.LIGHT, Command.LIGHT_MODEL)),
            new Topic(TexturePictureRules.MAGNIFICATION, List.of(GL_TEXTURE_MAG_FILTER), List.of()),
            new Topic(TexturePictureRules.WRAP, List.of(GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T), List.of()),
            new Topic(TexturePictureRules.TEXTURE_FUNCTION, List.of(), List.of(Command.TEX_ENV)),
            new Topic(CubeMapPictureRules.CUBE_FORMULA, List.of(GL_TEXTURE_CUBE_MAP), List.of()),
            new Topic(PrimitivePictureRules.LINE_WIDTH, List.of(GL_LINE_SMOOTH), List.of(Command.LINE_WIDTH)),
            new Topic(FragmentPictureRules.ALPHA_TEST, List.of(GL_ALPHA_TEST), List.of(Command.ALPHA_FUNC)),
            new Topic(
                    FragmentPictureRules.STENCIL_TEST,
                    List.of(GL_STENCIL_TEST),
                    List.of(Command.STENCIL_FUNC, Command.STENCIL_OP)),
            new Topic(
                    FragmentPictureRules.WRITE_MASK,
                    List.of(),
                    List.of(Command.COLOR_MASK, Command.DEPTH_MASK, Command.STENCIL_MASK)),
            new Topic(FragmentPictureRules.LOGIC_OP, List.of(GL_COLOR_LOGIC_OP), List.of(Command.LOGIC_OP)),
            new Topic(
                    FragmentPictureRules.BLEND_EQUATION,
                    List.of(),
                    List.of(Command.BLEND_FUNC_SEPARATE, Command.BLEND_EQUATION, Command.BLEND_EQUATION_SEPARATE)),
            new Topic(
                    FragmentPictureRules.SAMPLE_COVERAGE,
                    List.of(GL_MULTISAMPLE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE),
                    List.of(Command.SAMPLE_COVERAGE)),
            new Topic(FragmentPictureRules.FOG, List.of(GL_FOG), List.of(Command.FOG)),
            new Topic(
                    PrimitivePictureRules.CULLING,
                    List.of(GL_CULL_FACE),
                    List.of(Command.CULL_FACE, Command.FRONT_FACE)),
            new Topic(
                    PrimitivePictureRules.POLYGON_OFFSET,
                    List.of(GL_POLYGON_OFFSET_FILL),
                    List.of(Command.POLYGON_OFFSET)),
            new Topic(TransformPictureRules.DEPTH_RANGE, List.of(), List.of(Command.DEPTH_RANGE)),
            new Topic(TransformPictureRules.CLIPPING, List.of(GL_CLIP_PLANE0), List.of(Command.CLIP_PLANE)),
            new Topic(TransformPictureRules.NORMALS, List.of(GL_NORMALIZE, GL_RESCALE_NORMAL), List.of()),
            new Topic(LightingPictureRules.FLAT_SHADING, List.of(), List.of(Command.SHADE_MODEL)),
            new Topic(LightingPictureRules.COLOR_MATERIAL, List.of(GL_COLOR_MATERIAL), List.of()),
            new Topic(CubeMapPictureRules.TEXGEN, List.of(GL_TEXTURE_GEN_STR), List.of(Command.TEX_GEN)),
            new Topic(
                    TransformPictureRules.PALETTE,
                    List.of(GL_MATRIX_PALETTE_OES),
                    List.of(
                            Command.CURRENT_PALETTE_MATRIX,
                            Command.LOAD_PALETTE_FROM_MODEL_VIEW,
                            Command.MATRIX_INDEX_POINTER,
                            Command.WEIGHT_POINTER)),
            new Topic(PrimitivePictureRules.SMOOTH_POINT, List.of(GL_POINT_SMOOTH), List.of()),
            new Topic(PrimitivePictureRules.POINT_SPRITE, List.of(GL_POINT_SPRITE_OES), List.of()),
            new Topic(
                    PrimitivePictureRules.POINT_ATTENUATION,
                    List.of(),
                    List.of(Command.POINT_SIZE_POINTER, Command.POINT_PARAMETER)),
            new Topic(
                    TexturePictureRules.TEXTURE_UPDATE,
                    List.of(),
                    List.of(Command.COPY_TEX_IMAGE, Command.TEX_SUB_IMAGE, Command.COPY_TEX_SUB_IMAGE)),
            new Topic(TexturePictureRules.PALETTED_TEXTURE, List.of(), List.of(Command.COMPRESSED_TEX_IMAGE)),
            new Topic(
                    TexturePictureRules.GENERATED_LEVELS,
                    List.of(GL_GENERATE_MIPMAP),
                    List.of(Command.GENERATE_MIPMAP)),
            new Topic(
                    VertexPictureRules.CALL_TIME,
                    List.of(),
                    List.of(
                            Command.DELETE_BUFFERS,
                            Command.DELETE_TEXTURES,
                            Command.DELETE_RENDERBUFFERS,
                            Command.DELETE_FRAMEBUFFERS)));

    private static final List<Topic> ALL =
            Stream.concat(COMMON.stream(), SPECIAL.stream()).toList();

    /** The least likely first. */
    static final Comparator<Call> SUSPICION = Comparator.comparingInt(PictureTopics::place)
            .thenComparingInt(call -> of(call).map(
                            topic -> topic.commands.indexOf(call.command().orElseThrow()))
                    .orElse(0));

    private PictureTopics() {}

    static boolean isCommon(Call call) {
        return of(call).map(COMMON::contains).orElse(call.is(Command.READ_PIXELS));
    }

    static Optional<Rule> ruleOf(Call call) {
        return of(call).map(Topic::rule);
    }

    /** Whether a rule is about a whole topic, as that is which a generated scene takes for its theme. */
    public static boolean isTopic(String rule) {
        return ALL.stream().anyMatch(topic -> topic.rule.id().equals(rule));
    }

    /** The later, the rarer. */
    static int place(Call call) {
        return of(call).map(ALL::indexOf).orElse(-1);
    }

    private static Optional<Topic> of(Call call) {
        if (call.isEgl()) {
            return Optional.empty();
        }
        List<Integer> tokens = CallTokens.used(call);
        // The first token of a texture's parameter is only its target, and a token of another command may be a mere
        // number.
        List<Integer> telling = call.is(Command.TEX_PARAMETER)
                ? tokens.subList(1, 2)
                : call.is(Command.ENABLE, Command.DISABLE, Command.DRAW_ARRAYS, Command.DRAW_ELEMENTS)
                        ? List.of(firstOfItsKind(tokens.get(0)))
                        : List.of();
        return ALL.stream()
                .filter(topic -> !Collections.disjoint(topic.tokens, telling))
                .findFirst()
                .or(() -> ALL.stream()
                        .filter(topic -> call.isGl(topic.commands::contains))
                        .findFirst());
    }

    private static int firstOfItsKind(int token) {
        if (token >= GL_LIGHT0 && token <= GL_LIGHT7) {
            return GL_LIGHT0;
        }
        return token >= GL_CLIP_PLANE0 && token <= GL_CLIP_PLANE5 ? GL_CLIP_PLANE0 : token;
    }
}
