package glassay.egl.state;

import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.RenderTarget;
import glassay.state.object.SharedObjects;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A context. It has no GL state until it is first made current, which is what sets its viewport and scissor box. */
public final class RenderingContext extends Resource {
    private final SharedObjects objects;
    private @Nullable ContextState gl;

    public RenderingContext(int handle, Config config, SharedObjects objects) {
        super(handle, config);
        this.objects = objects;
    }

    public SharedObjects objects() {
        return objects;
    }

    /** The GL state of a context that has been current. */
    public ContextState gl() {
        return Objects.requireNonNull(gl);
    }

    /** Points the GL state at two surfaces. {@code like} gives all of its capabilities but the surface. */
    public void attach(DeviceCapabilities like, DrawingSurface draw, DrawingSurface read) {
        RenderTarget drawn = draw.target(draw.level());
        RenderTarget source = read.target(read.level());
        if (gl == null) {
            gl = new ContextState(
                    like.with(like.limits(), config().format(drawn.width(), drawn.height())), objects, drawn);
        }
        gl.setSurfaces(drawn, source);
    }
}
