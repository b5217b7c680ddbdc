package glassay.state.object;

import glassay.api.Token;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.SizedTextureFormat;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.StateVector;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A texture object: its parameters, and a chain of levels for its 2D image or for each face (ES 1.1 §3.7.10). */
public final class Texture extends GlObject {
    private static final List<ImageTarget> ONLY_2D = List.of(ImageTarget.TEXTURE_2D);

    private final TextureKind kind;
    private final StateVector parameters = new StateVector();
    private final Map<ImageTarget, Map<Integer, Image>> chains = new EnumMap<>(ImageTarget.class);

    private List<Image> pbufferLevels = List.of();

    public Texture(int name, TextureKind kind) {
        super(name);
        this.kind = kind;
    }

    public TextureKind kind() {
        return kind;
    }

    public StateVector parameters() {
        return parameters;
    }

    public List<ImageTarget> targets() {
        return kind == TextureKind.CUBE_MAP ? ImageTarget.FACES : ONLY_2D;
    }

    public Optional<Image> image(ImageTarget target, int level) {
        return Optional.ofNullable(chains.getOrDefault(target, Map.of()).get(level));
    }

    /** Every level of every face. */
    public Stream<Image> images() {
        return chains.values().stream().flatMap(chain -> chain.values().stream());
    }

    public void setImage(ImageTarget target, Image image) {
        chains.computeIfAbsent(target, unused -> new HashMap<>())
                .put(image.layout().level(), image);
    }

    /** The levels that a pbuffer has lent, until they are given back. */
    public List<Image> pbufferLevels() {
        return pbufferLevels;
    }

    /** Frees every image, and takes a pbuffer's instead (EGL 1.1 §3.6.1). */
    public void bindPbuffer(List<Image> levels) {
        images().toList().forEach(this::free);
        levels.forEach(level -> setImage(ImageTarget.TEXTURE_2D, level));
        pbufferLevels = levels;
    }

    /** Frees the images that a pbuffer defined (EGL 1.1 §3.6.2). */
    public void releasePbuffer() {
        if (!pbufferLevels.isEmpty()) {
            images().filter(pbufferLevels::contains).toList().forEach(this::free);
        }
        pbufferLevels = List.of();
    }

    /** Whether level 0 has texels and, in a cube map, all six faces agree in size and internal format. */
    public boolean isBaseComplete() {
        return image(targets().get(0), 0)
                .filter(base -> !base.isEmpty() && levelsMatch(base, 0))
                .isPresent();
    }

    /** Whether every level down to 1 x 1 follows from level 0 (ES 1.1 §3.7.9). */
    public boolean isMipmapComplete() {
        return image(targets().get(0), 0)
                .filter(base -> !base.isEmpty() && levelsMatch(base, base.lastLevel()))
                .isPresent();
    }

    /** Whether the uploads among the faces, up to some level, were given more than one type. A copy has none. */
    public boolean hasMixedTypes(int lastLevel) {
        return images().filter(image -> image.layout().level() <= lastLevel)
                        .flatMap(image -> given(image.format()).stream())
                        .distinct()
                        .count()
                > 1;
    }

    private static Optional<PixelFormat> given(ImageFormat format) {
        if (format instanceof SizedTextureFormat sized) {
            return sized.given();
        }
        return format instanceof PixelFormat pixels ? Optional.of(pixels) : Optional.empty();
    }

    private void free(Image image) {
        Image.Layout none =
                new Image.Layout(image.format(), 0, 0, image.layout().level());
        setImage(ImageTarget.TEXTURE_2D, new Image(none, image.bits(), 1));
    }

    /** Every draw asks this, so it does without streams. */
    private boolean levelsMatch(Image base, int lastLevel) {
        for (ImageTarget target : targets()) {
            for (int level = 0; level <= lastLevel; level++) {
                Image image = image(target, level).orElse(null);
                if (image == null
                        || image.width() != Image.levelSize(base.width(), level)
                        || image.height() != Image.levelSize(base.height(), level)
                        || !internalFormat(image).equals(internalFormat(base))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Token internalFormat(Image image) {
        if (image.format() instanceof SizedTextureFormat sized) {
            return sized.internal();
        }
        return image.format() instanceof PalettedFormat paletted
                ? paletted
                : image.format().base();
    }
}
