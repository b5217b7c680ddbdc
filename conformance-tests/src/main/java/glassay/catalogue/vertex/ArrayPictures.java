package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.shorts;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.catalogue.lighting.LightingPictures;
import glassay.model.texture.TexturePictureRules;
import glassay.model.vertex.VertexPictureRules;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.List;
import java.util.stream.IntStream;

/** Vertex arrays of each type, size and stride, and the ways to draw from them. */
public final class ArrayPictures {
    private static final int PADDING = 3;
    private static final List<Type> SIGNED = List.of(Type.BYTE, Type.SHORT, Type.FIXED, Type.FLOAT);

    /** The types of elements, with the number that stands for 1 in a colour or a normal. */
    private enum Type {
        BYTE(GL_BYTE, 1, Byte.MAX_VALUE),
        UNSIGNED_BYTE(GL_UNSIGNED_BYTE, 1, 255),
        SHORT(GL_SHORT, 2, Short.MAX_VALUE),
        FIXED(GL_FIXED, 4, 1),
        FLOAT(GL_FLOAT, 4, 1);

        final int code;
        final int bytes;
        final int unit;

        Type(int code, int bytes, int unit) {
            this.code = code;
            this.bytes = bytes;
            this.unit = unit;
        }

        Buffer buffer(float[] values) {
            Object array = switch (this) {
                case BYTE, UNSIGNED_BYTE -> new byte[values.length];
                case SHORT -> new short[values.length];
                case FIXED -> new int[values.length];
                case FLOAT -> new float[values.length];
            };
            for (int i = 0; i < values.length; i++) {
                switch (this) {
                    case BYTE, UNSIGNED_BYTE -> Array.setByte(array, i, (byte) Math.round(values[i]));
                    case SHORT -> Array.setShort(array, i, (short) Math.round(values[i]));
                    case FIXED -> Array.setInt(array, i, Math.round(values[i] * ONE));
                    case FLOAT -> Array.setFloat(array, i, values[i]);
                }
            }
            return direct(array);
        }
    }

    /** Points an array at some data, and draws. */
    private interface Use {
        void draw(ScriptBuilder gl, int size, int type, int stride, Buffer data);
    }

    private ArrayPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("arrays.positions", VertexPictureRules.ARRAYS, ArrayPictures::positions);
        cases.addPicture("arrays.colors", VertexPictureRules.ARRAYS, ArrayPictures::colors);
        cases.addPicture("arrays.normals", VertexPictureRules.ARRAYS, ArrayPictures::normals);
        cases.addPicture("arrays.texture-coordinates", VertexPictureRules.ARRAYS, ArrayPictures::textureCoordinates);
        cases.addPicture(
                "texture.projective", TexturePictureRules.PROJECTIVE_TEXTURE, ArrayPictures::projectiveCoordinates);
        cases.addPicture("arrays.draws", VertexPictureRules.ARRAYS, ArrayPictures::draws);
    }

    /** The model-view matrix adds z to x, so that every coordinate shows. */
    private static void positions(TileGrid sheet) {
        sheet.tileSize(16);
        sheet.setUp(gl -> {
            gl.glLoadMatrixf(new float[] {0.125f, 0, 0, 0, 0, 0.125f, 0, 0, 0.125f, 0, 0, 0, 0, 0, 0, 1}, 0);
            gl.glEnableClientState(GL_VERTEX_ARRAY);
        });
        float[][] corners = {{-6, -6, 2, 2}, {6, -4, -2, 1}, {-4, 6, 3, 1}, {4, 4, 3, 1}};
        for (int size = 2; size <= 4; size++) {
            layouts(sheet, SIGNED, size, size > 2, false, corners, (gl, count, type, stride, data) -> {
                gl.glVertexPointer(count, type, stride, data);
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            });
        }
    }

    private static void colors(TileGrid sheet) {
        float[][] corners = {{1, 0, 0.6f, 1}, {0, 1, 0, 0}, {0.3f, 0, 1, 1}, {1, 1, 0, 0.5f}};
        List<Type> types = List.of(Type.UNSIGNED_BYTE, Type.FIXED, Type.FLOAT);
        layouts(sheet, types, 4, false, true, corners, (gl, size, type, stride, data) -> {
            gl.glColorPointer(size, type, stride, data);
            gl.withArray(GL_COLOR_ARRAY, gl::fill);
        });
    }

    private static void normals(TileGrid sheet) {
        sheet.setUp(LightingPictures::showNormals);
        float[][] corners = {{0.8f, 0.6f, 0}, {-0.6f, 0.8f, 0}, {0, -0.6f, 0.8f}, {0.6f, 0, 0.8f}};
        layouts(sheet, SIGNED, 3, false, true, corners, (gl, size, type, stride, data) -> {
            gl.glNormalPointer(type, stride, data);
            gl.withArray(GL_NORMAL_ARRAY, gl::fill);
        });
    }

    private static void textureCoordinates(TileGrid sheet) {
        textureCoordinates(sheet, 2, 3);
    }

    private static void projectiveCoordinates(TileGrid sheet) {
        textureCoordinates(sheet, 4);
    }

    /** The texture matrix adds r to s. */
    private static void textureCoordinates(TileGrid sheet, int... sizes) {
        sheet.setUp(gl -> {
            gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glLoadMatrixf(new float[] {0.25f, 0, 0, 0, 0, 0.25f, 0, 0, 0.25f, 0, 0, 0, 0, 0, 0, 1}, 0);
        });
        float[][] corners = {{-4, -4, 2, 2}, {4, -4, 2, 2}, {-4, 4, 2, 2}, {4, 4, 2, 2}};
        for (int size : sizes) {
            layouts(sheet, SIGNED, size, size > 2, false, corners, (gl, count, type, stride, data) -> {
                gl.glTexCoordPointer(count, type, stride, data);
                gl.withArray(GL_TEXTURE_COORD_ARRAY, gl::fill);
            });
        }
    }

    /** Triangles from the corners of the tile, which come after 300 other vertices in the second array. */
    private static void draws(TileGrid sheet) {
        float[] corners = {-1, -1, 1, -1, -1, 1, 1, 1};
        float[] far = new float[600 + corners.length];
        System.arraycopy(corners, 0, far, 600, corners.length);
        System.arraycopy(corners, 0, far, 400, corners.length);
        Drawing point = (gl, box) -> {
            gl.positions(2, far);
        };
        sheet.variantsAfter(point)
                .tile("from a first vertex", (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 301, 3))
                .same(
                        "indices that are far apart, and repeat",
                        (gl, box) -> gl.glDrawElements(
                                GL_TRIANGLES, 9, GL_UNSIGNED_SHORT, shorts(45, 301, 45, 301, 202, 303, 47, 47, 303)))
                .same("indices that differ by multiples of 1024", (gl, box) -> {
                    // They meet in one slot of a vertex cache.
                    float[] spaced = new float[2 * 2048 + 2];
                    IntStream.range(0, 3).forEach(i -> System.arraycopy(corners, 2 + 2 * i, spaced, 2 * 1024 * i, 2));
                    gl.glVertexPointer(2, GL_FLOAT, 0, direct(spaced));
                    gl.glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, shorts(0, 1024, 2048, 1024, 0, 2048));
                })
                .tile("left-over vertices", (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 300, 4))
                .tile(
                        "byte indices above 127",
                        (gl, box) -> gl.glDrawElements(
                                GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, Type.UNSIGNED_BYTE.buffer(new float[] {200, 201, 203
                                })))
                .tile(
                        "short indices above 255",
                        (gl, box) -> gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, shorts(300, 303, 302)))
                .same("buffer objects at offsets", (gl, box) -> {
                    gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());
                    gl.glBufferData(GL_ARRAY_BUFFER, 48, direct(new float[12]), GL_STATIC_DRAW);
                    gl.glBufferSubData(GL_ARRAY_BUFFER, 16, 32, direct(corners));
                    gl.glVertexPointer(2, GL_FLOAT, 0, 16);
                    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
                    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl.genBuffer());
                    // Counted in indices the draw is in range too, so it may not throw, and has no area.
                    gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, 10, shorts(1, 0, 3, 2, 2), GL_STATIC_DRAW);
                    gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, 2);
                    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
                })
                .notBlank();
        sheet.about(VertexPictureRules.NO_POSITIONS);
        sheet.variants(point, (gl, box) -> gl.glDrawArrays(GL_TRIANGLES, 300, 3))
                .tile("no vertex array", (gl, box) -> gl.glDisableClientState(GL_VERTEX_ARRAY))
                .fault("the array is read", NO_CALLS);
        // A triangle of three vertices at some default place has no area, so only a point shows them.
        Drawing origin = (gl, box) -> {
            point.draw(gl, box);
            // The origin goes to the centre of a pixel.
            gl.glViewport(box.x(), box.y(), 5, 5);
        };
        sheet.variants(origin, (gl, box) -> gl.glDrawArrays(GL_POINTS, 0, 1))
                .tile("a point without a vertex array", (gl, box) -> gl.glDisableClientState(GL_VERTEX_ARRAY))
                .fault("it lies at the origin", NO_CALLS);
    }

    private static void layouts(
            TileGrid sheet,
            List<Type> types,
            int size,
            boolean canShrink,
            boolean normalised,
            float[][] vertices,
            Use use) {
        for (Type type : types) {
            float[] packed = interleave(vertices, size, size, normalised ? type.unit : 1);
            float[] padded = interleave(vertices, size, size + PADDING, normalised ? type.unit : 1);
            int stride = (size + PADDING) * type.bytes;
            TileVariants variants = sheet.variants(size + " of GL_" + type + ", ", NO_CALLS, NO_CALLS)
                    .tile("packed", (gl, box) -> use.draw(gl, size, type.code, 0, type.buffer(packed)))
                    .same("padded", (gl, box) -> use.draw(gl, size, type.code, stride, type.buffer(padded)))
                    .fault("the stride is ignored", (gl, box) -> use.draw(gl, size, type.code, 0, type.buffer(padded)));
            if (canShrink) {
                variants.fault(
                        "the last component is ignored",
                        (gl, box) -> use.draw(gl, size - 1, type.code, stride, type.buffer(padded)));
            }
            variants.notBlank();
        }
    }

    /** The padding holds ones, which are harmless as w or q. */
    private static float[] interleave(float[][] vertices, int size, int step, int scale) {
        float[] values = new float[vertices.length * step];
        for (int i = 0; i < values.length; i++) {
            values[i] = i % step < size ? vertices[i / step][i % step] * scale : 1;
        }
        return values;
    }
}
