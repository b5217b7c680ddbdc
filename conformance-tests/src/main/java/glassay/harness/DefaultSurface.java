package glassay.harness;

import glassay.backend.BackendException;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;

/** The choices for the surface of the cases that name none. They differ only in their colour buffers. */
public enum DefaultSurface {
    RGBA_8888("8888", SurfaceFormat.DEFAULT.bits()),
    RGB_565("565", BitDepths.color(5, 6, 5, 0));

    private final String label;
    private final BitDepths color;

    DefaultSurface(String label, BitDepths color) {
        this.label = label;
        this.color = color;
    }

    /** As {@code --surface} spells it. */
    public String label() {
        return label;
    }

    public SurfaceFormat surface() {
        SurfaceFormat usual = SurfaceFormat.DEFAULT;
        BitDepths bits = BitDepths.of(channel -> (channel.isColor() ? color : usual.bits()).get(channel));
        return new SurfaceFormat(usual.width(), usual.height(), bits, usual.samples());
    }

    /**
     * A backend may give more bits than it is asked for, and a run on those would say nothing of a shallow surface.
     *
     * @throws BackendException if that has happened
     */
    public void requireOf(BitDepths given) {
        if (this != RGBA_8888 && Rgba.CHANNELS.stream().anyMatch(channel -> given.get(channel) != color.get(channel))) {
            throw new BackendException("The backend has no " + label + " surface: asked for one, it gave "
                    + given.red() + ", " + given.green() + ", " + given.blue() + " and " + given.alpha()
                    + " bits of red, green, blue and alpha. Leave --surface out.");
        }
    }
}
