package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.bytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.shorts;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.report.result.Subject;
import java.util.List;

/** The exceptions of the draw commands. Each case draws up to a boundary, and then one past it. */
public final class DrawExceptionCases {
    private static final int VERTICES = 3;
    private static final int STRIDE = 20;

    private DrawExceptionCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding.draw").about(Subject.BINDING);
        PointerCommand.ALL.forEach(array -> addArray(cases.under(array.name()), array));
        Cases few = cases.before(gl -> vertices(gl, VERTICES));
        few.add("disabled-array-plays-no-part", gl -> {
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, direct(new byte[4]));
            drawToBoundary(gl);
        });
        cases.add("array-of-other-unit", gl -> {
            vertices(gl, 2 * VERTICES);
            gl.glClientActiveTexture(GL_TEXTURE1);
            gl.texCoords(2, new float[2 * VERTICES]);
            gl.glClientActiveTexture(GL_TEXTURE0);
            drawToBoundary(gl);
        });
        cases.add("shrunk-buffer-object", gl -> {
            gl.newBuffer(GL_ARRAY_BUFFER, new float[4 * VERTICES]);
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_FLOAT, 0, 0);
            float[] fewer = new float[2 * VERTICES];
            gl.glBufferData(GL_ARRAY_BUFFER, Float.BYTES * fewer.length, direct(fewer), GL_STATIC_DRAW);
            drawToBoundary(gl);
        });
        few.add("negative-first", gl -> {
            gl.glDrawArrays(GL_POINTS, -1, 2);
        });
        few.add("overflowing-last", gl -> {
            gl.glDrawArrays(GL_POINTS, Integer.MAX_VALUE, 2);
        });
        addIndices(cases.under("indices"));
    }

    /** The last element needs no padding after it, and one byte less than a whole element is too little. */
    private static void addArray(Cases all, PointerCommand array) {
        Cases cases = all.before(gl -> {
            gl.needs(array.extension());
            vertices(gl, 2 * VERTICES);
            array.enable(gl);
        });
        int exact = (VERTICES - 1) * STRIDE + array.elementBytes();
        cases.add("client-memory", gl -> {
            for (int bytes : List.of(exact, exact + STRIDE - 1)) {
                // Guards in front would leave wider components misaligned.
                array.point(gl, STRIDE, array.type().bytes() == 1 ? new byte[bytes] : direct(new byte[bytes]));
                drawToBoundary(gl);
            }
        });
        cases.add("buffer-object", gl -> {
            for (int bytes : List.of(exact, exact + STRIDE - 1)) {
                gl.newBuffer(GL_ARRAY_BUFFER, new byte[STRIDE + bytes]);
                array.point(gl, STRIDE, STRIDE);
                drawToBoundary(gl);
            }
        });
    }

    private static void addIndices(Cases cases) {
        Cases few = cases.before(gl -> vertices(gl, VERTICES));
        few.addForms("too-few", Command.DRAW_ELEMENTS, (gl, form) -> {
            if (!form.isVector()) {
                gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new short[4]);
            }
            for (int count : List.of(3, 4)) {
                gl.send(form, GL_POINTS, count, GL_UNSIGNED_SHORT, form.isVector() ? new short[3] : 2);
            }
        });
        cases.add("unsigned", gl -> {
            vertices(gl, 0x81);
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, bytes(0x80));
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, bytes(0x81));
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_SHORT, shorts(0x8000));
        });
        few.add("beyond-count-play-no-part", gl -> {
            gl.glDrawElements(GL_POINTS, 2, GL_UNSIGNED_BYTE, bytes(0, 1, 100));
        });
        few.add("rewritten-in-buffer-object", gl -> {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[] {0, VERTICES - 1, 1});
            gl.glDrawElements(GL_POINTS, 3, GL_UNSIGNED_BYTE, 0);
            gl.glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 1, 1, bytes(VERTICES));
            gl.glDrawElements(GL_POINTS, 3, GL_UNSIGNED_BYTE, 0);
        });
        few.add("negative-offset", gl -> {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[4]);
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, -1);
        });
        few.add("offset-without-buffer-object", gl -> {
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, 0);
        });
        few.add("buffer-with-buffer-object", gl -> {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[4]);
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, direct(new byte[4]));
        });
    }

    private static void vertices(ScriptBuilder gl, int count) {
        gl.positions(2, new float[2 * count]);
    }

    private static void drawToBoundary(ScriptBuilder gl) {
        for (int last : List.of(VERTICES - 1, VERTICES)) {
            gl.glDrawArrays(GL_POINTS, 1, last);
            gl.glDrawElements(GL_POINTS, 3, GL_UNSIGNED_BYTE, bytes(0, last, 1));
        }
    }
}
