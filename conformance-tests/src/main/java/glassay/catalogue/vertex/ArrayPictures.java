package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.bytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.shorts;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.state.token.ComponentType.BYTE;
import static glassay.state.token.ComponentType.FIXED;
import static glassay.state.token.ComponentType.FLOAT;
import static glassay.state.token.ComponentType.SHORT;
import static glassay.state.token.ComponentType.UNSIGNED_BYTE;

import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.lighting.LightingPictures;
import glassay.model.texture.TexturePictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.List;
import java.util.stream.IntStream;

/** Vertex arrays of each type, size and stride, and the ways to draw from them. */
public final class ArrayPictures {
    private static final int PADDING = 3;
    private static final List<ComponentType> SIGNED = List.of(BYTE, SHORT, FIXED, FLOAT);

    /** Points an array at some data, and draws. */
    private interface Use {
        void draw(ScriptBuilder gl, int size, int type, int stride, Buffer data);
    }

    private ArrayPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        // The model-view matrix adds z to x, so that every coordinate shows.
        cases.addPicture("arrays.positions", VertexPictureRules.ARRAYS, grid -> {
            grid.tileSize(16);
            grid.setUp(gl -> {
                gl.glLoadMatrixf(new float[] {0.125f, 0, 0, 0, 0, 0.125f, 0, 0, 0.125f, 0, 0, 0, 0, 0, 0, 1}, 0);
                gl.glEnableClientState(GL_VERTEX_ARRAY);
            });
            float[][] corners = {{-6, -6, 2, 2}, {6, -4, -2, 1}, {-4, 6, 3, 1}, {4, 4, 3, 1}};
            for (int size = 2; size <= 4; size++) {
                layouts(grid, SIGNED, size, false, corners, (gl, count, type, stride, data) -> {
                    gl.glVertexPointer(count, type, stride, data);
                    gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
                });
            }
        });

        cases.addPicture("arrays.colors", VertexPictureRules.ARRAYS, grid -> {
            float[][] corners = {{1, 0, 0.6f, 1}, {0, 1, 0, 0}, {0.3f, 0, 1, 1}, {1, 1, 0, 0.5f}};
            List<ComponentType> types = List.of(UNSIGNED_BYTE, FIXED, FLOAT);
            layouts(grid, types, 4, true, corners, (gl, size, type, stride, data) -> {
                gl.glColorPointer(size, type, stride, data);
                gl.withArray(GL_COLOR_ARRAY, gl::fill);
            });
        });

        cases.addPicture("arrays.normals", VertexPictureRules.ARRAYS, grid -> {
            grid.setUp(LightingPictures::showNormals);
            float[][] corners = {{0.8f, 0.6f, 0}, {-0.6f, 0.8f, 0}, {0, -0.6f, 0.8f}, {0.6f, 0, 0.8f}};
            layouts(grid, SIGNED, 3, true, corners, (gl, size, type, stride, data) -> {
                gl.glNormalPointer(type, stride, data);
                gl.withArray(GL_NORMAL_ARRAY, gl::fill);
            });
        });
        cases.addPicture(
                "arrays.texture-coordinates", VertexPictureRules.ARRAYS, grid -> textureCoordinates(grid, 2, 3));
        cases.addPicture(
                "texture.projective", TexturePictureRules.PROJECTIVE_TEXTURE, grid -> textureCoordinates(grid, 4));

        // Triangles from the corners of the tile, which come after 300 other vertices in the second array.
        cases.addPicture("arrays.draws", VertexPictureRules.ARRAYS, grid -> {
            float[] corners = {-1, -1, 1, -1, -1, 1, 1, 1};
            float[] far = new float[600 + corners.length];
            System.arraycopy(corners, 0, far, 600, corners.length);
            System.arraycopy(corners, 0, far, 400, corners.length);
            Drawing point = (gl, box) -> gl.positions(2, far);
            grid.variantsAfter(point)
                    .tile("from a first vertex", (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 301, 3))
                    .same(
                            "indices that are far apart, and repeat",
                            indexed(GL_UNSIGNED_SHORT, shorts(45, 301, 45, 301, 202, 303, 47, 47, 303)))
                    .same("indices that differ by multiples of 1024", (gl, box) -> {
                        // They meet in one slot of a vertex cache.
                        float[] spaced = new float[2 * 2048 + 2];
                        IntStream.range(0, 3)
                                .forEach(i -> System.arraycopy(corners, 2 + 2 * i, spaced, 2 * 1024 * i, 2));
                        gl.glVertexPointer(2, GL_FLOAT, 0, direct(spaced));
                        gl.glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, shorts(0, 1024, 2048, 1024, 0, 2048));
                    })
                    .tile("left-over vertices", (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 300, 4))
                    .tile("byte indices above 127", indexed(GL_UNSIGNED_BYTE, bytes(200, 201, 203)))
                    .tile("short indices above 255", indexed(GL_UNSIGNED_SHORT, shorts(300, 303, 302)))
                    .same("buffer objects at offsets", (gl, box) -> {
                        gl.newBuffer(GL_ARRAY_BUFFER, new float[12]);
                        gl.glBufferSubData(GL_ARRAY_BUFFER, 16, 32, direct(corners));
                        gl.glVertexPointer(2, GL_FLOAT, 0, 16);
                        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);

                        // Counted in indices the draw is in range too, so it may not throw, and has no area.
                        gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new short[] {1, 0, 3, 2, 2});
                        gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, 2);
                        gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
                    })
                    .notBlank();
            grid.about(VertexPictureRules.NO_POSITIONS);
            grid.variants(point, (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 300, 3))
                    .tile("no vertex array", (gl, box) -> gl.glDisableClientState(GL_VERTEX_ARRAY))
                    .fault("the array is read", NO_CALLS);
            // A triangle of three vertices at some default place has no area, so only a point shows them.
            // The viewport takes the origin to the centre of a pixel.
            Drawing origin = point.then((gl, box) -> gl.glViewport(box.x(), box.y(), 5, 5));
            grid.variants(origin, (gl, box) -> gl.glDrawArrays(GL_POINTS, 0, 1))
                    .tile("a point without a vertex array", (gl, box) -> gl.glDisableClientState(GL_VERTEX_ARRAY))
                    .fault("it lies at the origin", NO_CALLS);
        });
    }

    /** The texture matrix adds r to s. */
    private static void textureCoordinates(TileGrid grid, int... sizes) {
        grid.setUp(gl -> {
            gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glLoadMatrixf(new float[] {0.25f, 0, 0, 0, 0, 0.25f, 0, 0, 0.25f, 0, 0, 0, 0, 0, 0, 1}, 0);
        });
        float[][] corners = {{-4, -4, 2, 2}, {4, -4, 2, 2}, {-4, 4, 2, 2}, {4, 4, 2, 2}};
        for (int size : sizes) {
            layouts(grid, SIGNED, size, false, corners, (gl, count, type, stride, data) -> {
                gl.glTexCoordPointer(count, type, stride, data);
                gl.withArray(GL_TEXTURE_COORD_ARRAY, gl::fill);
            });
        }
    }

    /** Integers that stand for colours and normals span their type's range. Other attributes can lose a component. */
    private static void layouts(
            TileGrid grid, List<ComponentType> types, int size, boolean normalised, float[][] vertices, Use use) {
        for (ComponentType type : types) {
            Buffer packed = encode(type, vertices, size, size, normalised);
            Buffer padded = encode(type, vertices, size, size + PADDING, normalised);
            int stride = (size + PADDING) * type.bytes();
            Drawing shrunk = (gl, box) -> use.draw(gl, size - 1, type.code(), stride, padded);
            grid.variants(size + " of GL_" + type + ", ", NO_CALLS, NO_CALLS)
                    .tile("packed", (gl, box) -> use.draw(gl, size, type.code(), 0, packed))
                    .same("padded", (gl, box) -> use.draw(gl, size, type.code(), stride, padded))
                    .fault("the stride is ignored", (gl, box) -> use.draw(gl, size, type.code(), 0, padded))
                    .faultIf(!normalised && size > 2, "the last component is ignored", shrunk)
                    .notBlank();
        }
    }

    /** The padding holds ones, which are harmless as w or q. */
    private static Buffer encode(ComponentType type, float[][] vertices, int size, int step, boolean normalised) {
        ArrayLayout layout = new ArrayLayout(type, step, 0, 0);
        return layout.client(layout.encode(
                vertices.length,
                (vertex, i) -> i < size ? layout.word(vertices[vertex][i], normalised) : layout.word(1, false)));
    }

    private static Drawing indexed(int type, Buffer indices) {
        return (gl, box) -> gl.glDrawElements(GL_TRIANGLES, indices.remaining(), type, indices);
    }
}
