package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.SceneSteps.corners;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.token.BufferTarget;
import java.nio.Buffer;

/** The stores of buffer objects (ES 1.1 §2.9). Only a draw can show their contents. */
public final class BufferCases {
    private static final int SIZE = 24;

    private BufferCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("buffer");
        for (BufferTarget target : BufferTarget.values()) {
            addTarget(cases.under(TokenNames.slug(target.name())), target.code());
        }
        cases.addForms("parameter", Command.GET_BUFFER_PARAMETER, (gl, form) -> {
            gl.newBuffer(GL_ARRAY_BUFFER, new byte[SIZE]);
            gl.send(form, GL_ARRAY_BUFFER, GL_BUFFER_SIZE, room(1));
            gl.send(form, GL_ARRAY_BUFFER, GL_BUFFER_USAGE, room(1));
        });
        cases.add("targets-independent", gl -> {
            int vertices = gl.newBuffer(GL_ARRAY_BUFFER, new byte[SIZE]);
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[2 * SIZE]);
            ask(gl, GL_ARRAY_BUFFER);
            ask(gl, GL_ELEMENT_ARRAY_BUFFER);
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, vertices);
            ask(gl, GL_ELEMENT_ARRAY_BUFFER);
            gl.glDeleteBuffers(1, new int[] {vertices}, 0);
            gl.getIntegers(GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING);
        });
        addContents(cases.under("contents").showing(VertexPictureRules.ARRAYS).before(ScriptBuilder::beginScene));
        addRefusals(cases.under("error"));
    }

    private static void addTarget(Cases cases, int target) {
        cases.add("data", gl -> {
            gl.glBindBuffer(target, gl.genBuffer());
            ask(gl, target);
            gl.glBufferData(target, SIZE - 1, zeros(), GL_DYNAMIC_DRAW);
            ask(gl, target);
            gl.glBufferData(target, 1000, null, GL_STATIC_DRAW);
            ask(gl, target);
            gl.glBufferData(target, 0, zeros(), GL_DYNAMIC_DRAW);
            ask(gl, target);
        });
        cases.add("sub-data", gl -> {
            gl.newBuffer(target, new byte[SIZE]);
            gl.glBufferSubData(target, 0, SIZE, zeros());
            gl.glBufferSubData(target, SIZE - 1, 1, zeros());
            gl.glBufferSubData(target, SIZE, 0, zeros());
            ask(gl, target);
        });
        cases.add("deleted-and-bound-again", gl -> {
            int buffer = gl.newBuffer(target, new byte[SIZE]);
            gl.glBufferData(target, SIZE, zeros(), GL_DYNAMIC_DRAW);
            gl.glDeleteBuffers(1, new int[] {buffer}, 0);
            gl.glBindBuffer(target, buffer);
            ask(gl, target);
        });
        cases.add("unbound.data", gl -> gl.glBufferData(target, SIZE, zeros(), GL_STATIC_DRAW));
        cases.add("unbound.sub-data", gl -> gl.glBufferSubData(target, 0, 0, zeros()));
        cases.add("unbound.parameter", gl -> ask(gl, target, GL_BUFFER_SIZE));
    }

    private static void addContents(Cases cases) {
        float[] corners = corners(5, 9, 30, 20);
        cases.addForms("data", Command.BUFFER_DATA, (gl, form) -> {
            gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());
            gl.send(form, GL_ARRAY_BUFFER, Float.BYTES * corners.length, corners, GL_STATIC_DRAW);
            drawStored(gl);
        });
        Cases stored = cases.before(gl -> gl.newBuffer(GL_ARRAY_BUFFER, corners));
        stored.addForms("sub-data", Command.BUFFER_SUB_DATA, (gl, form) -> {
            gl.send(form, GL_ARRAY_BUFFER, 4 * Float.BYTES, 4 * Float.BYTES, new float[] {5, 50, 35, 50});
            drawStored(gl);
        });
        stored.add("kept-after-error", gl -> {
            gl.glBufferSubData(GL_ARRAY_BUFFER, 4 * Float.BYTES, SIZE, zeros());
            drawStored(gl);
        });
        stored.add("respecified-under-pointer", gl -> {
            drawStored(gl);
            gl.glBufferData(GL_ARRAY_BUFFER, 8 * Float.BYTES, direct(corners(40, 33, 7, 11)), GL_DYNAMIC_DRAW);
            gl.newBuffer(GL_ARRAY_BUFFER, corners(1, 2, 3, 4));
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            gl.readScene();
        });
    }

    private static void addRefusals(Cases cases) {
        int array = GL_ARRAY_BUFFER;
        Cases errors = cases.before(gl -> gl.newBuffer(array, new byte[SIZE])).between(gl -> ask(gl, array));
        errors.add("data.bad-target", gl -> gl.glBufferData(GL_ARRAY_BUFFER_BINDING, 8, zeros(), GL_DYNAMIC_DRAW));
        errors.add("data.negative-size", gl -> gl.glBufferData(array, -1, zeros(), GL_DYNAMIC_DRAW));
        errors.add("data.bad-usage", gl -> gl.glBufferData(array, 8, zeros(), NO_TOKEN));
        errors.add("data.stream-usage", gl -> gl.glBufferData(array, 8, zeros(), GL_STREAM_DRAW));
        errors.add("sub-data.bad-target", gl -> gl.glBufferSubData(GL_ARRAY_BUFFER_BINDING, 0, 8, zeros()));
        errors.add("sub-data.negative-offset", gl -> gl.glBufferSubData(array, -1, 8, zeros()));
        errors.add("sub-data.negative-size", gl -> gl.glBufferSubData(array, 4, -1, zeros()));
        errors.add("sub-data.past-end", gl -> gl.glBufferSubData(array, 1, SIZE, zeros()));
        errors.add("sub-data.overflowing-end", gl -> gl.glBufferSubData(array, Integer.MAX_VALUE, 8, zeros()));
        errors.add("parameter.bad-target", gl -> ask(gl, GL_ARRAY_BUFFER_BINDING, GL_BUFFER_SIZE));
        errors.add("parameter.bad-name", gl -> ask(gl, array, GL_ARRAY_BUFFER_BINDING));
        errors.add("parameter.access", gl -> ask(gl, array, GL_BUFFER_ACCESS));
    }

    private static void drawStored(ScriptBuilder gl) {
        gl.glVertexPointer(2, GL_FLOAT, 0, 0);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        gl.readScene();
    }

    private static Buffer zeros() {
        return direct(new byte[SIZE]);
    }

    private static void ask(ScriptBuilder gl, int target) {
        gl.getIntegers(GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING);
        ask(gl, target, GL_BUFFER_SIZE);
        ask(gl, target, GL_BUFFER_USAGE);
    }

    private static void ask(ScriptBuilder gl, int target, int pname) {
        gl.getInteger(Command.GET_BUFFER_PARAMETER, target, pname);
    }
}
