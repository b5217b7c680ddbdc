package glassay.model;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.attach;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.engine.Reply;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.GlError;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Places where a sentence far from a command's own section changes what it may do. */
class EdgesOfTheTextsTest {
    private final SteeredGl other = new SteeredGl();
    private final Gles gl = other.gl;
    private final Runnable status = () -> gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);

    private static DeviceCapabilities with(String version, String... names) {
        DeviceCapabilities usual = InspectedGl.capabilities(InspectedGl.USUAL);
        Set<String> all = new TreeSet<>(usual.advertised());
        all.addAll(List.of(names));
        return new DeviceCapabilities("", "", version, all, usual.limits(), Map.of(), usual.surface());
    }

    /** EXT_framebuffer_object, change to §4.1.5. */
    @Test
    void theStencilReferenceIsClampedToTheBoundFramebuffer() {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        attach(gl, GL_COLOR_ATTACHMENT0_OES, 1, GL_RGBA4, 2, 2);
        other.takes("COMPLETE", status);
        gl.glStencilFunc(GL_EQUAL, 5, -1);
        assertThat(other.admits(other.getInteger(GL_STENCIL_REF), 0)).isTrue();
    }

    @Test
    void anUnclampedStencilReferenceIsWrongWithFramebufferObjects() {
        gl.glStencilFunc(GL_EQUAL, 300, -1);
        other.allows(other.getInteger(GL_STENCIL_REF), "255");
        assertThat(other.admits(other.getInteger(GL_STENCIL_REF), 300)).isFalse();
    }

    /** OES_required_internalformat, Errors. */
    @Test
    void anUploadOfAnUnknownTypeMayBeAnUnlistedCombination() {
        SteeredGl sized = new SteeredGl(with("OpenGL ES-CM 1.1", "GL_OES_required_internalformat"));
        Function<Gles, Runnable> upload = its ->
                () -> its.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_BYTE, ByteBuffer.allocate(16));

        other.allows(upload.apply(gl), "INVALID_ENUM");
        sized.allows(upload.apply(sized.gl), "INVALID_ENUM", "INVALID_OPERATION");
    }

    /** OES_texture_mirrored_repeat, table 3.19. */
    @Test
    void theDesktopWrapTokensAreToleratedOnlyWithMirroredRepeat() {
        SteeredGl plain = new SteeredGl(InspectedGl.capabilities(Set.of()));
        List<Consumer<Gles>> calls = List.of(
                its -> its.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_R, GL_REPEAT),
                its -> its.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP),
                its -> its.glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_R, new int[1], 0));

        for (Consumer<Gles> call : calls) {
            other.allows(() -> call.accept(gl), "INVALID_ENUM", "tolerated accepted");
            plain.allows(() -> call.accept(plain.gl), "INVALID_ENUM");
        }
        other.allows(() -> gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_R, GL_NEAREST), "INVALID_ENUM");
    }

    /** JSR 239 declares the constant, but like ES 1.0 and 1.1 lets neither glHint nor a getter take it. */
    @Test
    void thereIsNoHintForSmoothPolygons() {
        other.allows(() -> gl.glHint(GL_POLYGON_SMOOTH_HINT, GL_NICEST), "INVALID_ENUM");
        other.allows(other.getInteger(GL_POLYGON_SMOOTH_HINT), "INVALID_ENUM");
    }

    /** ES 1.1 table 6.17: the type is Z+. */
    @Test
    void aMaskIsNotNegativeAsAFloat() {
        assertThat(new InspectedGl().floats(GL_STENCIL_WRITEMASK)[0]).isPositive();
    }

    /** Ruling delete-attached-elsewhere, and EXT_framebuffer_object §4.4.4.2: the formats have not changed. */
    @Test
    void deletionDoesNotMakeASupportedCombinationUnsupported() {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        attach(gl, GL_COLOR_ATTACHMENT0_OES, 1, GL_RGBA4, 2, 2);
        other.takes("COMPLETE", status);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        gl.glDeleteRenderbuffersOES(1, new int[] {1}, 0);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        other.allows(status, "COMPLETE", "tolerated INCOMPLETE_ATTACHMENT");
    }

    /** ES 1.1 §4.3.1 and table 3.4. */
    @Test
    void theChosenFormatAndTypeMakeALegalPair() {
        other.replies(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES), GL_RGBA);
        assertThat(other.admits(other.getInteger(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES), GL_UNSIGNED_SHORT_5_6_5))
                .isFalse();
    }

    @Test
    void onlyOneFurtherPairCanBeRead() {
        other.takes(
                "accepted", () -> gl.glReadPixels(0, 0, 1, 1, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, ByteBuffer.allocate(4)));
        other.allows(
                () -> gl.glReadPixels(0, 0, 1, 1, GL_ALPHA, GL_UNSIGNED_BYTE, ByteBuffer.allocate(4)),
                "INVALID_OPERATION",
                "INVALID_ENUM");
    }

    @Test
    void aBlendEquationIsNoReadFormat() {
        SteeredGl minmax = new SteeredGl(with("", "GL_EXT_blend_minmax"));
        assertThat(minmax.admits(minmax.getInteger(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES), GL_MIN))
                .isFalse();
    }

    /** glext.h, under GL_EXT_read_format_bgra: GL_UNSIGNED_SHORT_4_4_4_4_REV_EXT. */
    @Test
    void bgraReadsBringTheirTypes() {
        SteeredGl bgra = new SteeredGl(with("", "GL_EXT_read_format_bgra"));
        assertThat(bgra.admits(bgra.getInteger(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES), 0x8365))
                .isTrue();
    }

    /** ES 1.1 §3.3.1. */
    @Test
    void aliasedPointsGoAsFarAsSmoothOnes() {
        DeviceCapabilities usual = with("");
        Map<Limit, List<Float>> limits = new EnumMap<>(usual.limits());
        limits.put(Limit.ALIASED_POINT_SIZE_RANGE, List.of(1f, 2f));
        SteeredGl small = new SteeredGl(
                new DeviceCapabilities("", "", "", usual.advertised(), limits, Map.of(), usual.surface()));
        assertThat(small.admitsFloats(small.getFloat(GL_ALIASED_POINT_SIZE_RANGE), 1, 2))
                .isFalse();
    }

    /** OES_blend_equation_separate, Dependencies. */
    @Test
    void separateEquationsNeedSubtraction() {
        Set<String> names = new TreeSet<>(DeviceCapabilities.REQUIRED_EXTENSIONS);
        names.add("GL_OES_blend_equation_separate");
        SteeredGl alone =
                new SteeredGl(new DeviceCapabilities("", "", "", names, Map.of(), Map.of(), SurfaceFormat.DEFAULT));
        assertThat(alone.standing(
                        () -> alone.gl.glGetString(GL_EXTENSIONS), Reply.ofReference(String.join(" ", names))))
                .isEmpty();
    }

    /** OES_matrix_palette, Issues: the palette cannot be queried. */
    @Test
    void thePaletteNeedNotBeReadable() {
        gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
        assertThat(other.outcomes(() -> gl.glQueryMatrixxOES(new int[16], 0, new int[16], 0))
                        .unconstrained())
                .isTrue();
    }

    /** ES 1.1 §2.5: the NaN lies beyond anything that the call could read. */
    @Test
    void aNanInTheRestOfTheArrayDoesNotExcuseABadParameter() {
        float[] values = {1, 1, 1, 1, 1, 1, 1, 1, Float.NaN};
        assertThat(other.outcomes(() -> gl.glFogfv(GL_LIGHT0, values, 0)).unconstrained())
                .isFalse();
    }

    /** Ruling enum-through-f. */
    @Test
    void aFractionMayStandForItsOnlyLegalNeighbour() {
        assertThat(other.outcomes(() -> gl.glTexEnvf(GL_TEXTURE_ENV, GL_OPERAND0_ALPHA, GL_SRC_ALPHA - 0.25f))
                        .allowed())
                .anyMatch(outcome -> outcome.error().isEmpty());
    }

    /** ES 1.1 §6.1.3: the env argument "must be TEXTURE_ENV", and table 6.15 lists COORD_REPLACE_OES. */
    @Test
    void coordinateReplacementMayBeQueriedThroughTheEnvironment() {
        assertThat(other.admits(() -> gl.glGetTexEnviv(GL_TEXTURE_ENV, GL_COORD_REPLACE_OES, new int[1], 0), 0))
                .isTrue();
    }

    /** ES 1.1 §2.9 and OpenGL 1.5 §2.9 name no error. */
    @Test
    void theErrorWithNoBufferBoundIsUnnamed() {
        assertThat(other.outcomes(() -> gl.glBufferSubData(GL_ARRAY_BUFFER, 0, 4, ByteBuffer.allocate(4)))
                        .allowed())
                .anyMatch(outcome -> outcome.error().equals(Optional.of(GlError.INVALID_VALUE)));
    }
}
