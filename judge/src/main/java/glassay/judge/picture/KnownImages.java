package glassay.judge.picture;

import glassay.egl.model.ImageEffects;
import glassay.judge.envelope.image.SharedRanges;
import glassay.outcome.Decisions;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.value.Box;

/** What is known of the contents of a script's images. It belongs to no context, as surfaces and shared textures do not. */
public final class KnownImages implements ImageEffects {
    public final UncertainPixels uncertain = new UncertainPixels();
    public final LastWrites writes = new LastWrites();
    private final SharedRanges ranges = new SharedRanges();
    private final ImageComparison images;

    public KnownImages(ImageComparison images) {
        this.images = images;
    }

    public Renderer renderer(ContextState gl, Decisions decisions) {
        return images.renderer(gl, decisions, ranges);
    }

    @Override
    public void copyToTexture(ContextState gl, Image color, Image level) {
        renderer(gl, Decisions.forgotten()).copy(color, new Box(0, 0, color.width(), color.height()), level, 0, 0);
        uncertain.spread(color, level);
    }

    @Override
    public void reduce(ContextState gl, Image larger, Image smaller) {
        renderer(gl, Decisions.forgotten()).reduce(larger, smaller);
        uncertain.spread(larger, smaller);
    }

    @Override
    public void markUndefined(Image image) {
        ranges.forget(image);
    }

    @Override
    public void markUncertain(Image image, Rule rule) {
        uncertain.addAll(image, rule);
    }
}
