package glassay.catalogue.base;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names of renderbuffers and of framebuffers, which follow the same rules. */
public final class PackNameCases {
    /** The name that a call finds if it reads a guard. */
    private static final int GUARD_NAME = 0x01010101 * CallForm.GUARD;

    private final Command generate;
    private final Command delete;
    private final Command is;
    private final Command bind;
    private final int target;
    private final int binding;

    private PackNameCases(Command generate, Command delete, Command is, Command bind, int target, int binding) {
        this.generate = generate;
        this.delete = delete;
        this.is = is;
        this.bind = bind;
        this.target = target;
        this.binding = binding;
    }

    public static void addTo(Cases all) {
        Cases cases = all.about(Extension.FRAMEBUFFER_OBJECT);
        new PackNameCases(
                        Command.GEN_RENDERBUFFERS,
                        Command.DELETE_RENDERBUFFERS,
                        Command.IS_RENDERBUFFER,
                        Command.BIND_RENDERBUFFER,
                        GL_RENDERBUFFER_OES,
                        GL_RENDERBUFFER_BINDING_OES)
                .add(cases.under("renderbuffer").under("names"), List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0));
        new PackNameCases(
                        Command.GEN_FRAMEBUFFERS,
                        Command.DELETE_FRAMEBUFFERS,
                        Command.IS_FRAMEBUFFER,
                        Command.BIND_FRAMEBUFFER,
                        GL_FRAMEBUFFER_OES,
                        GL_FRAMEBUFFER_BINDING_OES)
                .add(
                        cases.under("framebuffer").under("names"),
                        List.of(GL_RENDERBUFFER_OES, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, 0));

        Cases framebuffer = cases.under("framebuffer");
        GetterCases.addState(
                framebuffer,
                gl -> {
                    gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 7);
                    gl.bindFramebuffer(11);
                },
                GL_RENDERBUFFER_BINDING_OES,
                GL_FRAMEBUFFER_BINDING_OES);
        GetterCases.addLimits(framebuffer, GL_MAX_RENDERBUFFER_SIZE_OES, GL_MAX_COLOR_ATTACHMENTS_OES);
        framebuffer.add("names.own-namespace", PackNameCases::ownNamespaces);
    }

    private void add(Cases cases, List<Integer> badTargets) {
        cases.addForms("generate", generate, (gl, form) -> {
            int[] names = generate(gl, form, 3);
            observe(gl, names);
            bind(gl, names[1]);
            observe(gl, names);
            observe(gl, generate(gl, form, 2));
        });
        cases.add("generate.many", gl -> {
            generate(gl, 200);
            generate(gl, 200);
        });
        cases.add("generate.avoids-bound", gl -> {
            IntStream.of(1, 2, 4, 7).forEach(name -> bind(gl, name));
            observe(gl, generate(gl, 8));
        });
        cases.add("generate.after-deletion", gl -> {
            int[] names = generate(gl, 4);
            bind(gl, names[2]);
            delete(gl, names[0], names[3]);
            observe(gl, generate(gl, 4));
        });
        cases.addForms("delete", delete, (gl, form) -> {
            int[] names = {GUARD_NAME, 21, 22, 23, 24};
            Arrays.stream(names).forEach(name -> bind(gl, name));
            gl.send(form, 2, Operand.token(23, 21, 22));
            observe(gl, names);
        });
        cases.add("delete.bound", gl -> {
            int[] names = generate(gl, 2);
            bind(gl, names[0]);
            bind(gl, names[1]);
            gl.between(unused -> observe(gl, names), () -> delete(gl, names[1]));
        });
        cases.add("delete.zero-and-unused", gl -> {
            bind(gl, 5);
            gl.between(unused -> observe(gl, 0, 5, 6), () -> delete(gl, 0, 6));
        });
        cases.add("delete.twice", gl -> {
            bind(gl, 5);
            delete(gl, 5, 5);
            delete(gl, 5);
            observe(gl, 5);
        });
        cases.add("bind.ungenerated", gl -> gl.between(unused -> observe(gl, 1234, 1235), () -> bind(gl, 1234)));
        cases.add("bind.zero", gl -> {
            bind(gl, 5);
            gl.between(unused -> observe(gl, 0, 5), () -> bind(gl, 0));
        });
        cases.add("bind.deleted", gl -> {
            int name = generate(gl, 1)[0];
            bind(gl, name);
            delete(gl, name);
            gl.between(unused -> observe(gl, name), () -> bind(gl, name));
        });
        cases.addEach("bind.high", List.of(Integer.MAX_VALUE, 0x80000005, 0xFFFFFFFE), (gl, name) -> {
            bind(gl, name);
            observe(gl, name, name ^ Integer.MIN_VALUE);
            generate(gl, 3);
            delete(gl, name);
            observe(gl, name);
        });
        cases.addEach("bind.bad-target", badTargets, (gl, bad) -> {
            bind(gl, 5);
            gl.between(unused -> observe(gl, 5, 6), () -> gl.send(bind, bad, 6));
        });
    }

    private static void ownNamespaces(ScriptBuilder gl) {
        Consumer<ScriptBuilder> kinds = unused -> {
            gl.glIsTexture(9);
            gl.glIsRenderbufferOES(9);
            gl.glIsFramebufferOES(9);
            gl.getIntegers(GL_TEXTURE_BINDING_2D, GL_RENDERBUFFER_BINDING_OES, GL_FRAMEBUFFER_BINDING_OES);
        };
        gl.between(kinds, () -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 9));
        gl.between(kinds, () -> gl.bindFramebuffer(9));
        gl.between(kinds, () -> gl.glBindTexture(GL_TEXTURE_2D, 9));
        gl.between(kinds, () -> gl.glDeleteRenderbuffersOES(1, new int[] {9}, 0));
        gl.between(kinds, () -> gl.glDeleteFramebuffersOES(1, new int[] {9}, 0));
    }

    private int[] generate(ScriptBuilder gl, int n) {
        return generate(
                gl,
                CallForm.of(generate).stream()
                        .filter(form -> form.carrier().orElseThrow() == Memory.Carrier.ARRAY)
                        .findFirst()
                        .orElseThrow(),
                n);
    }

    private static int[] generate(ScriptBuilder gl, CallForm form, int n) {
        @Nullable Object[] arguments = form.arguments(n, Operand.room(n));
        gl.call(form.entry(), arguments);
        int[] names = new int[n];
        ElementType.memory(MemoryState.of(Objects.requireNonNull(arguments[1])).content())
                .asIntBuffer()
                .get(CallForm.LEAD, names);
        return names;
    }

    private void delete(ScriptBuilder gl, int... names) {
        gl.send(delete, NumberFormat.INT, names.length, Operand.token(names));
    }

    private void bind(ScriptBuilder gl, int name) {
        gl.send(bind, target, name);
    }

    private void observe(ScriptBuilder gl, int... names) {
        Arrays.stream(names).forEach(name -> gl.send(is, name));
        gl.getIntegers(binding);
    }
}
