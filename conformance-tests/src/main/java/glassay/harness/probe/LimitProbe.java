package glassay.harness.probe;

import static glassay.api.Gles.*;

import glassay.script.recording.Recording;
import glassay.state.Limit;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Finds a limit by using the feature, where no query gives it. A guess would accuse legal calls, or leave cases out. */
final class LimitProbe {
    private static final int DEEPEST_STACK = 4096;
    private static final int MOST_LEVELS = 17;

    /** Their tokens lie in a row, and the next token means something else. */
    private static final int MOST_TOKENS = 32;

    private final CallProbe probe;

    LimitProbe(CallProbe probe) {
        this.probe = probe;
    }

    /** The limit's values. It is empty if the implementation refuses everything or nothing, which shows no limit. */
    Optional<List<Float>> find(Limit limit) {
        return switch (limit) {
            case MAX_LIGHTS -> count(MOST_TOKENS, (gl, n) -> gl.glLightf(GL_LIGHT0 + n - 1, GL_SPOT_EXPONENT, 0));
            case MAX_CLIP_PLANES -> count(MOST_TOKENS, (gl, n) -> gl.glEnable(GL_CLIP_PLANE0 + n - 1));
            case MAX_TEXTURE_UNITS -> count(MOST_TOKENS + 1, (gl, n) -> gl.glActiveTexture(GL_TEXTURE0 + n - 1));
            case MAX_MODELVIEW_STACK_DEPTH -> depth(GL_MODELVIEW);
            case MAX_PROJECTION_STACK_DEPTH -> depth(GL_PROJECTION);
            case MAX_TEXTURE_STACK_DEPTH -> depth(GL_TEXTURE);
            case MAX_TEXTURE_SIZE -> size((gl, levels) -> upload(gl, GL_TEXTURE_2D, 0, 1 << (levels - 1)));
            // A face is square, so the last level stands in for a size that would take too much memory.
            case MAX_CUBE_MAP_TEXTURE_SIZE ->
                size((gl, levels) -> upload(gl, GL_TEXTURE_CUBE_MAP_POSITIVE_X, levels - 1, 1));
            case MAX_RENDERBUFFER_SIZE ->
                count(1 << (MOST_LEVELS - 1), (gl, n) -> {
                    gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
                    gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, n, 1);
                });
            case MAX_COLOR_ATTACHMENTS ->
                count(MOST_TOKENS / 2 + 1, (gl, n) -> {
                    gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
                    gl.glFramebufferRenderbufferOES(
                            GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES + n - 1, GL_RENDERBUFFER_OES, 0);
                });
            case MAX_PALETTE_MATRICES -> count(DEEPEST_STACK, (gl, n) -> gl.glCurrentPaletteMatrixOES(n - 1));
            case MAX_VERTEX_UNITS ->
                count(
                        MOST_TOKENS,
                        (gl, n) -> gl.glWeightPointerOES(n, GL_FLOAT, 0, ByteBuffer.allocateDirect(n * Float.BYTES)));
            case MAX_VIEWPORT_DIMS -> viewport();
            case ALIASED_POINT_SIZE_RANGE -> width(GL_POINTS, gl -> gl.glDisable(GL_POINT_SMOOTH));
            case SMOOTH_POINT_SIZE_RANGE -> width(GL_POINTS, gl -> gl.glEnable(GL_POINT_SMOOTH));
            case ALIASED_LINE_WIDTH_RANGE -> width(GL_LINES, gl -> gl.glDisable(GL_LINE_SMOOTH));
            case SMOOTH_LINE_WIDTH_RANGE -> width(GL_LINES, gl -> gl.glEnable(GL_LINE_SMOOTH));
            // The least values of these forbid nothing and leave nothing out.
            case SUBPIXEL_BITS, NUM_COMPRESSED_TEXTURE_FORMATS -> Optional.of(List.of((float) limit.minimum()));
        };
    }

    /** The largest number that is accepted, if one that lies beyond any real limit is not. */
    private Optional<List<Float>> count(int beyond, ObjIntConsumer<Recording> use) {
        IntPredicate accepted = n -> probe.accepts(gl -> use.accept(gl, n));
        if (!accepted.test(1) || accepted.test(beyond)) {
            return Optional.empty();
        }
        int low = 1;
        for (int high = beyond; high - low > 1; ) {
            int middle = (low + high) / 2;
            if (accepted.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Optional.of(List.of((float) low));
    }

    private Optional<List<Float>> depth(int mode) {
        return count(DEEPEST_STACK, (gl, n) -> {
            gl.glMatrixMode(mode);
            IntStream.range(1, n).forEach(unused -> gl.glPushMatrix());
        });
    }

    private Optional<List<Float>> size(ObjIntConsumer<Recording> useLevels) {
        return count(MOST_LEVELS, useLevels)
                .map(levels -> List.of(Math.scalb(1f, levels.get(0).intValue() - 1)));
    }

    private static void upload(Recording gl, int target, int level, int width) {
        gl.glTexImage2D(
                target,
                level,
                GL_RGBA,
                width,
                1,
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                ByteBuffer.allocateDirect(width * Integer.BYTES));
    }

    private Optional<List<Float>> viewport() {
        int beyond = 1 << 24;
        return probe.result(gl -> {
                    gl.glViewport(0, 0, beyond, beyond);
                    gl.glGetIntegerv(GL_VIEWPORT, new int[4], 0);
                })
                .map(ByteBuffer::asIntBuffer)
                .map(box -> List.of((float) box.get(2), (float) box.get(3)))
                .filter(sides -> sides.stream().allMatch(side -> side > 0 && side < beyond));
    }

    /** Draws a point or an upright line that is nearly as wide as the surface, and counts its pixels in the middle row. */
    private Optional<List<Float>> width(int mode, Consumer<Recording> smoothing) {
        SurfaceFormat surface = probe.surface();
        int asked = surface.width() - 4;
        byte[] vertices = mode == GL_POINTS ? new byte[] {0, 0} : new byte[] {0, -1, 0, 1};
        return probe.result(gl -> {
                    gl.glClear(GL_COLOR_BUFFER_BIT);
                    smoothing.accept(gl);
                    gl.glEnable(GL_BLEND);
                    gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
                    gl.glPointSize(asked);
                    gl.glLineWidth(asked);
                    gl.glEnableClientState(GL_VERTEX_ARRAY);
                    gl.glVertexPointer(
                            2,
                            GL_BYTE,
                            0,
                            ByteBuffer.allocateDirect(vertices.length)
                                    .put(vertices)
                                    .flip());
                    gl.glDrawArrays(mode, 0, vertices.length / 2);
                    gl.glReadPixels(
                            0,
                            surface.height() / 2,
                            surface.width(),
                            1,
                            GL_RGBA,
                            GL_UNSIGNED_BYTE,
                            ByteBuffer.allocateDirect(surface.width() * Integer.BYTES));
                })
                .map(row -> IntStream.range(0, surface.width())
                                .map(x -> Byte.toUnsignedInt(row.get(x * Integer.BYTES)))
                                .sum()
                        / 255f)
                .map(Math::round)
                .filter(drawn -> drawn > 0 && drawn < asked - 1)
                .map(drawn -> List.of(1f, (float) drawn));
    }
}
