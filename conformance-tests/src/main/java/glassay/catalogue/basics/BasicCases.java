package glassay.catalogue.basics;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.report.result.CaseIds;
import java.util.stream.IntStream;

/** Each is a short legal program, with colours and edges that no precision can make wrong. */
public final class BasicCases {
    private static final int SIDE = 16;

    private BasicCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under(CaseIds.area(CaseIds.BASICS));
        cases.addForms("get", Command.GET, (gl, form) -> {
            gl.send(form, GL_MATRIX_MODE, Operand.room(1));
            gl.send(form, GL_PACK_ALIGNMENT, Operand.room(1));
            gl.send(form, GL_DITHER, Operand.room(1));
            gl.send(form, GL_DEPTH_RANGE, Operand.room(2));
        });
        cases.addForms("matrix", Command.LOAD_MATRIX, (gl, form) -> {
            gl.send(
                    form,
                    Operand.numbers(
                            IntStream.rangeClosed(1, 16).asDoubleStream().toArray()));
            gl.send(Command.GET, NumberFormat.FLOAT, GL_MODELVIEW_MATRIX, Operand.room(16));
        });
        Cases cleared = cases.before(gl -> gl.clearExactly(BLUE));
        cleared.addForms(
                "read",
                Command.READ_PIXELS,
                (gl, form) -> gl.send(form, 1, 2, 4, 3, GL_RGBA, GL_UNSIGNED_BYTE, CallForm.guards(4 * 3 * 4)));
        Cases pictures =
                cleared.before(gl -> gl.glViewport(0, 0, SIDE, SIDE)).after(gl -> gl.readPixels(0, 0, SIDE, SIDE));
        pictures.add("clear", gl -> gl.clear(YELLOW));
        pictures.add("clear.scissor", gl -> {
            gl.glScissor(2, 5, 9, 4);
            gl.with(GL_SCISSOR_TEST, () -> gl.clear(RED));
            gl.glViewport(8, 10, 6, 4);
            gl.fill(GREEN);
        });
        addDraws(pictures.under("draw"));
        addTextures(pictures.under("texture"));
    }

    private static void addDraws(Cases cases) {
        cases.add("arrays", gl -> {
            gl.color(RED);
            gl.rectangle(-0.5f, -0.75f, 0.75f, 0.25f);
        });
        cases.add("colors", gl -> gl.withColors(gl::fill, GREEN, GREEN, GREEN, GREEN));
        cases.add("matrices", gl -> {
            gl.countPixels(SIDE);
            gl.glPushMatrix();
            gl.glTranslatef(8, 2, 0);
            gl.rectangle(0, 0, 4, 6);
            gl.glPopMatrix();
            gl.color(RED);
            gl.rectangle(0, 0, 4, 6);
        });
        cases.add("buffer", gl -> {
            gl.newBuffer(GL_ARRAY_BUFFER, new float[] {0, 0, -1, -1, 3, -1, -1, 3});
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 2 * Float.BYTES);
            gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        });
        CallForm.of(Command.DRAW_ELEMENTS).stream()
                .filter(CallForm::isVector)
                .forEach(form -> cases.add("elements." + form.id(), gl -> {
                    gl.positions(2, 0, 0, -1, -1, 3, -1, -1, 3);
                    gl.send(form, GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, new short[] {1, 2, 3});
                }));
    }

    private static void addTextures(Cases cases) {
        cases.addForms("image", Command.TEX_IMAGE, (gl, form) -> {
            gl.newTexture(GL_TEXTURE_2D);
            gl.filterNearest(GL_TEXTURE_2D);
            gl.send(
                    form,
                    GL_TEXTURE_2D,
                    0,
                    GL_RGBA,
                    4,
                    2,
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    rgbaBytes(RED, GREEN, YELLOW, CYAN, MAGENTA, WHITE, BLACK, RED));
            gl.with(GL_TEXTURE_2D, () -> gl.fill(0, 0, 1, 1));
        });
    }
}
