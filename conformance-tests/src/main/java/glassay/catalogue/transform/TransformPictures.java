package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.IDENTITIES;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.transform.TransformPictureRules;
import glassay.state.value.Box;
import java.util.List;
import java.util.stream.IntStream;

/** Where vertices land: the matrices and the viewport. */
public final class TransformPictures {
    private static final int SIDE = 16;
    private static final float[] SHEAR = {1, 0, 0, 0, -1.5f, 1, 0, 0, 0, 0, 1, 0, 0, -0.75f, 0, 1};

    /** A triangle that no turn or mirror maps onto itself. */
    private static final Drawing PENNANT =
            (gl, box) -> gl.draw(GL_TRIANGLES, 2, 0.125f, 0.125f, 0.875f, 0.125f, 0.125f, 0.625f);

    private TransformPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("transform.model-view", TransformPictureRules.TRANSFORM, grid -> {
            grid.tileSize(SIDE);
            int[] fixedShear = IntStream.range(0, SHEAR.length)
                    .map(i -> (int) (SHEAR[i] * ONE))
                    .toArray();
            grid.variants(IDENTITIES, PENNANT)
                    .tile("identity", NO_CALLS)
                    .same("pushed, changed and popped", (gl, box) -> {
                        gl.glPushMatrix();
                        gl.glTranslatef(-1, -0.5f, 0);
                        gl.glPopMatrix();
                    })
                    .tile("glTranslatef", (gl, box) -> gl.glTranslatef(-1, -0.5f, 0))
                    .same("glTranslatex", (gl, box) -> gl.glTranslatex(-ONE, -ONE / 2, 0))
                    .tile("glRotatef about z", (gl, box) -> gl.glRotatef(90, 0, 0, 1))
                    .same("glRotatex about -z", (gl, box) -> gl.glRotatex(270 * ONE, 0, 0, -ONE))
                    .tile("glRotatef about x", (gl, box) -> gl.glRotatef(180, 1, 0, 0))
                    .tile("glRotatef about a long slanting axis", (gl, box) -> gl.glRotatef(150, 3, -3, 1))
                    .tile("glScalef", (gl, box) -> gl.glScalef(-1, 1.5f, 1))
                    .same("glScalex", (gl, box) -> gl.glScalex(-ONE, 3 * ONE / 2, ONE))
                    .tile("glLoadMatrixf", (gl, box) -> gl.glLoadMatrixf(SHEAR, 0))
                    .same("glLoadMatrixx", (gl, box) -> gl.glLoadMatrixx(fixedShear, 0))
                    .tile("glMultMatrixf after a turn", (gl, box) -> {
                        gl.glRotatef(90, 0, 0, 1);
                        gl.glMultMatrixf(SHEAR, 0);
                    })
                    .same("glMultMatrixx after a turn", (gl, box) -> {
                        gl.glRotatef(90, 0, 0, 1);
                        gl.glMultMatrixx(fixedShear, 0);
                    })
                    .fault("multiplied on the left", (gl, box) -> {
                        gl.glMultMatrixf(SHEAR, 0);
                        gl.glRotatef(90, 0, 0, 1);
                    })
                    .notBlank();
        });

        cases.addPicture("transform.projection", TransformPictureRules.TRANSFORM, grid -> {
            grid.tileSize(SIDE);
            Drawing setBack = IDENTITIES.then((gl, box) -> {
                gl.glTranslatef(0, 0, -2);
                gl.glMatrixMode(GL_PROJECTION);
            });
            grid.variants(setBack, PENNANT)
                    .tile("glOrthof", (gl, box) -> gl.glOrthof(0, 1, -0.25f, 0.75f, 1, 3))
                    .same("glOrthox", (gl, box) -> gl.glOrthox(0, ONE, -ONE / 4, 3 * ONE / 4, ONE, 3 * ONE))
                    .tile("glOrthof, mirrored", (gl, box) -> gl.glOrthof(1, 0, 0.75f, -0.25f, 1, 3))
                    .tile("glFrustumf", (gl, box) -> gl.glFrustumf(0, 1, -0.25f, 0.75f, 1, 3))
                    .same("glFrustumx", (gl, box) -> gl.glFrustumx(0, ONE, -ONE / 4, 3 * ONE / 4, ONE, 3 * ONE))
                    .tile("glFrustumf, centred", (gl, box) -> gl.glFrustumf(-0.5f, 0.5f, -0.5f, 0.5f, 1, 3))
                    .notBlank();
        });

        cases.addPicture("transform.current-texture-coordinates", TransformPictureRules.TEXTURE_MATRIX, grid -> {
            grid.setUp(gl -> {
                gl.useTexture(2, Colors.pattern(2, 0));
                gl.glMultiTexCoord4f(GL_TEXTURE0, 0.25f, 0.25f, 0, 1);
            });
            grid.variants((gl, box) -> gl.resetMatrix(GL_TEXTURE), TileGrid.FILL)
                    .tile("identity", NO_CALLS)
                    .tile("translated", (gl, box) -> gl.glTranslatef(0.5f, 0, 0))
                    .tile("scaled", (gl, box) -> gl.glScalef(1, 3, 1));
        });

        cases.addPicture("transform.viewport", TransformPictureRules.VIEWPORT, grid -> {
            grid.tileSize(SIDE);
            List<Box> ports = List.of(
                    new Box(0, 0, 16, 16), new Box(2, 5, 12, 7), new Box(5, 2, 7, 12), new Box(-16, -12, 32, 28));
            grid.tiles(ports, TileGrid::label, port -> (gl, box) -> {
                gl.glViewport(box.x() + port.x(), box.y() + port.y(), port.width(), port.height());
                gl.fill(BLUE);
                gl.color(YELLOW);
                PENNANT.draw(gl, box);
            });
        });
    }
}
