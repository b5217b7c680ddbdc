package glassay.model;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store that does not fit gives GL_OUT_OF_MEMORY, and the context goes on. */
class OutOfMemoryTest {
    @Test
    void aBufferObjectKeepsItsOldStore() {
        InspectedGl context = new InspectedGl();
        context.gl.glBindBuffer(GL_ARRAY_BUFFER, 1);
        context.gl.glBufferData(GL_ARRAY_BUFFER, 8, null, GL_DYNAMIC_DRAW);

        context.refuses(
                GL_OUT_OF_MEMORY,
                () -> context.gl.glBufferData(GL_ARRAY_BUFFER, Integer.MAX_VALUE, null, GL_STATIC_DRAW));
        context.accepts(() -> context.gl.glBufferSubData(GL_ARRAY_BUFFER, 4, 4, ByteBuffer.allocate(4)));
    }

    @Test
    void imagesKeepTheirOldStoresInASmallHeap(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("output");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:MaxDirectMemorySize=64m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeap.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = child.waitFor();

        assertThat(status).as(Files.readString(log)).isZero();
    }

    /** Asks for images of 64 MiB. */
    static final class SmallHeap {
        public static void main(String[] arguments) {
            InspectedGl context = new InspectedGl();
            Gles gl = context.gl;
            ByteBuffer texels = InspectedGl.direct(4096 * 4096);
            InspectedGl.image(gl, GL_TEXTURE_2D, 0, GL_RGB, 2, 2);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            InspectedGl.attach(gl, GL_COLOR_ATTACHMENT0_OES, 1, GL_RGBA8, 2, 2);

            context.refuses(
                    GL_OUT_OF_MEMORY, () -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA8, 4096, 4096));
            context.refuses(
                    GL_OUT_OF_MEMORY, () -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 4096, 4096, 0));
            context.refuses(
                    GL_OUT_OF_MEMORY,
                    () -> gl.glTexImage2D(
                            GL_TEXTURE_2D, 0, GL_ALPHA, 4096, 4096, 0, GL_ALPHA, GL_UNSIGNED_BYTE, texels));

            gl.glClearColor(0, 1, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            assertThat(context.pixel(1, 1)).isEqualTo(0x00FF00FF);
        }
    }
}
