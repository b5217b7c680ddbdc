package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.TileGrid.FILL;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.state.Limit;
import java.util.List;
import java.util.function.Consumer;

/** The depths that rasterization gives to fragments, shown by a test against a cleared depth. */
public final class DepthPictures {
    private DepthPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.depth");
        // Window z runs from 0.25 to 0.75 and w from 1 to 8. Corrected for perspective, it would pass 0.5 at 8/9 of the
        // way.
        cases.addPicture("perspective", FragmentPictureRules.DEPTH_TEST, grid -> {
            grid.testAgainstDepth(0.5f);
            grid.tileSize(32);
            grid.tile(
                            "triangles",
                            (gl, box) -> gl.draw(
                                    GL_TRIANGLE_STRIP, 4, -1, -1, -0.5f, 1, 8, -8, 4, 8, -1, 1, -0.5f, 1, 8, 8, 4, 8))
                    .fault("corrected", (gl, box) -> gl.rectangle(-1, -1, 7 / 9f, 1));
            if (grid.largest(Limit.ALIASED_LINE_WIDTH_RANGE) >= 5) {
                grid.variantsAfter((gl, box) -> gl.glLineWidth(5))
                        .tile("a line", (gl, box) -> gl.draw(GL_LINES, 4, -0.875f, 0, -0.5f, 1, 7, 1, 4, 8))
                        .fault("corrected", (gl, box) -> gl.draw(GL_LINES, 2, -0.875f, 0, 0.68f, 0.11f));
            }
        });

        // Beyond 16 bits, the arithmetic of §2.1.1 is coarser than the buffer.
        cases.addPicture("resolution", FragmentPictureRules.DEPTH_TEST, grid -> {
            grid.testAgainstDepth(1);
            float apart = Math.scalb(3f, -Math.min(grid.bits().depth(), 16));
            for (float depth : List.of(0.01f, 0.3f, 0.6f, 0.99f)) {
                Drawing red = at(depth).then((gl, box) -> gl.fill(RED));
                grid.variants("at " + depth + ", ", red, (gl, box) -> gl.fill(GREEN))
                        .tile("three steps nearer", at(depth - apart))
                        .tile("three steps farther", at(depth + apart));
            }
        });

        Cases offsets = cases.under("offset");
        offsets.addPicture("limits", PrimitivePictureRules.POLYGON_OFFSET, grid -> {
            grid.testAgainstDepth(1);
            grid.setUp(gl -> {
                gl.glEnable(GL_POLYGON_OFFSET_FILL);
                gl.glDepthFunc(GL_EQUAL);
            });
            float units = Math.scalb(1f, grid.bits().depth());
            for (int end : List.of(0, 1)) {
                grid.variants((gl, box) -> gl.clearDepth(end), FILL)
                        .tile("beyond " + end, (gl, box) -> gl.glPolygonOffset(0, end == 0 ? -units : units))
                        .notBlank();
            }
        });

        offsets.addPicture("lines", PrimitivePictureRules.POLYGON_OFFSET, grid -> {
            grid.testAgainstDepth(0.5f);
            grid.setUp(gl -> {
                gl.glEnable(GL_POLYGON_OFFSET_FILL);
                gl.glPolygonOffset(-8, -Math.scalb(1f, grid.bits().depth()));
                gl.glLineWidth(5);
            });
            grid.tile("hidden", (gl, box) -> gl.draw(GL_LINES, 3, -0.9f, 0, 0.1f, 0.9f, 0.2f, 0.3f))
                    .fault("offset", (gl, box) -> gl.draw(GL_LINES, 3, -0.9f, 0, -1, 0.9f, 0.2f, -1));
        });

        // The envelope takes each draw's depths alone, and so cannot tell that they differ by the unit.
        offsets.showing(PrimitivePictureRules.POLYGON_OFFSET)
                .addFrames("unit", PrimitivePictureRules.OFFSET_UNIT, checks -> {
                    checks.needsDepth();
                    for (float slope : List.of(0f, 0.7f)) {
                        checks.compare(
                                "one unit nearer, at a slope of " + slope,
                                decal(slope, GL_ALWAYS),
                                decal(slope, GL_LESS));
                    }
                });
    }

    /** Green over red, with the same vertices. */
    private static Consumer<ScriptBuilder> decal(float slope, int function) {
        return gl -> {
            gl.resetMatrix(GL_PROJECTION);
            gl.glEnable(GL_DEPTH_TEST);
            gl.glDepthFunc(GL_ALWAYS);
            gl.color(RED);
            gl.slope(0.2f - slope, 0.2f + slope);
            gl.glDepthFunc(function);
            gl.glPolygonOffset(0, -1);
            gl.color(GREEN);
            gl.with(GL_POLYGON_OFFSET_FILL, () -> gl.slope(0.2f - slope, 0.2f + slope));
            PixelChecks.read(gl, 0, 0);
        };
    }

    private static Drawing at(float depth) {
        return (gl, box) -> gl.glDepthRangef(depth, depth);
    }
}
