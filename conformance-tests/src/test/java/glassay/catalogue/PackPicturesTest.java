package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import glassay.api.Gles;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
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
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.rule.Rule;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Implementations that draw wrong fail the Pack's pictures, each under the rule that it breaks. */
class PackPicturesTest {
    /** What a faulty method does before the reference's is called with the same array. It says whether that call is made. */
    private interface Fault {
        boolean before(Gles gl, Object[] arguments);
    }

    private static final Fault IGNORED = (gl, arguments) -> false;

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(
                        "blend-subtract.reverse-subtract",
                        "glBlendEquation",
                        replace(GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_SUBTRACT),
                        FragmentPictureRules.SUBTRACTION),
                arguments(
                        "blend-subtract.subtract",
                        "glBlendFunc",
                        replace(GL_SRC_ALPHA_SATURATE, GL_SRC_ALPHA),
                        FragmentPictureRules.SUBTRACTION),
                arguments(
                        "blend-func-separate.factors",
                        "glBlendFuncSeparate",
                        copy(1, 3),
                        FragmentPictureRules.SEPARATE_FACTORS),
                arguments(
                        "blend-equation-separate.equations",
                        "glBlendEquationSeparate",
                        copy(0, 1),
                        FragmentPictureRules.SEPARATE_EQUATIONS),
                arguments(
                        "stencil-wrap.surface",
                        "glStencilOp",
                        replace(GL_INCR, GL_INCR_WRAP),
                        FragmentPictureRules.STENCIL_ACTIONS),
                arguments(
                        "framebuffer.stencil-index4",
                        "glStencilOp",
                        replace(GL_DECR_WRAP, GL_DECR),
                        FragmentPictureRules.STENCIL_WRAP),
                arguments(
                        "mirrored-repeat.minified",
                        "glTexParameteri",
                        replace(GL_MIRRORED_REPEAT, GL_REPEAT),
                        TexturePictureRules.MIRRORED_REPEAT),
                arguments(
                        "cube-map.minified",
                        "glTexParameteri",
                        replace(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST),
                        CubeMapPictureRules.CUBE_FILTER),
                arguments("cube-map.copy-sub-image", "glCopyTexSubImage2D", copy(2, 3), CubeMapPictureRules.CUBE_IMAGE),
                arguments(
                        "cube-map.attach",
                        "glFramebufferTexture2DOES",
                        replace(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, GL_TEXTURE_CUBE_MAP_POSITIVE_X),
                        FramebufferPictureRules.COLOR_TARGET),
                arguments("texgen.normal-map.units", "glTexGeni", IGNORED, CubeMapPictureRules.NORMAL_MAP),
                arguments(
                        "texgen.reflection-map.units",
                        "glTexGeni",
                        replace(GL_REFLECTION_MAP, GL_NORMAL_MAP),
                        CubeMapPictureRules.REFLECTION_MAP),
                arguments(
                        "crossbar.alpha",
                        "glTexEnvi",
                        replace(GL_TEXTURE3, GL_TEXTURE),
                        TexturePictureRules.CROSSBAR_SOURCE),
                arguments(
                        "extended-palette.matrices",
                        "glCurrentPaletteMatrixOES",
                        replace(31, 15),
                        TransformPictureRules.SKINNING),
                arguments(
                        "framebuffer.level",
                        "glFramebufferTexture2DOES",
                        replace(3, 2),
                        FramebufferPictureRules.COLOR_TARGET),
                arguments("generate-mipmap.flat", "glGenerateMipmapOES", IGNORED, TexturePictureRules.GENERATED_LEVELS),
                arguments(
                        "generate-mipmap.manual-equals-automatic",
                        "glGenerateMipmapOES",
                        (Fault) PackPicturesTest::ownFilter,
                        TexturePictureRules.SAME_LEVELS),
                arguments(
                        "generate-mipmap.after-rendering",
                        "glBindFramebufferOES",
                        (Fault) PackPicturesTest::regenerate,
                        TexturePictureRules.AFTER_RENDERING));
    }

    @ParameterizedTest(name = "{0} with a faulty {1}")
    @MethodSource("faults")
    void aFaultBreaksItsRuleAlone(String id, String method, Fault fault, Rule rule) {
        Judgement judgement = judge(
                id,
                AlteredReference.in(method, call -> fault.before(call.gl(), call.arguments()) ? call.proceed() : null));
        assertThat(judgement.status()).isEqualTo(Status.FAIL);
        assertThat(judgement.findings())
                .filteredOn(finding -> finding.kind() != Finding.Kind.CHOICE)
                .extracting(Finding::rule)
                .containsExactly(rule);
    }

    @Test
    void anotherColourFromADisabledUnitIsAWarning() {
        Backend keepsReading = AlteredReference.in(
                "glDisable", call -> call.arguments()[0].equals(GL_TEXTURE_2D) ? null : call.proceed());
        assertThat(judge("crossbar.disabled-unit", keepsReading).status()).isEqualTo(Status.WARN);
    }

    @Test
    void aDeclinedFramebufferIsUnsupported() {
        Backend declining = AlteredReference.in("glCheckFramebufferStatusOES", call -> GL_FRAMEBUFFER_UNSUPPORTED_OES);
        assertThat(judge("framebuffer.rgba4", declining).status()).isEqualTo(Status.UNSUPPORTED);
    }

    @Test
    void stencilPicturesNeedAStencilBufferAndFitOneOfOneBit() {
        CaseRunner caseRunner = new CaseRunner(new LocalHost(new ReferenceBackend()));
        IntFunction<Status> withStencil = bits -> caseRunner
                .run(find(
                        "stencil-wrap.surface",
                        new Cases().on(new SurfaceFormat(64, 64, new BitDepths(5, 5, 5, 1, 0, bits), 0))))
                .judgement()
                .status();
        assertThat(withStencil.apply(0)).isEqualTo(Status.UNSUPPORTED);
        assertThat(withStencil.apply(1)).isEqualTo(Status.PASS);
    }

    private static Fault replace(int given, int taken) {
        return (gl, arguments) -> {
            Collections.replaceAll(Arrays.asList(arguments), given, taken);
            return true;
        };
    }

    private static Fault copy(int from, int to) {
        return (gl, arguments) -> {
            arguments[to] = arguments[from];
            return true;
        };
    }

    /** A legal last level, but not the one that automatic generation gives. */
    private static boolean ownFilter(Gles gl, Object[] arguments) {
        gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        gl.glTexSubImage2D(
                GL_TEXTURE_2D,
                3,
                0,
                0,
                1,
                1,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                ScriptBuilder.direct(Colors.rgbaBytes(Colors.RED)));
        return false;
    }

    private static boolean regenerate(Gles gl, Object[] arguments) {
        if (arguments[1].equals(0)) {
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        }
        return true;
    }

    private static Judgement judge(String id, Backend backend) {
        return new CaseRunner(new LocalHost(backend)).run(find(id, new Cases())).judgement();
    }

    private static Case find(String id, Cases cases) {
        Catalogue.addFixedCases(cases);
        return cases.toList().stream()
                .filter(each -> each.id().equals("picture." + id))
                .findFirst()
                .orElseThrow();
    }
}
