package glassay.catalogue.generated.picture;

import glassay.harness.Capabilities;
import glassay.harness.DefaultSurface;
import glassay.state.image.SurfaceFormat;

/** The surfaces that scenes and programs run on. */
public enum SurfaceKind {
    /** That of the run. */
    USUAL,
    RGB_565,
    MULTISAMPLED;

    private static final int SAMPLES = 4;

    public SurfaceFormat of(Capabilities implementation) {
        SurfaceFormat usual = implementation.surface();
        return switch (this) {
            case USUAL -> usual;
            case RGB_565 -> DefaultSurface.RGB_565.surface();
            case MULTISAMPLED -> new SurfaceFormat(usual.width(), usual.height(), usual.bits(), SAMPLES);
        };
    }
}
