package glassay.egl.state;

import static javax.microedition.khronos.egl.EGL11.*;

import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Texture;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A pbuffer or a window surface. Its buffers are allocated when they are first used, as EGL 1.1 §3.7.3 allows. */
public final class DrawingSurface extends Resource {
    /** Larger than any screen. It bounds the memory for a window that reports nonsense. */
    private static final int LARGEST_WINDOW = 8192;

    /** What an attribute list may set, with the defaults (EGL 1.1 §3.5.2). */
    public static final Map<Integer, Integer> DEFAULTS = Map.of(
            EGL_WIDTH,
            0,
            EGL_HEIGHT,
            0,
            EGL_LARGEST_PBUFFER,
            EGL_FALSE,
            EGL_TEXTURE_FORMAT,
            EGL_NO_TEXTURE,
            EGL_TEXTURE_TARGET,
            EGL_NO_TEXTURE,
            EGL_MIPMAP_TEXTURE,
            EGL_FALSE);

    private final Map<Integer, Integer> attributes;
    private boolean isWindow;

    /** The sides that the implementation chose and has not yet reported, each with the most that it may be. */
    private final Map<Integer, Integer> openSides;

    private final Map<Integer, RenderTarget> levels = new HashMap<>();
    private Optional<TextureBinding> lastBinding = Optional.empty();

    /** The colour buffer while it is bound to a texture, with all the images that the texture had from it. */
    public record TextureBinding(Texture texture, List<Image> images) {
        /** Deleting the texture or specifying any level of it gives the buffer back (EGL 1.1 §3.6.1). */
        public boolean lasts() {
            return !texture.isDeleted() && images.equals(texture.pbufferLevels());
        }
    }

    public DrawingSurface(
            int handle, Config config, Map<Integer, Integer> attributes, Map<Integer, Integer> openSides) {
        super(handle, config);
        this.attributes = new HashMap<>(attributes);
        this.attributes.put(EGL_CONFIG_ID, config.id());
        this.attributes.put(EGL_MIPMAP_LEVEL, 0);
        this.openSides = new HashMap<>(openSides);
    }

    /** A window has the size of its native window, which only a query tells. */
    public static DrawingSurface window(int handle, Config config) {
        Map<Integer, Integer> attributes = new HashMap<>(DEFAULTS);
        attributes.put(EGL_WIDTH, SurfaceFormat.DEFAULT.width());
        attributes.put(EGL_HEIGHT, SurfaceFormat.DEFAULT.height());
        DrawingSurface window = new DrawingSurface(
                handle, config, attributes, Map.of(EGL_WIDTH, LARGEST_WINDOW, EGL_HEIGHT, LARGEST_WINDOW));
        window.isWindow = true;
        return window;
    }

    public boolean isWindow() {
        return isWindow;
    }

    public boolean has(int attribute) {
        return attributes.containsKey(attribute);
    }

    public int get(int attribute) {
        return Objects.requireNonNull(attributes.get(attribute));
    }

    public void set(int attribute, int value) {
        attributes.put(attribute, value);
        openSides.remove(attribute);
    }

    /** The most that the width or the height may be, while it is not known. */
    public Optional<Integer> openSide(int attribute) {
        return Optional.ofNullable(openSides.get(attribute));
    }

    public boolean hasOpenSide() {
        return !openSides.isEmpty();
    }

    public boolean isTexture() {
        return get(EGL_TEXTURE_FORMAT) != EGL_NO_TEXTURE;
    }

    public boolean hasMipmaps() {
        return isTexture() && get(EGL_MIPMAP_TEXTURE) != EGL_FALSE;
    }

    public int lastLevel() {
        return hasMipmaps() ? Math.max(0, Image.log2(Math.max(get(EGL_WIDTH), get(EGL_HEIGHT)))) : 0;
    }

    /** The level that is drawn to: the nearest that exists to the one that was asked for. */
    public int level() {
        return Math.max(0, Math.min(get(EGL_MIPMAP_LEVEL), lastLevel()));
    }

    public RenderTarget target(int level) {
        return levels.computeIfAbsent(
                level,
                unused -> RenderTarget.of(config().format(
                                Image.levelSize(get(EGL_WIDTH), level), Image.levelSize(get(EGL_HEIGHT), level))));
    }

    /** The levels that have been used. */
    public Collection<RenderTarget> targets() {
        return levels.values();
    }

    /** The binding to a texture, while it lasts. */
    public Optional<TextureBinding> activeBinding() {
        return lastBinding.filter(TextureBinding::lasts);
    }

    /** The last binding to a texture, unless {@code eglReleaseTexImage} has ended it. */
    public Optional<TextureBinding> lastBinding() {
        return lastBinding;
    }

    public void setBinding(Optional<TextureBinding> latest) {
        lastBinding = latest;
    }
}
