package glassay.catalogue.size;

import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.Colors;
import glassay.model.transform.TransformPictureRules;

/** Primitives that reach far beyond the viewport. A port that does not clip them must hold their window coordinates in its registers. */
public final class FarVertexCases {
    private static final int SIDE = 16;

    private FarVertexCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("size.far-vertices").showing(TransformPictureRules.CLIPPING);
        for (int sign : new int[] {1, -1}) {
            cases.add(sign > 0 ? "up-and-right" : "down-and-left", gl -> {
                Cells cells = new Cells(gl, SIDE, SIDE);
                // In pixels, the far vertices lie just past each power of two from 64 to 65,536.
                for (int reach = 8; reach <= 1 << 13; reach *= 2) {
                    float far = sign * 1.25f * reach;
                    float near = sign * -0.5f;
                    cells.next();
                    gl.withColors(
                            () -> gl.draw(GL_TRIANGLES, 2, near, near, far, near, far / 2, far),
                            Colors.YELLOW,
                            Colors.BLUE,
                            Colors.CYAN);
                }
                cells.read();
            });
        }
    }
}
