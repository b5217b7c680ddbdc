package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.FILL;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Culling, shading and polygon offset. */
public final class TrianglePictures {
    private static final int[] COLORS = {RED, GREEN, BLUE, YELLOW, MAGENTA, CYAN};

    /** Vertices for a mode. Every triangle among them is wound anticlockwise. */
    private record Figure(String name, Consumer<ScriptBuilder> draw) {
        static Figure of(String name, int mode, float... positions) {
            return new Figure(name, gl -> gl.draw(mode, 2, positions));
        }
    }

    private static final List<Figure> TRIANGLES = List.of(
            Figure.of("GL_TRIANGLES", GL_TRIANGLES, 1, 1, 14, 1, 1, 14, 15, 2, 15, 15, 2, 15),
            Figure.of("GL_TRIANGLE_STRIP", GL_TRIANGLE_STRIP, 1, 15, 1, 1, 8, 15, 8, 1, 15, 15),
            Figure.of("GL_TRIANGLE_FAN", GL_TRIANGLE_FAN, 8, 1, 15, 1, 15, 15, 1, 15, 1, 1),
            Figure.of("a clipped triangle", GL_TRIANGLES, 1, 1, 14, 1, 8, 40));

    private static final List<Figure> LINES = List.of(
            Figure.of("GL_LINES", GL_LINES, 2, 3.5f, 14, 3.5f, 14, 12.5f, 2, 12.5f),
            Figure.of("GL_LINE_STRIP", GL_LINE_STRIP, 2.5f, 2.5f, 13.5f, 2.5f, 13.5f, 13.5f),
            Figure.of("GL_LINE_LOOP", GL_LINE_LOOP, 2.5f, 2.5f, 13.5f, 2.5f, 13.5f, 13.5f, 2.5f, 13.5f));

    private TrianglePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("triangles.culling", PrimitivePictureRules.CULLING, grid -> {
            grid.countPixels(16);
            for (Figure figure : TRIANGLES) {
                Drawing draw = (gl, box) -> figure.draw.accept(gl);
                grid.variants(figure.name + ", ", (gl, box) -> gl.glLoadIdentity(), draw)
                        .tile("back culled", cull(GL_BACK, GL_CCW))
                        .same("front culled, clockwise in front", cull(GL_FRONT, GL_CW))
                        .same("culling off", (gl, box) -> {
                            gl.glCullFace(GL_FRONT_AND_BACK);
                            gl.glDisable(GL_CULL_FACE);
                        })
                        .tile("front culled", cull(GL_FRONT, GL_CCW))
                        .same("back culled, clockwise in front", cull(GL_BACK, GL_CW))
                        .same("both culled", cull(GL_FRONT_AND_BACK, GL_CCW))
                        .same("mirrored, back culled", (gl, box) -> {
                            gl.glTranslatef(16, 0, 0);
                            gl.glScalef(-1, 1, 1);
                            cull(GL_BACK, GL_CCW).draw(gl, box);
                        });
            }
            grid.variants((gl, box) -> gl.glLoadIdentity(), (gl, box) -> gl.draw(GL_POINTS, 2, 8.5f, 8.5f))
                    .tile("a point, both culled", cull(GL_FRONT_AND_BACK, GL_CCW))
                    .notBlank();
        });

        cases.addPicture("shading.flat", LightingPictureRules.FLAT_SHADING, grid -> {
            grid.countPixels(16);
            for (Figure figure :
                    Stream.concat(TRIANGLES.stream(), LINES.stream()).toList()) {
                grid.tile(figure.name, shaded(figure, GL_FLAT, 0))
                        .fault("shaded smoothly", shaded(figure, GL_SMOOTH, 0))
                        .fault("the vertex before provokes", shaded(figure, GL_FLAT, 1))
                        .fault("the second vertex before provokes", shaded(figure, GL_FLAT, 2));
            }
        });

        cases.addPicture("shading.smooth", PrimitivePictureRules.SMOOTH_SHADING, grid -> {
            grid.countPixels(16);
            for (Figure figure : TRIANGLES) {
                grid.tile(figure.name, shaded(figure, GL_SMOOTH, 0))
                        .fault("shaded flat", shaded(figure, GL_FLAT, 0))
                        .fault("colours of other vertices", shaded(figure, GL_SMOOTH, 1))
                        .notBlank();
            }
            grid.tiles(
                    List.of(GL_SMOOTH, GL_FLAT),
                    model -> "unequal w, " + TokenNames.name(model),
                    model -> (gl, box) -> {
                        gl.glShadeModel(model);
                        gl.withColors(() -> gl.draw(GL_TRIANGLES, 4, 1, 1, 0, 1, 30, 2, 0, 2, 3, 45, 0, 3), COLORS);
                    });
        });

        // Green is drawn over red with GL_LESS.
        cases.addPicture("triangles.polygon-offset", PrimitivePictureRules.POLYGON_OFFSET, grid -> {
            grid.needsDepth();
            grid.setUp(gl -> gl.glEnable(GL_DEPTH_TEST));
            // Green lies behind red by as much as the depth changes over two pixels.
            grid.variants(red(0, 1, -0.5f, 0.5f), (gl, box) -> gl.slope(-0.25f, 0.75f))
                    .tile("factor -3", offset(-3, 0))
                    .same("factor -3 in fixed point", (gl, box) -> {
                        gl.glEnable(GL_POLYGON_OFFSET_FILL);
                        gl.glPolygonOffsetx(-3 * ONE, 0);
                    })
                    .tile("factor -1", offset(-1, 0))
                    .same("factor 3", offset(3, 0))
                    .same("disabled", (gl, box) -> gl.glPolygonOffset(-3, 0));
            grid.variants(red(0.5f, 0.5f, 0, 0), FILL)
                    .tile("units -4", offset(0, -4))
                    .same("units -4 and a factor without a slope", offset(100, -4))
                    .tile("units 4", offset(0, 4));
            grid.variantsAfter(red(0, 1, 0, 0))
                    .tile("a point", (gl, box) -> {
                        offset(0, -1e7f).draw(gl, box);
                        gl.draw(GL_POINTS, 3, 0.125f, 0.125f, 0.1f);
                    })
                    .fault("the point is offset", (gl, box) -> gl.draw(GL_POINTS, 3, 0.125f, 0.125f, -0.5f));
        });
    }

    private static Drawing red(float near, float far, float left, float right) {
        return (gl, box) -> {
            gl.glDisable(GL_POLYGON_OFFSET_FILL);
            gl.glDepthRangef(near, far);
            gl.color(RED);
            gl.slope(left, right);
            gl.color(GREEN);
        };
    }

    private static Drawing offset(float factor, float units) {
        return (gl, box) -> {
            gl.glEnable(GL_POLYGON_OFFSET_FILL);
            gl.glPolygonOffset(factor, units);
        };
    }

    private static Drawing cull(int face, int front) {
        return (gl, box) -> {
            gl.glEnable(GL_CULL_FACE);
            gl.glCullFace(face);
            gl.glFrontFace(front);
        };
    }

    /** Each vertex has the colour that belongs to one some places before it. */
    private static Drawing shaded(Figure figure, int model, int lag) {
        int[] colors = IntStream.range(0, COLORS.length)
                .map(i -> COLORS[Math.floorMod(i - lag, COLORS.length)])
                .toArray();
        return (gl, box) -> {
            gl.glShadeModel(model);
            gl.withColors(() -> figure.draw.accept(gl), colors);
        };
    }
}
