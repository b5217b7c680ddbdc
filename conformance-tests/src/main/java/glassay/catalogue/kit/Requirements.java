package glassay.catalogue.kit;

import glassay.api.Extension;
import glassay.harness.Case;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import java.util.Optional;

/** What scripts, tiles and figures ask of the implementation. Each {@code needs} ends the case as unsupported if it is not met. */
public interface Requirements {
    /** What the implementation under test says of itself. */
    DeviceCapabilities device();

    default boolean has(Extension extension) {
        return device().has(extension);
    }

    default int limit(Limit limit) {
        return device().limit(limit);
    }

    /** The upper end of a range of sizes. */
    default float largest(Limit range) {
        return device().limit(range, 1);
    }

    default BitDepths bits() {
        return device().surface().bits();
    }

    default int samples() {
        return device().surface().samples();
    }

    default void needs(boolean condition, String otherwise) {
        if (!condition) {
            throw new Case.Unsupported(otherwise);
        }
    }

    default void needs(Extension extension) {
        needs(has(extension), extension.glName() + " is not advertised");
    }

    default void needs(Optional<Extension> extension) {
        extension.ifPresent(this::needs);
    }

    default void needsDepth() {
        needs(bits().depth() > 0, "the surface has no depth buffer");
    }

    /** Returns the number of stencil bits. */
    default int needsStencil() {
        needs(bits().stencil() > 0, "the surface has no stencil buffer");
        return bits().stencil();
    }

    default void needsSamples() {
        needs(samples() > 1, "the surface has no multisample buffer");
    }

    /** Needs points or lines of some size, in one of their four ranges. */
    default void needsSize(Limit range, int pixels) {
        boolean points = range == Limit.ALIASED_POINT_SIZE_RANGE || range == Limit.SMOOTH_POINT_SIZE_RANGE;
        needs(
                largest(range) >= pixels,
                (points ? "points are smaller than " : "lines are thinner than ") + pixels + " pixels");
    }
}
