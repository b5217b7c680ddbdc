package glassay.state;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_LOGIC_OP;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_CONSTANT_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DIFFUSE;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_EMISSION;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_DENSITY;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_END;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_HINT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_START;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_TWO_SIDE;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_LINE_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_MULTISAMPLE;
import static javax.microedition.khronos.opengles.GL10.GL_NORMALIZE;
import static javax.microedition.khronos.opengles.GL10.GL_NORMAL_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_POINT_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_POLYGON_OFFSET_FILL;
import static javax.microedition.khronos.opengles.GL10.GL_POSITION;
import static javax.microedition.khronos.opengles.GL10.GL_QUADRATIC_ATTENUATION;
import static javax.microedition.khronos.opengles.GL10.GL_RESCALE_NORMAL;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_ALPHA_TO_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_SAMPLE_COVERAGE;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SPECULAR;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_CUTOFF;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_DIRECTION;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_EXPONENT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_T;
import static javax.microedition.khronos.opengles.GL10.GL_UNPACK_ALIGNMENT;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_ALPHA_SCALE;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_COORD_REPLACE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_CULL_FACE_MODE;
import static javax.microedition.khronos.opengles.GL11.GL_GENERATE_MIPMAP;
import static javax.microedition.khronos.opengles.GL11.GL_OPERAND0_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_OPERAND0_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_DISTANCE_ATTENUATION;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SIZE_MAX;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SIZE_MIN;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_RGB_SCALE;
import static javax.microedition.khronos.opengles.GL11.GL_SCISSOR_BOX;
import static javax.microedition.khronos.opengles.GL11.GL_SRC0_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_SRC0_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_VIEWPORT;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_INDEX_ARRAY_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_TEXTURE_CROP_RECT_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_WEIGHT_ARRAY_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_WEIGHT_ARRAY_TYPE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_MODE;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_STR;

import glassay.api.Extension;
import glassay.api.Token;
import glassay.rule.Document;
import glassay.state.object.BufferObject;
import glassay.state.object.Framebuffer;
import glassay.state.object.Renderbuffer;
import glassay.state.object.Texture;
import glassay.state.object.VertexArray;
import glassay.state.token.BlendEquation;
import glassay.state.token.BlendFactor;
import glassay.state.token.Comparison;
import glassay.state.token.ComponentType;
import glassay.state.token.Face;
import glassay.state.token.FogMode;
import glassay.state.token.HintMode;
import glassay.state.token.LogicOp;
import glassay.state.token.MatrixMode;
import glassay.state.token.ShadeModel;
import glassay.state.token.StencilAction;
import glassay.state.token.Winding;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TexGenMode;
import glassay.state.token.texture.TextureFunction;
import glassay.state.token.texture.Wrap;
import glassay.state.value.Box;
import glassay.state.value.ColorMask;
import glassay.state.value.EyeVector;
import glassay.state.value.MatrixStack;
import glassay.state.value.Vec4;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.QueryValue;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Every state variable, with its query, type and initial value, in the order of ES 1.1 §6.2. The few initial values that
 * depend on the surface or on a limit are set by {@link ContextState}. Limits are in {@link Limit}.
 */
public final class StateTable {
    private static final StateTableBuilder ROWS = new StateTableBuilder();
    private static final Vec4 DIM = new Vec4(0.2f, 0.2f, 0.2f, 1);

    // Texture parameters come first because every texture object has a vector of them, which ends at its last slot.
    private static final StateTableBuilder.Section TEXTURE = es(QueryGroup.TEX_PARAMETER, 14);
    public static final Variable<MinFilter> MIN_FILTER =
            TEXTURE.token(GL_TEXTURE_MIN_FILTER, MinFilter.NEAREST_MIPMAP_LINEAR);
    public static final Variable<MagFilter> MAG_FILTER = TEXTURE.token(GL_TEXTURE_MAG_FILTER, MagFilter.LINEAR);
    public static final Variable<Wrap> WRAP_S = TEXTURE.token(GL_TEXTURE_WRAP_S, Wrap.REPEAT);
    public static final Variable<Wrap> WRAP_T = TEXTURE.token(GL_TEXTURE_WRAP_T, Wrap.REPEAT);
    public static final Variable<Boolean> GENERATE_MIPMAP = TEXTURE.flag(GL_GENERATE_MIPMAP, false);
    public static final Variable<Box> CROP_RECT =
            added(QueryGroup.TEX_PARAMETER, OES_DRAW_TEXTURE).box(GL_TEXTURE_CROP_RECT_OES);

    public static final Variable<Vec4> CURRENT_COLOR = es(3).color(GL_CURRENT_COLOR, Vec4.ONE);
    public static final Variable<Vec4> CURRENT_TEXTURE_COORDS =
            es(QueryGroup.UNIT, 3).vector(GL_CURRENT_TEXTURE_COORDS, Quantity.REAL, 4, Vec4.UNIT_W);
    public static final Variable<Vec4> CURRENT_NORMAL =
            es(3).vector(GL_CURRENT_NORMAL, Quantity.NORMALIZED, 3, new Vec4(0, 0, 1, 0));

    public static final Variable<Integer> CLIENT_ACTIVE_TEXTURE = es(4).unit(GL_CLIENT_ACTIVE_TEXTURE);
    static final Variable<Boolean> VERTEX_ARRAY_ENABLED =
            es(QueryGroup.CLIENT_ENABLE, 4).flag(GL_VERTEX_ARRAY, false);
    static final Variable<VertexArray> VERTEX_ARRAY = es(4).sizedArray(
                    4,
                    ComponentType.FLOAT,
                    GL_VERTEX_ARRAY_SIZE,
                    GL_VERTEX_ARRAY_TYPE,
                    GL_VERTEX_ARRAY_STRIDE,
                    GL_VERTEX_ARRAY_BUFFER_BINDING);
    static final Variable<Boolean> NORMAL_ARRAY_ENABLED =
            es(QueryGroup.CLIENT_ENABLE, 4).flag(GL_NORMAL_ARRAY, false);
    static final Variable<VertexArray> NORMAL_ARRAY = es(4).array(
                    3,
                    ComponentType.FLOAT,
                    GL_NORMAL_ARRAY_TYPE,
                    GL_NORMAL_ARRAY_STRIDE,
                    GL_NORMAL_ARRAY_BUFFER_BINDING);
    static final Variable<Boolean> COLOR_ARRAY_ENABLED =
            es(QueryGroup.CLIENT_ENABLE, 4).flag(GL_COLOR_ARRAY, false);
    static final Variable<VertexArray> COLOR_ARRAY = es(4).sizedArray(
                    4,
                    ComponentType.FLOAT,
                    GL_COLOR_ARRAY_SIZE,
                    GL_COLOR_ARRAY_TYPE,
                    GL_COLOR_ARRAY_STRIDE,
                    GL_COLOR_ARRAY_BUFFER_BINDING);
    static final Variable<Boolean> TEXTURE_COORD_ARRAY_ENABLED =
            es(QueryGroup.CLIENT_UNIT_ENABLE, 5).flag(GL_TEXTURE_COORD_ARRAY, false);
    static final Variable<VertexArray> TEXTURE_COORD_ARRAY = es(QueryGroup.CLIENT_UNIT, 5)
            .sizedArray(
                    4,
                    ComponentType.FLOAT,
                    GL_TEXTURE_COORD_ARRAY_SIZE,
                    GL_TEXTURE_COORD_ARRAY_TYPE,
                    GL_TEXTURE_COORD_ARRAY_STRIDE,
                    GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING);
    static final Variable<Boolean> POINT_SIZE_ARRAY_ENABLED =
            es(QueryGroup.CLIENT_ENABLE, 5).flag(GL_POINT_SIZE_ARRAY_OES, false);
    static final Variable<VertexArray> POINT_SIZE_ARRAY = es(5).array(
                    1,
                    ComponentType.FLOAT,
                    GL_POINT_SIZE_ARRAY_TYPE_OES,
                    GL_POINT_SIZE_ARRAY_STRIDE_OES,
                    GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES);
    public static final Variable<Optional<BufferObject>> ARRAY_BUFFER = es(5).binding(GL_ARRAY_BUFFER_BINDING);
    public static final Variable<Optional<BufferObject>> ELEMENT_ARRAY_BUFFER =
            es(5).binding(GL_ELEMENT_ARRAY_BUFFER_BINDING);

    public static final Variable<MatrixStack> MODELVIEW =
            es(7).stack(GL_MODELVIEW_MATRIX, GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES, GL_MODELVIEW_STACK_DEPTH);
    public static final Variable<MatrixStack> PROJECTION =
            es(7).stack(GL_PROJECTION_MATRIX, GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES, GL_PROJECTION_STACK_DEPTH);
    public static final Variable<MatrixStack> TEXTURE_MATRIX = es(QueryGroup.UNIT, 7)
            .stack(GL_TEXTURE_MATRIX, GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES, GL_TEXTURE_STACK_DEPTH);
    public static final Variable<Box> VIEWPORT = es(7).box(GL_VIEWPORT);
    public static final Variable<Vec4> DEPTH_RANGE =
            es(7).vector(GL_DEPTH_RANGE, Quantity.NORMALIZED, 2, new Vec4(0, 1, 0, 0));
    public static final Variable<MatrixMode> MATRIX_MODE = es(7).token(GL_MATRIX_MODE, MatrixMode.MODELVIEW);
    public static final Variable<Boolean> NORMALIZE = off(7, GL_NORMALIZE);
    public static final Variable<Boolean> RESCALE_NORMAL = off(7, GL_RESCALE_NORMAL);
    public static final Variable<EyeVector> CLIP_PLANE =
            es(QueryGroup.CLIP_PLANE, 7).eyeVector(GL_CLIP_PLANE0, 4, Vec4.ZERO);
    public static final Variable<Boolean> CLIP_PLANE_ENABLED =
            es(QueryGroup.CLIP_PLANE_ENABLE, 7).flag(GL_CLIP_PLANE0, false);

    public static final Variable<Vec4> FOG_COLOR = es(8).color(GL_FOG_COLOR, Vec4.ZERO);
    public static final Variable<Float> FOG_DENSITY = es(8).real(GL_FOG_DENSITY, 1);
    public static final Variable<Float> FOG_START = es(8).real(GL_FOG_START, 0);
    public static final Variable<Float> FOG_END = es(8).real(GL_FOG_END, 1);
    public static final Variable<FogMode> FOG_MODE = es(8).token(GL_FOG_MODE, FogMode.EXP);
    public static final Variable<Boolean> FOG = off(8, GL_FOG);
    public static final Variable<ShadeModel> SHADE_MODEL = es(8).token(GL_SHADE_MODEL, ShadeModel.SMOOTH);

    public static final Variable<Boolean> LIGHTING = off(9, GL_LIGHTING);
    public static final Variable<Boolean> COLOR_MATERIAL = off(9, GL_COLOR_MATERIAL);
    private static final StateTableBuilder.Section MATERIAL = es(QueryGroup.MATERIAL, 9);
    public static final Variable<Vec4> MATERIAL_AMBIENT = MATERIAL.color(GL_AMBIENT, DIM);
    public static final Variable<Vec4> MATERIAL_DIFFUSE = MATERIAL.color(GL_DIFFUSE, new Vec4(0.8f, 0.8f, 0.8f, 1));
    public static final Variable<Vec4> MATERIAL_SPECULAR = MATERIAL.color(GL_SPECULAR, Vec4.UNIT_W);
    public static final Variable<Vec4> MATERIAL_EMISSION = MATERIAL.color(GL_EMISSION, Vec4.UNIT_W);
    public static final Variable<Float> MATERIAL_SHININESS = MATERIAL.real(GL_SHININESS, 0);
    public static final Variable<Vec4> LIGHT_MODEL_AMBIENT = es(9).color(GL_LIGHT_MODEL_AMBIENT, DIM);
    public static final Variable<Boolean> LIGHT_MODEL_TWO_SIDE = es(9).flag(GL_LIGHT_MODEL_TWO_SIDE, false);

    private static final StateTableBuilder.Section LIGHT = es(QueryGroup.LIGHT, 10);
    public static final Variable<Vec4> LIGHT_AMBIENT = LIGHT.color(GL_AMBIENT, Vec4.UNIT_W);
    public static final Variable<Vec4> LIGHT_DIFFUSE = LIGHT.color(GL_DIFFUSE, Vec4.UNIT_W);
    public static final Variable<Vec4> LIGHT_SPECULAR = LIGHT.color(GL_SPECULAR, Vec4.UNIT_W);
    public static final Variable<EyeVector> LIGHT_POSITION = LIGHT.eyeVector(GL_POSITION, 4, new Vec4(0, 0, 1, 0));
    public static final Variable<Float> CONSTANT_ATTENUATION = LIGHT.real(GL_CONSTANT_ATTENUATION, 1);
    public static final Variable<Float> LINEAR_ATTENUATION = LIGHT.real(GL_LINEAR_ATTENUATION, 0);
    public static final Variable<Float> QUADRATIC_ATTENUATION = LIGHT.real(GL_QUADRATIC_ATTENUATION, 0);
    public static final Variable<EyeVector> SPOT_DIRECTION =
            LIGHT.eyeVector(GL_SPOT_DIRECTION, 3, new Vec4(0, 0, -1, 0));
    public static final Variable<Float> SPOT_EXPONENT = LIGHT.real(GL_SPOT_EXPONENT, 0);
    public static final Variable<Float> SPOT_CUTOFF = LIGHT.real(GL_SPOT_CUTOFF, 180);
    public static final Variable<Boolean> LIGHT_ENABLED =
            es(QueryGroup.LIGHT_ENABLE, 10).flag(GL_LIGHT0, false);

    public static final Variable<Float> POINT_SIZE = es(11).real(GL_POINT_SIZE, 1);
    public static final Variable<Boolean> POINT_SMOOTH = off(11, GL_POINT_SMOOTH);
    public static final Variable<Float> POINT_SIZE_MIN = es(11).real(GL_POINT_SIZE_MIN, 0);
    public static final Variable<Float> POINT_SIZE_MAX = es(11).real(GL_POINT_SIZE_MAX, 1);
    public static final Variable<Float> POINT_FADE_THRESHOLD = es(11).real(GL_POINT_FADE_THRESHOLD_SIZE, 1);
    public static final Variable<Vec4> POINT_ATTENUATION =
            es(11).vector(GL_POINT_DISTANCE_ATTENUATION, Quantity.REAL, 3, new Vec4(1, 0, 0, 0));
    public static final Variable<Boolean> POINT_SPRITE = off(11, GL_POINT_SPRITE_OES);
    public static final Variable<Float> LINE_WIDTH = es(11).real(GL_LINE_WIDTH, 1);
    public static final Variable<Boolean> LINE_SMOOTH = off(11, GL_LINE_SMOOTH);
    public static final Variable<Boolean> CULL_FACE = off(11, GL_CULL_FACE);
    public static final Variable<Face> CULL_FACE_MODE = es(11).token(GL_CULL_FACE_MODE, Face.BACK);
    public static final Variable<Winding> FRONT_FACE = es(11).token(GL_FRONT_FACE, Winding.CCW);
    public static final Variable<Float> POLYGON_OFFSET_FACTOR = es(11).real(GL_POLYGON_OFFSET_FACTOR, 0);
    public static final Variable<Float> POLYGON_OFFSET_UNITS = es(11).real(GL_POLYGON_OFFSET_UNITS, 0);
    public static final Variable<Boolean> POLYGON_OFFSET_FILL = off(11, GL_POLYGON_OFFSET_FILL);

    public static final Variable<Boolean> MULTISAMPLE =
            es(QueryGroup.ENABLE, 12).flag(GL_MULTISAMPLE, true);
    public static final Variable<Boolean> SAMPLE_ALPHA_TO_COVERAGE = off(12, GL_SAMPLE_ALPHA_TO_COVERAGE);
    public static final Variable<Boolean> SAMPLE_ALPHA_TO_ONE = off(12, GL_SAMPLE_ALPHA_TO_ONE);
    public static final Variable<Boolean> SAMPLE_COVERAGE = off(12, GL_SAMPLE_COVERAGE);
    public static final Variable<Float> SAMPLE_COVERAGE_VALUE = es(12).real(GL_SAMPLE_COVERAGE_VALUE, 1);
    public static final Variable<Boolean> SAMPLE_COVERAGE_INVERT = es(12).flag(GL_SAMPLE_COVERAGE_INVERT, false);

    public static final Variable<Boolean> TEXTURE_2D =
            es(QueryGroup.UNIT_ENABLE, 13).flag(GL_TEXTURE_2D, false);
    public static final Variable<Optional<Texture>> BINDING_2D =
            es(QueryGroup.UNIT, 13).binding(GL_TEXTURE_BINDING_2D);

    public static final Variable<Integer> ACTIVE_TEXTURE = es(15).unit(GL_ACTIVE_TEXTURE);
    private static final StateTableBuilder.Section ENV = es(QueryGroup.TEX_ENV, 15);
    public static final Variable<TextureFunction> ENV_MODE = ENV.token(GL_TEXTURE_ENV_MODE, TextureFunction.MODULATE);
    public static final Variable<Vec4> ENV_COLOR = ENV.color(GL_TEXTURE_ENV_COLOR, Vec4.ZERO);
    public static final Variable<Boolean> COORD_REPLACE =
            es(QueryGroup.POINT_SPRITE, 15).flag(GL_COORD_REPLACE_OES, false);
    public static final Variable<CombineFunction> COMBINE_RGB = ENV.token(GL_COMBINE_RGB, CombineFunction.MODULATE);
    public static final Variable<CombineFunction> COMBINE_ALPHA = ENV.token(GL_COMBINE_ALPHA, CombineFunction.MODULATE);
    public static final List<Variable<CombineSource>> SOURCES_RGB = arguments(
            GL_SRC0_RGB, CombineSource.Core.TEXTURE, CombineSource.Core.PREVIOUS, CombineSource.Core.CONSTANT);
    public static final List<Variable<CombineSource>> SOURCES_ALPHA = arguments(
            GL_SRC0_ALPHA, CombineSource.Core.TEXTURE, CombineSource.Core.PREVIOUS, CombineSource.Core.CONSTANT);
    public static final List<Variable<CombineOperand>> OPERANDS_RGB =
            arguments(GL_OPERAND0_RGB, CombineOperand.SRC_COLOR, CombineOperand.SRC_COLOR, CombineOperand.SRC_ALPHA);
    public static final List<Variable<CombineOperand>> OPERANDS_ALPHA =
            arguments(GL_OPERAND0_ALPHA, CombineOperand.SRC_ALPHA, CombineOperand.SRC_ALPHA, CombineOperand.SRC_ALPHA);
    public static final Variable<Float> RGB_SCALE = ENV.real(GL_RGB_SCALE, 1);
    public static final Variable<Float> ALPHA_SCALE = ENV.real(GL_ALPHA_SCALE, 1);

    public static final Variable<Boolean> SCISSOR_TEST = off(16, GL_SCISSOR_TEST);
    public static final Variable<Box> SCISSOR_BOX = es(16).box(GL_SCISSOR_BOX);
    public static final Variable<Boolean> ALPHA_TEST = off(16, GL_ALPHA_TEST);
    public static final Variable<Comparison> ALPHA_FUNC = es(16).token(GL_ALPHA_TEST_FUNC, Comparison.ALWAYS);
    public static final Variable<Float> ALPHA_REF = es(16).real(GL_ALPHA_TEST_REF, Quantity.ALPHA_REFERENCE, 0);
    public static final Variable<Boolean> STENCIL_TEST = off(16, GL_STENCIL_TEST);
    public static final Variable<Comparison> STENCIL_FUNC = es(16).token(GL_STENCIL_FUNC, Comparison.ALWAYS);
    public static final Variable<Integer> STENCIL_VALUE_MASK =
            es(16).integer(GL_STENCIL_VALUE_MASK, Quantity.STENCIL_BITS, -1);
    public static final Variable<Integer> STENCIL_REF = es(16).integer(GL_STENCIL_REF, Quantity.STENCIL_REFERENCE, 0);
    public static final Variable<StencilAction> STENCIL_FAIL = es(16).token(GL_STENCIL_FAIL, StencilAction.KEEP);
    public static final Variable<StencilAction> STENCIL_DEPTH_FAIL =
            es(16).token(GL_STENCIL_PASS_DEPTH_FAIL, StencilAction.KEEP);
    public static final Variable<StencilAction> STENCIL_DEPTH_PASS =
            es(16).token(GL_STENCIL_PASS_DEPTH_PASS, StencilAction.KEEP);
    public static final Variable<Boolean> DEPTH_TEST = off(16, GL_DEPTH_TEST);
    public static final Variable<Comparison> DEPTH_FUNC = es(16).token(GL_DEPTH_FUNC, Comparison.LESS);
    public static final Variable<Boolean> BLEND = off(16, GL_BLEND);
    public static final Variable<BlendFactor> BLEND_SRC_RGB = es(16).token(GL_BLEND_SRC, BlendFactor.ONE);
    public static final Variable<BlendFactor> BLEND_DST_RGB = es(16).token(GL_BLEND_DST, BlendFactor.ZERO);
    public static final Variable<Boolean> DITHER = es(QueryGroup.ENABLE, 16).flag(GL_DITHER, true);
    public static final Variable<Boolean> COLOR_LOGIC_OP = off(16, GL_COLOR_LOGIC_OP);
    public static final Variable<LogicOp> LOGIC_OP = es(16).token(GL_LOGIC_OP_MODE, LogicOp.COPY);

    public static final Variable<ColorMask> COLOR_MASK =
            es(17).value(GL_COLOR_WRITEMASK, new ColorMask(true, true, true, true), QueryValue::of);
    public static final Variable<Boolean> DEPTH_MASK = es(17).flag(GL_DEPTH_WRITEMASK, true);
    public static final Variable<Integer> STENCIL_WRITE_MASK =
            es(17).integer(GL_STENCIL_WRITEMASK, Quantity.STENCIL_BITS, -1);
    public static final Variable<Vec4> CLEAR_COLOR =
            es(17).vector(GL_COLOR_CLEAR_VALUE, Quantity.CLEAR_COLOR, 4, Vec4.ZERO);
    public static final Variable<Float> CLEAR_DEPTH = es(17).real(GL_DEPTH_CLEAR_VALUE, Quantity.CLEAR_DEPTH, 1);
    public static final Variable<Integer> CLEAR_STENCIL =
            es(17).integer(GL_STENCIL_CLEAR_VALUE, Quantity.STENCIL_BITS, 0);

    public static final Variable<Integer> UNPACK_ALIGNMENT = es(18).integer(GL_UNPACK_ALIGNMENT, Quantity.INTEGER, 4);
    public static final Variable<Integer> PACK_ALIGNMENT = es(18).integer(GL_PACK_ALIGNMENT, Quantity.INTEGER, 4);

    public static final List<Variable<HintMode>> HINTS = Stream.of(
                    GL_PERSPECTIVE_CORRECTION_HINT,
                    GL_POINT_SMOOTH_HINT,
                    GL_LINE_SMOOTH_HINT,
                    GL_FOG_HINT,
                    GL_GENERATE_MIPMAP_HINT)
            .map(hint -> es(19).token(hint, HintMode.DONT_CARE))
            .toList();

    public static final Variable<Boolean> TEXTURE_CUBE_MAP =
            added(QueryGroup.UNIT_ENABLE, OES_CUBE_MAP).flag(GL_TEXTURE_CUBE_MAP, false);
    public static final Variable<Optional<Texture>> BINDING_CUBE_MAP =
            added(QueryGroup.UNIT, OES_CUBE_MAP).binding(GL_TEXTURE_BINDING_CUBE_MAP);
    public static final Variable<Boolean> TEX_GEN =
            added(QueryGroup.UNIT_ENABLE, OES_CUBE_MAP).flag(GL_TEXTURE_GEN_STR, false);
    public static final Variable<TexGenMode> TEX_GEN_MODE =
            added(QueryGroup.TEX_GEN, OES_CUBE_MAP).token(GL_TEXTURE_GEN_MODE, TexGenMode.REFLECTION_MAP);

    public static final Variable<BlendEquation> BLEND_EQUATION_RGB =
            added(QueryGroup.CONTEXT, OES_BLEND_SUBTRACT).token(GL_BLEND_EQUATION, BlendEquation.ADD);
    public static final Variable<BlendEquation> BLEND_EQUATION_ALPHA =
            added(QueryGroup.CONTEXT, OES_BLEND_EQUATION).token(GL_BLEND_EQUATION_ALPHA, BlendEquation.ADD);
    public static final Variable<BlendFactor> BLEND_SRC_ALPHA =
            added(QueryGroup.CONTEXT, OES_BLEND_FUNC).token(GL_BLEND_SRC_ALPHA, BlendFactor.ONE);
    public static final Variable<BlendFactor> BLEND_DST_ALPHA =
            added(QueryGroup.CONTEXT, OES_BLEND_FUNC).token(GL_BLEND_DST_ALPHA, BlendFactor.ZERO);

    static {
        added(QueryGroup.CONTEXT, OES_BLEND_FUNC).alias(GL_BLEND_SRC_RGB, BLEND_SRC_RGB);
        added(QueryGroup.CONTEXT, OES_BLEND_FUNC).alias(GL_BLEND_DST_RGB, BLEND_DST_RGB);
    }

    public static final Variable<Optional<Framebuffer>> FRAMEBUFFER =
            added(QueryGroup.CONTEXT, EXT_FBO).binding(GL_FRAMEBUFFER_BINDING_OES);
    public static final Variable<Optional<Renderbuffer>> RENDERBUFFER =
            added(QueryGroup.CONTEXT, EXT_FBO).binding(GL_RENDERBUFFER_BINDING_OES);

    private static final StateTableBuilder.Section PALETTE = added(QueryGroup.CONTEXT, OES_PALETTE);
    public static final Variable<Boolean> MATRIX_PALETTE =
            added(QueryGroup.ENABLE, OES_PALETTE).flag(GL_MATRIX_PALETTE_OES, false);
    public static final Variable<Integer> CURRENT_PALETTE_MATRIX =
            PALETTE.integer(GL_CURRENT_PALETTE_MATRIX_OES, Quantity.INTEGER, 0);
    static final Variable<Boolean> MATRIX_INDEX_ARRAY_ENABLED =
            added(QueryGroup.CLIENT_ENABLE, OES_PALETTE).flag(GL_MATRIX_INDEX_ARRAY_OES, false);
    static final Variable<VertexArray> MATRIX_INDEX_ARRAY = PALETTE.sizedArray(
            0,
            ComponentType.UNSIGNED_BYTE,
            GL_MATRIX_INDEX_ARRAY_SIZE_OES,
            GL_MATRIX_INDEX_ARRAY_TYPE_OES,
            GL_MATRIX_INDEX_ARRAY_STRIDE_OES,
            GL_MATRIX_INDEX_ARRAY_BUFFER_BINDING_OES);
    static final Variable<Boolean> WEIGHT_ARRAY_ENABLED =
            added(QueryGroup.CLIENT_ENABLE, OES_PALETTE).flag(GL_WEIGHT_ARRAY_OES, false);
    static final Variable<VertexArray> WEIGHT_ARRAY = PALETTE.sizedArray(
            0,
            ComponentType.FLOAT,
            GL_WEIGHT_ARRAY_SIZE_OES,
            GL_WEIGHT_ARRAY_TYPE_OES,
            GL_WEIGHT_ARRAY_STRIDE_OES,
            GL_WEIGHT_ARRAY_BUFFER_BINDING_OES);

    private static final Map<Integer, List<Variable<?>>> BY_PNAME =
            ROWS.all().stream().collect(Collectors.groupingBy(Variable::pname));

    private StateTable() {}

    public static List<Variable<?>> all() {
        return ROWS.all();
    }

    /** The row that a token names in some groups. */
    public static Optional<Variable<?>> find(List<QueryGroup> groups, int pname) {
        for (Variable<?> variable : BY_PNAME.getOrDefault(pname, List.of())) {
            if (groups.contains(variable.group())) {
                return Optional.of(variable);
            }
        }
        return Optional.empty();
    }

    /** The extension that a query of a row relies on. Two extensions each bring the query of the colour's equation. */
    public static Optional<Extension> need(Variable<?> variable, DeviceCapabilities capabilities) {
        return variable.pname() == GL_BLEND_EQUATION_RGB && capabilities.has(Extension.BLEND_EQUATION_SEPARATE)
                ? Optional.of(Extension.BLEND_EQUATION_SEPARATE)
                : variable.extension();
    }

    private static StateTableBuilder.Section es(int table) {
        return es(QueryGroup.CONTEXT, table);
    }

    private static StateTableBuilder.Section es(QueryGroup group, int table) {
        return ROWS.in(group, ES.section("table 6." + table));
    }

    private static Variable<Boolean> off(int table, int capability) {
        return es(QueryGroup.ENABLE, table).flag(capability, false);
    }

    private static StateTableBuilder.Section added(QueryGroup group, Document extension) {
        return ROWS.in(group, extension.section("New State"));
    }

    private static <T extends Token> List<Variable<T>> arguments(int first, T zero, T one, T two) {
        return List.of(ENV.token(first, zero), ENV.token(first + 1, one), ENV.token(first + 2, two));
    }
}
