package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The names of buffer objects and of textures, which live and die alike. */
public record NameCases(Command generate, Command delete, Command test, Command bind, int target, int binding) {
    public static void addTo(Cases cases) {
        new NameCases(
                        Command.GEN_BUFFERS,
                        Command.DELETE_BUFFERS,
                        Command.IS_BUFFER,
                        Command.BIND_BUFFER,
                        GL_ARRAY_BUFFER,
                        GL_ARRAY_BUFFER_BINDING)
                .add(cases.under("buffer.name"));
        new NameCases(
                        Command.GEN_TEXTURES,
                        Command.DELETE_TEXTURES,
                        Command.IS_TEXTURE,
                        Command.BIND_TEXTURE,
                        GL_TEXTURE_2D,
                        GL_TEXTURE_BINDING_2D)
                .add(cases.under("texture.name"));
    }

    private void add(Cases cases) {
        cases.addForms("generate", generate, (gl, form) -> {
            IntStream.of(1, 2, 4).forEach(name -> bindName(gl, name));
            gl.send(form, 3, room(3));
            gl.send(form, 2, room(4));
            gl.send(form, 0, room(1));
        });
        cases.addForms("delete", delete, (gl, form) -> {
            IntStream.rangeClosed(5, 8).forEach(name -> bindName(gl, name));
            gl.send(form, 0, token(6));
            gl.send(form, 2, token(7, 5, 6));
            IntStream.rangeClosed(5, 8).forEach(name -> look(gl, name));
        });
        cases.add("life", gl -> {
            int name = generate == Command.GEN_BUFFERS ? gl.genBuffer() : gl.genTexture();
            look(gl, name);
            bindName(gl, name);
            look(gl, name);
            bindName(gl, 0);
            look(gl, name);
            look(gl, 0);
            bindName(gl, name);
            gl.call(CallForm.plain(delete).get(0).entry(), 1, new int[] {name}, 0);
            look(gl, name);
            bindName(gl, name);
            look(gl, name);
        });
        cases.add("delete-ignores-unused", gl -> {
            bindName(gl, 5);
            bindName(gl, 6);
            gl.send(delete, NumberFormat.INT, 4, token(0, 99, 5, 5));
            IntStream.of(0, 5, 6, 99).forEach(name -> look(gl, name));
        });
        cases.add("top-bit", gl -> {
            bindName(gl, 0x8000_0005);
            look(gl, 0x8000_0005);
            look(gl, 5);
        });
        CallForm.plain(Command.GET)
                .forEach(getter -> cases.add("get." + getter.entry().name(), gl -> {
                    bindName(gl, 37);
                    gl.send(getter, binding, room(1));
                }));
        addRefusal(cases, "generate-negative", gl -> gl.send(generate, NumberFormat.INT, -1, room(1)));
        addRefusal(cases, "delete-negative", gl -> gl.send(delete, NumberFormat.INT, -1, token(5)));
        addRefusal(cases, "bind-bad-target", gl -> gl.send(bind, GL_TEXTURE_1D, 6));
    }

    private void addRefusal(Cases cases, String fault, Consumer<ScriptBuilder> call) {
        cases.add("error." + fault, gl -> {
            bindName(gl, 5);
            gl.between(unused -> IntStream.of(5, 6).forEach(name -> look(gl, name)), () -> call.accept(gl));
        });
    }

    private void bindName(ScriptBuilder gl, int name) {
        gl.send(bind, target, name);
    }

    private void look(ScriptBuilder gl, int name) {
        gl.send(test, name);
        gl.getIntegers(binding);
    }
}
