package glassay.catalogue.kit;

import glassay.api.NumberFormat;
import java.util.Arrays;

/** The numbers that a case gives a parameter, whatever form the call takes. */
public record Operand(Meaning meaning, double[] values) {
    /** A number that is no token of any GL. */
    public static final int NO_TOKEN = 0x7A5B;

    /** 1 in fixed point. */
    public static final int ONE = NumberFormat.FIXED_ONE;

    /** How a number is written in each format. */
    public enum Meaning {
        /** A token, a flag or a name: never scaled. */
        TOKEN,
        /** Scaled in fixed point. */
        QUANTITY,
        /** Scaled in fixed point, and spread over the whole range of an integer or an unsigned byte. */
        COLOR,
        /** Room for results. */
        ROOM
    }

    public static Operand token(int... tokens) {
        return new Operand(Meaning.TOKEN, Arrays.stream(tokens).asDoubleStream().toArray());
    }

    public static Operand numbers(double... quantities) {
        return new Operand(Meaning.QUANTITY, quantities);
    }

    public static Operand color(double... components) {
        return new Operand(Meaning.COLOR, components);
    }

    public static Operand room(int count) {
        return new Operand(Meaning.ROOM, new double[count]);
    }

    int[] words(NumberFormat format) {
        return Arrays.stream(values)
                .mapToInt(value -> format.word(value * scale(format)))
                .toArray();
    }

    private double scale(NumberFormat format) {
        return switch (format) {
            case FIXED -> meaning == Meaning.TOKEN ? 1 : NumberFormat.FIXED_ONE;
            case INT -> meaning == Meaning.COLOR ? Integer.MAX_VALUE : 1;
            case UNSIGNED_BYTE -> meaning == Meaning.COLOR ? 0xFF : 1;
            default -> 1;
        };
    }
}
