package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ExactScene;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.Steps;
import glassay.state.token.BufferTarget;
import java.nio.Buffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The stores of buffer objects (ES 1.1 §2.9). Only a draw can show their contents. */
public final class BufferCases {
    private static final int SIZE = 24;

    private BufferCases() {}

    public static void addTo(Cases cases) {
        for (BufferTarget target : BufferTarget.values()) {
            addTarget(cases.under(TokenNames.slug(target.name())), target.code());
        }
        cases.addForms("parameter", Command.GET_BUFFER_PARAMETER, (gl, form) -> {
            Steps.store(gl, GL_ARRAY_BUFFER, new byte[SIZE]);
            gl.send(form, GL_ARRAY_BUFFER, GL_BUFFER_SIZE, room(1));
            gl.send(form, GL_ARRAY_BUFFER, GL_BUFFER_USAGE, room(1));
        });
        cases.add("targets-independent", gl -> {
            int vertices = Steps.store(gl, GL_ARRAY_BUFFER, new byte[SIZE]);
            Steps.store(gl, GL_ELEMENT_ARRAY_BUFFER, new byte[2 * SIZE]);
            ask(gl, GL_ARRAY_BUFFER);
            ask(gl, GL_ELEMENT_ARRAY_BUFFER);
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, vertices);
            ask(gl, GL_ELEMENT_ARRAY_BUFFER);
            gl.glDeleteBuffers(1, new int[] {vertices}, 0);
            gl.getIntegers(GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING);
        });
        addContents(cases.under("contents"));
        addRefusals(cases.under("error"));
    }

    private static void addTarget(Cases cases, int target) {
        cases.add("data", gl -> {
            gl.glBindBuffer(target, gl.genBuffer());
            ask(gl, target);
            gl.glBufferData(target, SIZE - 1, bytes(), GL_DYNAMIC_DRAW);
            ask(gl, target);
            gl.glBufferData(target, 1000, null, GL_STATIC_DRAW);
            ask(gl, target);
            gl.glBufferData(target, 0, bytes(), GL_DYNAMIC_DRAW);
            ask(gl, target);
        });
        cases.add("sub-data", gl -> {
            Steps.store(gl, target, new byte[SIZE]);
            gl.glBufferSubData(target, 0, SIZE, bytes());
            gl.glBufferSubData(target, SIZE - 1, 1, bytes());
            gl.glBufferSubData(target, SIZE, 0, bytes());
            ask(gl, target);
        });
        cases.add("unbound.data", gl -> gl.glBufferData(target, SIZE, bytes(), GL_STATIC_DRAW));
        cases.add("unbound.sub-data", gl -> gl.glBufferSubData(target, 0, 0, bytes()));
        cases.add("unbound.parameter", gl -> ask(gl, target, GL_BUFFER_SIZE));
    }

    private static void addContents(Cases cases) {
        cases.addForms("data", Command.BUFFER_DATA, (gl, form) -> {
            ExactScene.begin(gl);
            gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());
            float[] corners = ExactScene.corners(5, 9, 30, 20);
            gl.send(form, GL_ARRAY_BUFFER, Float.BYTES * corners.length, corners, GL_STATIC_DRAW);
            drawStored(gl);
        });
        cases.addForms("sub-data", Command.BUFFER_SUB_DATA, (gl, form) -> {
            ExactScene.begin(gl);
            Steps.store(gl, GL_ARRAY_BUFFER, ExactScene.corners(5, 9, 30, 20));
            gl.send(form, GL_ARRAY_BUFFER, 4 * Float.BYTES, 4 * Float.BYTES, new float[] {5, 50, 35, 50});
            drawStored(gl);
        });
        cases.add("kept-after-error", gl -> {
            ExactScene.begin(gl);
            Steps.store(gl, GL_ARRAY_BUFFER, ExactScene.corners(5, 9, 30, 20));
            gl.glBufferSubData(GL_ARRAY_BUFFER, 4 * Float.BYTES, SIZE, bytes());
            drawStored(gl);
        });
        cases.add("respecified-under-pointer", gl -> {
            ExactScene.begin(gl);
            Steps.store(gl, GL_ARRAY_BUFFER, ExactScene.corners(5, 9, 30, 20));
            drawStored(gl);
            gl.glBufferData(
                    GL_ARRAY_BUFFER,
                    8 * Float.BYTES,
                    ScriptBuilder.direct(ExactScene.corners(40, 33, 7, 11)),
                    GL_DYNAMIC_DRAW);
            Steps.store(gl, GL_ARRAY_BUFFER, ExactScene.corners(1, 2, 3, 4));
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            ExactScene.read(gl);
        });
    }

    private static void addRefusals(Cases errors) {
        int array = GL_ARRAY_BUFFER;
        Map<String, Consumer<ScriptBuilder>> calls = new TreeMap<>();
        calls.put("data.bad-target", gl -> gl.glBufferData(GL_ARRAY_BUFFER_BINDING, 8, bytes(), GL_DYNAMIC_DRAW));
        calls.put("data.negative-size", gl -> gl.glBufferData(array, -1, bytes(), GL_DYNAMIC_DRAW));
        calls.put("data.bad-usage", gl -> gl.glBufferData(array, 8, bytes(), Steps.NO_TOKEN));
        calls.put("data.stream-usage", gl -> gl.glBufferData(array, 8, bytes(), GL_STREAM_DRAW));
        calls.put("sub-data.bad-target", gl -> gl.glBufferSubData(GL_ARRAY_BUFFER_BINDING, 0, 8, bytes()));
        calls.put("sub-data.negative-offset", gl -> gl.glBufferSubData(array, -1, 8, bytes()));
        calls.put("sub-data.negative-size", gl -> gl.glBufferSubData(array, 4, -1, bytes()));
        calls.put("sub-data.past-end", gl -> gl.glBufferSubData(array, 1, SIZE, bytes()));
        calls.put("sub-data.overflowing-end", gl -> gl.glBufferSubData(array, Integer.MAX_VALUE, 8, bytes()));
        calls.put("parameter.bad-target", gl -> ask(gl, GL_ARRAY_BUFFER_BINDING, GL_BUFFER_SIZE));
        calls.put("parameter.bad-name", gl -> ask(gl, array, GL_ARRAY_BUFFER_BINDING));
        calls.put("parameter.access", gl -> ask(gl, array, GL_BUFFER_ACCESS));
        calls.forEach((fault, call) -> errors.add(fault, gl -> {
            Steps.store(gl, array, new byte[SIZE]);
            gl.between(unused -> ask(gl, array), () -> call.accept(gl));
        }));
    }

    private static void drawStored(ScriptBuilder gl) {
        gl.glVertexPointer(2, GL_FLOAT, 0, 0);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        ExactScene.read(gl);
    }

    private static Buffer bytes() {
        return ScriptBuilder.direct(new byte[SIZE]);
    }

    private static void ask(ScriptBuilder gl, int target) {
        gl.getIntegers(GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING);
        ask(gl, target, GL_BUFFER_SIZE);
        ask(gl, target, GL_BUFFER_USAGE);
    }

    private static void ask(ScriptBuilder gl, int target, int pname) {
        gl.send(Command.GET_BUFFER_PARAMETER, NumberFormat.INT, target, pname, room(1));
    }
}
