package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.finding.PixelError;
import glassay.raster.pixel.Rgba;
import glassay.rule.Rule;
import java.util.List;

/** The envelope gives a range for each component. Only the levels of the buffer within that range are legal. */
public final class ColorLevels {
    public static final Rule ONE_BIT = Rule.required(
            "picture.one-bit-alpha",
            "A colour buffer that reports one bit of alpha reads back only alphas of 0 and 1.",
            ES.section("4.3.1")
                    .inferred(
                            "A component is read as a fixed-point value with the bits of the buffer, and one bit has only these two values."));

    private ColorLevels() {}

    /** Only one bit is judged: with more, a binding that reformats the image may move a value to the next level. */
    public static List<FrameViolation> judgeOneBitAlpha(ReadFrame frame) {
        List<ReadFrame.Pixel> wrong = frame.pixels()
                .filter(pixel -> excess(frame, pixel) > frame.tolerance())
                .toList();
        PixelError extent = wrong.stream()
                .map(pixel -> PixelError.of(1, excess(frame, pixel)))
                .reduce(PixelError.NONE, PixelError::plus);
        return wrong.stream()
                .limit(1)
                .map(pixel -> new FrameViolation(
                        ONE_BIT, pixel + " with an alpha of 0 or 255", "an alpha of " + alpha(frame, pixel), extent))
                .toList();
    }

    private static int excess(ReadFrame frame, ReadFrame.Pixel pixel) {
        return Math.min(alpha(frame, pixel), 0xFF - alpha(frame, pixel));
    }

    private static int alpha(ReadFrame frame, ReadFrame.Pixel pixel) {
        return Rgba.component(frame.color(pixel), Rgba.ALPHA);
    }
}
