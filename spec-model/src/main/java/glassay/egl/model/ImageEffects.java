package glassay.egl.model;

import glassay.raster.Mipmaps;
import glassay.raster.PixelTransfer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.value.Box;

/**
 * Everything that EGL does to the contents of images. The defaults are the reference's, which keeps the values that it
 * has wherever they become undefined. A judge also follows what else they may be.
 */
public interface ImageEffects {
    ImageEffects REFERENCE = new ImageEffects() {};

    /** Gives a level of a context's texture the colours of a pbuffer. */
    default void copyToTexture(ContextState gl, Image color, Image level) {
        PixelTransfer.copy(color, new Box(0, 0, color.width(), color.height()), level, 0, 0);
    }

    /** Generates the next level of such a texture. */
    default void reduce(ContextState gl, Image larger, Image smaller) {
        Mipmaps.reduce(larger, smaller);
    }

    /** The contents become undefined, like those of an image that was never written. */
    default void markUndefined(Image image) {}

    /** The contents are most likely as they were, but a rule lets them be anything. */
    default void markUncertain(Image image, Rule rule) {}
}
