package glassay.judge.envelope.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.judge.envelope.primitive.LinearAttribute;
import java.math.BigDecimal;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each operation on ranges gives the least and the most of what the operation on numbers gives. */
class ArithmeticTest {
    private static final double ROUNDING = 1e-14;

    @Property(seed = "1", tries = 300)
    void operationsGiveTheExtremesAtTheEnds(@ForAll long seed) {
        Random random = new Random(seed);
        Ranges signed = between(random, -2, 2);
        Ranges color = between(random, 0, 1);
        Ranges other = between(random, 0, 1);
        double factor = random.nextDouble(-2, 2);
        Ranges out = new Ranges(1);

        assertHull(out.product(color, other), color, other, (a, b) -> a * b);

        assertHull(out.set(signed).linear(out, factor, 0.25), signed, signed, (a, unused) -> a * factor + 0.25);
        assertHull(out.mix(new Ranges(1).fill(1, 0.5, 0.5), color, other), color, other, (a, b) -> 0.5 + (a - 0.5) * b);

        out.put(0, signed.get(0).leastMagnitude(), signed.get(0).mostMagnitude());
        double atLow = Math.abs(signed.low[0]);
        double atHigh = Math.abs(signed.high[0]);
        assertThat(out.low[0]).isEqualTo(signed.low[0] * signed.high[0] < 0 ? 0 : Math.min(atLow, atHigh));
        assertThat(out.high[0]).isEqualTo(Math.max(atLow, atHigh));
    }

    @Property(seed = "2", tries = 1000)
    void aQuotientIsRoundedOutwardsAndOnlyJust(@ForAll long seed) {
        Random random = new Random(seed);
        double dividend = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-100, 100));
        double divisor = Math.scalb(random.nextDouble(0.5, 1), random.nextInt(-100, 100));

        Ranges quotient = divide(dividend, new LinearAttribute(divisor, 0, 0, 0));

        assertThat(new BigDecimal(dividend))
                .isBetween(
                        new BigDecimal(quotient.low[0]).multiply(new BigDecimal(divisor)),
                        new BigDecimal(quotient.high[0]).multiply(new BigDecimal(divisor)));
        assertThat(dividend / divisor).isBetween(quotient.low[0], quotient.high[0]);
        assertThat(quotient.high[0] - quotient.low[0]).isLessThan(ROUNDING * Math.abs(dividend / divisor));
    }

    @Example
    void aDivisorThatMayBeZeroGivesAnything() {
        Ranges quotient = divide(0, new LinearAttribute(1, 0, 0, 1));

        assertThat(new double[] {quotient.low[0], quotient.high[0]})
                .containsExactly(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    private static Ranges divide(double dividend, LinearAttribute plane) {
        Divisor divisor = new Divisor();
        divisor.set(plane.low(0, 0), plane.high(0, 0));
        return new Ranges(1).fill(1, divisor.low(dividend), divisor.high(dividend));
    }

    private static Ranges between(Random random, double least, double most) {
        double[] ends = random.doubles(2, least, most).sorted().toArray();
        return new Ranges(1).fill(1, ends[0], ends[1]);
    }

    private static void assertHull(Ranges result, Ranges a, Ranges b, DoubleBinaryOperator operation) {
        double[] values = DoubleStream.of(a.low[0], a.high[0])
                .flatMap(x -> DoubleStream.of(b.low[0], b.high[0]).map(y -> operation.applyAsDouble(x, y)))
                .sorted()
                .toArray();
        assertThat(new double[] {result.low[0], result.high[0]})
                .containsExactly(new double[] {values[0], values[3]}, within(ROUNDING));
    }
}
