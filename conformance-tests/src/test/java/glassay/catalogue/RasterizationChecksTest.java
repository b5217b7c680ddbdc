package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.frames.Antialiasing;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.ScaleFactors;
import glassay.judge.frames.Seams;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.rule.Rule;
import glassay.state.StateTable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test gives the reference a fault that stays within the envelope, or nearly so. A frame check must name it. */
class RasterizationChecksTest {
    private static final Map<String, Case> CASES = fixedCases();

    private static Map<String, Case> fixedCases() {
        Cases cases = new Cases();
        Catalogue.addFixedCases(cases);
        return cases.toList().stream().collect(Collectors.toMap(Case::id, each -> each));
    }

    private static List<Rule> broken(String name, String method, Consumer<Interception> before) {
        Backend faulty = new AlteredReference(
                ReferenceExtensions.ALL, called -> called.getName().equals(method), call -> {
                    before.accept(call);
                    return call.proceed();
                });
        return new CaseRunner(new LocalHost(faulty))
                .run(Objects.requireNonNull(CASES.get("picture." + name))).judgement().findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                        .map(Finding::rule)
                        .toList();
    }

    private static Consumer<Interception> changing(int position, UnaryOperator<Float> change) {
        return call ->
                call.arguments()[position] = change.apply((Float) Objects.requireNonNull(call.arguments()[position]));
    }

    /** Draws the primitive once more beforehand, a little to the side. */
    private static void echo(Interception call, float by) {
        call.gl().glTranslatef(by, 0, 0);
        call.gl().glDrawArrays((int) Objects.requireNonNull(call.arguments()[0]), 0, (int)
                Objects.requireNonNull(call.arguments()[2]));
        call.gl().glTranslatef(-by, 0, 0);
    }

    @Test
    void smoothLinesThatAreDrawnAliased() {
        assertThat(broken("lines.coverage", "glDrawArrays", call -> call.gl().glDisable(GL_LINE_SMOOTH)))
                .containsExactly(Antialiasing.PRESENT);
    }

    @Test
    void smoothPointsOfSizeOneThatVanish() {
        assertThat(broken("points.coverage", "glDrawArrays", call -> {
                    if (call.state().get(StateTable.POINT_SIZE) == 1) {
                        call.arguments()[2] = 0;
                    }
                }))
                .containsExactly(Antialiasing.PRESENT);
    }

    /** The fringe is brighter than what lies within it. */
    @ParameterizedTest
    @ValueSource(strings = {"points", "lines"})
    void coverageThatRisesOutwards(String primitives) {
        assertThat(broken(primitives + ".coverage", "glDrawArrays", call -> {
                    call.gl().glColor4f(1, 1, 1, 0.25f);
                    echo(call, 1);
                    echo(call, 1);
                }))
                .contains(Antialiasing.MONOTONIC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"points", "lines"})
    void coverageThatDependsOnThePlaceInTheWindow(String primitives) {
        assertThat(broken(primitives + ".coverage-repeats", "glViewport", call -> {
                    call.gl().glLoadIdentity();
                    call.gl().glTranslatef(Objects.equals(call.arguments()[0], 0) ? 0 : 0.125f, 0, 0);
                }))
                .containsExactly(Antialiasing.LOCAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"points", "lines"})
    void coverageThatATextureReplaces(String primitives) {
        assertThat(broken(primitives + ".textured-coverage", "glDrawArrays", call -> {
                    int[] function = new int[1];
                    call.gl().glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, function, 0);
                    call.gl().glBlendFunc(function[0] == GL_REPLACE ? GL_ONE : GL_SRC_ALPHA, GL_ONE);
                }))
                .containsExactly(Antialiasing.AFTER_TEXTURING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"points", "lines"})
    void smoothingThatOverridesMultisampling(String primitives) {
        assertThat(broken("multisample." + primitives + "-ignore-smoothing", "glEnable", call -> {
                    if (!Objects.equals(call.arguments()[0], GL_BLEND)) {
                        call.gl().glDisable(GL_MULTISAMPLE);
                    }
                }))
                .containsAnyOf(PrimitivePictureRules.MULTISAMPLE_POINT, PrimitivePictureRules.MULTISAMPLE_LINE);
    }

    @Test
    void samplesOnAnEdgeThatAreDrawnTwice() {
        assertThat(broken("multisample.shared-edges", "glDrawArrays", call -> {
                    if (!Objects.equals(call.arguments()[2], 3)) {
                        call.gl().glLineWidth(1);
                        call.gl().glDrawArrays(GL_LINES, 4, 2);
                    }
                }))
                .contains(Seams.SHARED_EDGE);
    }

    @Test
    void widthsThatAreRoundedDown() {
        assertThat(broken("lines.columns", "glLineWidth", changing(0, width -> (float) Math.max(1, Math.floor(width)))))
                .containsExactly(LineRules.REPLICATION);
    }

    @Test
    void aClipPlaneThatKeepsTooMuchOfALine() {
        assertThat(broken("seams.clipped-lines", "glClipPlanef", call -> {
                    float[] equation = ((float[]) Objects.requireNonNull(call.arguments()[1])).clone();
                    equation[3] += 0.04f;
                    call.arguments()[1] = equation;
                }))
                .contains(Seams.COMPLEMENTARY);
    }

    @Test
    void anOffsetUnitThatIsTooSmallForTheBuffer() {
        assertThat(broken("depth.offset.unit", "glPolygonOffset", changing(1, units -> units / 256)))
                .containsExactly(PrimitivePictureRules.OFFSET_UNIT);
    }

    @Test
    void aScaleFactorThatFallsWithinItsBounds() {
        AtomicInteger draws = new AtomicInteger();
        assertThat(broken("texture.growing-derivative", "glDrawArrays", call -> {
                    if (draws.incrementAndGet() % 8 == 0) {
                        call.gl().glMatrixMode(GL_TEXTURE);
                        call.gl().glScalef(1, 0, 1);
                    }
                }))
                .containsExactly(ScaleFactors.MONOTONIC);
    }

    @Test
    void texelsThatAreDitheredAsTheyAreUploaded() {
        assertThat(broken("texture.same-texels", "glTexImage2D", call -> {
                    if (call.gl().glIsEnabled(GL_DITHER) && call.arguments()[8] instanceof ByteBuffer given) {
                        byte[] texels = new byte[given.remaining()];
                        given.duplicate().get(texels);
                        texels[0] ^= 1;
                        call.arguments()[8] = ScriptBuilder.direct(texels);
                    }
                }))
                .contains(TexturePictureRules.SAME_TEXELS);
    }

    @Test
    void aSizedTextureWithFewerBitsThanItNames() {
        assertThat(broken("sized-formats.bits", "glTexImage2D", call -> {
                    if (Objects.equals(call.arguments()[2], GL_RGB8)) {
                        call.arguments()[2] = GL_RGB565_OES;
                    }
                }))
                .containsExactly(TexturePictureRules.SIZED_BITS);
    }

    @Test
    void anAlphaReferenceThatIsTruncatedWhereAlphaIsRounded() {
        assertThat(broken(
                        "tests.alpha-conversion",
                        "glAlphaFunc",
                        changing(1, reference -> (int) (255 * reference) / 255f)))
                .containsOnly(FragmentPictureRules.ALPHA_CONVERSION);
    }

    @Test
    void byteColoursThatLoseTheirLastBit() {
        assertThat(broken(
                        "byte-colors.current",
                        "glColor4ub",
                        call -> call.arguments()[1] = (byte) ((byte) Objects.requireNonNull(call.arguments()[1]) & ~1)))
                .containsExactly(LightingPictureRules.BYTE_COLOR);
    }
}
