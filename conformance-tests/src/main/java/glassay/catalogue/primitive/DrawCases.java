package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.SceneSteps.SCENE_SIZE;
import static glassay.catalogue.kit.ScriptBuilder.bytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.token.PrimitiveMode;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.Supplier;

/** The two draw commands, through each mode and form (ES 1.1 §2.8). */
public final class DrawCases {
    /** A spare vertex, then the corners of a rectangle, anticlockwise. */
    private static final float[] RING = {60, 60, 5, 9, 35, 9, 35, 29, 5, 29};

    private static final Map<PrimitiveMode, byte[]> ORDERS = Map.of(
            PrimitiveMode.TRIANGLES, new byte[] {1, 2, 3, 1, 3, 4, 0, 1},
            PrimitiveMode.TRIANGLE_STRIP, new byte[] {1, 2, 4, 3},
            PrimitiveMode.TRIANGLE_FAN, new byte[] {1, 2, 3, 4});

    private DrawCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("draw")
                .before(ScriptBuilder::beginScene)
                .before(gl -> gl.glVertexPointer(2, GL_FLOAT, 0, direct(RING)));
        ORDERS.forEach((mode, order) ->
                cases.addAlsoOn565("mode." + TokenNames.slug(mode.name()), gl -> drawBothWays(gl, mode, order)));
        for (PrimitiveMode mode : EnumSet.range(PrimitiveMode.POINTS, PrimitiveMode.LINE_STRIP)) {
            // Implementations may differ in which pixels these cover, but not far from the rectangle.
            cases.add("mode." + TokenNames.slug(mode.name()), gl -> {
                gl.glDrawArrays(mode.code(), 1, 4);
                gl.glDrawElements(mode.code(), 4, GL_UNSIGNED_BYTE, bytes(4, 3, 2, 1));
                gl.readPixels(0, 32, SCENE_SIZE, 32);
            });
        }
        cases.showing(VertexPictureRules.ARRAYS).addForms("elements", Command.DRAW_ELEMENTS, (gl, form) -> {
            drawElements(gl, form, GL_UNSIGNED_BYTE, new byte[] {1, 2, 3, 4}, new byte[] {0, 0, 1, 2, 3, 4});
            gl.glTranslatef(20, 30, 0);
            drawElements(gl, form, GL_UNSIGNED_SHORT, new short[] {1, 2, 3, 4}, new short[] {0, 1, 2, 3, 4});
            gl.readScene();
        });
        cases.add("too-few-vertices", gl -> {
            for (PrimitiveMode mode : ORDERS.keySet().stream().sorted().toList()) {
                gl.glDrawArrays(mode.code(), 1, 2);
                gl.glDrawArrays(mode.code(), 1, 0);
                gl.glDrawElements(mode.code(), 0, GL_UNSIGNED_BYTE, bytes(1, 2, 3));
            }
            gl.readScene();
        });

        cases.add("current-values", gl -> {
            gl.glNormal3f(0.25f, -0.5f, 0.75f);
            gl.glEnableClientState(GL_COLOR_ARRAY);
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, direct(new byte[20]));
            gl.glDrawArrays(GL_TRIANGLE_FAN, 1, 4);
            StateQuery.ask(gl, GL_CURRENT_NORMAL, GL_CURRENT_COLOR);
            gl.glColor4f(0.125f, 0.25f, 0.625f, 0.875f);
            StateQuery.ask(gl, GL_CURRENT_COLOR);
        });

        addRefusals(cases.under("error").between(gl -> gl.readPixels(20, 10, 8, 8)));
    }

    private static void drawBothWays(ScriptBuilder gl, PrimitiveMode mode, byte[] order) {
        gl.glEnable(GL_CULL_FACE);
        gl.glDrawElements(mode.code(), order.length, GL_UNSIGNED_BYTE, direct(order));
        float[] vertices = new float[2 + 2 * order.length];
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(RING, 2 * order[i], vertices, 2 + 2 * i, 2);
        }
        gl.glTranslatef(20, 30, 0);
        gl.glVertexPointer(2, GL_FLOAT, 0, direct(vertices));
        gl.glDrawArrays(mode.code(), 1, order.length);
        gl.readScene();
    }

    /** {@code stored} holds the same indices after two spare bytes. */
    private static void drawElements(ScriptBuilder gl, CallForm form, int type, Object indices, Object stored) {
        if (!form.isVector()) {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, stored);
        }
        gl.send(form, GL_TRIANGLE_FAN, 4, type, form.isVector() ? indices : 2);
    }

    private static void addRefusals(Cases errors) {
        int fan = GL_TRIANGLE_FAN;
        Supplier<Buffer> indices = () -> direct(Arrays.copyOf(new byte[] {1, 2, 3, 4}, 16));
        errors.add("arrays.quads", gl -> gl.glDrawArrays(GL_QUADS, 1, 4));
        errors.add("arrays.bad-mode", gl -> gl.glDrawArrays(NO_TOKEN, 1, 4));
        errors.add("arrays.negative-count", gl -> gl.glDrawArrays(fan, 1, -1));
        errors.add("elements.quads", gl -> gl.glDrawElements(GL_QUADS, 4, GL_UNSIGNED_BYTE, indices.get()));
        errors.add("elements.bad-mode", gl -> gl.glDrawElements(NO_TOKEN, 4, GL_UNSIGNED_BYTE, indices.get()));
        errors.add("elements.negative-count", gl -> gl.glDrawElements(fan, -1, GL_UNSIGNED_BYTE, indices.get()));
        errors.add("elements.signed-type", gl -> gl.glDrawElements(fan, 4, GL_BYTE, indices.get()));
        errors.add("elements.int-type", gl -> gl.glDrawElements(fan, 3, GL_UNSIGNED_INT, direct(new int[] {1, 2, 3})));
    }
}
