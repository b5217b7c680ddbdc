package glassay.model.base;

import static glassay.api.Gles.*;
import static glassay.model.InspectedGl.integers;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.model.InspectedGl;
import glassay.model.SteeredGl;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The four kinds of object share their rules on names (ES 1.1 §2.9 and §3.7.11, EXT_framebuffer_object §4.4). */
class NamesTest {
    private final InspectedGl context = new InspectedGl();
    private final Gles gl = context.gl;

    private interface NameList {
        void call(int n, int[] names, int offset);
    }

    @Test
    void eachKindHasNamesOfItsOwn() {
        check(
                gl::glGenBuffers,
                gl::glDeleteBuffers,
                gl::glIsBuffer,
                name -> gl.glBindBuffer(GL_ARRAY_BUFFER, name),
                GL_ARRAY_BUFFER_BINDING);
        check(
                gl::glGenTextures,
                gl::glDeleteTextures,
                gl::glIsTexture,
                name -> gl.glBindTexture(GL_TEXTURE_2D, name),
                GL_TEXTURE_BINDING_2D);
        check(
                gl::glGenRenderbuffersOES,
                gl::glDeleteRenderbuffersOES,
                gl::glIsRenderbufferOES,
                name -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name),
                GL_RENDERBUFFER_BINDING_OES);
        check(
                gl::glGenFramebuffersOES,
                gl::glDeleteFramebuffersOES,
                gl::glIsFramebufferOES,
                name -> gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, name),
                GL_FRAMEBUFFER_BINDING_OES);
    }

    private void check(NameList generate, NameList delete, IntPredicate exists, IntConsumer bind, int binding) {
        assertThat(exists.test(2)).isFalse();
        bind.accept(2);
        int[] names = integers(out -> generate.call(3, out, 0));
        assertThat(names).hasSize(3).doesNotHaveDuplicates().doesNotContain(0, 2);
        assertThat(IntStream.of(0, 2, names[0]).filter(exists)).containsExactly(2);

        bind.accept(0x80000001);
        assertThat(context.integers(binding)).containsExactly(0x80000001);
        context.refuses(GL_INVALID_VALUE, () -> delete.call(-1, new int[] {0x80000001}, 0));
        context.refusesQuery(GL_INVALID_VALUE, out -> generate.call(-1, out, 0));
        context.accepts(() -> delete.call(4, new int[] {2, 0, 77, 0x80000001, 0x80000001}, 1));
        assertThat(context.integers(binding)).containsExactly(0);
        assertThat(IntStream.of(2, 0x80000001).filter(exists)).containsExactly(2);
    }

    @Test
    void anImplementationMayPickAnyFreeNamesWhichAreThenInUse() {
        SteeredGl other = new SteeredGl();
        Runnable generate = () -> other.gl.glGenTextures(2, new int[2], 0);
        other.gl.glBindTexture(GL_TEXTURE_2D, 5);

        assertThat(other.admits(generate, 9, 9)).isFalse();
        assertThat(other.admits(generate, 9, 0)).isFalse();
        assertThat(other.admits(generate, 9, 5)).isFalse();
        other.replies(generate, 900, -7);
        assertThat(other.admits(generate, 1, -7)).isFalse();
        other.gl.glDeleteTextures(2, new int[] {5, -7}, 0);
        assertThat(other.admits(generate, 5, -7)).isTrue();
    }

    @Test
    void aHighNameMayBeClamped() {
        SteeredGl other = new SteeredGl();
        other.gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0x80000001);

        other.allows(other.getInteger(GL_FRAMEBUFFER_BINDING_OES), "0x80000001", "0x7FFFFFFF");
    }
}
