package glassay.raster.fragment;

import static glassay.state.StateTable.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.raster.Scene;
import glassay.state.Attribute;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.RenderTarget;
import glassay.state.token.BlendEquation;
import glassay.state.token.BlendFactor;
import glassay.state.token.Comparison;
import glassay.state.token.FogMode;
import glassay.state.token.LogicOp;
import glassay.state.token.PrimitiveMode;
import glassay.state.token.StencilAction;
import glassay.state.value.ColorMask;
import glassay.state.value.Vec4;
import glassay.state.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FragmentOperationsTest {
    private final Scene scene = new Scene(4);

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 6, 8})
    void unlitBytesKeepTheirLeadingBits(int bits) {
        Scene own = new Scene(1, BitDepths.color(bits, 8, 8, 8), 0).set(DITHER, false);
        for (int value = 0; value < 256; value++) {
            int[] pixel = own.color(value / 255.0, value / 255.0, 0, 1).fill(0).pixel(0, 0);

            assertThat(pixel)
                    .containsExactly(
                            (int) Math.round((value >> (8 - bits)) * 255.0 / ((1 << bits) - 1)), value, 0, 255);
        }
    }

    @Test
    void ditheringLeavesRepresentableColoursAloneEvenThroughBlending() {
        Scene own = new Scene(4, BitDepths.color(5, 6, 5, 0), 0);
        for (int level = 0; level < 64; level++) {
            own.set(BLEND, false).color(0, level / 63.0, 0, 1).fill(0);
            own.enable(BLEND).set(BLEND_DST_RGB, BlendFactor.DST_ALPHA).color(0, 0, 0, 0);

            assertThat(own.fill(0).plane(1)).containsOnly((int) Math.round(level * 255 / 63.0));
        }
    }

    @Test
    void coloursAreSampledAtCentresWithPerspectiveCorrectionAndDepthsWithout() {
        scene.array(Attribute.COLOR, 4, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1);
        assertThat(scene.fill(0).reds(2)).containsExactly(32, 96, 159, 223);

        scene.enable(DEPTH_TEST).clear(Vec4.ZERO);
        scene.draw(PrimitiveMode.TRIANGLE_STRIP, 4, 0, 0, 0, 1, 12, 0, 3, 3, 0, 4, 0, 1, 12, 12, 3, 3);
        // f / (3 - 2f) at f = 1/8, 3/8, 5/8 and 7/8.
        assertThat(Arrays.stream(scene.reds(2)).asDoubleStream().toArray())
                .containsExactly(new double[] {255 / 22.0, 42.5, 1275 / 14.0, 178.5}, within(0.52));
        assertThat(scene.plane(1)).containsOnly(255);
        assertThat(scene.depths()).startsWith(8192, 24576, 40959, 57343);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 0.5, 0.625", "LINEAR, 0.0625, 1", "EXP, 0.5, 0.22313", "EXP2, 0.5, 0.10540", "EXP2, 0, 1"})
    void fogMixesColourButNotAlpha(FogMode mode, double z, double factor) {
        scene.enable(FOG).set(FOG_MODE, mode).set(FOG_COLOR, Scene.vector(0, 1, 0, 0));
        scene.set(FOG_DENSITY, 3f).set(FOG_START, 0.125f).set(FOG_END, 1.125f);

        assertThat(scene.color(1, 0, 0, 1).fill(z).pixel(1, 1))
                .containsExactly((int) Math.round(255 * factor), (int) Math.round(255 - 255 * factor), 0, 255);
    }

    @ParameterizedTest
    @CsvSource({
        "NEVER, 000", "LESS, 100", "EQUAL, 010", "LEQUAL, 110",
        "GREATER, 001", "NOTEQUAL, 101", "GEQUAL, 011", "ALWAYS, 111"
    })
    void testsCompareTheIncomingValueFirst(Comparison function, String passes) {
        for (int i = 0; i < 3; i++) {
            int expected = passes.charAt(i) == '1' ? 255 : 0;
            Scene alpha =
                    new Scene(1).enable(ALPHA_TEST).set(ALPHA_FUNC, function).set(ALPHA_REF, 0.5f);
            Scene depth = new Scene(1, new BitDepths(8, 8, 8, 8, 32, 0), 0).enable(DEPTH_TEST);
            depth.set(DEPTH_FUNC, function).set(CLEAR_DEPTH, 0.5f).clear(Vec4.ZERO);
            Scene stencil = new Scene(1).enable(STENCIL_TEST).set(STENCIL_FUNC, function);
            stencil.set(CLEAR_STENCIL, 0x15).set(STENCIL_VALUE_MASK, 0x0F).clear(Vec4.ZERO);

            assertThat(alpha.color(1, 1, 1, (i + 1) / 4.0).fill(0).reds(0)).containsExactly(expected);
            assertThat(depth.fill((i + 1) / 4.0).reds(0)).containsExactly(expected);
            assertThat(stencil.set(STENCIL_REF, 0x84 + i).fill(0).reds(0)).containsExactly(expected);
        }
    }

    @Test
    void theAlphaTestComesBeforeStencilAndDepthWrites() {
        scene.counting().enable(DEPTH_TEST).enable(ALPHA_TEST).clear(Vec4.ZERO);
        scene.set(ALPHA_FUNC, Comparison.GREATER).set(ALPHA_REF, 0.5f);
        scene.array(Attribute.COLOR, 4, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1)
                .fill(0);

        assertThat(scene.counts()).isEqualTo("..11 ..11 ..11 ..11");
        assertThat(scene.depths()).startsWith(65535, 65535, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "KEEP, 9, 9",
        "ZERO, 9, 0",
        "REPLACE, 9, 15",
        "INVERT, 9, 6",
        "INCR, 9, 10",
        "INCR, 15, 15",
        "DECR, 9, 8",
        "DECR, 0, 0",
        "INCR_WRAP, 15, 0",
        "DECR_WRAP, 0, 15"
    })
    void stencilActionsWorkInEachSlotAtTheBuffersDepth(StencilAction action, int before, int after) {
        for (Variable<StencilAction> slot : List.of(STENCIL_FAIL, STENCIL_DEPTH_FAIL, STENCIL_DEPTH_PASS)) {
            Scene own = new Scene(1, new BitDepths(8, 8, 8, 8, 16, 4), 0).enable(STENCIL_TEST);
            own.enable(DEPTH_TEST)
                    .set(CLEAR_STENCIL, before)
                    .set(STENCIL_REF, 16)
                    .clear(Vec4.ZERO);
            own.set(STENCIL_FUNC, slot.equals(STENCIL_FAIL) ? Comparison.NEVER : Comparison.ALWAYS);
            own.set(DEPTH_FUNC, slot.equals(STENCIL_DEPTH_FAIL) ? Comparison.NEVER : Comparison.ALWAYS);

            assertThat(own.set(slot, action).fill(0).stencils()).containsExactly(after);
        }
    }

    @Test
    void writeMasksProtectEachBuffer() {
        scene.enable(DEPTH_TEST).enable(STENCIL_TEST).clear(Vec4.ZERO).set(STENCIL_DEPTH_PASS, StencilAction.INVERT);
        scene.set(COLOR_MASK, new ColorMask(false, true, false, true)).set(DEPTH_MASK, false);

        assertThat(scene.set(STENCIL_WRITE_MASK, 0x5A).fill(0).pixel(0, 0)).containsExactly(0, 255, 0, 255);
        assertThat(scene.depths()).containsOnly(65535);
        assertThat(scene.stencils()).containsOnly(0x5A);
    }

    @Test
    void testsWithoutTheirBuffersPass() {
        Scene own = new Scene(1, BitDepths.color(8, 8, 8, 0), 0).enable(DEPTH_TEST);
        own.enable(STENCIL_TEST).set(DEPTH_FUNC, Comparison.NEVER).set(STENCIL_FUNC, Comparison.NEVER);

        assertThat(own.fill(0).reds(0)).containsExactly(255);
    }

    @Test
    void depthIsWrittenWithoutAColourBuffer() {
        RenderTarget depthOnly =
                new RenderTarget(4, 4, Optional.empty(), Optional.of(scene.buffer(Channel.DEPTH)), Optional.empty());
        scene.state.setSurfaces(depthOnly, depthOnly);

        assertThat(scene.enable(DEPTH_TEST)
                        .enable(BLEND)
                        .clear(Vec4.ONE)
                        .fill(0.25)
                        .depths())
                .containsOnly(16384);
    }

    @Test
    void polygonOffsetAddsTheSlopeAndTheUnitsAndThenClamps() {
        scene.enable(DEPTH_TEST).set(DEPTH_FUNC, Comparison.ALWAYS).enable(POLYGON_OFFSET_FILL);
        scene.set(POLYGON_OFFSET_FACTOR, 1f).set(POLYGON_OFFSET_UNITS, -10f);
        scene.draw(PrimitiveMode.TRIANGLE_STRIP, 3, 0, 0, 0, 4, 0, 1, 0, 4, 0, 4, 4, 1);

        assertThat(scene.depths()).startsWith(24566, 40949, 57333, 65535);
    }

    @Property(seed = "12", tries = 500)
    void blendingFollowsTable41(
            @ForAll BlendFactor sourceRgb,
            @ForAll BlendFactor destinationRgb,
            @ForAll BlendEquation equationRgb,
            @ForAll long seed) {
        Random random = new Random(seed);
        BlendFactor[] factors = {
            sourceRgb,
            destinationRgb,
            BlendFactor.values()[random.nextInt(11)],
            BlendFactor.values()[random.nextInt(10)]
        };
        BlendEquation equationAlpha = BlendEquation.values()[random.nextInt(3)];
        double[] s =
                random.ints(4, -20, 276).mapToDouble(c -> Vec4.clamp(c / 255f)).toArray();
        double[] d =
                random.ints(4, -20, 276).mapToDouble(c -> Vec4.clamp(c / 255f)).toArray();
        Scene own = new Scene(1).clear(Scene.vector(d[0], d[1], d[2], d[3])).enable(BLEND);
        own.set(BLEND_SRC_RGB, factors[0]).set(BLEND_DST_RGB, factors[1]).set(BLEND_EQUATION_RGB, equationRgb);
        own.set(BLEND_SRC_ALPHA, factors[2]).set(BLEND_DST_ALPHA, factors[3]).set(BLEND_EQUATION_ALPHA, equationAlpha);
        int[] pixel = own.color(s[0], s[1], s[2], s[3]).fill(0).pixel(0, 0);

        for (int c = 0; c < 4; c++) {
            double source = s[c] * weight(factors[c == 3 ? 2 : 0], s, d, c);
            double destination = d[c] * weight(factors[c == 3 ? 3 : 1], s, d, c);
            double exact = switch (c == 3 ? equationAlpha : equationRgb) {
                case ADD -> source + destination;
                case SUBTRACT -> source - destination;
                case REVERSE_SUBTRACT -> destination - source;
            };
            assertThat((double) pixel[c]).isCloseTo(255 * Math.max(0, Math.min(1, exact)), within(0.53));
        }
    }

    private static double weight(BlendFactor factor, double[] s, double[] d, int c) {
        double[] color = factor.name().contains("SRC") ? s : d;
        double plain = color[factor.name().endsWith("ALPHA") ? 3 : c];
        return switch (factor) {
            case ZERO -> 0;
            case ONE -> 1;
            case SRC_ALPHA_SATURATE -> c == 3 ? 1 : Math.min(s[3], 1 - d[3]);
            default -> factor.name().startsWith("ONE_MINUS") ? 1 - plain : plain;
        };
    }

    @Test
    void overlappingPrimitivesOfOneDrawBlendInTurn() {
        scene.enable(BLEND).set(BLEND_DST_RGB, BlendFactor.ONE).color(0.2, 0, 0, 1);

        assertThat(scene.draw(PrimitiveMode.POINTS, 2, 1, 1, 1, 1, 1, 1).reds(1))
                .containsExactly(0, 153, 0, 0);
    }

    /** The source is 1100 and the destination 1010, in a buffer of four bits. */
    @ParameterizedTest
    @CsvSource({
        "CLEAR, 0000", "AND, 1000", "AND_REVERSE, 0100", "COPY, 1100", "AND_INVERTED, 0010", "NOOP, 1010",
        "XOR, 0110", "OR, 1110", "NOR, 0001", "EQUIV, 1001", "INVERT, 0101", "OR_REVERSE, 1101",
        "COPY_INVERTED, 0011", "OR_INVERTED, 1011", "NAND, 0111", "SET, 1111"
    })
    void logicalOperationsReplaceBlending(LogicOp op, String bits) {
        Scene own = new Scene(1, BitDepths.color(4, 4, 4, 4), 0).clear(Scene.vector(10 / 15.0, 0, 0, 0));
        own.enable(BLEND).set(BLEND_SRC_RGB, BlendFactor.ZERO).enable(COLOR_LOGIC_OP);

        assertThat(own.set(LOGIC_OP, op).color(12 / 15.0, 0, 0, 0).fill(0).reds(0))
                .containsExactly(17 * Integer.parseInt(bits, 2));
    }
}
