package glassay.catalogue.kit;

import glassay.state.value.Box;

/**
 * Hands out boxes of the surface, row by row, for a script that is too large to be drawn again for each fault of each
 * {@link TileGrid tile}. Tests with faulty backends show instead that such a script can fail.
 */
public final class Cells {
    private final ScriptBuilder gl;
    private final int width;
    private final int height;
    private final int columns;
    private int count;

    /** Clears the surface to grey, and turns dithering off. */
    public Cells(ScriptBuilder gl, int width, int height) {
        this.gl = gl;
        this.width = width;
        this.height = height;
        columns = gl.capabilities().surface().width() / width;
        gl.clearExactly(TileGrid.BACKGROUND);
    }

    /** Makes the next box the viewport. */
    public Box next() {
        Box box = new Box(count % columns * width, count / columns * height, width, height);
        if (box.y() + height > gl.capabilities().surface().height()) {
            throw new IllegalStateException("only " + count + " cells fit");
        }
        count++;
        gl.glViewport(box.x(), box.y(), width, height);
        return box;
    }

    /** Reads every row of boxes that was begun. */
    public void read() {
        gl.readPixels(0, 0, columns * width, (count + columns - 1) / columns * height);
    }
}
