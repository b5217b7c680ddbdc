package glassay.raster;

import glassay.state.ContextState;
import glassay.state.token.PrimitiveMode;

/** Draws to a context's draw target. Every argument must be valid, and every enabled array long enough. */
public final class Rasterizer {
    private final ContextState state;

    public Rasterizer(ContextState state) {
        this.state = state;
    }

    public void clear(boolean color, boolean depth, boolean stencil) {
        Clearing clearing = new Clearing(state);
        if (color) {
            clearing.color();
        }
        if (depth) {
            clearing.depth();
        }
        if (stencil) {
            clearing.stencil();
        }
    }

    public void drawArrays(PrimitiveMode mode, int first, int count) {
        throw new UnsupportedOperationException("drawing is not built yet");
    }

    public void drawElements(PrimitiveMode mode, int[] indices) {
        throw new UnsupportedOperationException("drawing is not built yet");
    }

    public void drawTexture(float x, float y, float z, float width, float height) {
        throw new UnsupportedOperationException("drawing is not built yet");
    }
}
