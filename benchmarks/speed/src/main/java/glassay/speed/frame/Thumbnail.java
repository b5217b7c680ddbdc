package glassay.speed.frame;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import glassay.api.TokenNames;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** The mean of each component over each of 8 x 8 blocks of a frame. It shows whether a scene was really drawn. */
record Thumbnail(byte[] means) {
    private static final int BLOCKS = 8;

    /** Clears every buffer to zero, draws, and reads the result. */
    static Thumbnail of(Gles gl, int side, Runnable frame) {
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        frame.run();
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * side * side);
        gl.glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        int error = gl.glGetError();
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("The scene gave " + TokenNames.name(error) + ".");
        }
        int block = side / BLOCKS;
        int[] sums = new int[4 * BLOCKS * BLOCKS];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int first = 4 * (y / block * BLOCKS + x / block);
                for (int channel = 0; channel < 4; channel++) {
                    sums[first + channel] += pixels.get() & 0xFF;
                }
            }
        }
        byte[] means = new byte[sums.length];
        for (int i = 0; i < sums.length; i++) {
            means[i] = (byte) (sums[i] / (block * block));
        }
        return new Thumbnail(means);
    }

    /** The largest difference of a mean from another frame's, in 8-bit steps. */
    int distance(Thumbnail other) {
        return IntStream.range(0, means.length)
                .map(i -> Math.abs((means[i] & 0xFF) - (other.means[i] & 0xFF)))
                .max()
                .orElseThrow();
    }

    /** The largest mean of red, green or blue. A target without alpha reads as opaque even if nothing is drawn. */
    int brightness() {
        return IntStream.range(0, means.length)
                .filter(i -> i % 4 < 3)
                .map(i -> means[i] & 0xFF)
                .max()
                .orElseThrow();
    }
}
