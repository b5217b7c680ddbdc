package glassay.speed.frame;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_NO_ERROR;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.raster.pixel.ClientPixels;
import glassay.state.image.PixelFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The RGBA bytes of a square frame. They show whether a scene was really drawn. */
record FramePixels(int side, byte[] bytes) {
    /** Names the file in which a benchmark's JVM leaves its last frame. */
    static final String FILE = "speed.frame";

    private static final int BLOCKS = 8;

    /** Clears every buffer to zero, draws, and reads the result. */
    static FramePixels of(Gles gl, int side, Runnable frame) {
        clear(gl);
        frame.run();
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * side * side);
        gl.glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        int error = gl.glGetError();
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("The scene gave " + TokenNames.name(error) + ".");
        }
        byte[] bytes = new byte[pixels.capacity()];
        pixels.get(bytes);
        return new FramePixels(side, bytes);
    }

    static void clear(Gles gl) {
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    void save() throws IOException {
        Files.write(Path.of(System.getProperty(FILE)), bytes);
    }

    int[] colors() {
        int[] colors = new int[bytes.length / 4];
        ClientPixels.read(ByteBuffer.wrap(bytes), 0, PixelFormat.RGBA_8888, colors, colors.length);
        return colors;
    }

    /** The largest difference of a block's mean from another frame's, in 8-bit steps. */
    int distance(FramePixels other) {
        int[] own = means();
        int[] others = other.means();
        return IntStream.range(0, own.length)
                .map(i -> Math.abs(own[i] - others[i]))
                .max()
                .orElseThrow();
    }

    /** The largest mean of red, green or blue. A target without alpha reads as opaque even if nothing is drawn. */
    int brightness() {
        int[] means = means();
        return IntStream.range(0, means.length)
                .filter(i -> i % 4 < 3)
                .map(i -> means[i])
                .max()
                .orElseThrow();
    }

    /** Of each component over each of 8 x 8 blocks. */
    private int[] means() {
        int block = side / BLOCKS;
        int[] sums = new int[4 * BLOCKS * BLOCKS];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int first = 4 * (y / block * BLOCKS + x / block);
                for (int channel = 0; channel < 4; channel++) {
                    sums[first + channel] += bytes[4 * (y * side + x) + channel] & 0xFF;
                }
            }
        }
        return Arrays.stream(sums).map(sum -> sum / (block * block)).toArray();
    }
}
