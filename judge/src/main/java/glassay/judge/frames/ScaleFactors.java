package glassay.judge.frames;

import static glassay.rule.Document.ES;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.finding.PixelError;
import glassay.judge.frames.ReadFrame.Pixel;
import glassay.rule.Rule;
import java.util.List;

/** What holds for any approximation of a texture's scale factor, beyond its bounds. */
public final class ScaleFactors {
    public static final Rule MONOTONIC = Rule.required(
            "picture.scale-monotonic",
            "The scale factor of a texture does not fall when one derivative of its coordinates grows.",
            ES.section("3.7.7"));

    private ScaleFactors() {}

    /** Judges the first column of a frame in which a derivative grows upwards, and green spans one level of detail. */
    public static List<FrameViolation> judge(ReadFrame frame) {
        int noise = 2 * (frame.tolerance() + (int) Math.ceil(0xFF * Allowance.LEVEL_ERROR.value()));
        Pixel highest = new Pixel(0, 0);
        for (Pixel pixel : frame.pixels().filter(each -> each.x() == 0).toList()) {
            int fall = frame.green(highest) - frame.green(pixel);
            if (fall > noise) {
                return List.of(new FrameViolation(
                        MONOTONIC,
                        "no less green in " + pixel + " than the " + frame.green(highest) + " of " + highest,
                        String.valueOf(frame.green(pixel)),
                        PixelError.of(1, fall)));
            }
            highest = fall < 0 ? pixel : highest;
        }
        return List.of();
    }
}
