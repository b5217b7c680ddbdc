package glassay.model.texture;

import static glassay.rule.Document.*;
import static glassay.state.token.GlError.INVALID_OPERATION;

import glassay.api.Extension;
import glassay.api.Token;
import glassay.model.base.Chapter;
import glassay.model.framebuffer.Resolutions;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import java.util.List;
import java.util.Optional;

/** Manual and automatic mipmap generation (ES 1.1 §3.7.7, EXT_framebuffer_object §3.8.8). */
public final class MipmapGeneration extends Chapter {
    static final Rule TARGET = Rule.required(
                    "mipmap.target",
                    "glGenerateMipmapOES makes every level of the 2D texture or whole cube map that is bound to the active unit.",
                    EXT_FBO.section("3.8.8"))
            .settles("mipmap-subject", "mipmap-npot");
    static final Rule CUBE_COMPLETE = Rule.required(
                    "mipmap.cube-complete",
                    "A cube map needs six faces of one positive size and one internal format.",
                    EXT_FBO.section("3.8.8"))
            .settles("cube-complete-rule", "mipmap-no-image");
    static final Rule CUBE_TYPES = Rule.allowing(
                    "cube-map.mixed-types",
                    "A cube map whose faces differ only in their type may count as complete or not.",
                    PACK.section("4.3")
                            .inferred(
                                    "The section asks for faces of one type, and OES_texture_cube_map for faces of one internal format."))
            .of(Extension.TEXTURE_CUBE_MAP)
            .settles("cube-complete-rule");
    static final Rule NO_IMAGE = Rule.allowing(
                    "mipmap.no-image",
                    "Generating from a 2D texture without texels does nothing, or gives GL_INVALID_OPERATION.",
                    EXT_FBO.section("3.8.8")
                            .inferred(
                                    "The section names an error for a cube map without images, and nothing for a 2D texture."))
            .settles("mipmap-no-image");
    static final Rule COMPRESSED = Rule.allowing(
                    "mipmap.compressed",
                    "Generating from a compressed image gives GL_INVALID_OPERATION or no error.",
                    ES.section("3.7.7")
                            .inferred(
                                    "The section only skips automatic generation for such an image, while ES 2.0 makes the command an error."))
            .of(Extension.FRAMEBUFFER_OBJECT)
            .settles("mipmap-compressed");

    private final Resolutions resolutions;
    private final Renderer renderer;

    public MipmapGeneration(ContextState state, Decisions decisions, Resolutions resolutions, Renderer renderer) {
        super(state, decisions);
        this.renderer = renderer;
        this.resolutions = resolutions;
    }

    public Outcomes generate(int target) {
        Validation check = validate().allocates();
        Optional<Texture> bound =
                check.known(Token.decode(TextureKind.class, target), TARGET).map(state::texture);
        if (bound.isEmpty()) {
            return check.refusals();
        }
        Texture texture = bound.get();
        List<ImageFormat> formats = formats(texture);
        if (texture.kind() == TextureKind.CUBE_MAP) {
            check.require(texture.isBaseComplete(), CUBE_COMPLETE, INVALID_OPERATION)
                    .permitRefusal(formats.size() > 1, CUBE_TYPES, INVALID_OPERATION);
        } else {
            check.permitRefusal(!texture.isBaseComplete(), NO_IMAGE, INVALID_OPERATION);
        }
        boolean compressed = formats.stream().anyMatch(PalettedFormat.class::isInstance);
        return check.preferRefusal(compressed, COMPRESSED, INVALID_OPERATION).then(TARGET, () -> {
            if (!compressed) {
                texture.targets().forEach(each -> derive(texture, each));
            }
        });
    }

    /** The different formats and types among the faces of level 0. */
    static List<ImageFormat> formats(Texture texture) {
        return texture.targets().stream()
                .flatMap(each -> texture.image(each, 0).stream())
                .map(Image::format)
                .distinct()
                .toList();
    }

    /** Replaces the levels above 0 with reductions of level 0. */
    void derive(Texture texture, ImageTarget target) {
        texture.image(target, 0).filter(base -> !base.isEmpty()).ifPresent(base -> {
            Image larger = base;
            for (int level = 1; level <= base.lastLevel(); level++) {
                Image smaller = resolutions.allocate(new Image.Layout(
                        base.format(),
                        Image.levelSize(base.width(), level),
                        Image.levelSize(base.height(), level),
                        level));
                renderer.reduce(larger, smaller);
                texture.setImage(target, smaller);
                larger = smaller;
            }
        });
    }
}
