package glassay.model.base;

import static glassay.api.Command.*;
import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.engine.Request;
import glassay.state.DeviceCapabilities;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What extensions outside the model make legal. Where an implementation advertises one of them, a ruling that such a
 * call must be refused lapses.
 */
public final class OtherExtensions {
    /** The two reversed packed types of the BGRA read formats. */
    private static final List<Integer> BGRA_READS = List.of(GL_BGRA, 0x8365, 0x8366);

    /** The sized alpha, luminance and luminance-alpha formats, which JSR 239 has no tokens for. */
    private static final List<Integer> SIZED_FORMATS = List.of(0x803C, 0x8040, 0x8043, 0x8045);

    private static final Set<Command> UPLOADS = EnumSet.of(TEX_IMAGE, TEX_SUB_IMAGE);
    private static final Set<Command> COMPRESSED = EnumSet.of(COMPRESSED_TEX_IMAGE, COMPRESSED_TEX_SUB_IMAGE);
    private static final Set<Command> PARAMETERS = EnumSet.of(TEX_PARAMETER, GET_TEX_PARAMETER);
    private static final Set<Command> FRAMEBUFFERS = EnumSet.range(BIND_FRAMEBUFFER, GET_ATTACHMENT_PARAMETER);

    private static final List<ExtraTokens> TOKENS = List.of(
            new ExtraTokens(
                    List.of(GL_MIN, GL_MAX),
                    EnumSet.of(BLEND_EQUATION, BLEND_EQUATION_SEPARATE),
                    "GL_EXT_blend_minmax"),
            new ExtraTokens(List.of(GL_UNSIGNED_INT), EnumSet.of(DRAW_ELEMENTS), "GL_OES_element_index_uint"),
            new ExtraTokens(
                    List.of(GL_DEPTH24_STENCIL8_OES), EnumSet.of(RENDERBUFFER_STORAGE), "GL_OES_packed_depth_stencil"),
            new ExtraTokens(
                    List.of(GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT), UPLOADS, "GL_OES_depth_texture"),
            new ExtraTokens(List.of(GL_FLOAT), UPLOADS, "GL_OES_texture_float"),
            new ExtraTokens(SIZED_FORMATS, EnumSet.of(TEX_IMAGE, COPY_TEX_IMAGE), "GL_OES_required_internalformat"),
            new ExtraTokens(List.of(GL_TEXTURE_WRAP_R), PARAMETERS, "GL_OES_texture_3D"),
            new ExtraTokens(
                    List.of(GL_CLAMP_TO_BORDER),
                    PARAMETERS,
                    "GL_OES_texture_border_clamp",
                    "GL_EXT_texture_border_clamp"),
            new ExtraTokens(List.of(0x0D02, 0x0D03, 0x0D04), EnumSet.of(PIXEL_STORE, GET), "GL_NV_pack_subimage"),
            new ExtraTokens(List.of(0x0CF2, 0x0CF3, 0x0CF4), EnumSet.of(PIXEL_STORE, GET), "GL_EXT_unpack_subimage"),
            new ExtraTokens(BGRA_READS, EnumSet.of(READ_PIXELS), "GL_EXT_read_format_bgra", "GL_IMG_read_format"),
            new ExtraTokens(
                    List.of(GL_BGRA), UPLOADS, "GL_EXT_texture_format_BGRA8888", "GL_APPLE_texture_format_BGRA8888"),
            new ExtraTokens(
                    List.of(GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER),
                    FRAMEBUFFERS,
                    "GL_APPLE_framebuffer_multisample",
                    "GL_ANGLE_framebuffer_blit",
                    "GL_NV_framebuffer_blit"),
            // The rest, with the numbers of Khronos's headers.
            new ExtraTokens(List.of(0x8D64), COMPRESSED, "GL_OES_compressed_ETC1_RGB8_texture"),
            new ExtraTokens(List.of(0x83F0, 0x83F1), COMPRESSED, "GL_EXT_texture_compression_dxt1"),
            new ExtraTokens(List.of(0x83F2), COMPRESSED, "GL_ANGLE_texture_compression_dxt3"),
            new ExtraTokens(List.of(0x83F3), COMPRESSED, "GL_ANGLE_texture_compression_dxt5"),
            new ExtraTokens(List.of(0x8C00, 0x8C01, 0x8C02, 0x8C03), COMPRESSED, "GL_IMG_texture_compression_pvrtc"),
            new ExtraTokens(List.of(0x8C92, 0x8C93, 0x87EE), COMPRESSED, "GL_AMD_compressed_ATC_texture"),
            new ExtraTokens(List.of(0x87F9, 0x87FA), COMPRESSED, "GL_AMD_compressed_3DC_texture"),
            new ExtraTokens(List.of(0x84F9, 0x84FA), UPLOADS, "GL_OES_packed_depth_stencil"),
            new ExtraTokens(List.of(0x813D), PARAMETERS, "GL_APPLE_texture_max_level"),
            anywhere("GL_EXT_texture_filter_anisotropic", 0x84FE, 0x84FF),
            anywhere("GL_EXT_texture_lod_bias", 0x84FD, 0x8500, 0x8501),
            anywhere("GL_EXT_sRGB", 0x8C40, 0x8C42, 0x8C43, 0x8210),
            anywhere("GL_EXT_robustness", 0x90F3, 0x8256),
            anywhere("GL_EXT_multisampled_render_to_texture", 0x8D6C, 0x8CAB, 0x8D57),
            anywhere("GL_IMG_multisampled_render_to_texture", 0x9133, 0x9135, 0x9136),
            anywhere("GL_APPLE_framebuffer_multisample", 0x8CAA, 0x8CAB, 0x8D57),
            anywhere("GL_IMG_texture_env_enhanced_fixed_function", 0x8C04, 0x8C05, 0x8C06, 0x8C07, 0x8C08, 0x8C09),
            anywhere("GL_OES_EGL_image_external", 0x8D65, 0x8D67, 0x8D68),
            anywhere("GL_OES_mapbuffer", 0x88BC),
            anywhere("GL_OES_vertex_array_object", 0x85B5),
            anywhere("GL_QCOM_writeonly_rendering", 0x8823));

    /** These permit sizes that are not powers of two, each with limits of its own. */
    private static final List<String> ANY_SIZE =
            List.of("GL_APPLE_texture_2D_limited_npot", "GL_IMG_texture_npot", "GL_ARB_texture_non_power_of_two");

    private record ExtraTokens(List<Integer> tokens, Set<Command> commands, String... extensions) {}

    private OtherExtensions() {}

    /** Tokens that mean nothing but to the extension, so that only its own text could say who takes them. */
    private static ExtraTokens anywhere(String extension, Integer... tokens) {
        return new ExtraTokens(List.of(tokens), EnumSet.allOf(Command.class), extension);
    }

    /** An advertised extension that lets a command take one of some tokens. */
    public static Optional<String> allowing(DeviceCapabilities capabilities, Command command, List<Integer> tokens) {
        return TOKENS.stream()
                .filter(brings -> brings.commands().contains(command) && !Collections.disjoint(brings.tokens(), tokens))
                .flatMap(brings -> Arrays.stream(brings.extensions()))
                .filter(capabilities.advertised()::contains)
                .findFirst();
    }

    /** An advertised extension that gives a meaning to a token or a size in a call. */
    public static Optional<String> allowing(DeviceCapabilities capabilities, Request request) {
        return allowing(capabilities, request.command(), request.tokens())
                .or(() -> ANY_SIZE.stream()
                        .filter(name -> capabilities.advertised().contains(name) && hasOddSize(request))
                        .findFirst());
    }

    /** Whether the further colour attachments are those of EXT_draw_buffers, which lets their formats differ. */
    public static boolean mixesColorFormats(DeviceCapabilities capabilities) {
        return capabilities.advertised().contains("GL_EXT_draw_buffers");
    }

    private static boolean hasOddSize(Request request) {
        Command command = request.command();
        return (command == TEX_IMAGE || command == COPY_TEX_IMAGE || command == COMPRESSED_TEX_IMAGE)
                && Stream.of("width", "height")
                        .map(name -> request.integer(command.indexOf(name)))
                        .anyMatch(size -> size > 0 && Integer.bitCount(size) > 1);
    }
}
