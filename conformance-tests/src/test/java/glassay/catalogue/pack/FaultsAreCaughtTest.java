package glassay.catalogue.pack;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.judge.Finding;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each test gives one method of the reference a fault, which the cases must put down to the right rule. */
class FaultsAreCaughtTest {
    /** What a faulty method does in place of the reference's. */
    private interface Fault {
        @Nullable
        Object call(Gles gl, Object[] arguments, Original original) throws Throwable;
    }

    private interface Original {
        @Nullable
        Object call() throws Throwable;
    }

    @Test
    void ignoringTheOffsetOfAnInput() {
        assertThat(blamed(
                        "framebuffer.names.delete.glDelete",
                        "glDeleteFramebuffersOES",
                        FaultsAreCaughtTest::withoutOffset))
                .containsExactly(
                        "framebuffer.names.delete.glDeleteFramebuffersOES.array: framebuffer.exists in glIsFramebufferOES");
    }

    @Test
    void ignoringTheOffsetOfAnOutput() {
        assertThat(blamed("texgen.get.", "glGetTexGenfv", FaultsAreCaughtTest::withoutOffset))
                .containsExactly("texgen.get.glGetTexGenfv.array: state.texgen.texture-gen-mode in glGetTexGenfv");
    }

    @Test
    void movingThePosition() {
        assertThat(blamed("texgen.mode.", "glTexGeniv", (gl, arguments, original) -> {
                    original.call();
                    return arguments[2] instanceof Buffer buffer && buffer.isDirect()
                            ? buffer.position(buffer.limit())
                            : null;
                }))
                .containsExactly("texgen.mode.glTexGeniv.direct: binding.buffer-position in glTexGeniv");
    }

    @Test
    void swappingTwoArguments() {
        assertThat(blamed("blend-equation-separate.pairs", "glBlendEquationSeparate", (gl, arguments, original) -> {
                    Collections.swap(Arrays.asList(arguments), 0, 1);
                    return original.call();
                }))
                .contains("blend-equation-separate.pairs: state.blend-equation-alpha in glGetIntegerv");
    }

    @Test
    void swallowingAnError() {
        assertThat(blamed("renderbuffer.storage.size.width", "glRenderbufferStorageOES", (gl, arguments, original) -> {
                    original.call();
                    return gl.glGetError();
                }))
                .containsExactlyInAnyOrder(
                        "renderbuffer.storage.size.width.negative: error.negative-size in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.most-negative: error.negative-size in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.past-limit: renderbuffer.storage.size-limit in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.most-positive: renderbuffer.storage.size-limit in glRenderbufferStorageOES");
    }

    @Test
    void changingStateBeforeAnError() {
        assertThat(blamed(
                        "attachment.error.texture.unused-name",
                        "glFramebufferTexture2DOES",
                        (gl, arguments, original) -> {
                            gl.glFramebufferRenderbufferOES(
                                    GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, 0);
                            return original.call();
                        }))
                .contains("attachment.error.texture.unused-name: error.ignored in glFramebufferTexture2DOES");
    }

    @Test
    void changingStateBeforeAnException() {
        assertThat(blamed(
                        "binding.glDeleteRenderbuffersOES.buffer.too-short",
                        "glDeleteRenderbuffersOES",
                        (gl, arguments, original) -> {
                            IntBuffer names = (IntBuffer) arguments[1];
                            gl.glDeleteRenderbuffersOES(names.remaining(), names);
                            return original.call();
                        }))
                .contains(
                        "binding.glDeleteRenderbuffersOES.buffer.too-short: binding.exception-alone in glDeleteRenderbuffersOES");
    }

    @Test
    void knowingNoCountForOneToken() {
        assertThat(blamed(
                        "binding.glGetIntegerv.buffer",
                        "glGetIntegerv",
                        (gl, arguments, original) ->
                                arguments[0].equals(GL_FRAMEBUFFER_BINDING_OES) ? null : original.call()))
                .containsExactly("binding.glGetIntegerv.buffer.too-short: binding.too-short in glGetIntegerv");
    }

    @Test
    void supportingNoFramebuffer() {
        assertThat(blamed(
                        "completeness.every-combination",
                        "glCheckFramebufferStatusOES",
                        (gl, arguments, original) -> GL_FRAMEBUFFER_UNSUPPORTED_OES))
                .containsExactly(
                        "completeness.every-combination: completeness.some-supported in glCheckFramebufferStatusOES");
    }

    @Test
    void saturatingInsteadOfWrapping() {
        assertThat(blamed("stencil-wrap.picture", "glStencilOp", (gl, arguments, original) -> {
                    Collections.replaceAll(Arrays.asList(arguments), GL_DECR_WRAP, GL_DECR);
                    return original.call();
                }))
                .containsExactly("stencil-wrap.picture: read.pixels in glReadPixels");
    }

    @Test
    void refusingGlStrFailsOnlyTheCasesThatUseNothingElse() {
        assertThat(blamed("texgen.", "glTexGeni", (gl, arguments, original) -> {
                    Collections.replaceAll(Arrays.asList(arguments), GL_STR, GL_S);
                    return original.call();
                }))
                .containsExactly("texgen.mode.glTexGeni: texgen.mode in glTexGeni");
    }

    private static @Nullable Object withoutOffset(Gles gl, Object[] arguments, Original original) throws Throwable {
        if (arguments[arguments.length - 1] instanceof Integer) {
            arguments[arguments.length - 1] = 0;
        }
        return original.call();
    }

    /** Each failure of the cases under a prefix, as the case, the rule and the method. */
    private static Set<String> blamed(String prefix, String method, Fault fault) {
        Set<String> blamed = new TreeSet<>();
        PackRuns.on(new LocalHost(surface -> faulty(surface, method, fault)), prefix)
                .forEach((id, trial) -> trial.judgement().findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                        .forEach(finding ->
                                blamed.add(id + ": " + finding.rule().id() + " in " + finding.entryPoint())));
        return blamed;
    }

    private static Backend.Context faulty(Surface surface, String name, Fault fault) {
        Backend.Context context = new ReferenceBackend(EnumSet.allOf(Extension.class)).open(surface);
        Gles reference = (Gles) context.gl();
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    Original original =
                            () -> Proxy.getInvocationHandler(reference).invoke(reference, method, arguments);
                    return method.getName().equals(name) ? fault.call(reference, arguments, original) : original.call();
                });
        return new AlteredContext(context, gl);
    }
}
