package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import glassay.state.value.Box;
import java.util.List;
import java.util.stream.IntStream;

/** Where vertices land: matrices, the viewport and clipping. */
public final class TransformPictures {
    private static final int SIDE = 16;
    private static final float[] SHEAR = {1, 0, 0, 0, -1.5f, 1, 0, 0, 0, 0, 1, 0, 0, -0.75f, 0, 1};

    /** A triangle that no turn or mirror maps onto itself. */
    private static final Drawing PENNANT =
            (gl, box) -> gl.draw(GL_TRIANGLES, 2, 0.125f, 0.125f, 0.875f, 0.125f, 0.125f, 0.625f);

    private static final Drawing IDENTITIES = (gl, box) -> {
        gl.resetMatrix(GL_PROJECTION);
        gl.resetMatrix(GL_MODELVIEW);
    };

    private TransformPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("transform.model-view", TransformPictureRules.TRANSFORM, TransformPictures::modelView);
        cases.addPicture("transform.projection", TransformPictureRules.TRANSFORM, TransformPictures::projection);
        cases.addPicture("transform.viewport", TransformPictureRules.VIEWPORT, TransformPictures::viewport);
        cases.addPicture("clipping.view-volume", TransformPictureRules.CLIPPING, TransformPictures::viewVolume);
        cases.addPicture("clipping.planes", TransformPictureRules.CLIPPING, TransformPictures::clipPlanes);
    }

    private static void modelView(TileGrid sheet) {
        sheet.tileSize(SIDE);
        int[] fixedShear = IntStream.range(0, SHEAR.length)
                .map(i -> (int) (SHEAR[i] * ONE))
                .toArray();
        sheet.variants(IDENTITIES, PENNANT)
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
    }

    private static void projection(TileGrid sheet) {
        sheet.tileSize(SIDE);
        Drawing setBack = IDENTITIES.then((gl, box) -> {
            gl.glTranslatef(0, 0, -2);
            gl.glMatrixMode(GL_PROJECTION);
        });
        sheet.variants(setBack, PENNANT)
                .tile("glOrthof", (gl, box) -> gl.glOrthof(0, 1, -0.25f, 0.75f, 1, 3))
                .same("glOrthox", (gl, box) -> gl.glOrthox(0, ONE, -ONE / 4, 3 * ONE / 4, ONE, 3 * ONE))
                .tile("glOrthof, mirrored", (gl, box) -> gl.glOrthof(1, 0, 0.75f, -0.25f, 1, 3))
                .tile("glFrustumf", (gl, box) -> gl.glFrustumf(0, 1, -0.25f, 0.75f, 1, 3))
                .same("glFrustumx", (gl, box) -> gl.glFrustumx(0, ONE, -ONE / 4, 3 * ONE / 4, ONE, 3 * ONE))
                .tile("glFrustumf, centred", (gl, box) -> gl.glFrustumf(-0.5f, 0.5f, -0.5f, 0.5f, 1, 3))
                .notBlank();
    }

    private static void viewport(TileGrid sheet) {
        sheet.tileSize(SIDE);
        sheet.tiles(
                List.of(new Box(0, 0, 16, 16), new Box(2, 5, 12, 7), new Box(5, 2, 7, 12), new Box(-16, -12, 32, 28)),
                port -> port.width() + " by " + port.height() + " at (" + port.x() + ", " + port.y() + ")",
                port -> (gl, box) -> {
                    gl.glViewport(box.x() + port.x(), box.y() + port.y(), port.width(), port.height());
                    gl.fill(BLUE);
                    gl.color(YELLOW);
                    PENNANT.draw(gl, box);
                });
    }

    /** The viewport is smaller than the scissor box, so that only clipping keeps a triangle inside it. */
    private static void viewVolume(TileGrid sheet) {
        sheet.tileSize(SIDE);
        Drawing inset = (gl, box) -> gl.glViewport(box.x() + 4, box.y() + 4, 8, 8);
        sheet.variantsAfter(inset)
                .tile("four sides", (gl, box) -> gl.draw(GL_TRIANGLES, 2, -3, -2, 5, -2, -3, 6))
                .tile("near plane", (gl, box) -> gl.slope(-2, 0))
                .tile("far plane", (gl, box) -> gl.slope(0, 2))
                .tile("near and far planes", (gl, box) -> gl.slope(-2, 2))
                .tile(
                        "a vertex behind the eye",
                        (gl, box) -> gl.draw(GL_TRIANGLES, 4, -0.5f, 0, 0, 1, 0.5f, 0, 0, 1, 0, 2, 0, -1))
                .tile("beyond the far plane", (gl, box) -> gl.slope(1.25f, 2))
                .same("a point outside", (gl, box) -> gl.draw(GL_POINTS, 2, 1.4f, 0.1f))
                .same("a line outside", (gl, box) -> gl.draw(GL_LINES, 2, -1, 1.6f, 1, 1.6f))
                .fault("nothing is clipped", (gl, box) -> {
                    gl.enter(box);
                    gl.fill();
                });
        sheet.variantsAfter(inset)
                .tile(
                        "colours at a cut",
                        (gl, box) -> gl.withColors(() -> gl.rectangle(-1, -1, 3, 1), RED, BLUE, RED, BLUE))
                .fault("a cut keeps the outer colour", (gl, box) -> gl.withColors(gl::fill, RED, BLUE, RED, BLUE));
    }

    private static void clipPlanes(TileGrid sheet) {
        sheet.tileSize(SIDE);
        int planes = Math.min(sheet.profile().limit(Limit.MAX_CLIP_PLANES), 6);
        Drawing fillAndDisable = (gl, box) -> {
            gl.slope(-0.5f, 0.5f);
            IntStream.range(0, planes).forEach(plane -> gl.glDisable(GL_CLIP_PLANE0 + plane));
        };
        TileVariants variants = sheet.variants(IDENTITIES, fillAndDisable)
                .tile("set but disabled", (gl, box) -> gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 0, 0, 0}, 0))
                .tile("by z", (gl, box) -> clip(gl, 0, 0, 0, 1, 0.25f))
                .same("in fixed point", (gl, box) -> {
                    gl.glClipPlanex(GL_CLIP_PLANE0, new int[] {0, 0, ONE, ONE / 4}, 0);
                    gl.glEnable(GL_CLIP_PLANE0);
                })
                .tile("by the model-view matrix of its time", (gl, box) -> {
                    gl.glRotatef(90, 0, 0, 1);
                    clip(gl, 0, 1, 0, 0, 0);
                    gl.glLoadIdentity();
                })
                .tile("in eye coordinates", (gl, box) -> {
                    clip(gl, 0, 1, 0, 0, 0);
                    gl.glMatrixMode(GL_PROJECTION);
                    gl.glScalef(-1, 1, 1);
                })
                .fault("no matrix applies to the plane", (gl, box) -> clip(gl, 0, 1, 0, 0, 0))
                .tileIf(
                        planes > 1,
                        "all planes",
                        (gl, box) -> IntStream.range(0, planes).forEach(plane -> side(gl, plane)));
        for (int plane : IntStream.range(0, planes).toArray()) {
            variants.tile("plane " + plane, (gl, box) -> side(gl, plane));
        }
        variants.notBlank();
    }

    /** One side of a hexagon about the centre. */
    private static void side(ScriptBuilder gl, int plane) {
        double angle = Math.toRadians(20 + 60 * plane);
        clip(gl, plane, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle), 0, 0.7f);
    }

    private static void clip(ScriptBuilder gl, int plane, float... equation) {
        gl.glClipPlanef(GL_CLIP_PLANE0 + plane, equation, 0);
        gl.glEnable(GL_CLIP_PLANE0 + plane);
    }
}
