package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.worker.LocalHost;
import glassay.judge.finding.Finding;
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
        assertThat(blamed("texgen.mode.", "glTexGeniv", call -> {
                    call.proceed();
                    return call.arguments()[2] instanceof Buffer buffer && buffer.isDirect()
                            ? buffer.position(buffer.limit())
                            : null;
                }))
                .containsExactly("texgen.mode.glTexGeniv.direct: binding.buffer-position in glTexGeniv");
    }

    @Test
    void swappingTwoArguments() {
        assertThat(blamed("blend-equation-separate.pairs", "glBlendEquationSeparate", call -> {
                    Collections.swap(Arrays.asList(call.arguments()), 0, 1);
                    return call.proceed();
                }))
                .contains("blend-equation-separate.pairs: state.blend-equation-alpha in glGetIntegerv");
    }

    @Test
    void swallowingAnError() {
        assertThat(blamed("renderbuffer.storage.size.width", "glRenderbufferStorageOES", call -> {
                    call.proceed();
                    return call.gl().glGetError();
                }))
                .containsExactlyInAnyOrder(
                        "renderbuffer.storage.size.width.negative: error.negative-size in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.most-negative: error.negative-size in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.past-limit: renderbuffer.storage.size-limit in glRenderbufferStorageOES",
                        "renderbuffer.storage.size.width.most-positive: renderbuffer.storage.size-limit in glRenderbufferStorageOES");
    }

    @Test
    void changingStateBeforeAnError() {
        assertThat(blamed("attachment.error.texture.unused-name", "glFramebufferTexture2DOES", call -> {
                    call.gl()
                            .glFramebufferRenderbufferOES(
                                    GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, 0);
                    return call.proceed();
                }))
                .contains("attachment.error.texture.unused-name: error.ignored in glFramebufferTexture2DOES");
    }

    @Test
    void changingStateBeforeAnException() {
        assertThat(blamed("binding.glDeleteRenderbuffersOES.buffer.too-short", "glDeleteRenderbuffersOES", call -> {
                    IntBuffer names = (IntBuffer) call.arguments()[1];
                    call.gl().glDeleteRenderbuffersOES(names.remaining(), names);
                    return call.proceed();
                }))
                .contains(
                        "binding.glDeleteRenderbuffersOES.buffer.too-short: binding.exception-alone in glDeleteRenderbuffersOES");
    }

    @Test
    void knowingNoCountForOneToken() {
        assertThat(blamed(
                        "binding.glGetIntegerv.buffer",
                        "glGetIntegerv",
                        call -> call.arguments()[0].equals(GL_FRAMEBUFFER_BINDING_OES) ? null : call.proceed()))
                .containsExactly("binding.glGetIntegerv.buffer.too-short: binding.too-short in glGetIntegerv");
    }

    @Test
    void supportingNoFramebuffer() {
        assertThat(blamed(
                        "completeness.every-combination",
                        "glCheckFramebufferStatusOES",
                        call -> GL_FRAMEBUFFER_UNSUPPORTED_OES))
                .containsExactly(
                        "completeness.every-combination: completeness.some-supported in glCheckFramebufferStatusOES");
    }

    @Test
    void saturatingInsteadOfWrapping() {
        assertThat(blamed("stencil-wrap.picture", "glStencilOp", call -> {
                    Collections.replaceAll(Arrays.asList(call.arguments()), GL_DECR_WRAP, GL_DECR);
                    return call.proceed();
                }))
                .containsExactly("stencil-wrap.picture: picture.stencil.wrap in glReadPixels");
    }

    @Test
    void refusingGlStrFailsOnlyTheCasesThatUseNothingElse() {
        assertThat(blamed("texgen.", "glTexGeni", call -> {
                    Collections.replaceAll(Arrays.asList(call.arguments()), GL_STR, GL_S);
                    return call.proceed();
                }))
                .containsExactly("texgen.mode.glTexGeni: texgen.mode in glTexGeni");
    }

    private static @Nullable Object withoutOffset(Interception call) throws Throwable {
        Object[] arguments = call.arguments();
        if (arguments[arguments.length - 1] instanceof Integer) {
            arguments[arguments.length - 1] = 0;
        }
        return call.proceed();
    }

    /** Each failure of the cases under a prefix, as the case, the rule and the method. */
    private static Set<String> blamed(String prefix, String method, Interception.Behaviour fault) {
        Set<String> blamed = new TreeSet<>();
        PackRuns.on(
                        new LocalHost(new AlteredReference(
                                EnumSet.allOf(Extension.class),
                                called -> called.getName().equals(method),
                                fault)),
                        prefix)
                .forEach((id, trial) -> trial.judgement().findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                        .forEach(finding ->
                                blamed.add(id + ": " + finding.rule().id() + " in " + finding.entryPoint())));
        return blamed;
    }
}
