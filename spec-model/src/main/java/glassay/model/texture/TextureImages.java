package glassay.model.texture;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_REQUIRED_FORMAT;
import static glassay.state.token.GlError.*;

import glassay.api.ClientMemory;
import glassay.api.Extension;
import glassay.api.Token;
import glassay.model.base.Chapter;
import glassay.model.framebuffer.Resolutions;
import glassay.model.pixel.PixelStorage;
import glassay.model.pixel.Reads;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.image.SizedTextureFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The commands that specify texture images (ES 1.1 §3.7.1 to §3.7.4). */
public final class TextureImages extends Chapter {
    static final Rule SPECIFY = Rule.required(
            "image.specify",
            "An image of any legal format can be specified, up to the advertised size, at each level of a mipmap of that size.",
            ES.section("3.7.1 and 3.7.9"));
    static final Rule COPY_FORMAT = Rule.required(
            "image.copy-format",
            "A copy may drop components of the colour buffer, but cannot add any.",
            ES.section("table 3.9"));
    static final Rule COMPRESSED_FORMAT = Rule.required(
            "image.compressed.format",
            "The compressed formats of ES 1.1 are the ten paletted ones.",
            ES.section("table 3.10"));
    static final Rule PALETTED_LEVEL = Rule.required(
            "image.compressed.level",
            "The level of a paletted image is not positive: it counts the further levels in the data.",
            ES.section("3.7.4"));
    static final Rule SURPLUS_LEVELS = Rule.undefined(
            "image.compressed.surplus-levels",
            "Paletted data that claims more levels than its size can have is not a properly encoded image.",
            ES.section("3.7.3 and 3.7.4")
                    .inferred(
                            "Data that is not encoded by its format has undefined results, and the format has no level below 1 x 1."));
    static final Rule PALETTED_SIZE = Rule.required(
            "image.compressed.size",
            "The size of paletted data is exactly that of the palette and its levels.",
            ES.section("3.7.3 and 3.7.4"));
    static final Rule PALETTED_SUB_IMAGE =
            Rule.required("image.compressed.sub", "A paletted image has no sub-images.", ES.section("3.7.4"));

    static final Rule UNLISTED = Rule.allowing(
                    "image.unlisted-combination",
                    "With OES_required_internalformat an unknown format, type or internal format of an upload may give GL_INVALID_OPERATION.",
                    OES_REQUIRED_FORMAT.section("Errors"))
            .settles("unknown-pixel-token");

    static final Rule SIZED = Rule.required(
            "image.sized-format",
            "A copy takes any sized colour format. An upload takes one from bytes of its base format or from packed pixels of its size, and otherwise gives GL_INVALID_OPERATION.",
            OES_REQUIRED_FORMAT.section("Additions to Chapter 3 and Errors"));

    private final Resolutions resolutions;
    private final Renderer renderer;
    private final Reads reads;
    private final MipmapGeneration mipmaps;

    public TextureImages(
            ContextState state,
            Decisions decisions,
            Resolutions resolutions,
            Reads reads,
            MipmapGeneration mipmaps,
            Renderer renderer) {
        super(state, decisions);
        this.renderer = renderer;
        this.resolutions = resolutions;
        this.reads = reads;
        this.mipmaps = mipmaps;
    }

    public Outcomes image(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int border,
            int format,
            int type,
            Optional<ClientMemory> pixels) {
        Validation check = validate(width, height);
        ImageArguments arguments = new ImageArguments(state, check, target);
        arguments.shape(level, width, height, border);
        PixelFormat layout = uploaded(check, format, type);
        Optional<RenderbufferFormat> sized = sized(internalFormat);
        if (sized.isPresent()) {
            check.require(SizedTextureFormat.isListed(sized.get(), layout), SIZED, INVALID_OPERATION)
                    .relyingOn(SIZED);
        } else {
            check.require(
                            BaseFormat.ofTexture(internalFormat).isPresent(),
                            ImageArguments.INTERNAL_FORMAT,
                            INVALID_VALUE)
                    .require(internalFormat == format, ImageArguments.SAME_FORMAT, INVALID_OPERATION);
        }
        ImageFormat stored = sized.isPresent() ? new SizedTextureFormat(sized.get(), Optional.of(layout)) : layout;
        return check.then(SPECIFY, () -> {
            Image image = resolutions.allocate(new Image.Layout(stored, width, height, level));
            pixels.ifPresent(memory -> unpack(memory, layout, image, new Box(0, 0, width, height)));
            specified(arguments, image);
        });
    }

    public Outcomes subImage(int target, int level, Box region, int format, int type, ClientMemory pixels) {
        Validation check = validate(region.width(), region.height());
        ImageArguments arguments = new ImageArguments(state, check, target);
        Optional<Image> image = arguments.region(level, region);
        PixelFormat layout = uploaded(check, format, type);
        check.require(
                image.map(each -> each.format().base().code() == format).orElse(true),
                ImageArguments.SAME_FORMAT,
                INVALID_OPERATION);
        return check.then(ImageArguments.REGION, () -> {
            unpack(pixels, layout, image.orElseThrow(), region);
            changed(arguments, image.orElseThrow(), region);
        });
    }

    public Outcomes copyImage(int target, int level, int internalFormat, Box from, int border) {
        Validation check = validate(from.width(), from.height());
        ImageArguments arguments = new ImageArguments(state, check, target);
        arguments.shape(level, from.width(), from.height(), border);
        Optional<RenderbufferFormat> sized = sized(internalFormat);
        sized.ifPresent(unused -> check.relyingOn(SIZED));
        Optional<ImageFormat> format = sized.<ImageFormat>map(
                        internal -> new SizedTextureFormat(internal, Optional.empty()))
                .or(() -> BaseFormat.ofTexture(internalFormat).map(ImageFormat.Unsized::new));
        // The argument is an enum here and an int in glTexImage2D, whose errors it shares.
        check.require(format.isPresent(), ImageArguments.INTERNAL_FORMAT, INVALID_VALUE, INVALID_ENUM);
        Optional<Image> source = copySource(check, format.map(ImageFormat::base));
        return check.then(SPECIFY, () -> {
            Image image =
                    resolutions.allocate(new Image.Layout(format.orElseThrow(), from.width(), from.height(), level));
            source.ifPresent(color -> renderer.copy(color, from, image, 0, 0));
            specified(arguments, image);
        });
    }

    public Outcomes copySubImage(int target, int level, int x, int y, Box from) {
        Validation check = validate(from.width(), from.height());
        ImageArguments arguments = new ImageArguments(state, check, target);
        Optional<Image> image = arguments.region(level, new Box(x, y, from.width(), from.height()));
        Optional<Image> source =
                copySource(check, image.map(each -> each.format().base()));
        return check.then(ImageArguments.REGION, () -> {
            source.ifPresent(color -> renderer.copy(color, from, image.orElseThrow(), x, y));
            changed(arguments, image.orElseThrow(), from);
        });
    }

    public Outcomes compressedImage(
            int target, int level, int internalFormat, int width, int height, int border, int size, ClientMemory data) {
        Validation check = validate(width, height, size);
        ImageArguments arguments = new ImageArguments(state, check, target);
        arguments.shape(0, width, height, border);
        Optional<PalettedFormat> paletted = Token.decode(PalettedFormat.class, internalFormat);
        if (paletted.isEmpty()) {
            return check.refuse(COMPRESSED_FORMAT, INVALID_ENUM, INVALID_VALUE);
        }
        PalettedFormat format = paletted.get();
        // ES 1.1 names GL_INVALID_VALUE for a border, and OES_compressed_paletted_texture names this.
        check.require(border == 0, ImageArguments.BORDER, INVALID_OPERATION);
        if (level > 0) {
            return check.refuse(PALETTED_LEVEL, INVALID_VALUE);
        }
        if (level < -Math.max(0, Image.log2(Math.max(width, height)))) {
            boolean otherwiseValid = check.isValid();
            Outcomes refused = check.refuse(SURPLUS_LEVELS, INVALID_VALUE);
            return otherwiseValid ? refused.undefined(SURPLUS_LEVELS) : refused;
        }
        return check.require(size == format.byteSize(width, height, 1 - level), PALETTED_SIZE, INVALID_VALUE)
                .then(SPECIFY, () -> {
                    ByteBuffer bytes = data.bytes(size);
                    arguments.texture().releasePbuffer();
                    for (int each = 0; each <= -level; each++) {
                        Image image = resolutions.allocate(new Image.Layout(
                                format, Image.levelSize(width, each), Image.levelSize(height, each), each));
                        renderer.decode(bytes, format, width, height, image);
                        arguments.texture().setImage(arguments.target(), image);
                    }
                });
    }

    public Outcomes compressedSubImage(int target, int level, Box region, int format, int size) {
        Validation check = validate(region.width(), region.height(), size);
        Optional<PalettedFormat> paletted = Token.decode(PalettedFormat.class, format);
        check.require(paletted.isEmpty(), PALETTED_SUB_IMAGE, INVALID_OPERATION)
                .require(paletted.isPresent(), COMPRESSED_FORMAT, INVALID_ENUM, INVALID_OPERATION);
        new ImageArguments(state, check, target).region(level, region);
        return check.require(
                        paletted.map(each -> size == each.byteSize(region.width(), region.height(), 1))
                                .orElse(true),
                        PALETTED_SIZE,
                        INVALID_VALUE)
                .refusals();
    }

    private Optional<RenderbufferFormat> sized(int internalFormat) {
        return SizedTextureFormat.decode(internalFormat)
                .filter(unused -> capabilities.has(Extension.REQUIRED_INTERNALFORMAT));
    }

    /** An unknown internal format is the format too, or else differs from it, which gives the same error. */
    private PixelFormat uploaded(Validation check, int format, int type) {
        PixelFormat layout = PixelStorage.format(check, format, type);
        check.require(
                PixelStorage.areKnown(format, type) || !capabilities.has(Extension.REQUIRED_INTERNALFORMAT),
                UNLISTED,
                INVALID_OPERATION);
        return layout;
    }

    private Optional<Image> copySource(Validation check, Optional<BaseFormat> wanted) {
        Optional<Image> source = reads.source(check);
        if (source.isPresent() && wanted.isPresent()) {
            check.require(
                    !wanted.get().has(Channel.ALPHA)
                            || source.get().format().base().has(Channel.ALPHA),
                    COPY_FORMAT,
                    INVALID_OPERATION);
        }
        return source;
    }

    private void unpack(ClientMemory memory, PixelFormat format, Image image, Box region) {
        int alignment = state.get(StateTable.UNPACK_ALIGNMENT);
        renderer.unpack(
                memory.bytes((int) format.byteSize(region.width(), region.height(), alignment)),
                format,
                alignment,
                image,
                region);
    }

    private void specified(ImageArguments arguments, Image image) {
        arguments.texture().releasePbuffer();
        arguments.texture().setImage(arguments.target(), image);
        changed(arguments, image, new Box(0, 0, image.width(), image.height()));
    }

    private void changed(ImageArguments arguments, Image image, Box region) {
        if (image.layout().level() == 0
                && region.width() > 0
                && region.height() > 0
                && arguments.texture().parameters().get(StateTable.GENERATE_MIPMAP)) {
            mipmaps.derive(arguments.texture(), arguments.target());
        }
    }
}
