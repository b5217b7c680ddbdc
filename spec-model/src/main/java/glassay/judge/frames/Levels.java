package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.envelope.Allowance;
import glassay.raster.pixel.Rgba;
import glassay.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The envelope gives a range for each component. Only the levels of the buffer within that range are legal. */
public final class Levels {
    public static final Rule ONE_BIT = Rule.required(
            "picture.one-bit-alpha",
            "A colour buffer that reports one bit of alpha reads back only alphas of 0 and 1.",
            ES.section("4.3.1")
                    .inferred(
                            "A component is read as a fixed-point value with the bits of the buffer, and one bit has only these two values."));

    private Levels() {}

    /** With more bits, every value lies so near a level that the binding's steps would excuse it. */
    public static List<Lapse> judgeOneBitAlpha(ReadFrame frame) {
        return frame.pixels()
                .flatMap(pixel -> {
                    int alpha = Rgba.component(frame.color(pixel), Rgba.ALPHA);
                    return Math.min(alpha, 0xFF - alpha) > Allowance.BINDING_STEPS.value()
                            ? Stream.of(
                                    new Lapse(ONE_BIT, pixel + " with an alpha of 0 or 255", "an alpha of " + alpha))
                            : Stream.empty();
                })
                .limit(1)
                .toList();
    }
}
