package glassay.model.base;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Parameter;
import glassay.engine.Request;
import glassay.state.Profile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The tokens that extensions outside the model bring. Where an implementation advertises one of them, a ruling that
 * such a token must be refused lapses.
 */
public final class OtherExtensions {
    private static final List<Integer> SIZED_COLOR_FORMATS =
            List.of(GL_RGBA4, GL_RGB5_A1, GL_RGB565_OES, GL_RGB8, GL_RGBA8);

    private static final Map<String, Brings> TOKENS = new TreeMap<>(Map.ofEntries(
            Map.entry("GL_EXT_blend_minmax", anywhere(GL_MIN, GL_MAX)),
            Map.entry(
                    "GL_OES_element_index_uint",
                    new Brings(List.of(GL_UNSIGNED_INT), EnumSet.of(Command.DRAW_ELEMENTS))),
            Map.entry("GL_OES_packed_depth_stencil", anywhere(GL_DEPTH24_STENCIL8_OES)),
            Map.entry(
                    "GL_OES_depth_texture",
                    new Brings(
                            List.of(GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT),
                            EnumSet.of(Command.TEX_IMAGE, Command.TEX_SUB_IMAGE))),
            Map.entry(
                    "GL_OES_texture_float",
                    new Brings(List.of(GL_FLOAT), EnumSet.of(Command.TEX_IMAGE, Command.TEX_SUB_IMAGE))),
            Map.entry(
                    "GL_OES_required_internalformat",
                    new Brings(SIZED_COLOR_FORMATS, EnumSet.of(Command.TEX_IMAGE, Command.COPY_TEX_IMAGE))),
            Map.entry("GL_OES_texture_3D", anywhere(GL_TEXTURE_WRAP_R)),
            Map.entry("GL_OES_texture_border_clamp", anywhere(GL_CLAMP_TO_BORDER)),
            Map.entry("GL_EXT_texture_border_clamp", anywhere(GL_CLAMP_TO_BORDER)),
            Map.entry("GL_EXT_read_format_bgra", anywhere(GL_BGRA)),
            Map.entry("GL_EXT_texture_format_BGRA8888", anywhere(GL_BGRA)),
            Map.entry("GL_APPLE_texture_format_BGRA8888", anywhere(GL_BGRA)),
            Map.entry("GL_IMG_read_format", anywhere(GL_BGRA)),
            Map.entry("GL_APPLE_framebuffer_multisample", anywhere(GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER)),
            Map.entry("GL_ANGLE_framebuffer_blit", anywhere(GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER)),
            Map.entry("GL_NV_framebuffer_blit", anywhere(GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER))));

    private record Brings(List<Integer> tokens, Set<Command> commands) {}

    private OtherExtensions() {}

    /** An advertised extension that gives a meaning to a token. */
    public static Optional<String> bringing(Profile profile, int token) {
        return find(profile, brings -> brings.tokens().contains(token));
    }

    /** An advertised extension that gives a meaning to one of the tokens in a call. */
    public static Optional<String> bringing(Profile profile, Request request) {
        List<Parameter> parameters = request.command().parameters();
        List<Integer> tokens = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).role() == Parameter.Role.TOKEN) {
                tokens.add(request.integer(i));
            } else if (parameters.get(i).role() == Parameter.Role.INPUT
                    && parameters.get(i).count() == Parameter.BY_PNAME) {
                tokens.add((int) request.values(i).unscaled());
            }
        }
        return find(
                profile,
                brings -> brings.commands().contains(request.command())
                        && !Collections.disjoint(brings.tokens(), tokens));
    }

    private static Optional<String> find(Profile profile, Predicate<Brings> matches) {
        return TOKENS.entrySet().stream()
                .filter(entry -> profile.advertised().contains(entry.getKey()) && matches.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Brings anywhere(Integer... tokens) {
        return new Brings(List.of(tokens), EnumSet.allOf(Command.class));
    }
}
