package glassay.model.query;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.engine.Reply;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import glassay.outcome.Legality;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueriesTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    @Test
    void eachCommandTakesOnlyItsOwnVariables() {
        context.refuses(GL_INVALID_ENUM, () -> gl.glEnable(GL_VERTEX_ARRAY));
        context.refuses(GL_INVALID_ENUM, () -> gl.glEnable(GL_TEXTURE_GEN_S));
        context.refuses(GL_INVALID_ENUM, () -> gl.glDisable(GL_DEPTH_WRITEMASK));
        context.refuses(GL_INVALID_ENUM, () -> gl.glEnableClientState(GL_BLEND));
        context.refuses(GL_INVALID_ENUM, () -> gl.glHint(GL_FOG, GL_NICEST));
        context.refuses(GL_INVALID_ENUM, () -> gl.glHint(GL_FOG_HINT, GL_SMOOTH));
        context.refuses(
                GL_INVALID_ENUM, () -> assertThat(gl.glGetString(GL_FOG)).isNull());
        for (int pname : List.of(
                GL_SHININESS,
                GL_TEXTURE_ENV_MODE,
                GL_TEXTURE_MIN_FILTER,
                GL_TEXTURE_GEN_MODE,
                GL_VERTEX_ARRAY_POINTER)) {
            context.refusesQuery(GL_INVALID_ENUM, out -> gl.glGetIntegerv(pname, out, 0));
        }
    }

    @Test
    void theSurfaceReportsItsFormat() {
        InspectedGl small = new InspectedGl(
                DeviceCapabilities.reference(Set.of(), new SurfaceFormat(3, 2, new BitDepths(5, 6, 5, 0, 24, 0), 4)));

        assertThat(IntStream.of(
                                GL_RED_BITS,
                                GL_GREEN_BITS,
                                GL_ALPHA_BITS,
                                GL_DEPTH_BITS,
                                GL_STENCIL_BITS,
                                GL_SAMPLE_BUFFERS,
                                GL_SAMPLES)
                        .map(pname -> small.integers(pname)[0]))
                .containsExactly(5, 6, 0, 24, 0, 1, 4);
        assertThat(small.integers(GL_VIEWPORT)).containsExactly(0, 0, 3, 2);
        assertThat(small.integers(GL_COMPRESSED_TEXTURE_FORMATS))
                .containsExactlyInAnyOrder(IntStream.rangeClosed(0x8B90, 0x8B99).toArray());
        assertThat(small.gl.glGetString(GL_EXTENSIONS).split(" "))
                .containsExactlyInAnyOrder(
                        "GL_OES_read_format",
                        "GL_OES_compressed_paletted_texture",
                        "GL_OES_point_size_array",
                        "GL_OES_point_sprite");
    }

    @Test
    void theVersionNamesAProfileAndAVendorsNoteIsTolerated() {
        SteeredGl other = new SteeredGl();
        Function<String, Optional<Legality>> version =
                text -> other.standing(() -> other.gl.glGetString(GL_VERSION), Reply.ofReference(text));

        assertThat(version.apply("OpenGL ES-CM 1.1")).contains(Legality.LEGAL);
        assertThat(version.apply("OpenGL ES-CM 1.1 build 7")).contains(Legality.TOLERATED);
        assertThat(version.apply("OpenGL ES 1.1")).isEmpty();
        assertThat(version.apply("OpenGL ES-CM 1.0")).isEmpty();
    }

    @Test
    void theExtensionsAreCompleteAndSpeltAsKhronosSpellsThem() {
        String required = "GL_OES_read_format GL_OES_compressed_paletted_texture GL_OES_point_size_array ";

        assertThat(advertising(required + " GL_OES_point_sprite GL_ACME_anything "))
                .contains(Legality.LEGAL);
        assertThat(advertising(required)).isEmpty();
        assertThat(advertising(required + "GL_OES_point_sprite GL_OES_extended_matrix_palette"))
                .isEmpty();
        assertThat(advertising(required + "GL_OES_point_sprite GL_OES_textured_mirrored_repeat"))
                .contains(Legality.TOLERATED);
    }

    private static Optional<Legality> advertising(String names) {
        SteeredGl other = new SteeredGl(new DeviceCapabilities(
                "", "", "", DeviceCapabilities.parseExtensions(names), Map.of(), Map.of(), SurfaceFormat.DEFAULT));
        return other.standing(() -> other.gl.glGetString(GL_EXTENSIONS), Reply.ofReference(names));
    }
}
