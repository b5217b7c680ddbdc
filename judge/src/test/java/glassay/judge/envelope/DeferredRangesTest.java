package glassay.judge.envelope;

import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_CLAMP_TO_EDGE;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_FLAT;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_DENSITY;
import static javax.microedition.khronos.opengles.GL10.GL_REPEAT;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.judge.envelope.image.PendingWrite;
import glassay.judge.envelope.image.PendingWrites;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderTarget;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Ranges that are found late, and for some pixels only, are those that would have been found at once. */
class DeferredRangesTest {
    private static final int SIZE = 16;
    private static final Bounds WHOLE = new Bounds(0, 0, SIZE, SIZE);

    private static final String TEXTURE_AND_FRAMEBUFFER = """
            glBindTexture(GL_TEXTURE_2D, 1)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR)
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 16, 16, 0)
            glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1)
            glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1, 0)
            glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES)
            glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0)
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
            glStencilFunc(GL_GREATER, 3, -1)
            glStencilOp(GL_KEEP, GL_INCR, GL_INCR)
            glScissor(3, 2, 9, 11)
            glEnableClientState(GL_COLOR_ARRAY)
            glEnableClientState(GL_TEXTURE_COORD_ARRAY)
            """;

    private static final int[] CAPABILITIES = {
        GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_TEXTURE_2D, GL_FOG, GL_DITHER
    };

    private static EnvelopeRenderer renderer() {
        EnvelopeRenderer renderer = EnvelopeRenderer.of(SIZE, EnvelopeRenderer.RGBA8888, 0);
        renderer.clear(0.5f, 1);
        return renderer.run(TEXTURE_AND_FRAMEBUFFER);
    }

    @Property(seed = "1", tries = 100)
    void anyPixelsAtAnyTimeHaveTheLimitsOfAnEagerEnvelope(@ForAll long seed) {
        Random random = new Random(seed);
        EnvelopeRenderer eager = renderer();
        EnvelopeRenderer deferred = renderer();
        for (int step = 0; step < 80; step++) {
            long command = random.nextLong();
            issue(eager, new Random(command));
            eager.pending.finish();
            issue(deferred, new Random(command));
            // Inner ranges leave no trace.
            deferred.doubtful(new int[SIZE * SIZE]);
            for (int reads = random.nextInt(8) == 0 ? random.nextInt(6) : 0; reads > 0; reads--) {
                BitSet wanted = new BitSet();
                random.ints(random.nextInt(100), 0, SIZE * SIZE).forEach(wanted::set);
                PixelLimits expected = eager.limits(WHOLE, wanted);
                PixelLimits found = deferred.limits(WHOLE, wanted);
                assertThat(wanted.stream()
                                .filter(i ->
                                        found.low()[i] != expected.low()[i] || found.high()[i] != expected.high()[i]))
                        .isEmpty();
            }
        }
        Readout last = deferred.read();
        assertThat(last.low()).isEqualTo(eager.read().low());
        assertThat(last.high()).isEqualTo(eager.read().high());
        assertThat(last.largestExcess())
                .as("how far the reference lies outside")
                .isZero();
    }

    private static void issue(EnvelopeRenderer renderer, Random random) {
        Gles gl = renderer.gl;
        switch (random.nextInt(24)) {
            case 0, 1, 2, 3 -> gl.glEnable(CAPABILITIES[random.nextInt(CAPABILITIES.length)]);
            case 4, 5, 6 -> gl.glDisable(CAPABILITIES[random.nextInt(CAPABILITIES.length)]);
            case 7, 8, 9 -> {
                gl.glClearColor(random.nextFloat(), 0, 1, 1);
                gl.glClear(random.nextInt() & (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT));
            }
            case 10 -> {
                gl.glColorMask(true, random.nextBoolean(), true, true);
                gl.glDepthMask(random.nextBoolean());
                gl.glStencilMask(random.nextBoolean() ? -1 : 1);
                gl.glFogf(GL_FOG_DENSITY, random.nextFloat(0.1f));
                gl.glDepthRangef(0, random.nextFloat());
                gl.glTexParameteri(
                        GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, random.nextBoolean() ? GL_REPEAT : GL_CLAMP_TO_EDGE);
            }
            case 11 -> gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, random.nextInt(3) / 2);
            case 12 -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, 8, 8);
            case 13 -> {
                IntBuffer texels = IntBuffer.wrap(random.ints(SIZE * SIZE).toArray());
                if (random.nextBoolean()) {
                    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIZE, SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
                } else {
                    gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SIZE, 8, GL_RGBA, GL_UNSIGNED_BYTE, texels);
                }
            }
            case 14 -> EnvelopeRenderer.queryBits(gl);
            case 15 ->
                renderer.clientState()
                        .drawTarget()
                        .buffer(random.nextBoolean() ? Channel.RED : Channel.DEPTH)
                        .ifPresent(renderer.shared::forget);
            default -> {
                gl.glColorPointer(4, GL_FLOAT, 0, EnvelopeRenderer.floats(numbers(random, 4 * 6, 1)));
                gl.glTexCoordPointer(2, GL_FLOAT, 0, EnvelopeRenderer.floats(numbers(random, 2 * 6, 2)));
                gl.glShadeModel(random.nextBoolean() ? GL_FLAT : GL_SMOOTH);
                int mode = random.nextBoolean() ? GL_TRIANGLE_STRIP : random.nextInt(7);
                EnvelopeRenderer.draw(gl, mode, 3, numbers(random, 3 * 6, SIZE + 2));
            }
        }
    }

    private static float[] numbers(Random random, int count, float most) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = random.nextFloat(most);
        }
        return numbers;
    }

    private static final class CountedWrites {
        final RenderTarget target = RenderTarget.of(SurfaceFormat.DEFAULT);
        final Image color = target.color().orElseThrow();
        final Image depth = target.depth().orElseThrow();
        final PendingWrites pending = new PendingWrites();
        int draws;

        void draw(Image... buffers) {
            pending.add(
                    target,
                    List.of(new PendingWrite(List.of(buffers), false, List.of(), 100, (pixels, extent) -> draws++)));
        }

        void clear(Image buffer) {
            pending.add(target, List.of(new PendingWrite(List.of(buffer), true, List.of(), 0, (pixels, extent) -> {})));
        }
    }

    @Test
    void aDrawIsDroppedOnceAllItsBuffersAreCleared() {
        CountedWrites writes = new CountedWrites();
        writes.draw(writes.color, writes.depth);
        writes.clear(writes.color);
        writes.clear(writes.depth);
        writes.pending.finish();
        assertThat(writes.draws).isZero();

        writes.draw(writes.color, writes.depth);
        writes.clear(writes.color);
        writes.pending.finish();
        assertThat(writes.draws).isOne();
    }

    @Test
    void drawsThatNothingClearsDoNotPileUp() {
        CountedWrites writes = new CountedWrites();
        for (int draw = 1; draw <= 10_000; draw++) {
            writes.draw(writes.color);
            assertThat(draw - writes.draws).isLessThan(500);
        }
    }

    @Test
    void theRangesOfATextureGoWithIt() {
        EnvelopeRenderer renderer = renderer().run("glEnable(GL_TEXTURE_2D)");
        for (int frame = 0; frame < 100; frame++) {
            EnvelopeRenderer.texels(renderer.gl, GL_TEXTURE_2D, 0, 1, frame);
            renderer.clear(0, 1);
            renderer.gl.glDrawTexiOES(0, 0, 0, 4, 4);
        }
        for (int tries = 0; tries < 100 && renderer.shared.ranges.size() > 10; tries++) {
            System.gc();
        }
        assertThat(renderer.shared.ranges).hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void theReferenceIsNoProofOnceAnImageIsKnownToHaveOtherBits() {
        ContextState state =
                new ContextState(DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT));
        Envelope envelope = new Envelope(state, (image, channel) -> Optional.empty());
        PixelFormat format = PixelFormat.RGBA_8888;
        Image image = new Image(new Image.Layout(format, 2, 2, 0), format.nominalBits(), 1);

        envelope.adopt(image, Channel.RED, 8);
        assertThat(envelope.isWithinItsLimits()).isTrue();
        envelope.adopt(image, Channel.GREEN, 6);
        envelope.adopt(image, Channel.BLUE, 8);
        assertThat(envelope.isWithinItsLimits()).isFalse();
    }

    @Test
    void theReferenceIsNoProofWhereTheImplementationIsFiner() {
        DeviceCapabilities usual = DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT);
        Map<Limit, List<Float>> limits = new EnumMap<>(usual.limits());
        limits.put(Limit.SUBPIXEL_BITS, List.of(12f));
        // The reference snaps the right edge onto the centre, and leaves out a pixel that 12 bits must cover.
        EnvelopeRenderer finer = new EnvelopeRenderer(
                usual.with(limits, new SurfaceFormat(4, 1, usual.surface().bits(), 0)));
        finer.clear(0, 1);
        float edge = 2.5018f / 2 - 1;
        EnvelopeRenderer.draw(finer.gl, GL_TRIANGLES, 2, edge, -1, edge, 1, -1, 0);
        Picture row = finer.picture(new Box(0, 0, 4, 1));
        assertThat(row.admits(row.preferred())).isFalse();
    }
}
