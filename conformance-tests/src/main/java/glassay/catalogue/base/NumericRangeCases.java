package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import java.util.Map;
import java.util.stream.IntStream;

/** Numbers at the ends of the ranges that ES 1.1 §2.1.1 demands. */
public final class NumericRangeCases {
    private static final float LARGEST = 0x1p32f;

    private NumericRangeCases() {}

    public static void addTo(Cases all) {
        all.addPicture("picture.numeric-range.positions", TransformPictureRules.TRANSFORM, grid -> {
            grid.variantsAfter(TileGrid.IDENTITIES)
                    .tile("plain", scaled(1, 1))
                    .same("a w of 2^32", scaled(LARGEST, LARGEST))
                    .same("coordinates of 2^24", (gl, box) -> {
                        gl.glScalef(0x1p-24f, 0x1p-24f, 1);
                        scaled(0x1p24f, 1).draw(gl, box);
                    })
                    .same("fixed-point coordinates near 2^15", (gl, box) -> {
                        gl.glScalex(2, 2, ONE);
                        fixed(gl, 0x8000, 1);
                    })
                    .same("clip coordinates beyond 2^15", (gl, box) -> {
                        int[] matrix = IntStream.range(0, 16)
                                .map(i -> i % 5 == 0 ? 30_000 * ONE : 0)
                                .toArray();
                        gl.glMatrixMode(GL_PROJECTION);
                        gl.glLoadMatrixx(matrix, 0);
                        fixed(gl, 8, 8);
                    })
                    .notBlank()
                    .fault("saturated", TileGrid.FILL);
        });

        all.addPicture("picture.numeric-range.texture-coordinates", TexturePictureRules.WRAP, grid -> {
            grid.setUp(gl -> gl.useTexture(2, RED, GREEN, BLUE, YELLOW));
            grid.tile("up to 2^10", (gl, box) -> gl.fill(1023, 1023, 1024, 1024))
                    .same("down to -2^10", (gl, box) -> gl.fill(-1024, -1024, -1023, -1023))
                    .fault("saturated", TileGrid.clearedTo(YELLOW));
        });

        Map<String, Float> values = Map.of("largest", LARGEST, "negative-zero", -0f, "denormal", 1e-40f);
        values.forEach((name, value) -> all.add("numeric-range.state." + name, gl -> {
            gl.glFogf(GL_FOG_DENSITY, value);
            gl.glFogf(GL_FOG_END, value);
            gl.glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, value);
            gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, value);
            gl.glTranslatef(value, 0, 0);
            gl.glNormal3f(value, 0, 1);
            StateQuery.ask(
                    gl,
                    GL_FOG_DENSITY,
                    GL_FOG_END,
                    GL_POINT_FADE_THRESHOLD_SIZE,
                    GL_MODELVIEW_MATRIX,
                    GL_CURRENT_NORMAL);
            gl.send(Command.GET_LIGHT, NumberFormat.FLOAT, GL_LIGHT0, GL_LINEAR_ATTENUATION, Operand.room(1));
        }));
    }

    /** A box that no mirror maps onto itself. */
    private static Drawing scaled(float by, float w) {
        float high = 0.75f * by;
        float low = -by / 2;
        return (gl, box) ->
                gl.draw(GL_TRIANGLE_STRIP, 4, low, low, 0, w, high, low, 0, w, low, high, 0, w, high, high, 0, w);
    }

    private static void fixed(ScriptBuilder gl, int by, int whole) {
        int high = 3 * by / 4 * ONE;
        int low = -by / 2 * ONE;
        int w = whole * ONE;
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(
                4, GL_FIXED, 0, direct(new int[] {low, low, 0, w, high, low, 0, w, low, high, 0, w, high, high, 0, w}));
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}
