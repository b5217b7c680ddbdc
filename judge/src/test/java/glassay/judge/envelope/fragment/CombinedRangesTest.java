package glassay.judge.envelope.fragment;

import static glassay.judge.envelope.Ends.STEP;
import static glassay.judge.envelope.Ends.assertEnds;
import static glassay.judge.envelope.Ends.hull;
import static glassay.judge.envelope.Ends.randomRange;
import static glassay.judge.envelope.Ends.range;
import static glassay.judge.envelope.Ends.ranges;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL11.GL_RGB_SCALE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.envelope.EnvelopeRenderer;
import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.state.token.BlendFactor;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Combiners and blending on random ranges, against their formulas at the ends of those ranges. */
class CombinedRangesTest {
    private final EnvelopeRenderer renderer = EnvelopeRenderer.of(4, EnvelopeRenderer.RGBA8888, 0);
    private final Random random = new Random(1);

    private Ranges[] color(double least, double most) {
        return Stream.generate(() -> ranges(randomRange(random, least, most)))
                .limit(4)
                .toArray(Ranges[]::new);
    }

    private Ranges[] combine(Ranges[] primary, Ranges[] texture) {
        CombinerRanges combiners = new CombinerRanges(
                ActiveUnit.all(renderer.clientState()), primary, List.<Ranges[]>of(texture), new ScratchBuffers());
        combiners.combine(1);
        return combiners.result();
    }

    private void enable(String format, String mode) {
        renderer.run("""
    glTexImage2D(GL_TEXTURE_2D, 0, GL_%1$s, 1, 1, 0, GL_%1$s, GL_UNSIGNED_BYTE, direct(new byte[4]))
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {0.25f, 0.25f, 0.25f, 0.25f}, 0)
    """, format).texture(GL_NEAREST, GL_NEAREST);
        renderer.run("glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_%s)", mode);
    }

    /** ES 1.1 table 3.17. The arguments are the texture, one minus the primary colour, and the constant's alpha. */
    @ParameterizedTest
    @ValueSource(strings = {"REPLACE", "MODULATE", "ADD", "ADD_SIGNED", "SUBTRACT", "INTERPOLATE", "DOT3_RGB"})
    void aCombinerMayBeAStepOffBeforeItsScale(String function) {
        enable("RGBA", "COMBINE");
        renderer.run(
                "glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_%s); glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND1_RGB, GL_ONE_MINUS_SRC_COLOR)",
                function);
        for (int round = 0; round < 30; round++) {
            int scale = 1 << round % 3;
            renderer.gl.glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, scale);
            Ranges[] primary = color(0.3, 0.95);
            Ranges[] texture = color(0.05, 0.7);
            Range a = texture[1].get(0);
            Range b = primary[1].get(0).complement();
            Range expected = switch (function) {
                case "REPLACE" -> a.loosen(scale == 1 ? 0 : STEP);
                case "MODULATE" -> hull((x, y) -> x * y, a, b).loosen(STEP);
                case "ADD" -> hull(Double::sum, a, b).loosen(STEP);
                case "ADD_SIGNED" -> hull((x, y) -> x + y - 0.5, a, b).widen(STEP);
                case "SUBTRACT" -> hull((x, y) -> x - y, a, b).loosen(STEP);
                case "INTERPOLATE" ->
                    hull(DoubleStream.of(0.25 - STEP, 0.25 + STEP)
                                    .flatMap(w -> DoubleStream.of(
                                            a.low * w + b.low * (1 - w), a.high * w + b.high * (1 - w))))
                            .loosen(STEP);
                default ->
                    IntStream.range(0, 3)
                            .mapToObj(i ->
                                    hull((x, y) -> 4 * (x - 0.5) * (0.5 - y), texture[i].get(0), primary[i].get(0)))
                            .reduce(Range::plus)
                            .orElseThrow()
                            .widen(4 * STEP);
            };
            assertEnds(
                    combine(primary, texture)[1].get(0), expected.scale(scale).clamp());
        }
    }

    @Test
    void aCombinerReadsThePrimaryColourAndTheOneBeforeIt() {
        enable("RGBA", "COMBINE");
        Ranges[] primary = color(0.1, 0.2);
        for (String source : List.of("GL_PRIMARY_COLOR", "GL_PREVIOUS")) {
            renderer.run(
                    "glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_REPLACE); glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, %s)",
                    source);
            assertEnds(combine(primary, color(0.7, 0.8))[2].get(0), primary[2].get(0));
        }
    }

    @Test
    void alphaIsBlendedByItsOwnFactorsAndEquation() {
        renderer.run(
                "glBlendFuncSeparate(GL_ZERO, GL_ONE, GL_ONE, GL_DST_ALPHA); glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_SUBTRACT)");
        Ranges[] result = new BlendRanges(renderer.clientState(), renderer.contents.imageBits, new ScratchBuffers())
                .apply(
                        Stream.generate(() -> ranges(range(1, 1))).limit(4).toArray(Ranges[]::new),
                        Stream.generate(() -> ranges(range(0.5, 0.5))).limit(4).toArray(Ranges[]::new),
                        Extent.WHOLE);
        assertEnds(result[0].get(0), range(0.5, 0.5).widen(STEP / 2));
        assertEnds(result[3].get(0), range(0.75, 0.75).widen(STEP / 2));
    }

    @Test
    void multiplyingByOneIsExact() {
        enable("RGBA", "MODULATE");
        Ranges[] white = Stream.generate(() -> ranges(range(1, 1))).limit(4).toArray(Ranges[]::new);
        Ranges[] other = color(0.1, 0.9);
        assertEnds(combine(white, other)[0].get(0), other[0].get(0));
        assertEnds(combine(other, white)[3].get(0), other[3].get(0));
    }

    @Test
    void aDecalWithoutColourIsAnything() {
        enable("LUMINANCE", "DECAL");
        assertThat(combine(color(0.4, 0.5), color(0.4, 0.5)))
                .allSatisfy(component -> assertEnds(component.get(0), 0, 1));
    }

    @Test
    void aUnitThatIsOffMayDisableACombinerThatIgnoresIt() {
        enable("RGBA", "COMBINE");
        Ranges[] primary = color(0.1, 0.2);
        Ranges[] texture = color(0.7, 0.8);
        renderer.run(
                "glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_REPLACE); glTexEnvi(GL_TEXTURE_ENV, GL_SRC2_RGB, GL_TEXTURE0)");
        assertEnds(combine(primary, texture)[0].get(0), texture[0].get(0));
        renderer.run("glTexEnvi(GL_TEXTURE_ENV, GL_SRC2_RGB, GL_TEXTURE1)");
        assertEnds(combine(primary, texture)[0].get(0), primary[0].low[0], texture[0].high[0]);
    }

    /** ES 1.1 table 4.1. Both factors see the same end of the source's alpha. */
    @ParameterizedTest
    @CsvSource({"GL_FUNC_ADD, 1, 1", "GL_FUNC_SUBTRACT, 1, -1", "GL_FUNC_REVERSE_SUBTRACT, -1, 1"})
    void blendingMayBeHalfAStepOff(String equation, int sourceSign, int destinationSign) {
        List<String> common =
                List.of("ZERO", "ONE", "SRC_ALPHA", "ONE_MINUS_SRC_ALPHA", "DST_ALPHA", "ONE_MINUS_DST_ALPHA");
        renderer.run("glBlendEquation(%s)", equation);
        for (String from : Stream.concat(
                        common.stream(), Stream.of("DST_COLOR", "ONE_MINUS_DST_COLOR", "SRC_ALPHA_SATURATE"))
                .toList()) {
            for (String to : Stream.concat(common.stream(), Stream.of("SRC_COLOR", "ONE_MINUS_SRC_COLOR"))
                    .toList()) {
                renderer.gl.glBlendFunc(
                        BlendFactor.valueOf(from).code(),
                        BlendFactor.valueOf(to).code());
                BlendRanges blend =
                        new BlendRanges(renderer.clientState(), renderer.contents.imageBits, new ScratchBuffers());
                blend.apply(color(0, 1), color(0, 1), Extent.WHOLE);
                Ranges[] given = color(0, 1);
                Ranges[] source = Stream.of(given)
                        .map(each -> new ComponentBits(8, true).convert(ranges(each.get(0))))
                        .toArray(Ranges[]::new);
                Ranges[] held = color(0, 1);
                Ranges[] result = blend.apply(given, held, Extent.WHOLE);
                for (int channel = 0; channel < 4; channel++) {
                    Range expected = new Range().empty();
                    for (double alpha : new double[] {source[3].low[0], source[3].high[0]}) {
                        expected.include(hull(
                                        (x, f) -> sourceSign * x * f,
                                        source[channel].get(0),
                                        factor(from, channel, alpha, source, held))
                                .plus(hull(
                                        (x, f) -> destinationSign * x * f,
                                        held[channel].get(0),
                                        factor(to, channel, alpha, source, held))));
                    }
                    assertEnds(result[channel].get(0), expected.loosen(STEP / 2));
                }
            }
        }
    }

    private static Range factor(String name, int channel, double alpha, Ranges[] source, Ranges[] held) {
        Range plain = switch (name.replace("ONE_MINUS_", "")) {
            case "ZERO" -> range(0, 0);
            case "ONE" -> range(1, 1);
            case "SRC_ALPHA" -> range(alpha, alpha);
            case "SRC_COLOR" -> channel == 3 ? range(alpha, alpha) : source[channel].get(0);
            case "DST_ALPHA" -> held[3].get(0);
            case "DST_COLOR" -> held[channel].get(0);
            default ->
                channel == 3 ? range(1, 1) : hull((s, d) -> Math.min(s, 1 - d), source[3].get(0), held[3].get(0));
        };
        return name.startsWith("ONE_MINUS_") ? plain.complement() : plain;
    }
}
