package glassay.judge;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.binding.Binding;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.model.ReferenceEngine;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scripts without tiles, whose reads give a grey that no draw of theirs would. */
class UncertainPixelsTest {
    private static final DeviceCapabilities DEVICE =
            DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT);
    private static final String FAILS = "fail picture.drawing";
    private static final String WARNS = "warn picture.crossbar.disabled-unit";
    private static final String UNDEFINED = "inconclusive draw.undefined-input";

    /** A black surface, and a triangle that covers its first 8 x 8 pixels. */
    private static final String START = """
            glDisable(GL_DITHER)
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
            glViewport(0, 0, 8, 8)
            glEnableClientState(GL_VERTEX_ARRAY)
            glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {-1, -1, 3, -1, -1, 3}))
            """;

    private static final String DRAW = "glDrawArrays(GL_TRIANGLES, 0, 3);";
    private static final String READ = read(1, 1);
    private static final String CROSSBAR = """
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[4]))
            glEnable(GL_TEXTURE_2D)
            glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE)
            glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE1)
            glDrawArrays(GL_TRIANGLES, 0, 3)
            glDisable(GL_TEXTURE_2D)
            """;

    /** Black faces of 2 x 2 texels, magnified by GL_LINEAR. */
    private static final String CUBE = IntStream.range(0, 6)
                    .mapToObj(face -> "glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + " + face
                            + ", 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[16]));")
                    .collect(Collectors.joining())
            + """
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST)
            glMultiTexCoord4f(GL_TEXTURE0, 1, 0.9f, 0, 1)
            glEnable(GL_TEXTURE_CUBE_MAP)
            """;

    private static final String WRAPS = """
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE)
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE)
            """;

    @Test
    void aDisputedDrawExcusesOnlyThePixelsThatItReaches() {
        assertThat(verdict(CROSSBAR + READ)).isEqualTo(WARNS);
        assertThat(verdict(CROSSBAR + read(40, 40))).isEqualTo(FAILS);
    }

    @Test
    void aClearEndsTheExcuseUnlessItIsScissoredOrMasked() {
        String clear = "glClear(GL_COLOR_BUFFER_BIT);" + READ;

        assertThat(verdict(CROSSBAR + clear)).isEqualTo("fail picture.clear");
        assertThat(verdict(CROSSBAR + "glEnable(GL_SCISSOR_TEST); glScissor(4, 4, 8, 8);" + clear))
                .isEqualTo(WARNS);
        assertThat(verdict(CROSSBAR + "glColorMask(false, true, true, true);" + clear))
                .isEqualTo(WARNS);
    }

    @Test
    void theExcuseGoesThroughACopyToWhereItIsSampled() {
        String use = """
                glClear(GL_COLOR_BUFFER_BIT)
                glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE)
                glEnable(GL_TEXTURE_2D)
                glViewport(40, 40, 8, 8)
                """ + DRAW + read(41, 41);

        assertThat(verdict(CROSSBAR + "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 1, 1, 0);" + use))
                .isEqualTo(WARNS);
        assertThat(verdict(CROSSBAR + "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 30, 30, 1, 1, 0);" + use))
                .isEqualTo(FAILS);
    }

    @Test
    void theExcuseStaysInTheDepthBufferUntilThatIsCleared() {
        String first = "glEnable(GL_DEPTH_TEST); glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_GREATER, 0.5f);" + CROSSBAR
                + "glTranslatef(0, 0, 0.5f);";

        assertThat(verdict(first + "glClear(GL_COLOR_BUFFER_BIT);" + DRAW + READ))
                .isEqualTo(WARNS);
        assertThat(verdict(first + "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);" + DRAW + READ))
                .isEqualTo(FAILS);
    }

    @Test
    void aLaterToleratedDrawDoesNotMakeALegalPixelAWarning() {
        assertThat(verdict(CUBE + DRAW + "glDisable(GL_TEXTURE_CUBE_MAP);" + CROSSBAR + READ))
                .isEqualTo("inconclusive cube-map.wrap");
    }

    @Test
    void readsAfterAnInconclusiveOneAreStillJudged() {
        assertThat(verdict(CUBE + DRAW + READ + read(40, 40))).isEqualTo(FAILS);
    }

    /** Extension Pack §4.2 against ES 1.1 §3.7.10. */
    @Test
    void theWrapModeOfACubeMapIsOpenUntilItIsSet() {
        assertThat(verdict(CUBE + DRAW + READ)).isEqualTo("inconclusive cube-map.wrap");
        assertThat(verdict(CUBE + WRAPS + DRAW + READ)).isEqualTo(FAILS);
    }

    @Test
    void aTextureMatrixThatTranslatesMakesGeneratedCoordinatesDependOnQ() {
        String generated = CUBE + WRAPS + "glEnable(GL_TEXTURE_GEN_STR); glMatrixMode(GL_TEXTURE);";

        assertThat(verdict(generated + "glTranslatef(1, 0, 0);" + DRAW + READ))
                .isEqualTo("inconclusive picture.texgen.q");
        assertThat(verdict(generated + "glScalef(2, 1, 1);" + DRAW + READ)).isEqualTo(FAILS);
    }

    /** ES 1.1 §2.9. The three vertices are the first 24 bytes of 32. */
    @Test
    void unwrittenBytesOfABufferObjectAreUndefined() {
        String vertices = """
                glBindBuffer(GL_ARRAY_BUFFER, 1)
                glBufferData(GL_ARRAY_BUFFER, 32, (Buffer) null, GL_STATIC_DRAW)
                glVertexPointer(2, GL_FLOAT, 0, 0)
                glBufferSubData(GL_ARRAY_BUFFER, 0, %d, direct(new float[] {-1, -1, 3, -1, -1, 3}))
                """ + DRAW + read(40, 40);
        String indices = """
                glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1)
                glBufferData(GL_ELEMENT_ARRAY_BUFFER, 4, (Buffer) null, GL_STATIC_DRAW)
                glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, 3, direct(new byte[] {0, 1, 2}))
                glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, %d)
                """ + READ;

        assertThat(verdict(vertices.formatted(20))).isEqualTo(UNDEFINED);
        assertThat(verdict(vertices.formatted(24))).isEqualTo(FAILS);
        assertThat(verdict(indices.formatted(1))).isEqualTo(UNDEFINED);
        assertThat(verdict(indices.formatted(0))).isEqualTo(FAILS);
    }

    /** ES 1.1 §2.8 and §3.3. */
    @Test
    void aPointHasNoSizeAfterItsArrayOrBetweenCrossedBounds() {
        String point = "glDrawArrays(GL_POINTS, 0, 1);";
        String array = """
                glPointSizePointerOES(GL_FLOAT, 0, direct(new float[] {1}))
                glEnableClientState(GL_POINT_SIZE_ARRAY_OES)
                """ + point + "glDisableClientState(GL_POINT_SIZE_ARRAY_OES);";
        String crossed = "glPointParameterf(GL_POINT_SIZE_MIN, 4); glPointParameterf(GL_POINT_SIZE_MAX, 2);";

        assertThat(verdict(array + point + read(6, 6))).isEqualTo(UNDEFINED);
        assertThat(verdict(array + "glPointSize(1);" + point + read(6, 6))).isEqualTo(FAILS);
        assertThat(verdict(crossed + point + read(6, 6))).isEqualTo(UNDEFINED);
        assertThat(verdict(crossed + DRAW + read(6, 6))).isEqualTo(FAILS);
    }

    /** ES 1.1 §2.10.3 and §2.11. */
    @Test
    void aSingularMatrixSpoilsOnlyNormalsAndClipPlanes() {
        String flat = "glScalef(1, 1, 0);";
        String plane = "glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, 0, 1}, 0); glEnable(GL_CLIP_PLANE0);";

        assertThat(verdict(flat + "glEnable(GL_LIGHTING);" + DRAW + READ)).isEqualTo(UNDEFINED);
        assertThat(verdict(flat + plane + DRAW + READ)).isEqualTo(UNDEFINED);
        assertThat(verdict(plane + flat + DRAW + READ)).isEqualTo(FAILS);
    }

    /** ES 1.1 §2.10.3: a normal of length 1/4 lights to 0.24 if it is rescaled, and to 0.84 if it is normalised. */
    @Test
    void rescalingMayNormalise() {
        String lit = "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_RESCALE_NORMAL); glScalef(2, 2, 2);";

        assertThat(verdict(lit + "glNormal3f(0, 0, 0.25f);" + DRAW + READ)).isEqualTo("inconclusive draw.rescaling");
        assertThat(verdict(lit + "glNormal3f(0, 0, 1);" + DRAW + READ)).isEqualTo(FAILS);
    }

    @Test
    void aTextureRectangleMayBeCutByTheViewportButNotMoved() {
        String overhanging = "glDrawTexiOES(0, 0, 0, 12, 8);";

        assertThat(verdict("glDrawTexiOES(0, 0, 0, 8, 8);" + read(9, 1))).isEqualTo("fail picture.draw-texture");
        assertThat(verdict(overhanging + READ)).isEqualTo("fail picture.draw-texture");
        assertThat(verdict(overhanging + read(10, 1))).isEqualTo("warn draw-texture.viewport");
        assertThat(verdict("glViewport(20, 20, 8, 8); glDrawTexiOES(0, 0, 0, 4, 4);" + read(21, 21)))
                .isEqualTo("fail picture.draw-texture");
    }

    @Test
    void aProjectiveMatrixMayTransformANormalInEitherWay() {
        String lit =
                "glEnable(GL_LIGHTING); glLoadMatrixf(new float[] {1, 0, 0, %s, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 0);"
                        + DRAW
                        + READ;

        assertThat(verdict(lit.formatted("0.1f"))).isEqualTo("inconclusive draw.projective-normal");
        assertThat(verdict(lit.formatted("0"))).isEqualTo(FAILS);
    }

    @Test
    void aVertexAtInfinityCannotBeLit() {
        String endless =
                "glVertexPointer(4, GL_FLOAT, 0, direct(new float[] {-1, -1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0}));" + DRAW;

        assertThat(verdict("glEnable(GL_LIGHTING);" + endless + READ)).isEqualTo(UNDEFINED);
        assertThat(verdict(endless + READ)).isEqualTo(FAILS);
    }

    @Test
    void normalsMayBeBlendedByEitherFormula() {
        String skinned = """
                glEnable(GL_LIGHTING)
                glEnable(GL_MATRIX_PALETTE_OES)
                glEnableClientState(GL_MATRIX_INDEX_ARRAY_OES)
                glEnableClientState(GL_WEIGHT_ARRAY_OES)
                glMatrixIndexPointerOES(%1$d, GL_UNSIGNED_BYTE, 2, direct(new byte[] {0, 1, 0, 1, 0, 1}))
                glWeightPointerOES(%1$d, GL_FLOAT, 8, direct(new float[] {repeat(0.5f, 6)}))
                """ + DRAW + READ;

        assertThat(verdict(skinned.formatted(2))).isEqualTo("inconclusive palette.blended-normal");
        assertThat(verdict(skinned.formatted(1))).isEqualTo(FAILS);
    }

    private static String read(int x, int y) {
        return "glReadPixels(" + x + ", " + y + ", 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));";
    }

    /** The status, and the rule behind it. */
    private static String verdict(String calls) {
        Script script = ScriptParser.parse("test.gls", START + calls).script();
        Replayer replayer = new Replayer(Binding.over(new ReferenceEngine(DEVICE)), script.errors());
        List<Observation> seen = script.calls().stream().map(replayer::next).toList();
        IntStream.range(0, seen.size())
                .filter(step -> script.calls().get(step).signature().name().equals("glReadPixels"))
                .forEach(step -> seen.get(step).memories().values().forEach(m -> Arrays.fill(m.content(), (byte) 128)));
        Judgement judgement = Judge.judge(DEVICE, script, seen);
        String rules = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .map(finding -> finding.rule().id())
                .collect(Collectors.joining(" "));
        return judgement.status().label() + " "
                + (rules.isEmpty() ? judgement.note().replaceAll(".*\\((.*)\\)", "$1") : rules);
    }
}
