package glassay.judge.picture;

import glassay.egl.model.ImageEffects;
import glassay.judge.envelope.image.SharedRanges;
import glassay.outcome.Decisions;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.value.Box;

/** What is known of the contents of a script's images. It belongs to no context, as surfaces and shared textures do not. */
public final class KnownImages implements ImageEffects {
    public final UncertainPixels uncertain = new UncertainPixels();
    public final LastWrites writes = new LastWrites();
    private final SharedRanges ranges = new SharedRanges();
    private final ImageComparison images;
    private Scope scope = Scope.ALL;

    /** Which images are drawn to. The others become undefined, which saves the time for frames that nobody reads. */
    public enum Scope {
        ALL,
        /** Textures and renderbuffers, but not surfaces. */
        OBJECTS,
        NONE
    }

    public KnownImages(ImageComparison images) {
        this.images = images;
    }

    public Renderer renderer(ContextState gl, Decisions decisions) {
        return new SelectiveRenderer(images.renderer(gl, decisions, ranges), gl, this);
    }

    /** {@link Scope#NONE} is final: nothing may be read after it. */
    public void follow(Scope next) {
        scope = next;
    }

    boolean followsObjects() {
        return scope != Scope.NONE;
    }

    public boolean followsDrawsOf(ContextState gl) {
        return scope == Scope.ALL
                || (scope == Scope.OBJECTS && gl.get(StateTable.FRAMEBUFFER).isPresent());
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
