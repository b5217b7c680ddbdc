package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.MemoryState;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names of buffers, textures, renderbuffers and framebuffers, which all follow the same rules. */
public final class NameCases {
    /** The name that a call finds if it reads a guard. */
    private static final int GUARD_NAME = 0x01010101 * CallForm.GUARD;

    private final ObjectKind kind;
    private final int binding;

    private NameCases(ObjectKind kind, int binding) {
        this.kind = kind;
        this.binding = binding;
    }

    public static void addTo(Cases all) {
        new NameCases(ObjectKind.BUFFER, GL_ARRAY_BUFFER_BINDING).addCore(all.under("buffer.name"));
        new NameCases(ObjectKind.TEXTURE, GL_TEXTURE_BINDING_2D).addCore(all.under("texture.name"));

        Cases pack = all.about(Extension.FRAMEBUFFER_OBJECT);
        Cases framebuffers = pack.under("framebuffer.names");
        new NameCases(ObjectKind.RENDERBUFFER, GL_RENDERBUFFER_BINDING_OES)
                .addPack(pack.under("renderbuffer.names"), List.of(GL_FRAMEBUFFER_OES, GL_TEXTURE_2D, 0));
        new NameCases(ObjectKind.FRAMEBUFFER, GL_FRAMEBUFFER_BINDING_OES)
                .addPack(framebuffers, List.of(GL_RENDERBUFFER_OES, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, 0));
        framebuffers.add("own-namespace", gl -> {
            gl.between(NameCases::observeKinds, () -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 9));
            gl.between(NameCases::observeKinds, () -> gl.bindFramebuffer(9));
            gl.between(NameCases::observeKinds, () -> gl.glBindTexture(GL_TEXTURE_2D, 9));
            gl.between(NameCases::observeKinds, () -> gl.glDeleteRenderbuffersOES(1, new int[] {9}, 0));
            gl.between(NameCases::observeKinds, () -> gl.glDeleteFramebuffersOES(1, new int[] {9}, 0));
        });
    }

    private void addCore(Cases cases) {
        cases.addForms("generate", kind.generate, (gl, form) -> {
            kind.bind(gl, 1, 2, 4);
            gl.send(form, 3, room(3));
            gl.send(form, 2, room(4));
            gl.send(form, 0, room(1));
        });
        cases.addForms("delete", kind.delete, (gl, form) -> {
            kind.bind(gl, 5, 6, 7, 8);
            gl.send(form, 0, token(6));
            gl.send(form, 2, token(7, 5, 6));
            observeEach(gl, 5, 6, 7, 8);
        });
        cases.add("life", gl -> {
            int name = kind.generate(gl, 1)[0];
            gl.between(unused -> observe(gl, name), () -> kind.bind(gl, name));
            kind.bind(gl, 0);
            observeEach(gl, name, 0);
            kind.bind(gl, name);
            kind.delete(gl, name);
            gl.between(unused -> observe(gl, name), () -> kind.bind(gl, name));
        });
        cases.add("delete-ignores-unused", gl -> {
            kind.bind(gl, 5, 6);
            delete(gl, 0, 99, 5, 5);
            observeEach(gl, 0, 5, 6, 99);
        });
        cases.add("top-bit", gl -> {
            kind.bind(gl, 0x8000_0005);
            observeEach(gl, 0x8000_0005, 5);
        });
        cases.before(gl -> kind.bind(gl, 37)).addEachGetter("get", (gl, getter) -> gl.send(getter, binding, room(1)));

        Cases errors = cases.under("error").before(gl -> kind.bind(gl, 5)).between(gl -> observeEach(gl, 5, 6));
        errors.add("generate-negative", gl -> gl.send(kind.generate, NumberFormat.INT, -1, room(1)));
        errors.add("delete-negative", gl -> gl.send(kind.delete, NumberFormat.INT, -1, token(5)));
        errors.add("bind-bad-target", gl -> gl.send(kind.bind, GL_TEXTURE_1D, 6));
    }

    private void addPack(Cases cases, List<Integer> badTargets) {
        cases.addForms("generate", kind.generate, (gl, form) -> {
            int[] names = generate(gl, form, 3);
            gl.between(unused -> observe(gl, names), () -> kind.bind(gl, names[1]));
            observe(gl, generate(gl, form, 2));
        });
        cases.add("generate.many", gl -> {
            generate(gl, 200);
            generate(gl, 200);
        });
        cases.before(gl -> kind.bind(gl, 1, 2, 4, 7)).add("generate.avoids-bound", gl -> observe(gl, generate(gl, 8)));
        cases.add("generate.after-deletion", gl -> {
            int[] names = generate(gl, 4);
            kind.bind(gl, names[2]);
            delete(gl, names[0], names[3]);
            observe(gl, generate(gl, 4));
        });
        cases.addForms("delete", kind.delete, (gl, form) -> {
            int[] names = {GUARD_NAME, 21, 22, 23, 24};
            kind.bind(gl, names);
            gl.send(form, 2, token(23, 21, 22));
            observe(gl, names);
        });
        cases.add("delete.bound", gl -> {
            int[] names = generate(gl, 2);
            kind.bind(gl, names);
            gl.between(unused -> observe(gl, names), () -> delete(gl, names[1]));
        });
        cases.between(gl -> observe(gl, 1234, 1235)).add("bind.ungenerated", gl -> kind.bind(gl, 1234));
        cases.add("bind.deleted", gl -> {
            int[] name = generate(gl, 1);
            kind.bind(gl, name);
            delete(gl, name);
            gl.between(unused -> observe(gl, name), () -> kind.bind(gl, name));
        });
        cases.addEach("bind.high", List.of(Integer.MAX_VALUE, 0x80000005, 0xFFFFFFFE), (gl, name) -> {
            kind.bind(gl, name);
            observe(gl, name, name ^ Integer.MIN_VALUE);
            generate(gl, 3);
            delete(gl, name);
            observe(gl, name);
        });

        Cases bound = cases.before(gl -> kind.bind(gl, 5));
        bound.between(gl -> observe(gl, 0, 5, 6)).add("delete.zero-and-unused", gl -> delete(gl, 0, 6));
        bound.add("delete.twice", gl -> {
            delete(gl, 5, 5);
            delete(gl, 5);
            observe(gl, 5);
        });
        bound.between(gl -> observe(gl, 0, 5)).add("bind.zero", gl -> kind.bind(gl, 0));
        bound.between(gl -> observe(gl, 5, 6))
                .addEach("bind.bad-target", badTargets, (gl, bad) -> gl.send(kind.bind, bad, 6));
    }

    private int[] generate(ScriptBuilder gl, int n) {
        return generate(gl, CallForm.plain(kind.generate).get(0), n);
    }

    private static int[] generate(ScriptBuilder gl, CallForm form, int n) {
        @Nullable Object[] arguments = form.arguments(n, room(n));
        gl.call(form.entry(), arguments);
        int[] names = new int[n];
        ElementType.memory(MemoryState.of(Objects.requireNonNull(arguments[1])).content())
                .asIntBuffer()
                .get(CallForm.LEAD, names);
        return names;
    }

    private void delete(ScriptBuilder gl, int... names) {
        gl.send(kind.delete, NumberFormat.INT, names.length, token(names));
    }

    /** Asks which of some names exist, and then which one is bound. */
    private void observe(ScriptBuilder gl, int... names) {
        kind.ask(gl, names);
        gl.getIntegers(binding);
    }

    private void observeEach(ScriptBuilder gl, int... names) {
        Arrays.stream(names).forEach(name -> observe(gl, name));
    }

    private static void observeKinds(ScriptBuilder gl) {
        gl.glIsTexture(9);
        gl.glIsRenderbufferOES(9);
        gl.glIsFramebufferOES(9);
        gl.getIntegers(GL_TEXTURE_BINDING_2D, GL_RENDERBUFFER_BINDING_OES, GL_FRAMEBUFFER_BINDING_OES);
    }
}
