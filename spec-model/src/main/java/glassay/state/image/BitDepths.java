package glassay.state.image;

import java.util.function.ToIntFunction;

/** How many bits each component has. Luminance counts as red, green and blue. */
public record BitDepths(int red, int green, int blue, int alpha, int depth, int stencil) {
    public static BitDepths color(int red, int green, int blue, int alpha) {
        return new BitDepths(red, green, blue, alpha, 0, 0);
    }

    public static BitDepths of(ToIntFunction<Channel> bits) {
        return new BitDepths(
                bits.applyAsInt(Channel.RED),
                bits.applyAsInt(Channel.GREEN),
                bits.applyAsInt(Channel.BLUE),
                bits.applyAsInt(Channel.ALPHA),
                bits.applyAsInt(Channel.DEPTH),
                bits.applyAsInt(Channel.STENCIL));
    }

    public int get(Channel channel) {
        return switch (channel) {
            case RED -> red;
            case GREEN -> green;
            case BLUE -> blue;
            case ALPHA -> alpha;
            case DEPTH -> depth;
            case STENCIL -> stencil;
        };
    }

    public BitDepths with(Channel channel, int bits) {
        return of(each -> each == channel ? bits : get(each));
    }
}
