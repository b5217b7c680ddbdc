package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.Seams;
import glassay.judge.picture.ImageComparison;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.rule.Rule;
import glassay.state.StateTable;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.MatrixStack;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Each test gives the reference a fault, which a case must put down to the right rule. */
class CorePicturesTest {
    private static Case named(String name) {
        Cases cases = new Cases();
        Catalogue.addFixedCases(cases);
        return cases.toList().stream()
                .filter(each -> each.id().equals("picture." + name))
                .findFirst()
                .orElseThrow();
    }

    private static Judgement judge(String name, Backend backend) {
        return new CaseRunner(new LocalHost(backend)).run(named(name)).judgement();
    }

    private static List<Rule> broken(String name, String method, Consumer<Object[]> fault) {
        return PictureCasesTest.caseRunner(ImageComparison.ENVELOPE, method, fault)
                .run(named(name))
                .judgement()
                .findings()
                .stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .map(Finding::rule)
                .toList();
    }

    private static Consumer<Object[]> replacing(int position, Object right, Object wrong) {
        return arguments -> arguments[position] = arguments[position].equals(right) ? wrong : arguments[position];
    }

    @Test
    void aFanThatLosesATriangleLeavesACrack() {
        assertThat(broken("seams.shared-edges", "glDrawArrays", replacing(2, 22, 21)))
                .contains(Seams.SHARED_EDGE);
    }

    /** Each pixel on the plane may go either way, so only the check can see that it went both. */
    @Test
    void aClipPlaneThatKeepsAHairTooMuchDrawsPixelsTwice() {
        assertThat(broken("seams.clip-planes", "glClipPlanef", arguments -> {
                    float[] equation = ((float[]) arguments[1]).clone();
                    equation[3] += equation[2] == 0 ? 1 / 256f : 0;
                    arguments[1] = equation;
                }))
                .containsExactly(Seams.COMPLEMENTARY);
    }

    @Test
    void linesThatStrayAreShortOrAreDrawnTwice() {
        assertThat(broken("lines.segments", "glViewport", replacing(0, 0, 3))).contains(LineRules.DEVIATION);
        assertThat(broken("lines.segments", "glDrawArrays", replacing(2, 2, 0))).containsExactly(LineRules.COUNT);
        assertThat(broken("lines.segments", "glDrawArrays", replacing(0, GL_LINES, GL_LINE_LOOP)))
                .contains(LineRules.THINNESS);
    }

    @Test
    void aStripThatStopsAtItsJoint() {
        assertThat(broken("lines.joints", "glDrawArrays", replacing(2, 3, 2))).containsExactly(LineRules.JOINT);
    }

    /** ES 1.1 §3.4.1, rule 4, speaks of any two segments with a common end. */
    @Test
    void separateLinesThatKeepTheirLastPixel() {
        Backend closed = AlteredReference.in("glDrawArrays", call -> {
            if (call.arguments()[0].equals(GL_LINES)) {
                for (int end = 1; end < (int) call.arguments()[2]; end += 2) {
                    call.gl().glDrawArrays(GL_POINTS, end, 1);
                }
            }
            return call.proceed();
        });
        assertThat(judge("lines.joints", closed).findings())
                .extracting(Finding::rule)
                .contains(LineRules.JOINT);
    }

    /** ES 1.1 §3.4.4 draws a multisampled line as a rectangle, and §3.2.1 relaxes the invariance of §3.1. */
    @Test
    void aSurfaceMayHaveSamplesThatWereNotAskedFor() {
        Backend multisampled = asked -> new ReferenceBackend()
                .open(Surface.of(new SurfaceFormat(
                        asked.width(), asked.height(), asked.format().bits(), 4)));
        assertThat(List.of("lines.segments", "lines.joints", "seams.shared-edges", "seams.clip-planes"))
                .allSatisfy(name ->
                        assertThat(judge(name, multisampled).status()).as(name).isEqualTo(Status.PASS));
        assertThat(judge("invariance.shifts", multisampled).status()).isEqualTo(Status.UNSUPPORTED);
    }

    /** ES 1.1 A.3, rule 2, only suggests that the depth of a stack has no side effect. */
    @Test
    void linesMayStrayOtherwiseUnderADeeperStack() {
        Backend twoPaths = AlteredReference.in("glDrawArrays", call -> {
            if (call.arguments()[0].equals(GL_LINE_LOOP)
                    && call.state().get(StateTable.MODELVIEW).depth() > 1) {
                call.gl().glTranslatef(0, 0.25f, 0);
                call.proceed();
                call.gl().glTranslatef(0, -0.25f, 0);
                return null;
            }
            return call.proceed();
        });
        assertThat(judge("invariance.side-effects", twoPaths).status()).isEqualTo(Status.PASS);
    }

    @Test
    void aMatrixBelowTheTopThatHidesTheLines() {
        Backend leaky = AlteredReference.in("glDrawArrays", call -> {
            MatrixStack stack = call.state().get(StateTable.MODELVIEW);
            boolean turned =
                    stack.below().filter(below -> below.top().get(1) != 0).isPresent();
            return turned && call.arguments()[0].equals(GL_LINE_LOOP) ? null : call.proceed();
        });
        assertThat(judge("invariance.side-effects", leaky).findings())
                .extracting(Finding::rule)
                .containsExactly(Invariance.NO_SIDE_EFFECT);
    }

    /** ES 1.1 §2.5 leaves the results undefined after GL_OUT_OF_MEMORY. */
    @Test
    void framesAfterAFailedAllocationSayNothing() {
        AtomicBoolean flag = new AtomicBoolean();
        AtomicInteger images = new AtomicInteger();
        Backend starved = new AlteredReference(Extension.IMPLEMENTED, method -> true, call -> {
            String name = call.method().getName();
            if (name.equals("glTexImage2D") && images.incrementAndGet() == 1) {
                flag.set(true);
                return null;
            }
            return name.equals("glGetError") && flag.getAndSet(false) ? (Object) GL_OUT_OF_MEMORY : call.proceed();
        });
        assertThat(judge("invariance.repeats", starved).status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aLineThatIsMissingOnlyTheSecondTime() {
        AtomicInteger loops = new AtomicInteger();
        assertThat(broken("invariance.repeats", "glDrawArrays", arguments -> {
                    if (arguments[0].equals(GL_LINE_LOOP) && loops.incrementAndGet() > 1) {
                        arguments[0] = GL_LINE_STRIP;
                    }
                }))
                .containsExactly(Invariance.REPEATABLE);
    }

    @Test
    void aViewportThatSnapsToEvenPixels() {
        assertThat(broken("invariance.shifts", "glViewport", replacing(0, 1, 0)))
                .contains(Invariance.SHIFT);
    }

    @Test
    void aScissorBoxThatSnapsToEvenPixels() {
        assertThat(broken("invariance.side-effects", "glScissor", replacing(2, 13, 12)))
                .contains(Invariance.NO_SIDE_EFFECT);
    }

    @Test
    void oneTokenTakenForAnother() {
        assertThat(broken("tests.depth", "glDepthFunc", replacing(0, GL_LEQUAL, GL_LESS)))
                .containsExactly(FragmentPictureRules.DEPTH_TEST);
        assertThat(broken("combiner.functions", "glTexEnvi", replacing(2, GL_ADD_SIGNED, GL_ADD)))
                .containsExactly(TexturePictureRules.COMBINER);
        assertThat(broken("transform.normals", "glEnable", replacing(0, GL_RESCALE_NORMAL, GL_LIGHTING)))
                .containsExactly(TransformPictureRules.NORMALS);
    }

    /** ES 1.1 §3.7.7 gives a sprite level 0, and OES_point_sprite's issues the level of a quad. */
    @Test
    void aSpriteMayShowTheLevelOfAQuadButNoOtherColour() {
        IntFunction<Consumer<Object[]>> levelZeroAs = color -> arguments -> {
            int[] texels = new int[16 * 16];
            Arrays.fill(texels, color);
            arguments[8] = arguments[1].equals(0) ? ScriptBuilder.direct(Colors.rgbaBytes(texels)) : arguments[8];
        };
        assertThat(broken("points.mipmapped-sprites", "glTexImage2D", levelZeroAs.apply(Colors.MAGENTA)))
                .isEmpty();
        assertThat(broken("points.mipmapped-sprites", "glTexImage2D", levelZeroAs.apply(Colors.YELLOW)))
                .containsExactly(PrimitivePictureRules.POINT_SPRITE);
    }
}
