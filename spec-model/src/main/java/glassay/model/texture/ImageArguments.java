package glassay.model.texture;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.state.token.GlError.*;

import glassay.api.Extension;
import glassay.outcome.Validation;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Box;
import java.util.Optional;

/** The checks that the commands which specify texture images have in common (ES 1.1 §3.7.1 and §3.7.2). */
public final class ImageArguments {
    static final Rule TARGET = Rule.required(
                    "image.target",
                    "The image commands take only GL_TEXTURE_2D, and the targets that an extension adds.",
                    ES.section("3.7.1 and 3.7.2"))
            .settles("cube-face-commands");
    static final Rule LEVEL = Rule.required(
            "image.level",
            "A level is not negative, and that of a sub-image is at most the base 2 logarithm of the largest size.",
            ES.section("3.7.1 and 3.7.2"));
    static final Rule BORDER = Rule.required("image.border", "The border is zero.", ES.section("3.7.1"))
            .settles("attach-border");
    public static final Rule POWER_OF_TWO = Rule.required(
                    "image.power-of-two",
                    "Without OES_texture_npot, a width or height is zero or a power of two.",
                    ES.section("3.7.1"))
            .settles("mipmap-npot");
    static final Rule SQUARE = Rule.required(
                    "cube-map.square", "A face of a cube map is square.", OES_CUBE_MAP.section("Errors"))
            .settles("cube-non-square");
    static final Rule TOO_LARGE = Rule.tolerating(
                    "image.too-large",
                    "A size or level past the advertised limit gives GL_INVALID_VALUE; accepting it, which ES 1.1 does not rule out, is tolerated.",
                    JSR.section("GL10.glTexImage2D"))
            .in(Layer.ENGINE);
    static final Rule LARGE_LEVEL = Rule.allowing(
            "image.large-level",
            "A level above 0 may be refused if the mipmap that it implies would be too large.",
            ES.section("3.7.9"));
    static final Rule INTERNAL_FORMAT = Rule.required(
            "image.internal-format", "The internal format is one of the five base formats.", ES.section("3.7.1"));
    static final Rule SAME_FORMAT = Rule.required(
            "image.same-format",
            "The pixels have the format of the texture image that they go to.",
            ES.section("3.7.1 and 3.7.2"));
    static final Rule NEEDS_IMAGE = Rule.required(
            "image.sub.needs-image",
            "A sub-image goes to a level that exists and is not paletted.",
            ES.section("3.7.2 and 3.7.4")
                    .inferred(
                            "The text names no error for glTexSubImage2D on such a level, and GL_INVALID_OPERATION is its error for a format that does not match."));
    static final Rule REGION =
            Rule.required("image.sub.region", "A sub-image lies within the image.", ES.section("3.7.2"));

    private final ContextState state;
    private final DeviceCapabilities capabilities;
    private final Validation check;
    private final Optional<ImageTarget> target;

    ImageArguments(ContextState state, Validation check, int targetCode) {
        this.state = state;
        this.capabilities = state.capabilities();
        this.check = check;
        this.target = check.known(capabilities.imageTarget(targetCode), TARGET);
    }

    /** The target, or a stand-in for a bad one. */
    ImageTarget target() {
        return target.orElse(ImageTarget.TEXTURE_2D);
    }

    Texture texture() {
        return state.texture(target().kind());
    }

    /** Checks the shape of a whole new image. */
    void shape(int level, int width, int height, int border) {
        int limit = capabilities.maxSize(target().kind());
        int size = Math.max(width, height);
        boolean tooLarge = size > limit || level > Image.log2(limit);
        check.require(level >= 0, LEVEL, INVALID_VALUE)
                .require(border == 0, BORDER, INVALID_VALUE)
                .require(target().kind() != TextureKind.CUBE_MAP || width == height, SQUARE, INVALID_VALUE)
                .require(
                        capabilities.has(Extension.TEXTURE_NPOT)
                                || (Integer.bitCount(width) <= 1 && Integer.bitCount(height) <= 1),
                        POWER_OF_TWO,
                        INVALID_VALUE)
                .preferRefusal(tooLarge, TOO_LARGE, INVALID_VALUE)
                .permitRefusal(!tooLarge && level > 0 && size > limit >> level, LARGE_LEVEL, INVALID_VALUE)
                .allocates();
    }

    /** Checks the place of a sub-image, and gives the image that it goes to. */
    Optional<Image> region(int level, Box region) {
        check.require(level >= 0 && level <= Image.log2(capabilities.maxSize(target().kind())), LEVEL, INVALID_VALUE);
        if (target.isEmpty()) {
            return Optional.empty();
        }
        Optional<Image> image = texture().image(target(), level);
        check.require(image.isPresent() && !image.get().isCompressed(), NEEDS_IMAGE, INVALID_OPERATION)
                .require(
                        region.x() >= 0
                                && region.y() >= 0
                                && (long) region.x() + region.width()
                                        <= image.map(Image::width).orElse(0)
                                && (long) region.y() + region.height()
                                        <= image.map(Image::height).orElse(0),
                        REGION,
                        INVALID_VALUE);
        return image;
    }
}
