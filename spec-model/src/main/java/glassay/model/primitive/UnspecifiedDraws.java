package glassay.model.primitive;

import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_DRAW_TEXTURE;
import static glassay.rule.Document.OES_PALETTE;
import static glassay.state.StateTable.*;

import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.table.ActiveUnit;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import glassay.state.value.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The draws whose vertices the texts leave open in a way that the envelope does not hold. */
public final class UnspecifiedDraws {
    public static final Rule UNDEFINED = Rule.undefined(
            "draw.undefined-input",
            "A draw is undefined if it uses unwritten bytes of a buffer object, an indeterminate point size, bounds of the point size that cross, a lit vertex with an eye w of 0, numbers that may overflow in the Common-Lite profile, or a normal or a clip plane under a singular matrix.",
            ES.section("2.1.1, 2.8, 2.9, 2.10.3, 2.11, 2.12.1 and 3.3"));
    static final Rule RESCALING = Rule.allowing(
            "draw.rescaling",
            "GL_RESCALE_NORMAL takes its factor from the model-view matrix, or brings each normal to unit length.",
            ES.section("2.10.3"));
    static final Rule BLENDED_NORMAL = Rule.allowing(
            "palette.blended-normal",
            "A normal is transformed by the inverse of the weighted sum of its matrices, or by the weighted sum of their inverses.",
            OES_PALETTE.section("Additions to Chapter 2"));

    static final Rule PROJECTIVE_NORMAL = Rule.allowing(
            "draw.projective-normal",
            "A normal is transformed by the inverse of the whole model-view matrix, or by that of its upper left 3 x 3 part.",
            ES.section("2.10.3"));
    public static final Rule RECTANGLE_VIEWPORT = Rule.tolerating(
            "draw-texture.viewport",
            "glDrawTexOES draws its whole rectangle; leaving out what lies beyond the viewport, as issue 3 of its text suggests, is tolerated.",
            OES_DRAW_TEXTURE.section("5.7"));

    /** Two ways to work out a colour or a coordinate agree if they differ by no more than their rounding. */
    private static final double AGREEMENT = 1e-3;

    private UnspecifiedDraws() {}

    /** The rule that admits other pixels, if this is such a draw. */
    public static Optional<Rule> ruleFor(DrawnVertices vertices) {
        ContextState state = vertices.state();
        boolean normals = state.get(LIGHTING)
                || ActiveUnit.all(state).stream().anyMatch(unit -> unit.state().get(TEX_GEN));
        boolean skinned = state.get(MATRIX_PALETTE);
        if (vertices.usesDeletedBuffer()) {
            return Optional.of(Drawing.DELETED_BUFFER);
        }
        if (vertices.readsUnwrittenBytes()
                || vertices.mayOverflow()
                || (vertices.mode() == PrimitiveMode.POINTS && hasNoPointSize(state))
                || (normals && !skinned && flattens(state.get(MODELVIEW).top()))
                || (state.get(LIGHTING) && hasVertexAtInfinity(vertices))
                || state.enabledClipPlanes().stream()
                        .anyMatch(
                                plane -> Double.isInfinite(plane.get(CLIP_PLANE).tolerance()))) {
            return Optional.of(UNDEFINED);
        }
        if (normals && skinned && state.get(Attribute.MATRIX_INDEX.array()).size() > 1) {
            return Optional.of(BLENDED_NORMAL);
        }
        if (normals && !skinned && projects(state.get(MODELVIEW).top())) {
            return Optional.of(PROJECTIVE_NORMAL);
        }
        return normals && state.get(RESCALE_NORMAL) && !state.get(NORMALIZE) && (skinned || normalisingShows(vertices))
                ? Optional.of(RESCALING)
                : Optional.empty();
    }

    /** Whether a texture rectangle reaches beyond the viewport. */
    public static boolean overhangs(ContextState state, double left, double bottom, double right, double top) {
        Box viewport = state.get(VIEWPORT);
        return left < viewport.x()
                || bottom < viewport.y()
                || right > (double) viewport.x() + viewport.width()
                || top > (double) viewport.y() + viewport.height();
    }

    /** Whether the last row makes w depend on the position. Only then do the two ways to transform a normal differ. */
    private static boolean projects(Matrix m) {
        return m.get(3, 0) != 0 || m.get(3, 1) != 0 || m.get(3, 2) != 0;
    }

    private static boolean hasVertexAtInfinity(DrawnVertices vertices) {
        ContextState state = vertices.state();
        Matrix modelView = state.get(MODELVIEW).top();
        // Without a w of their own the vertices all get that of the matrix, and need not be transformed to find it.
        boolean sameW = !state.get(MATRIX_PALETTE)
                && !projects(modelView)
                && state.get(Attribute.VERTEX.array()).size() < 4;
        return (!sameW || modelView.get(3, 3) == 0)
                && visible(vertices).stream().anyMatch(vertex -> vertex.eye(3) == 0);
    }

    private static boolean hasNoPointSize(ContextState state) {
        return state.get(POINT_SIZE_MIN) > state.get(POINT_SIZE_MAX)
                || (!state.get(Attribute.POINT_SIZE.enabled())
                        && state.vectorOf(POINT_SIZE).isIndeterminate(POINT_SIZE));
    }

    /** Whether the upper left 3 x 3 part, which normals use, is singular. */
    private static boolean flattens(Matrix m) {
        return IntStream.range(0, 3)
                        .mapToDouble(i -> m.get(0, i)
                                * ((double) m.get(1, (i + 1) % 3) * m.get(2, (i + 2) % 3)
                                        - (double) m.get(1, (i + 2) % 3) * m.get(2, (i + 1) % 3)))
                        .sum()
                == 0;
    }

    /** Whether some vertex would have other data if its normal were normalised. It leaves the state as it was. */
    private static boolean normalisingShows(DrawnVertices vertices) {
        List<Double> rescaled = data(vertices);
        vertices.state().set(NORMALIZE, true);
        List<Double> normalised = data(vertices);
        vertices.state().set(NORMALIZE, false);
        return IntStream.range(0, rescaled.size())
                .anyMatch(i -> Math.abs(rescaled.get(i) - normalised.get(i)) > AGREEMENT);
    }

    private static List<Double> data(DrawnVertices vertices) {
        int sets = ActiveUnit.all(vertices.state()).size();
        List<Double> data = new ArrayList<>();
        for (Vertex vertex : visible(vertices)) {
            IntStream.range(0, 4).forEach(channel -> data.add(vertex.color(channel)));
            IntStream.range(0, 3 * sets).forEach(i -> data.add(vertex.texture(i / 3, i % 3)));
        }
        return data;
    }

    /** The vertices of the primitives that are drawn, with those that clipping cuts off a triangle. */
    private static List<Vertex> visible(DrawnVertices vertices) {
        List<Vertex> all = new ArrayList<>();
        vertices.assemble(new PrimitiveSink() {
            @Override
            public void beginPieces(Vertex a, Vertex b, Vertex c) {
                triangle(a, b, c);
            }

            @Override
            public void point(Vertex vertex, double size) {
                all.add(vertex.snapshot());
            }

            @Override
            public void line(Vertex from, Vertex to) {
                point(from, 1);
                point(to, 1);
            }

            @Override
            public void triangle(Vertex a, Vertex b, Vertex c) {
                line(a, b);
                point(c, 1);
            }
        });
        return all;
    }
}
