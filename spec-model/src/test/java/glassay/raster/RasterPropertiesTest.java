package glassay.raster;

import static glassay.state.StateTable.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import glassay.state.Attribute;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.ShadeModel;
import glassay.state.value.Box;
import glassay.state.value.EyeVector;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RasterPropertiesTest {
    private static final int SIZE = 32;
    private static final int LARGE = 256;
    private static final double[] HOSTILE = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0, -0.0, 3e38, -3e38, 1e-44, 1e9, -1e9, 1, -1
    };

    /** A jittered grid that overhangs the surface, under perspective, with either diagonal and either winding. */
    @Property(seed = "6", tries = 300)
    void sharedEdgesCoverEachSampleExactlyOnce(@ForAll long seed) {
        Random random = new Random(seed);
        int grid = 1 << random.nextInt(12);
        double[] positions = new double[4 * 36];
        for (int i = 0; i < 36; i++) {
            double w = random.nextBoolean() ? 1 : 1 + random.nextInt(7);
            int row = i / 6;
            positions[4 * i] = w * (10 * (i % 6) - 10 + (double) random.nextInt(4 * grid) / grid);
            positions[4 * i + 1] = w * (10 * row - 10 + (double) random.nextInt(4 * grid) / grid);
            positions[4 * i + 3] = w;
        }
        int[] indices = IntStream.range(0, 30)
                .filter(i -> i % 6 < 5)
                .flatMap(i -> random.nextBoolean()
                        ? IntStream.of(i, i + 1, i + 6, i + 1, i + 6, i + 7)
                        : IntStream.of(i, i + 7, i + 1, i + 7, i + 6, i))
                .toArray();
        Scene scene = new Scene(SIZE, Scene.FULL, 4 * random.nextInt(2)).counting();
        scene.array(Attribute.VERTEX, 4, positions).rasterizer.drawElements(PrimitiveMode.TRIANGLES, indices);

        assertThat(Arrays.stream(scene.stencils()).distinct()).containsExactly(1);
    }

    @Property(seed = "7", tries = 300)
    void aClipPlaneAndItsNegationCoverEachPixelOnce(@ForAll long seed) {
        Random random = new Random(seed);
        double a = random.nextGaussian();
        double b = random.nextGaussian();
        double d = -SIZE * (a * random.nextDouble() + b * random.nextDouble());
        Scene scene = new Scene(SIZE).counting();
        for (int sign = -1; sign <= 1; sign += 2) {
            scene.clipPlane(0, Scene.vector(sign * a, sign * b, sign, sign * d));
            scene.draw(PrimitiveMode.TRIANGLE_FAN, 3, -3, -5, 0.1, 40, -1, 0.9, 35, 37, 0.3, -2, 50, 0.5);
            assertThat(Arrays.stream(scene.stencils()).max().orElseThrow()).isLessThanOrEqualTo(1);
        }

        assertThat(Arrays.stream(scene.stencils()).distinct()).containsExactly(1);
    }

    @Property(seed = "8", tries = 300)
    void shiftingByWholePixelsChangesNothingElse(@ForAll long seed) {
        int dx = Math.floorMod(seed, 11);
        int dy = Math.floorMod(seed, 7) + 1;
        Scene still = randomScene(seed, 0, 0, false);
        Scene moved = randomScene(seed, dx, dy, false);

        for (Channel channel : List.of(Channel.RED, Channel.DEPTH, Channel.STENCIL)) {
            assertThat(window(moved, channel, new Box(dx, dy, SIZE - dx, SIZE - dy)))
                    .isEqualTo(window(still, channel, new Box(0, 0, SIZE - dx, SIZE - dy)));
        }
    }

    @Property(seed = "9", tries = 200)
    void theScissorHasNoSideEffect(@ForAll long seed) {
        Scene whole = randomScene(seed, 0, 0, false);
        Scene cut = randomScene(seed, 0, 0, true);

        for (Channel channel : List.of(Channel.RED, Channel.DEPTH, Channel.STENCIL)) {
            assertThat(window(cut, channel, cut.state.get(SCISSOR_BOX)))
                    .isEqualTo(window(whole, channel, cut.state.get(SCISSOR_BOX)));
        }
    }

    /** A large draw is shared by two cores, and moves long rows as blocks. Through narrow scissor boxes it does neither. */
    @Property(seed = "11", tries = 30)
    void aLargeDrawGivesTheSameBitsAsItsStrips(@ForAll long seed, @ForAll boolean plain) {
        Scene whole = largeScene(seed, plain, LARGE);
        Scene strips = largeScene(seed, plain, 15);
        for (Channel channel : List.of(Channel.RED, Channel.DEPTH, Channel.STENCIL)) {
            assertThat(Arrays.mismatch(
                            whole.buffer(channel).values(),
                            strips.buffer(channel).values()))
                    .as("the first difference in %s", channel)
                    .isEqualTo(-1);
        }
    }

    @Property(seed = "10", tries = 2000)
    void hostileNumbersNeverThrow(@ForAll long seed) {
        Random random = new Random(seed);
        int rarity = 2 + random.nextInt(20);
        BitDepths bits = BitDepths.of(channel -> random.nextInt(channel.isColor() ? 17 : 41));
        Scene scene = new Scene(8, bits, random.nextInt(9));
        RandomState state = new RandomState(
                scene,
                random,
                () -> random.nextInt(rarity) == 0 ? HOSTILE[random.nextInt(HOSTILE.length)] : random.nextDouble());
        state.shading(6);
        state.toggle(List.of(LIGHTING, RESCALE_NORMAL, TEX_GEN, DITHER, LIGHT_MODEL_TWO_SIDE));
        scene.state.light(0).set(LIGHT_ENABLED, true);
        scene.state.light(0).set(LIGHT_POSITION, new EyeVector(state.vector(), 0));
        scene.set(POINT_ATTENUATION, state.vector())
                .set(POINT_FADE_THRESHOLD, state.vector().x());
        scene.set(FOG_DENSITY, state.vector().x()).set(FOG_END, state.vector().x());
        if (random.nextBoolean()) {
            scene.matrix(MODELVIEW, random.nextInt(4) == 0 ? new double[16] : state.numbers(16));
            scene.clipPlane(0, state.vector());
        }
        if (random.nextInt(4) == 0) {
            int[] origins = {Integer.MIN_VALUE, -8000, 0, Integer.MAX_VALUE};
            scene.set(VIEWPORT, new Box(origins[random.nextInt(4)], origins[random.nextInt(4)], 16384, 16384));
        }
        Vec4 rectangle = state.vector();

        assertThatCode(() -> {
                    scene.draw(state.any(PrimitiveMode.class), 4, state.numbers(24));
                    scene.rasterizer.drawTexture(rectangle.x(), rectangle.y(), rectangle.z(), rectangle.w(), 3e38f);
                })
                .doesNotThrowAnyException();
    }

    /** Unclipped primitives in the lower left, with coordinates that stay exact when they are moved. */
    private static Scene randomScene(long seed, int dx, int dy, boolean scissor) {
        Random random = new Random(seed);
        Scene scene = new Scene(SIZE, Scene.FULL, 4 * random.nextInt(2));
        RandomState state = new RandomState(scene, random, random::nextDouble);
        state.shading(6);
        scene.set(SCISSOR_TEST, scissor).set(SCISSOR_BOX, new Box(9, 8, 5, 6));
        double[] positions = new double[24];
        for (int i = 0; i < positions.length; i += 4) {
            double w = 1 << random.nextInt(3);
            positions[i] = w * (dx + 3 + random.nextInt(16 * 1024) / 1024.0);
            positions[i + 1] = w * (dy + 3 + random.nextInt(16 * 1024) / 1024.0);
            positions[i + 2] = w * random.nextDouble();
            positions[i + 3] = w;
        }
        return scene.draw(state.any(PrimitiveMode.class), 4, positions);
    }

    /** Overlapping triangles, of which the first is small and the second covers the surface. */
    private static Scene largeScene(long seed, boolean plain, int stripWidth) {
        Random random = new Random(seed);
        Scene scene = new Scene(LARGE, Scene.FULL, 0);
        RandomState state = new RandomState(scene, random, random::nextDouble);
        if (plain) {
            scene.array(Attribute.COLOR, 4, state.numbers(48)).set(SHADE_MODEL, ShadeModel.FLAT);
        } else {
            state.shading(12);
        }
        double[] positions = state.numbers(36);
        for (int i = 0; i < positions.length; i++) {
            positions[i] *= i % 3 == 2 ? 1 : i < 9 ? 40 : LARGE;
        }
        System.arraycopy(new double[] {0, 0, 0.9, 2 * LARGE, 0, 0.9, 0, 2 * LARGE, 0.9}, 0, positions, 9, 9);
        scene.enable(SCISSOR_TEST);
        for (int left = 0; left < LARGE; left += stripWidth) {
            scene.set(SCISSOR_BOX, new Box(left, 0, stripWidth, LARGE)).draw(PrimitiveMode.TRIANGLES, 3, positions);
        }
        return scene;
    }

    private static int[] window(Scene scene, Channel channel, Box box) {
        int[] values = scene.buffer(channel).values();
        return IntStream.range(0, values.length)
                .filter(i -> i % SIZE >= box.x() && i % SIZE < box.x() + box.width())
                .filter(i -> i / SIZE % SIZE >= box.y() && i / SIZE % SIZE < box.y() + box.height())
                .map(i -> values[i])
                .toArray();
    }
}
