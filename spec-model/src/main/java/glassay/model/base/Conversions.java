package glassay.model.base;

import static glassay.rule.Document.ES;

import glassay.api.NumberFormat;
import glassay.outcome.Numbers;
import glassay.outcome.Numbers.Element;
import glassay.outcome.Numbers.Interval;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.value.FixedPoint;
import glassay.state.value.Matrix;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** How each getter converts each kind of number (ES 1.1 §6.1.2), and how far a legal result may lie from ours. */
public final class Conversions {
    static final Rule HIGH_NAME = Rule.allowing(
                    "query.high-name",
                    "A name with its top bit set reads back as the same bits, or as the largest integer.",
                    ES.section("6.1.2")
                            .inferred(
                                    "The section gives the nearest value that fits, but only the same bits give the name back."))
            .settles("negative-name");
    static final Rule FIXED_FLAG = Rule.allowing(
            "query.fixed-flag",
            "The fixed-point texture getters may report a true flag as 1.0 or as the token GL_TRUE.",
            ES.section("6.1.2")
                    .inferred("The section scales a boolean and leaves a token unscaled, and GL_TRUE is both."));
    static final Rule FLOAT_BITS = Rule.undefined(
            "query.float-bits",
            "Only glGetIntegerv has a meaning for the FLOAT_AS_INT_BITS tokens.",
            ES.section("6.1.2")
                    .inferred(
                            "The section defines these tokens for glGetIntegerv alone, while §6.2 offers such variables to every simple getter."));
    static final Rule INDETERMINATE = Rule.undefined(
            "query.indeterminate",
            "A current value is indeterminate after a draw that took it from an array.",
            ES.section("2.8"));

    static final Rule FIXED_TOKEN = Rule.required(
            "query.fixed-token", "A fixed-point getter reports a token without scaling it.", ES.section("6.1.2"));
    static final Rule FIXED_SCALING = Rule.required(
            "query.fixed-scaling", "A fixed-point getter multiplies a number by 65536.", ES.section("6.1.2"));
    static final Rule ROUNDING = Rule.required(
            "query.rounding",
            "An integer getter rounds a number that is not a colour, a depth or a normal's coordinate.",
            ES.section("6.1.2"));
    static final Rule MAPPING = Rule.required(
            "query.color-mapping",
            "An integer getter spreads a colour, a depth or a normal's coordinate over its whole range.",
            ES.section("6.1.2")
                    .inferred(
                            "The section refers to a row for integers that table 4.4 lacks; OpenGL 1.5 has that row in its table 4.6."));
    static final Rule SATURATION = Rule.required(
            "query.saturation",
            "A number too large for the getter's type reads as the nearest one that fits.",
            ES.section("6.1.2"));

    private static final double INT_SPAN = 0xFFFF_FFFFL;

    /** With no alpha bits in the framebuffer, or one, alpha is still held to two (ES 1.1 §2.12.8). */
    private static final int LEAST_ALPHA_BITS = 2;

    private final NumberFormat format;
    private final DeviceCapabilities capabilities;
    private final BitDepths surface;

    Conversions(NumberFormat format, DeviceCapabilities capabilities) {
        this.format = format;
        this.capabilities = capabilities;
        this.surface = capabilities.surface().bits();
    }

    Outcomes outcomes(Rule rule, QueryValue reading) {
        Outcomes outcomes = diagnosed(rule, reading);
        if (reading.quantity() == Quantity.FLOAT_BITS && format != NumberFormat.INT) {
            return outcomes.undefined(FLOAT_BITS);
        }
        if (reading.quantity() == Quantity.OBJECT_NAME && reading.values()[0] < 0 && format == NumberFormat.INT) {
            return outcomes.under(HIGH_NAME)
                    .or(Outcome.answer(HIGH_NAME, answer(QueryValue.of(Quantity.INTEGER, Integer.MAX_VALUE))));
        }
        return outcomes;
    }

    /** One faulty conversion is one cause, however many variables it spoils. */
    private Outcomes diagnosed(Rule rule, QueryValue reading) {
        Quantity quantity = reading.quantity();
        if (format == NumberFormat.FIXED && quantity == Quantity.TOKEN) {
            return unlessMistakenFor(Quantity.INTEGER, FIXED_TOKEN, rule, reading);
        }
        if (format == NumberFormat.INT && isNormalized(quantity)) {
            return unlessMistakenFor(Quantity.REAL, MAPPING, rule, reading);
        }
        if (format != NumberFormat.FIXED && (format != NumberFormat.INT || quantity != Quantity.REAL)) {
            return Outcomes.answer(rule, answer(reading));
        }
        double scale = format == NumberFormat.FIXED ? NumberFormat.FIXED_ONE : 1;
        if (Arrays.stream(reading.values()).anyMatch(value -> Math.abs(value * scale) > Integer.MAX_VALUE)) {
            return Outcomes.answer(SATURATION, answer(reading)).testing(rule);
        }
        return format == NumberFormat.FIXED
                ? unlessMistakenFor(Quantity.TOKEN, FIXED_SCALING, rule, reading)
                : unlessMistakenFor(Quantity.NORMALIZED, ROUNDING, rule, reading);
    }

    private Outcomes unlessMistakenFor(Quantity other, Rule conversion, Rule rule, QueryValue reading) {
        Supplier<Numbers> mistaken = () -> answer(new QueryValue(other, reading.values(), reading.tolerance()));
        return Outcomes.answer(rule, new Converted(answer(reading), conversion, mistaken))
                .testing(conversion);
    }

    Numbers answer(QueryValue reading) {
        if (reading.quantity() == Quantity.FLOAT_BITS && format == NumberFormat.INT) {
            return new Conversions(NumberFormat.FLOAT, capabilities).answer(reading);
        }
        return new Numbers(
                format,
                reading.quantity() == Quantity.TOKEN,
                IntStream.range(0, reading.values().length)
                        .mapToObj(index -> element(reading, index))
                        .toList());
    }

    private Element element(QueryValue reading, int index) {
        Quantity quantity = reading.quantity();
        double value = reading.values()[index];
        double tolerance = reading.tolerance()[index] + tolerance(quantity, index, value);
        boolean mapped = format == NumberFormat.INT && isNormalized(quantity);
        double[] held = held(quantity, value).toArray();
        double preferred = mapped ? limited(toIntRange(value)) : converted(quantity, held[0]);
        if (!Double.isFinite(value + tolerance) || (mapped && Math.abs(value) > 1)) {
            return new Element(preferred, List.of(Interval.ALL));
        }
        List<Interval> legal = new ArrayList<>();
        if (mapped) {
            legal.add(whole(toIntRange(value - tolerance) - 1, toIntRange(value + tolerance) + 1));
        }
        // The text does not say whether the alpha reference counts as a colour component.
        if (!mapped || quantity == Quantity.ALPHA_REFERENCE) {
            Arrays.stream(held).forEach(each -> legal.add(interval(quantity, each - tolerance, each + tolerance)));
        }
        return new Element(preferred, legal);
    }

    /** The numbers that an implementation may hold for what it was given, the reference's first. */
    private DoubleStream held(Quantity quantity, double value) {
        long unsigned = Integer.toUnsignedLong((int) value);
        DoubleStream given = DoubleStream.of(value);
        return switch (quantity) {
            case OBJECT_NAME -> format == NumberFormat.INT ? given : DoubleStream.of((double) unsigned, value);
            case STENCIL_BITS ->
                DoubleStream.concat(
                        format == NumberFormat.INT ? given : DoubleStream.of((double) unsigned, value),
                        stencilMaxima().mapToDouble(maximum -> (double) (unsigned & maximum)));
            case STENCIL_REFERENCE ->
                DoubleStream.concat(
                        given, stencilMaxima().mapToDouble(maximum -> Math.max(0, Math.min(value, (double) maximum))));
            default -> given;
        };
    }

    private LongStream stencilMaxima() {
        return IntStream.rangeClosed(Math.min(surface.stencil(), Integer.SIZE), Integer.SIZE)
                .mapToLong(bits -> (1L << bits) - 1);
    }

    private double tolerance(Quantity quantity, int index, double value) {
        double stored =
                Matrix.PRECISION * Math.abs(value) + (capabilities.isCommonLite() ? FixedPoint.storageError(value) : 0);
        return switch (quantity) {
            case REAL, NORMALIZED, FLOAT_BITS -> stored;
            case CLEAR_COLOR -> stored + halfStep(Channel.values()[index], value);
            case ALPHA_REFERENCE -> stored + halfStep(Channel.ALPHA, value);
            case CLEAR_DEPTH -> stored + halfStep(Channel.DEPTH, value);
            default -> 0;
        };
    }

    private double halfStep(Channel channel, double value) {
        int bits = Math.max(surface.get(channel), channel == Channel.ALPHA ? LEAST_ALPHA_BITS : 1);
        return value == 0 || value == 1 ? 0 : 0.5 / (Math.scalb(1.0, bits) - 1);
    }

    private double converted(Quantity quantity, double value) {
        return switch (format) {
            case BOOLEAN -> value != 0 ? 1 : 0;
            case FLOAT -> value;
            case FIXED -> limited(value * scale(quantity));
            default -> limited(value);
        };
    }

    private Interval interval(Quantity quantity, double low, double high) {
        return switch (format) {
            case BOOLEAN -> new Interval(low <= 0 && high >= 0 ? 0 : 1, low == 0 && high == 0 ? 0 : 1);
            case FLOAT -> new Interval((float) low, (float) high);
            case FIXED -> whole(low * scale(quantity), high * scale(quantity));
            default -> new Interval(limited(Math.ceil(low - 0.5)), limited(Math.floor(high + 0.5)));
        };
    }

    private static int scale(Quantity quantity) {
        return quantity == Quantity.TOKEN ? 1 : NumberFormat.FIXED_ONE;
    }

    private static boolean isNormalized(Quantity quantity) {
        return switch (quantity) {
            case NORMALIZED, CLEAR_COLOR, ALPHA_REFERENCE, CLEAR_DEPTH -> true;
            default -> false;
        };
    }

    /** The inverse of the conversion of a signed integer component (ES 1.1 table 2.7). */
    private static double toIntRange(double value) {
        return (INT_SPAN * value - 1) / 2;
    }

    private static Interval whole(double low, double high) {
        return new Interval(limited(Math.floor(low)), limited(Math.ceil(high)));
    }

    private static double limited(double value) {
        return Math.max(Integer.MIN_VALUE, Math.min(value, Integer.MAX_VALUE));
    }
}
