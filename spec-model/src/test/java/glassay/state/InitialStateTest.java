package glassay.state;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.floats;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.model.InspectedGl;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The initial values, from ES 1.1 tables 6.3 to 6.19 and the New State of each extension. */
class InitialStateTest {
    private static final String IDENTITY = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";

    /** Each row is a value and the variables that start with it. The surface is 64 x 64. */
    private static final String SIMPLE = IDENTITY + ": MODELVIEW_MATRIX PROJECTION_MATRIX TEXTURE_MATRIX\n" + """
            1 1 1 1: CURRENT_COLOR COLOR_WRITEMASK
            0 0 0 1: CURRENT_TEXTURE_COORDS
            0 0 1: CURRENT_NORMAL
            0 0 0 0: FOG_COLOR COLOR_CLEAR_VALUE
            0.2 0.2 0.2 1: LIGHT_MODEL_AMBIENT
            1 0 0: POINT_DISTANCE_ATTENUATION
            0 1: DEPTH_RANGE
            0 0 64 64: VIEWPORT SCISSOR_BOX
            4: VERTEX_ARRAY_SIZE COLOR_ARRAY_SIZE TEXTURE_COORD_ARRAY_SIZE UNPACK_ALIGNMENT PACK_ALIGNMENT
            1: MODELVIEW_STACK_DEPTH PROJECTION_STACK_DEPTH TEXTURE_STACK_DEPTH FOG_DENSITY FOG_END POINT_SIZE
            1: POINT_FADE_THRESHOLD_SIZE LINE_WIDTH SAMPLE_COVERAGE_VALUE DEPTH_WRITEMASK DEPTH_CLEAR_VALUE
            0: VERTEX_ARRAY_STRIDE NORMAL_ARRAY_STRIDE COLOR_ARRAY_STRIDE TEXTURE_COORD_ARRAY_STRIDE
            0: POINT_SIZE_ARRAY_STRIDE_OES MATRIX_INDEX_ARRAY_STRIDE_OES WEIGHT_ARRAY_STRIDE_OES
            0: ARRAY_BUFFER_BINDING ELEMENT_ARRAY_BUFFER_BINDING VERTEX_ARRAY_BUFFER_BINDING NORMAL_ARRAY_BUFFER_BINDING
            0: COLOR_ARRAY_BUFFER_BINDING TEXTURE_COORD_ARRAY_BUFFER_BINDING POINT_SIZE_ARRAY_BUFFER_BINDING_OES
            0: MATRIX_INDEX_ARRAY_BUFFER_BINDING_OES WEIGHT_ARRAY_BUFFER_BINDING_OES
            0: MATRIX_INDEX_ARRAY_SIZE_OES WEIGHT_ARRAY_SIZE_OES CURRENT_PALETTE_MATRIX_OES
            0: FOG_START LIGHT_MODEL_TWO_SIDE POINT_SIZE_MIN POLYGON_OFFSET_FACTOR POLYGON_OFFSET_UNITS
            0: SAMPLE_COVERAGE_INVERT ALPHA_TEST_REF STENCIL_REF STENCIL_CLEAR_VALUE
            0: TEXTURE_BINDING_2D TEXTURE_BINDING_CUBE_MAP FRAMEBUFFER_BINDING_OES RENDERBUFFER_BINDING_OES
            TEXTURE0: ACTIVE_TEXTURE CLIENT_ACTIVE_TEXTURE
            FLOAT: VERTEX_ARRAY_TYPE NORMAL_ARRAY_TYPE COLOR_ARRAY_TYPE TEXTURE_COORD_ARRAY_TYPE
            FLOAT: POINT_SIZE_ARRAY_TYPE_OES WEIGHT_ARRAY_TYPE_OES
            UNSIGNED_BYTE: MATRIX_INDEX_ARRAY_TYPE_OES
            MODELVIEW: MATRIX_MODE
            EXP: FOG_MODE
            SMOOTH: SHADE_MODEL
            BACK: CULL_FACE_MODE
            CCW: FRONT_FACE
            ALWAYS: ALPHA_TEST_FUNC STENCIL_FUNC
            KEEP: STENCIL_FAIL STENCIL_PASS_DEPTH_FAIL STENCIL_PASS_DEPTH_PASS
            LESS: DEPTH_FUNC
            ONE: BLEND_SRC BLEND_SRC_RGB BLEND_SRC_ALPHA
            ZERO: BLEND_DST BLEND_DST_RGB BLEND_DST_ALPHA
            FUNC_ADD: BLEND_EQUATION BLEND_EQUATION_ALPHA
            COPY: LOGIC_OP_MODE
            DONT_CARE: PERSPECTIVE_CORRECTION_HINT POINT_SMOOTH_HINT LINE_SMOOTH_HINT FOG_HINT GENERATE_MIPMAP_HINT
            """;

    private static final String ENABLES = """
            1: DITHER MULTISAMPLE
            0: VERTEX_ARRAY NORMAL_ARRAY COLOR_ARRAY TEXTURE_COORD_ARRAY POINT_SIZE_ARRAY_OES
            0: MATRIX_INDEX_ARRAY_OES WEIGHT_ARRAY_OES MATRIX_PALETTE_OES NORMALIZE RESCALE_NORMAL FOG LIGHTING
            0: COLOR_MATERIAL POINT_SMOOTH POINT_SPRITE_OES LINE_SMOOTH CULL_FACE POLYGON_OFFSET_FILL
            0: SAMPLE_ALPHA_TO_COVERAGE SAMPLE_ALPHA_TO_ONE SAMPLE_COVERAGE TEXTURE_2D TEXTURE_CUBE_MAP TEXTURE_GEN_STR
            0: SCISSOR_TEST ALPHA_TEST STENCIL_TEST DEPTH_TEST BLEND COLOR_LOGIC_OP LIGHT0 LIGHT7 CLIP_PLANE0 CLIP_PLANE5
            """;

    private static final String MATERIAL = """
            0.2 0.2 0.2 1: AMBIENT
            0.8 0.8 0.8 1: DIFFUSE
            0 0 0 1: SPECULAR EMISSION
            0: SHININESS
            """;

    private static final String LIGHT = """
            0 0 0 1: AMBIENT
            0 0 1 0: POSITION
            0 0 -1: SPOT_DIRECTION
            180: SPOT_CUTOFF
            1: CONSTANT_ATTENUATION
            0: LINEAR_ATTENUATION QUADRATIC_ATTENUATION SPOT_EXPONENT
            """;

    private static final String TEXTURE = """
            NEAREST_MIPMAP_LINEAR: TEXTURE_MIN_FILTER
            LINEAR: TEXTURE_MAG_FILTER
            REPEAT: TEXTURE_WRAP_S TEXTURE_WRAP_T
            0: GENERATE_MIPMAP
            0 0 0 0: TEXTURE_CROP_RECT_OES
            """;

    private static final String ENVIRONMENT = """
            MODULATE: TEXTURE_ENV_MODE COMBINE_RGB COMBINE_ALPHA
            0 0 0 0: TEXTURE_ENV_COLOR
            TEXTURE: SRC0_RGB SRC0_ALPHA
            PREVIOUS: SRC1_RGB SRC1_ALPHA
            CONSTANT: SRC2_RGB SRC2_ALPHA
            SRC_COLOR: OPERAND0_RGB OPERAND1_RGB
            SRC_ALPHA: OPERAND2_RGB OPERAND0_ALPHA OPERAND1_ALPHA OPERAND2_ALPHA
            1: RGB_SCALE ALPHA_SCALE
            """;

    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void everyVariableStartsAsTheTablesSay() {
        Set<Integer> checked = new HashSet<>();
        checked.addAll(check(SIMPLE + ENABLES, (pname, out) -> gl.glGetFloatv(pname, out, 0)));
        checked.addAll(check(MATERIAL, (pname, out) -> gl.glGetMaterialfv(GL_FRONT, pname, out, 0)));
        checked.addAll(
                check(LIGHT + "1 1 1 1: DIFFUSE SPECULAR", (pname, out) -> gl.glGetLightfv(GL_LIGHT0, pname, out, 0)));
        checked.addAll(check(TEXTURE, (pname, out) -> gl.glGetTexParameterfv(GL_TEXTURE_2D, pname, out, 0)));
        checked.addAll(check(ENVIRONMENT, (pname, out) -> gl.glGetTexEnvfv(GL_TEXTURE_ENV, pname, out, 0)));
        checked.addAll(
                check("0: COORD_REPLACE_OES", (pname, out) -> gl.glGetTexEnvfv(GL_POINT_SPRITE_OES, pname, out, 0)));
        checked.addAll(
                check("REFLECTION_MAP: TEXTURE_GEN_MODE", (pname, out) -> gl.glGetTexGenfv(GL_STR, pname, out, 0)));
        check("0 0 0 0: CLIP_PLANE0 CLIP_PLANE5", (plane, out) -> gl.glGetClipPlanef(plane, out, 0));
        for (int mask : List.of(GL_STENCIL_VALUE_MASK, GL_STENCIL_WRITEMASK)) {
            assertThat(context.integers(mask)).containsExactly(0xFFFFFFFF);
            checked.add(mask);
        }
        for (int bits : List.of(
                GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES,
                GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES,
                GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES)) {
            assertThat(context.integers(bits))
                    .containsExactly(IntStream.range(0, 16)
                            .map(i -> i % 5 == 0 ? 0x3F800000 : 0)
                            .toArray());
            checked.add(bits);
        }
        assertThat(context.floats(GL_POINT_SIZE_MAX))
                .containsExactly(Math.max(
                        context.floats(GL_ALIASED_POINT_SIZE_RANGE)[1], context.floats(GL_SMOOTH_POINT_SIZE_RANGE)[1]));
        checked.add(GL_POINT_SIZE_MAX);

        assertThat(StateTable.all())
                .filteredOn(variable -> !checked.contains(variable.pname()))
                .isEmpty();
    }

    @Test
    void otherCopiesStartAlikeExceptForTheColorsOfLaterLights() {
        gl.glActiveTexture(GL_TEXTURE3);
        gl.glBindTexture(GL_TEXTURE_CUBE_MAP, 5);
        check(MATERIAL, (pname, out) -> gl.glGetMaterialfv(GL_BACK, pname, out, 0));
        check(LIGHT + "0 0 0 1: DIFFUSE SPECULAR", (pname, out) -> gl.glGetLightfv(GL_LIGHT7, pname, out, 0));
        check(TEXTURE, (pname, out) -> gl.glGetTexParameterfv(GL_TEXTURE_CUBE_MAP, pname, out, 0));
        check(ENVIRONMENT, (pname, out) -> gl.glGetTexEnvfv(GL_TEXTURE_ENV, pname, out, 0));
    }

    @Test
    void isEnabledTakesTheEnablesAndNoOtherVariable() {
        check(ENABLES, (cap, out) -> out[0] = gl.glIsEnabled(cap) ? 1 : 0);
        parse(SIMPLE)
                .keySet()
                .forEach(name -> context.refuses(
                        GL_INVALID_ENUM,
                        () -> assertThat(gl.glIsEnabled(code(name))).isFalse()));
    }

    private List<Integer> check(String table, BiConsumer<Integer, float[]> query) {
        Map<String, float[]> rows = parse(table);
        rows.forEach((name, expected) -> context.accepts(() -> assertThat(floats(out -> query.accept(code(name), out)))
                .as(name)
                .containsExactly(expected)));
        return rows.keySet().stream().map(InitialStateTest::code).toList();
    }

    private static Map<String, float[]> parse(String table) {
        Map<String, float[]> rows = new LinkedHashMap<>();
        table.lines().map(line -> line.split(": ")).forEach(row -> {
            String[] words = row[0].split(" ");
            float[] values = new float[words.length];
            for (int i = 0; i < words.length; i++) {
                values[i] = Character.isLetter(words[i].charAt(0)) ? code(words[i]) : Float.parseFloat(words[i]);
            }
            Arrays.stream(row[1].split(" ")).forEach(name -> rows.put(name, values));
        });
        return rows;
    }

    private static int code(String name) {
        return TokenNames.code("GL_" + name).orElseThrow();
    }
}
